package referee

import (
	"fmt"
	"slices"
	"sync"

	"umpire/engine/game"
	"umpire/engine/internal/maps"
	"umpire/engine/internal/mission/contested"
	"umpire/engine/internal/mission/jailbreak"
	"umpire/engine/internal/mission/sandbox"
	"umpire/engine/internal/rules"
	"umpire/engine/internal/ruleset/classic"
	"umpire/engine/internal/ruleset/edge"
	"umpire/engine/internal/tuning"
	"umpire/internal/names"
)

// The first ruleset and mission are the defaults.
var (
	rulesets = sync.OnceValue(func() []rules.RulesetKit { return []rules.RulesetKit{edge.Kit(), classic.Kit()} })
	missions = sync.OnceValue(func() []rules.MissionKit { return []rules.MissionKit{jailbreak.Kit(), contested.Kit()} })
)

// pick finds an item by name, or the first if the name is empty.
func pick[T any](what, name string, items []T, nameOf func(T) string) (T, error) {
	known := make([]string, len(items))
	for i, item := range items {
		known[i] = nameOf(item)
	}
	i, found := 0, len(items) > 0
	if name != "" {
		i, found = names.Find(name, known)
	}
	if !found {
		var none T
		return none, fmt.Errorf("there is no %s called %s; there are %s.%s", what, names.Quote(name), rules.And(known), names.DidYouMean(name, known))
	}
	return items[i], nil
}

func findRuleset(id game.RulesetID) (rules.RulesetKit, error) {
	return pick("ruleset", string(id), rulesets(), func(k rules.RulesetKit) string { return string(k.ID) })
}

// findMission also knows the mission "none", which is not offered to players.
func findMission(id game.MissionID) (rules.MissionKit, error) {
	if none := sandbox.Kit(); names.Same(string(id), string(none.ID)) {
		return none, nil
	}
	return pick("mission", string(id), missions(), func(k rules.MissionKit) string { return string(k.ID) })
}

func panels() []tuning.Panel {
	var all []tuning.Panel
	for _, kit := range rulesets() {
		all = append(all, kit.Panel)
	}
	for _, kit := range missions() {
		all = append(all, kit.Panel)
	}
	return all
}

// CheckValue reports whether a tunable value may be set so.
func CheckValue(name game.ValueName, value string) error {
	var known []string
	for _, panel := range panels() {
		for _, dial := range panel.Dials {
			if panel.Name(dial) == name {
				_, err := dial.Read(value)
				return err
			}
			known = append(known, string(panel.Name(dial)))
		}
	}
	return fmt.Errorf("there is no tunable value called %s.%s", names.Quote(string(name)), names.DidYouMean(string(name), known))
}

// Catalogue lists what a setup may name.
var Catalogue = sync.OnceValue(func() game.Catalogue {
	var catalogue game.Catalogue
	for _, kit := range rulesets() {
		entry := game.RulesetEntry{ID: kit.ID, About: kit.About, Standing: kit.Standing}
		for _, force := range kit.Forces {
			report, err := reportForce(kit, force, force.Size, nil)
			if err != nil {
				panic(fmt.Sprintf("the ready-made force %s: %v", force.Name, err))
			}
			entry.Forces = append(entry.Forces, game.ForceEntry{Name: force.Name, Size: force.Size, Points: report.Points})
		}
		catalogue.Rulesets = append(catalogue.Rulesets, entry)
	}
	for _, kit := range missions() {
		catalogue.Missions = append(catalogue.Missions, game.MissionEntry{ID: kit.ID, Title: kit.Title, About: kit.About})
	}
	for _, entry := range maps.All() {
		catalogue.Maps = append(catalogue.Maps, game.MapEntry{Name: entry.Name, Size: entry.Size})
	}
	for _, panel := range panels() {
		catalogue.Tunables = slices.Concat(catalogue.Tunables, panel.Describe())
	}
	return catalogue
})
