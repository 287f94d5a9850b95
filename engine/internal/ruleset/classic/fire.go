package classic

import (
	"fmt"
	"slices"

	"umpire/engine/game"
	"umpire/engine/internal/dice"
	"umpire/engine/internal/rules"
	"umpire/engine/internal/table"
)

// overheatsOn is the roll on which a weapon gets hot.
const overheatsOn = 1

// casualty is a unit under fire, and the hits that it has taken.
type casualty struct {
	id    game.UnitID
	hits  []hits
	cover game.Face
}

// fire rolls a volley. The target suffers first, then any other unit under a marker.
func (b battle) fire(v *volley) {
	victims := []casualty{{id: v.target}}
	var burns []dealt
	victims[0].hits = b.rollToHit(v, &burns)
	for _, m := range v.markers {
		shape, fell := b.land(v, m, &burns)
		if !fell {
			continue
		}
		b.Show(shape.Mark(b.side(v.unit)))
		for _, model := range b.Table.Under(shape) {
			if m.weapon.Template && model.At == m.from {
				continue
			}
			host := b.Table.Host(model.Unit).ID
			i := slices.IndexFunc(victims, func(c casualty) bool { return c.id == host })
			if i < 0 {
				i, victims = len(victims), append(victims, casualty{id: host})
			}
			victims[i].hits = addHits(victims[i].hits, b.blowOn(model, m, shape), 1)
		}
	}
	for i := range victims {
		if len(victims[i].hits) > 0 {
			victims[i].cover = b.coverUnder(v, victims[i].id)
		}
	}
	for i, victim := range victims {
		if i > 0 && b.onTable(victim.id) {
			b.Tell(game.ActBlast, v.unit, "%s is caught as well.", b.Name(victim.id))
			b.Annotate(game.Facts{Target: victim.id})
		}
		party := b.Table.Party(victim.id)
		pinned := b.onTable(victim.id) && b.underFire(v.unit, victim, v.firers)
		if i == 0 {
			b.hurtSelves(v.unit, burns)
		}
		for _, u := range party {
			if pinned && u.Joined == 0 {
				b.testPinning(u.ID)
			}
		}
	}
}

func (b battle) rollToHit(v *volley, burns *[]dealt) []hits {
	var scored []hits
	line := tally{quiet: b.Quiet}
	for _, shots := range v.batches {
		faces, working := b.rollAgain(b.side(v.unit), shots.need, len(shots.firers), shots.weapon.rerolls(len(shots.firers), true))
		for i, face := range faces {
			if face == overheatsOn && shots.weapon.GetsHot && !b.isVehicle(v.unit) {
				*burns = append(*burns, dealt{b.Table.Model(shots.firers[i]), wound{noCover: true}})
			}
		}
		count := faces.AtLeast(shots.need)
		scored = addHits(scored, shots.blow, count)
		line.add("%s %s → %s", shots.weapon.Name, working, rules.Count(count, "hit", "hits"))
	}
	b.report(game.ActHit, v.unit, "To hit", line)
	if len(*burns) > 0 {
		b.Tell(game.ActOverheat, v.unit, "Gets hot: %s on the firers.", rules.Count(len(*burns), "wound", "wounds"))
	}
	return scored
}

// allIf is how many of some dice may be re-rolled, where all or none may.
func allIf(again bool, count int) int {
	if again {
		return count
	}
	return 0
}

// rollAgain rolls dice, and re-rolls some of those that fail. It gives the final faces, and the working.
func (b battle) rollAgain(side game.Side, need game.Face, count, rerolls int) (dice.Faces, string) {
	faces, working := b.Dice.Roll(side, need, count), ""
	if !b.Quiet {
		working = fmt.Sprintf("(%s) %v", dice.Needs(need), faces)
	}
	if failed := min(count-faces.AtLeast(need), rerolls); failed > 0 {
		second := b.Dice.Roll(side, need, failed)
		working += ", re-rolls " + second.String()
		faces = slices.Clone(faces)
		for i := range faces {
			if faces[i] < need && len(second) > 0 {
				faces[i], second = second[0], second[1:]
			}
		}
	}
	return faces, working
}

// underFire resolves the hits on one unit, and reports whether it must test for pinning.
func (b battle) underFire(attacker game.UnitID, victim casualty, from table.Footprint) bool {
	if b.isVehicle(victim.id) {
		b.batter(attacker, victim)
		return false
	}
	models := b.Table.Members(victim.id)
	wounds := b.rollToWound(attacker, victim.hits, b.majority(models, toughness))
	record := b.record(victim.id)
	if len(wounds) > 0 && b.willGoToGround(victim.id) {
		record.Grounded = b.untilNextTurnEnds(victim.id)
		b.Tell(game.ActGoToGround, victim.id, "%s goes to ground.", b.Name(victim.id))
	}
	if record.Grounded > 0 {
		victim.cover = improved(victim.cover)
	}
	return b.suffer(victim.id, models, wounds, victim.cover, from, false).pinned
}
