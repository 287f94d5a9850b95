package classic

import (
	"slices"

	"umpire/engine/game"
	"umpire/engine/internal/dice"
	"umpire/engine/internal/table"
)

// exactBudget bounds the work of exact odds: the different tallies of wounds that a volley can
// make, times its shots. Beyond it the odds are sampled.
const exactBudget = 400_000

// attempt is some like shots, and the chance that each hits.
type attempt struct {
	hits
	chance float64
}

// twice is the chance of a success when a failure may be re-rolled.
func twice(chance float64, again bool) float64 {
	if again {
		return chance + dice.Both(1-chance, chance)
	}
	return chance
}

// attempts lists a volley's shots at its target. It is false if any may scatter.
func (b battle) attempts(v *volley) ([]attempt, bool) {
	var tries []attempt
	for _, shots := range v.batches {
		tries = append(tries, attempt{hits{shots.blow, len(shots.firers)}, twice(dice.Chance(shots.need), shots.weapon.TwinLinked)})
	}
	for _, m := range v.markers {
		if !m.weapon.Template {
			return nil, false
		}
		tries = append(tries, attempt{hits{m.blow, covered(m.shape, b.Table.Footprint(v.target))}, 1})
	}
	return tries, true
}

// woundOdds is the chance that one attempt makes a kind of wound.
type woundOdds struct {
	wound
	chance float64
}

func (a attempt) outcomes(toughness int) []woundOdds {
	need := a.toWound(toughness)
	var outcomes []woundOdds
	for face := need; face <= dice.Sides; face++ {
		chance := dice.Both(a.chance, twice(dice.Chance(need), a.again)/float64(impossible-need))
		if last := len(outcomes) - 1; last >= 0 && outcomes[last].wound == a.woundOn(face) {
			outcomes[last].chance += chance
		} else {
			outcomes = append(outcomes, woundOdds{a.woundOn(face), chance})
		}
	}
	return outcomes
}

// tallies gives the chance of every count of each kind of wound, as the digits of an index
// whose bases are in bases. Volleys that make equal counts are thus merged. It is nil beyond the budget.
func tallies(tries []attempt, toughness int) (kinds []wound, bases []int, chances dice.Distribution) {
	for _, a := range tries {
		for _, o := range a.outcomes(toughness) {
			kinds = append(kinds, o.wound)
		}
	}
	slices.SortFunc(kinds, dealtBefore)
	kinds = slices.Compact(kinds)
	bases, shots := slices.Repeat([]int{1}, len(kinds)), 0
	for _, a := range tries {
		shots += a.count
		for _, o := range a.outcomes(toughness) {
			bases[slices.Index(kinds, o.wound)] += a.count
		}
	}
	size, strides := 1, make([]int, len(kinds))
	for i, base := range bases {
		if strides[i], size = size, size*base; size*shots > exactBudget {
			return nil, nil, nil
		}
	}
	chances = dice.Certain(0)
	for _, a := range tries {
		outcomes := a.outcomes(toughness)
		for range a.count {
			next, miss := make(dice.Distribution, size), 1.0
			for _, o := range outcomes {
				miss -= o.chance
				step := strides[slices.Index(kinds, o.wound)]
				for index, chance := range chances {
					if chance > 0 {
						next[index+step] += dice.Both(chance, o.chance)
					}
				}
			}
			next.Mix(chances, miss)
			chances = next
		}
	}
	return kinds, bases, chances
}

// exactCasualties gives the chance of each number of models lost, or nil beyond the budget.
func (b battle) exactCasualties(models []*table.Model, tries []attempt, cover game.Face) dice.Distribution {
	kinds, bases, chances := tallies(tries, b.majority(models, toughness))
	pools, taker := b.pools(models)
	var lost dice.Distribution
	for index, chance := range chances {
		if chance == 0 {
			continue
		}
		nth := 0
		for i, base := range bases {
			for range index % base {
				p := &pools[taker[nth%len(taker)]]
				p.wounds, nth = append(p.wounds, kinds[i]), nth+1
			}
			index /= base
		}
		total := dice.Certain(0)
		for i := range pools {
			total = total.Plus(pools[i].deaths(cover))
			pools[i].wounds = pools[i].wounds[:0]
		}
		lost.Mix(total, chance)
	}
	return lost
}

// deaths gives the chance of each number of a pool's models falling to the wounds dealt to it.
func (p *pool) deaths(cover game.Face) dice.Distribution {
	fatal, plain := dice.Certain(0), dice.Certain(0)
	for _, w := range p.wounds {
		saved := dice.Chance(w.save(p.profile, cover))
		if w.slays(p.profile) {
			fatal = fatal.Plus(dice.Distribution{saved, 1 - saved})
		} else {
			plain = plain.Plus(dice.Distribution{saved, 1 - saved})
		}
	}
	var deaths dice.Distribution
	health, left := p.health(), make([]int, len(p.models))
	for slain, slainChance := range fatal {
		copy(left, health)
		spread(left, slain, 0)
		for _, chance := range plain {
			dead := 0
			for _, wounds := range left {
				if wounds == 0 {
					dead++
				}
			}
			deaths.Add(dead, dice.Both(slainChance, chance))
			spread(left, 0, 1)
		}
	}
	return deaths
}

// results gives the chance of each row of the damage table from one attempt.
func (a attempt) results(cover game.Face) dice.Distribution {
	totals := a.penetration()
	through := totals.AtLeast(a.armour)
	if through == 0 {
		return dice.Certain(int(unharmed))
	}
	scale := dice.Both(dice.Both(a.chance, twice(through, a.again)/through), 1-dice.Chance(a.save(&Profile{}, cover)))
	results := dice.Distribution{1 - dice.Both(scale, through)}
	for total := a.armour; total < len(totals); total++ {
		for face := game.Face(1); face <= dice.Sides; face++ {
			results.Add(int(a.damageOn(total, face)), dice.Both(scale, totals[total]/dice.Sides))
		}
	}
	return results
}

// exactDamage gives the chances that a vehicle survives and that it is destroyed.
func (b battle) exactDamage(id game.UnitID, tries []attempt, cover game.Face) dice.Distribution {
	// A surviving vehicle's state is twice its weapons, plus one if it can move.
	start := 2 * len(b.guns(id))
	if !b.record(id).Damage.Immobilised {
		start++
	}
	states, destroyed := dice.Certain(start), 0.0
	for _, a := range tries {
		results := a.results(cover)
		for range a.count {
			var next dice.Distribution
			for state, stateChance := range states {
				for r, resultChance := range results {
					switch chance := dice.Both(stateChance, resultChance); result(r).against(state/2, state%2 == 1) {
					case wrecked, exploded:
						destroyed += chance
					case disarmed:
						next.Add(state-2, chance)
					case immobilised:
						next.Add(state-1, chance)
					default:
						next.Add(state, chance)
					}
				}
			}
			states = next
		}
	}
	return dice.Distribution{1 - destroyed, destroyed}
}
