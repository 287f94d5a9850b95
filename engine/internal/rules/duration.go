package rules

import (
	"umpire/engine/game"
	"umpire/engine/internal/dice"
)

// Duration is the fewest and the most turns that a game lasts.
type Duration struct{ Least, Most int }

// Need is the roll that gives another turn after this one: 1 where that is sure, and 0 where there is none.
func (d Duration) Need(turn int) game.Face {
	switch {
	case turn >= d.Most:
		return 0
	case turn < d.Least:
		return 1
	case turn == d.Least:
		return 3
	}
	return 4
}

// Ends reports whether the turn that has just ended was the last, rolling for it if need be.
func (d Duration) Ends(p *Play) bool {
	need := d.Need(p.Turn)
	if need <= 1 {
		return need == 0
	}
	face := p.Dice.D6(game.Nobody, need)
	outcome := "goes on"
	if face < need {
		outcome = "ends"
	}
	p.Announce(game.ActRoll, game.Nobody, "Another turn needs %s: rolled %d.", dice.Needs(need), face)
	p.Announce(game.ActRollForTurn, game.Nobody, "After turn %d, the game %s.", p.Turn, outcome)
	p.Annotate(game.Facts{Outcome: game.OutcomeOf(face >= need)})
	return face < need
}

// Outlook says what is left of the game in a turn.
func (d Duration) Outlook(now int) Outlook {
	outlook := Outlook{Ending: Whole, EarliestEnd: d.Least, LatestEnd: d.Most}
	for turn := d.Most - 1; turn >= now; turn-- {
		goesOn := Thousandths(dice.Chance(d.Need(turn)))
		outlook.Turns, outlook.Ending = goesOn*(Whole+outlook.Turns)/Whole, Whole-goesOn
	}
	return outlook
}
