package render

import (
	"image"
	"image/color"
	"slices"

	"github.com/fogleman/gg"
)

// shape is the outline of a chip or a base.
type shape int

const (
	bare shape = iota
	// haloed has no plate either, but a pale edge round its letters.
	haloed
	rounded
	square
	pill
	hexagon
)

// plate is the background of a chip, drawn from its top left corner.
type plate struct {
	shape     shape
	fill, rim color.RGBA
	rimWidth  int
	// tailFill is the colour from split onward, if split is not 0.
	tailFill color.RGBA
	split    int
	size     image.Point
}

func (b plate) bounds() image.Rectangle { return image.Rectangle{Max: b.size} }

func (b plate) paint(p *pen) {
	rim, width := float64(b.rimWidth), float64(b.size.X)
	if b.rimWidth > 0 {
		b.trace(p, 0, 0, width)
		p.fillWith(b.rim)
	}
	b.trace(p, rim, 0, width)
	p.fillWith(b.fill)
	if b.split > 0 {
		split, height := float64(b.split), float64(b.size.Y)
		b.trace(p, rim, split-rim, width)
		p.fillWith(b.tailFill)
		p.DrawRectangle(split, rim, (width-split)/2, height-2*rim)
		p.fillWith(b.tailFill)
	}
}

func (b plate) trace(p *pen, inset, from, to float64) {
	left, w, h := from+inset, to-from-2*inset, float64(b.size.Y)-2*inset
	switch b.shape {
	case pill:
		p.DrawRoundedRectangle(left, inset, w, h, min(w, h)/2)
	case rounded:
		p.DrawRoundedRectangle(left, inset, w, h, 9-inset)
	case hexagon:
		right, top, bottom, cut := left+w, inset, inset+h, h/4
		p.polygon([]gg.Point{{X: left, Y: top + h/2}, {X: left + cut, Y: top}, {X: right - cut, Y: top},
			{X: right, Y: top + h/2}, {X: right - cut, Y: bottom}, {X: left + cut, Y: bottom}})
	default:
		p.DrawRectangle(left, inset, w, h)
	}
}

// span is an icon and then text, in one colour. Either may be missing.
type span struct {
	icon   icon
	text   string
	colour color.RGBA
}

// chip is spans on a plate. Those of its tail lie on the plate's second colour.
type chip struct {
	plate      plate
	size       textSize
	head, tail []span
}

func words(text string, c color.RGBA) chip {
	return chip{size: smallText, head: []span{{text: text, colour: c}}}
}

func bareIcon(i icon, c color.RGBA) chip {
	return chip{size: plainText, head: []span{{icon: i, colour: c}}}
}

func solid(form shape, fill color.RGBA, size textSize, i icon, text string) chip {
	return chip{plate: plate{shape: form, fill: fill, rim: white, rimWidth: 2}, size: size, head: []span{{i, text, white}}}
}

func (l livery) chip(size textSize, text string) chip {
	return solid(l.shape, l.strong, size, "", text)
}

const (
	iconGap = 3
	spanGap = 5
)

func (c chip) iconSize() int { return int(c.size) * 7 / 8 }

func (c chip) spanWidth(s span) int {
	switch {
	case s.icon == "":
		return c.size.width(s.text)
	case s.text == "":
		return c.iconSize()
	default:
		return c.iconSize() + iconGap + c.size.width(s.text)
	}
}

func (c chip) spansWidth(spans []span) int {
	width := max(len(spans)-1, 0) * spanGap
	for _, s := range spans {
		width += c.spanWidth(s)
	}
	return width
}

func (c chip) height() int { return int(c.size) + 1 + 2*c.plate.rimWidth }

// padding is the room at each end.
func (c chip) padding() int {
	return [...]int{bare: 0, haloed: haloWidth, rounded: 6, square: 5, pill: 8, hexagon: 10}[c.plate.shape] + c.plate.rimWidth
}

// headWidth keeps a plate at least as wide as it is high.
func (c chip) headWidth() int {
	width := c.spansWidth(c.head) + 2*c.padding()
	if c.plate.shape <= haloed {
		return width
	}
	if len(c.tail) > 0 {
		return max(width-3, c.height()-6)
	}
	return max(width, c.height())
}

func (c chip) measure() image.Point {
	width := c.headWidth()
	if len(c.tail) > 0 {
		width += spanGap - 2 + c.spansWidth(c.tail) + c.padding() - 2
	}
	return image.Pt(width, c.height())
}

func (c chip) drawParts(s stamper, at image.Point) {
	head := c.headWidth()
	inset := (head - c.spansWidth(c.head)) / 2
	if c.plate.size = c.measure(); len(c.tail) > 0 {
		c.plate.split, inset = head, inset+1
	}
	if c.plate.shape > haloed {
		s.stamp(c.plate, at.Sub(image.Pt(0, c.plate.size.Y/2)))
	}
	c.drawSpans(s, c.head, at.Add(image.Pt(inset, 0)))
	c.drawSpans(s, c.tail, at.Add(image.Pt(head+spanGap-2, 0)))
}

func (c chip) drawSpans(s stamper, spans []span, at image.Point) {
	for _, part := range spans {
		text := at
		if part.icon != "" {
			s.stamp(symbol{part.icon, c.iconSize(), part.colour}, at.Add(image.Pt(c.iconSize()/2, 0)))
			text.X += c.iconSize() + iconGap
		}
		if c.plate.shape == haloed {
			c.size.writeHalo(s, part.text, text, c.plate.fill)
		}
		c.size.write(s, part.text, text, part.colour)
		at.X += c.spanWidth(part) + spanGap
	}
}

// row is chips side by side.
type row []chip

func (r row) measure() image.Point {
	var total image.Point
	for _, c := range r {
		size := c.measure()
		total = image.Pt(total.X+size.X, max(total.Y, size.Y))
	}
	return total
}

func (r row) draw(s surface, at image.Point) {
	for _, c := range r {
		c.draw(s, at)
		at.X += c.measure().X
	}
}

// gapOf is an empty chip.
func gapOf(spaces int) chip { return words("        "[:spaces], white) }

// flow sets rows in lines with a gap between them, and ends with an ellipsis if there are too many.
func flow(rows []row, gap chip, width, maxLines int) (lines []row) {
	used, between := width, gap.measure().X
	for _, r := range rows {
		size := r.measure().X
		switch used += between + size; {
		case used <= width:
			lines[len(lines)-1] = slices.Concat(lines[len(lines)-1], row{gap}, r)
		case len(lines) < maxLines:
			lines, used = append(lines, r), size
		default:
			last, ellipsis := lines[maxLines-1], words(" …", silver)
			for len(last) > 0 && last.measure().X+ellipsis.measure().X > width {
				last = last[:len(last)-1]
			}
			lines[maxLines-1] = append(slices.Clip(last), ellipsis)
			return lines
		}
	}
	return lines
}
