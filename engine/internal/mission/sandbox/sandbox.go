// Package sandbox is the mission "none": a bare table for a position that asks a rules question.
package sandbox

import (
	"slices"

	"umpire/engine/game"
	"umpire/engine/internal/roster"
	"umpire/engine/internal/rules"
	"umpire/engine/internal/table"
)

const (
	zone      = 12 * game.Inch
	lastTurn  = 20
	mostScore = 99
)

var duration = rules.Duration{Least: lastTurn, Most: lastTurn}

// Definition lists the mission.
func Definition() rules.MissionDefinition {
	return rules.MissionDefinition{
		ID: "none", Title: "Open table", About: "No objectives: the last side standing wins.",
		New: func(game.Values) (rules.Mission, error) { return &mission{}, nil },
	}
}

type mission struct{ rules.NoPrisoners }

func (m *mission) Clone() rules.Mission                     { return m }
func (*mission) Terms() rules.Terms                         { return rules.Terms{} }
func (*mission) Lay(*rules.State) error                     { return nil }
func (*mission) Describe(*rules.State, *roster.Position)    {}
func (*mission) On(*rules.Play, rules.Moment)               {}
func (*mission) Posts(*rules.State, game.Side) []game.Point { return nil }
func (*mission) Objectives(*rules.State) []game.Objective   { return nil }
func (*mission) Outlook(s *rules.State) rules.Outlook       { return duration.Outlook(s.Turn) }
func (*mission) Result(s *rules.State) rules.Result         { return s.LastStanding() }

func (*mission) Zone(s *rules.State, side game.Side) rules.Zone {
	return s.Strip(rules.LongEdge(side), zone)
}

// Scoring leaves room for any score that a ruling sets.
func (*mission) Scoring(*rules.State) game.Scoring {
	return game.Scoring{Awards: []game.Award{{Times: mostScore, Worth: 1}}}
}

func (m *mission) Resume(_ *rules.State, position roster.Position) error {
	if len(position.Markers) > 0 {
		return position.Markers[0].ID.Problemf("this mission has no markers")
	}
	return m.RejectPrisoners(position)
}

// Ends waits for a side to be wiped out, so that a position may hold one side alone.
func (*mission) Ends(p *rules.Play) bool {
	return p.Turn >= lastTurn || slices.ContainsFunc(p.Table.Units, func(u table.Unit) bool {
		return u.Where == game.Destroyed && !p.HasUnits(u.Side)
	})
}
