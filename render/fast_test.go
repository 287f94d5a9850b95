package render

import (
	"image"
	"math"
	"testing"
)

const (
	maxBoardBytes = 150_000
	minPSNR       = 40
)

func psnr(want *image.RGBA, got *image.Paletted) float64 {
	colours, sum := palette().entries, 0
	for y := range want.Rect.Dy() {
		for x := range want.Rect.Dx() {
			sum += difference(want.RGBAAt(x, y), colours[got.ColorIndexAt(x, y)])
		}
	}
	return 10 * math.Log10(255*255*3*float64(want.Rect.Dx()*want.Rect.Dy())/float64(sum))
}

func checkAgainstBaseline(t *testing.T, name string, s Scene) {
	t.Helper()
	p := drawn(t, s)
	save(t, name+".png", p)
	want, got := drawAfresh(t, s), decoded(t, p)
	if want.Rect != got.Rect {
		t.Fatalf("%s is %v, and its baseline %v", name, got.Rect, want.Rect)
	}
	quality := psnr(want, got)
	t.Logf("%s: %d bytes, %.1f dB", name, len(p.Data), quality)
	if len(p.Data) > maxBoardBytes || quality < minPSNR {
		t.Errorf("%s: want at most %d bytes and at least %d dB", name, maxBoardBytes, minPSNR)
	}
}

func TestBoardsAreSmallAndMatchTheBaseline(t *testing.T) {
	checkAgainstBaseline(t, "battle", battle())
	checkAgainstBaseline(t, "choosing", choosing())
	checkAgainstBaseline(t, "crowd", crowd(2, 48, 48, 16))
	save(t, "dungeon.png", drawn(t, dungeon(t)))
}
