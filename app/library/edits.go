package library

import (
	"slices"
	"strings"

	"umpire/engine/game"
	"umpire/internal/lists"
)

// maxBuiltUnits is as many as one menu can list.
const maxBuiltUnits = 25

// Focus is the unit in view and the model in it, each counted from 1. It is 0 for none.
type Focus struct{ Unit, Model int }

// Edit is one change on offer to a build.
type Edit struct {
	Label string
	// Priced marks an edit that is worth showing with its Cost, and OneOfMany one of a long list of like ones.
	Priced, OneOfMany bool
	Cost              int
	Build             game.Build
	Then              Focus
}

// Holds reports whether the build has such a unit and model.
func (b Builder) Holds(at Focus) bool {
	if at.Unit <= 0 || at.Unit > len(b.Units) {
		return at == Focus{}
	}
	return at.Model >= 0 && at.Model <= len(b.Units[at.Unit-1].Models)
}

// Edits lists the changes to what is in view.
func (b Builder) Edits(at Focus) []Edit {
	switch {
	case at.Unit == 0:
		return b.forceEdits()
	case at.Model == 0:
		return b.unitEdits(at)
	}
	return b.modelEdits(at)
}

// offer adds an edit with what it costs, unless it would break a rule that the build now keeps.
func (b Builder) offer(edits []Edit, e Edit, oneOfMany bool) []Edit {
	pricing, err := b.army.Price(e.Build)
	if err != nil || slices.ContainsFunc(pricing.Faults, func(fault string) bool { return !slices.Contains(b.Pricing.Faults, fault) }) {
		return edits
	}
	e.Priced, e.OneOfMany, e.Cost = true, oneOfMany, pricing.Points-b.Pricing.Points
	return append(edits, e)
}

func (b Builder) withUnits(units []game.BuiltUnit) game.Build {
	build := b.Build
	build.Units = units
	return build
}

// withModels gives the build with models in place of those of the unit in view from one index up to another.
func (b Builder) withModels(at Focus, from, to int, models ...game.BuiltModel) game.Build {
	units := slices.Clone(b.Units)
	unit := &units[at.Unit-1]
	unit.Models = slices.Replace(slices.Clone(unit.Models), from, to, models...)
	return b.withUnits(units)
}

func recruit(rank game.Rank) game.BuiltModel {
	return game.BuiltModel{Type: rank.Type, Loadout: rank.Loadouts[0]}
}

func (b Builder) ranks(at Focus) []game.Rank {
	for _, listed := range b.List.Units {
		if listed.Type == b.Units[at.Unit-1].Type {
			return listed.Ranks
		}
	}
	return nil
}

func (b Builder) forceEdits() []Edit {
	var edits []Edit
	for _, listed := range b.List.Units {
		unit := game.BuiltUnit{Type: listed.Type}
		for _, rank := range listed.Ranks {
			unit.Models = append(unit.Models, slices.Repeat([]game.BuiltModel{recruit(rank)}, rank.Least)...)
		}
		if len(b.Units) < maxBuiltUnits {
			edits = b.offer(edits, Edit{Label: listed.Type, Build: b.withUnits(append(slices.Clip(b.Units), unit)), Then: Focus{Unit: len(b.Units) + 1}}, true)
		}
	}
	if len(b.Units) > 0 {
		edits = append(edits, Edit{Label: "Start again", Build: b.withUnits(nil)})
	}
	return edits
}

func (b Builder) unitEdits(at Focus) []Edit {
	var edits []Edit
	end := len(b.Units[at.Unit-1].Models)
	for _, rank := range b.ranks(at) {
		edits = b.offer(edits, Edit{Label: "Add a " + rank.Type, Build: b.withModels(at, end, end, recruit(rank)), Then: at}, false)
	}
	return append(edits, Edit{Label: "Remove the unit", Build: b.withUnits(slices.Delete(slices.Clone(b.Units), at.Unit-1, at.Unit))})
}

func (b Builder) modelEdits(at Focus) []Edit {
	var edits []Edit
	model, unit := b.Units[at.Unit-1].Models[at.Model-1], Focus{Unit: at.Unit}
	instead := func(label string, models ...game.BuiltModel) Edit {
		return Edit{Label: label, Build: b.withModels(at, at.Model-1, at.Model, models...), Then: unit}
	}
	for _, rank := range lists.Filter(b.ranks(at), func(r game.Rank) bool { return r.Type == model.Type }) {
		for _, loadout := range lists.Filter(rank.Loadouts, func(loadout []string) bool { return !slices.Equal(loadout, model.Loadout) }) {
			edits = b.offer(edits, instead(strings.Join(loadout, ", "), game.BuiltModel{Type: model.Type, Loadout: loadout, Extras: model.Extras}), true)
		}
		for _, extra := range rank.Extras {
			changed, label := model, "Drop the "
			if changed.Extras = lists.Filter(model.Extras, func(held string) bool { return held != extra }); len(changed.Extras) == len(model.Extras) {
				changed.Extras, label = append(changed.Extras, extra), "Take a "
			}
			edits = b.offer(edits, instead(label+extra, changed), false)
		}
	}
	return b.offer(edits, instead("Remove the model"), false)
}
