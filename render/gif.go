package render

import (
	"encoding/binary"
	"image"
	"slices"
	"time"
)

// animation writes a looping GIF a frame at a time. image/gif wants every frame
// at once, which for a long game is more memory than the bot has.
type animation struct {
	out   []byte
	coder lzwCoder
}

func newAnimation(size image.Point) *animation {
	const paletteOf256 = 0xf7
	out := append(appendWords([]byte("GIF89a"), size.X, size.Y), paletteOf256, 0, 0)
	out = append(out, palette().triples()...)
	return &animation{out: append(out, "\x21\xff\x0bNETSCAPE2.0\x03\x01\x00\x00\x00"...)}
}

// add writes a frame, in which whatever is as it was before is transparent.
func (a *animation) add(next *image.Paletted, delay time.Duration) {
	const bitsPerPixel, keepAndShowThrough, maxBlock = 8, 0x05, 255
	a.out = appendWords(append(a.out, 0x21, 0xf9, 4, keepAndShowThrough), int(delay/(10*time.Millisecond)))
	a.out = appendWords(append(a.out, transparentIndex, 0, 0x2c), 0, 0, next.Rect.Dx(), next.Rect.Dy())
	a.out = append(a.out, 0, bitsPerPixel)
	for block := range slices.Chunk(a.coder.encode(next.Pix), maxBlock) {
		a.out = append(append(a.out, byte(len(block))), block...)
	}
	a.out = append(a.out, 0)
}

// size counts the trailer that finish adds.
func (a *animation) size() int { return len(a.out) + 1 }

func (a *animation) finish() []byte { return append(a.out, 0x3b) }

func appendWords(out []byte, values ...int) []byte {
	for _, v := range values {
		out = binary.LittleEndian.AppendUint16(out, uint16(v))
	}
	return out
}
