package render

import (
	"fmt"
	"slices"

	"umpire/engine/game"
)

// HeatMap draws the view's bare table, tinted by how many models fell in each square over some games.
// Fallen is keyed by the centres of squares.
func HeatMap(view game.View, fallen map[game.Point]int, games int) (Picture, error) {
	most, total := 0, 0
	for _, count := range fallen {
		most, total = max(most, count), total+count
	}
	// Each band starts at a share of the worst square, so that a stray casualty leaves no mark.
	floors := slices.Compact([]int{(most + 15) / 16, (most + 3) / 4, (most + 1) / 2})
	var marks []game.Mark
	for _, floor := range floors {
		mark := game.Mark{Kind: game.AreaMark, Radius: game.SquareSize / 2, Label: fmt.Sprintf("%d or more", floor)}
		for at, count := range fallen {
			if count >= floor {
				mark.Points = append(mark.Points, at)
			}
		}
		if len(mark.Points) > 0 {
			marks = append(marks, mark)
		}
	}
	view = game.View{Map: view.Map, Zones: view.Zones, Objectives: view.Objectives}
	return Board(Scene{View: view, Marks: marks, Caption: fmt.Sprintf("Casualties in each square, out of %d in %d games.", total, games)})
}
