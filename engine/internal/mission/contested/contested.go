// Package contested is Contested Ground: hold three markers for victory points.
package contested

import (
	_ "embed"
	"errors"
	"fmt"
	"slices"

	"umpire/engine/game"
	"umpire/engine/internal/roster"
	"umpire/engine/internal/rules"
	"umpire/engine/internal/table"
	"umpire/engine/internal/tuning"
)

//go:embed values.yaml
var valuesFile []byte

// Definition lists the mission.
func Definition() rules.MissionDefinition {
	settings := tuning.MustLoad("contested-ground", valuesFile)
	return rules.MissionDefinition{
		ID: "contested-ground", Title: "Contested Ground", Settings: settings,
		About: "Hold the markers on the centre line with scoring units. Each scores at the end of every turn, and most victory points wins.",
		New: func(overrides game.Values) (rules.Mission, error) {
			v, err := tuning.Set[values](settings, overrides)
			return &mission{Values: v}, err
		},
	}
}

type values struct {
	Zone          game.Length `json:"zone"`
	ControlRange  game.Length `json:"control-range"`
	MarkerPoints  int         `json:"marker-points"`
	QuickTurns    int         `json:"quick-turns"`
	StandardTurns int         `json:"standard-turns"`
}

type mission struct {
	rules.NoPrisoners
	Values  values   `json:"values"`
	Markers []marker `json:"markers"`
}

var markerNames = []game.ObjectiveID{"A", "B", "C"}

type marker struct {
	ID game.ObjectiveID `json:"id"`
	At game.Point       `json:"at"`
}

// Clone has nothing to copy: the markers never move.
func (m *mission) Clone() rules.Mission { return m }

func (m *mission) Terms() rules.Terms { return rules.Terms{Zone: m.Values.Zone, VictoryPoints: true} }

func (m *mission) Lay(s *rules.State) error {
	if least := 2*m.Values.Zone + 2*m.Values.ControlRange; s.Table.Depth < least || s.Table.Width < least {
		return fmt.Errorf("the table is %v wide and %v deep, and Contested Ground needs at least %v each way", s.Table.Width, s.Table.Depth, least)
	}
	m.standardMarkers(s)
	router := s.Table.Router(table.Walker{Radius: table.StandardRadius})
	for _, side := range rules.Sides {
		if !slices.ContainsFunc(m.Markers, func(k marker) bool {
			at, found := table.Nearest(k.At, m.Values.ControlRange, router.Stands)
			if found {
				found = router.ReachesLine(at, s.FromEdge(side, m.Values.Zone))
			}
			return found
		}) {
			return errors.New("impassable terrain leaves " + string(side) + " no way across to any marker")
		}
	}
	return nil
}

func (m *mission) standardMarkers(s *rules.State) {
	for i, id := range markerNames {
		m.Markers = append(m.Markers, marker{id, game.Point{X: s.Table.Width * game.Length(i+1) / 4, Y: s.Table.Depth / 2}})
	}
}

func (m *mission) Resume(s *rules.State, position roster.Position) error {
	for _, token := range position.Markers {
		m.Markers = append(m.Markers, marker{game.ObjectiveID(token.ID.Text), token.At})
	}
	if len(m.Markers) == 0 {
		m.standardMarkers(s)
	}
	return m.RejectPrisoners(position)
}

func (m *mission) Describe(_ *rules.State, position *roster.Position) {
	for _, k := range m.Markers {
		position.Markers = append(position.Markers, roster.Token{ID: roster.Word{Text: string(k.ID)}, At: k.At})
	}
}

func (m *mission) On(p *rules.Play, moment rules.Moment) {
	if moment.Kind != rules.TurnEnded {
		return
	}
	var held game.PerSide[[]game.ObjectiveID]
	for _, o := range m.Objectives(p.State) {
		if o.State == game.Controlled {
			*held.Of(o.Holder) = append(*held.Of(o.Holder), o.ID)
		}
	}
	for _, side := range rules.Sides {
		if markers := *held.Of(side); len(markers) > 0 {
			points := len(markers) * m.Values.MarkerPoints
			*p.Points.Of(side) += points
			p.Announce(game.ActScore, side, "%s holds %s and scores %s, making %d.", side.Title(), rules.And(markers), rules.Count(points, "VP", "VPs"), *p.Points.Of(side))
			p.Annotate(game.Facts{Points: points, Objectives: markers})
		}
	}
}

func (m *mission) Posts(s *rules.State, side game.Side) []game.Point {
	posts := make([]game.Point, len(m.Markers))
	for i, k := range m.Markers {
		posts[i] = game.Point{X: k.At.X, Y: s.FromEdge(side, m.Values.Zone)}
	}
	return posts
}

func (m *mission) Objectives(s *rules.State) []game.Objective {
	objectives := make([]game.Objective, len(m.Markers))
	for i, k := range m.Markers {
		state, holder := s.PresenceAt(k.At, m.Values.ControlRange).Control()
		objectives[i] = game.Objective{ID: k.ID, At: k.At, State: state, Holder: holder}
	}
	return objectives
}

func (m *mission) lastTurn(s *rules.State) int {
	if s.Size == game.Quick {
		return m.Values.QuickTurns
	}
	return m.Values.StandardTurns
}

func (m *mission) Scoring(s *rules.State) game.Scoring {
	return game.Scoring{Times: max(len(m.Markers), len(markerNames)) * m.lastTurn(s), Worth: m.Values.MarkerPoints, Shared: true}
}

func (m *mission) Ends(p *rules.Play) bool { return p.Turn >= m.lastTurn(p.State) }

func (m *mission) Outlook(s *rules.State) rules.Outlook {
	outlook := s.FixedLength(m.lastTurn(s))
	outlook.Reach = m.Values.ControlRange
	return outlook
}

func (*mission) Result(s *rules.State) rules.Result {
	result := s.LastStanding()
	result.Decided = result.Why != ""
	return result
}
