package referee

import (
	"fmt"
	"reflect"
	"slices"
	"strings"

	"umpire/engine/game"
	"umpire/engine/internal/roster"
	"umpire/engine/internal/rules"
)

// Army is a faction that forces are built from, under some values.
type Army struct {
	List game.ArmyList

	definition rules.RulesetDefinition
	faction    *roster.Faction
	values     game.Values
}

// OpenArmy reads a faction file or, given none, finds the built-in faction of a name. The default has no name.
func OpenArmy(name string, file []byte, values game.Values) (a Army, err error) {
	if a.values = values; file != nil {
		a.definition, a.faction, err = readFaction(file, game.ImportOptions{})
	} else {
		a.definition, a.faction, err = findFaction(name, values)
	}
	if err == nil {
		a.List, err = a.definition.ArmyList(a.faction, values)
	}
	return a, err
}

// Price checks a build as a game would.
func (a Army) Price(build game.Build) (game.Pricing, error) {
	force := a.force(build.Name, build.Size)
	for i, unit := range build.Units {
		if len(unit.Models) == 0 {
			return game.Pricing{}, fmt.Errorf("unit %d has no models", i+1)
		}
		force.Units = append(force.Units, builtUnit(game.UnitID(i+1), unit))
	}
	force.NumberNamesakes()
	found, faults := reportForce(a.definition, force, build.Size, a.values)
	pricing := game.Pricing{Points: found.Points, Units: found.Units, File: roster.WriteForce(force)}
	if faults != nil {
		pricing.Faults = strings.Split(faults.Error(), "\n")
	}
	if len(force.Units) > roster.MaxNewUnits {
		pricing.Faults = append(pricing.Faults, fmt.Sprintf("the force has more than the limit of %d units", roster.MaxNewUnits))
	}
	return pricing, nil
}

func (a Army) force(name string, size game.Size) roster.Force {
	return roster.Force{Name: name, Rules: roster.Word{Text: string(a.definition.ID)}, Size: size, Faction: roster.Word{Text: a.faction.Name}, List: a.faction}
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
