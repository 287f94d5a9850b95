package referee

import (
	"umpire/engine/game"
	"umpire/engine/internal/rules"
	"umpire/engine/internal/table"
)

// View gives what a side, or Nobody, may know.
func (g Game) View(viewer game.Side) game.View {
	s := g.state
	result := s.Mission.Result(s)
	view := game.View{
		Viewer: viewer, Rules: g.ruleset.ID, Mission: g.mission.ID, Title: g.mission.Title, Map: s.Table.Map,
		Turn: s.Turn, Phase: s.Phase, ToAct: s.ToAct, Over: s.Over(), Winner: s.Winner,
		Score: result.Score, ScoreOutOf: result.OutOf, Forces: g.forces, Objectives: s.Mission.Objectives(s), Outlook: outlook(s, result),
	}
	if !s.Over() {
		if view.Prompt = s.Mission.Prompt(s); view.Prompt == nil {
			view.Prompt = s.Ruleset.Prompt(s)
		}
	}
	for _, side := range rules.Sides {
		view.Boundaries = append(view.Boundaries, game.Boundary{Side: side, Y: s.FromEdge(side, s.Mission.Terms().Zone)})
		if side == viewer {
			view.Standing = *s.Standing.Of(side)
		}
	}
	view.Units = make([]game.Unit, len(s.Table.Units))
	for i := range s.Table.Units {
		view.Units[i] = viewUnit(s, &s.Table.Units[i])
	}
	return view
}

func viewUnit(s *rules.State, u *table.Unit) game.Unit {
	view := game.Unit{
		ID: u.ID, Side: u.Side, Name: u.Name, Where: u.Where, Facing: u.Facing,
		Joined: u.Joined, Carrier: u.Carrier, Models: make([]game.Model, 0, len(u.Models)),
	}
	for i := range u.Models {
		m := &u.Models[i]
		if m.Fell != 0 {
			view.Lost++
			continue
		}
		model := game.Model{Number: m.Index + 1, At: m.At, Radius: m.Radius, Hull: m.Hull, Injuries: m.Injuries}
		model.Role, model.Wounds = s.Ruleset.Role(s, m)
		view.Models = append(view.Models, model)
	}
	if u.Where != game.Destroyed {
		host := s.Table.Host(u.ID)
		status := s.Ruleset.Status(s, host.ID)
		view.Suppression, view.Acted, view.Scoring, view.Badges = host.Suppression, status.Acted, status.Scoring, status.Badges
	}
	return view
}

// Card describes a unit in full.
func (g Game) Card(id game.UnitID) (game.Card, error) {
	if _, refusal := g.state.Surviving(id); refusal != nil {
		return game.Card{}, refusal
	}
	return cardOf(g.state, id), nil
}
