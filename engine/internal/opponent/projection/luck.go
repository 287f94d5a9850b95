package projection

import "umpire/engine/game"

// luck is a source of numbers below whole.
type luck uint64

func (o *playout) luck(of int) luck {
	x := (o.number<<16 ^ uint64(o.turn)<<8 ^ uint64(of) + 1) * 0x9e3779b97f4a7c15
	x = (x ^ x>>30) * 0xbf58476d1ce4e5b9
	x = (x ^ x>>27) * 0x94d049bb133111eb
	return luck(x ^ x>>31)
}

// purpose tells apart the rolls that one unit makes in a turn. Those that it may make in either side's turn add that side's seat.
type purpose int

const (
	storming purpose = 2 * (iota + 1)
	standing
	rallying
	wavering
	fighting
)

func (o *playout) luckFor(u *unit, p purpose) luck { return o.luck(u.listed | int(p)<<56) }

// draw gives one of the six numbers that a luck holds.
func (l luck) draw(n int) int { return int(l>>(10*n)&1023) * whole / 1024 }

// twoDice gives a length that is rolled on two dice, with two of the numbers.
func (l luck) twoDice(mean game.Length) game.Length {
	return mean * game.Length(l.draw(0)+l.draw(1)+whole/5) / (whole * 6 / 5)
}

// theTable is whose luck it is when it is no unit's.
const theTable = 255
