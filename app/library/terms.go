package library

import (
	"maps"

	"umpire/app"
	"umpire/engine"
	"umpire/engine/game"
)

// ParseValues reads NAME=VALUE;NAME=VALUE, for a setup that is then made Playable, or for HouseValues.
func ParseValues(typed string) (game.Values, error) {
	values, err := engine.ParseValues(typed)
	return values, app.AsRefusal(err)
}

// HouseValues gives the operator's values, with those asked for in their place. Each must have a say in one of the resolved setups.
func (s *Service) HouseValues(asked game.Values, setups ...game.Setup) (game.Values, error) {
	if len(asked) == 0 {
		return s.env.Values, nil
	}
	own, err := engine.ResolveValues(asked, setups...)
	values := game.Values{}
	maps.Copy(values, s.env.Values)
	maps.Copy(values, own)
	return values, app.AsRefusal(err)
}

// TermsOf says, a sentence for each, how a game of a setup departs from the usual rules.
func TermsOf(setup game.Setup) []string {
	terms, _ := engine.TermsOf(setup) // One that cannot be played is refused when it is accepted.
	return terms.Lines()
}
