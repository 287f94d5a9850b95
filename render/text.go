package render

import (
	"image"
	"image/color"
	"strings"
	"sync"
	"unicode"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"
	"golang.org/x/text/unicode/norm"
)

// textSize is a font size in pixels.
type textSize int

// On the widest board, smallText reads at 550 pixels and plainText at 390.
const (
	smallText textSize = 22
	plainText textSize = 27
	largeText textSize = 32
)

// missingGlyph stands in for a character that the font lacks.
const missingGlyph = '□'

type typeface struct {
	font *opentype.Font
	// advances are in ems, for every character that the font has.
	advances map[rune]float64
}

var bold = sync.OnceValue(func() typeface {
	t := typeface{must(opentype.Parse(gobold.TTF)), map[rune]float64{}}
	const em = 2048
	face := t.face(em)
	for r := range rune(0x10000) {
		if advance, ok := face.GlyphAdvance(r); ok && unicode.IsGraphic(r) {
			t.advances[r] = float64(advance) / float64(fixed.I(em))
		}
	}
	return t
})

func (t typeface) face(size textSize) font.Face {
	return must(opentype.NewFace(t.font, &opentype.FaceOptions{Size: float64(size), DPI: 72}))
}

// must is for the compiled-in font, which no input can spoil.
func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

// drawable gives the character to draw for r: itself, its unaccented letter, or a box.
func (t typeface) drawable(r rune) rune {
	if t.advances[r] > 0 {
		return r
	}
	if base := []rune(norm.NFD.String(string(r)))[0]; unicode.IsLetter(base) && t.advances[base] > 0 {
		return base
	}
	return missingGlyph
}

func oneLine(text string) string {
	return strings.Join(strings.Fields(norm.NFC.String(text)), " ")
}

func (size textSize) advance(r rune) float64 {
	t := bold()
	return t.advances[t.drawable(r)] * float64(size)
}

func (size textSize) width(text string) int {
	total := 0.0
	for _, r := range text {
		total += size.advance(r)
	}
	return round(total)
}

// cut splits text after as much as fits the width.
func (size textSize) cut(text string, width int) (head, tail string) {
	total := 0.0
	for i, r := range text {
		if total += size.advance(r); round(total) > width {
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

// write draws text from the left, with its capitals centred on at.Y.
func (size textSize) write(s surface, text string, at image.Point, c color.RGBA) {
	x, baseline := float64(at.X), at.Y+round(float64(size)*0.37)
	for _, r := range text {
		if r != ' ' {
			s.stamp(glyph{bold().drawable(r), size, c}, image.Pt(round(x), baseline))
		}
		x += size.advance(r)
	}
}

func (size textSize) writeCentred(s surface, text string, at image.Point, c color.RGBA) {
	size.write(s, text, at.Sub(image.Pt(size.width(text)/2, 0)), c)
}

type glyph struct {
	char   rune
	size   textSize
	colour color.RGBA
}

func (g glyph) bounds() image.Rectangle {
	n := int(g.size)
	return image.Rect(-n/4, -n*5/4, n*5/4, n/2)
}

func (g glyph) paint(p *pen) {
	if p.faces[g.size] == nil {
		p.faces[g.size] = bold().face(g.size)
	}
	p.SetFontFace(p.faces[g.size])
	p.SetColor(g.colour)
	p.DrawString(string(g.char), 0, 0)
}
