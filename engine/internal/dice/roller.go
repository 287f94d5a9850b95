// Package dice rolls six-sided dice, and works out the chances of what they do.
package dice

import (
	"iter"
	"math"
	"math/rand/v2"
	"strconv"
	"strings"

	"umpire/engine/game"
)

// Sides is the number of faces on every die.
const Sides = 6

// Roller draws the dice of one order, and keeps them until they are reported.
type Roller struct {
	seed [32]byte
	// source is made for the first die, since many orders need none.
	source   *rand.ChaCha8
	scripted []game.Face
	drawn    int
	untold   []game.Roll
}

// NewRoller starts the dice that the entropy fixes.
func NewRoller(entropy game.Entropy) *Roller {
	return &Roller{seed: entropy.Seed, scripted: entropy.Faces}
}

// Faces are dice as they fell.
type Faces []game.Face

// Roll throws count dice that each succeed for the side on need or more. Need is
// 0 for dice that are not passed or failed singly.
func (r *Roller) Roll(side game.Side, need game.Face, count int) Faces {
	if count <= 0 {
		return nil
	}
	faces := make(Faces, count)
	for i := range faces {
		faces[i] = r.draw()
	}
	r.untold = append(r.untold, game.Roll{Side: side, Need: need, Faces: faces})
	return faces
}

// D6 throws one die.
func (r *Roller) D6(side game.Side, need game.Face) game.Face { return r.Roll(side, need, 1)[0] }

// RollOff gives the winner of a roll-off, and the die.
func (r *Roller) RollOff() (game.Side, game.Face) {
	const redNeeds = 4
	face := r.D6(game.Nobody, 0)
	if face >= redNeeds {
		return game.Red, face
	}
	return game.Blue, face
}

const scatterHitsOn, degreesApart = 5, 10

// Shift is one way that a scatter may fall. A hit has a Total of 0.
type Shift struct {
	Bearing game.Bearing
	Total   int
}

// Scatters yields every fall of a scatter die and a distance, with its chance.
func Scatters(distance Amount) iter.Seq2[Shift, float64] {
	return func(yield func(Shift, float64) bool) {
		const bearings = Sides * Sides
		hit := Chance(scatterHitsOn)
		if !yield(Shift{}, hit) {
			return
		}
		for total, chance := range distance.Odds() {
			for i := 0; i < bearings && chance > 0; i++ {
				if !yield(Shift{game.Bearing(i * degreesApart), total}, Both(chance, (1-hit)/bearings)) {
					return
				}
			}
		}
	}
}

// Scatter throws a scatter die: a hit, or else one of 36 bearings.
func (r *Roller) Scatter(side game.Side) (hit bool, bearing game.Bearing) {
	if r.D6(side, scatterHitsOn) >= scatterHitsOn {
		return true, 0
	}
	faces := r.Roll(game.Nobody, 0, 2)
	return false, game.Bearing(((faces[0]-1)*Sides + faces[1] - 1) * degreesApart)
}

// Rolled reports whether any die has been thrown.
func (r *Roller) Rolled() bool { return r.source != nil || r.drawn > 0 }

// Report hands over the rolls made since it was last called.
func (r *Roller) Report() []game.Roll {
	rolls := r.untold
	r.untold = nil
	return rolls
}

// draw is fixed for ever: exported games are verified against it.
func (r *Roller) draw() game.Face {
	if len(r.scripted) > 0 {
		r.drawn++
		return r.scripted[(r.drawn-1)%len(r.scripted)]
	}
	if r.source == nil {
		r.source = rand.NewChaCha8(r.seed)
	}
	const unbiased = math.MaxUint64 - math.MaxUint64%Sides
	for {
		if n := r.source.Uint64(); n < unbiased {
			return game.Face(n%Sides) + 1
		}
	}
}

// Sum adds the faces.
func (f Faces) Sum() int {
	sum := 0
	for _, face := range f {
		sum += int(face)
	}
	return sum
}

// AtLeast counts the faces of need or more.
func (f Faces) AtLeast(need game.Face) int {
	count := 0
	for _, face := range f {
		if face >= need {
			count++
		}
	}
	return count
}

// String lists the faces, as in "2 5 6".
func (f Faces) String() string {
	words := make([]string, len(f))
	for i, face := range f {
		words[i] = strconv.Itoa(int(face))
	}
	return strings.Join(words, " ")
}

// Needs writes the least face that succeeds, as in "4+" or "6".
func Needs(need game.Face) string {
	if need >= Sides {
		return strconv.Itoa(int(need))
	}
	return strconv.Itoa(int(need)) + "+"
}
