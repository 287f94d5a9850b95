package render

import (
	"image"
	"image/color"
	"math"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"github.com/fogleman/gg"
)

// land is a campaign's territories, placed in a picture.
type land struct {
	Campaign
	banners map[int]banner
	sea     image.Rectangle
	// radius is a hexagon's, in pixels.
	radius  float64
	regions []region
	// sides counts, for each border, the territories that have it.
	sides map[borderID][]int
}

// region is a territory's hexagon, bent so that it looks like country.
type region struct {
	middle  gg.Point
	borders [6]border
}

// borderID names a side of a hexagon by its corners, which are counted on the lattice and in order.
type borderID [2]image.Point

type border struct {
	id   borderID
	line []gg.Point
}

func (r region) outline() (points []gg.Point) {
	for _, b := range r.borders {
		points = append(points, b.line[1:]...)
	}
	return points
}

const (
	largestRadius = 135
	// Below these radii there is room only for a number, and then for nothing.
	radiusForNames   = 60
	radiusForNumbers = 22
	coastMargin      = 34
)

var halfWidth = math.Sqrt(3) / 2

var (
	deepSea    = blueShades[1].strong
	shallowSea = [...]color.RGBA{over(translucent(blueShades[0].strong, 0.45), deepSea), blueShades[3].strong}
)

func layOutLand(c Campaign, banners map[int]banner, top int) land {
	least, most := gg.Point{X: math.Inf(1), Y: math.Inf(1)}, gg.Point{}
	for _, t := range c.Territories {
		least, most = gg.Point{X: min(least.X, t.X), Y: min(least.Y, t.Y)}, gg.Point{X: max(most.X, t.X), Y: max(most.Y, t.Y)}
	}
	across, down := most.X-least.X+2*halfWidth, most.Y-least.Y+2
	const tallest = 2400
	l := land{Campaign: c, banners: banners, sides: map[borderID][]int{}, radius: min(largestRadius, (pictureWidth-2*coastMargin)/across, tallest/down)}
	l.sea = image.Rect(0, top, pictureWidth, top+round(down*l.radius)+2*coastMargin)
	place := func(p gg.Point) gg.Point {
		return gg.Point{X: (pictureWidth-across*l.radius)/2 + (p.X+halfWidth)*l.radius, Y: float64(top+coastMargin) + (p.Y+1)*l.radius}
	}
	corners := [6]image.Point{{0, -2}, {1, -1}, {1, 1}, {0, 2}, {-1, 1}, {-1, -1}}
	for i, t := range c.Territories {
		cell := image.Pt(round((t.X-least.X)/halfWidth), round((t.Y-least.Y)*2))
		r := region{middle: place(gg.Point{X: t.X - least.X, Y: t.Y - least.Y})}
		for side := range r.borders {
			b := bentBorder(cell.Add(corners[side]), cell.Add(corners[(side+1)%6]))
			for j, p := range b.line {
				b.line[j] = place(p)
			}
			r.borders[side], l.sides[b.id] = b, append(l.sides[b.id], i)
		}
		l.regions = append(l.regions, r)
	}
	return l
}

// bentBorder wanders between two corners of the lattice, the same way from either end and in every picture.
func bentBorder(from, to image.Point) border {
	if from.Y > to.Y {
		b := bentBorder(to, from)
		slices.Reverse(b.line)
		return b
	}
	luck := func(a, b image.Point) *rand.Rand {
		return rand.New(rand.NewPCG(uint64(a.X<<16+a.Y)*0x9e3779b97f4a7c15, uint64(b.X<<16+b.Y)*0xbf58476d1ce4e5b9))
	}
	shift := func(p gg.Point, by float64, r *rand.Rand) gg.Point {
		return gg.Point{X: p.X + by*(2*r.Float64()-1), Y: p.Y + by*(2*r.Float64()-1)}
	}
	corner := func(p image.Point) gg.Point {
		return shift(gg.Point{X: float64(p.X) * halfWidth, Y: float64(p.Y) / 2}, 0.11, luck(p, p))
	}
	line, r := []gg.Point{corner(from), corner(to)}, luck(from, to)
	for _, by := range []float64{0.12, 0.06, 0.03} {
		for i := len(line) - 1; i > 0; i-- {
			line = slices.Insert(line, i, shift(line[i-1].Interpolate(line[i], 0.5), by, r))
		}
	}
	return border{borderID{from, to}, line}
}

// eachBorder traces, once each, the borders that pass a test of the territories on their two sides. The coast has one.
func (l land) eachBorder(p *pen, keep func(sides []int) bool) {
	for i, r := range l.regions {
		for _, b := range r.borders {
			if sides := l.sides[b.id]; sides[0] == i && keep(sides) {
				p.trace(b.line)
			}
		}
	}
}

func (l land) draw(s surface) {
	s.fill(l.sea, deepSea)
	s.sketch(l.sea, l.paint)
	for i, t := range l.Territories {
		l.label(s, i, t)
	}
	for _, a := range l.Attacks {
		l.drawAttack(s, a)
	}
}

func (l land) paint(p *pen) {
	p.block(l.sea, deepSea)
	coast := func(sides []int) bool { return len(sides) == 1 }
	for i, colour := range shallowSea {
		for _, r := range l.regions {
			for _, b := range r.borders {
				for _, q := range b.line {
					if coast(l.sides[b.id]) {
						p.polygon(circlePoints(q, l.radius*(0.26-0.13*float64(i)), 16))
					}
				}
			}
		}
		p.fillWith(colour)
	}
	for i, r := range l.regions {
		b, outline := l.banners[l.Territories[i].Holder], r.outline()
		p.polygon(outline)
		p.fillWith(b.land())
		b.paintPattern(p, boundsOf(outline), func(q gg.Point) bool { return encloses(outline, q) })
	}
	frontier := func(sides []int) bool {
		return coast(sides) || l.Territories[sides[0]].Holder != l.Territories[sides[1]].Holder
	}
	l.eachBorder(p, func(sides []int) bool { return !frontier(sides) })
	p.strokeWith(white, 3)
	l.eachBorder(p, frontier)
	p.strokeWith(ink, max(2, l.radius/20))
	for _, a := range l.Attacks {
		p.polygon(l.regions[a.To-1].outline())
	}
	p.strokeWith(blood, max(3, l.radius/11))
}

func encloses(polygon []gg.Point, q gg.Point) (inside bool) {
	for i, a := range polygon {
		if b := polygon[(i+1)%len(polygon)]; (a.Y > q.Y) != (b.Y > q.Y) && q.X < a.X+(q.Y-a.Y)*(b.X-a.X)/(b.Y-a.Y) {
			inside = !inside
		}
	}
	return inside
}

// paintPattern scatters small marks, on a grid that runs on from one territory to the next.
func (b banner) paintPattern(p *pen, area image.Rectangle, covers func(gg.Point) bool) {
	const pitch, reach = 20, 5
	if b.pattern == 0 {
		return
	}
	for y := area.Min.Y / pitch * pitch; y <= area.Max.Y; y += pitch {
		for x := area.Min.X/pitch*pitch + y/pitch%2*pitch/2; x <= area.Max.X; x += pitch {
			switch q := exact(image.Pt(x, y)); {
			case !covers(q):
			case b.pattern == 1:
				p.DrawLine(q.X-reach, q.Y, q.X+reach, q.Y)
			case b.pattern == 2:
				p.trace([]gg.Point{{X: q.X - reach, Y: q.Y + 3}, {X: q.X, Y: q.Y - 3}, {X: q.X + reach, Y: q.Y + 3}})
			default:
				p.DrawLine(q.X, q.Y-reach, q.X, q.Y+reach)
			}
		}
	}
	p.strokeWith(over(translucent(white, 0.55), b.land()), 2.5)
}

func (l land) label(s surface, i int, t Territory) {
	const tagHeight, smallest = 38, 20
	b, at, width := l.banners[t.Holder], pixel(l.regions[i].middle), round(2*halfWidth*l.radius)-14
	size := min(smallText, max(textSize(l.radius*0.38), smallest))
	var lines []string
	switch {
	case l.radius >= radiusForNames:
		for size > smallest && slices.ContainsFunc(strings.Fields(t.Name), func(word string) bool { return size.width(word) > width }) {
			size--
		}
		lines = size.wrap(t.Name, width, 2)
		if at.Y -= (len(lines) - 1) * int(size) / 2; b.tag != "" {
			drawCentred(s, b.chip(), at.Sub(image.Pt(0, tagHeight/2)))
			at.Y += int(size) / 2
		}
	case l.radius >= radiusForNumbers:
		lines = []string{strconv.Itoa(i + 1)}
	}
	for _, line := range lines {
		size.writeHalo(s, line, at.Sub(image.Pt(size.width(line)/2, 0)), b.land())
		size.writeCentred(s, line, at, ink)
		at.Y += int(size)
	}
}

// drawAttack draws an arrow over the border or, for an attack from afar, swords with the attacker's tag.
func (l land) drawAttack(s surface, a Attack) {
	to := l.regions[a.To-1]
	if a.From == 0 || l.regions[a.From-1].middle.Distance(to.middle) > 2*l.radius {
		if l.radius >= radiusForNames {
			drawCentred(s, solid(square, blood, smallText, swordsIcon, l.banners[a.Attacker].tag), pixel(to.middle).Sub(image.Pt(0, round(0.85*l.radius))))
		}
		return
	}
	from := l.regions[a.From-1].middle
	at, unit := from.Interpolate(to.middle, 0.5), min(l.radius*0.3, 32)
	sin, cos := math.Sincos(math.Atan2(to.middle.Y-from.Y, to.middle.X-from.X))
	arrow := []gg.Point{{X: 1}, {Y: 0.9}, {Y: 0.38}, {X: -1, Y: 0.38}, {X: -1, Y: -0.38}, {Y: -0.38}, {Y: -0.9}}
	for i, q := range arrow {
		arrow[i] = gg.Point{X: at.X + unit*(q.X*cos-q.Y*sin), Y: at.Y + unit*(q.X*sin+q.Y*cos)}
	}
	s.sketch(boundsOf(arrow).Inset(-4), func(p *pen) {
		p.polygon(arrow)
		p.outlined(blood, white, 4)
	})
}
