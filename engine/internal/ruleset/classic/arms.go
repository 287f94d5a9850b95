package classic

import (
	"cmp"
	"slices"

	"umpire/engine/game"
	"umpire/engine/internal/dice"
	"umpire/engine/internal/rules"
	"umpire/engine/internal/table"
)

// The strengths of the one attack that a model may make on a vehicle instead of its own.
const grenadeStrength, chargeStrength, bombStrength = 4, 6, 8

// arms is the attacks that a model makes with one weapon.
type arms struct {
	hits
	initiative, rerolls int
	// planted marks a grenade or a bomb.
	planted bool
}

// grip says which weapons pair with one for an extra attack.
type grip int

const (
	noGrip grip = iota
	plainGrip
	fistGrip
	clawGrip
)

func (w *Weapon) grip() grip {
	switch {
	case w.PowerFist:
		return fistGrip
	case w.LightningClaw:
		return clawGrip
	case w.Type == Melee || w.Type == Pistol:
		return plainGrip
	}
	return noGrip
}

// armsOf lists every way in which a model can attack, bare hands first.
func (b battle) armsOf(m *table.Model, charging bool) []arms {
	group := b.group(m)
	var held [clawGrip + 1]int
	for i := range group.Weapons {
		if b.usable(m, i) {
			held[group.Weapons[i].grip()]++
		}
	}
	all := []arms{b.wield(m, &Weapon{Type: Melee, Bearer: 1}, held[plainGrip] > 1, charging)}
	for i := range group.Weapons {
		if w := &group.Weapons[i]; w.Type == Melee && b.usable(m, i) {
			a := b.wield(m, w, held[w.grip()] > 1, charging)
			if a.name = ""; a != all[0] {
				a.name = w.Name
				all = append(all, a)
			}
		}
	}
	return all
}

// wield gives a model's attacks with one weapon, or with a pair of its kind.
func (b battle) wield(m *table.Model, w *Weapon, paired, charging bool) arms {
	sheet, group, deeds := b.sheet(m.Unit), b.group(m), &b.record(m.Unit).Turn
	a := arms{hits: hits{w.blow(group), group.Profile.A}, initiative: group.Profile.I, rerolls: w.rerolls(0, false)}
	for _, extra := range [...]bool{paired, charging, charging && group.Rage, deeds.Countering && sheet.CounterAttack} {
		if extra {
			a.count++
		}
	}
	if !b.mobile(m.Unit) && a.count > 1 {
		a.count--
	}
	if charging && group.FuriousCharge {
		a.S, a.initiative = min(a.S+1, greatest), min(a.initiative+1, greatest)
	}
	if deeds.Slowed || w.PowerFist && !sheet.Walker {
		a.initiative = 1
	}
	if sheet.Monstrous {
		a.noArmour, a.crushing = true, true
	}
	return a
}

// choose picks a model's weapon: against infantry the one that denies most armour, and against a vehicle the strongest.
func (b battle) choose(m *table.Model, foe game.UnitID, charging bool) arms {
	all := b.armsOf(m, charging)
	if b.isVehicle(foe) {
		return b.chooseForHull(m, foe, all)
	}
	return slices.MinFunc(all, func(x, y arms) int {
		return cmp.Or(cmp.Compare(x.rank(), y.rank()), cmp.Compare(cmp.Or(x.woundsOn, impossible), cmp.Or(y.woundsOn, impossible)), cmp.Compare(y.S, x.S),
			rules.TrueFirst(x.instant, y.instant), rules.TrueFirst(x.again, y.again), rules.TrueFirst(x.rending, y.rending), cmp.Compare(y.rerolls, x.rerolls))
	})
}

func (b battle) chooseForHull(m *table.Model, foe game.UnitID, all []arms) arms {
	sheet, group, target := b.sheet(m.Unit), b.group(m), b.sheet(foe)
	plant := func(name string, strength int, melta bool) arms {
		return arms{hits: hits{blow{name: name, wound: wound{S: strength}, melta: melta, hunter: group.TankHunters}, 1}, initiative: all[0].initiative, planted: true}
	}
	if sheet.Grenades {
		all = append(all, plant("grenades", grenadeStrength, false))
	}
	if sheet.Charges {
		all = append(all, plant("charges", chargeStrength, false))
	}
	armour := target.Vehicle.Rear
	if target.Walker {
		armour = target.Vehicle.Front
	}
	worth := func(a arms) int {
		a.blow = a.on(target, armour)
		return a.breaches() * int(impossible-b.needToStrike(m, a, foe))
	}
	best := slices.MinFunc(all, func(x, y arms) int {
		stronger := cmp.Or(cmp.Compare(y.S, x.S), cmp.Compare(y.count, x.count), rules.TrueFirst(x.rending, y.rending), cmp.Compare(y.rerolls, x.rerolls))
		if target.Walker || sheet.Monstrous {
			return cmp.Or(cmp.Compare(worth(y), worth(x)), stronger)
		}
		return stronger
	})
	if bomb := plant("melta bombs", bombStrength, true); (sheet.MeltaBombs || group.MeltaBombs) && worth(bomb) >= worth(best) {
		best = bomb
	}
	best.blow = best.on(target, armour)
	return best
}

// needToStrike is the roll with which a model's attacks hit a unit.
func (b battle) needToStrike(m *table.Model, a arms, foe game.UnitID) game.Face {
	switch {
	case b.drives(foe):
		return b.meleeToHitVehicle(foe)
	case a.planted && b.mobile(foe):
		return dice.Sides
	}
	return meleeToHit(b.group(m).Profile.WS, b.majority(b.survivors(foe), weaponSkill))
}

// breaches is how many of the hits equal or beat the armour on average, in 36ths, leaving rending aside.
func (h hits) breaches() int {
	ways := 0
	for first := 1; first <= dice.Sides; first++ {
		for second := 1; second <= dice.Sides; second++ {
			if total := h.force() + first; total >= h.armour || (h.melta || h.crushing) && total+second >= h.armour {
				ways++
			}
		}
	}
	return ways * h.count
}
