package render

// Each fast path is held against the plain way of doing the same.

import (
	"bytes"
	"compress/lzw"
	"errors"
	"image"
	"image/color"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/fogleman/gg"
)

func scribble(random *rand.Rand, p *pen) {
	r := p.target.Rect
	for range 4 {
		at := r.Min.Add(image.Pt(random.IntN(r.Dx()), random.IntN(r.Dy())))
		c := []color.RGBA{white, blood, gold, gridLine, shadow}[random.IntN(5)]
		if p.block(around(at, random.IntN(20)), c); random.IntN(2) == 0 {
			p.disc(gg.Point{X: float64(at.X) + random.Float64(), Y: float64(at.Y)}, 30*random.Float64(), green)
		}
	}
	p.strokeLine(circlePoints(exact(r.Min), 20+20*random.Float64(), 7), violet, 2+8*random.Float64())
}

func TestASpriteBlendsAsItsPixelsWouldOneByOne(t *testing.T) {
	random, colours := rand.New(rand.NewPCG(1, 2)), palette()
	for round := range 60 {
		bounds := image.Rect(-random.IntN(30), -random.IntN(30), 1+random.IntN(40), 1+random.IntN(9))
		painted := image.NewRGBA(bounds)
		s := newSprite(bounds, func(p *pen) {
			scribble(random, p)
			copy(painted.Pix, p.target.Pix)
		})
		f := newFrame(image.Pt(70, 40))
		want := &image.Paletted{Pix: slices.Clone(f.Pix), Stride: f.Stride, Rect: f.Rect}
		for i := range 6 {
			at, clip := image.Pt(random.IntN(90)-10, random.IntN(50)-5), f.Rect.Inset(random.IntN(2)*random.IntN(15))
			f.within(clip).(frame).blend(s, at, i == 0)
			for n := range len(painted.Pix) / 4 {
				to := bounds.Min.Add(at).Add(image.Pt(n%bounds.Dx(), n/bounds.Dx()))
				if c := colourAt(painted.Pix[4*n:]); c.A > 0 && to.In(clip) {
					want.SetColorIndex(to.X, to.Y, colours.index(over(c, colours.entries[want.ColorIndexAt(to.X, to.Y)])))
				}
			}
		}
		if !bytes.Equal(f.Pix, want.Pix) {
			t.Fatalf("sprite %d differs", round)
		}
	}
}

func TestTheQuickPenPaintsAsThePlainOne(t *testing.T) {
	// Each rounds an edge in its own way, and two edges that meet in a pixel are added up.
	const tolerance, leastPSNR = 64, 45
	for seed := range uint64(60) {
		area := image.Rect(-7, 5, 60, 50)
		quick, plain := image.NewRGBA(area), image.NewRGBA(area)
		scribble(rand.New(rand.NewPCG(seed, 0)), newQuickPen(quick))
		scribble(rand.New(rand.NewPCG(seed, 0)), newPen(plain))
		worst, squares := 0, 0
		for i, want := range plain.Pix {
			// gg rounds toward zero, which spoils the first row and column of a shape that reaches beyond them.
			if i < plain.Stride || i%plain.Stride < 4 {
				continue
			}
			gap := int(quick.Pix[i]) - int(want)
			worst, squares = max(worst, gap, -gap), squares+gap*gap
		}
		if quality := 10 * math.Log10(255*255*float64(len(plain.Pix))/float64(squares)); worst > tolerance || quality < leastPSNR {
			t.Errorf("drawing %d is out by up to %d, at %.1f dB", seed, worst, quality)
		}
	}
}

func TestAReplayIsPackedAsCompressLZWWould(t *testing.T) {
	random, z := rand.New(rand.NewPCG(1, 2)), new(lzwCoder)
	for round := range 40 {
		var pixels []byte
		for range 1 + random.IntN(1<<(round%14)) {
			pixels = append(pixels, bytes.Repeat([]byte{transparentIndex}, random.IntN(1<<random.IntN(9)))...)
			pixels = append(pixels, bytes.Repeat([]byte{byte(250 + random.IntN(9))}, 1+random.IntN(4))...)
		}
		var want bytes.Buffer
		w := lzw.NewWriter(&want, lzw.LSB, 8)
		_, err := w.Write(pixels)
		if err := errors.Join(err, w.Close()); err != nil || !bytes.Equal(z.encode(pixels), want.Bytes()) {
			t.Fatalf("%d pixels are packed otherwise: %v", len(pixels), err)
		}
	}
}

func TestEachBoardOfAReplayLooksAsIfDrawnWholeAndHalved(t *testing.T) {
	size := image.Pt(pictureWidth, 1250)
	boards, screen := newProjector(size), image.NewPaletted(image.Rectangle{Max: size.Div(2)}, nil)
	for i, s := range spread(append(campaign(3), choosing(), battle(), battle()), 6) {
		changes, err := boards.show(laidOut(t, s))
		if err != nil {
			t.Fatal(err)
		}
		for n, index := range changes.Pix {
			if index != transparentIndex {
				screen.Pix[n] = index
			}
		}
		want := halved(drawAfresh(t, s))
		if decibels := psnr(want, screen); decibels < 37 {
			t.Errorf("board %d is %.1f dB from the plain one", i, decibels)
		}
	}
}

func halved(whole *image.RGBA) *image.RGBA {
	half := image.NewRGBA(image.Rectangle{Max: whole.Rect.Max.Div(2)})
	for i := range half.Pix {
		at := whole.PixOffset(i%half.Stride/4*2, i/half.Stride*2) + i%4
		half.Pix[i] = uint8((int(whole.Pix[at]) + int(whole.Pix[at+4]) + int(whole.Pix[at+whole.Stride]) + int(whole.Pix[at+whole.Stride+4])) / 4)
	}
	return half
}
