package referee

import (
	"cmp"
	"errors"

	"umpire/engine/game"
	"umpire/engine/internal/importer/battlescribe"
	"umpire/engine/internal/importer/vtt"
	"umpire/engine/internal/roster"
	"umpire/engine/internal/rules"
)

// Import reads any file that the engine knows, says what it holds, and gives it in Umpire's own form.
func Import(file []byte, o game.ImportOptions) (game.Import, error) {
	if vtt.Is(file) {
		return importPlan(file, o)
	}
	if battlescribe.Is(file) {
		return importForce(file, o)
	}
	if err := roster.CheckLength(file); err != nil && !o.Stored {
		return game.Import{}, err
	}
	switch kind, err := roster.Kind(file); {
	case err != nil:
		return game.Import{}, err
	case kind == game.MapFile:
		return importMap(file, o)
	case kind == game.MissionFile:
		return importMission(file, o)
	case kind == game.FactionFile:
		return importFaction(file, o)
	case kind == game.ForceFile:
		return importForce(file, o)
	}
	report, err := checkPosition(file)
	return game.Import{Report: report, File: file}, err
}

func readForce(file []byte) (roster.Force, error) {
	army, err := readArmy(file)
	return army.Force, err
}

func readArmy(file []byte) (battlescribe.Army, error) {
	if vtt.Is(file) {
		return battlescribe.Army{}, errors.New("this is a map, not a force")
	}
	if !battlescribe.Is(file) {
		force, err := roster.ReadForce(file)
		return battlescribe.Army{Force: force}, err
	}
	army, err := battlescribe.Read(file)
	if err == nil {
		// A game plays exactly what would be stored.
		army.Force, err = roster.ReadForce(roster.WriteForce(army.Force))
	}
	return army, err
}

func importForce(file []byte, o game.ImportOptions) (game.Import, error) {
	army, err := readArmy(file)
	if err != nil {
		return game.Import{}, err
	}
	force := army.Force
	definition, err := findRuleset(game.RulesetID(force.Rules.Text))
	if err != nil {
		return game.Import{}, force.Rules.Problemf("%v", err)
	}
	force.Name = cmp.Or(o.Name, force.Name, o.FallbackName)
	if force.List, err = ownFaction(o.FactionFile, force); err != nil {
		return game.Import{}, err
	}
	found, err := reportForce(definition, force, cmp.Or(force.Size, game.Quick), o.Values)
	if err != nil && force.Size == "" {
		found, err = reportForce(definition, force, game.Standard, o.Values)
	}
	if err == nil && !o.Stored {
		err = checkForceLimits(definition, force, found.Size, o.Values)
	}
	if err != nil {
		return game.Import{}, err
	}
	if army.Listed != nil {
		found.Units = army.Listed
	}
	notes, err := noteFaction(definition, force, found.Priced)
	found.Ignored = append(notes, found.Ignored...)
	found.File = roster.WriteForce(force)
	return found, err
}

// reportForce prices a force even if it is not legal, which the error then says.
func reportForce(definition rules.RulesetDefinition, force roster.Force, size game.Size, values game.Values) (game.Import, error) {
	g, err := blank(game.Setup{Rules: definition.ID, Values: values})
	if err != nil {
		return game.Import{}, err
	}
	g.state.Size = size
	costs, err := checkForce(g.state, game.Red, force)
	found := game.Import{Report: game.Report{
		Kind: game.ForceFile, Name: force.Name, Rules: definition.ID, Size: size,
		Worth: costs.Worth, Priced: costs.Faction != "", Faction: cmp.Or(costs.Faction, force.Faction.Text), Ignored: force.Ignored,
	}}
	for i, u := range g.state.Table.Units {
		found.Points += costs.Points[i]
		found.Units = append(found.Units, game.UnitReport{Name: u.Name, Models: len(u.Models), Points: costs.Points[i]})
		if err == nil {
			found.Cards = append(found.Cards, cardOf(g.state, u.ID))
		}
	}
	return found, err
}

func checkPosition(file []byte) (game.Report, error) {
	g, _, err := resume(game.Setup{Position: file}, game.Entropy{})
	if err == nil {
		err = g.CheckLimits()
	}
	if err != nil {
		return game.Report{}, err
	}
	report := game.Report{Kind: game.PositionFile, Rules: g.ruleset.ID, Map: &g.state.Table.Map}
	for _, u := range g.state.Table.Units {
		report.Units = append(report.Units, game.UnitReport{Name: u.Name, Models: len(u.Models)})
	}
	return report, nil
}
