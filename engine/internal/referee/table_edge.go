package referee

import (
	"cmp"
	"fmt"

	"umpire/engine/game"
	"umpire/engine/internal/importer/vtt"
	"umpire/engine/internal/maps"
	"umpire/engine/internal/rules"
	"umpire/engine/internal/table"
	"umpire/internal/names"
)

// UnevenMap gives the map of a setup whose two long edges differ.
func UnevenMap(setup game.Setup) (game.Map, bool) {
	if setup.Position != nil || setup.MapFile == nil {
		return game.Map{}, false
	}
	ground, err := readMap(setup.MapFile)
	return ground, err == nil && !maps.Symmetric(ground)
}

func wantsTurning(setup game.Setup, side game.Side) bool {
	return cmp.Or(setup.Seats.Of(side).Edge, side.Edge()) != side.Edge()
}

// checkEdges refuses, whoever may win the roll-off, a preference that could not be met.
func (g Game) checkEdges(setup game.Setup) error {
	for _, side := range rules.Sides {
		if edge := setup.Seats.Of(side).Edge; edge != "" && edge != game.SouthEdge && edge != game.NorthEdge {
			return fmt.Errorf("%s's table edge is %s, and must be south or north", side, names.Quote(string(edge)))
		}
	}
	ground := g.state.Table.Map
	if !wantsTurning(setup, game.Red) && !wantsTurning(setup, game.Blue) || g.symmetric {
		return nil
	}
	ground.Terrain = maps.Turned(ground)
	if err := suits(ground, g.mission, setup.Values); err != nil {
		return fmt.Errorf("the map cannot be played from the other edge: %w", err)
	}
	return nil
}

var onScreen = map[game.Bearing]string{game.South: "at the bottom", game.North: "at the top", game.West: "on the left", game.East: "on the right"}

// chooseEdge gives the roll-off's winner the edge that they prefer. Red stays in the south, so it is the map that turns.
func (g Game) chooseEdge(p *rules.Play, setup game.Setup, winner game.Side) error {
	ground := p.Table.Map
	if g.symmetric {
		return nil
	}
	home := p.Zone(winner)
	if !wantsTurning(setup, winner) {
		p.Announce(game.ActChooseEdge, winner, "%s chooses the map's %s edge.", winner.Title(), home.Home)
		return nil
	}
	picture, err := vtt.Turn(ground.Picture)
	if err != nil {
		return err
	}
	ground.Terrain, ground.Picture = maps.Turned(ground), picture
	p.Table = table.Table{Map: ground, Units: p.Table.Units}
	p.Announce(game.ActChooseEdge, winner, "%s chooses the map's %s edge, so the map is turned half round. Red is still %s.", winner.Title(), home.Inward(), onScreen[p.Zone(game.Red).Home])
	return nil
}
