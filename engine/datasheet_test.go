package engine_test

import (
	"maps"
	"slices"
	"testing"

	"umpire/engine"
	"umpire/engine/game"
)

func TestEveryModelHasARoleAndAPlaceOnItsCard(t *testing.T) {
	for rules, want := range map[game.RulesetID][]game.Role{
		"edge":    {game.CharacterRole, game.FighterRole, game.HeavyRole, game.LargeRole, game.LeaderRole, game.SpecialRole, game.TrooperRole, game.WalkerRole},
		"classic": {game.CharacterRole, game.FighterRole, game.HeavyRole, game.LeaderRole, game.SpecialRole, game.TrooperRole, game.VehicleRole},
	} {
		g, _, err := engine.New(game.Setup{Rules: rules, Size: game.Standard}, game.Entropy{})
		if err != nil {
			t.Fatal(err)
		}
		roles := map[game.Role]bool{}
		for _, u := range g.View(game.Nobody).Units {
			card, err := g.Card(u.ID)
			if err != nil {
				t.Fatal(err)
			}
			listed, leaders := 0, 0
			for _, group := range card.Sheet.Groups {
				if group.Unit == u.ID && len(group.Figures) > 0 && len(group.Weapons) > 0 {
					listed += len(group.Models)
				}
			}
			for _, m := range u.Models {
				if roles[m.Role] = true; m.Role == game.LeaderRole {
					leaders++
				}
				if m.Wounds < 1 {
					t.Errorf("%s: model %d of %s has no wounds", rules, m.Number, u.Name)
				}
			}
			if listed != len(u.Models) || leaders > 1 {
				t.Errorf("%s: %s has %d models, %d on its card, and %d leaders", rules, u.Name, len(u.Models), listed, leaders)
			}
		}
		if got := slices.Sorted(maps.Keys(roles)); !slices.Equal(got, want) {
			t.Errorf("%s has the roles %v, want %v", rules, got, want)
		}
	}
}
