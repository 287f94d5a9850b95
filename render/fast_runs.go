package render

import (
	"encoding/binary"
	"math/bits"
	"slices"
	"sync"
)

// These are deflate's, from RFC 1951.
const (
	endOfBlock     = 256
	symbols        = 286
	shortestRepeat = 3
	longestRepeat  = 258
	longestCode    = 15
)

// runToken is a byte or, above endOfBlock, that many repeats of the byte before.
type runToken uint16

const runTokens = endOfBlock + longestRepeat + 1

// runCoder makes a zlib stream from runs of bytes, as zlib's own Z_RLE does. No Go compressor has that mode.
type runCoder struct {
	tokens []runToken
	// sum and sumOfSums are Adler-32's, before the modulus.
	sum, sumOfSums uint64
	out            []byte
}

var runCoders = sync.Pool{New: func() any { return new(runCoder) }}

func (z *runCoder) reset() { *z = runCoder{tokens: z.tokens[:0], sum: 1, out: z.out[:0]} }

// add takes n of one byte.
func (z *runCoder) add(value byte, n int) {
	z.sumOfSums += z.sum*uint64(n) + uint64(value)*uint64(n*(n+1)/2)
	z.sum += uint64(value) * uint64(n)
	z.tokens = append(z.tokens, runToken(value))
	for n--; n >= shortestRepeat; n -= longestRepeat {
		z.tokens = append(z.tokens, endOfBlock+runToken(min(n, longestRepeat)))
	}
	for range n {
		z.tokens = append(z.tokens, runToken(value))
	}
}

// addBytes takes the lowest n bytes of a word, whose others are zero.
func (z *runCoder) addBytes(word uint64, n int) {
	before := len(z.tokens)
	z.tokens = slices.Grow(z.tokens, 8)[:before+n]
	*(*[8]runToken)(z.tokens[before : before+8]) = [8]runToken{
		runToken(word & 0xff), runToken(word >> 8 & 0xff), runToken(word >> 16 & 0xff), runToken(word >> 24 & 0xff),
		runToken(word >> 32 & 0xff), runToken(word >> 40 & 0xff), runToken(word >> 48 & 0xff), runToken(word >> 56),
	}
	// Multiplying adds up four lanes at once, each with its weight, in the highest.
	const lanes = 0x00ff00ff00ff00ff
	even, odd := word&lanes, word>>8&lanes
	sum := z.sum + (even+odd)*0x0001000100010001>>48
	z.sumOfSums += 8*z.sum + (even*0x0008000600040002+odd*0x0007000500030001)>>48 - uint64(8-n)*sum
	z.sum = sum
}

// code is some bits, the first lowest.
type code struct{ bits, length uint32 }

func (c code) then(next code) code { return code{c.bits | next.bits<<c.length, c.length + next.length} }

// spell gives a token's symbol, and the bits that follow that.
func (t runToken) spell() (symbol int, rest code) {
	const distanceOfOne = 1 // The length of its code, which is a zero.
	switch over := uint32(t - endOfBlock - shortestRepeat); {
	case t <= endOfBlock:
		return int(t), code{}
	case t == endOfBlock+longestRepeat:
		return symbols - 1, code{0, distanceOfOne}
	default:
		extra := uint32(max(bits.Len32(over)-3, 0))
		return int(endOfBlock + 1 + 4*extra + over>>extra), code{over & (1<<extra - 1), extra + distanceOfOne}
	}
}

// finish gives the stream, as one block. It is valid until the next reset.
func (z *runCoder) finish() []byte {
	z.tokens = append(z.tokens, endOfBlock)
	var uses [runTokens]int
	for _, t := range z.tokens {
		uses[t]++
	}
	weights := make([]int, symbols)
	for t, n := range uses {
		if n > 0 {
			symbol, _ := runToken(t).spell()
			weights[symbol] += n
		}
	}
	lengths := codeLengths(weights)
	bySymbol, byToken := canonicalCodes(lengths), [runTokens]code{}
	for t, n := range uses {
		if n > 0 {
			symbol, rest := runToken(t).spell()
			byToken[t] = bySymbol[symbol].then(rest)
		}
	}

	w := bitWriter{out: append(z.out, 0x78, 0x01)}
	for _, c := range blockHeader(lengths) {
		w.write(c)
	}
	w.writeAll(z.tokens, &byToken)
	const modulus = 65521
	z.out = binary.BigEndian.AppendUint32(w.flush(), uint32(z.sumOfSums%modulus<<16|z.sum%modulus))
	return z.out
}

// blockHeader starts a last block that has its own codes, and two distances of one bit each. It
// gives each code's length in four plain bits, and has no use for the three shorthands listed first.
func blockHeader(lengths []int) []code {
	header := []code{{0b101, 3}, {symbols - 257, 5}, {2 - 1, 5}, {19 - 4, 4}, {0, 3 * 3}}
	header = append(header, slices.Repeat([]code{{4, 3}}, longestCode+1)...)
	for _, length := range append(lengths, 1, 1) {
		header = append(header, code{bits.Reverse32(uint32(length)) >> 28, 4})
	}
	return header
}

// codeLengths is Huffman's method. Where that makes a code too long, it evens the weights and tries again.
func codeLengths(weights []int) []int {
	type node struct{ weight, symbol, parent, depth int }
	for evened := 0; ; evened++ {
		nodes := make([]node, 0, 2*len(weights))
		for symbol, weight := range weights {
			if weight > 0 {
				nodes = append(nodes, node{weight: weight>>evened + 4, symbol: symbol})
			}
		}
		slices.SortFunc(nodes, func(a, b node) int { return a.weight - b.weight })
		// Joined nodes come in order of weight too, so the lightest is always the next leaf or the next of those.
		leaves := len(nodes)
		leaf, joined := 0, leaves
		take := func() (weight int) {
			next := &joined
			if leaf < leaves && (joined == len(nodes) || nodes[leaf].weight <= nodes[joined].weight) {
				next = &leaf
			}
			*next++
			nodes[*next-1].parent = len(nodes)
			return nodes[*next-1].weight
		}
		for range leaves - 1 {
			weight := take() + take()
			nodes = append(nodes, node{weight: weight})
		}
		lengths := make([]int, len(weights))
		for i := len(nodes) - 2; i >= 0; i-- {
			if nodes[i].depth = nodes[nodes[i].parent].depth + 1; i < leaves {
				lengths[nodes[i].symbol] = nodes[i].depth
			}
		}
		if slices.Max(lengths) <= longestCode {
			return lengths
		}
	}
}

func canonicalCodes(lengths []int) []code {
	codes, next := make([]code, len(lengths)), uint32(0)
	for length := 1; length <= longestCode; length++ {
		for symbol := range lengths {
			if lengths[symbol] == length {
				codes[symbol] = code{bits.Reverse32(next) >> (32 - length), uint32(length)}
				next++
			}
		}
		next <<= 1
	}
	return codes
}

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

// writeAll stores a whole word after every two codes, so that it never has to ask whether one is full.
func (w *bitWriter) writeAll(tokens []runToken, codes *[runTokens]code) {
	const mostBytesEach = 3
	n := len(w.out)
	out := slices.Grow(w.out, mostBytesEach*len(tokens)+16)
	out = out[:cap(out)]
	pending, count := w.pending, w.count
	for ; len(tokens) >= 2; tokens = tokens[2:] {
		binary.LittleEndian.PutUint64(out[n:], pending)
		n, pending, count = n+int(count/8), pending>>(count&56), count%8
		a, b := codes[tokens[0]], codes[tokens[1]]
		pending |= (uint64(a.bits) | uint64(b.bits)<<(a.length&63)) << count
		count += a.length + b.length
	}
	binary.LittleEndian.PutUint64(out[n:], pending)
	w.out, w.pending, w.count = out[:n+int(count/8)], pending>>(count&56), count%8
	for _, t := range tokens {
		w.write(codes[t])
	}
}

func (w *bitWriter) flush() []byte {
	return binary.LittleEndian.AppendUint32(w.out, uint32(w.pending))[:len(w.out)+int(w.count+7)/8]
}
