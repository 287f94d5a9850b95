package engine

import (
	"umpire/engine/game"
	"umpire/engine/internal/geom"
	"umpire/engine/internal/rules"
)

// Tally is what a Simulation's games came to.
type Tally struct {
	// Start is the first game before any order, which names the rules, the mission, the forces and a map.
	Start game.View
	// Maps counts the games on each map.
	Maps         map[string]int
	Games, Draws int
	// Wins go by seat. PlayerWins go by the seat that each player was named for, whichever it took.
	Wins, PlayerWins game.Score
	// FirstWins counts the wins of the side that acted first in turn 1.
	FirstWins int
	// Prisoners counts those of all the games, rescued or not.
	Prisoners int
	// Home counts the prisoners that ended at home by the turn in which they got there, from turn 1.
	Home []int
	// Held counts those that were rescued without reaching home.
	Held int
	// Fallen counts casualties by the centre of the square that they fell in.
	Fallen map[game.Point]int
}

// record is what is kept of one game.
type record struct {
	swapped     bool
	first       game.Side
	homecomings []rescue
	fallen      []game.Point
	end         game.View
}

type rescue struct {
	at   game.Point
	turn int
}

// note takes in what one order did. A prisoner that runs home as a turn begins does so in the new turn.
func (r *record) note(turn int, after *rules.State, events []game.Event) {
	if r.first == game.Nobody && after.Turn > 0 {
		r.first = after.ToAct
	}
	for _, event := range events {
		if event.Kind == game.Began {
			turn = after.Turn
		}
		for _, mark := range event.Marks {
			switch {
			case mark.Kind == game.CasualtyMark:
				r.fallen = append(r.fallen, mark.Points...)
			case event.Kind == game.Rescued:
				r.homecomings = append(r.homecomings, rescue{mark.Points[len(mark.Points)-1], turn})
			}
		}
	}
}

// cameHome gives the turn in which a prisoner reached the place where it ended.
func (r *record) cameHome(o game.Objective) int {
	turn, nearest := 1, r.end.Map.Width+r.end.Map.Depth
	for _, h := range r.homecomings {
		if distance := geom.Distance(h.at, o.At); distance <= nearest {
			turn, nearest = h.turn, distance
		}
	}
	return turn
}

func (t *Tally) add(r record) {
	if t.Games++; t.Games == 1 {
		t.Maps, t.Fallen = map[string]int{}, map[game.Point]int{}
	}
	t.Maps[r.end.Map.Name]++
	for _, at := range r.fallen {
		middle := func(l game.Length) game.Length { return l/game.SquareSize*game.SquareSize + game.SquareSize/2 }
		t.Fallen[game.Point{X: middle(at.X), Y: middle(at.Y)}]++
	}
	for _, o := range r.end.Objectives {
		if o.Owner != game.Nobody {
			t.Prisoners++
		}
		if turn := r.cameHome(o); o.Home {
			t.Home = append(t.Home, make([]int, max(turn-len(t.Home), 0))...)
			t.Home[turn-1]++
		} else if o.Rescued {
			t.Held++
		}
	}
	winner := game.Side(r.end.Winner)
	if r.end.Winner == game.Draw {
		t.Draws++
		return
	}
	*t.Wins.Of(winner)++
	if winner == r.first {
		t.FirstWins++
	}
	if r.swapped {
		winner = winner.Other()
	}
	*t.PlayerWins.Of(winner)++
}
