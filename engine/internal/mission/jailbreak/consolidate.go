package jailbreak

import (
	"slices"

	"umpire/engine/game"
	"umpire/engine/internal/rules"
	"umpire/internal/lists"
)

// awaits reports whether an assault ends beside the prisoner, so that its unit could take it on winning.
func (c *prisoner) awaits(s *rules.State, move rules.Move) bool {
	return move.Assault && s.Scores(move.Unit) && s.Near(move.Unit, c.At, near)
}

func (m *mission) awaiting(s *rules.State, move rules.Move) []prisoner {
	return lists.Filter(m.Prisoners, func(c prisoner) bool { return c.awaits(s, move) })
}

// foretellConsolidation tells a preview of the prisoners that an assault was ordered to take, and can only by winning.
func (m *mission) foretellConsolidation(p *rules.Play, move rules.Move, taken []*prisoner) {
	if !p.Rehearsing() || !move.Assault {
		return
	}
	unnamed := len(move.Escort.Prisoners) == 0 && len(taken) == 0 && move.PrisonerTo.Given()
	for _, c := range m.awaiting(p.State, move) {
		goes := slices.ContainsFunc(taken, func(t *prisoner) bool { return t.ID == c.ID })
		if !goes && (unnamed || slices.Contains(move.Escort.Prisoners, c.ID)) {
			p.Tell(game.ActLeavePrisoner, move.Unit, "Prisoner %s stays for the fight, and can be taken along if %s wins.", c.ID, p.Name(move.Unit))
			p.Annotate(game.Facts{Objectives: []game.ObjectiveID{c.ID}})
		}
	}
}

// Consolidation takes a winner toward its own edge, as far as the prisoners that go with it can follow.
func (m *mission) Consolidation(s *rules.State, id game.UnitID, escort game.Escort, allowance game.Length) game.Point {
	side := s.Table.Unit(id).Side
	taken, _ := m.escorted(s, rules.Move{Unit: id, From: s.Table.Footprint(id), Won: true, Escort: escort})
	var distance game.Length
	for _, c := range taken {
		distance = max(distance, min(allowance, s.FromEdge(side, c.At.Y)-edgeMargin))
	}
	if side == game.Red {
		distance = -distance
	}
	return game.Point{Y: distance}
}
