package render

import (
	"encoding/binary"
	"image"
	"image/color"
	"math"
	"slices"

	"github.com/fogleman/gg"

	"umpire/engine/game"
)

func trayMargin(radius int) int { return min(radius/4, 6) + 3 }

// traysOf gives one tray for each unit on foot, and where its first model stands.
func traysOf(pieces []piece) (trays []placedTray) {
	index := map[game.UnitID]int{}
	for i := range pieces {
		p := &pieces[i]
		if p.isVehicle() {
			continue
		}
		if _, ok := index[p.group]; !ok {
			index[p.group] = len(trays)
			// Facings a few degrees apart look alike, so they share a figure.
			trays = append(trays, placedTray{tray{colours: p.colours, facing: (p.facing + 2) / 5 * 5}, p.at})
		}
		t := &trays[index[p.group]]
		d := p.at.Sub(t.at)
		t.models += string(appendWords(nil, d.X, d.Y, p.radius+trayMargin(p.radius)))
	}
	return trays
}

type placedTray struct {
	tray
	at image.Point
}

// tray is one shape under all of a unit's models, with a point on the side that it faces.
type tray struct {
	// models packs each one's offset and reach, since a figure must be comparable.
	models  string
	facing  game.Bearing
	colours livery
}

func (t tray) unpack() (points []image.Point, reach []float64) {
	for model := range slices.Chunk([]byte(t.models), 6) {
		word := func(i int) int { return int(int16(binary.LittleEndian.Uint16(model[2*i:]))) }
		points, reach = append(points, image.Pt(word(0), word(1))), append(reach, float64(word(2)))
	}
	return points, reach
}

// nose gives the triangle that shows facing, on the model that is farthest forward.
func (t tray) nose() []gg.Point {
	points, reach := t.unpack()
	sin, cos := math.Sincos(gg.Radians(float64(t.facing)))
	front, best, middle := 0, math.Inf(-1), exact(centre(t.bodyBounds()))
	for i, q := range points {
		x, y := float64(q.X)-middle.X, float64(q.Y)-middle.Y
		if lead := x*sin - y*cos - math.Abs(x*cos+y*sin)/4; lead > best {
			front, best = i, lead
		}
	}
	r := reach[front]
	size := min(r*0.55, 13)
	at := func(ahead, aside float64) gg.Point {
		return offset(exact(points[front]), ahead*sin+aside*cos, aside*sin-ahead*cos)
	}
	return []gg.Point{at(r+size, 0), at(r-size/2, size*1.2), at(r-size/2, -size*1.2)}
}

func (t tray) bodyBounds() (r image.Rectangle) {
	points, reach := t.unpack()
	for i, q := range points {
		r = r.Union(around(q, int(reach[i])+1))
	}
	return r
}

func (t tray) bounds() image.Rectangle { return t.bodyBounds().Union(boundsOf(t.nose())) }

func (t tray) paint(p *pen) {
	points, reach := t.unpack()
	least := slices.Min(reach)
	links := spanningTree(points)
	// Near neighbours are joined as well, which leaves no holes among them.
	for i, a := range points {
		for _, b := range points[:i] {
			if l := (link{a, b}); float64(l.squared()) < 7*least*least && len(links) < 5*len(points) {
				links = append(links, l)
			}
		}
	}
	p.fillShapes(t.colours.strong, t.nose())
	rim := min(least/6, 3)
	for i, colour := range []color.RGBA{t.colours.strong, t.colours.pale} {
		inset := float64(i) * rim
		shapes := make([][]gg.Point, 0, len(points)+len(links))
		for j, q := range points {
			shapes = append(shapes, t.stand(exact(q), reach[j]-inset))
		}
		for _, l := range links {
			from, to := exact(l.from), exact(l.to)
			d, half := heading(from, to), least*0.8-inset
			shapes = append(shapes, []gg.Point{offset(from, d.Y*half, -d.X*half), offset(to, d.Y*half, -d.X*half), offset(to, -d.Y*half, d.X*half), offset(from, -d.Y*half, d.X*half)})
		}
		p.fillShapes(colour, shapes...)
	}
}

// stand goes clockwise, as the links do, so that they all fill as one.
func (t tray) stand(at gg.Point, r float64) []gg.Point {
	if t.colours.shape != square {
		return circlePoints(at, r, 12+int(r/2))
	}
	r, cut := math.Round(r*0.94), r*0.76
	return []gg.Point{
		offset(at, r, -cut), offset(at, r, cut), offset(at, cut, r), offset(at, -cut, r),
		offset(at, -r, cut), offset(at, -r, -cut), offset(at, -cut, -r), offset(at, cut, -r),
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
