package render

import (
	"image"
	"io/fs"
	"slices"
	"strings"
	"testing"

	"umpire/engine/game"
)

// proofreader is a surface that notes the size of each letter.
type proofreader struct {
	surface
	sizes map[textSize]bool
}

func (p proofreader) within(r image.Rectangle) surface {
	return proofreader{p.surface.within(r), p.sizes}
}

func (p proofreader) stamp(f figure, _ image.Point) {
	switch f := f.(type) {
	case glyph:
		p.sizes[f.size] = true
	case joinedChip:
		f.drawParts(p)
	}
}

func TestTextIsElevenPixelsHighOnAPhone(t *testing.T) {
	const phoneWidth, least = 390, 11
	keyed, oneUnit := battle(), battle()
	keyed.FullKey, oneUnit.Focus = true, positionsOf(oneUnit.View.Units[0])
	for i, s := range []Scene{keyed, oneUnit, choosing(), skirmish(battle().View), crowd(1, 240, 240, 12)} {
		b := laidOut(t, s)
		p := proofreader{newFrame(b.size), map[textSize]bool{}}
		if err := b.draw(p); err != nil || len(p.sizes) == 0 {
			t.Fatalf("scene %d has no text: %v", i, err)
		}
		for size := range p.sizes {
			if int(size)*phoneWidth < least*b.size.X {
				t.Errorf("scene %d has text %d pixels high in a picture %d wide", i, size, b.size.X)
			}
		}
	}
}

func TestNamesInAnyScriptAreDrawn(t *testing.T) {
	for _, name := range []string{
		"Nguyễn", "Ελλάς", "Жуков", "東京 たろう", "张伟", "龍", "한국어", "שלום", "مرحبا", "नमस्ते", "বাংলা", "தமிழ்",
		"สวัสดี", "ქართული", "Հայ", "አማርኛ", "🎲", "👍🏽", "★ → ≤",
	} {
		line := shapeText(name)
		blank := func(g placedGlyph) bool {
			figure := glyph{g.face, g.id, smallText, white}
			return g.id == 0 || newSprite(figure.bounds(), figure.paint).blank()
		}
		if line.boxed || len(line.glyphs) == 0 || slices.ContainsFunc(line.glyphs, blank) {
			t.Errorf("%q is boxed or blank", name)
		}
	}
	if line := shapeText("\ue000\x00"); !line.boxed || len(line.glyphs) != 2 {
		t.Errorf("two characters that no font has give %d glyphs, boxed %v", len(line.glyphs), line.boxed)
	}
}

func TestHebrewReadsFromTheRight(t *testing.T) {
	line := shapeText("אב גד").glyphs
	if first := shapeText("א").glyphs[0]; line[len(line)-1].id != first.id {
		t.Error("the first letter is not the rightmost")
	}
}

func TestEachRoleLooksDifferentOnEachSide(t *testing.T) {
	var seen []*sprite
	for role := range roleSigns {
		for _, side := range []game.Side{game.Red, game.Blue} {
			// Both take one colour, so that only shape tells the sides apart.
			b := base{clearRadius, role, livery{ink, silver, liveryOf(side).shape}}
			s := newSprite(b.bounds(), b.paint)
			if slices.ContainsFunc(seen, func(other *sprite) bool { return slices.Equal(s.words, other.words) }) {
				t.Errorf("%s's %s looks like another", side, role)
			}
			seen = append(seen, s)
		}
	}
}

func TestEveryIconAndFontCanBeRead(t *testing.T) {
	for _, name := range must(fs.Glob(iconFiles, "icons/*")) {
		mask := icon(strings.TrimSuffix(strings.TrimPrefix(name, "icons/"), ".png")).stencil(16)
		if slices.Min(mask.Pix) > 0 || slices.Max(mask.Pix) < 0x80 {
			t.Errorf("%s is all one shade", name)
		}
	}
	for i, open := range fonts {
		if open().Upem() == 0 {
			t.Errorf("font %d is empty", i)
		}
	}
}
