package jailbreak

import (
	"slices"

	"umpire/engine/game"
	"umpire/engine/internal/rules"
)

// right lets a unit escort a prisoner until the next escort check.
type right struct {
	Unit     game.UnitID      `json:"unit"`
	Prisoner game.ObjectiveID `json:"prisoner"`
}

func (m *mission) checkEscorts(s *rules.State, units []game.UnitID) {
	m.Rights = nil
	for _, id := range units {
		u := s.Table.Unit(id)
		if u.Where != game.OnTable || !s.Ruleset.Status(s, id).Scoring {
			continue
		}
		for _, c := range m.Prisoners {
			if !s.Near(id, c.At, near) {
				continue
			}
			if state, holder := c.control(s); state == game.Controlled && holder == u.Side {
				m.Rights = append(m.Rights, right{id, c.ID})
			}
		}
	}
}

// mayEscort says why the moving unit may not take a prisoner, or gives nil.
func (m *mission) mayEscort(s *rules.State, move rules.Move, c *prisoner) *game.Refusal {
	u := s.Table.Unit(move.Unit)
	escort := *c.Escorts.Of(u.Side)
	switch gap := move.From.GapTo(c.At); {
	case !s.Ruleset.Status(s, u.ID).Scoring:
		return rules.Refuse("escort", "%s is not a scoring unit, so it can guard a prisoner but not escort one.", s.Name(u.ID))
	case gap > near:
		return rules.Refuse("escort", "Prisoner %s is %s from %s, and an escort must start within %v.", c.ID, gap.Against(near), s.Name(u.ID), near)
	case u.Where != game.OnTable:
		return rules.Refuse("embarked", "Prisoners will not enter vehicles, so a unit that embarks cannot escort.")
	case move.Won:
		return nil
	case escort != 0 && escort != u.ID:
		return rules.Refuse("one-escort", "%s has escorted prisoner %s this turn, and it cannot be handed on.", s.Name(escort), c.ID)
	case c.FellBack && c.Owner == u.Side:
		return rules.Refuse("one-escort", "Prisoner %s has fallen back this turn, so it cannot be escorted until the next.", c.ID)
	case !slices.Contains(m.Rights, right{u.ID, c.ID}):
		return rules.Advise(rules.Refuse("escort", "%s did not control prisoner %s at the escort check.", s.Name(u.ID), c.ID),
			"It needs to start within %v of the prisoner, with no enemy unit that near.", near)
	default:
		return nil
	}
}

// escorted picks the prisoners that go with a move. The refusal is for one that was asked for and may not.
func (m *mission) escorted(s *rules.State, move rules.Move) ([]*prisoner, *game.Refusal) {
	var taken []*prisoner
	var refusal *game.Refusal
	for _, id := range move.Escort.Prisoners {
		i := slices.IndexFunc(m.Prisoners, func(c prisoner) bool { return c.ID == id })
		if i < 0 {
			refusal = rules.Refuse("naming", "There is no prisoner %s.", id)
		} else if why := m.mayEscort(s, move, &m.Prisoners[i]); why != nil {
			refusal = why
		} else if !slices.Contains(taken, &m.Prisoners[i]) {
			taken = append(taken, &m.Prisoners[i])
		}
	}
	if len(move.Escort.Prisoners) > 0 {
		return taken, refusal
	}
	if !move.Escort.None {
		taken, refusal = m.byDefault(s, move)
	}
	if len(taken) > 0 || !move.PrisonerTo.Given() {
		return taken, nil
	}
	if refusal == nil {
		refusal = rules.Refuse("escort", "%s has no prisoner to move.", s.Name(move.Unit))
	}
	return nil, refusal
}

// byDefault gives the mover's own prisoners or, if it has none and named an end
// point, its captives. The refusal is why one that stands near is left out.
func (m *mission) byDefault(s *rules.State, move rules.Move) (taken []*prisoner, refusal *game.Refusal) {
	var captives []*prisoner
	for i := range m.Prisoners {
		c := &m.Prisoners[i]
		if move.From.GapTo(c.At) > near {
			continue
		}
		if why := m.mayEscort(s, move, c); why != nil {
			refusal = why
		} else if c.Owner == s.Table.Unit(move.Unit).Side {
			taken = append(taken, c)
		} else {
			captives = append(captives, c)
		}
	}
	if len(taken) == 0 && move.PrisonerTo.Given() {
		return captives, refusal
	}
	return taken, refusal
}

func (m *mission) Check(s *rules.State, move rules.Move) *game.Refusal {
	taken, refusal := m.escorted(s, move)
	for _, c := range taken {
		if refusal == nil && move.PrisonerTo.Given() {
			refusal = newWalk(s, move, c).checkNamed()
		}
	}
	return refusal
}

func (m *mission) Moved(p *rules.Play, move rules.Move) bool {
	side := p.Table.Unit(move.Unit).Side
	ordered := len(move.Escort.Prisoners) > 0 || move.PrisonerTo.Given()
	taken, _ := m.escorted(p.State, move)
	took := false
	for _, c := range taken {
		w := newWalk(p.State, move, c)
		path, found := w.path()
		if !found {
			w.stayBehind(p, ordered)
			continue
		}
		if path.End() == c.At || !ordered && c.toGo(p.State, path.End()) > c.toGo(p.State, c.At) {
			continue
		}
		wasHome := c.home(p.State)
		c.At, took = path.End(), true
		if !move.Won {
			*c.Escorts.Of(side) = move.Unit
		}
		kind, ending := game.Escorted, ""
		if c.home(p.State) && !wasHome {
			kind, ending = game.Rescued, ": home"
		}
		p.Tell(kind, move.Unit, "Prisoner %s is escorted %v to %s%s.", c.ID, path.Length(), rules.Spot(c.At), ending)
		p.Draw(game.PathMark, c.Owner, path...)
	}
	m.lose(p, move)
	return took
}

// Consolidation takes a scoring winner toward its own edge with its own prisoners, as far as they can follow.
func (m *mission) Consolidation(s *rules.State, id game.UnitID, allowance game.Length) (game.Point, bool) {
	u := s.Table.Unit(id)
	scoring := s.Ruleset.Status(s, id).Scoring
	var distance game.Length
	beside := false
	for i := range m.Prisoners {
		c := &m.Prisoners[i]
		if !s.Near(id, c.At, near) {
			continue
		}
		beside = true
		if scoring && c.Owner == u.Side {
			distance = max(distance, min(allowance, pace, c.toGo(s, c.At)))
		}
	}
	if u.Side == game.Red {
		distance = -distance
	}
	return game.Point{Y: distance}, beside
}
