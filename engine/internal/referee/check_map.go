package referee

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"umpire/engine/game"
	"umpire/engine/internal/importer/vtt"
	"umpire/engine/internal/roster"
	"umpire/engine/internal/rules"
	"umpire/engine/internal/table"
)

func readMap(file []byte) (game.Map, error) {
	if !vtt.Is(file) {
		return roster.ReadMap(file)
	}
	plan, err := vtt.Read(file)
	if err != nil {
		return game.Map{}, err
	}
	return plan.Map(plan.UsualScale(), false)
}

func importMap(file []byte, o game.ImportOptions) (game.Import, error) {
	ground, err := roster.ReadMap(file)
	if err == nil && !o.Stored {
		err = roster.CheckTerrain(ground.Terrain)
	}
	if err == nil && ground.Picture != nil {
		ground.Picture, err = vtt.Shrink(ground.Picture)
	}
	if err != nil {
		return game.Import{}, err
	}
	if o.Scale != 0 || o.OpenDoors {
		return game.Import{}, errors.New("this map is already in inches and has no doors; scale and doors are for Universal VTT maps")
	}
	return reportMap(ground, o, func(rules.MissionDefinition) string { return "" }), nil
}

func importPlan(file []byte, o game.ImportOptions) (game.Import, error) {
	plan, err := vtt.Read(file)
	if err != nil {
		return game.Import{}, err
	}
	o.Scale = cmp.Or(o.Scale, plan.UsualScale())
	ground, err := plan.Map(o.Scale, o.OpenDoors)
	if err == nil {
		err = roster.CheckTerrain(ground.Terrain)
	}
	if err != nil {
		return game.Import{}, err
	}
	found := reportMap(ground, o, func(mission rules.MissionDefinition) string { return remedy(plan, mission, o) })
	found.Ignored, found.Grid = plan.Notes, &plan.Grid
	found.Grid.Scale = o.Scale
	return found, nil
}

func reportMap(ground game.Map, o game.ImportOptions, advise func(rules.MissionDefinition) string) game.Import {
	ground.Name = cmp.Or(o.Name, ground.Name, o.FallbackName)
	found := game.Import{Report: game.Report{Kind: game.MapFile, Name: ground.Name, Map: &ground}, File: roster.WriteMap(ground)}
	// Each try is costly on a large map. Any other mission is tried when a game of it is asked for.
	tried := missions()[:2]
	for _, mission := range tried {
		if err := suits(ground, mission, o.Values); err != nil {
			found.Warnings = append(found.Warnings, fmt.Sprintf("It does not suit %s: %v.%s", mission.Title, err, advise(mission)))
		}
	}
	if found.Unsuited = len(found.Warnings) == len(tried); !found.Unsuited {
		found.Warnings = append(found.Warnings, deadEnds(ground)...)
	}
	return found
}

// deadEnds warns where a unit that is set up near its own edge could be walled in for the whole game.
func deadEnds(m game.Map) []string {
	const samples, inset = 8, 9 * game.Inch
	s := &rules.State{Table: table.Table{Map: m}}
	router := s.Table.Router(table.Walker{Radius: table.StandardRadius})
	var warnings []string
	for _, side := range rules.Sides {
		var squares []string
		for i := range game.Length(samples) {
			at := game.Point{X: m.Width * (2*i + 1) / (2 * samples), Y: s.FromEdge(side, inset)}
			if router.Stands(at) && !router.ReachesLine(at, table.EastWest(s.FromEdge(side.Other(), inset))) {
				squares = append(squares, at.Square())
			}
		}
		if len(squares) > 0 {
			warnings = append(warnings, fmt.Sprintf("On %s's side, there is no way across the table from %s. Set up with care.", side, rules.And(squares)))
		}
	}
	return warnings
}

func suits(ground game.Map, mission rules.MissionDefinition, values game.Values) error {
	_, err := laidOut(ground, mission, values)
	return err
}

// laidOut gives a game with a mission set out on a table, and no units.
func laidOut(ground game.Map, mission rules.MissionDefinition, values game.Values) (Game, error) {
	g, err := blankOf(rulesets()[0], mission, values)
	if err != nil {
		return g, err
	}
	g.state.Table.Map = ground
	return g, g.state.Mission.Lay(g.state)
}

// remedy finds the least scale that is large enough for the mission. Each check for a way across is
// costly, so it tries only that, twice that for wider gaps, and then both with the doors open.
func remedy(plan *vtt.Plan, mission rules.MissionDefinition, o game.ImportOptions) string {
	works := func(scale game.Length, open, walls bool) bool {
		ground, err := plan.Map(scale, open)
		if !walls {
			ground.Terrain = nil
		}
		return err == nil && suits(ground, mission, o.Values) == nil
	}
	least := o.Scale
	for !works(least, false, false) {
		if least = (least/vtt.LeastScale + 1) * vtt.LeastScale; least > plan.LargestScale() {
			return " No scale makes it large enough."
		}
	}
	scales := slices.Compact([]game.Length{least, max(least, min(2*least, plan.LargestScale()))})
	for _, scale := range scales {
		if scale != o.Scale && works(scale, o.OpenDoors, true) {
			return fmt.Sprintf(" It would at a scale of %v to a square.", scale)
		}
	}
	for _, scale := range scales {
		if !o.OpenDoors && plan.HasShutDoors() && works(scale, true, true) {
			return fmt.Sprintf(" It would with its doors open, at a scale of %v to a square.", scale)
		}
	}
	return " Neither a larger scale nor open doors mends that."
}
