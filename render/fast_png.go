package render

import (
	"bytes"
	"compress/zlib"
	"encoding/binary"
	"hash/crc32"
	"math/bits"
	"slices"
)

// png encodes the frame. Most of a board is the same as the row above, so PNG's Up filter
// leaves little but runs. Coding those alone is nearly as small as a general compressor
// manages, and much quicker.
func (f frame) png() []byte {
	out := borrow(roomToPack(len(f.Pix), f.Rect.Dy()))
	defer giveBack(out)
	return f.wrap(packRows(*out, f.Pix, f.Rect.Dx()))
}

// tightPNG is ten times slower than png, and a quarter smaller where a board is full of repeated shapes.
func (f frame) tightPNG() []byte {
	var packed bytes.Buffer
	z := zlib.NewWriter(&packed)
	for row := range slices.Chunk(f.Pix, f.Rect.Dx()) {
		const noFilter = 0
		must(z.Write(append([]byte{noFilter}, row...)))
	}
	_ = z.Close() // A buffer takes every write.
	return f.wrap(packed.Bytes())
}

func (f frame) wrap(packed []byte) []byte {
	const depth, paletted = 8, 3
	header := binary.BigEndian.AppendUint32(nil, uint32(f.Rect.Dx()))
	header = binary.BigEndian.AppendUint32(header, uint32(f.Rect.Dy()))
	out := append(make([]byte, 0, len(packed)+1024), "\x89PNG\r\n\x1a\n"...)
	out = appendChunk(out, "IHDR", append(header, depth, paletted, 0, 0, 0))
	out = appendChunk(out, "PLTE", palette().triples())
	out = appendChunk(out, "IDAT", packed)
	return appendChunk(out, "IEND", nil)
}

// commonPrefix takes slices of one length.
func commonPrefix(a, b []byte) (n int) {
	b = b[:len(a)]
	for ; n+32 <= len(a); n += 32 {
		x, y := (*[32]byte)(a[n:]), (*[32]byte)(b[n:])
		first, second := binary.LittleEndian.Uint64(x[:])^binary.LittleEndian.Uint64(y[:]), binary.LittleEndian.Uint64(x[8:])^binary.LittleEndian.Uint64(y[8:])
		third, fourth := binary.LittleEndian.Uint64(x[16:])^binary.LittleEndian.Uint64(y[16:]), binary.LittleEndian.Uint64(x[24:])^binary.LittleEndian.Uint64(y[24:])
		if first|second|third|fourth != 0 {
			// A word counts only if the one before matches whole. Multiplying spares the processor a guess at which.
			same := bits.TrailingZeros64(third) + bits.TrailingZeros64(third)/64*bits.TrailingZeros64(fourth)
			same = bits.TrailingZeros64(second) + bits.TrailingZeros64(second)/64*same
			return n + (bits.TrailingZeros64(first)+bits.TrailingZeros64(first)/64*same)/8
		}
	}
	for ; n+8 <= len(a); n += 8 {
		if differ := binary.LittleEndian.Uint64(a[n:]) ^ binary.LittleEndian.Uint64(b[n:]); differ != 0 {
			return n + bits.TrailingZeros64(differ)/8
		}
	}
	for n < len(a) && a[n] == b[n] {
		n++
	}
	return n
}

func appendChunk(out []byte, name string, data []byte) []byte {
	out = binary.BigEndian.AppendUint32(out, uint32(len(data)))
	start := len(out)
	out = append(append(out, name...), data...)
	return binary.BigEndian.AppendUint32(out, crc32.ChecksumIEEE(out[start:]))
}
