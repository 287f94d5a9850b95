package referee

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"umpire/engine/game"
	"umpire/engine/internal/roster"
	"umpire/engine/internal/rules"
	"umpire/engine/internal/vtt"
)

// scales are those tried for a map that does not suit a mission.
var scales = []game.Length{1000, 1500, 2000, 2500, 3000, 3500, 4000, 5000, 6000, 8000, 10_000, 12_000}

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
	table, err := roster.ReadMap(file)
	if err == nil && table.Picture != nil {
		table.Picture, err = vtt.Shrink(table.Picture)
	}
	if err != nil {
		return game.Import{}, err
	}
	if o.Scale != 0 || o.OpenDoors {
		return game.Import{}, errors.New("this map is already in inches and has no doors; scale and doors are for Universal VTT maps")
	}
	return reportMap(table, o, func(rules.MissionKit) string { return "" }), nil
}

func importPlan(file []byte, o game.ImportOptions) (game.Import, error) {
	plan, err := vtt.Read(file)
	if err != nil {
		return game.Import{}, err
	}
	o.Scale = cmp.Or(o.Scale, plan.UsualScale())
	table, err := plan.Map(o.Scale, o.OpenDoors)
	if err != nil {
		return game.Import{}, err
	}
	found := reportMap(table, o, func(mission rules.MissionKit) string { return remedy(plan, mission, o) })
	found.Ignored, found.Grid = plan.Notes, &plan.Grid
	found.Grid.Scale = o.Scale
	return found, nil
}

func reportMap(table game.Map, o game.ImportOptions, advise func(rules.MissionKit) string) game.Import {
	table.Name = cmp.Or(o.Name, table.Name, o.FallbackName)
	found := game.Import{Report: game.Report{Kind: game.MapFile, Name: table.Name, Map: &table}, File: roster.WriteMap(table)}
	for _, mission := range missions() {
		if err := suits(table, mission, o.Values); err != nil {
			found.Unsuited = append(found.Unsuited, fmt.Sprintf("It does not suit %s: %v.%s", mission.Title, err, advise(mission)))
		}
	}
	return found
}

func suits(table game.Map, mission rules.MissionKit, values game.Values) error {
	g, err := blank("", mission.ID, values)
	if err != nil {
		return err
	}
	g.state.Table.Map = table
	return g.state.Mission.Lay(g.state)
}

// remedy looks for the least larger scale that suits the mission, and failing that opens the doors too.
func remedy(plan *vtt.Plan, mission rules.MissionKit, o game.ImportOptions) string {
	larger := slices.DeleteFunc(slices.Clone(scales), func(s game.Length) bool { return s <= o.Scale || s > plan.LargestScale() })
	works := func(scale game.Length, open bool) bool {
		table, err := plan.Map(scale, open)
		return err == nil && suits(table, mission, o.Values) == nil
	}
	for _, scale := range larger {
		if works(scale, o.OpenDoors) {
			return fmt.Sprintf(" It would at a scale of %v to a square.", scale)
		}
	}
	if !o.OpenDoors && plan.HasShutDoors() {
		for _, scale := range slices.Insert(larger, 0, o.Scale) {
			if works(scale, true) {
				return fmt.Sprintf(" It would with its doors open, at a scale of %v to a square.", scale)
			}
		}
	}
	return " No larger scale mends that."
}
