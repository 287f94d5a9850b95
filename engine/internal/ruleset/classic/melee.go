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

// The strengths of the one attack that a model may make on a vehicle instead of its own.
const grenadeStrength, chargeStrength, bombStrength = 4, 6, 8

// fighter is an engaged model, and the enemy units that it may strike, in the order that it prefers them.
type fighter struct {
	model  *table.Model
	foes   []game.UnitID
	struck bool
}

// strike is the like attacks of one unit on another.
type strike struct {
	from, at game.UnitID
	need     game.Face
	hits
}

// meleeToHit is the roll that an attack needs.
func meleeToHit(own, enemy int) game.Face {
	switch {
	case own > enemy:
		return 3
	case 2*own < enemy:
		return 5
	}
	return 4
}

// engaged lists a combat's models that may strike. A character is a unit apart.
func (b battle) engaged(combat []game.UnitID) []fighter {
	var fighters []fighter
	for _, id := range slices.Concat(b.ofSide(combat, b.r.Active), b.ofSide(combat, b.r.Active.Other())) {
		if b.isVehicle(id) {
			continue
		}
		members := b.Table.Members(id)
		touched := make([][]game.UnitID, len(members))
		for i, m := range members {
			touched[i] = b.unitsTouched(b.side(id), m.Body)
		}
		for i, m := range members {
			foes := slices.Clone(touched[i])
			for j, comrade := range members {
				if touched[i] == nil && touched[j] != nil && comrade.Unit == m.Unit && b.linked(m.Body, comrade.Body) {
					foes = append(foes, touched[j]...)
				}
			}
			if len(foes) > 0 {
				fighters = append(fighters, fighter{model: m, foes: b.byPreference(id, foes)})
			}
		}
	}
	return fighters
}

// byPreference puts squads before characters, unless the unit is told otherwise, and vehicles last.
func (b battle) byPreference(id game.UnitID, foes []game.UnitID) []game.UnitID {
	hunting := b.told(id, charactersFirst)
	slices.SortFunc(foes, func(u, v game.UnitID) int {
		return cmp.Or(rules.TrueFirst(b.isVehicle(v), b.isVehicle(u)), rules.TrueFirst(b.sheet(u).Character == hunting, b.sheet(v).Character == hunting), cmp.Compare(u, v))
	})
	return slices.Compact(foes)
}

// arms is the attacks that a model makes with one weapon.
type arms struct {
	hits
	initiative int
}

// armsOf lists every way in which a model can attack, bare hands first.
func (b battle) armsOf(m *table.Model) []arms {
	group, deeds := b.group(m), &b.record(m.Unit).Turn
	plain := arms{hits{blow{wound: wound{S: group.Profile.S}}, group.Profile.A}, group.Profile.I}
	if deeds.Assaulted != 0 {
		plain.count++
	}
	if deeds.Slowed {
		plain.initiative = 1
	}
	held, fists := 0, 0
	for i := range group.Weapons {
		if w := &group.Weapons[i]; w.PowerFist {
			fists++
		} else if w.Type == Melee || w.Type == Pistol {
			held++
		}
	}
	// Only a second fist pairs with a fist.
	paired := func(a arms, weapons int) arms {
		if weapons > 1 {
			a.count++
		}
		return a
	}
	all := []arms{paired(plain, held)}
	for i := range group.Weapons {
		w := &group.Weapons[i]
		a := paired(plain, held)
		if w.PowerFist {
			a = paired(plain, fists)
			a.initiative = 1
		}
		a.S, a.AP, a.noArmour, a.rending = w.strength(group.Profile.S), w.AP, w.PowerWeapon || w.PowerFist, w.Rending
		a.woundsOn = w.Poisoned
		if w.Type == Melee && a != all[0] {
			a.name = w.Name
			all = append(all, a)
		}
	}
	return all
}

// choose picks a model's weapon: against infantry the one that denies most armour, and against a vehicle the strongest.
func (b battle) choose(m *table.Model, foe game.UnitID) arms {
	all, vehicle := b.armsOf(m), b.sheet(foe).Vehicle
	if vehicle == nil {
		return slices.MinFunc(all, func(x, y arms) int {
			return cmp.Or(cmp.Compare(x.rank(), y.rank()), cmp.Compare(cmp.Or(x.woundsOn, impossible), cmp.Or(y.woundsOn, impossible)), cmp.Compare(y.S, x.S), rules.TrueFirst(x.rending, y.rending))
		})
	}
	if b.sheet(m.Unit).Grenades {
		all = append(all, arms{hits{blow{name: "grenades", wound: wound{S: grenadeStrength}}, 1}, all[0].initiative})
	}
	if b.sheet(m.Unit).Charges {
		all = append(all, arms{hits{blow{name: "charges", wound: wound{S: chargeStrength}}, 1}, all[0].initiative})
	}
	best := slices.MinFunc(all, func(x, y arms) int {
		return cmp.Or(cmp.Compare(y.S, x.S), cmp.Compare(y.count, x.count), rules.TrueFirst(x.rending, y.rending))
	})
	best.armour = vehicle.Rear
	bomb := arms{hits{blow{name: "melta bombs", wound: wound{S: bombStrength}, melta: true, armour: vehicle.Rear}, 1}, all[0].initiative}
	if (b.sheet(m.Unit).MeltaBombs || b.group(m).MeltaBombs) && bomb.breaches() >= best.breaches() {
		return bomb
	}
	return best
}

// breaches is how many of the hits equal or beat the armour on average, in 36ths, leaving rending aside.
func (h hits) breaches() int {
	ways := 0
	for first := 1; first <= dice.Sides; first++ {
		for second := 1; second <= dice.Sides; second++ {
			if total := h.S + first; total >= h.armour || h.melta && total+second >= h.armour {
				ways++
			}
		}
	}
	return ways * h.count
}

// strikeBlows has the engaged models strike, from the highest initiative down, and gives the wounds that each side caused.
func (b battle) strikeBlows(combat []game.UnitID) (score game.Score) {
	fighters := b.engaged(combat)
	for step := greatest; step >= 1; step-- {
		strikes := b.strikesAt(step, fighters)
		// Every blow of a step is struck before any model falls.
		var victims []struck
		for _, s := range strikes {
			i := slices.IndexFunc(victims, func(v struck) bool { return v.id == s.at })
			if i < 0 {
				i, victims = len(victims), append(victims, struck{casualty: casualty{id: s.at}, by: s.from})
			}
			b.rollStrike(step, s, &victims[i])
		}
		for _, victim := range victims {
			switch {
			case !b.onTable(victim.id):
			case !b.isVehicle(victim.id):
				*score.Of(b.side(victim.by)) += b.suffer(victim.id, b.survivors(victim.id), victim.wounds, 0, victim.attackers, true).wounds
			case len(victim.hits) > 0:
				b.batter(victim.by, victim.casualty)
			}
		}
	}
	return score
}

// struck is what a unit takes in one step of a fight.
type struck struct {
	casualty
	by        game.UnitID
	attackers table.Footprint
	wounds    []wound
}

func weaponSkill(p *Profile) int { return p.WS }

// strikesAt gathers the attacks of the models whose turn has come.
func (b battle) strikesAt(step int, fighters []fighter) []strike {
	var strikes []strike
	for i := range fighters {
		f := &fighters[i]
		profile, foe := &b.group(f.model).Profile, slices.IndexFunc(f.foes, b.onTable)
		if f.struck || f.model.Fell != 0 || foe < 0 || profile.I < step {
			continue
		}
		a := b.choose(f.model, f.foes[foe])
		if f.struck = a.initiative >= step; !f.struck || a.count == 0 || profile.WS == 0 {
			continue
		}
		s := strike{from: f.model.Unit, at: f.foes[foe], hits: a.hits}
		if b.isVehicle(s.at) {
			s.need = b.meleeToHitVehicle(s.at)
		} else {
			s.need = meleeToHit(profile.WS, b.majority(b.survivors(s.at), weaponSkill))
		}
		if j := slices.IndexFunc(strikes, func(o strike) bool { return o.from == s.from && o.at == s.at && o.need == s.need && o.blow == s.blow }); j >= 0 {
			strikes[j].count += s.count
		} else {
			strikes = append(strikes, s)
		}
	}
	return strikes
}

func (b battle) rollStrike(step int, s strike, victim *struck) {
	side, scored, working := b.side(s.from), s.hits, "all hit"
	if s.need > automatic {
		var faces dice.Faces
		faces, working = b.rollAgain(side, s.need, s.count, false)
		scored.count = faces.AtLeast(s.need)
		working = "to hit " + working + " → " + rules.Count(scored.count, "hit", "hits")
	}
	victim.attackers = append(victim.attackers, bodiesOf(b.survivors(s.from))...)
	if b.isVehicle(s.at) {
		scored.name = title(cmp.Or(scored.name, fmt.Sprintf("S%d", s.S)))
		victim.hits = addHits(victim.hits, scored.blow, scored.count)
	} else if scored.count > 0 {
		wounds, more := b.wounding(side, scored, b.majority(b.survivors(s.at), toughness))
		victim.wounds, working = append(victim.wounds, wounds...), working+"; to wound "+more
	}
	if !b.Quiet {
		b.Tell(game.ActStrike, s.from, "At I%d, %s makes %s%s on %s: %s.", step, b.Name(s.from), rules.Count(s.count, "attack", "attacks"),
			either(s.name == "", "", " with "+s.name), b.Name(s.at), working)
		b.Annotate(game.Facts{Target: s.at})
	}
}
