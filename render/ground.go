package render

import (
	"image"

	"umpire/engine/game"
)

// ground is the part of a board that no order changes.
type ground struct {
	game.Map
	boundaries []game.Boundary
	view       viewport
}

func (g ground) paint(p *pen) error {
	v := g.view
	p.rectangle(v.table)
	p.fillWith(sand)
	if len(g.Picture) == 0 {
		g.paintZones(p)
		g.paintChequers(p)
	} else {
		if err := g.paintPicture(p); err != nil {
			return err
		}
		g.paintGridLines(p)
	}
	for _, t := range g.Terrain {
		paintTerrain(p, t, v)
	}
	for _, b := range g.boundaries {
		const dash, period = 16, 26
		y := v.pixel(game.Point{Y: b.Y}).Y
		for x := v.table.Min.X; x < v.table.Max.X; x += period {
			p.rectangle(image.Rect(x, y-1, x+dash, y+2))
		}
		p.fillWith(liveryOf(b.Side).strong)
	}
	return nil
}

func (g ground) paintZones(p *pen) {
	for _, b := range g.boundaries {
		edge := game.Point{X: g.Width}
		if b.Side == game.Blue {
			edge.Y = g.Depth
		}
		p.rectangle(g.view.rectangle(game.Point{Y: b.Y}, edge).Intersect(g.view.table))
		p.fillWith(liveryOf(b.Side).zone)
	}
}

// paintGridLines marks the squares on a picture, where chequers would be lost.
func (g ground) paintGridLines(p *pen) {
	v := g.view
	for x := v.low.X; x < v.high.X; x += game.SquareSize {
		left := v.pixel(game.Point{X: x}).X
		p.rectangle(image.Rect(left, v.table.Min.Y, left+1, v.table.Max.Y))
	}
	p.fillWith(gridLine)
	for y := v.low.Y; y < v.high.Y; y += game.SquareSize {
		top := v.pixel(game.Point{Y: y}).Y
		p.rectangle(image.Rect(v.table.Min.X, top, v.table.Max.X, top+1))
	}
	p.fillWith(gridLine)
}

func (g ground) paintChequers(p *pen) {
	const side = game.SquareSize
	for y := g.view.low.Y; y < g.view.high.Y; y += side {
		for x := g.view.low.X; x < g.view.high.X; x += side {
			if (x+y)/side%2 == 0 {
				p.rectangle(g.view.rectangle(game.Point{X: x, Y: y}, game.Point{X: x + side, Y: y + side}))
			}
		}
		p.fillWith(checker)
	}
}
