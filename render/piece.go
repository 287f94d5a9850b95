package render

import (
	"image"
	"image/color"
	"math"
	"strconv"

	"github.com/fogleman/gg"

	"umpire/engine/game"
)

const (
	// minRadius keeps a base in sight on the largest tables.
	minRadius = 4
	// numberedRadius is the smallest base that has room for its model's number.
	numberedRadius = 16
)

// piece is a model where it appears in the picture.
type piece struct {
	body figure
	at   image.Point
	// group is the unit whose label stands for it.
	group game.UnitID
	side  game.Side
	// face, if any, is written on the body.
	face    chip
	injured bool
}

func piecesOf(v *game.View, view viewport) (pieces []piece) {
	for _, u := range v.Units {
		if u.Where != game.OnTable {
			continue
		}
		group := groupOf(v, u)
		for _, m := range u.Models {
			if p := newPiece(u, m, group, view); p.box().Overlaps(view.table) {
				pieces = append(pieces, p)
			}
		}
	}
	return pieces
}

func newPiece(u game.Unit, m game.Model, group game.UnitID, view viewport) piece {
	colours := liveryOf(u.Side)
	paint, detail := colours.strong, white
	if u.Acted {
		paint, detail = colours.faded(), ink
	}
	size := func(l game.Length) int { return min(max(round(view.span(l)), minRadius), maxTable/2) }
	p := piece{at: view.pixel(m.At), group: group, side: u.Side, injured: m.Injuries > 0}
	if m.Hull != (game.Hull{}) {
		p.body = hull{size(m.Hull.Length / 2), size(m.Hull.Width / 2), u.Facing, colours.shape, paint, detail}
		return p
	}
	radius := size(m.Radius)
	// Facings a few degrees apart look alike, so they share a figure.
	p.body = base{radius, (u.Facing + 2) / 5 * 5, colours.shape, paint, group != u.ID}
	if radius >= numberedRadius && len(u.Models) > 1 {
		p.face = words(strconv.Itoa(m.Number), smallText, detail)
	}
	return p
}

func (p piece) box() image.Rectangle { return p.body.bounds().Add(p.at) }

func (p piece) draw(s surface) {
	s.stamp(p.body, p.at)
	if p.face.text != "" {
		p.face.draw(s, p.at.Sub(image.Pt(p.face.measure().X/2, 0)))
	}
	if p.injured {
		r := min(max(p.box().Dx()/5, 3), 8)
		s.stamp(dot{r, blood, white}, p.at.Add(image.Pt(1, 1).Mul(min(p.box().Dx(), p.box().Dy())/4)))
	}
}

// base is a model on a round base. Red's carries a square.
type base struct {
	radius    int
	facing    game.Bearing
	shape     shape
	colour    color.RGBA
	character bool
}

// nose is how far from the centre the pointer for facing reaches.
func (b base) nose() float64 { return float64(b.radius) + min(float64(b.radius)*0.55, 9) }

func (b base) bounds() image.Rectangle {
	sin, cos := math.Sincos(gg.Radians(float64(b.facing)))
	tip := pixel(gg.Point{X: b.nose() * sin, Y: -b.nose() * cos})
	return around(image.Point{}, b.radius+1).Union(around(tip, 2))
}

func (b base) paint(p *pen) {
	r := float64(b.radius)
	p.Push()
	p.Rotate(gg.Radians(float64(b.facing)))
	half := min(r*0.6, 10)
	p.polygon([]gg.Point{{Y: -b.nose()}, {X: half, Y: -r * 0.75}, {X: -half, Y: -r * 0.75}})
	p.fillWith(ink)
	p.Pop()
	p.DrawCircle(0, 0, r-0.5)
	if b.shape == square {
		p.outlined(white, ink, 1.3)
		side := math.Round(r * 0.68)
		p.DrawRectangle(-side, -side, 2*side, 2*side)
		p.fillWith(b.colour)
	} else {
		p.outlined(b.colour, ink, 1.3)
	}
	if b.character {
		symbol{starIcon, b.radius * 3 / 2, gold}.paint(p)
	}
}

// hull is a vehicle, with an arrow to its front. Blue's has round corners.
type hull struct {
	halfLength, halfWidth int
	facing                game.Bearing
	shape                 shape
	colour, detail        color.RGBA
}

func (h hull) bounds() image.Rectangle {
	sin, cos := math.Sincos(gg.Radians(float64(h.facing)))
	l, w := float64(h.halfLength), float64(h.halfWidth)
	x, y := round(math.Abs(l*sin)+math.Abs(w*cos))+2, round(math.Abs(l*cos)+math.Abs(w*sin))+2
	return image.Rect(-x, -y, x, y)
}

func (h hull) paint(p *pen) {
	l, w := float64(h.halfLength), float64(h.halfWidth)
	unit := min(l, w)
	p.Rotate(gg.Radians(float64(h.facing)))
	if h.shape == square {
		p.DrawRectangle(-w, -l, 2*w, 2*l)
	} else {
		p.DrawRoundedRectangle(-w, -l, 2*w, 2*l, unit*0.4)
	}
	p.outlined(h.colour, ink, 2)
	p.polygon([]gg.Point{{Y: -l + unit*0.15}, {X: unit * 0.62, Y: -l + unit*0.8}, {X: -unit * 0.62, Y: -l + unit*0.8}})
	p.fillWith(h.detail)
	if turret := unit * 0.42; h.shape == square {
		p.DrawRectangle(-turret, l*0.3-turret, 2*turret, 2*turret)
	} else {
		p.DrawCircle(0, l*0.3, turret)
	}
	p.strokeWith(h.detail, 2)
}
