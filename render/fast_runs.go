package render

import (
	"encoding/binary"
	"math/bits"
	"slices"
)

const (
	upFilter = 2
	// sampledRows is how many rows lie between those that the code is fitted to. It is prime, so as not to fall in step with a pattern.
	sampledRows = 17
	eachByte    = 0x0101010101010101
)

// runCoder makes a zlib stream from runs of bytes, as zlib's own Z_RLE does. No Go compressor has that mode.
type runCoder struct {
	// literals has a code for each byte. That of zero is all zeros.
	literals [256]code
	repeats  [longestRepeat + 1]code
	stream
	// sum and sumOfSums are Adler-32's, before the modulus.
	sum, sumOfSums uint64
}

// stream has room for all that is put in it, and stores a whole word each time, so that it never has to ask whether one is full.
type stream struct {
	out     []byte
	written uint64
	pending uint64
}

// put takes at most 56 bits.
func (s *stream) put(bits uint64, length uint32) {
	held := s.written % 8
	s.pending |= bits << held
	binary.LittleEndian.PutUint64(s.out[s.written/8:], s.pending)
	s.pending >>= (held + uint64(length)) & 56
	s.written += uint64(length)
}

func (s *stream) putCode(c code) { s.put(uint64(c.bits), c.length) }

// roomToPack is the most that packRows writes for so many pixels and rows.
func roomToPack(pixels, rows int) int { return (pixels+rows)*longestCode/8 + 512 }

// packRows writes rows under PNG's Up filter to out, as one block, and gives the part of it that it used.
func packRows(out, pixels []byte, width int) []byte {
	weights := estimate(pixels, width)
	// With the shortest code, zero gets the first.
	weights[0] = slices.Max(weights)*2 + 2
	lengths := codeLengths(weights)
	codes := canonicalCodes(lengths)
	z := runCoder{literals: [256]code(codes), stream: stream{out: out}, sum: 1}
	for n := shortestRepeat; n <= longestRepeat; n++ {
		symbol, rest := spellRepeat(n)
		z.repeats[n] = codes[symbol].then(rest)
	}
	const zlibHeader, modulus = 0x0178, 65521
	z.put(zlibHeader, 16)
	for _, c := range blockHeader(lengths) {
		z.putCode(c)
	}
	above := make([]byte, width)
	for row := range slices.Chunk(pixels, width) {
		z.addRun(upFilter, 1)
		z.addChanges(row, above)
		above = row
	}
	z.putCode(codes[endOfBlock])
	return binary.BigEndian.AppendUint32(out[:(z.written+7)/8], uint32(z.sumOfSums%modulus<<16|z.sum%modulus))
}

// estimate counts the symbols of some rows, roughly as addChanges would write them.
func estimate(pixels []byte, width int) []int {
	weights := make([]int, symbols)
	for at := width; at+width <= len(pixels); at += sampledRows * width {
		row, above := pixels[at:at+width], pixels[at-width:at]
		weights[upFilter]++
		for x := 0; x+8 <= width; {
			change := changes(row[x:], above[x:])
			if n := lengthOfRun(row[x:], above[x:], change); n > 0 {
				symbol, _ := spellRepeat(min(n-1, longestRepeat))
				weights[symbol]++
				weights[byte(change)]++
				x += n
				continue
			}
			for ; change != 0; change, x = change>>8, x+1 {
				weights[byte(change)]++
			}
		}
	}
	return weights
}

// addChanges goes eight pixels at a time, which spares the processor a guess at each.
func (z *runCoder) addChanges(row, above []byte) {
	x := 0
	for x+8 <= len(row) {
		change := changes(row[x:], above[x:])
		if change == (change&0xff)*eachByte {
			n := lengthOfRun(row[x:], above[x:], change)
			z.addRun(byte(change), n)
			x += n
		} else {
			x += z.addBytes(change)
		}
	}
	for ; x < len(row); x++ {
		z.addRun(row[x]-above[x], 1)
	}
}

// lengthOfRun is 0 unless the first eight changes are the same.
func lengthOfRun(row, above []byte, first uint64) (n int) {
	if first == 0 {
		return commonPrefix(row, above)
	}
	for first == (first&0xff)*eachByte && n+8 <= len(row) && changes(row[n:], above[n:]) == first {
		n += 8
	}
	return n
}

// changes subtracts eight bytes from eight others, with no borrowing between them.
func changes(row, above []byte) uint64 {
	const top = 0x80 * eachByte
	a, b := binary.LittleEndian.Uint64(row), binary.LittleEndian.Uint64(above)
	return ((a | top) - (b &^ top)) ^ ((a ^ ^b) & top)
}

// addRun takes n of one byte.
func (z *runCoder) addRun(value byte, n int) {
	z.sumOfSums += z.sum*uint64(n) + uint64(value)*uint64(n*(n+1)/2)
	z.sum += uint64(value) * uint64(n)
	z.putCode(z.literals[value])
	for n--; n >= shortestRepeat; n -= longestRepeat {
		z.putCode(z.repeats[min(n, longestRepeat)])
	}
	for range n {
		z.putCode(z.literals[value])
	}
}

// addBytes takes the bytes of a word up to the last that is not zero, and says how many those are.
func (z *runCoder) addBytes(word uint64) int {
	spare, zero := uint32(bits.LeadingZeros64(word)/8), z.literals[0].length
	// The codes of the spare zeros set no bit, so they need only be left out of the length.
	low, length := z.four(uint32(word))
	z.put(low, length-(max(spare, 4)-4)*zero)
	if spare < 4 {
		high, length := z.four(uint32(word >> 32))
		z.put(high, length-spare*zero)
	}
	// Multiplying adds up four lanes at once, each with its weight, in the highest.
	const lanes = 0x00ff00ff00ff00ff
	even, odd := word&lanes, word>>8&lanes
	sum := z.sum + (even+odd)*0x0001000100010001>>48
	z.sumOfSums += 8*z.sum + (even*0x0008000600040002+odd*0x0007000500030001)>>48 - uint64(spare)*sum
	z.sum = sum
	return 8 - int(spare)
}

func (z *runCoder) four(bytes uint32) (codes uint64, length uint32) {
	a, b, c, d := z.literals[byte(bytes)], z.literals[byte(bytes>>8)], z.literals[byte(bytes>>16)], z.literals[bytes>>24]
	first, second := a.bits|b.bits<<(a.length&31), c.bits|d.bits<<(c.length&31)
	return uint64(first) | uint64(second)<<((a.length+b.length)&63), a.length + b.length + c.length + d.length
}
