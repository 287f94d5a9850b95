package referee

import (
	"fmt"
	"reflect"
	"slices"
	"strings"

	"umpire/engine/game"
	"umpire/engine/internal/roster"
)

// ArmyLists gives the list of each ruleset that has one.
func ArmyLists(values game.Values) ([]game.ArmyList, error) {
	var lists []game.ArmyList
	for _, definition := range rulesets() {
		if definition.ArmyList == nil {
			continue
		}
		list, err := definition.ArmyList(values)
		if err != nil {
			return nil, err
		}
		lists = append(lists, list)
	}
	return lists, nil
}

// Price checks a build as a game would.
func Price(build game.Build, values game.Values) (game.Pricing, error) {
	definition, err := findRuleset(build.Rules)
	if err != nil {
		return game.Pricing{}, err
	}
	if definition.ArmyList == nil {
		return game.Pricing{}, fmt.Errorf("%s has no list to build a force from", definition.ID)
	}
	list, err := definition.ArmyList(values)
	if err != nil {
		return game.Pricing{}, err
	}
	force := roster.Force{Name: build.Name, Rules: roster.Word{Text: string(definition.ID)}, Size: build.Size, Faction: roster.Word{Text: list.Faction}}
	for i, unit := range build.Units {
		if len(unit.Models) == 0 {
			return game.Pricing{}, fmt.Errorf("unit %d has no models", i+1)
		}
		force.Units = append(force.Units, builtUnit(game.UnitID(i+1), unit))
	}
	force.NumberNamesakes()
	found, faults := reportForce(definition, force, build.Size, values)
	pricing := game.Pricing{Points: found.Points, Units: found.Units, File: roster.WriteForce(force)}
	if faults != nil {
		pricing.Faults = strings.Split(faults.Error(), "\n")
	}
	if len(force.Units) > roster.MaxNewUnits {
		pricing.Faults = append(pricing.Faults, fmt.Sprintf("the force has more than the limit of %d units", roster.MaxNewUnits))
	}
	return pricing, nil
}

func builtUnit(id game.UnitID, built game.BuiltUnit) roster.Unit {
	unit := roster.Unit{ID: id, Name: built.Type, Type: roster.Word{Text: built.Type}}
	for i, model := range built.Models {
		if i > 0 && reflect.DeepEqual(model, built.Models[i-1]) {
			unit.Groups[len(unit.Groups)-1].Count++
			continue
		}
		group := roster.Group{Type: roster.Word{Text: model.Type}, Count: 1}
		for _, name := range slices.Concat(model.Loadout, model.Extras) {
			group.Weapons = append(group.Weapons, roster.Weapon{Name: roster.Word{Text: name}})
		}
		unit.Groups = append(unit.Groups, group)
	}
	return unit
}
