package opponent_test

import (
	"bytes"
	"fmt"
	"maps"
	"slices"
	"sync"
	"testing"

	"umpire/engine"
	"umpire/engine/game"
	"umpire/engine/internal/opponent"
	"umpire/engine/internal/referee"
)

func stored(t *testing.T, g referee.Game) []byte {
	t.Helper()
	saved, err := g.Save()
	if err != nil {
		t.Error(err)
	}
	return saved
}

// TestShortCutsChangeNothing plays each game twice: as a simulation does, and with every order applied in full.
func TestShortCutsChangeNothing(t *testing.T) {
	games, size := 6, game.Standard
	if testing.Short() {
		games, size = 1, game.Quick
	}
	for _, rules := range []game.RulesetID{"edge", "classic"} {
		setup := game.Setup{Rules: rules, Size: size}
		starter := referee.NewStarter(setup)
		for n := range games {
			secret := engine.Secret{byte(n)}
			plain, _, err := referee.New(setup, secret.Entropy(0, ""))
			quick, _, starterErr := starter.New(secret.Entropy(0, ""))
			if err != nil || starterErr != nil {
				t.Fatal(err, starterErr)
			}
			quick = quick.Quietly()
			for number := uint64(1); !plain.State().Over(); number++ {
				planned, err := opponent.Decide(quick, opponent.Random, number+uint64(1000*n))
				if err != nil {
					t.Fatal(err)
				}
				// Other dice at the same time must leave the plan as it was.
				var other sync.WaitGroup
				other.Go(func() { planned.Play(secret.Entropy(number, "other")) })
				quick, _ = planned.Play(secret.Entropy(number, ""))
				other.Wait()
				if plain, _, err = plain.Apply(plain.State().ToAct, planned.Order, secret.Entropy(number, "")); err != nil {
					t.Fatal(err)
				}
				if !bytes.Equal(stored(t, quick), stored(t, plain)) {
					t.Fatalf("%s game %d differs after order %d: %+v", rules, n, number, planned.Order)
				}
			}
		}
	}
}

func TestAQuietGameRefusesInWords(t *testing.T) {
	g, _, err := referee.New(game.Setup{Rules: "classic"}, game.Entropy{})
	for number := uint64(1); err == nil && g.State().Turn == 0; number++ {
		var planned referee.Planned
		if planned, err = opponent.Decide(g, opponent.Random, number); err == nil {
			g, _ = planned.Play(game.Entropy{})
		}
	}
	if err != nil {
		t.Fatal(err)
	}
	side := g.State().ToAct
	order := game.Order{Verb: game.Disembark, Units: []game.UnitID{g.State().Table.Fielded(side)[0].ID}}
	_, _, want := g.Apply(side, order, game.Entropy{})
	if _, _, got := g.Quietly().Apply(side, order, game.Entropy{}); want == nil || got == nil || got.Error() != want.Error() {
		t.Errorf("got %v, want %v", got, want)
	}
}

// kindsOf names an order's verb, and each option that it uses.
func kindsOf(o game.Order) (kinds []string) {
	for kind, used := range map[string]bool{
		string(o.Verb): true, "to " + string(o.To.Kind): o.To.Given(), "reserve " + string(o.Reserve): o.Reserve != "",
		"formation": o.Formation != "", "moving shot": o.Target != 0 && o.To.Given(), "weapons": o.Weapons != nil, "escort": o.Escort.Prisoners != nil,
		"no escort": o.Escort.None, "rally": o.Rally > 0, "trap": o.Trap != 0, "alone": o.Alone, "all": o.All, "end of turn": o.ThroughTurn,
	} {
		if used {
			kinds = append(kinds, kind)
		}
	}
	return kinds
}

func TestRandomGivesEveryKindOfOrder(t *testing.T) {
	if testing.Short() {
		t.Skip("it plays many games")
	}
	common := []string{
		"prisoner", "deploy", "move", "run", "shoot", "charge", "done", "end of turn", "to step", "to objective", "to terrain", "to point", "to auto",
		"reserve edge", "formation", "moving shot", "weapons", "escort", "no escort", "alone",
	}
	for rules, own := range map[game.RulesetID][]string{
		"edge":    {"dig-in", "wait", "hold", "vanish", "reserve shadow-strike", "rally", "trap"},
		"classic": {"embark", "disembark", "reserve deep-strike", "reserve outflank", "all"},
	} {
		unseen := map[string]bool{}
		for _, kind := range slices.Concat(common, own) {
			unseen[kind] = true
		}
		starter := referee.NewStarter(game.Setup{Rules: rules, Size: game.Standard})
		for n := 0; n < 200 && len(unseen) > 0; n++ {
			secret := engine.Secret{byte(n)}
			g, _, err := starter.New(secret.Entropy(0, ""))
			for number := uint64(1); err == nil && !g.State().Over(); number++ {
				var planned referee.Planned
				if planned, err = opponent.Decide(g.Quietly(), opponent.Random, number+uint64(1000*n)); err == nil {
					g, _ = planned.Play(secret.Entropy(number, ""))
				}
				for _, kind := range kindsOf(planned.Order) {
					delete(unseen, kind)
				}
			}
			if err != nil {
				t.Fatal(fmt.Errorf("%s game %d: %w", rules, n, err))
			}
		}
		if len(unseen) > 0 {
			t.Errorf("in %s it never gave %v", rules, slices.Sorted(maps.Keys(unseen)))
		}
	}
}
