package edge

import (
	"umpire/engine/game"
	"umpire/engine/internal/table"
)

const unarmedName = "Unarmed"

// unarmed is the weapon that every model has. It comes last among a model's arms in a fight.
func (b battle) unarmed() weapon {
	return weapon{Name: unarmedName, ByMass: true, Dam: b.Values.UnarmedDamage, weaponAbilities: weaponAbilities{Melee: true}}
}

// stance gives how one of the two units fights.
func (f assault) stance(b battle, id game.UnitID, tosser table.Ref) stance {
	how := stance{fighting: true, skill: b.Values.DefenderSkill, wild: b.shellShocked(id)}
	if id == f.charger {
		how.skill, how.rear, how.tosser, how.weapons, how.drag = b.Values.ChargerSkill, f.rear, tosser, f.order.Weapons, f.order.Drag
	}
	return how
}

// fight plays both units' rounds at once, and gives the injuries taken by the charger and by its target.
func (f assault) fight(b battle, tosser table.Ref) [2]int {
	var outcomes [2]outcome
	for i, pair := range [][2]game.UnitID{{f.charger, f.target}, {f.target, f.charger}} {
		how := f.stance(b, pair[0], tosser)
		r, refusal := b.aim(pair[0], pair[1], how)
		if refusal != nil {
			// Defensive fire has felled whoever carried a named weapon. Anyone can fight unarmed.
			how.weapons = nil
			r, _ = b.aim(pair[0], pair[1], how)
		}
		b.Tell(game.ActFight, pair[0], "%s strikes at %s%s.", b.Name(pair[0]), b.Name(pair[1]), r.circumstances())
		b.Annotate(game.Facts{Target: pair[1]})
		outcomes[i] = b.roll(r)
	}
	b.suffer(outcomes[:]...)
	return [2]int{outcomes[1].injuries(outcomes[1].harm), outcomes[0].injuries(outcomes[0].harm)}
}

// closeIn works out a volley with the ith weapon as the model's primary.
func (b battle) closeIn(r *round, v *volley, arms []weapon, primary int) {
	w, p := v.weapon, b.profile(v.model.Ref)
	if w.Shots == 0 {
		v.shots = halved(p.Evasion + p.Mass + p.Fortitude)
	}
	v.shots = w.atShortRange(v.shots)
	pairs := func(w *weapon) bool { return w.fights() && !w.CQExplosive && (!w.Heavy || !w.Melee || p.Large) }
	carried := arms[:len(arms)-1]
	for i := range carried {
		if i != primary && primary < len(carried) && pairs(w) && pairs(&carried[i]) {
			v.shots += b.Values.SecondaryShots
			break
		}
	}
	if v.model.Ref == r.tosser {
		v.shots = halved(v.shots)
	}
	if w.ByMass {
		v.pen += p.Mass
	}
	if p.Large && w.Melee {
		if v.dam++; w.ByMass {
			v.pen += p.Mass
		}
	}
}
