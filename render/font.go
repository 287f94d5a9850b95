package render

import (
	"bytes"
	"cmp"
	"embed"
	"io/fs"
	"slices"
	"strings"
	"sync"
	"unicode"
	"unsafe"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/shaping"
	"golang.org/x/image/math/fixed"
	"golang.org/x/text/unicode/bidi"
)

//go:embed fonts/*.ttf fonts/*.otf fonts/*.woff
var fontFiles embed.FS

// missingGlyph stands in for a character that every font lacks.
const missingGlyph = '□'

// maxRunes is more than any line has room for, and bounds the time that one takes.
const maxRunes = 300

// fontList opens each font when it is first looked in.
type fontList []func() *font.Face

// fonts has the main font first, and last those that are large or that repeat others' characters.
var fonts = func() (list fontList) {
	order := map[string]int{"fonts/RobotoCondensed.ttf": -1, "fonts/NotoSansSymbols.ttf": 1, "fonts/NotoSansSymbols2.ttf": 1, "fonts/NotoSansCJK.otf": 2}
	names := must(fs.Glob(fontFiles, "fonts/*"))
	slices.SortStableFunc(names, func(a, b string) int { return order[a] - order[b] })
	for _, name := range names {
		list = append(list, sync.OnceValue(func() *font.Face {
			return must(font.ParseTTF(bytes.NewReader(must(fontFiles.ReadFile(name)))))
		}))
	}
	return list
}()

// must is for what no input can spoil, such as the compiled-in files.
func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

func (l fontList) find(r rune) *font.Face {
	for _, open := range l {
		if _, ok := open().NominalGlyph(r); ok {
			return open()
		}
	}
	return nil
}

// ResolveFace gives the first font that has the character.
func (l fontList) ResolveFace(r rune) *font.Face { return cmp.Or(l.find(r), l[0]()) }

// typesetter's lock also covers every face, since none is safe to share.
var typesetter struct {
	sync.Mutex
	segmenter shaping.Segmenter
	shaper    shaping.HarfbuzzShaper
	wrapper   shaping.LineWrapper
}

// shaped is a line of text as glyphs from left to right. Its lengths are in ems.
type shaped struct {
	glyphs []placedGlyph
	width  float64
	// advances has one entry for each character. A cluster's whole width is on its first.
	advances []float64
	// boxed says that some character is drawn as missingGlyph.
	boxed bool
}

type placedGlyph struct {
	face *font.Face
	id   font.GID
	x, y float64
}

var shapedLines = newCache[string](megabyte, func(s shaped) int {
	return cap(s.glyphs)*int(unsafe.Sizeof(placedGlyph{})) + 12*len(s.advances)
})

func shapeText(text string) shaped {
	if len(text) > 4*maxRunes {
		text = text[:4*maxRunes]
	}
	line, ok := shapedLines.Get(text)
	if ok {
		return line
	}
	runes := []rune(text)
	runes = runes[:min(len(runes), maxRunes)]
	if words := strings.SplitAfter(string(runes), " "); len(words) > 1 && words[1] != "" && !slices.ContainsFunc(runes, readsLeftward) {
		line = shapeWords(words, len(runes))
	} else {
		line = shapeRunes(runes)
	}
	shapedLines.keep(text, line)
	return line
}

func readsLeftward(r rune) bool {
	properties, _ := bidi.LookupRune(r)
	return properties.Class() == bidi.R || properties.Class() == bidi.AL
}

// shapeWords sets words side by side. Sentences are seldom seen twice, but their words are.
func shapeWords(words []string, runes int) shaped {
	line := shaped{advances: make([]float64, 0, runes), glyphs: make([]placedGlyph, 0, runes)}
	for _, text := range words {
		word := shapeText(text)
		for _, g := range word.glyphs {
			g.x += line.width
			line.glyphs = append(line.glyphs, g)
		}
		line.advances = append(line.advances, word.advances...)
		line.width, line.boxed = line.width+word.width, line.boxed || word.boxed
	}
	return line
}

func shapeRunes(runes []rune) shaped {
	line := shaped{advances: make([]float64, len(runes)), glyphs: make([]placedGlyph, 0, len(runes))}
	if len(runes) == 0 {
		return line
	}
	t := &typesetter
	t.Lock()
	defer t.Unlock()
	for i, r := range runes {
		if invisible := unicode.In(r, unicode.Cf, unicode.Variation_Selector); !invisible && (unicode.IsControl(r) || fonts.find(r) == nil) {
			runes[i], line.boxed = missingGlyph, true
		}
	}
	const em = fixed.Int26_6(256 << 6)
	inEms := func(l fixed.Int26_6) float64 { return float64(l) / float64(em) }
	var runs []shaping.Output
	for _, part := range t.segmenter.Split(shaping.Input{Text: runes, RunEnd: len(runes), Size: em}, fonts) {
		runs = append(runs, t.shaper.Shape(part))
	}
	if len(runs) > 1 {
		// The wrapper knows the order in which runs of both directions are seen.
		const endless = 1 << 24
		lines, _ := t.wrapper.WrapParagraph(shaping.WrapConfig{DisableTrailingWhitespaceTrim: true}, endless, runes, shaping.NewSliceIterator(runs))
		runs = slices.SortedFunc(slices.Values(lines[0]), func(a, b shaping.Output) int { return int(a.VisualIndex - b.VisualIndex) })
	}
	for _, run := range runs {
		for _, g := range run.Glyphs {
			// Not every font has a space of its own.
			if runes[g.TextIndex()] == ' ' {
				g.Width, g.Advance = 0, em*23/100
			}
			if g.Width != 0 {
				line.glyphs = append(line.glyphs, placedGlyph{run.Face, g.GlyphID, line.width + inEms(g.XOffset), -inEms(g.YOffset)})
			}
			line.width += inEms(g.Advance)
			line.advances[g.TextIndex()] += inEms(g.Advance)
		}
	}
	return line
}

// outlineOf gives a glyph's curves, and the length of their unit in ems.
func outlineOf(face *font.Face, id font.GID) ([]font.Segment, float64) {
	typesetter.Lock()
	defer typesetter.Unlock()
	outline, _ := face.GlyphDataOutline(id)
	return outline.Segments, 1 / float64(face.Upem())
}
