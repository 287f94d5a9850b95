package edge

import (
	"slices"

	"umpire/engine/game"
	"umpire/engine/internal/roster"
	"umpire/engine/internal/rules"
	"umpire/internal/lists"
	"umpire/internal/names"
)

const (
	brokenFaction = "Broken"
	shadowStrike  = "Shadow Strike"
)

// Muster notes the faction that a force names, so that its units are looked for there first.
func (r *ruleset) Muster(side game.Side, force roster.Force) {
	named := force.List
	if named == nil {
		named = rules.FindFaction(r.factions(), force.Faction.Text)
	}
	listed := func(u roster.Unit) bool {
		_, err := catalogue{named}.findUnit(u.Type)
		return u.Type.Text != "" && err == nil
	}
	// A force that only borrows a faction's name for profiles of its own is taken as written.
	if named != nil && (names.Same(named.Name, brokenFaction) || len(force.Units) == 0 || slices.ContainsFunc(force.Units, listed)) {
		*r.held.Of(side) = named
	}
}

// factions gives the built-in ones.
func (r *ruleset) factions() catalogue {
	if r.builtIn == nil {
		r.builtIn = builtIn(r.house)
	}
	return r.builtIn
}

// catalogueOf gives where a side's names are looked for.
func (r *ruleset) catalogueOf(side game.Side) catalogue {
	if f := *r.held.Of(side); f != nil {
		return append(catalogue{f}, r.factions()...)
	}
	return r.factions()
}

// listOf gives the faction whose list a force is held to, or nil. One that names none has that of all its units.
func (r *ruleset) listOf(side game.Side, force roster.Force) *roster.Faction {
	if held := *r.held.Of(side); held != nil || force.Faction.Text != "" {
		return held
	}
	for _, f := range r.factions() {
		if !slices.ContainsFunc(force.Units, func(u roster.Unit) bool { return unitType(f, r.Sheets[u.ID].Type) == nil }) {
			return f
		}
	}
	return nil
}

// unitType gives the one of exactly that name, or nil.
func unitType(f *roster.Faction, name string) *roster.UnitType {
	if i := slices.IndexFunc(f.Units, func(u roster.UnitType) bool { return u.Name.Text == name }); i >= 0 {
		return &f.Units[i]
	}
	return nil
}

func hasShadowStrike(f *roster.Faction) bool {
	return f != nil && slices.ContainsFunc(f.Abilities, func(a roster.Word) bool { return names.Same(a.Text, shadowStrike) })
}

// checkFactionKnown gives the cause of unit types that could not be found, if that is a faction that is missing.
func (r *ruleset) checkFactionKnown(force roster.Force) error {
	faction := force.Faction
	lost := func(u roster.Unit) bool { return u.Type.Text != "" && r.Sheets[u.ID].Type == "" }
	if faction.Text == "" || force.List != nil || rules.FindFaction(r.factions(), faction.Text) != nil || !slices.ContainsFunc(force.Units, lost) {
		return nil
	}
	return faction.Problemf("there is no faction called %s here; one that is not built in needs its file first.%s",
		names.Quote(faction.Text), names.DidYouMean(faction.Text, lists.Map(r.factions(), func(f *roster.Faction) string { return f.Name })))
}
