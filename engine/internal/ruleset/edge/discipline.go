package edge

import (
	"fmt"
	"strings"

	"umpire/engine/game"
	"umpire/engine/internal/dice"
	"umpire/engine/internal/geom"
	"umpire/engine/internal/table"
)

// What a check needs when there is nothing to roll.
const (
	alwaysPasses game.Face = 1
	alwaysFails  game.Face = dice.Sides + 1
)

const fearRange = 12 * game.Inch

// Regeneration trades healCost STs for an injury.
const healCost = 3

var d3 = dice.Amount{Count: 1, Halved: true}

func (b battle) checkNeeds(id game.UnitID) game.Face {
	switch suppression := b.Table.Unit(id).Suppression + b.dread(id); {
	case suppression == 0:
		return alwaysPasses
	case b.shellShocked(id):
		return alwaysFails
	default:
		return b.Values.versus(b.discipline(id), suppression)
	}
}

// dread is how many STs a unit counts beyond its own, for the most Fearsome enemy that is near.
func (b battle) dread(id game.UnitID) (most int) {
	u := b.Table.Unit(id)
	for i := range b.Table.Units {
		enemy := &b.Table.Units[i]
		if enemy.Side == u.Side || enemy.Where != game.OnTable || u.Where != game.OnTable {
			continue
		}
		for j := range enemy.Models {
			m := &enemy.Models[j]
			if fear := b.profile(m.Ref).Fearsome; fear > most && m.Fell == 0 && !b.fearless(id) && b.Table.Footprint(id).Gap(table.Footprint{m.Body}) <= fearRange {
				most = fear
			}
		}
	}
	return most
}

// pressure words what a unit checks against.
func (b battle) pressure(id game.UnitID) string {
	own := b.Table.Unit(id).Suppression
	if dread := b.dread(id); dread > 0 {
		return fmt.Sprintf("%s (%d from a Fearsome enemy)", tokens(own+dread), dread)
	}
	return tokens(own)
}

// stoic reports whether a Shaken unit digs in wherever it is.
func (b battle) stoic(id game.UnitID) bool {
	return b.profile(b.leader(id).Ref).Stoic && b.Table.Unit(id).Suppression < 2*b.discipline(id)
}

// check takes a discipline check. Purpose ends the sentence "It checks discipline…".
func (b battle) check(id game.UnitID, purpose string) bool {
	u := b.Table.Unit(id)
	switch need := b.checkNeeds(id); need {
	case alwaysPasses:
		return true
	case alwaysFails:
		b.Tell(game.ActCheck, id, "%s is shell-shocked, so it fails its check %s.", b.Name(id), purpose)
		b.Annotate(game.Facts{Outcome: game.Failed})
		return false
	default:
		face, outcome := b.Dice.D6(u.Side, need), "passes"
		if face < need {
			outcome = "fails"
		}
		b.Tell(game.ActCheck, id, "%s checks %s: discipline %d against %s needs %s, rolls %d, %s.",
			b.Name(id), purpose, b.discipline(id), b.pressure(id), dice.Needs(need), face, outcome)
		b.Annotate(game.Facts{Outcome: game.OutcomeOf(face >= need)})
		return face >= need
	}
}

// shakenChance is the chance that the unit fails its activation check.
func (b battle) shakenChance(id game.UnitID) float64 { return 1 - dice.Chance(b.checkNeeds(id)) }

// warnOfCheck leaves the chance of a failure to the odds, for an order that has them.
func (b battle) warnOfCheck(id game.UnitID, hasOdds bool) {
	switch need := b.checkNeeds(id); {
	case need == alwaysFails:
		b.Warn("%s is shell-shocked: it will be Shaken instead, and retreat.", b.Name(id))
	case need != alwaysPasses && !hasOdds:
		b.Warn("%s must first roll %s for its %s: %s chance of being Shaken instead.",
			b.Name(id), dice.Needs(need), b.pressure(id), dice.Percent(b.shakenChance(id)))
	}
}

// shaken replaces the action of a unit that failed its check.
func (b battle) shaken(id game.UnitID, order game.Order) {
	switch {
	case b.fearless(id) && b.told(id, shakenStanding) == moveInstead && b.pressOn(id, order):
	case b.fearless(id):
		b.Tell(game.ActShaken, id, "%s is Shaken, and stands its ground.", b.Name(id))
		for _, enemy := range b.EnemiesByDistance(id) {
			if r, refusal := b.aim(id, enemy, stance{wild: true}); refusal == nil {
				b.fire(r, "fires wild at")
				return
			}
		}
	case b.takingCover(id) && !b.shellShocked(id), b.stoic(id):
		b.mark(id, func(c *condition) { c.DugIn = true })
		b.Tell(game.ActShaken, id, "%s is Shaken, and digs in.", b.Name(id))
	default:
		home := geom.Step(b.Zone(b.Table.Unit(id).Side).Home, game.Inch)
		path, atEdge := b.force(id, home, b.pace(id)*b.Values.Retreat)
		if atEdge && b.shellShocked(id) {
			b.flee(id)
			return
		}
		if path.Length() == 0 {
			b.Tell(game.ActShaken, id, "%s is Shaken, and has no room to retreat.", b.Name(id))
			return
		}
		b.Tell(game.ActRetreat, id, "%s is Shaken, and retreats %v to %s.", b.Name(id), path.Length(), b.Whereabouts(id))
		b.Annotate(game.Facts{Distance: path.Length()})
		b.Draw(game.PathMark, b.Table.Unit(id).Side, path...)
	}
}

// pressOn has a Shaken unit advance toward its order's place, or else its target, and reports whether it could.
func (b battle) pressOn(id game.UnitID, order game.Order) bool {
	if !order.To.Given() && order.Target != 0 {
		order.To = game.Place{Kind: game.AtUnit, Unit: order.Target}
	}
	t, refusal := b.newTrip(id, game.Order{To: order.To, Via: order.Via, AsFarAsItCan: true}, b.pace(id)*b.Values.Advance, 0)
	if refusal != nil {
		return false
	}
	walked, refusal := t.walk(false)
	if refusal != nil || walked.spots == nil {
		return false
	}
	b.Table.Put(id, walked.spots)
	_ = b.turnAsOrdered(id, order) // The rehearsal accepted the facing.
	b.Tell(game.ActMove, id, "%s is Shaken, and moves %v to %s in place of firing.", b.Name(id), walked.path.Length(), b.Whereabouts(id))
	b.Annotate(game.Facts{Distance: walked.path.Length()})
	b.Draw(game.PathMark, b.Table.Unit(id).Side, walked.path...)
	return true
}

func (b battle) flee(id game.UnitID) {
	b.Tell(game.ActFlee, id, "%s is Shaken, flees off the table and is destroyed.", b.Name(id))
	b.Annotate(b.Loss(id))
	for _, m := range b.Table.Members(id) {
		b.Draw(game.CasualtyMark, b.Table.Unit(id).Side, m.At)
		b.Table.Remove(m.Ref)
	}
}

// force makes a forced move, and gives the path of the unit's centre.
func (b battle) force(id game.UnitID, direction game.Point, distance game.Length) (path table.Path, atEdge bool) {
	from := b.Table.Footprint(id).Centre()
	shift, atEdge := b.Table.Slide(id, direction, distance, b.Values.SlideStep, b.Values.EnemyGap)
	for _, m := range b.Table.Members(id) {
		m.At = m.At.Add(shift)
	}
	if shift != (game.Point{}) {
		b.mark(id, func(c *condition) { c.DugIn = false })
	}
	return table.Path{from, from.Add(shift)}, atEdge
}

func (b battle) shakeOff(id game.UnitID, amount dice.Amount) {
	u := b.Table.Unit(id)
	if u.Where == game.Destroyed || u.Suppression == 0 {
		return
	}
	amounts := []dice.Amount{amount}
	leader := b.leader(id)
	regenerates := b.profile(leader.Ref).Regeneration && !b.condition(id).OnTheMove
	if regenerates {
		amounts = append(amounts, d3)
	}
	removed := b.rollUpTo(id, amounts)
	healing := ""
	if regenerates && leader.Injuries > 0 && removed >= healCost && b.told(id, healingStanding) != never {
		leader.Injuries--
		removed, healing = removed-healCost, fmt.Sprintf(" Regeneration spends %d of them to heal an injury.", healCost)
	}
	u.Suppression -= removed
	b.Tell(game.ActRecover, id, "%s shakes off %s, leaving %d.%s", b.Name(id), tokens(removed), u.Suppression, healing)
	b.Annotate(game.Facts{Target: id, Suppression: -removed})
}

// rollUpTo totals the amounts as far as a unit's STs, without dice if their least is enough.
func (b battle) rollUpTo(id game.UnitID, amounts []dice.Amount) (total int) {
	limit := b.Table.Unit(id).Suppression
	for _, amount := range amounts {
		total += amount.Least()
	}
	if total >= limit {
		return limit
	}
	total = 0
	throws := make([]string, len(amounts))
	for i, amount := range amounts {
		throw := b.Dice.Throw(amount)
		total, throws[i] = total+throw.Total, throw.String()
	}
	b.TellRoll(id, "Recovery: %s.", strings.Join(throws, ", plus "))
	return min(total, limit)
}
