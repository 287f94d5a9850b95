package referee

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"umpire/engine/game"
	"umpire/engine/internal/maps"
	"umpire/engine/internal/mission/missionfile"
	"umpire/engine/internal/roster"
	"umpire/engine/internal/rules"
)

func importMission(data []byte, o game.ImportOptions) (game.Import, error) {
	file, err := roster.ReadMission(data)
	if err != nil {
		return game.Import{}, err
	}
	file.Name = cmp.Or(o.Name, file.Name, o.FallbackName)
	return reportMission(missionfile.Definition(file), nil)
}

// BuiltInMission describes one as Import would its file. One that is written in code has no file.
func BuiltInMission(id game.MissionID, values game.Values) (game.Import, error) {
	mission, err := findMission(id)
	if err != nil {
		return game.Import{}, err
	}
	return reportMission(mission, values)
}

// reportMission sets a mission out on a bare table of each size. It must fit one, or else a larger one.
func reportMission(mission rules.MissionDefinition, values game.Values) (game.Import, error) {
	found := game.Import{Report: game.Report{Kind: game.MissionFile, Name: mission.Title}}
	if mission.File != nil {
		found.File = roster.WriteMission(*mission.File)
	}
	var unfit error
	for _, size := range []game.Size{game.Quick, game.Standard} {
		diagram, err := diagramOn(bareTable(size), mission, values)
		if diagram != nil && unfit != nil {
			found.Size = size
		}
		if found.Diagram = cmp.Or(found.Diagram, diagram); err != nil {
			unfit, found.Warnings = err, append(found.Warnings, fmt.Sprintf("It does not suit the %s maps: %v.", size, err))
		}
	}
	if found.Diagram == nil && mission.File != nil {
		found.Diagram, unfit = diagramOn(tableFor(mission.File), mission, values)
		found.Unsuited = true
	}
	if found.Diagram != nil {
		return found, nil
	}
	if cause, is := errors.AsType[missionfile.UnfitError](unfit); is {
		return game.Import{}, cause.InFile()
	}
	return game.Import{}, unfit
}

// adviseTable adds, to a mission's refusal of a table, one that it would fit.
func (g Game) adviseTable(err error, setup game.Setup) error {
	if _, unfit := errors.AsType[missionfile.UnfitError](err); !unfit {
		return err
	}
	found, failure := reportMission(g.mission, setup.Values)
	if failure != nil {
		return err
	}
	fits := found.Diagram.Map
	if found.Unsuited || setup.MapFile != nil {
		return fmt.Errorf("%w; choose a map that the mission fits, such as one of %v by %v", err, fits.Width, fits.Depth)
	}
	return fmt.Errorf("%w; choose the size %s, whose maps are %v by %v", err, cmp.Or(found.Size, game.Quick), fits.Width, fits.Depth)
}

func bareTable(size game.Size) game.Map {
	usual := maps.All()[slices.IndexFunc(maps.All(), func(e maps.Entry) bool { return e.Size == size })].Map
	return game.Map{Width: usual.Width, Depth: usual.Depth}
}

// tableFor gives the smallest table, of standard size or more, that holds the zones that a mission draws in inches.
// A marker alone does not make one larger, since that is more likely a slip.
func tableFor(file *roster.Mission) game.Map {
	ground := bareTable(game.Standard)
	for _, corner := range slices.Concat(file.Deployment.Polygons.Red, file.Deployment.Polygons.Blue) {
		at := corner.On(&ground)
		ground.Width, ground.Depth = max(ground.Width, at.X), max(ground.Depth, at.Y)
	}
	return ground
}

func diagramOn(ground game.Map, mission rules.MissionDefinition, values game.Values) (*game.View, error) {
	g, err := laidOut(ground, mission, values)
	if err != nil {
		return nil, err
	}
	return new(g.layout()), nil
}
