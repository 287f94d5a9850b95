package missionfile

import (
	"slices"

	"umpire/engine/game"
	"umpire/engine/internal/roster"
	"umpire/engine/internal/rules"
)

type mission struct {
	rules.NoPrisoners
	file    *roster.Mission
	Values  *values  `json:"values,omitempty"`
	Markers []marker `json:"markers"`
	// Zones are kept only if they are polygons.
	Zones *game.PerSide[rules.Zone] `json:"zones,omitempty"`
	// Fallen are the destroyed units that have been scored for. The list is replaced, never changed in place.
	Fallen []game.UnitID `json:"fallen,omitempty"`
}

type marker struct {
	ID      game.ObjectiveID `json:"id"`
	At      game.Point       `json:"at"`
	Carried bool             `json:"carried,omitempty"`
	// Moved is how far each side has carried it in this game turn.
	Moved game.PerSide[game.Length] `json:"moved,omitzero"`
}

func (m *mission) Clone() rules.Mission {
	clone := *m
	clone.Markers = slices.Clone(m.Markers)
	return &clone
}

func (*mission) Terms() rules.Terms { return rules.Terms{VictoryPoints: true} }

func (m *mission) On(p *rules.Play, moment rules.Moment) {
	switch moment.Kind {
	case rules.TurnBegan:
		for i := range m.Markers {
			m.Markers[i].Moved = game.PerSide[game.Length]{}
		}
	case rules.Settled:
		m.scoreFallen(p)
	case rules.TurnEnded:
		m.scoreFallen(p)
		m.score(p, roster.EachTurn)
	case rules.GameEnding:
		m.scoreFallen(p)
		m.score(p, roster.AtEnd)
	case rules.SettingUp, rules.EscortCheck, rules.EscortRecheck, rules.MovementBegan:
	}
}

func (m *mission) Posts(s *rules.State, side game.Side) []game.Point {
	posts := make([]game.Point, len(m.Markers))
	for i, k := range m.Markers {
		posts[i] = m.Zone(s, side).Nearest(k.At)
	}
	return posts
}

func (m *mission) Objectives(s *rules.State) []game.Objective {
	objectives := make([]game.Objective, len(m.Markers))
	for i, k := range m.Markers {
		state, holder := s.PresenceAt(k.At, m.file.ControlRange).Control()
		objectives[i] = game.Objective{ID: k.ID, At: k.At, State: state, Holder: holder, Carried: k.Carried}
	}
	return objectives
}

func (m *mission) duration(size game.Size) rules.Duration {
	if size == game.Quick {
		return rules.Duration(m.file.QuickTurns)
	}
	return rules.Duration(m.file.StandardTurns)
}

func (m *mission) Ends(p *rules.Play) bool { return m.duration(p.Size).Ends(p) }

func (m *mission) Outlook(s *rules.State) rules.Outlook {
	outlook := m.duration(s.Size).Outlook(s.Turn)
	outlook.Reach, outlook.Rewards = m.file.ControlRange, m.rewards(s)
	return outlook
}

func (*mission) Result(s *rules.State) rules.Result {
	result := s.LastStanding()
	result.Decided = result.Why != ""
	return result
}
