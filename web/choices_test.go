package web

import (
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"umpire/engine"
	"umpire/engine/game"
	"umpire/engine/notation"
)

// offeredVerbs gathers those that seeded random games offer. Every choice must pass vet unharmed.
func offeredVerbs(t *testing.T) map[game.Verb]bool {
	const ownForms = 2
	offered := map[game.Verb]bool{}
	for seed := range byte(12) {
		rules, dice := engine.Catalogue().Rulesets[seed%2].ID, engine.Secret{seed}
		g, _, err := engine.New(game.Setup{Rules: rules, Size: game.Standard}, dice.Entropy(0, ""))
		for n := uint64(1); err == nil && !g.View(game.Nobody).Over && len(offered) < len(notation.Verbs())-ownForms; n++ {
			view := g.View(g.View(game.Nobody).ToAct)
			for _, choice := range g.Choices(view.ToAct) {
				offered[choice.Order.Verb] = true
				if vetted, err := vet(view, choice.Order); err != nil || !cmp.Equal(vetted, choice.Order, cmpopts.EquateEmpty()) {
					t.Fatalf("%s is changed by vetting: %v\n%s", choice.Label, err, cmp.Diff(choice.Order, vetted))
				}
			}
			var order game.Order
			if order, err = g.Suggest(game.Random, n); err == nil {
				g, _, err = g.Apply(view.ToAct, order, dice.Entropy(n, ""))
			}
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	return offered
}
