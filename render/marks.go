package render

import (
	"image"
	"image/color"
	"math"
	"slices"

	"github.com/fogleman/gg"

	"umpire/engine/game"
)

// markRadius is the size of a casualty, which is about that of a model.
func (b *board) markRadius() int { return min(max(round(b.view.scale/2), 12), 21) }

// drawMarksBelow draws the marks that units stand on top of.
func (b *board) drawMarksBelow(s surface) {
	for _, m := range b.Marks {
		points := b.view.points(m.Points)
		switch {
		case len(points) == 0:
		case m.Kind == game.TemplateMark:
			drawTemplate(s, points, min(b.view.span(m.Radius), farthest))
		case m.Kind == game.PathMark:
			b.drawPath(s, m, points)
		case m.Kind == game.RulerMark:
			drawRuler(s, points)
		}
	}
}

// drawMarksAmong draws the marks that lie on a unit's tray, between its models.
func (b *board) drawMarksAmong(s surface) {
	for _, m := range b.Marks {
		if m.Kind == game.ShotMark && len(m.Points) > 1 {
			b.drawShot(s, b.view.point(m.Points[0]), b.view.point(m.Points[1]), liveryOf(m.Side).strong)
		}
	}
	for _, m := range b.Marks {
		for i := 0; i < len(m.Points) && m.Kind == game.CasualtyMark; i++ {
			s.stamp(casualty{b.markRadius(), liveryOf(m.Side)}, b.view.pixel(m.Points[i]))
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
				p.taken.add(around(pixel(at), b.markRadius()))
			}
		case m.Kind == game.PathMark, m.Kind == game.ShotMark, m.Kind == game.RulerMark:
			for _, at := range along(points, 12) {
				p.busy.add(around(at, 9))
			}
			p.busy.add(around(pixel(points[len(points)-1]), 2*b.markRadius()))
		}
	}
}

func fightChip() chip { return solid(hexagon, blood, plainText, swordsIcon, "") }

func (b *board) markLabels() (labels []label) {
	for _, m := range b.Marks {
		if len(m.Points) == 0 {
			continue
		}
		text := smallText.shorten(m.Label, maxNameWidth)
		switch first := m.Points[0]; {
		case m.Kind == game.SpotMark && b.view.shows(first):
			labels = append(labels, b.pinned(text, solid(rounded, violet, smallText, "", text), first, dot{pinRadius, white, violet}))
		case m.Kind == game.RulerMark && text != "":
			i := len(m.Points) / 2
			sum := m.Points[i].Add(m.Points[max(i-1, 0)])
			if middle := (game.Point{X: sum.X / 2, Y: sum.Y / 2}); b.view.shows(middle) {
				labels = append(labels, b.pinned(text, solid(rounded, ink, smallText, "", text), middle, dot{4, ink, ink}))
			}
		case m.Kind == game.FightMark && b.view.shows(first) && !b.story.tells(m):
			labels = append(labels, b.pinned("", fightChip(), first, dot{pinRadius, white, blood}))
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

// drawPath draws a unit's move in its colour, and a prisoner's or marker's in gold.
func (b *board) drawPath(s surface, m game.Mark, points []gg.Point) {
	end, fill, edge := m.Points[len(m.Points)-1], liveryOf(m.Side).strong, white
	if slices.ContainsFunc(b.View.Objectives, func(o game.Objective) bool { return o.At == end && (o.Owner == m.Side || o.Carried) }) {
		fill, edge = gold, ink
	}
	// Whatever moved would hide the tip, so the arrow stops short of it.
	covered := func(at gg.Point) bool {
		return fill == gold && at.Distance(b.view.point(end)) < 19 ||
			slices.ContainsFunc(b.pieces, func(p piece) bool { return pixel(at).In(p.box()) })
	}
	const step = 4
	points = slices.Clone(points)
	for last, steps := len(points)-1, 0; last > 0 && covered(points[last]) && steps < tableWidth/step; steps++ {
		if length := points[last].Distance(points[last-1]); length > step {
			points[last] = points[last].Interpolate(points[last-1], step/length)
		} else {
			points, last = points[:last], last-1
		}
	}
	drawArrow(s, points, fill, edge)
}

func drawArrow(s surface, points []gg.Point, fill, edge color.RGBA) {
	const head, shaft = 27, 8
	tip, last := points[len(points)-1], len(points)-1
	for last > 0 && points[last].Distance(tip) < head {
		last--
	}
	from := points[last]
	if from.Distance(tip) < 10 {
		return
	}
	s.sketch(boundsOf(points).Inset(-head), func(p *pen) {
		d, length := heading(from, tip), min(head, from.Distance(tip))
		neck, w := offset(tip, -d.X*length, -d.Y*length), length*0.62
		line := slices.Concat(points[:last+1], []gg.Point{neck})
		p.strokeLine(line, edge, shaft+4)
		p.outlineShape([]gg.Point{tip, offset(neck, -d.Y*w, d.X*w), offset(neck, d.Y*w, -d.X*w)}, fill, edge, 2.5)
		p.strokeLine(line, fill, shaft)
	})
}

// drawShot draws a stream of darts, and a flash behind the model that they are aimed at.
func (b *board) drawShot(s surface, from, to gg.Point, c color.RGBA) {
	degrees := round(gg.Degrees(math.Atan2(to.Y-from.Y, to.X-from.X))/3) * 3
	for _, at := range along([]gg.Point{from, to}, 27) {
		s.stamp(dart{degrees, c}, at)
	}
	s.stamp(flash{2 * b.markRadius()}, pixel(to))
}

type dart struct {
	degrees int
	colour  color.RGBA
}

func (dart) bounds() image.Rectangle { return around(image.Point{}, 18) }

func (d dart) paint(p *pen) {
	p.Rotate(gg.Radians(float64(d.degrees)))
	p.polygon([]gg.Point{{X: 14}, {X: -11, Y: 8}, {X: -6}, {X: -11, Y: -8}})
	p.outlined(d.colour, white, 2)
}

type flash struct{ radius int }

func (f flash) bounds() image.Rectangle { return around(image.Point{}, f.radius+2) }

func (f flash) paint(p *pen) {
	points := circlePoints(gg.Point{}, float64(f.radius), 20)
	for i := 1; i < len(points); i += 2 {
		points[i] = points[i].Interpolate(gg.Point{}, 0.42)
	}
	p.polygon(points)
	p.outlined(gold, blood, 2.5)
}

func drawRuler(s surface, points []gg.Point) {
	const stop = 12
	last := len(points) - 1
	s.sketch(boundsOf(points).Inset(-2*stop), func(p *pen) {
		p.trace(points)
		for _, end := range [][2]gg.Point{{points[0], points[min(1, last)]}, {points[last], points[max(last-1, 0)]}} {
			at, d := end[0], heading(end[0], end[1])
			p.DrawLine(at.X-d.Y*stop, at.Y+d.X*stop, at.X+d.Y*stop, at.Y-d.X*stop)
		}
		p.haloed(ink, 4)
	})
}

func drawTemplate(s surface, points []gg.Point, radius float64) {
	s.sketch(boundsOf(points).Inset(-3-int(max(radius, 0))), func(p *pen) {
		if radius > 0 {
			p.DrawCircle(points[0].X, points[0].Y, radius)
		} else {
			p.polygon(points)
		}
		p.outlined(areaTint[1], violet, 3)
	})
}

// casualty is a skull in its side's colour.
type casualty struct {
	radius  int
	colours livery
}

func (c casualty) bounds() image.Rectangle { return around(image.Point{}, c.radius+2) }

func (c casualty) paint(p *pen) {
	traceBase(p, c.colours.shape, float64(c.radius)-1)
	p.outlined(white, c.colours.strong, 2.5)
	symbol{skullIcon, c.radius * 8 / 10 * 2, ink}.paint(p)
}
