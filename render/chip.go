package render

import (
	"image"
	"image/color"

	"github.com/fogleman/gg"
)

// shape is the outline of a chip.
type shape int

const (
	bare shape = iota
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
	size      image.Point
}

func (b plate) bounds() image.Rectangle { return image.Rectangle{Max: b.size} }

func (b plate) paint(p *pen) {
	if b.rimWidth > 0 {
		b.trace(p, 0)
		p.fillWith(b.rim)
	}
	b.trace(p, float64(b.rimWidth))
	p.fillWith(b.fill)
}

func (b plate) trace(p *pen, inset float64) {
	w, h := float64(b.size.X)-2*inset, float64(b.size.Y)-2*inset
	switch b.shape {
	case pill:
		p.DrawRoundedRectangle(inset, inset, w, h, h/2)
	case rounded:
		p.DrawRoundedRectangle(inset, inset, w, h, 7-inset)
	case hexagon:
		left, right, top, bottom, cut := inset, inset+w, inset, inset+h, h/4
		p.polygon([]gg.Point{{X: left, Y: top + h/2}, {X: left + cut, Y: top}, {X: right - cut, Y: top},
			{X: right, Y: top + h/2}, {X: right - cut, Y: bottom}, {X: left + cut, Y: bottom}})
	default:
		p.DrawRectangle(inset, inset, w, h)
	}
}

// chip is text followed by icons, on a plate. Labels and the legend are made of chips.
type chip struct {
	plate  plate
	text   string
	icons  []*icon
	size   textSize
	colour color.RGBA
}

func words(text string, size textSize, c color.RGBA) chip {
	return chip{text: text, size: size, colour: c}
}

func solid(form shape, fill color.RGBA, size textSize, text string, icons ...*icon) chip {
	return chip{plate{shape: form, fill: fill, rim: white, rimWidth: 2}, text, icons, size, white}
}

func (l livery) chip(size textSize, text string, icons ...*icon) chip {
	return solid(l.shape, l.strong, size, text, icons...)
}

func (c chip) iconSize() int { return min(int(c.size)*7/8, 21) }

const iconGap = 3

func (c chip) contentWidth() int {
	w := c.size.width(c.text) + len(c.icons)*(c.iconSize()+iconGap)
	if c.text == "" {
		w -= iconGap
	}
	return w
}

func (c chip) measure() image.Point {
	height := int(c.size) + 2 + 2*c.plate.rimWidth
	padding := [...]int{bare: 0, rounded: 8, square: 8, pill: 12, hexagon: 20}[c.plate.shape] + 2*c.plate.rimWidth
	if c.plate.shape == bare {
		return image.Pt(max(c.contentWidth(), 0), height)
	}
	if c.plate.shape == pill && len(c.text)+len(c.icons) == 1 {
		return image.Pt(height+2, height+2)
	}
	return image.Pt(max(c.contentWidth()+padding, height), height)
}

// draw puts the middle of the chip's left side at the point.
func (c chip) draw(s surface, at image.Point) {
	c.plate.size = c.measure()
	if c.plate.shape != bare {
		s.stamp(c.plate, at.Sub(image.Pt(0, c.plate.size.Y/2)))
	}
	at.X += (c.plate.size.X - c.contentWidth()) / 2
	c.size.write(s, c.text, at, c.colour)
	if c.text != "" {
		at.X += c.size.width(c.text) + iconGap
	}
	for _, i := range c.icons {
		s.stamp(symbol{i, c.iconSize(), c.colour}, at.Add(image.Pt(c.iconSize()/2, 0)))
		at.X += c.iconSize() + iconGap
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
