package commands

import (
	"strings"

	"umpire/app/library"
	"umpire/bot/chat"
	"umpire/engine/game"
	"umpire/internal/names"
	"umpire/internal/text"
)

// The options by which a game departs from the usual rules.
var (
	TiebreakOption = WordOption("tiebreak", "What decides level scores: losses favours the side that lost less (default: none, a draw)", game.NoTiebreak, game.ByLosses)
	ValuesOption   = SuggestedOption("values", "House values to change, as NAME=VALUE;NAME=VALUE")
)

// WithTerms gives a setup the typed tiebreak and values.
func (c *Call) WithTerms(setup game.Setup) (_ game.Setup, err error) {
	setup.Tiebreak = game.Tiebreak(c.Option(TiebreakOption.Name))
	setup.Values, err = library.ParseValues(c.Option(ValuesOption.Name))
	return setup, err
}

// SuggestValues completes the last name that has been typed, with its default.
func (c *Call) SuggestValues(setup game.Setup) (found []chat.Suggestion) {
	typed, _, _ := strings.Cut(c.Option(ValuesOption.Name), text.Dot)
	done := typed[:strings.LastIndexByte(typed, ';')+1]
	name, value, _ := strings.Cut(typed[len(done):], "=")
	for _, tunable := range library.Catalogue().Tunables {
		owner, short, _ := strings.Cut(string(tunable.Name), ".")
		used := owner == string(library.Ruleset(setup.Rules).ID) || names.Same(owner, string(setup.Mission)) || setup.Mission == "" && owner == string(library.Catalogue().Missions[0].ID)
		whole := done + short + "=" + value
		if value == "" {
			whole += tunable.Default
		}
		if used && strings.Contains(names.Fold(string(tunable.Name)), names.Fold(name)) {
			found = append(found, chat.Suggestion{Label: text.Dotted(whole, tunable.Range), Value: whole})
		}
	}
	return found
}
