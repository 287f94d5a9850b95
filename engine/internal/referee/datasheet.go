package referee

import (
	"reflect"
	"slices"

	"umpire/engine/game"
	"umpire/engine/internal/rules"
)

// cardOf gives the ruleset's card of a unit, with its datasheet.
func cardOf(s *rules.State, id game.UnitID) game.Card {
	card, host := s.Ruleset.Card(s, id), s.Table.Host(id)
	sheet := game.Datasheet{Unit: host.ID, Side: host.Side, Name: host.Name}
	for _, u := range s.Table.Party(host.ID) {
		for _, m := range viewUnit(s, u).Models {
			profile := s.Ruleset.Profile(s, &u.Models[m.Number-1])
			i := slices.IndexFunc(sheet.Groups, func(g game.ModelGroup) bool {
				return g.Unit == u.ID && g.Models[0].Role == m.Role && reflect.DeepEqual(g.Profile, profile)
			})
			if i < 0 {
				i, sheet.Groups = len(sheet.Groups), append(sheet.Groups, game.ModelGroup{Profile: profile, Unit: u.ID})
			}
			sheet.Groups[i].Models = append(sheet.Groups[i].Models, m)
		}
	}
	card.Sheet = sheet
	return card
}
