package render

import (
	"image"
	"image/color"
	"strings"

	"github.com/fogleman/gg"
	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/font/opentype"
	"golang.org/x/text/unicode/norm"
)

// textSize is a font size in pixels.
type textSize int

// On a phone 390 pixels wide, smallText is 11 pixels high.
const (
	smallText textSize = 28
	plainText textSize = 31
	largeText textSize = 37
)

func oneLine(text string) string {
	return strings.Join(strings.Fields(norm.NFC.String(text)), " ")
}

// visibleName never leaves a blank.
func visibleName(name string) string {
	if name = oneLine(name); len(shapeText(name).glyphs) == 0 {
		return string(missingGlyph)
	}
	return name
}

func (size textSize) width(text string) int { return round(shapeText(text).width * float64(size)) }

// cut splits text after as much as fits the width.
func (size textSize) cut(text string, width int) (head, tail string) {
	advances, total := shapeText(text).advances, 0.0
	for i := range text {
		if len(advances) == 0 {
			return text[:i], text[i:]
		}
		if total, advances = total+advances[0], advances[1:]; round(total*float64(size)) > width {
			return text[:i], text[i:]
		}
	}
	return text, ""
}

// shorten makes one line of text, ending in an ellipsis if it is too wide.
func (size textSize) shorten(text string, width int) string {
	text = oneLine(text)
	if _, tail := size.cut(text, width); tail == "" {
		return text
	}
	head, _ := size.cut(text, width-size.width("…"))
	return strings.TrimSpace(head) + "…"
}

func (size textSize) wrap(text string, width, maxLines int) []string {
	var lines []string
	for text = oneLine(text); text != ""; {
		head, tail := size.cut(text, width)
		if tail == "" || len(lines) == maxLines-1 {
			return append(lines, size.shorten(text, width))
		}
		if space := strings.LastIndexByte(head, ' '); space > 0 && tail[0] != ' ' {
			head = head[:space]
		}
		lines, text = append(lines, head), strings.TrimSpace(text[len(head):])
	}
	return lines
}

// drop is how far the baseline lies below the middle of the capitals.
func (size textSize) drop() float64 { return float64(round(float64(size) * 0.355)) }

// write draws text from the left, with its capitals centred on at.Y.
func (size textSize) write(s stamper, text string, at image.Point, c color.RGBA) {
	for _, g := range shapeText(text).glyphs {
		s.stamp(glyph{g.face, g.id, size, c}, at.Add(pixel(gg.Point{X: g.x * float64(size), Y: g.y*float64(size) + size.drop()})))
	}
}

func (size textSize) writeCentred(s surface, text string, at image.Point, c color.RGBA) {
	size.write(s, text, at.Sub(image.Pt(size.width(text)/2, 0)), c)
}

type glyph struct {
	face   *font.Face
	id     font.GID
	size   textSize
	colour color.RGBA
}

func (g glyph) bounds() (r image.Rectangle) {
	segments, unit := outlineOf(g.face, g.id)
	k := unit * float64(g.size)
	for _, s := range segments {
		for _, q := range s.ArgsSlice() {
			r = r.Union(around(pixel(gg.Point{X: float64(q.X) * k, Y: -float64(q.Y) * k}), 1))
		}
	}
	return r
}

func (g glyph) paint(p *pen) {
	g.trace(p, 0, 0)
	p.fillWith(g.colour)
}

func (g glyph) trace(p *pen, left, baseline float64) {
	segments, unit := outlineOf(g.face, g.id)
	k := unit * float64(g.size)
	for _, s := range segments {
		var x, y [3]float64
		for i, q := range s.Args {
			x[i], y[i] = left+float64(q.X)*k, baseline-float64(q.Y)*k
		}
		switch s.Op {
		case opentype.SegmentOpMoveTo:
			p.MoveTo(x[0], y[0])
		case opentype.SegmentOpLineTo:
			p.LineTo(x[0], y[0])
		case opentype.SegmentOpQuadTo:
			p.QuadraticTo(x[0], y[0], x[1], y[1])
		case opentype.SegmentOpCubeTo:
			p.CubicTo(x[0], y[0], x[1], y[1], x[2], y[2])
		}
	}
}

// halo is a pale edge for a glyph, so that text needs no plate to be read on the table.
type halo glyph

const haloWidth = 3

func (h halo) bounds() image.Rectangle { return glyph(h).bounds().Inset(-haloWidth) }

func (h halo) paint(p *pen) {
	// Shifted copies, since gg's strokes leave spikes on curves this small.
	for _, d := range circlePoints(gg.Point{}, haloWidth, 12) {
		glyph(h).trace(p, d.X, d.Y)
		p.fillWith(h.colour)
	}
}

func (size textSize) writeHalo(s stamper, text string, at image.Point, c color.RGBA) {
	for _, g := range shapeText(text).glyphs {
		s.stamp(halo{g.face, g.id, size, c}, at.Add(pixel(gg.Point{X: g.x * float64(size), Y: g.y*float64(size) + size.drop()})))
	}
}
