package render

import (
	"image"
	"image/color"
	"math"

	"github.com/fogleman/gg"

	"umpire/engine/game"
)

// trait is something that terrain does, and its symbol.
type trait struct {
	icon    *icon
	meaning string
}

func traitsOf(t game.Terrain) (traits []trait) {
	switch {
	case t.Cover == 1:
		traits = append(traits, trait{lightCoverIcon, "light cover"})
	case t.Cover > 1:
		traits = append(traits, trait{heavyCoverIcon, "heavy cover"})
	}
	if t.BlocksSight {
		traits = append(traits, trait{noSightIcon, "blocks sight"})
	}
	if t.Impassable {
		traits = append(traits, trait{noEntryIcon, "impassable"})
	} else if t.Difficult {
		traits = append(traits, trait{difficultIcon, "difficult"})
	}
	return traits
}

// look is how a kind of terrain is painted. It follows from what a piece does, never from its name.
type look struct {
	fill, detail, edge color.RGBA
	// motif is strewn over the piece, within r of x, y.
	motif func(p *pen, x, y, r float64)
}

var (
	building  = &look{rgb(0x8f827c), rgb(0x7b6e68), rgb(0x453d3a), tiles}
	water     = &look{rgb(0x9cc3cc), rgb(0x7aa9b6), rgb(0x4d7f8e), ripples}
	ruin      = &look{rgb(0xc9c6c0), rgb(0xa8a49c), rgb(0x5e5b57), rubble}
	wood      = &look{rgb(0xa9c794), rgb(0x8ab075), rgb(0x4f7a45), trees}
	rocks     = &look{rgb(0xb0aba2), rgb(0x8f827c), rgb(0x5e5b57), rubble}
	scrub     = &look{rgb(0xcfd39a), rgb(0xa3ab66), rgb(0x7d8545), tufts}
	roughland = &look{rgb(0xcdb78f), rgb(0xb09868), rgb(0x8a744a), ripples}
	clearing  = &look{paper, paper, rgb(0xa8a49c), nil}

	looks = []*look{building, water, ruin, wood, rocks, scrub, roughland, clearing}
)

func lookOf(t game.Terrain) *look {
	switch {
	case t.Impassable && t.BlocksSight:
		return building
	case t.Impassable && t.Cover == 0:
		return water
	case t.BlocksSight && t.Cover > 1:
		return ruin
	case t.BlocksSight:
		return wood
	case t.Cover > 1 || t.Impassable:
		return rocks
	case t.Cover == 1:
		return scrub
	case t.Difficult:
		return roughland
	default:
		return clearing
	}
}

func trees(p *pen, x, y, r float64) {
	p.DrawCircle(x, y, r)
	p.Fill()
}

func rubble(p *pen, x, y, r float64) {
	p.DrawRegularPolygon(3+int(r*7)%3, x, y, r*0.6, r*9)
	p.Fill()
}

func tiles(p *pen, x, y, r float64) {
	p.DrawRectangle(math.Round(x-r), math.Round(y-r/3), math.Round(2*r), math.Round(r/1.5))
	p.Fill()
}

func ripples(p *pen, x, y, r float64) {
	p.MoveTo(x-r, y)
	p.CubicTo(x-r/3, y-r, x+r/3, y+r, x+r, y)
	p.Stroke()
}

func tufts(p *pen, x, y, r float64) {
	for _, lean := range []float64{-0.6, 0, 0.6} {
		p.DrawLine(x+lean*r/3, y+r/2, x+lean*r, y-r/2)
	}
	p.Stroke()
}

func paintTerrain(p *pen, t game.Terrain, v viewport) {
	outline := v.points(t.Polygon)
	box := boundsOf(outline).Inset(-2).Intersect(v.table)
	if box.Empty() {
		return
	}
	style := lookOf(t)
	p.polygon(outline)
	if t.Name == "" && thickness(outline) < 4 {
		p.outlined(style.edge, style.edge, 2)
		return
	}
	// A heavy edge means that the piece blocks sight.
	edge := 1.5
	if t.BlocksSight {
		edge = 4
	}
	p.outlined(style.fill, style.edge, edge)
	if style.motif != nil {
		style.strew(p, outline, box, min(max(v.scale*1.3, 20), 44))
	}
}

// strew repeats the motif on a loose grid, wherever it lies wholly inside the outline.
func (l *look) strew(p *pen, outline []gg.Point, box image.Rectangle, step float64) {
	p.SetColor(l.detail)
	p.SetLineWidth(2)
	for row := range int(float64(box.Dy())/step) + 1 {
		for column := range int(float64(box.Dx())/step) + 1 {
			at := gg.Point{
				X: float64(box.Min.X) + (float64(column)+0.3+float64(row%2)/2)*step,
				Y: float64(box.Min.Y) + (float64(row)+0.7)*step,
			}
			r := step * 0.4
			if l != building {
				jitter := func(salt int) float64 { return float64((row*31+column*17+row*column*7)*salt%13)/13 - 0.5 }
				at.X, at.Y, r = at.X+jitter(3)*step/3, at.Y+jitter(5)*step/3, r*(1+jitter(7)/2)
			}
			if holds(outline, at, r+2) {
				l.motif(p, at.X, at.Y, r)
			}
		}
	}
}

// holds reports whether q is inside the polygon, at least margin from its edge.
func holds(polygon []gg.Point, q gg.Point, margin float64) bool {
	inside := false
	for i, a := range polygon {
		b := polygon[(i+1)%len(polygon)]
		dx, dy := b.X-a.X, b.Y-a.Y
		along := min(max(((q.X-a.X)*dx+(q.Y-a.Y)*dy)/max(dx*dx+dy*dy, 1e-9), 0), 1)
		if q.Distance(a.Interpolate(b, along)) < margin {
			return false
		}
		if (a.Y > q.Y) != (b.Y > q.Y) && q.X < a.X+(q.Y-a.Y)*dx/dy {
			inside = !inside
		}
	}
	return inside
}

// thickness is twice the area over the perimeter, which for a wall is its width.
func thickness(polygon []gg.Point) float64 {
	var twiceArea, perimeter float64
	for i, a := range polygon {
		b := polygon[(i+1)%len(polygon)]
		twiceArea += a.X*b.Y - b.X*a.Y
		perimeter += a.Distance(b)
	}
	return math.Abs(twiceArea) / max(perimeter, 1)
}
