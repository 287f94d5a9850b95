package render

import (
	"image"
	"image/color"
	"slices"

	"umpire/engine/game"
)

// drawBonds links each unit's models by the shortest lines that join them all,
// so that two units standing together can be told apart.
func drawBonds(s surface, pieces []piece) {
	groups := map[game.UnitID][]image.Point{}
	for _, p := range pieces {
		groups[p.group] = append(groups[p.group], p.at)
	}
	for _, p := range pieces {
		for _, link := range spanningTree(groups[p.group]) {
			s.stamp(bond{link.to.Sub(link.from), liveryOf(p.side).strong}, link.from)
		}
		delete(groups, p.group)
	}
}

type link struct{ from, to image.Point }

func (l link) squared() int {
	d := l.to.Sub(l.from)
	return d.X*d.X + d.Y*d.Y
}

func spanningTree(points []image.Point) []link {
	var links []link
	for i := 1; i < len(points); i++ {
		links = append(links, link{points[0], points[i]})
	}
	// Links before i are settled, and each of the rest is the shortest to a settled point.
	for i := range links {
		rest := links[i:]
		shortest := slices.Index(rest, slices.MinFunc(rest, func(a, b link) int { return a.squared() - b.squared() }))
		rest[0], rest[shortest] = rest[shortest], rest[0]
		for j := 1; j < len(rest); j++ {
			if shorter := (link{rest[0].to, rest[j].to}); shorter.squared() < rest[j].squared() {
				rest[j] = shorter
			}
		}
	}
	return links
}

type bond struct {
	to     image.Point
	colour color.RGBA
}

func (b bond) bounds() image.Rectangle { return leader(b).bounds() }

func (b bond) paint(p *pen) {
	p.DrawLine(0, 0, float64(b.to.X), float64(b.to.Y))
	p.strokeWith(b.colour, 4)
}
