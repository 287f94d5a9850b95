package referee

import (
	"reflect"

	"umpire/engine/game"
	"umpire/engine/internal/maps"
	"umpire/engine/internal/roster"
)

// Setup gives what a game that has just begun was set up with. Its seats only name their forces, and say who would go second.
func (g Game) Setup() (setup game.Setup, err error) {
	setup.Tiebreak = g.state.Tiebreak
	for _, value := range g.tuned {
		if setup.Values == nil {
			setup.Values = game.Values{}
		}
		setup.Values[value.Name] = value.Value
	}
	if g.state.Turn > 0 {
		setup.Position, err = g.Position()
		return setup, err
	}
	ground := g.state.Table.Map
	setup.Rules, setup.Mission, setup.Size, setup.Map = g.ruleset.ID, g.mission.ID, g.state.Size, ground.Name
	if !isBuiltIn(g.mission) {
		setup.Mission, setup.MissionFile = "", roster.WriteMission(*g.mission.File)
	}
	setup.Seats.Red.Force, setup.Seats.Blue.Force = g.forces.Red, g.forces.Blue
	setup.Seats.Red.GoSecond, setup.Seats.Blue.GoSecond = g.state.GoSecond.Red, g.state.GoSecond.Blue
	if builtIn, found := maps.Find(ground.Name); !found || builtIn.Size != setup.Size || !reflect.DeepEqual(builtIn.Map, ground) {
		setup.MapFile = roster.WriteMap(ground)
	}
	return setup, nil
}
