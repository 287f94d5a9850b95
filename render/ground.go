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
	if len(g.Picture) > 0 {
		if err := g.paintPicture(p); err != nil {
			return err
		}
	}
	for _, b := range g.boundaries {
		edge := game.Point{X: g.Width}
		if b.Side == game.Blue {
			edge.Y = g.Depth
		}
		if b.Side != game.Nobody {
			p.rectangle(v.rectangle(game.Point{Y: b.Y}, edge).Intersect(v.table))
			p.fillWith(liveryOf(b.Side).zoneTint())
		}
	}
	g.paintSquares(p)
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

func (g ground) paintSquares(p *pen) {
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
