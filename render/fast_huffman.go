package render

import (
	"math/bits"
	"slices"
)

// These are deflate's, from RFC 1951.
const (
	endOfBlock     = 256
	symbols        = 286
	shortestRepeat = 3
	longestRepeat  = 258
	deflateLengths = 16
)

// longestCode is one less than deflate allows, so that four codes and part of a byte fit in a word.
const longestCode = 14

// code is some bits, the first lowest.
type code struct{ bits, length uint32 }

func (c code) then(next code) code { return code{c.bits | next.bits<<c.length, c.length + next.length} }

// spellRepeat gives the symbol for so many more of the byte before, and the bits that follow it.
func spellRepeat(n int) (symbol int, rest code) {
	const distanceOfOne = 1 // The length of its code, which is a zero.
	if n == longestRepeat {
		return symbols - 1, code{0, distanceOfOne}
	}
	over := uint32(n - shortestRepeat)
	extra := uint32(max(bits.Len32(over)-3, 0))
	return int(endOfBlock + 1 + 4*extra + over>>extra), code{over & (1<<extra - 1), extra + distanceOfOne}
}

// blockHeader starts a last block that has its own codes, and two distances of one bit each. It
// gives each code's length in four plain bits, and has no use for the three shorthands listed first.
func blockHeader(lengths []int) []code {
	header := []code{{0b101, 3}, {symbols - 257, 5}, {2 - 1, 5}, {19 - 4, 4}, {0, 3 * 3}}
	header = append(header, slices.Repeat([]code{{4, 3}}, deflateLengths)...)
	for _, length := range append(lengths, 1, 1) {
		header = append(header, code{bits.Reverse32(uint32(length)) >> 28, 4})
	}
	return header
}

// codeLengths is Huffman's method, with a code for every symbol. Where that makes a code too long, it evens the weights and tries again.
func codeLengths(weights []int) []int {
	type node struct{ weight, symbol, parent, depth int }
	for least := slices.Max(weights)>>(longestCode-1) + 1; ; least *= 2 {
		nodes := make([]node, 0, 2*len(weights))
		for symbol, weight := range weights {
			nodes = append(nodes, node{weight: weight + least, symbol: symbol})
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
