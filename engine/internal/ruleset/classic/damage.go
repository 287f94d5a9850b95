package classic

import (
	"cmp"
	"fmt"
	"slices"

	"umpire/engine/game"
	"umpire/engine/internal/dice"
	"umpire/engine/internal/rules"
	"umpire/engine/internal/table"
)

// Damage is what a vehicle has suffered and survived.
type Damage struct {
	// Shaken and Stunned count the ends of its own turns until it recovers.
	Shaken      int  `json:"shaken,omitempty"`
	Stunned     int  `json:"stunned,omitempty"`
	Immobilised bool `json:"immobilised,omitempty"`
	// Disarmed lists its destroyed weapons by index. It is replaced, never changed in place.
	Disarmed []int `json:"disarmed,omitempty"`
}

func (d *Damage) lost(weapon int) bool { return slices.Contains(d.Disarmed, weapon) }

func (d *Damage) recover() { d.Shaken, d.Stunned = max(d.Shaken-1, 0), max(d.Stunned-1, 0) }

// result is a row of the damage table.
type result int

const (
	unharmed result = iota
	shaken
	stunned
	disarmed
	immobilised
	wrecked
	exploded
)

// The strengths of an explosion.
const bystanderStrength, passengerStrength = 3, 4

// against gives the result that applies to a vehicle with that many weapons, moving or not.
func (r result) against(weapons int, mobile bool) result {
	switch {
	case r != disarmed && r != immobilised:
		return r
	case weapons == 0 && !mobile:
		return wrecked
	case weapons == 0:
		return immobilised
	case !mobile:
		return disarmed
	}
	return r
}

// resultOn is against, with what a vehicle's own abilities make of it.
func (b battle) resultOn(id game.UnitID, r result, weapons int, mobile bool) result {
	switch r = r.against(weapons, mobile); {
	case r == stunned && b.sheet(id).ExtraArmour:
		return shaken
	case r == immobilised && b.skimsFast(id):
		return wrecked
	}
	return r
}

// damageOn reads the damage table for a hit whose penetration came to total.
func (h blow) damageOn(total int, face game.Face) result {
	roll := int(face)
	if total == h.armour {
		roll -= 2
	}
	if h.openTopped {
		roll++
	}
	switch {
	case h.AP == 1:
		roll++
	case h.AP == 0 && h.ranged:
		roll--
	}
	return min(max(result(roll), shaken), exploded)
}

// bonus is the dice that a blow adds to its penetration after a first die of face.
func (h blow) bonus(face game.Face) []dice.Amount {
	var extra []dice.Amount
	if h.melta || h.crushing {
		extra = append(extra, dice.Amount{Count: 1})
	}
	if h.rending && face == dice.Sides {
		extra = append(extra, dice.Amount{Count: 1, Halved: true})
	}
	return extra
}

// penetration gives the chance of each total.
func (h blow) penetration() dice.Distribution {
	var totals dice.Distribution
	for face := game.Face(1); face <= dice.Sides; face++ {
		total := dice.Certain(h.force() + int(face))
		for _, extra := range h.bonus(face) {
			total = total.Plus(extra.Odds())
		}
		if h.ordnance {
			// Of the 36 throws of two dice, this many have face as the higher.
			totals.Mix(total, float64(2*face-1)/(dice.Sides*dice.Sides))
		} else {
			totals.Mix(total, 1.0/dice.Sides)
		}
	}
	return totals
}

func (b battle) penetrate(h blow) (total int, working string) {
	face := b.Dice.D6(game.Nobody, 0)
	dropped := ""
	if h.ordnance {
		second := b.Dice.D6(game.Nobody, 0)
		face, dropped = max(face, second), fmt.Sprintf(" (over %d)", min(face, second))
	}
	total, working = h.force()+int(face), fmt.Sprintf("%d+%d%s", h.force(), face, dropped)
	for _, extra := range h.bonus(face) {
		added := b.Dice.Throw(extra).Total
		total, working = total+added, fmt.Sprintf("%s+%d", working, added)
	}
	return total, working
}

// armourHit is a hit that equalled or beat the armour.
type armourHit struct {
	blow
	total int
}

func (b battle) rollToPenetrate(attacker game.UnitID, scored []hits) []armourHit {
	var breaches []armourHit
	line := tally{quiet: b.Quiet}
	for _, h := range scored {
		if len(h.penetration()) <= h.armour {
			line.add("%s is too weak for armour %d", h.name, h.armour)
			continue
		}
		rolls := make([]string, h.count)
		for i := range rolls {
			total, working := b.penetrate(h.blow)
			if total < h.armour && h.againOnHull {
				first := working
				total, working = b.penetrate(h.blow)
				working = first + " re-rolled " + working
			}
			rolls[i] = working + " " + [...]string{"fails", "glances", "penetrates"}[cmp.Compare(total, h.armour)+1]
			if total >= h.armour {
				breaches = append(breaches, armourHit{h.blow, total})
			}
		}
		line.add("%s against %d, %s", h.name, h.armour, rules.And(rolls))
	}
	b.report(game.ActPenetrate, attacker, "Armour", line)
	return breaches
}

// batter resolves the hits on a vehicle, and counts those that glanced or penetrated.
func (b battle) batter(attacker game.UnitID, victim casualty) int {
	breaches := b.rollToPenetrate(attacker, victim.hits)
	saves, rolls := tally{quiet: b.Quiet}, tally{quiet: b.Quiet}
	breaches = slices.DeleteFunc(breaches, func(h armourHit) bool {
		need := h.save(&Profile{}, victim.cover)
		if need == impossible {
			return false
		}
		face := b.Dice.D6(b.side(victim.id), need)
		saves.add("(%s) %d %s", dice.Needs(need), face, either(face >= need, "saved", "failed"))
		return face >= need
	})
	b.report(game.ActSave, victim.id, "Cover", saves)
	results := make([]result, len(breaches))
	for i, h := range breaches {
		face := b.Dice.D6(game.Nobody, 0)
		if results[i] = h.damageOn(h.total, face); int(results[i]) == int(face) {
			rolls.add("%d", face)
		} else {
			rolls.add("%d counts as %d", face, results[i])
		}
	}
	b.report(game.ActDamageRoll, attacker, "Damage", rolls)
	slices.Sort(results)
	b.damage(victim.id, results)
	return len(results)
}

// damage applies results, lowest first.
func (b battle) damage(id game.UnitID, results []result) {
	harm := &b.record(id).Damage
	var effects []string
	for _, r := range results {
		effect := ""
		switch b.resultOn(id, r, len(b.guns(id)), !harm.Immobilised) {
		case shaken:
			harm.Shaken, effect = b.untilNextTurnEnds(id), "is shaken"
		case stunned:
			harm.Stunned, effect = b.untilNextTurnEnds(id), "is stunned"
		case disarmed:
			effect = "loses its " + b.disarm(id)
		case immobilised:
			harm.Immobilised, effect = true, "is immobilised"
		default:
			b.wreck(id, slices.Contains(results, exploded))
			return
		}
		effects = append(effects, effect)
	}
	b.Tell(game.ActDamage, id, "%s %s.", b.Name(id), either(len(effects) == 0, "is unharmed", rules.And(slices.Compact(effects))))
	b.Annotate(game.Facts{Target: id})
}

// disarm destroys a vehicle's strongest weapon, and names it.
func (b battle) disarm(id game.UnitID) string {
	weapons, harm := b.sheet(id).Groups[0].Weapons, &b.record(id).Damage
	own := b.sheet(id).Groups[0].Profile.S
	strongest := slices.MaxFunc(b.guns(id), func(i, j int) int { return cmp.Compare(weapons[i].strength(own), weapons[j].strength(own)) })
	harm.Disarmed = append(slices.Clip(harm.Disarmed), strongest)
	return weapons[strongest].Name
}

// wreck turns a vehicle into terrain.
func (b battle) wreck(id game.UnitID, explodes bool) {
	hull, riders := b.hull(id), b.passengers(id)
	var reach game.Length
	if explodes {
		reach = inches(b.rollInches(id, "be caught in the explosion", dice.Amount{Count: 1}).Total)
		b.Tell(game.ActExplode, id, "%s explodes, hitting every model within %v.", b.Name(id), reach)
		b.Annotate(game.Facts{Target: id, Casualties: 1, Destroyed: true, At: hull.At, Distance: reach})
	} else {
		b.Tell(game.ActWreck, id, "%s is wrecked.", b.Name(id))
		b.Annotate(game.Facts{Target: id, Casualties: 1, Destroyed: true, At: hull.At})
	}
	b.Draw(game.CasualtyMark, b.side(id), hull.At)
	if riders != 0 && !explodes {
		b.bailOut(b.Table.Party(riders), hull, behind(hull))
	}
	b.remove(&b.Table.Unit(id).Models[0])
	b.Table.Build(game.Terrain{
		Name: fmt.Sprintf("%s %d", either(explodes, "Crater", "Wreck"), id), Polygon: hull.Outline(),
		Cover: 1, Difficult: true, BlocksSight: !explodes,
	})
	if explodes {
		b.explode(id, hull, reach, riders)
	}
}

func (b battle) explode(id game.UnitID, hull table.Body, reach game.Length, riders game.UnitID) {
	var victims []casualty
	for _, u := range slices.Concat(b.Table.Fielded(game.Red), b.Table.Fielded(game.Blue)) {
		victim, shrapnel := casualty{id: u.ID}, blow{name: "Explosion", wound: wound{S: bystanderStrength, noCover: true}, ranged: true}
		for _, body := range b.Table.Footprint(u.ID) {
			if vehicle := b.sheet(u.ID).Vehicle; vehicle != nil {
				shrapnel = shrapnel.on(b.sheet(u.ID), vehicle.armourFacing(body, hull.At))
			}
			if body.Gap(hull) <= reach {
				victim.hits = addHits(victim.hits, shrapnel, 1)
			}
		}
		if len(victim.hits) > 0 {
			victims = append(victims, victim)
		}
	}
	if riders != 0 {
		party, strength := b.Table.Party(riders), passengerStrength
		if b.sheet(id).OpenTopped {
			strength = bystanderStrength
		}
		b.blastHits(casualty{id: riders, hits: []hits{{blow{name: "Explosion", wound: wound{S: strength}}, len(b.Table.Members(riders))}}}, id, hull)
		b.bailOut(party, hull, hull.At)
	}
	for _, victim := range victims {
		if b.onTable(victim.id) {
			b.blastHits(victim, id, hull)
		}
	}
}

// blastHits resolves an explosion's hits on one unit. Nobody goes to ground from them.
func (b battle) blastHits(victim casualty, vehicle game.UnitID, hull table.Body) {
	b.Tell(game.ActBlast, victim.id, "The explosion gives %s %s.", b.Name(victim.id), rules.Count(victim.hits[0].count, "hit", "hits"))
	b.Annotate(game.Facts{Target: victim.id})
	if b.isVehicle(victim.id) {
		b.batter(vehicle, victim)
		return
	}
	models := b.Table.Members(victim.id)
	wounds, working := b.wounding(b.side(victim.id).Other(), victim.hits[0], b.majority(models, toughness))
	b.Tell(game.ActWound, victim.id, "To wound: %s.", working)
	b.Annotate(game.Facts{Target: victim.id})
	b.suffer(victim.id, models, wounds, 0, table.Footprint{hull}, false)
}
