package engine_test

import (
	"fmt"
	"reflect"
	"slices"
	"testing"

	"umpire/engine"
	"umpire/engine/game"
)

// bySuggestions plays a game mostly by its suggestions, and shows each position to visit.
func bySuggestions(t testing.TB, setup game.Setup, visit func(engine.Game, game.Side, []game.Suggestion)) {
	t.Helper()
	secret := engine.Secret{7}
	g, _, err := engine.New(setup, secret.Entropy(0, ""))
	for n := 1; err == nil && !g.View(game.Nobody).Over; n++ {
		if n > mostOrders {
			t.Fatal("the suggestions never end the game")
		}
		view := g.View(game.Nobody)
		suggestions := g.Suggestions(view.ToAct)
		visit(g, view.ToAct, suggestions)
		order := g.Default()
		// Passing some over leaves units that have still to shoot.
		if len(suggestions) > 0 && n%7 != 0 {
			order = suggestions[n%len(suggestions)].Order
		} else if _, refused := g.Preview(view.ToAct, game.Order{Verb: game.Done}); refused == nil && view.Turn > 0 && order.ThroughTurn {
			order = game.Order{Verb: game.Done}
		}
		g, _, err = g.Apply(view.ToAct, order, secret.Entropy(uint64(n), ""))
	}
	if err != nil {
		t.Fatal(err)
	}
}

func TestSuggestionsAreLegalVariedAndAgreeWithTheirPreviews(t *testing.T) {
	if testing.Short() {
		t.Skip("it plays many games")
	}
	for _, ruleset := range engine.Catalogue().Rulesets {
		for _, mission := range engine.Catalogue().Missions {
			t.Run(fmt.Sprint(ruleset.ID, "/", mission.ID), func(t *testing.T) {
				verbs, movesAndShots := map[game.Verb]bool{}, 0
				bySuggestions(t, game.Setup{Rules: ruleset.ID, Mission: mission.ID, Size: game.Standard}, func(g engine.Game, side game.Side, all []game.Suggestion) {
					if len(all) > 4 || g.Suggestions(side.Other()) != nil {
						t.Errorf("%d suggestions, or some out of turn", len(all))
					}
					for i, s := range all {
						preview, err := g.Preview(side, s.Order)
						switch {
						case err != nil:
							t.Errorf("%s is refused: %v", s.Text, err)
						case !reflect.DeepEqual(preview.Odds, s.Odds) || preview.FailChance != s.FailChance || s.Order.Target != 0 && s.Odds == nil:
							t.Errorf("%s has odds %+v, and its preview %+v", s.Text, s.Odds, preview.Odds)
						case slices.ContainsFunc(all[:i], func(other game.Suggestion) bool { return other.Text == s.Text }):
							t.Errorf("%s is suggested twice", s.Text)
						}
						if verbs[s.Order.Verb] = true; s.Order.Verb == game.Move && s.Order.Target != 0 {
							movesAndShots++
						}
					}
				})
				if len(verbs) < 3 || movesAndShots == 0 {
					t.Errorf("a whole game suggests only %v, with %d moves that shoot", verbs, movesAndShots)
				}
			})
		}
	}
}

func BenchmarkSuggestions(b *testing.B) {
	for _, ruleset := range engine.Catalogue().Rulesets {
		var positions []engine.Game
		bySuggestions(b, game.Setup{Rules: ruleset.ID, Size: game.Standard}, func(g engine.Game, _ game.Side, _ []game.Suggestion) {
			positions = append(positions, g)
		})
		b.Run(string(ruleset.ID), func(b *testing.B) {
			for i := 0; b.Loop(); i++ {
				g := positions[i%len(positions)]
				g.Suggestions(g.View(game.Nobody).ToAct)
			}
		})
	}
}
