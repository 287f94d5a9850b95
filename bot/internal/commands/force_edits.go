package commands

import (
	"fmt"
	"slices"
	"strings"

	"umpire/engine"
	"umpire/engine/game"
)

// edit is one change on offer to a build. One with a detail is a menu's item, and any other a button.
type edit struct {
	label, detail string
	build         game.Build
	then          focus
}

// edits lists the changes to what is in view.
func (w *workshop) edits(at focus) []edit {
	switch {
	case at.unit == 0:
		return w.forceEdits()
	case at.model == 0:
		return w.unitEdits(at)
	}
	return w.modelEdits(at)
}

// offer adds an edit with what it costs, unless it would break a rule that the build now keeps.
func (w *workshop) offer(edits []edit, e edit, inMenu bool) []edit {
	pricing, err := engine.Price(e.build, w.Values)
	if err != nil || slices.ContainsFunc(pricing.Faults, func(fault string) bool { return !slices.Contains(w.pricing.Faults, fault) }) {
		return edits
	}
	cost := "no extra points"
	if more := pricing.Points - w.pricing.Points; more > 0 {
		cost = "+" + pointsOf(more)
	} else if more < 0 {
		cost = "saves " + pointsOf(-more)
	}
	if inMenu {
		e.detail = cost
	} else {
		e.label = fmt.Sprintf("%s (%s)", e.label, cost)
	}
	return append(edits, e)
}

func (w *workshop) withUnits(units []game.BuiltUnit) game.Build {
	build := w.Build.Build
	build.Units = units
	return build
}

// withModels gives the build with models in place of those of the unit in view from one index up to another.
func (w *workshop) withModels(at focus, from, to int, models ...game.BuiltModel) game.Build {
	units := slices.Clone(w.Units)
	unit := &units[at.unit-1]
	unit.Models = slices.Replace(slices.Clone(unit.Models), from, to, models...)
	return w.withUnits(units)
}

func recruit(rank game.Rank) game.BuiltModel {
	return game.BuiltModel{Type: rank.Type, Kit: rank.Kits[0]}
}

func (w *workshop) ranks(at focus) []game.Rank {
	for _, listed := range w.list.Units {
		if listed.Type == w.Units[at.unit-1].Type {
			return listed.Ranks
		}
	}
	return nil
}

func (w *workshop) forceEdits() []edit {
	var edits []edit
	for _, listed := range w.list.Units {
		unit := game.BuiltUnit{Type: listed.Type}
		for _, rank := range listed.Ranks {
			unit.Models = append(unit.Models, slices.Repeat([]game.BuiltModel{recruit(rank)}, rank.Least)...)
		}
		// The menu of units must be able to list them all.
		if len(w.Units) < listLength {
			edits = w.offer(edits, edit{label: listed.Type, build: w.withUnits(append(slices.Clip(w.Units), unit)), then: focus{unit: len(w.Units) + 1}}, true)
		}
	}
	if len(w.Units) > 0 {
		edits = append(edits, edit{label: "Start again", build: w.withUnits(nil)})
	}
	return edits
}

func (w *workshop) unitEdits(at focus) []edit {
	var edits []edit
	end := len(w.Units[at.unit-1].Models)
	for _, rank := range w.ranks(at) {
		edits = w.offer(edits, edit{label: "Add a " + rank.Type, build: w.withModels(at, end, end, recruit(rank)), then: at}, false)
	}
	return append(edits, edit{label: "Remove the unit", build: w.withUnits(slices.Delete(slices.Clone(w.Units), at.unit-1, at.unit))})
}

func (w *workshop) modelEdits(at focus) []edit {
	var edits []edit
	model, unit := w.Units[at.unit-1].Models[at.model-1], focus{unit: at.unit}
	instead := func(label string, models ...game.BuiltModel) edit {
		return edit{label: label, build: w.withModels(at, at.model-1, at.model, models...), then: unit}
	}
	for _, rank := range filter(w.ranks(at), func(r game.Rank) bool { return r.Type == model.Type }) {
		for _, kit := range filter(rank.Kits, func(kit []string) bool { return !slices.Equal(kit, model.Kit) }) {
			edits = w.offer(edits, instead(strings.Join(kit, ", "), game.BuiltModel{Type: model.Type, Kit: kit, Extras: model.Extras}), true)
		}
		for _, extra := range rank.Extras {
			changed, label := model, "Drop the "
			if changed.Extras = filter(model.Extras, func(held string) bool { return held != extra }); len(changed.Extras) == len(model.Extras) {
				changed.Extras, label = append(changed.Extras, extra), "Take a "
			}
			edits = w.offer(edits, instead(label+extra, changed), false)
		}
	}
	return w.offer(edits, instead("Remove the model"), false)
}
