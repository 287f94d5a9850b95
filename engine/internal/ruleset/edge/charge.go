package edge

import (
	"cmp"
	"fmt"
	"slices"

	"umpire/engine/game"
	"umpire/engine/internal/dice"
	"umpire/engine/internal/geom"
	"umpire/engine/internal/rules"
	"umpire/engine/internal/table"
)

// victorShift is how far the winner of a fight may shift what it holds.
const victorShift = 3 * game.Inch

// assault is a charge from the moment that it arrives.
type assault struct {
	charger, target game.UnitID
	rear            bool
	order           game.Order
	// escorted says that the charge itself moved a prisoner, and so has used the order's end point for one.
	escorted bool
}

func (a *activation) charge(b battle, id game.UnitID) *game.Refusal {
	target, refusal := b.Enemy(b.Table.Unit(id).Side, a.order.Target)
	if refusal != nil {
		return refusal
	}
	allowance := b.pace(id) * b.Values.Charge
	if a.measuredMove == nil {
		measured, refusal := b.measureCharge(id, target.ID, a.order, allowance)
		if refusal != nil {
			return refusal
		}
		a.measuredMove = &measured
	}
	b.mark(id, func(c *condition) { c.OnTheMove = true })
	fight := assault{charger: id, target: target.ID, order: a.order}
	fight.escorted, refusal = a.takeStride(b, id, rules.Move{Allowance: allowance, Double: true, Assault: true}, func() {
		b.faceUnit(id, target.ID)
		from := ""
		if fight.rear = b.fromRear(id, target.ID); fight.rear {
			from = " from the rear"
		}
		b.Tell(game.ActCharge, id, "%s charges %v into %s%s.", b.Name(id), a.measuredMove.path.Length(), b.Name(target.ID), from)
		b.Annotate(game.Facts{Target: target.ID, Distance: a.measuredMove.path.Length(), At: b.Table.Footprint(id).Centre()})
		b.DrawAttack(game.FightMark, target.Side.Other(), target.ID, geom.Mean([]game.Point{b.leader(id).At, b.Table.Footprint(target.ID).Nearest(b.leader(id).Body).At}))
	})
	if refusal = cmp.Or(refusal, a.springTraps(b, id)); refusal != nil {
		return refusal
	}
	if !b.Rehearsing() {
		fight.resolve(b)
		return nil
	}
	r, refusal := b.aim(id, target.ID, fight.stance(b, id, fight.tosser(b)))
	if refusal != nil {
		return refusal
	}
	if a.order.Consolidate.Given() {
		if _, refusal := b.Aim(a.order.Consolidate, b.leader(id).At); refusal != nil {
			return refusal
		}
	}
	if fight.allowsDefence(b) {
		b.Tell(game.ActForecast, id, "%s may first fire defensively. The odds allow for that.", b.Name(target.ID))
		b.Annotate(game.Facts{Target: target.ID})
	}
	b.foretell(r)
	a.odds = func() *game.Odds { return fight.odds(b, a.shaken) }
	return nil
}

func (b battle) measureCharge(id, target game.UnitID, order game.Order, allowance game.Length) (measuredMove, *game.Refusal) {
	leader, bodies, gap := b.leader(id), b.Table.Footprint(target), b.Values.EnemyGap
	if !b.Table.SeesAny(leader.At, bodies) {
		return measuredMove{}, rules.Refuse("charge", "The leader of %s cannot see %s.", b.Name(id), b.Name(target))
	}
	if distance := bodies.Gap(table.Footprint{leader.Body}) - gap; distance > allowance {
		return measuredMove{}, rules.Refuse("charge", "%s may charge %v, and its leader needs %s to come within %v of %s.", b.Name(id), allowance, distance.Against(allowance), gap, b.Name(target)).
			WithDistance(distance, allowance)
	}
	t, refusal := b.newTrip(id, order, allowance, target)
	if refusal != nil {
		return measuredMove{}, refusal
	}
	path, found := t.router.ToContact(t.start, t.via, bodies, gap)
	if !found {
		return measuredMove{}, rules.Refuse("charge", "%s has no way to %s that keeps %v from other enemies.", b.Name(id), b.Name(target), gap)
	}
	if t.cost(path) > allowance {
		return measuredMove{}, t.tooFar("charge", b.Name(target), path)
	}
	layout := rules.Layout{}
	for _, body := range b.Table.Footprint(id) {
		layout.Wanted = append(layout.Wanted, body.At.Add(path.End().Sub(t.start)))
	}
	// A leader that must stand aside for a friend still has to arrive.
	return t.halt(layout, path, func(body table.Body) bool { return bodies.Gap(table.Footprint{body}) <= gap+game.Inch/4 })
}

// rampage has a Bloodthirsty unit charge the nearest enemy in a straight line, and reports whether it could.
func (b battle) rampage(id game.UnitID) bool {
	for _, enemy := range b.EnemiesByDistance(id) {
		a := activation{unit: id, order: game.Order{Verb: game.Charge, Target: enemy}}
		measured, refusal := b.measureCharge(id, enemy, a.order, b.pace(id)*b.Values.Charge)
		if refusal == nil && len(measured.path) <= 2 {
			b.Tell(game.ActBloodthirst, id, "%s is Bloodthirsty, and charges instead.", b.Name(id))
			a.measuredMove = &measured
			return a.charge(b, id) == nil
		}
	}
	return false
}

// tosser is the model that tosses grenades, if any does.
func (f assault) tosser(b battle) table.Ref {
	for _, m := range b.Table.Members(f.charger) {
		if !f.order.NoToss && slices.ContainsFunc(b.profile(m.Ref).arms, func(w weapon) bool { return w.Grenade }) {
			return m.Ref
		}
	}
	return table.Ref{}
}

// resolve plays the toss, the defensive fire, the fight and its result. It gives the winner, or 0.
func (f assault) resolve(b battle) game.UnitID {
	chargers, defenders := b.Table.Party(f.charger), b.Table.Party(f.target)
	tosser := f.tosser(b)
	if tosser.Unit != 0 {
		target, throw := b.Table.Unit(f.target), b.Dice.Throw(d3)
		target.Suppression += throw.Total
		b.TellRoll(f.charger, "Grenades: %v.", throw)
		b.Tell(game.ActToss, f.charger, "Grenades are tossed: %s %s.", b.Name(f.target), gains(throw.Total, target.Suppression))
		b.Annotate(game.Facts{Target: f.target, Suppression: throw.Total})
	}
	f.defend(b)
	var taken [2]int
	if f.charger = survivorOf(chargers); !b.destroyed(f.charger) {
		taken = f.fight(b, tosser)
	}
	f.charger, f.target = survivorOf(chargers), survivorOf(defenders)
	winner := f.settle(b, taken)
	if winner != 0 {
		move := rules.Move{Unit: winner, From: b.Table.Footprint(winner), Allowance: victorShift, Difficult: b.Values.Difficult, Won: true, Rooted: true}
		if winner == f.charger {
			move.Escort, move.PrisonerTo = f.order.Escort, f.order.Consolidate
			if !f.escorted {
				move.PrisonerTo = cmp.Or(move.PrisonerTo, f.order.PrisonerTo)
			}
		}
		b.Mission.Moved(b.Play, move)
	}
	return winner
}

func (f assault) allowsDefence(b battle) bool {
	return !f.rear && b.condition(f.target).Defences < b.Values.DefensiveFires
}

func (f assault) defend(b battle) {
	target := b.Table.Unit(f.target)
	if !f.allowsDefence(b) || b.Stands(target.Side, defenceStanding, f.target) == never {
		return
	}
	facing := target.Facing
	b.faceUnit(f.target, f.charger)
	r, refusal := b.aim(f.target, f.charger, stance{reacting: true})
	if refusal == nil {
		b.mark(f.target, func(c *condition) { c.Defences++ })
	}
	if refusal != nil || !b.check(f.target, "to fire defensively") {
		b.Table.Face(f.target, facing)
		return
	}
	b.fire(r, "fires defensively at")
}

// settle finds the winner, and has a loser that survives take its check.
func (f assault) settle(b battle, taken [2]int) game.UnitID {
	winner, loser := f.charger, f.target
	switch {
	case b.destroyed(f.charger) && b.destroyed(f.target):
		return 0
	case b.destroyed(f.charger):
		return f.target
	case b.destroyed(f.target):
		return f.charger
	case taken[0] > taken[1]:
		winner, loser = loser, winner
	}
	b.faceUnit(winner, loser)
	b.faceUnit(loser, winner)
	if taken[0] == taken[1] {
		b.Tell(game.ActDrawFight, f.charger, "The fight is a tie: each side took %s.", rules.Count(taken[0], "injury", "injuries"))
		return 0
	}
	b.Tell(game.ActWinFight, winner, "%s wins the fight, by %d injuries to %d.", b.Name(winner), max(taken[0], taken[1]), min(taken[0], taken[1]))
	if !b.fearless(loser) && !b.check(loser, "to stand") {
		path, _ := b.force(loser, b.leader(loser).At.Sub(b.leader(winner).At), b.pace(loser)*b.Values.Retreat)
		b.Tell(game.ActForcedMove, loser, "%s is driven back %v to %s.", b.Name(loser), path.Length(), b.Whereabouts(loser))
		b.Annotate(game.Facts{Distance: path.Length()})
		b.Draw(game.PathMark, b.Table.Unit(loser).Side, path...)
	}
	return winner
}

func (f assault) odds(b battle, shaken float64) *game.Odds {
	side, models := b.Table.Unit(f.charger).Side, len(b.Table.Bodies(b.Table.Unit(f.charger).Side))
	wins, lost := 0, 0
	tries := b.FightTries(len(b.Table.Members(f.charger)) + len(b.Table.Members(f.target)))
	odds := b.sample(f.target, tries, func(p *rules.Play) {
		if winner := f.resolve(during(p)); winner != 0 && p.Table.Unit(winner).Side == side {
			wins++
		}
	}, func(after battle) { lost += models - len(after.Table.Bodies(side)) })
	odds.Win = new(game.Chance(wins) / game.Chance(tries))
	odds.Summary = fmt.Sprintf("%s You win about %s of the time, and lose about %.1f models.%s",
		rules.Summarise(odds), dice.Percent(float64(wins)/float64(tries)), float64(lost)/float64(tries), shakenNote(shaken))
	return odds
}
