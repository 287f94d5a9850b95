package missionfile

import (
	"slices"

	"umpire/engine/game"
	"umpire/engine/internal/geom"
	"umpire/engine/internal/rules"
	"umpire/engine/internal/table"
)

const (
	// carryLimit is how far a side may carry a marker in one game turn.
	carryLimit = 6 * game.Inch
	// leastCarry is the shortest carry that is worth telling of.
	leastCarry = game.Inch / 10

	carryRule game.Slug = "carried-markers"
)

// mayCarry says why a move cannot take a marker along, if it cannot.
func (m *mission) mayCarry(s *rules.State, move rules.Move, k *marker) *game.Refusal {
	side, reach := s.Table.Unit(move.Unit).Side, m.file.ControlRange
	enemies := s.PresenceAt(k.At, reach).Any
	switch gap := move.From.GapTo(k.At); {
	case !k.Carried:
		return rules.Refuse(carryRule, "Marker %s is fixed, and cannot be carried.", k.ID)
	case gap > reach:
		return rules.Refuse(carryRule, "%s starts %s from marker %s, and must be within %v to carry it.", s.Name(move.Unit), gap.Against(reach), k.ID, reach).
			WithDistance(gap, reach)
	case !s.Scores(move.Unit):
		return rules.Refuse(carryRule, "Only a scoring unit that is not routed can carry a marker.")
	case *enemies.Of(side.Other()):
		return rules.Refuse(carryRule, "An enemy is within %v of marker %s, so it cannot be carried.", reach, k.ID)
	case *k.Moved.Of(side) > carryLimit-leastCarry:
		return rules.Refuse(carryRule, "Marker %s has been carried its %v for this turn.", k.ID, carryLimit)
	}
	return nil
}

func (m *mission) Check(s *rules.State, move rules.Move) *game.Refusal {
	if !slices.ContainsFunc(m.Markers, func(k marker) bool { return k.Carried }) {
		return m.NoPrisoners.Check(s, move)
	}
	if move.PrisonerTo.Given() {
		return rules.Refuse(carryRule, "A carried marker follows its unit, and cannot be sent to a place of its own.")
	}
	for _, id := range move.Escort.Prisoners {
		i := slices.IndexFunc(m.Markers, func(k marker) bool { return k.ID == id })
		if i < 0 {
			return rules.Refuse("naming", "There is no marker %s.", id)
		}
		if refusal := m.mayCarry(s, move, &m.Markers[i]); refusal != nil {
			return refusal
		}
	}
	return nil
}

// Moved brings the markers that a unit controlled toward where it now stands.
func (m *mission) Moved(p *rules.Play, move rules.Move) (took bool) {
	for i := range m.Markers {
		k := &m.Markers[i]
		wanted := !move.Escort.None && (len(move.Escort.Prisoners) == 0 || slices.Contains(move.Escort.Prisoners, k.ID))
		if k.Carried && wanted && p.Table.Unit(move.Unit).Where == game.OnTable && move.From.GapTo(k.At) <= m.file.ControlRange && m.mayCarry(p.State, move, k) == nil {
			took = m.carry(p, move, k) || took
		}
	}
	return took
}

func (m *mission) carry(p *rules.Play, move rules.Move, k *marker) bool {
	side, to := p.Table.Unit(move.Unit).Side, p.Table.Footprint(move.Unit).Centre()
	if geom.Within(move.From.Centre(), to, leastCarry) {
		return false
	}
	// A mission does not know the map, so its marker may lie just inside impassable terrain.
	router := p.Table.Router(table.Walker{})
	start, found := table.Nearest(k.At, m.file.ControlRange, router.Stands)
	if !found {
		return false
	}
	left := carryLimit - *k.Moved.Of(side)
	from, end := k.At, router.Toward(start, to, left)
	distance := geom.Distance(start, end)
	if distance < leastCarry {
		return false
	}
	k.At = end
	*k.Moved.Of(side) += min(distance, left)
	p.Tell(game.ActEscort, move.Unit, "Marker %s is carried %v to %s.", k.ID, distance, rules.Spot(end))
	p.Annotate(game.Facts{Objectives: []game.ObjectiveID{k.ID}, At: end, Distance: distance})
	p.Draw(game.PathMark, side, from, end)
	if !p.Table.Reaches(move.Unit, end, m.file.ControlRange) {
		p.Warn("A marker is carried at most %v in a turn, so this leaves %s behind.", carryLimit, k.ID)
	}
	return true
}
