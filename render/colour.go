package render

import (
	"image/color"

	"umpire/engine/game"
)

func rgb(hex uint32) color.RGBA {
	return color.RGBA{uint8(hex >> 16), uint8(hex >> 8), uint8(hex), 0xff}
}

var (
	white  = rgb(0xffffff)
	ink    = rgb(0x1b1e24)
	slate  = rgb(0x272d36) // the frame
	silver = rgb(0xb4bdc9)
	paper  = rgb(0xf8f4e6)
	sand   = rgb(0xe9e2c9)
	umber  = rgb(0x57503f)
	gold   = rgb(0xf9d63e)
	green  = rgb(0x1a7a45)
	violet = rgb(0x7431b8)
	blood  = rgb(0xb3123c)

	// Orange-red and blue stay apart under the common kinds of colour blindness.
	red      = livery{rgb(0xcc4400), rgb(0xf5c3a3), translucent(rgb(0xf07840), 0.14), square}
	blue     = livery{rgb(0x0b5cb5), rgb(0xb3d1f2), translucent(rgb(0x78b4ff), 0.24), pill}
	unowned  = livery{ink, silver, color.RGBA{}, hexagon}
	checker  = translucent(umber, 0.075)
	gridLine = translucent(umber, 0.4)
	areaTint = [...]color.RGBA{translucent(violet, 0.14), translucent(violet, 0.25), translucent(violet, 0.36)}
)

// livery is how a side's things look. The pale colour is for units that have acted.
type livery struct {
	strong, pale, zone color.RGBA
	shape              shape
}

func liveryOf(side game.Side) livery {
	switch side {
	case game.Red:
		return red
	case game.Blue:
		return blue
	default:
		return unowned
	}
}

func translucent(c color.RGBA, opacity float64) color.RGBA {
	scale := func(v uint8) uint8 { return uint8(round(float64(v) * opacity)) }
	return color.RGBA{scale(c.R), scale(c.G), scale(c.B), scale(c.A)}
}

// over lays a colour on an opaque one.
func over(top, under color.RGBA) color.RGBA {
	rest := uint32(0xff - top.A)
	mix := func(t, u uint8) uint8 { return t + uint8(uint32(u)*rest/0xff) }
	return color.RGBA{mix(top.R, under.R), mix(top.G, under.G), mix(top.B, under.B), 0xff}
}

// faded is the colour of a model that has acted.
func (l livery) faded() color.RGBA { return over(translucent(l.strong, 0.45), l.pale) }
