// Package jailbreak is the Jailbreak scenario: each side tries to bring three
// prisoners home from the other's lines.
package jailbreak

import (
	_ "embed"
	"slices"

	"umpire/engine/game"
	"umpire/engine/internal/dice"
	"umpire/engine/internal/roster"
	"umpire/engine/internal/rules"
	"umpire/engine/internal/table"
	"umpire/engine/internal/tuning"
	"umpire/internal/names"
)

// The scenario's own figures.
const (
	near       = 3 * game.Inch
	edgeMargin = 12 * game.Inch
	pace       = 6 * game.Inch
)

var duration = rules.Duration{Least: 5, Most: 7}

var letters = game.PerSide[[]game.ObjectiveID]{Red: []game.ObjectiveID{"A", "B", "C"}, Blue: []game.ObjectiveID{"X", "Y", "Z"}}

//go:embed values.yaml
var valuesFile []byte

// Definition lists the mission.
func Definition() rules.MissionDefinition {
	settings := tuning.MustLoad("jailbreak", valuesFile)
	return rules.MissionDefinition{
		ID: "jailbreak", Title: "Jailbreak", Settings: settings,
		About: "Rescue your three prisoners from the enemy's line, and guard theirs. Most rescues after 5 to 7 turns wins; there are no markers, victory points or faction objectives.",
		New: func(overrides game.Values) (rules.Mission, error) {
			v, err := tuning.Set[values](settings, overrides)
			return &mission{Values: v}, err
		},
	}
}

type values struct {
	Spacing game.Length `json:"prisoner-spacing"`
}

type mission struct {
	Values values `json:"values"`
	// Prisoners are in the order that they were placed.
	Prisoners []prisoner `json:"prisoners,omitempty"`
	// Placing is the side to place the next captive, and Nobody once all are down.
	Placing game.Side `json:"placing,omitempty"`
	// Wishes are the secret spots that each captor has named in advance.
	Wishes game.PerSide[[]game.Point] `json:"wishes"`
	// Rights are those granted at the last escort check.
	Rights []escortRight `json:"rights,omitempty"`
}

type prisoner struct {
	ID    game.ObjectiveID `json:"id"`
	Owner game.Side        `json:"owner"`
	At    game.Point       `json:"at"`
	// Escorts are those of this game turn.
	Escorts game.PerSide[game.UnitID] `json:"escorts,omitzero"`
}

// Clone shares Wishes and Rights, which are replaced rather than changed.
func (m *mission) Clone() rules.Mission {
	clone := *m
	clone.Prisoners = slices.Clone(m.Prisoners)
	return &clone
}

func (m *mission) Forget(side game.Side) { *m.Wishes.Of(side) = nil }

func (*mission) Terms() rules.Terms { return rules.Terms{RoutedGuard: true, PlaysOut: true} }

func (*mission) Zone(s *rules.State, side game.Side) rules.Zone {
	return s.Strip(rules.LongEdge(side), edgeMargin)
}

func (m *mission) On(p *rules.Play, moment rules.Moment) {
	switch moment.Kind {
	case rules.SettingUp:
		m.Placing = moment.Side
	case rules.TurnBegan:
		m.Rights = nil
		for i := range m.Prisoners {
			m.Prisoners[i].Escorts = game.PerSide[game.UnitID]{}
		}
	case rules.EscortCheck:
		m.Rights = nil
		m.checkEscorts(p.State, moment.Units)
	case rules.EscortRecheck:
		m.checkEscorts(p.State, moment.Units)
	case rules.MovementBegan:
		for i := range m.Prisoners {
			if captive := &m.Prisoners[i]; captive.Owner == moment.Side && captive.mustRun(p.State) {
				captive.fallBack(p)
			}
		}
	case rules.TurnEnded, rules.Settled, rules.GameEnding:
	}
}

func (*mission) Ends(p *rules.Play) bool { return duration.Ends(p) }

func (m *mission) Outlook(s *rules.State) rules.Outlook {
	outlook := duration.Outlook(s.Turn)
	outlook.Reach, outlook.Escort, outlook.Flight = near, pace, game.Length(flight.Count)*(dice.Sides+1)*game.Inch/2
	outlook.Spacing = m.Values.Spacing
	return outlook
}

func (m *mission) Objectives(s *rules.State) []game.Objective {
	objectives := make([]game.Objective, len(m.Prisoners))
	for i, p := range m.Prisoners {
		state, holder := p.control(s)
		objectives[i] = game.Objective{
			ID: p.ID, Owner: p.Owner, At: p.At, State: state, Holder: holder, Home: p.home(s),
			Rescued: p.home(s) || state == game.Controlled && holder == p.Owner,
		}
	}
	slices.SortFunc(objectives, func(a, b game.Objective) int { return int(a.ID[0]) - int(b.ID[0]) })
	return objectives
}

func (m *mission) Result(s *rules.State) rules.Result {
	score := s.Points
	for _, o := range m.Objectives(s) {
		if o.Rescued {
			*score.Of(o.Owner)++
		}
	}
	result := rules.ByScore(score)
	result.OutOf = len(letters.Red)
	return result
}

func (*mission) Scoring(*rules.State) game.Scoring {
	return game.Scoring{Awards: []game.Award{{Times: len(letters.Red), Worth: 1}}}
}

func (m *mission) Posts(_ *rules.State, side game.Side) []game.Point { return m.captives(side) }

func (m *mission) Spares(_ *rules.State, model *table.Model) bool {
	return slices.ContainsFunc(m.Prisoners, func(p prisoner) bool {
		return model.Gap(table.Body{At: p.At}) <= near
	})
}

func (m *mission) Resume(s *rules.State, position roster.Position) error {
	if len(position.Markers) > 0 {
		return position.Markers[0].ID.Problemf("Jailbreak has prisoners, not markers")
	}
	if err := checkSize(s); err != nil {
		return err
	}
	for _, token := range position.Prisoners {
		p := prisoner{ID: game.ObjectiveID(token.ID.Text), At: token.At}
		for _, side := range rules.Sides {
			if slices.Contains(*letters.Of(side), p.ID) {
				p.Owner = side
			}
		}
		if p.Owner == game.Nobody {
			return token.ID.Problemf("red's prisoners are A, B and C, and blue's are X, Y and Z; there is no %s", names.Quote(token.ID.Text))
		}
		if !s.Table.Router(walker(s)).Stands(p.At) {
			return token.ID.Problemf("prisoner %s at %v must be at least %v from both long edges, and outside impassable terrain", p.ID, p.At, edgeMargin)
		}
		if err := rules.ReadMemos(m.memos(s, &p), token.Notes); err != nil {
			return err
		}
		m.Prisoners = append(m.Prisoners, p)
	}
	return nil
}

func (m *mission) Describe(s *rules.State, position *roster.Position) {
	for _, p := range m.Prisoners {
		position.Prisoners = append(position.Prisoners, roster.Token{ID: roster.Word{Text: string(p.ID)}, At: p.At, Notes: rules.WriteMemos(m.memos(s, &p))})
	}
}

func (p *prisoner) homeLine(s *rules.State) game.Length { return s.FromEdge(p.Owner, edgeMargin) }

func (p *prisoner) home(s *rules.State) bool { return p.At.Y == p.homeLine(s) }

// toGo is how far a point is from the prisoner's home line.
func (p *prisoner) toGo(s *rules.State, at game.Point) game.Length {
	return max(at.Y-p.homeLine(s), p.homeLine(s)-at.Y)
}

func (p *prisoner) control(s *rules.State) (game.Control, game.Side) {
	return s.PresenceAt(p.At, near).Control()
}

// walker is a prisoner on the move: a point kept between the two lines.
func walker(s *rules.State) table.Walker {
	return table.Walker{South: edgeMargin, North: s.Table.Depth - edgeMargin}
}
