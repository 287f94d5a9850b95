package render

import (
	"image"
	"image/color"
	"math"
	"slices"

	"github.com/fogleman/gg"

	"umpire/engine/game"
)

const (
	casualtyRadius = 10
	sightsRadius   = 21
)

// drawMarksBelow draws the marks that models stand on top of.
func (b *board) drawMarksBelow(s surface) {
	for _, m := range b.Marks {
		points := b.view.points(m.Points)
		switch {
		case len(points) == 0:
		case m.Kind == game.TemplateMark:
			drawTemplate(s, points, b.view.span(m.Radius))
		case m.Kind == game.PathMark:
			drawArrow(s, points, liveryOf(m.Side).strong)
		case m.Kind == game.RulerMark:
			drawRuler(s, points)
		case m.Kind == game.ShotMark:
			for _, at := range along(points, 14) {
				s.stamp(dot{6, liveryOf(m.Side).strong, white}, at)
			}
		case m.Kind == game.CasualtyMark:
			for _, at := range points {
				s.stamp(casualty{liveryOf(m.Side).strong}, pixel(at))
			}
		}
	}
}

// drawMarksAbove draws the marks that would otherwise be lost among the models.
func (b *board) drawMarksAbove(s surface) {
	for _, m := range b.Marks {
		if m.Kind == game.ShotMark && len(m.Points) > 0 {
			s.stamp(sights{}, b.view.pixel(m.Points[len(m.Points)-1]))
		}
	}
}

// protectMarks keeps labels off casualties, and away from lines.
func (b *board) protectMarks(p *placer) {
	for _, m := range b.Marks {
		points := b.view.points(m.Points)
		switch {
		case len(points) == 0:
		case m.Kind == game.CasualtyMark:
			for _, at := range points {
				p.taken.add(around(pixel(at), casualtyRadius))
			}
		case m.Kind == game.PathMark, m.Kind == game.ShotMark, m.Kind == game.RulerMark:
			for _, at := range along(points, 10) {
				p.busy.add(around(at, 6))
			}
			p.busy.add(around(pixel(points[len(points)-1]), sightsRadius))
		}
	}
}

func (b *board) markLabels(key *legend) (labels []label) {
	areas := 0
	for _, m := range b.Marks {
		if m.Kind == game.AreaMark {
			key.addArea(areaShade(areas, b.areaCount()), m.Label)
			areas++
		}
		if len(m.Points) == 0 {
			continue
		}
		text := plainText.shorten(m.Label, maxNameWidth)
		switch first := m.Points[0]; {
		case m.Kind == game.SpotMark && b.view.shows(first):
			tag := solid(rounded, violet, plainText+2, text)
			labels = append(labels, b.pinned(text, row{tag}, first, dot{pinRadius, white, violet}))
		case m.Kind == game.RulerMark && text != "":
			i := len(m.Points) / 2
			sum := m.Points[i].Add(m.Points[max(i-1, 0)])
			if middle := (game.Point{X: sum.X / 2, Y: sum.Y / 2}); b.view.shows(middle) {
				labels = append(labels, b.pinned(text, row{solid(rounded, ink, plainText, text)}, middle, dot{3, ink, ink}))
			}
		case m.Kind == game.FightMark && b.view.shows(first):
			fight := solid(hexagon, blood, largeText, "", swordsIcon)
			labels = append(labels, b.pinned("", row{fight}, first, dot{pinRadius, white, blood}))
			key.add(solid(hexagon, blood, smallText, "", swordsIcon), "fight")
		case m.Kind == game.TemplateMark:
			key.addArea(areaTint[1], "template")
		case m.Kind == game.CasualtyMark:
			key.add(chip{icons: []*icon{crossIcon}, size: plainText, colour: white}, "casualty")
		}
	}
	return labels
}

// along gives points at even steps down a line.
func along(line []gg.Point, step float64) (points []image.Point) {
	for i := 1; i < len(line); i++ {
		length := line[i-1].Distance(line[i])
		points = slices.Grow(points, int(length/step)+1)
		for d := 0.0; d < length; d += step {
			points = append(points, pixel(line[i-1].Interpolate(line[i], d/length)))
		}
	}
	return points
}

// heading gives the direction from a to b as a vector one pixel long.
func heading(a, b gg.Point) gg.Point {
	length := max(a.Distance(b), 1e-9)
	return gg.Point{X: (b.X - a.X) / length, Y: (b.Y - a.Y) / length}
}

func drawArrow(s surface, points []gg.Point, c color.RGBA) {
	const head = 20
	tip, last := points[len(points)-1], len(points)-1
	for last > 0 && points[last].Distance(tip) < head {
		last--
	}
	if points[last].Distance(tip) < 2 {
		return
	}
	s.sketch(boundsOf(points).Inset(-head), func(p *pen) {
		arrowhead := func(from, tip gg.Point) {
			d, length := heading(from, tip), min(head, from.Distance(tip))
			x, y, w := tip.X-d.X*length, tip.Y-d.Y*length, length*0.6
			p.polygon([]gg.Point{tip, {X: x - d.Y*w, Y: y + d.X*w}, {X: x + d.Y*w, Y: y - d.X*w}})
			p.outlined(c, white, 1.5)
		}
		from := points[last]
		p.trace(append(points[:last+1:last+1], tip.Interpolate(from, min(head/from.Distance(tip), 1))))
		p.haloed(c, 5)
		arrowhead(from, tip)
		// Whatever moved usually hides the tip, so a long leg points the way as well.
		for i, to := range points[1:] {
			if points[i].Distance(to) > 4*head {
				arrowhead(points[i], points[i].Interpolate(to, 0.55))
			}
		}
	})
	s.stamp(dot{7, c, white}, pixel(points[0]))
}

func drawRuler(s surface, points []gg.Point) {
	const stop = 10
	last := len(points) - 1
	s.sketch(boundsOf(points).Inset(-2*stop), func(p *pen) {
		p.trace(points)
		for _, end := range [][2]gg.Point{{points[0], points[min(1, last)]}, {points[last], points[max(last-1, 0)]}} {
			at, d := end[0], heading(end[0], end[1])
			p.DrawLine(at.X-d.Y*stop, at.Y+d.X*stop, at.X+d.Y*stop, at.Y-d.X*stop)
		}
		p.haloed(ink, 3)
	})
}

func drawTemplate(s surface, points []gg.Point, radius float64) {
	s.sketch(boundsOf(points).Inset(-3-int(math.Abs(radius))), func(p *pen) {
		if radius > 0 {
			p.DrawCircle(points[0].X, points[0].Y, radius)
		} else {
			p.polygon(points)
		}
		p.outlined(areaTint[1], violet, 3)
	})
}

// sights ring the target of a shot without hiding it.
type sights struct{}

func (sights) bounds() image.Rectangle { return around(image.Point{}, sightsRadius+4) }

func (sights) paint(p *pen) {
	p.DrawCircle(0, 0, sightsRadius-6)
	for range 4 {
		p.DrawLine(0, sightsRadius-9, 0, sightsRadius)
		p.Rotate(math.Pi / 2)
	}
	p.haloed(ink, 2.5)
}

type casualty struct{ colour color.RGBA }

func (casualty) bounds() image.Rectangle { return around(image.Point{}, casualtyRadius+2) }

func (c casualty) paint(p *pen) {
	const arm = casualtyRadius - 3
	p.DrawLine(-arm, -arm, arm, arm)
	p.DrawLine(-arm, arm, arm, -arm)
	p.haloed(c.colour, 4)
}
