package rules

import (
	"umpire/engine/game"
	"umpire/engine/internal/dice"
)

const (
	mostTries  = 400
	leastTries = 10
	// usualShots is the most work that is tried mostTries times.
	usualShots = 300
)

// Tries is how many times an attack is tried when its odds are not exact: fewer, if it is as much work as very many shots.
func Tries(shots int) int { return max(mostTries*usualShots/max(shots, usualShots), leastTries) }

// FightTries is Tries for a fight, in which every model is measured against the others.
// Its loser may have to find a path, which is dear on an intricate table.
func (s *State) FightTries(models int) int {
	const intricacy = 4
	tries := Tries(models * models / 3)
	if s.Table.Intricate() {
		return max(tries/intricacy, leastTries)
	}
	return tries
}

// Sample runs an order many times with dice that owe nothing to the game's
// secret, and shows each outcome to look.
func Sample(s *State, tries int, run func(*Play), look func(after *Play)) {
	roller := dice.NewRoller(game.Entropy{})
	for range tries {
		after := &Play{State: s.Clone(), Dice: roller, Quiet: true}
		run(after)
		look(after)
	}
}
