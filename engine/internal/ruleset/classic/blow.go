package classic

import (
	"cmp"

	"umpire/engine/game"
	"umpire/engine/internal/dice"
	"umpire/engine/internal/table"
)

// wound is what matters of a blow once it has wounded.
type wound struct {
	S, AP                               int
	noArmour, noCover, pinning, instant bool
}

// blow is a kind of hit. Every ability that bears on one is set here, and rolls and odds read nothing else.
type blow struct {
	name string
	wound
	ranged, rending bool
	// woundsOn is a roll that wounds whatever the toughness, or 0.
	woundsOn game.Face
	// again re-rolls a failure to wound, and againOnHull one to penetrate.
	again, againOnHull bool

	// melta and crushing each add a die to penetrate, and hunter 1.
	melta, crushing, hunter, ordnance, lance bool
	// armour is what it strikes on a vehicle, and openTopped makes the damage worse.
	armour     int
	openTopped bool
}

// blow is a weapon's hit in the hands of a model of a group.
func (w *Weapon) blow(bearer *Group) blow {
	const sniperWounds = 4
	strike := blow{
		name: w.Name, wound: wound{S: w.strength(bearer.Profile.S), AP: w.AP, instant: w.InstantDeath},
		ranged: w.Type != Melee, rending: w.Rending, woundsOn: w.Poisoned, hunter: bearer.TankHunters, lance: w.Lance,
	}
	if w.Type == Melee {
		strike.noArmour, strike.again = w.PowerWeapon || w.PowerFist || w.LightningClaw && w.AP == 0, w.LightningClaw
		return strike
	}
	strike.noCover, strike.pinning, strike.ordnance = w.Template || w.IgnoresCover, w.Pinning || w.Sniper || w.Barrage, w.Ordnance
	strike.again = w.Template && w.TwinLinked
	if strike.againOnHull = strike.again; w.Sniper {
		strike.rending, strike.woundsOn = true, min(cmp.Or(w.Poisoned, impossible), sniperWounds)
	}
	return strike
}

// shotOn is a model's shot across a gap. Armour is what the target shows it, if that is a vehicle.
func (b battle) shotOn(target *Sheet, m *table.Model, w *Weapon, gap game.Length, armour int) blow {
	strike := w.blow(b.group(m))
	if target.Vehicle == nil {
		return strike
	}
	strike.melta = w.Melta && 2*gap <= b.reach(w)
	return strike.on(target, armour)
}

// on is the blow as it strikes some armour of a vehicle.
func (h blow) on(vehicle *Sheet, armour int) blow {
	const lanceArmour = 12
	if h.armour = armour; h.lance {
		h.armour = min(armour, lanceArmour)
	}
	h.openTopped, h.melta = vehicle.OpenTopped, h.melta && (!vehicle.Ceramite || !h.ranged)
	return h
}

// force is what a blow adds its dice to, to penetrate.
func (h blow) force() int {
	if h.hunter {
		return h.S + 1
	}
	return h.S
}

// save is a model's best save against the wound.
func (w wound) save(p *Profile, cover game.Face) game.Face {
	best := cmp.Or(p.Inv, impossible)
	if p.Sv != 0 && w.rank() > int(p.Sv) {
		best = min(best, p.Sv)
	}
	if cover != 0 && !w.noCover {
		best = min(best, cover)
	}
	return max(best, 2)
}

func (w wound) overwhelms(g *Group) bool { return w.instant || w.S >= 2*g.Profile.T }

// slays is instant death.
func (w wound) slays(g *Group) bool { return w.overwhelms(g) && !g.EternalWarrior }

// ignoredOn is the roll of Feel No Pain against the wound.
func (w wound) ignoredOn(g *Group) game.Face {
	if g.FeelNoPain == 0 || w.rank() <= rendingAP || w.overwhelms(g) {
		return impossible
	}
	return g.FeelNoPain
}

// escape is the chance that a model saves or ignores the wound.
func (w wound) escape(g *Group, cover game.Face) float64 {
	saved := dice.Chance(w.save(&g.Profile, cover))
	return saved + dice.Both(1-saved, dice.Chance(w.ignoredOn(g)))
}

// rerolls is how many of some missed attacks with a weapon are rolled again.
func (w *WeaponRules) rerolls(attacks int, ranged bool) int {
	switch {
	case w.TwinLinked && ranged:
		return attacks
	case w.MasterCrafted:
		return 1
	}
	return 0
}
