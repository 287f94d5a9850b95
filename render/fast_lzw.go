package render

import "encoding/binary"

// These are GIF's, for eight bits a pixel.
const (
	clearCode = 256
	endCode   = 257
	lastCode  = 4095
)

// lzwCoder writes what compress/lzw would, but takes a stretch of unchanged pixels in one step.
type lzwCoder struct {
	bitWriter
	width, latest uint32
	// table is open-addressed. An entry has a code and the pixel that follows it, over the code for both.
	table [1 << 14]uint32
	// blanks has the code for each length of unchanged pixels, from 1 up.
	blanks []uint32
}

func (z *lzwCoder) clear() {
	z.write(code{clearCode, z.width})
	z.width, z.latest, z.blanks = 9, endCode, append(z.blanks[:0], transparentIndex)
	clear(z.table[:])
}

// emit writes a code, and reports whether there is room for the new one that follows from it.
func (z *lzwCoder) emit(known uint32) bool {
	z.write(code{known, z.width})
	if z.latest++; z.latest == 1<<z.width {
		z.width++
	}
	if z.latest == lastCode {
		z.clear()
		return false
	}
	return true
}

// encode gives a stream that is valid until the next call.
func (z *lzwCoder) encode(pixels []byte) []byte {
	z.bitWriter, z.width = bitWriter{out: z.out[:0]}, 9
	z.clear()
	for len(pixels) > 0 {
		known, n := uint32(pixels[0]), 1
		if known == transparentIndex {
			most := min(len(z.blanks), len(pixels))
			n += commonPrefix(pixels[1:most], pixels[:most-1])
			known = z.blanks[n-1]
		}
		var slot *uint32
		for ; n < len(pixels); n++ {
			if slot = z.find(known<<8 | uint32(pixels[n])); *slot == 0 {
				break
			}
			known = *slot & lastCode
		}
		if pixels = pixels[n:]; z.emit(known) && len(pixels) > 0 {
			*slot = known<<20 | uint32(pixels[0])<<12 | z.latest
			if pixels[0] == transparentIndex && known == z.blanks[len(z.blanks)-1] {
				z.blanks = append(z.blanks, z.latest)
			}
		}
	}
	z.write(code{endCode, z.width})
	z.out = z.flush()
	return z.out
}

// find gives a key's entry, or the empty one that it would take.
func (z *lzwCoder) find(key uint32) *uint32 {
	for at := key>>12 ^ key; ; at++ {
		if slot := &z.table[at%uint32(len(z.table))]; *slot == 0 || *slot>>12 == key {
			return slot
		}
	}
}

// bitWriter grows as it goes, where a stream must be given all its room first.
type bitWriter struct {
	out     []byte
	pending uint64
	count   uint32
}

func (w *bitWriter) write(c code) {
	w.pending |= uint64(c.bits) << w.count
	if w.count += c.length; w.count >= 32 {
		w.out = binary.LittleEndian.AppendUint32(w.out, uint32(w.pending))
		w.pending >>= 32
		w.count -= 32
	}
}

func (w *bitWriter) flush() []byte {
	return binary.LittleEndian.AppendUint32(w.out, uint32(w.pending))[:len(w.out)+int(w.count+7)/8]
}
