package geom

import (
	"iter"
	"math/bits"

	"umpire/engine/game"
)

const (
	// SieveSize is how many boxes a Sieve holds.
	SieveSize = 64
	// A stripe is about two inches wide. The first and the last take in all that lies beyond them.
	stripeShift, stripes = 11, 36
)

// Set has a bit for each of a Sieve's boxes.
type Set uint64

// All yields the boxes' indexes, in order.
func (s Set) All() iter.Seq[int] {
	return func(yield func(int) bool) {
		for s != 0 && yield(bits.TrailingZeros64(uint64(s))) {
			s &= s - 1
		}
	}
}

// Sieve finds which of a few boxes are near another, without going through them.
type Sieve struct {
	// For each stripe, these are the boxes that begin in it or before it, and that end in it or after it.
	west, east, south, north [stripes]Set
}

func stripe(l game.Length) int { return int(min(max(l>>stripeShift, 0), stripes-1)) }

// Fill makes an empty sieve hold up to SieveSize boxes.
func (s *Sieve) Fill(count int, box func(int) Box) {
	for i := range count {
		b, bit := box(i), Set(1)<<i
		s.west[stripe(b.Min.X)] |= bit
		s.east[stripe(b.Max.X)] |= bit
		s.south[stripe(b.Min.Y)] |= bit
		s.north[stripe(b.Max.Y)] |= bit
	}
	for i := 1; i < stripes; i++ {
		s.west[i] |= s.west[i-1]
		s.south[i] |= s.south[i-1]
		s.east[stripes-1-i] |= s.east[stripes-i]
		s.north[stripes-1-i] |= s.north[stripes-i]
	}
}

// Near gives every box that the sweep meets, and perhaps some that it does not.
func (s *Sieve) Near(sweep *Sweep) Set {
	b := &sweep.box
	return s.west[stripe(b.Max.X)] & s.east[stripe(b.Min.X)] & s.south[stripe(b.Max.Y)] & s.north[stripe(b.Min.Y)]
}
