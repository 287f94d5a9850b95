package referee

import (
	"slices"

	"umpire/engine/game"
	"umpire/engine/internal/rules"
	"umpire/engine/internal/table"
)

const (
	rulingRule = game.Slug("rulings")
	mostValue  = 99
	// restoreSearch is how far from the leader a restored model may be put.
	restoreSearch = 4 * game.Inch
)

func planRuling(s *rules.State, ruling game.Ruling, scoring game.Scoring) (rules.Plan, *game.Refusal) {
	if most := scoring.Most(ruling.Side); ruling.Kind == game.SetScore && ruling.Value >= 0 {
		return planScore(s, ruling, most)
	}
	if ruling.Value < 0 || ruling.Value > mostValue {
		return rules.Plan{}, rules.Refuse(rulingRule, "A ruling's value runs from 0 to %d.", mostValue).
			WithCount(ruling.Value, min(max(ruling.Value, 0), mostValue))
	}
	u := s.Table.Unit(ruling.Unit)
	if ruling.Kind != game.RestoreModel || u == nil {
		var refusal *game.Refusal
		if u, refusal = s.Surviving(ruling.Unit); refusal != nil {
			return rules.Plan{}, refusal
		}
	}
	switch ruling.Kind {
	case game.SetSuppression:
		host := s.Table.Host(u.ID)
		return rules.Steps(s, func(p *rules.Play) {
			p.Table.Unit(host.ID).Suppression = ruling.Value
			p.Tell(game.ActRuleSuppression, host.ID, "By ruling, the suppression of %s goes from %d to %d.", s.Name(host.ID), host.Suppression, ruling.Value)
			p.Annotate(game.Facts{Target: host.ID, Suppression: ruling.Value - host.Suppression})
		}), nil
	case game.MoveModel:
		return planShift(s, u, ruling)
	case game.RestoreModel:
		return planRestore(s, u, ruling)
	default:
		return rules.Plan{}, rules.Refuse(rulingRule, "A ruling moves a model, sets suppression, restores a casualty or sets a score.")
	}
}

func planScore(s *rules.State, ruling game.Ruling, most int) (rules.Plan, *game.Refusal) {
	if !slices.Contains(rules.Sides[:], ruling.Side) {
		return rules.Plan{}, rules.Refuse(rulingRule, "Name the side whose score changes.")
	}
	if ruling.Value > most {
		return rules.Plan{}, rules.Refuse(rulingRule, "In this mission a side scores at most %d.", most).WithCount(ruling.Value, most)
	}
	result := s.Mission.Result(s)
	was := *result.Score.Of(ruling.Side)
	return rules.Steps(s, func(p *rules.Play) {
		*p.Points.Of(ruling.Side) += ruling.Value - was
		p.Announce(game.ActScore, ruling.Side, "By ruling, %s's score goes from %d to %d.", ruling.Side.Title(), was, ruling.Value)
		p.Annotate(game.Facts{Points: ruling.Value - was})
	}), nil
}

func planShift(s *rules.State, u *table.Unit, ruling game.Ruling) (rules.Plan, *game.Refusal) {
	i := slices.IndexFunc(u.Models, func(m table.Model) bool { return m.Fell == 0 && (ruling.Model == 0 || ruling.Model == m.Index+1) })
	if u.Where != game.OnTable || i < 0 {
		return rules.Plan{}, rules.Refuse(rulingRule, "%s has no such model on the table.", s.Name(u.ID))
	}
	model := u.Models[i]
	aim, refusal := s.Aim(ruling.To, model.At)
	if refusal != nil {
		return rules.Plan{}, refusal
	}
	if !free(s, model, aim.Point) {
		return rules.Plan{}, noRoom(aim.Point)
	}
	return rules.Steps(s, func(p *rules.Play) {
		p.Table.Model(model.Ref).At = aim.Point
		p.Tell(game.ActRuleMove, u.ID, "By ruling, model %d of %s moves to %s.", i+1, s.Name(u.ID), rules.Spot(aim.Point))
		p.Annotate(game.Facts{At: aim.Point})
		p.Draw(game.PathMark, u.Side, model.At, aim.Point)
	}), nil
}

func planRestore(s *rules.State, u *table.Unit, ruling game.Ruling) (rules.Plan, *game.Refusal) {
	model := slices.MaxFunc(u.Models, func(a, b table.Model) int { return a.Fell - b.Fell })
	if ruling.Model > 0 && ruling.Model <= len(u.Models) {
		model = u.Models[ruling.Model-1]
	}
	if model.Fell == 0 || ruling.Model > len(u.Models) {
		return rules.Plan{}, rules.Refuse(rulingRule, "%s has no such casualty to restore.", s.Name(u.ID))
	}
	at, where := model.At, u.Where
	if where == game.OnTable {
		at = s.Table.Footprint(u.ID)[0].At
	}
	if ruling.To.Given() {
		aim, refusal := s.Aim(ruling.To, at)
		if refusal != nil {
			return rules.Plan{}, refusal
		}
		at = aim.Point
	}
	if where == game.OnTable || where == game.Destroyed {
		spot, found := table.Nearest(at, restoreSearch, func(p game.Point) bool { return free(s, model, p) })
		if !found {
			return rules.Plan{}, noRoom(at)
		}
		at, where = spot, game.OnTable
	}
	return rules.Steps(s, func(p *rules.Play) {
		m := p.Table.Model(model.Ref)
		m.At, m.Fell, m.Injuries = at, 0, 0
		p.Table.Unit(u.ID).Where = where
		p.Tell(game.ActRestoreModel, u.ID, "By ruling, model %d returns to %s.", model.Index+1, s.Name(u.ID))
	}), nil
}

// free reports whether a model could stand at a point without overlapping another.
func free(s *rules.State, model table.Model, at game.Point) bool {
	model.At = at
	for _, u := range s.Table.Units {
		for _, other := range u.Models {
			if u.Where == game.OnTable && other.Fell == 0 && other.Ref != model.Ref && !model.Clear(other.Body, 0) {
				return false
			}
		}
	}
	return s.Table.Holds(model.Body)
}

func noRoom(at game.Point) *game.Refusal {
	return rules.Refuse(rulingRule, "No base fits at %v: it must be on the table, outside impassable terrain and clear of other models.", at).At(at)
}
