package edge

import (
	"cmp"

	"umpire/engine/game"
	"umpire/engine/internal/rules"
)

// unusedWeapon is the nearest that one kind of weapon came to being used.
type unusedWeapon struct {
	weapon   *weapon
	gap      game.Length
	hindered hindrance
	// blind is a weapon with range enough, whose bearer has no shot.
	blind *weapon
}

type unusedWeapons []unusedWeapon

func (e *unusedWeapons) note(w *weapon, s sighting, hindered hindrance) {
	*e = append(*e, unusedWeapon{weapon: w, gap: s.gap, hindered: hindered})
}

func (e unusedWeapon) reach(longRange game.Length) game.Length {
	if e.weapon.isShortRanged() {
		return e.weapon.reach()
	}
	return e.weapon.reach() * longRange
}

// best gives the excuse that came nearest to firing, and of those the one for the weapon that reaches farthest.
func (e unusedWeapons) best(longRange game.Length) unusedWeapon {
	best := unusedWeapon{hindered: wrongKind}
	for _, x := range e {
		if x.hindered == unhindered {
			return x
		}
		if x.hindered > best.hindered || x.hindered == best.hindered && best.weapon != nil &&
			cmp.Or(x.reach(longRange)-best.reach(longRange), best.gap-x.gap) > 0 {
			best = x
		}
	}
	// A gun counts for the unit's range even if its bearer cannot see the target.
	for _, x := range e {
		switch {
		case best.hindered != outOfRange || x.hindered != unseen && x.hindered != behind:
		case x.reach(longRange) >= best.gap:
			best.blind = x.weapon
		case x.reach(longRange) > best.reach(longRange):
			best.weapon = x.weapon
		}
	}
	return best
}

func (e unusedWeapons) about(family string, longRange game.Length) unusedWeapon {
	var of unusedWeapons
	for _, x := range e {
		if x.weapon.family() == family {
			of = append(of, x)
		}
	}
	return of.best(longRange)
}

// explain turns an excuse into a refusal, for a named weapon or for the whole unit.
func (b battle) explain(r *round, named string, e unusedWeapon) *game.Refusal {
	if b.Quiet {
		return &game.Refusal{}
	}
	firer, target := b.Name(r.firer), b.Name(r.target)
	switch e.hindered {
	case unseen:
		return rules.Advise(rules.Refuse("sight", "No model of %s can see %s.", firer, target), "%s tints what it can see.", game.Action{Overlay: game.Sight})
	case behind:
		return rules.Advise(rules.Refuse("facing", "%s is outside the front arc of %s.", target, firer), "Leave out face, and it turns to the target.")
	case outOfRange:
		reach, rule := e.reach(b.Values.LongRange), game.Slug("range-bands")
		if e.weapon.isShortRanged() && e.gap <= e.weapon.reach()*b.Values.LongRange {
			rule = "short-ranged"
		}
		refusal := rules.Refuse(rule, "%s is %s from %s, and its %s reaches %v at most.", target, e.gap.Against(reach), firer, e.weapon.family(), reach).
			WithDistance(e.gap, reach)
		if e.blind != nil {
			return rules.Advise(refusal, "The model with the %s has no line of fire.", e.blind.family())
		}
		return refusal
	case tooClose:
		rule, because := game.Slug("ind-fire"), "fires indirectly"
		if !e.weapon.IndFire {
			rule, because = "long-ranged", "is Long Ranged"
		}
		return rules.Refuse(rule, "%s is %v from %s, and its %s %s, so it misses within %v.", target, e.gap, firer, e.weapon.family(), because, b.Values.ShortRange).
			WithDistance(e.gap, b.Values.ShortRange)
	case targetTooSmall:
		return rules.Refuse("large-models-only", "%s can attack only a large model, and %s is not one.", e.weapon.family(), target)
	case tooHeavy:
		return rules.Refuse("heavy", "The %s is Heavy, so %s cannot fire it while on the move.", e.weapon.family(), firer)
	default:
	}
	switch {
	case named == "":
		return rules.Advise(rules.Refuse("shooting", "%s has no ranged weapon.", firer), "It may %s.", game.Charge)
	case r.fighting:
		return rules.Refuse("cq-weapons", "%s is not a close-quarters weapon.", named)
	default:
		return rules.Refuse("cq-weapons", "%s can be used only in a fight at close quarters.", named)
	}
}
