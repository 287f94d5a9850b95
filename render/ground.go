package render

import (
	"image"
	"image/draw"

	"umpire/engine/game"
)

// ground is the part of a board that no order changes.
type ground struct {
	game.Map
	zones []game.Zone
	view  viewport
}

// paint covers the viewport's table. Each pixel is the same whichever part of the table that is.
func (g ground) paint(p *pen) error {
	v := g.view
	draw.Draw(p.target, v.table, image.NewUniform(sand), image.Point{}, draw.Src)
	if len(g.Picture) == 0 {
		for _, zone := range g.zones {
			g.paintZone(p, zone)
		}
	} else if err := g.paintPicture(p); err != nil {
		return err
	}
	g.paintGrid(p)
	for _, t := range g.Terrain {
		paintTerrain(p, t, v)
	}
	for _, zone := range g.zones {
		g.outlineZone(p, zone)
	}
	return nil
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
