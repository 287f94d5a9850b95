package referee

import (
	"errors"
	"fmt"
	"slices"

	"umpire/engine/game"
	"umpire/engine/internal/roster"
	"umpire/internal/names"
	"umpire/internal/yamlfile"
)

func importFaction(file []byte, o game.ImportOptions) (game.Import, error) {
	definition, faction, err := readFaction(file, o)
	if err != nil {
		return game.Import{}, err
	}
	found, err := Army{definition: definition, faction: faction, values: o.Values}.Describe()
	if err == nil && len(found.File) > roster.MaxFactionBytes {
		err = fmt.Errorf("written out in full, the faction is larger than the limit of %d KB; give it fewer or smaller forces", roster.MaxFactionBytes>>10)
	}
	if err != nil {
		return game.Import{}, err
	}
	return found, nil
}

// Describe reports on the faction as Import would on its file.
func (a Army) Describe() (game.Import, error) {
	f := a.faction
	found := game.Import{File: roster.WriteFaction(*f), Report: game.Report{Kind: game.FactionFile, Name: f.Name, Rules: a.definition.ID, About: f.About, Sources: f.Sources}}
	list, err := a.definition.ArmyList(f, a.values)
	found.Limits = list.Limits
	problems := []error{err}
	for _, entry := range f.Units {
		unit, card, err := a.describeUnit(entry)
		found.Units, found.Cards, problems = append(found.Units, unit), append(found.Cards, card), append(problems, err)
	}
	found.Cards = append(found.Cards, listCards(f, list.Limits)...)
	for _, force := range f.Forces {
		report, err := reportForce(a.definition, force, force.Size, a.values)
		if err == nil && !report.Priced {
			err = fmt.Errorf("no unit has a type from unit_types; give each one, as in type: %s", f.Units[0].Name.Text)
		}
		if err == nil {
			err = checkForceLimits(a.definition, force, force.Size, a.values)
		}
		for _, problem := range yamlfile.InOrder(err) {
			if _, placed := errors.AsType[*yamlfile.Problem](problem); !placed {
				problem = force.Units[0].Source.Problemf("%s: %v", names.Quote(force.Name), problem)
			}
			problems = append(problems, problem)
		}
		found.Forces = append(found.Forces, game.ForceEntry{Name: force.Name, Size: force.Size, Points: report.Points, Worth: report.Worth, Faction: f.Name})
	}
	return found, errors.Join(yamlfile.InOrder(problems...)...)
}

// describeUnit gives a unit type at its least, with its usual weapons.
func (a Army) describeUnit(entry roster.UnitType) (game.UnitReport, game.Card, error) {
	g, err := blank(game.Setup{Rules: a.definition.ID, Values: a.values})
	if err != nil {
		return game.UnitReport{}, game.Card{}, err
	}
	force := a.force("", game.Standard)
	force.Units = []roster.Unit{{ID: 1, Source: entry.Name.Source, Name: entry.Name.Text, Type: entry.Name}}
	g.state.Size = force.Size
	costs, _ := checkForce(g.state, game.Red, force) // One unit is seldom a legal force.
	u := g.state.Table.Unit(1)
	card := cardOf(g.state, u.ID)
	// The first line says where the unit stands.
	card.Title, card.Lines = entry.Name.Text, slices.Concat(choiceLines(a.faction, entry), []string{"At its smallest:"}, card.Lines[1:])
	if err := checkUnits(g.state); err != nil {
		return game.UnitReport{}, card, entry.Name.Problemf("%v", err)
	}
	return game.UnitReport{Name: u.Name, Models: len(u.Models), Points: costs.Points[0]}, card, nil
}

// ReadyMade gives the file of the faction's force that has a name, or nil.
func (a Army) ReadyMade(name string) []byte {
	if i := slices.IndexFunc(a.faction.Forces, func(f roster.Force) bool { return names.Same(f.Name, name) }); i >= 0 {
		return roster.WriteForce(a.faction.Forces[i])
	}
	return nil
}
