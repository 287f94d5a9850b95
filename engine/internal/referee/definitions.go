package referee

import (
	"bytes"
	"cmp"
	"fmt"
	"slices"
	"sync"

	"umpire/engine/game"
	"umpire/engine/internal/maps"
	"umpire/engine/internal/mission/jailbreak"
	"umpire/engine/internal/mission/missionfile"
	"umpire/engine/internal/mission/sandbox"
	"umpire/engine/internal/roster"
	"umpire/engine/internal/rules"
	"umpire/engine/internal/ruleset/classic"
	"umpire/engine/internal/ruleset/edge"
	"umpire/engine/internal/tuning"
	"umpire/internal/lists"
	"umpire/internal/names"
)

// The first ruleset and mission are the defaults.
var (
	rulesets = sync.OnceValue(func() []rules.RulesetDefinition {
		return []rules.RulesetDefinition{edge.Definition(), classic.Definition()}
	})
	missions = sync.OnceValue(func() []rules.MissionDefinition {
		return append([]rules.MissionDefinition{jailbreak.Definition()}, missionfile.BuiltIn()...)
	})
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

func findRuleset(id game.RulesetID) (rules.RulesetDefinition, error) {
	return pick("ruleset", string(id), rulesets(), func(k rules.RulesetDefinition) string { return string(k.ID) })
}

// findMission also knows the mission "none", which is not offered to players.
func findMission(id game.MissionID) (rules.MissionDefinition, error) {
	if none := sandbox.Definition(); names.Same(string(id), string(none.ID)) {
		return none, nil
	}
	return pick("mission", string(id), missions(), func(k rules.MissionDefinition) string { return string(k.ID) })
}

// missionOf gives a setup's own mission, or else the built-in one that it names.
func missionOf(setup game.Setup) (rules.MissionDefinition, error) {
	if setup.MissionFile == nil {
		return findMission(setup.Mission)
	}
	file, err := roster.ReadMission(setup.MissionFile)
	file.Name = cmp.Or(file.Name, string(setup.Mission))
	return missionfile.Definition(file), err
}

// MissionTitle names a setup's mission for people.
func MissionTitle(setup game.Setup) string {
	mission, _ := missionOf(setup) // One that cannot be played is refused when a game of it is asked for.
	return cmp.Or(mission.Title, string(setup.Mission))
}

// isBuiltIn reports whether a mission is written exactly as one of Umpire's own is.
func isBuiltIn(mission rules.MissionDefinition) bool {
	return mission.File == nil || slices.ContainsFunc(missions(), func(m rules.MissionDefinition) bool {
		return m.ID == mission.ID && m.File != nil && bytes.Equal(roster.WriteMission(*m.File), roster.WriteMission(*mission.File))
	})
}

func allSettings() []tuning.Settings {
	var all []tuning.Settings
	for _, definition := range rulesets() {
		all = append(all, definition.Settings)
	}
	for _, definition := range missions() {
		all = append(all, definition.Settings)
	}
	return all
}

// CheckValue reports whether a tunable value may be set so.
func CheckValue(name game.ValueName, value string) error {
	var known []string
	for _, settings := range allSettings() {
		for _, setting := range settings.All {
			if settings.Name(setting) == name {
				_, err := setting.Read(value)
				return err
			}
			known = append(known, string(settings.Name(setting)))
		}
	}
	return fmt.Errorf("there is no tunable value called %s.%s", names.Quote(string(name)), names.DidYouMean(string(name), known))
}

// Catalogue lists what a setup may name.
var Catalogue = sync.OnceValue(func() game.Catalogue {
	var catalogue game.Catalogue
	for _, definition := range rulesets() {
		entry := game.RulesetEntry{ID: definition.ID, About: definition.About, Standing: definition.Standing}
		for _, force := range definition.Forces {
			report, err := reportForce(definition, force, force.Size, nil)
			if err != nil {
				panic(fmt.Sprintf("the ready-made force %s: %v", force.Name, err))
			}
			entry.Forces = append(entry.Forces, game.ForceEntry{Name: force.Name, Size: force.Size, Points: report.Points, Worth: report.Worth, Faction: report.Faction})
		}
		entry.Factions = lists.Map(builtInFactions(definition), factionName)
		catalogue.Rulesets = append(catalogue.Rulesets, entry)
	}
	for _, definition := range missions() {
		catalogue.Missions = append(catalogue.Missions, game.MissionEntry{ID: definition.ID, Title: definition.Title, About: definition.About})
	}
	for _, entry := range maps.All() {
		catalogue.Maps = append(catalogue.Maps, game.MapEntry{Name: entry.Name, Size: entry.Size})
	}
	for _, settings := range allSettings() {
		catalogue.Tunables = slices.Concat(catalogue.Tunables, settings.Describe())
	}
	return catalogue
})

// Terms describes what a ruleset's catalogue holds.
func Terms(id game.RulesetID, values game.Values) ([]game.Term, error) {
	ruleset, err := findRuleset(id)
	if err != nil {
		return nil, err
	}
	return ruleset.Terms(values)
}
