package engine_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"umpire/engine"
	"umpire/engine/game"
)

// shown is a spectator's view, less what a position does not claim to hold.
func shown(g engine.Game) game.View {
	view := g.View(game.Nobody)
	view.Forces = game.PerSide[string]{}
	for i, u := range view.Units {
		if u.Where != game.OnTable {
			for j := range u.Models {
				u.Models[j].At = game.Point{}
			}
		}
		if u.Where == game.Destroyed {
			view.Units[i].Facing = 0
		}
	}
	return view
}

func TestAnExportedPositionPlaysOnAsTheGameDoes(t *testing.T) {
	if testing.Short() {
		t.Skip("it plays many games")
	}
	for _, ruleset := range engine.Catalogue().Rulesets {
		for i, mission := range engine.Catalogue().Missions {
			for seed := range uint64(max(*randomGames/2, 1)) {
				t.Run(fmt.Sprintf("%s/%s/%d", ruleset.ID, mission.ID, seed), func(t *testing.T) {
					t.Parallel()
					size := []game.Size{game.Quick, game.Standard}[(i+int(seed))%2]
					followPositions(t, game.Setup{Rules: ruleset.ID, Mission: mission.ID, Size: size}, seed)
				})
			}
		}
	}
}

// followPositions plays a game at random, and every few orders loads its position and plays that alongside it.
func followPositions(t *testing.T, setup game.Setup, seed uint64) {
	const reloadEvery = 5
	secret := engine.Secret{byte(seed), 2}
	g, _, err := engine.New(setup, secret.Entropy(0, ""))
	if err != nil {
		t.Fatal(err)
	}
	var twin *engine.Game
	var file []byte
	for n := uint64(1); !g.View(game.Nobody).Over; n++ {
		if g.View(game.Nobody).Turn > 0 && n%reloadEvery == 0 {
			if file, err = g.Position(); err != nil {
				t.Fatal(err)
			}
			loaded, events, err := engine.New(game.Setup{Position: file}, secret.Entropy(n, "loading"))
			if err != nil || len(events) != 1 {
				t.Fatalf("order %d: loading gave %v, %v\n%s", n, events, err, file)
			}
			twin = &loaded
		}
		side := g.View(game.Nobody).ToAct
		order, err := g.Suggest([]game.Level{game.Random, game.Easy}[n%2], seed<<16+n)
		if err != nil {
			t.Fatal(err)
		}
		next, events, err := g.Apply(side, order, secret.Entropy(n, ""))
		if err != nil {
			t.Fatal(err)
		}
		if twin != nil {
			diff := cmp.Diff(shown(g), shown(*twin), cmpopts.EquateEmpty())
			again, twinEvents, err := twin.Apply(side, order, secret.Entropy(n, ""))
			if diff += cmp.Diff(events, twinEvents); err != nil || diff != "" {
				t.Fatalf("order %d: %v\n%s\n%s", n, err, diff, file)
			}
			twin = &again
		}
		// Secret orders are not in a position, so the twin waits for the next.
		if g = next; len(g.View(side).Standing) > 0 {
			g, _, _ = g.Apply(side, game.Order{Verb: game.Vanish}, game.Entropy{})
			twin = nil
		}
	}
}

func TestABadNoteInAPositionIsNamed(t *testing.T) {
	const position = "rules: edge\nmission: none\ntable: [48, 48]\nunder_way: %s\nunits: [{side: red, models: [{type: Rabble Trooper, %s}]}]"
	for _, c := range []struct{ notes, group, want string }{
		{"{priority: green}", "at: [[5, 5]]", "priority cannot be “green”"},
		{"{activations_left: 9}", "at: [[5, 5]]", "activations_left cannot be"},
		{"{mood: grim}", "at: [[5, 5]]", "under_way takes priority"},
		{"true", "casualty: 1", "where: destroyed"},
	} {
		err := engine.CheckSetup(game.Setup{Position: fmt.Appendf(nil, position, c.notes, c.group)})
		if err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s, %s: got %v, want %q", c.notes, c.group, err, c.want)
		}
	}
}
