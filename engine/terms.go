package engine

import (
	"umpire/engine/game"
	"umpire/engine/internal/referee"
)

// TermsOf gives the tiebreak and the changed values of a game that starts from a setup.
func TermsOf(setup game.Setup) (game.HouseTerms, error) { return referee.TermsOf(setup) }

// ParseValues splits NAME=VALUE;NAME=VALUE, as people type it. It leaves the names for ResolveValues.
func ParseValues(typed string) (game.Values, error) { return referee.ParseValues(typed) }

// ResolveValues gives values their full names, and checks them. Each must have a say in a game of one of the setups.
func ResolveValues(asked game.Values, setups ...game.Setup) (game.Values, error) {
	return referee.ResolveValues(asked, setups...)
}
