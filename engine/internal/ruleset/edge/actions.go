package edge

import (
	"cmp"

	"umpire/engine/game"
	"umpire/engine/internal/rules"
)

func (a *activation) holdAndFire(b battle, id game.UnitID) *game.Refusal {
	if _, refusal := b.Enemy(b.Table.Unit(id).Side, a.order.Target); refusal != nil {
		return refusal
	}
	if b.mobile(id) {
		instead := a.order
		instead.Verb, instead.To = game.Move, stay
		return rules.Offer(rules.Refuse("mobile", "%s is Mobile, so it cannot Hold & Fire.", b.Name(id)), "Fire from where it stands, with no bonus", instead)
	}
	return a.finish(b, id, stance{skill: b.Values.HoldSkill}, "holds and fires at")
}

func (a *activation) digIn(b battle, id game.UnitID) *game.Refusal {
	if b.fearless(id) {
		b.Tell(game.ActWait, id, "%s rests; being fearless, it is never dug in.", b.Name(id))
	} else {
		b.mark(id, func(c *condition) { c.DugIn = true })
		b.Tell(game.ActDigIn, id, "%s digs in, for cover %d.", b.Name(id), b.coverValue(id))
	}
	return a.finish(b, id, stance{}, "")
}

func (a *activation) advance(b battle, id game.UnitID) *game.Refusal {
	moved, refusal := a.move(b, id, rules.Move{Allowance: b.pace(id) * b.Values.Advance}, "advances")
	if refusal != nil {
		return refusal
	}
	return a.finish(b, id, stance{moved: moved}, "fires at")
}

func (a *activation) dash(b battle, id game.UnitID) *game.Refusal {
	b.mark(id, func(c *condition) { c.OnTheMove = true })
	if _, refusal := a.move(b, id, rules.Move{Allowance: b.pace(id) * b.Values.Dash, Double: true}, "dashes"); refusal != nil {
		return refusal
	}
	if b.Rehearsing() && !b.Unread {
		b.warnOfLostCover(id)
	}
	if b.mobile(id) {
		return a.finish(b, id, stance{moved: true}, "fires at")
	}
	return a.finish(b, id, stance{moved: true, wild: true}, "fires wild at")
}

// warnOfLostCover speaks up if a unit that has dashed would have had cover had it walked there.
func (b battle) warnOfLostCover(id game.UnitID) {
	b.mark(id, func(c *condition) { c.OnTheMove = false })
	if b.takingCover(id) {
		b.Warn("Dashing gives up the cover there, until the unit next acts.")
	}
	b.mark(id, func(c *condition) { c.OnTheMove = true })
}

// move makes an advance or a dash, and reports whether the unit counts as having moved.
func (a *activation) move(b battle, id game.UnitID, move rules.Move, verb string) (bool, *game.Refusal) {
	o := a.order
	arriving := b.Table.Unit(id).Where == game.InReserve
	if arriving {
		if refusal := b.enter(id, o); refusal != nil {
			return false, refusal
		}
		verb = "arrives and " + verb
	} else if !o.To.Given() && !o.Face.Given() && !o.PrisonerTo.Given() && o.Target == 0 && o.Formation == "" && len(o.Models) == 0 {
		return false, rules.Advise(rules.Refuse("naming", "Say where %s goes.", b.Name(id)), "Use to: with a square (F7), a step (6 north), a prisoner, terrain or stay.")
	}
	if a.measuredMove == nil {
		t, refusal := b.newTrip(id, o, move.Allowance, 0)
		if refusal != nil {
			return false, refusal
		}
		measured, refusal := t.walk(arriving)
		if refusal != nil {
			return false, refusal
		}
		a.measuredMove = &measured
	}
	if a.measuredMove.spots == nil {
		b.Tell(game.ActStay, id, "%s stays at %s.", b.Name(id), b.Whereabouts(id))
	}
	escorted, refusal := a.takeStride(b, id, move, func() {
		b.Tell(game.ActMove, id, "%s %s %v%s to %s.", b.Name(id), verb, a.measuredMove.path.Length(), heading(o, a.measuredMove), b.Whereabouts(id))
		b.Annotate(game.Facts{Distance: a.measuredMove.path.Length()})
	})
	return escorted || a.measuredMove.spots != nil, refusal
}

// heading says how the order's place was read, where the end of the move does not show it.
func heading(o game.Order, s *measuredMove) string {
	switch o.To.Kind {
	case game.AtStep:
		if o.To.Distance > 0 {
			return " " + o.To.Bearing.String()
		}
	case game.AtUnit, game.AtObjective, game.AtTerrain:
		return " toward " + s.reading + ","
	default:
	}
	return ""
}

// takeStride puts the models down, tells of it, and lets the mission move what they escort.
func (a *activation) takeStride(b battle, id game.UnitID, move rules.Move, tell func()) (escorted bool, refusal *game.Refusal) {
	move.Unit, move.From, move.Difficult, move.Abandons = id, b.Table.Footprint(id), b.Values.Difficult, true
	move.Escort, move.PrisonerTo = a.order.Escort, a.order.PrisonerTo
	if a.measuredMove.spots != nil {
		if refusal := a.springTrapsBefore(b, id, a.measuredMove.spots); refusal != nil {
			return false, refusal
		}
		b.Table.Put(id, a.measuredMove.spots)
		tell()
		b.Travelled(a.measuredMove.travel)
		b.Draw(game.PathMark, b.Table.Unit(id).Side, a.measuredMove.path...)
	}
	if refusal := b.Mission.Check(b.State, move); refusal != nil {
		return false, refusal
	}
	return b.Mission.Moved(b.Play, move), nil
}

// finish turns the unit, springs its traps and has it shoot, as far as the order asks.
func (a *activation) finish(b battle, id game.UnitID, how stance, verb string) *game.Refusal {
	if refusal := cmp.Or(b.turnAsOrdered(id, a.order), a.springTraps(b, id)); refusal != nil {
		return refusal
	}
	if a.order.Target == 0 {
		if len(a.order.Weapons) > 0 {
			return rules.Advise(rules.Refuse("shooting", "You named weapons but no target."), "Add shoot: with an enemy unit.")
		}
		return nil
	}
	target, refusal := b.Enemy(b.Table.Unit(id).Side, a.order.Target)
	if refusal != nil {
		return refusal
	}
	how.weapons, how.drag, how.joiner = a.order.Weapons, a.order.Drag, a.order.Join
	r, refusal := b.aim(id, target.ID, how)
	if refusal != nil {
		if a.order.Verb != game.Shoot {
			without := a.order
			without.Target, without.Weapons = 0, nil
			refusal = rules.Offer(refusal, "Go without shooting", without)
		}
		return refusal
	}
	if b.Rehearsing() {
		a.odds = func() *game.Odds { return b.odds(r, a.shaken) }
	}
	b.fire(r, verb)
	return nil
}
