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
	ink    = rgb(0x16191f)
	slate  = rgb(0x272d36) // the frame
	silver = rgb(0xb4bdc9)
	paper  = rgb(0xf8f4e6)
	sand   = rgb(0xe0dab8)
	umber  = rgb(0x4a4434)
	gold   = rgb(0xffd23c)
	green  = rgb(0x1a8048)
	violet = rgb(0x7431b8)
	blood  = rgb(0xb3123c)

	// Each side's units take its shades in turn, so that neighbours differ. Warm and cold
	// stay apart under the common kinds of colour blindness.
	redShades  = liveries(square, 0xd23c14, 0x8c1c1c, 0xbc6400, 0xc42860)
	blueShades = liveries(pill, 0x1462d0, 0x182c78, 0x00849c, 0x4a70a4)
	red, blue  = redShades[0], blueShades[0]
	unowned    = livery{ink, silver, hexagon}

	zoneTint = game.PerSide[color.RGBA]{Red: translucent(rgb(0xf08850), 0.16), Blue: translucent(rgb(0x84b8f8), 0.24)}
	gridLine = translucent(umber, 0.16)
	shadow   = translucent(ink, 0.3)
	areaTint = [...]color.RGBA{translucent(violet, 0.14), translucent(violet, 0.25), translucent(violet, 0.36)}
)

// livery is how the things of a side, or of one of its units, look.
type livery struct {
	strong, pale color.RGBA
	shape        shape
}

func liveries(form shape, shades ...uint32) (all []livery) {
	for _, hex := range shades {
		all = append(all, livery{rgb(hex), over(translucent(rgb(hex), 0.3), white), form})
	}
	return all
}

func (l livery) faded() color.RGBA { return over(translucent(l.strong, 0.55), white) }

func liveryOf(side game.Side) livery { return unitLivery(side, 1) }

func unitLivery(side game.Side, id game.UnitID) livery {
	// Counting within each ten gives both sides' first units their side's own colour.
	nth := max(int(id)-1, 0) % 10
	switch side {
	case game.Red:
		return redShades[nth%len(redShades)]
	case game.Blue:
		return blueShades[nth%len(blueShades)]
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
