package jailbreak

import (
	"slices"

	"umpire/engine/game"
	"umpire/engine/internal/rules"
	"umpire/engine/internal/table"
)

// escortRight lets a unit escort a prisoner that it is near, until the next escort check.
type escortRight struct {
	Unit     game.UnitID      `json:"unit"`
	Prisoner game.ObjectiveID `json:"prisoner"`
}

// checkEscorts grants a right to each prisoner that no enemy is near, since a unit may yet walk up to any.
func (m *mission) checkEscorts(s *rules.State, units []game.UnitID) {
	m.Rights = slices.Clip(m.Rights)
	for _, id := range units {
		u := s.Table.Unit(id)
		if u.Where != game.OnTable || !s.Ruleset.Counts(s, id).Scoring {
			continue
		}
		for _, c := range m.Prisoners {
			if !c.guardedFrom(s, u.Side) && !slices.Contains(m.Rights, escortRight{id, c.ID}) {
				m.Rights = append(m.Rights, escortRight{id, c.ID})
			}
		}
	}
}

// guardedFrom reports whether an enemy of the side is near.
func (c *prisoner) guardedFrom(s *rules.State, side game.Side) bool {
	return slices.ContainsFunc(s.Table.Fielded(side.Other()), func(enemy *table.Unit) bool { return s.Near(enemy.ID, c.At, near) })
}

// mayEscort says why the moving unit may not take a prisoner, or gives nil.
func (m *mission) mayEscort(s *rules.State, move rules.Move, c *prisoner) *game.Refusal {
	u := s.Table.Unit(move.Unit)
	escort := *c.Escorts.Of(u.Side)
	switch gap := move.From.GapTo(c.At); {
	case !s.Ruleset.Counts(s, u.ID).Scoring:
		return rules.Refuse("escort", "%s is not a scoring unit, so it can guard a prisoner but not escort one.", s.Name(u.ID))
	case !s.Scores(u.ID):
		return rules.Refuse("escort", "%s is routed, so it can guard a prisoner but not escort one.", s.Name(u.ID))
	case gap > near:
		return rules.Refuse("escort", "Prisoner %s is %s from %s, and an escort must start within %v.", c.ID, gap.Against(near), s.Name(u.ID), near).
			WithDistance(gap, near)
	case u.Where != game.OnTable:
		return rules.Refuse("embarked", "Prisoners will not enter vehicles, so a unit that embarks cannot escort.")
	case move.Won:
		return nil
	case escort != 0 && escort != u.ID:
		return rules.Refuse("one-escort", "%s has escorted prisoner %s this turn, and it cannot be handed on.", s.Name(escort), c.ID)
	case !slices.ContainsFunc(m.Rights, func(r escortRight) bool { return r.Unit == u.ID }) && !c.guardedFrom(s, u.Side):
		return rules.Advise(rules.Refuse("escort", "%s may not escort in this turn.", s.Name(u.ID)),
			"It needs to start the turn on the table, outside any vehicle, with no enemy within %v of the prisoner.", near)
	case !slices.Contains(m.Rights, escortRight{u.ID, c.ID}):
		return rules.Advise(rules.Refuse("escort", "An enemy was within %v of prisoner %s at the escort check.", near, c.ID).WithLimit(near),
			"Drive the guard off and escort it next turn, or win an assault beside it and consolidate with it.")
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
			if !m.Prisoners[i].awaits(s, move) {
				refusal = why
			}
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
	if !move.Escort.None && len(m.awaiting(s, move)) > 0 {
		return nil, nil
	}
	if refusal == nil {
		refusal = rules.Refuse("escort", "%s has no prisoner to move.", s.Name(move.Unit))
	}
	return nil, refusal
}

// byDefault gives the mover's own prisoners or, if it has none and named an end point, its captives.
// A winner may have a standing order to take both. The refusal is why one that stands near is left out.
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
	told := move.Won && s.Stands(s.Table.Unit(move.Unit).Side, rules.CaptivesOption.Kind, move.Unit) == rules.TakeCaptives
	if told || len(taken) == 0 && move.PrisonerTo.Given() {
		return append(taken, captives...), refusal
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
	if refusal == nil && len(taken) == 0 && move.PrisonerTo.Given() {
		_, refusal = s.Aim(move.PrisonerTo, move.From.Centre())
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
		if path.End() == c.At || !ordered && c.Owner == side && c.toGo(p.State, path.End()) > c.toGo(p.State, c.At) {
			continue
		}
		wasHome := c.home(p.State)
		c.At, took = path.End(), true
		if !move.Won {
			*c.Escorts.Of(side) = move.Unit
		}
		act, ending := game.ActEscort, ""
		if c.home(p.State) && !wasHome {
			act, ending = game.ActRescue, ": home"
		}
		p.Tell(act, move.Unit, "Prisoner %s is escorted %v to %s%s.", c.ID, path.Length(), rules.Spot(c.At), ending)
		p.Annotate(game.Facts{Objectives: []game.ObjectiveID{c.ID}, At: c.At, Distance: path.Length()})
		p.Draw(game.PathMark, c.Owner, path...)
	}
	m.foretellConsolidation(p, move, taken)
	m.lose(p, move)
	return took
}
