package render

import (
	"image"
	"image/color"
	"slices"

	"umpire/engine/game"
)

// paintZone fills a zone row by row, so that no pixel depends on which part of the table is on show.
func (g ground) paintZone(p *pen, zone game.Zone) {
	v, tint := g.view, over(*zoneTint.Of(zone.Side), sand)
	corners := make([]image.Point, len(zone.Polygon))
	for i, corner := range zone.Polygon {
		corners[i] = v.pixel(corner)
	}
	var crossings []int
	for y := v.table.Min.Y; y < v.table.Max.Y; y++ {
		crossings = crossings[:0]
		for i, a := range corners {
			if b := corners[(i+1)%len(corners)]; (a.Y <= y) != (b.Y <= y) {
				crossings = append(crossings, a.X+(b.X-a.X)*(y-a.Y)/(b.Y-a.Y))
			}
		}
		slices.Sort(crossings)
		for span := range slices.Chunk(crossings, 2) {
			p.block(image.Rect(span[0], y, span[1], y+1), tint)
		}
	}
}

// outlineZone dashes the sides of a zone that do not lie on the table's edge.
func (g ground) outlineZone(p *pen, zone game.Zone) {
	if !g.view.detailed() {
		return
	}
	for i, a := range zone.Polygon {
		b := zone.Polygon[(i+1)%len(zone.Polygon)]
		if onEdge := a.X == b.X && (a.X == 0 || a.X == g.Width) || a.Y == b.Y && (a.Y == 0 || a.Y == g.Depth); !onEdge {
			g.dash(p, g.view.pixel(a), g.view.pixel(b), translucent(liveryOf(zone.Side).strong, 0.6))
		}
	}
}

// dash counts its dashes from the table's corner, so that those of one side run on into the next.
func (g ground) dash(p *pen, a, b image.Point, colour color.RGBA) {
	const dash, period = 14, 28
	d, corner, shown := b.Sub(a), g.view.corner, p.target.Rect
	if max(d.X, -d.X) >= max(d.Y, -d.Y) {
		for x := max(min(a.X, b.X), shown.Min.X); x < min(max(a.X, b.X), shown.Max.X); x++ {
			if y := a.Y + d.Y*(x-a.X)/d.X; (x-corner.X)%period < dash {
				p.block(image.Rect(x, y-1, x+1, y+2), colour)
			}
		}
		return
	}
	for y := max(min(a.Y, b.Y), shown.Min.Y); y < min(max(a.Y, b.Y), shown.Max.Y); y++ {
		if x := a.X + d.X*(y-a.Y)/d.Y; (y-corner.Y)%period < dash {
			p.block(image.Rect(x-1, y, x+2, y+1), colour)
		}
	}
}
