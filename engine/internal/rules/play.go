package rules

import (
	"cmp"
	"fmt"

	"umpire/engine/game"
	"umpire/engine/internal/dice"
)

// usualEvents is how many events most orders have at most.
const usualEvents = 2

// Play is one order being carried out: a state to change, its dice and its events.
type Play struct {
	*State
	// Dice is nil in a rehearsal.
	Dice   *dice.Roller
	Events []game.Event
	// Quiet leaves the events without text, and refusals with little, for plays that nobody reads.
	Quiet bool
	// Travel is the first move that was made.
	Travel   *game.Travel
	measures measures
}

// Name is the state's, unless the play is Quiet.
func (p *Play) Name(id game.UnitID) string {
	if p.Quiet {
		return ""
	}
	return p.State.Name(id)
}

// Whereabouts is the state's, unless the play is Quiet.
func (p *Play) Whereabouts(id game.UnitID) string {
	if p.Quiet {
		return ""
	}
	return p.State.Whereabouts(id)
}

// Refuse is the function Refuse, but gives only the rule if the play is Quiet.
func (p *Play) Refuse(rule game.Slug, format string, args ...any) *game.Refusal {
	if p.Quiet {
		return &game.Refusal{Rule: rule}
	}
	return Refuse(rule, format, args...)
}

// Travelled notes what a move took of its allowance.
func (p *Play) Travelled(travel game.Travel) {
	if p.Travel == nil && p.Rehearsing() && travel.Allowed > 0 {
		p.Travel = new(travel)
	}
}

// Rehearse starts a play without dice on a copy of the state.
func (s *State) Rehearse() *Play { return &Play{State: s.Clone(), Quiet: s.Unread} }

// Rehearsing reports whether this is only a preview, in which nothing may be rolled.
func (p *Play) Rehearsing() bool { return p.Dice == nil }

// Tell records what a unit did, with the dice rolled since the last event.
func (p *Play) Tell(act game.Act, unit game.UnitID, format string, args ...any) {
	u := p.Table.Unit(unit)
	p.Announce(act, u.Side, format, args...)
	event := &p.Events[len(p.Events)-1]
	event.Unit = unit
	if !p.Quiet && u.Where == game.OnTable && (event.Kind == game.Moved || event.Kind == game.Deployed) {
		event.At = p.Table.Footprint(unit).Centre()
	}
}

// Announce records something about a side, or about Nobody, with the dice rolled since the last event.
func (p *Play) Announce(act game.Act, side game.Side, format string, args ...any) {
	event := game.Event{Kind: act.Kind(), Act: act, Side: side}
	if !p.Quiet {
		event.Text = fmt.Sprintf(format, args...)
	}
	if p.Dice != nil {
		event.Rolls = p.Dice.Report()
	}
	if p.Events == nil {
		p.Events = make([]game.Event, 0, usualEvents)
	}
	p.Events = append(p.Events, event)
}

// TellRoll records the dice behind what is told next, so that its own line need give only the outcome.
func (p *Play) TellRoll(unit game.UnitID, format string, args ...any) {
	p.Tell(game.ActRoll, unit, format, args...)
}

// RollOff has the sides roll for something, and tells the die.
func (p *Play) RollOff(prize string) game.Side {
	winner, face := p.Dice.RollOff()
	p.Announce(game.ActRoll, game.Nobody, "Roll-off for %s: rolled %d, and Red wins on 4+.", prize, face)
	return winner
}

// Annotate gives the last event its facts. It keeps the unit's place unless it is given another.
func (p *Play) Annotate(facts game.Facts) {
	last := &p.Events[len(p.Events)-1]
	facts.At = cmp.Or(facts.At, last.At)
	last.Facts = facts
}

// Loss gives the facts of a unit that is about to be destroyed with all its models.
func (p *Play) Loss(id game.UnitID) game.Facts {
	return game.Facts{Target: id, Casualties: len(p.Table.Members(id)), Destroyed: true}
}

// Warn tells a rehearsal what the order gives up.
func (p *Play) Warn(format string, args ...any) {
	if p.Rehearsing() && !p.Quiet {
		p.Announce(game.ActWarn, p.ToAct, format, args...)
	}
}

// TellPrivately records something for one side's eyes alone.
func (p *Play) TellPrivately(side game.Side, format string, args ...any) {
	p.Events = append(p.Events, game.Event{Kind: game.Noted, Act: game.ActSecret, Side: side, Secret: true, Text: fmt.Sprintf(format, args...)})
}

// Draw adds a shape to the last event.
func (p *Play) Draw(kind game.MarkKind, side game.Side, points ...game.Point) {
	p.Show(game.Mark{Kind: kind, Side: side, Points: points})
}

// DrawAttack adds a shot or a fight to the last event.
func (p *Play) DrawAttack(kind game.MarkKind, side game.Side, target game.UnitID, points ...game.Point) {
	p.Show(game.Mark{Kind: kind, Side: side, Target: target, Points: points})
}

// Show adds marks to the last event.
func (p *Play) Show(marks ...game.Mark) {
	last := &p.Events[len(p.Events)-1]
	last.Marks = append(last.Marks, marks...)
}

// Finish ends the game with the mission's result.
func (p *Play) Finish() {
	p.Mission.On(p, Moment{Kind: GameEnding})
	result := p.Result()
	result.Why += p.tiebreakWords(result)
	p.Winner, p.ToAct, p.Phase = result.Winner, game.Nobody, "over"
	p.Standing = game.PerSide[[]game.StandingOrder]{}
	if result.Winner == game.Draw {
		p.Announce(game.ActEndGame, game.Nobody, "The game is a draw, %d–%d.%s", result.Score.Red, result.Score.Blue, result.Why)
		return
	}
	side := game.Side(result.Winner)
	p.Announce(game.ActEndGame, side, "%s wins, %d–%d.%s", side.Title(), *result.Score.Of(side), *result.Score.Of(side.Other()), result.Why)
}

// Plan is an order that has been accepted.
type Plan struct {
	// Rehearsal is the order played as far as it goes without dice.
	Rehearsal *Play
	// Odds works out the chances of an attack. It is nil for other orders.
	Odds func() *game.Odds
	// FailChance is the chance that a check stops the order before it begins.
	FailChance game.Chance
	// Offers are secret orders worth giving first.
	Offers []game.Choice
	// Run carries the order out on a copy of the state that was planned on. It cannot refuse.
	// It may be called many times, and by many goroutines.
	Run func(*Play)
}

// Steps plans an order that needs no dice, or that minds Rehearsing itself.
func Steps(s *State, run func(*Play)) Plan {
	rehearsal := s.Rehearse()
	run(rehearsal)
	return Plan{Rehearsal: rehearsal, Run: run}
}
