package referee

import (
	"fmt"

	"umpire/engine/game"
	"umpire/engine/internal/geom"
)

const (
	nudge = game.Inch
	// A place is rounded to grain, so that it is short to read and to type.
	grain = game.Inch / 10
)

var nudgeWays = [...]struct {
	arrow string
	by    game.Point
}{{"←", game.Point{X: -nudge}}, {"↑", game.Point{Y: nudge}}, {"↓", game.Point{Y: -nudge}}, {"→", game.Point{X: nudge}}}

// Nudges shifts the place where an order leaves its unit a little each way that it can go.
func (g Game) Nudges(side game.Side, order game.Order) []game.Choice {
	f, found := g.finderFor(side, order)
	if !found || !order.To.Given() || len(order.Units) > 1 || len(order.Models) > 0 {
		return nil
	}
	now, accepted := f.reaches(order)
	if !accepted {
		return nil
	}
	var choices []game.Choice
	for _, way := range nudgeWays {
		wanted := now.At.Add(way.by)
		d, accepted := f.reaches(f.sentTo(coarse(wanted).Place()))
		// Some orders place the leader, not the centre, so they are aimed off by as much as they miss.
		if accepted && !geom.Within(d.At, wanted, grain) {
			again, ok := f.reaches(f.sentTo(coarse(wanted.Add(wanted.Sub(d.At))).Place()))
			if ok && geom.Within(again.At, wanted, grain) {
				d = again
			}
		}
		if accepted && geom.Within(d.At, wanted, nudge*3/4) {
			d.Label = fmt.Sprint(way.arrow, " ", nudge)
			choices = append(choices, d.Choice)
		}
	}
	return choices
}

func coarse(p game.Point) game.Point {
	return game.Point{X: (p.X + grain/2) / grain * grain, Y: (p.Y + grain/2) / grain * grain}
}
