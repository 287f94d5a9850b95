package opponent

import (
	"slices"

	"umpire/engine/game"
	"umpire/engine/internal/rules"
)

// Seated gives a seat as the player would take it. One that looks ahead goes second if it may, to have the last turn.
func (s Style) Seated(seat game.Seat) game.Seat {
	seat.GoSecond = seat.GoSecond || s.search != nil
	return seat
}

// standingOrder finds a default that the side would do well to change. The second side stays second, winners of a fight take back captives
// that have got away, and a unit at an objective that will have no other turn keeps its head down.
func (p *player) standingOrder() (game.Order, bool) {
	var wanted []game.StandingOrder
	sequence := p.Ruleset.Sequence(p.State)
	if p.Turn == 0 && sequence.First == p.side.Other() {
		wanted = append(wanted, sequence.Yield)
	}
	if slices.ContainsFunc(p.goals, func(g goal) bool { return g.Owner == p.side.Other() && g.At.Y != p.homeLine(p.side) }) {
		wanted = append(wanted, game.StandingOrder{Kind: rules.CaptivesOption.Kind, Value: rules.TakeCaptives})
	}
	for _, c := range p.friends {
		if p.Ending == rules.Whole && c.Duck.Kind != "" && sequence.First == p.side && slices.ContainsFunc(p.goals, func(g goal) bool { return c.holds && p.near(&c.position, g.At) }) {
			wanted = append(wanted, c.Duck)
		}
	}
	for _, standing := range wanted {
		if order := (game.Order{Verb: game.SetStanding, Standing: standing}); p.Stands(p.side, standing.Kind, standing.Unit) != standing.Value && p.accepts(order) {
			return order, true
		}
	}
	return game.Order{}, false
}
