package render

import (
	"image"
	"image/color"

	"umpire/engine/game"
)

func (b *board) areaCount() (n int) {
	for _, m := range b.Marks {
		if m.Kind == game.AreaMark {
			n++
		}
	}
	return n
}

// areaShade gives the tint of the ith of n areas. Later ones are stronger.
func areaShade(i, n int) color.RGBA {
	if n == 1 {
		return areaTint[1]
	}
	return areaTint[i*(len(areaTint)-1)/(n-1)]
}

// drawAreas tints the cells of every AreaMark, and outlines each area.
func (b *board) drawAreas(s surface) {
	n := b.areaCount()
	if n == 0 {
		return
	}
	// Each pixel holds the number of the last area to cover it, so that tints never add up.
	const outline = 0xff
	shades := make(color.Palette, outline+1)
	for i := range shades {
		shades[i] = color.Transparent
	}
	shades[outline] = violet
	cover := image.NewPaletted(b.view.table, shades)
	var bounds image.Rectangle
	area := 0
	for _, m := range b.Marks {
		if m.Kind != game.AreaMark || area+1 == outline {
			continue
		}
		shades[area+1] = areaShade(area, n)
		area++
		// The extra thousandth closes the seam between cells of an odd size.
		reach := game.Point{X: m.Radius + 1, Y: m.Radius + 1}
		for _, at := range m.Points {
			cell := b.view.rectangle(at.Sub(reach), at.Add(reach)).Intersect(cover.Rect)
			fillIndex(cover, cell, uint8(area))
			bounds = bounds.Union(cell)
		}
	}
	bounds = bounds.Inset(-2).Intersect(cover.Rect)
	for y := bounds.Min.Y; y < bounds.Max.Y-2; y++ {
		for x := bounds.Min.X; x < bounds.Max.X-2; x++ {
			if i := cover.PixOffset(x, y); cover.Pix[i] != cover.Pix[i+2] || cover.Pix[i] != cover.Pix[i+2*cover.Stride] {
				cover.Pix[i] = outline
			}
		}
	}
	s.sketch(bounds, func(p *pen) { p.paste(cover) })
}
