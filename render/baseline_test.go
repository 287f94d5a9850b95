package render

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"testing"
)

// afresh is the baseline's surface: gg paints every shape in full colour, and nothing is kept.
type afresh struct{ *pen }

func (a afresh) within(r image.Rectangle) surface {
	return afresh{newPen(a.target.SubImage(r).(*image.RGBA))}
}

func (a afresh) fill(r image.Rectangle, c color.RGBA) {
	a.rectangle(r)
	a.fillWith(c)
}

func (a afresh) lay(g ground) error { return g.paint(a.pen) }

func (a afresh) sketch(_ image.Rectangle, paint func(*pen)) { paint(a.pen) }

func drawAfresh(t testing.TB, s Scene) *image.RGBA {
	t.Helper()
	b := laidOut(t, s)
	p := newPen(image.NewRGBA(image.Rectangle{Max: b.size}))
	if err := b.draw(afresh{p}); err != nil {
		t.Fatal(err)
	}
	return p.target
}

func baseline(t testing.TB, s Scene) *image.RGBA {
	t.Helper()
	plain := drawAfresh(t, s)
	if err := png.Encode(new(bytes.Buffer), plain); err != nil {
		t.Fatal(err)
	}
	return plain
}

func laidOut(t testing.TB, s Scene) *board {
	t.Helper()
	b, err := layOut(s)
	if err != nil {
		t.Fatal(err)
	}
	return b
}

func drawn(t testing.TB, s Scene) Picture {
	t.Helper()
	p, err := Board(s)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func decoded(t testing.TB, p Picture) *image.Paletted {
	t.Helper()
	img, err := png.Decode(bytes.NewReader(p.Data))
	if err != nil {
		t.Fatal(err)
	}
	return img.(*image.Paletted)
}
