package render

import (
	"image"
	"image/draw"

	"umpire/engine/game"
)

// ground is the part of a board that no order changes.
type ground struct {
	game.Map
	boundaries []game.Boundary
	view       viewport
}

// paint covers the viewport's table. Each pixel is the same whichever part of the table that is.
func (g ground) paint(p *pen) error {
	v := g.view
	draw.Draw(p.target, v.table, image.NewUniform(sand), image.Point{}, draw.Src)
	if len(g.Picture) == 0 {
		g.paintZones(p)
	} else if err := g.paintPicture(p); err != nil {
		return err
	}
	g.paintGrid(p)
	for _, t := range g.Terrain {
		paintTerrain(p, t, v)
	}
	for _, b := range g.boundaries {
		const dash, period = 14, 28
		y, colour := v.pixel(game.Point{Y: b.Y}).Y, translucent(liveryOf(b.Side).strong, 0.6)
		for x := v.corner.X + (v.table.Min.X-v.corner.X)/period*period; x < v.table.Max.X && v.detailed(); x += period {
			p.block(image.Rect(x, y-1, x+dash, y+2), colour)
		}
	}
	return nil
}

func (g ground) paintZones(p *pen) {
	for _, b := range g.boundaries {
		edge := game.Point{X: g.Width}
		if b.Side == game.Blue {
			edge.Y = g.Depth
		}
		p.block(g.view.rectangle(game.Point{Y: b.Y}, edge), over(*zoneTint.Of(b.Side), sand))
	}
}

func (g ground) paintGrid(p *pen) {
	v := g.view
	if !v.detailed() {
		return
	}
	for x := game.SquareSize; x < g.Width; x += game.SquareSize {
		left := v.pixel(game.Point{X: x}).X
		p.block(image.Rect(left-1, v.table.Min.Y, left+1, v.table.Max.Y), gridLine)
	}
	for y := game.SquareSize; y < g.Depth; y += game.SquareSize {
		top := v.pixel(game.Point{Y: y}).Y
		p.block(image.Rect(v.table.Min.X, top-1, v.table.Max.X, top+1), gridLine)
	}
}

// detailed is false where the table is drawn so small that fine lines would only blur it.
func (v viewport) detailed() bool { return v.scale > 6 }
