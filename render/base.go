package render

import (
	"image"
	"image/color"
	"math"

	"github.com/fogleman/gg"

	"umpire/engine/game"
)

// base is a model on foot: square for Red and round for Blue, with the sign of its role.
type base struct {
	radius  int
	role    game.Role
	colours livery
}

func (b base) bounds() image.Rectangle { return around(image.Point{}, b.radius+1) }

func (b base) paint(p *pen) {
	r := float64(b.radius)
	// The models that matter most differ in colour too, which shows when a sign is too small to read.
	face, mark := b.colours.strong, white
	switch b.role {
	case game.CharacterRole:
		face, mark = gold, ink
	case game.HeavyRole:
		face, mark = ink, gold
	case game.SpecialRole:
		mark = gold
	case game.LeaderRole:
		face, mark = white, b.colours.strong
	}
	traceBase(p, b.colours.shape, r)
	p.fillWith(b.colours.strong)
	if face != b.colours.strong {
		traceBase(p, b.colours.shape, r-max(r*0.14, 1.5))
		p.fillWith(face)
	}
	plain := b.role == game.TrooperRole || b.role == game.FighterRole
	if b.radius >= 10 || b.radius >= 6 && !plain {
		symbol{roleSigns[b.role].icon, iconSizeOn(b.role, r), mark}.paint(p)
	}
}

// iconSizeOn is even, so that the icon is centred.
func iconSizeOn(role game.Role, radius float64) int {
	share := 0.7
	switch role {
	case game.HeavyRole:
		share = 0.6
	case game.SpecialRole, game.LeaderRole:
		share = 0.8
	}
	return 2 * round(min(radius, 120)*share)
}

func traceBase(p *pen, form shape, r float64) {
	if form == square {
		half := math.Round(r * 0.9)
		p.DrawRoundedRectangle(-half, -half, 2*half, 2*half, r*0.16)
	} else {
		p.DrawCircle(0, 0, r)
	}
}

// hull is a vehicle from above, with tracks and a pointed front. Blue's has round corners.
type hull struct {
	halfLength, halfWidth int
	facing                game.Bearing
	colours               livery
}

func (h hull) bounds() image.Rectangle {
	sin, cos := math.Sincos(gg.Radians(float64(h.facing)))
	l, w := float64(h.halfLength), float64(h.halfWidth)
	x, y := round(math.Abs(l*sin)+math.Abs(w*cos))+2, round(math.Abs(l*cos)+math.Abs(w*sin))+2
	return image.Rect(-x, -y, x, y)
}

func (h hull) paint(p *pen) {
	l, w := float64(h.halfLength), float64(h.halfWidth)
	unit, corner := min(l, w), 1.0
	if h.colours.shape != square {
		corner = unit * 0.5
	}
	p.Push()
	p.Rotate(gg.Radians(float64(h.facing)))
	p.DrawRoundedRectangle(-w, -l*0.86, 2*w, 1.8*l, unit*0.15)
	p.fillWith(ink)
	for i := range 7 {
		p.DrawRectangle(-w+1, l*(float64(i)*0.24-0.72), 2*w-2, l*0.06)
	}
	p.fillWith(tile.mid)
	p.DrawRoundedRectangle(-w*0.76, -l, 1.52*w, 2*l, corner)
	p.outlined(h.colours.strong, ink, 2)
	p.polygon([]gg.Point{{Y: -l + unit*0.12}, {X: unit * 0.55, Y: -l + unit*0.7}, {Y: -l + unit*0.52}, {X: -unit * 0.55, Y: -l + unit*0.7}})
	p.fillWith(gold)
	p.Pop()
	symbol{roleSigns[game.VehicleRole].icon, 2 * round(min(unit, 120)*0.62), white}.paint(p)
}

// woundBar has a cell for each of a model's wounds, red where it is lost.
type woundBar struct{ halfWidth, wounds, lost int }

func (w woundBar) bounds() image.Rectangle {
	half := max(w.halfWidth/4, 4)
	return image.Rect(-w.halfWidth, -half, w.halfWidth, half)
}

func (w woundBar) paint(p *pen) {
	p.rectangle(w.bounds())
	p.fillWith(white)
	inner := w.bounds().Inset(1)
	for i := range w.wounds {
		left, right := inner.Min.X+i*inner.Dx()/w.wounds, inner.Min.X+(i+1)*inner.Dx()/w.wounds
		p.rectangle(image.Rect(left+1, inner.Min.Y+1, right-1, inner.Max.Y-1))
		p.fillWith(map[bool]color.RGBA{true: green, false: blood}[i < w.wounds-w.lost])
	}
}
