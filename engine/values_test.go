package engine_test

import (
	"slices"
	"strings"
	"testing"

	"umpire/engine"
	"umpire/engine/game"
)

func TestEveryValueCitesARule(t *testing.T) {
	for _, value := range engine.Catalogue().Tunables {
		owner, _, _ := strings.Cut(string(value.Name), ".")
		if !slices.ContainsFunc(engine.Rules(game.RulesetID(owner)), func(r game.Rule) bool { return r.Slug == value.Rule }) {
			t.Errorf("%s cites %q, which is no rule of its reference", value.Name, value.Rule)
		}
	}
}
