package referee

import (
	"cmp"

	"umpire/engine/game"
	"umpire/engine/internal/roster"
	"umpire/engine/internal/rules"
)

// Check reads a force, map or position file, and says what it holds.
func Check(file []byte) (game.Report, error) {
	kind, err := roster.Kind(file)
	if err != nil {
		return game.Report{}, err
	}
	switch kind {
	case game.ForceFile:
		return checkForce(file)
	case game.MapFile:
		return checkMap(file)
	default:
		return checkPosition(file)
	}
}

func checkForce(file []byte) (game.Report, error) {
	force, err := roster.ReadForce(file)
	if err != nil {
		return game.Report{}, err
	}
	kit, err := findRuleset(game.RulesetID(force.Rules.Text))
	if err != nil {
		return game.Report{}, force.Rules.Problemf("%v", err)
	}
	return reportForce(kit, force, nil)
}

func reportForce(kit rules.RulesetKit, force roster.Force, values game.Values) (game.Report, error) {
	g, err := blank(kit.ID, "", values)
	if err != nil {
		return game.Report{}, err
	}
	g.state.Size = cmp.Or(force.Size, game.Standard)
	points, err := muster(g.state, game.Red, force)
	if err != nil {
		return game.Report{}, err
	}
	report := game.Report{Kind: game.ForceFile, Name: force.Name, Rules: kit.ID, Ignored: force.Ignored}
	for i, u := range g.state.Table.Units {
		report.Points += points[i]
		report.Units = append(report.Units, game.UnitReport{Name: u.Name, Models: len(u.Models), Points: points[i]})
	}
	return report, nil
}

// checkMap lists the missions that the map does not suit as Ignored.
func checkMap(file []byte) (game.Report, error) {
	table, err := roster.ReadMap(file)
	if err != nil {
		return game.Report{}, err
	}
	report := game.Report{Kind: game.MapFile, Name: table.Name, Map: &table}
	for _, kit := range missions() {
		g, err := blank("", kit.ID, nil)
		if err != nil {
			return game.Report{}, err
		}
		g.state.Table.Map = table
		if err := g.state.Mission.Lay(g.state); err != nil {
			report.Ignored = append(report.Ignored, "It does not suit "+kit.Title+": "+err.Error()+".")
		}
	}
	return report, nil
}

func checkPosition(file []byte) (game.Report, error) {
	g, _, err := resume(game.Setup{Position: file}, game.Entropy{})
	if err != nil {
		return game.Report{}, err
	}
	report := game.Report{Kind: game.PositionFile, Rules: g.ruleset.ID, Map: &g.state.Table.Map}
	for _, u := range g.state.Table.Units {
		report.Units = append(report.Units, game.UnitReport{Name: u.Name, Models: len(u.Models)})
	}
	return report, nil
}
