package render

import (
	"image"
	"image/color"
	"math"

	"github.com/fogleman/gg"
)

// The motifs and finishes of terrain. Light falls from the north-west.

func offset(at gg.Point, dx, dy float64) gg.Point { return gg.Point{X: at.X + dx, Y: at.Y + dy} }

// lump fills an uneven polygon, whose shape follows from chance.
func lump(p *pen, at gg.Point, r float64, corners int, chance float64, c color.RGBA) {
	outline := make([]gg.Point, corners)
	for i := range outline {
		sin, cos := math.Sincos(2 * math.Pi * (float64(i)/float64(corners) + chance))
		reach := r * (0.75 + 0.35*scatter(i, int(chance*999), 0))
		outline[i] = offset(at, reach*cos, reach*sin)
	}
	p.fillShapes(c, outline)
}

// slab fills a rectangle of whole pixels that reaches w and h from the point.
func slab(p *pen, at gg.Point, w, h float64, c color.RGBA) {
	p.block(image.Rectangle{pixel(offset(at, -w, -h)), pixel(offset(at, w, h))}, c)
}

func tree(p *pen, at gg.Point, r, _ float64) {
	p.disc(at, r*1.08, leaf.dark)
	p.disc(offset(at, -r*0.13, -r*0.16), r*0.84, leaf.mid)
	p.disc(offset(at, -r*0.34, -r*0.38), r*0.32, leaf.light)
}

func bush(p *pen, at gg.Point, r, _ float64) {
	p.disc(offset(at, r*0.24, r*0.1), r*0.4, grass.dark)
	p.disc(offset(at, -r*0.16, -r*0.06), r*0.46, grass.mid)
}

func boulder(p *pen, at gg.Point, r, chance float64) {
	lump(p, at, r*0.9, 6, chance, stone.dark)
	lump(p, offset(at, -r*0.12, -r*0.14), r*0.72, 6, chance, stone.mid)
}

func rubble(p *pen, at gg.Point, r, chance float64) {
	lump(p, at, r*(0.25+chance*0.35), 4, chance, stone.mid)
}

func flagstone(p *pen, at gg.Point, r, chance float64) {
	if chance > 0.35 {
		slab(p, at, r*0.8, r*0.8, over(gridLine, stone.light))
	}
}

func crop(p *pen, at gg.Point, r, _ float64) { slab(p, at, r, r*0.3, straw.mid) }

func grave(p *pen, at gg.Point, r, _ float64) {
	slab(p, at, r*0.12, r*0.55, stone.dark)
	slab(p, offset(at, 0, -r*0.18), r*0.38, r*0.12, stone.dark)
}

func crate(p *pen, at gg.Point, r, chance float64) {
	w, h := r*(0.45+chance*0.3), r*0.5
	slab(p, offset(at, 1, 1), w+2, h+2, earth.dark)
	slab(p, at, w, h, straw.mid)
	slab(p, at, w, 1, earth.dark)
}

func crater(p *pen, at gg.Point, r, _ float64) {
	p.disc(at, r*0.75, earth.dark)
	p.disc(offset(at, r*0.1, r*0.12), r*0.58, earth.mid)
}

func ripple(p *pen, at gg.Point, r, _ float64) {
	r *= 0.6
	p.MoveTo(at.X-r, at.Y)
	p.CubicTo(at.X-r/3, at.Y-r, at.X+r/3, at.Y+r, at.X+r, at.Y)
	p.strokeWith(water.mid, 3)
}

func puddle(p *pen, at gg.Point, r, chance float64) {
	if chance < 0.55 {
		p.DrawEllipse(at.X, at.Y, r*0.9, r*0.45)
		p.fillWith(water.mid)
		return
	}
	for _, lean := range []float64{-0.4, 0, 0.4} {
		p.DrawLine(at.X+lean*r/3, at.Y+r*0.4, at.X+lean*r, at.Y-r*0.4)
	}
	p.strokeWith(grass.dark, 2.5)
}

// slope fills a face of a roof or a rock, by the way that its foot from a to b faces from the top.
func slope(p *pen, face []gg.Point, top gg.Point, m material) {
	out := heading(top, face[0].Interpolate(face[1], 0.5))
	colour := m.mid
	switch lit := -out.X*0.5 - out.Y*0.85; {
	case lit > 0.3:
		colour = m.light
	case lit < -0.7:
		colour = m.shaded()
	}
	p.outlineShape(face, colour, m.dark, 2)
}

func meanOf(points []gg.Point) (mean gg.Point) {
	for _, q := range points {
		mean = offset(mean, q.X/float64(len(points)), q.Y/float64(len(points)))
	}
	return mean
}

// convex outlines are the only ones whose every corner can see the middle.
func convex(outline []gg.Point) bool {
	left, right := false, false
	for i, a := range outline {
		b, c := outline[(i+1)%len(outline)], outline[(i+2)%len(outline)]
		turn := (b.X-a.X)*(c.Y-b.Y) - (b.Y-a.Y)*(c.X-b.X)
		left, right = left || turn > 1e-6, right || turn < -1e-6
	}
	return left != right
}

func roof(p *pen, outline []gg.Point, scale float64) {
	if len(outline) != 4 || !convex(outline) {
		facets(p, outline, scale)
		return
	}
	a, b, c, d := outline[0], outline[1], outline[2], outline[3]
	if a.Distance(b) < b.Distance(c) {
		a, b, c, d = b, c, d, a
	}
	hip := 0.35 * b.Distance(c) / max(a.Distance(b), 1)
	near, far := a.Interpolate(d, 0.5), b.Interpolate(c, 0.5)
	near, far = near.Interpolate(far, hip), far.Interpolate(near, hip)
	for _, face := range [][]gg.Point{{a, b, far, near}, {b, c, far}, {c, d, near, far}, {d, a, near}} {
		slope(p, face, meanOf(outline), tile)
	}
}

func facets(p *pen, outline []gg.Point, _ float64) {
	if len(outline) > 24 || !convex(outline) {
		p.polygon(outline)
		p.outlined(tile.mid, tile.dark, 2)
		return
	}
	top := meanOf(outline)
	summit := make([]gg.Point, len(outline))
	for i, corner := range outline {
		summit[i] = top.Interpolate(corner, 0.25+0.35*scatter(i, len(outline), 0))
	}
	for i, a := range outline {
		next := (i + 1) % len(outline)
		slope(p, []gg.Point{a, outline[next], summit[next], summit[i]}, top, tile)
	}
}

// alongEdges cuts each side into lengths of about step, and visits those near the picture.
func alongEdges(p *pen, outline []gg.Point, step float64, visit func(from, to gg.Point, chance float64)) {
	for side, a := range outline {
		b := outline[(side+1)%len(outline)]
		n := max(math.Round(a.Distance(b)/step+1e-6), 1)
		for i := range int(n) {
			from, to := a.Interpolate(b, float64(i)/n), a.Interpolate(b, float64(i+1)/n)
			if around(pixel(from), round(2*step)).Overlaps(p.target.Rect) {
				chance := scatter(side, i, int(n))
				if i == 0 || i == int(n)-1 {
					chance = 1
				}
				visit(from, to, chance)
			}
		}
	}
}

func brokenWalls(p *pen, outline []gg.Point, scale float64) {
	p.SetLineCapSquare()
	defer p.SetLineCapRound()
	for _, coat := range []struct {
		colour color.RGBA
		width  float64
	}{{tile.dark, scale*0.3 + 5}, {tile.light, scale * 0.3}} {
		alongEdges(p, outline, max(scale*1.3, 20), func(from, to gg.Point, chance float64) {
			if chance > 0.55 {
				p.DrawLine(from.X, from.Y, to.X, to.Y)
			}
		})
		p.strokeWith(coat.colour, coat.width)
	}
}

func lowWall(p *pen, outline []gg.Point, scale float64) {
	p.polygon(outline)
	p.strokeWith(stone.dark, scale*0.2+3)
	alongEdges(p, outline, max(scale*0.8, 16), func(from, to gg.Point, _ float64) {
		from, to = from.Interpolate(to, 0.2), to.Interpolate(from, 0.2)
		p.DrawLine(from.X, from.Y, to.X, to.Y)
	})
	p.strokeWith(stone.mid, scale*0.2)
}

func sandbags(p *pen, outline []gg.Point, scale float64) {
	for _, coat := range []struct {
		colour color.RGBA
		width  float64
	}{{earth.dark, scale*0.4 + 6}, {straw.light, scale*0.4 + 1}} {
		alongEdges(p, outline, max(scale, 20), func(from, to gg.Point, _ float64) {
			from, to = from.Interpolate(to, 0.27), to.Interpolate(from, 0.27)
			p.DrawLine(from.X, from.Y, to.X, to.Y)
		})
		p.strokeWith(coat.colour, coat.width)
	}
}

func fence(p *pen, outline []gg.Point, scale float64) {
	p.polygon(outline)
	p.strokeWith(earth.mid, 3)
	alongEdges(p, outline, max(scale*1.2, 22), func(from, _ gg.Point, _ float64) {
		slab(p, from, 2+scale/24, 2+scale/24, earth.dark)
	})
}

func coping(p *pen, outline []gg.Point, _ float64) {
	p.polygon(outline)
	p.outlined(tile.mid, tile.dark, 3)
}
