package referee

import (
	"umpire/engine/game"
	"umpire/engine/internal/rules"
	"umpire/engine/internal/table"
)

// View gives what a side, or Nobody, may know.
func (g Game) View(viewer game.Side) game.View {
	s := g.state
	result := s.Result()
	view := g.layout()
	view.Viewer, view.Rules, view.Forces = viewer, g.ruleset.ID, g.forces
	view.Turn, view.Phase, view.ToAct, view.Over, view.Winner = s.Turn, s.Phase, s.ToAct, s.Over(), s.Winner
	view.Score, view.ScoreOutOf, view.Outlook = result.Score, result.OutOf, outlook(s, result)
	if view.HouseTerms = g.Terms(); s.Tiebreak == game.ByLosses {
		view.Losses, view.OnLosses = new(s.Losses()), s.Over() && result.OnLosses
	}
	if !s.Over() {
		if view.Prompt = s.Mission.Prompt(s); view.Prompt == nil {
			view.Prompt = s.Ruleset.Prompt(s)
		}
	}
	if viewer == game.Red || viewer == game.Blue {
		view.Standing = *s.Standing.Of(viewer)
	}
	view.Units = make([]game.Unit, len(s.Table.Units))
	for i := range s.Table.Units {
		view.Units[i] = viewUnit(s, &s.Table.Units[i])
	}
	return view
}

// layout is the part of a view that shows the table and the mission.
func (g Game) layout() game.View {
	s := g.state
	view := game.View{
		Mission: g.mission.ID, Title: g.mission.Title, Briefing: g.briefing(), Map: s.Table.Map,
		Objectives: s.Mission.Objectives(s), ControlRange: s.Mission.Outlook(s).Reach,
	}
	for _, side := range rules.Sides {
		zone := s.Zone(side)
		view.Zones = append(view.Zones, game.Zone{Side: side, Polygon: zone.Outline(), Home: zone.Home})
		if zone.Polygon == nil && !zone.NorthSouth() {
			view.Boundaries = append(view.Boundaries, game.Boundary{Side: side, Y: zone.Line(zone.Depth).At})
		}
	}
	return view
}

func (g Game) briefing() game.Briefing {
	briefing := game.Briefing{About: g.mission.About}
	if mission, briefs := g.state.Mission.(rules.Briefer); briefs {
		briefing.Rules = mission.Brief(g.state)
	}
	if rule := g.state.Tiebreak.Rule(); rule != "" {
		briefing.Rules = append(briefing.Rules, rule)
	}
	return briefing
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
