package render

import (
	"bytes"
	"compress/zlib"
	"image"
	"io"
	"math/rand/v2"
	"slices"
	"testing"
)

func TestRunsInflateToWhatWasAdded(t *testing.T) {
	for name, fill := range map[string]func(add func(byte, int)){
		"one byte": func(add func(byte, int)) { add(0, 1) },
		"every length": func(add func(byte, int)) {
			for n := 1; n < 3*longestRepeat; n++ {
				add(byte(n), n)
			}
		},
		"the largest sums": func(add func(byte, int)) {
			for range 2000 {
				add(0xff, 2000)
			}
		},
		"weights that make the deepest tree": func(add func(byte, int)) {
			for value := range byte(19) {
				for range 1 << value {
					add(value, 1)
					add(0xff, 1)
				}
			}
		},
	} {
		var row []byte
		fill(func(value byte, n int) { row = append(row, bytes.Repeat([]byte{value}, n)...) })
		// The code is fitted to the second row, which is the first one over again when filtered.
		pixels := slices.Clone(row)
		for _, value := range row {
			pixels = append(pixels, 2*value)
		}
		want := slices.Concat([]byte{upFilter}, row, []byte{upFilter}, row)
		stream := bytes.NewReader(packRows(make([]byte, roomToPack(len(pixels), 2)), pixels, len(row)))
		r, err := zlib.NewReader(stream)
		if err != nil {
			t.Fatal(name, err)
		}
		if got, err := io.ReadAll(r); err != nil || !bytes.Equal(got, want) || stream.Len() > 0 {
			t.Errorf("%s: %d bytes came back as %d, with %d left over: %v", name, len(want), len(got), stream.Len(), err)
		}
	}
}

func TestAnyFrameDecodesToItsPixels(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 200 {
		f := newFrame(image.Pt(1+random.IntN(600), 1+random.IntN(12)))
		for range random.IntN(400) {
			corner := image.Pt(random.IntN(f.Rect.Dx()), random.IntN(f.Rect.Dy()))
			fillIndex(f.Paletted, around(corner, 1+random.IntN(1<<random.IntN(8))).Intersect(f.Rect), uint8(random.Uint32()))
		}
		if got := decoded(t, Picture{Data: f.png()}); got.Rect != f.Rect || !bytes.Equal(got.Pix, f.Pix) {
			t.Fatalf("a frame of %v changed", f.Rect)
		}
		f.release()
	}
}
