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
	// spare says that one miss among them is rolled again.
	spare bool
}

// attemptOf is some attacks that need a roll, of which none, one or all may be re-rolled.
func attemptOf(h hits, need game.Face, rerolls int) attempt {
	all := rerolls >= h.count
	return attempt{h, twice(dice.Chance(need), all), rerolls > 0 && !all}
}

// hitOdds gives the chance of each number of hits when one miss is rolled again. That is one more die, with the hits capped.
func (a attempt) hitOdds() dice.Distribution {
	odds := dice.Certain(0)
	for range a.count + 1 {
		odds = odds.Plus(dice.Distribution{1 - a.chance, a.chance})
	}
	var capped dice.Distribution
	for count, chance := range odds {
		capped.Add(min(count, a.count), chance)
	}
	return capped
}

// apply takes some odds through all the shots. Stepper gives what one shot does to them.
func (a attempt) apply(odds dice.Distribution, stepper func(attempt) func(dice.Distribution) dice.Distribution) dice.Distribution {
	if !a.spare {
		step := stepper(a)
		for range a.count {
			odds = step(odds)
		}
		return odds
	}
	var mixed dice.Distribution
	step := stepper(attempt{hits: a.hits, chance: 1})
	for count, chance := range a.hitOdds() {
		if count > 0 {
			odds = step(odds)
		}
		mixed.Mix(odds, chance)
	}
	return mixed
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
		tries = append(tries, attemptOf(hits{shots.blow, len(shots.firers)}, shots.need, shots.weapon.rerolls(len(shots.firers), true)))
	}
	for _, m := range v.markers {
		if !m.weapon.Template {
			return nil, false
		}
		tries = append(tries, attempt{hits: hits{m.blow, covered(m.shape, b.Table.Footprint(v.target))}, chance: 1})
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
	stepper := func(a attempt) func(dice.Distribution) dice.Distribution {
		outcomes := a.outcomes(toughness)
		return func(chances dice.Distribution) dice.Distribution {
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
			return next
		}
	}
	for _, a := range tries {
		chances = a.apply(chances, stepper)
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
		saved := w.escape(p.group, cover)
		if w.slays(p.group) {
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
	scale := dice.Both(dice.Both(a.chance, twice(through, a.againOnHull)/through), 1-dice.Chance(a.save(&Profile{}, cover)))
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
	// A surviving vehicle's state is twice its weapons, plus one if it can move. The odds hold it one place up, after destroyed.
	const destroyed = 0
	start := 2 * len(b.guns(id))
	if !b.record(id).Damage.Immobilised {
		start++
	}
	stepper := func(a attempt) func(dice.Distribution) dice.Distribution {
		results := a.results(cover)
		return func(states dice.Distribution) dice.Distribution {
			next := dice.Distribution{states[destroyed]}
			for state, stateChance := range states[1:] {
				for r, resultChance := range results {
					switch chance := dice.Both(stateChance, resultChance); b.resultOn(id, result(r), state/2, state%2 == 1) {
					case wrecked, exploded:
						next.Add(destroyed, chance)
					case disarmed:
						next.Add(1+state-2, chance)
					case immobilised:
						next.Add(1+state-1, chance)
					default:
						next.Add(1+state, chance)
					}
				}
			}
			return next
		}
	}
	states := dice.Certain(1 + start)
	for _, a := range tries {
		states = a.apply(states, stepper)
	}
	return dice.Distribution{1 - states[destroyed], states[destroyed]}
}
