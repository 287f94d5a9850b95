package edge

import (
	"cmp"
	"slices"
	"strings"

	"umpire/engine/game"
	"umpire/engine/internal/dice"
	"umpire/engine/internal/rules"
	"umpire/engine/internal/table"
)

const (
	magnetRange = 3 * game.Inch
	// leastRoll is the best that an ability can make a roll, since a 1 always fails.
	leastRoll game.Face = 2
)

// stance is how a unit comes to attack.
type stance struct {
	skill int
	// wild makes every shot wild, and moved only those of Heavy weapons.
	wild, moved bool
	// reacting is defensive fire, and fighting a round at close quarters. Both fix rear in advance.
	reacting, fighting, rear bool
	// joiner is a character that has just moved to the unit, so that its own Heavy weapons are wild.
	joiner game.UnitID
	// tosser halves its shots in a fight.
	tosser  table.Ref
	weapons []string
	drag    *game.Length
}

// round is one unit's attack on another, with everything fixed that the dice do not decide.
type round struct {
	firer, target game.UnitID
	stance
	volleys []volley
	// sorted lists the volleys in the order in which their hits are ignored and penetrate.
	sorted     []*volley
	shield     shield
	victims    []victim
	placements placements
	defence
}

// defence is what the target meets the attack with.
type defence struct {
	evasion, armour, rearArmour, mass int
	field, dodge                      int
	large, fearless                   bool
	// kind is that of its first model, and mixed says that there are others.
	kind  kind
	mixed bool
}

// volley is one model's shots with one weapon.
type volley struct {
	model    *table.Model
	weapon   *weapon
	shots    int
	pen, dam int
	// The faces needed: to hit, to hit twice, to penetrate, and to gain 1 DAM. The second and last may be 0.
	hit, burst, pierce, bonus game.Face
	wild, long                bool
	// mixed leaves Poison and EMP to be judged by the model that each blow falls on.
	mixed bool
	// A die to hit of sniper or more counts for the volley in sniped, which is marked as picked.
	sniper   game.Face
	sniped   *volley
	picked   bool
	template *table.Template
	aimedAt  game.Point
}

func (v *volley) worth() int {
	if need := v.weapon.FixedPen; need > 0 {
		return v.shots * max(v.pen, int(dice.Sides+1-need)) * v.dam
	}
	return v.shots * v.pen * v.dam
}

// parts gives the volleys among which its hits are shared.
func (v *volley) parts() []*volley {
	if v.sniped == nil {
		return []*volley{v}
	}
	return []*volley{v, v.sniped}
}

// aim works out a round, or says why no weapon can fire.
func (b battle) aim(firer, target game.UnitID, how stance) (*round, *game.Refusal) {
	r := &round{firer: firer, target: target, stance: how}
	targets := b.Table.Members(target)
	if !how.reacting && !how.fighting {
		if refusal := b.checkMagnet(firer, target, how); refusal != nil {
			return nil, refusal
		}
		r.rear = b.fromRear(firer, target)
		if !b.takingCover(target) && !b.condition(target).OnTheMove {
			r.skill += b.Values.ExposedSkill
		}
	}
	r.defence = b.defenceOf(target, targets)
	if r.rear {
		r.armour = r.rearArmour
	}
	if refusal := b.chooseWeapons(r, targets); refusal != nil {
		return nil, refusal
	}
	for i := range r.volleys {
		r.sorted = append(r.sorted, &r.volleys[i])
	}
	slices.SortStableFunc(r.sorted, func(x, y *volley) int {
		return cmp.Or(x.dam-y.dam, x.pen-y.pen, strings.Compare(x.weapon.Name, y.weapon.Name))
	})
	for i := 0; i < len(r.sorted); i++ {
		if sniped := r.sorted[i].sniped; sniped != nil {
			r.sorted = slices.Insert(r.sorted, i+1, sniped)
		}
	}
	r.shield = r.bestShield(b.coverValue(target))
	r.victims = b.casualtyOrder(target, firer)
	return r, nil
}

func (b battle) defenceOf(target game.UnitID, targets []*table.Model) defence {
	d := defence{
		evasion:    b.commonest(targets, func(p *profile) int { return p.Evasion }),
		armour:     b.commonest(targets, func(p *profile) int { return p.Armour }),
		mass:       b.commonest(targets, func(p *profile) int { return p.Mass }),
		rearArmour: b.commonest(targets, func(p *profile) int { return p.Rear }),
		large:      b.large(target), fearless: b.fearless(target), kind: b.Sheets[target].Profiles[0].kind(),
		dodge: b.commonest(targets, (*profile).dodges),
	}
	for _, m := range targets {
		d.field = max(d.field, b.profile(m.Ref).Field)
	}
	for k := range kind(len(kindWords)) {
		d.mixed = d.mixed || k != d.kind && b.holdsKind(target, k)
	}
	return d
}

// checkMagnet refuses a target that a nearer Fire Magnet shields.
func (b battle) checkMagnet(firer, target game.UnitID, how stance) *game.Refusal {
	for _, magnet := range b.Table.Fielded(b.Table.Unit(target).Side) {
		if magnet.ID == target || !b.Sheets[magnet.ID].Profiles[0].FireMagnet {
			continue
		}
		firers, shield, shielded := b.Table.Footprint(firer), b.Table.Footprint(magnet.ID), b.Table.Footprint(target)
		if shield.Gap(shielded) > magnetRange || firers.Gap(shield) >= firers.Gap(shielded) {
			continue
		}
		how.weapons = nil
		if _, refusal := b.aim(firer, magnet.ID, how); refusal == nil {
			return rules.Advise(rules.Refuse("fire-magnet", "%s is within %v of %s and nearer to you, so it draws your fire.", b.Name(magnet.ID), magnetRange, b.Name(target)).
				WithLimit(magnetRange),
				"Shoot it instead, or find a spot nearer the target.")
		}
	}
	return nil
}

// load fills in the rolls that a volley needs, once its shots, PEN, DAM and wildness are known.
func (b battle) load(r *round, v *volley) {
	w, p := v.weapon, b.profile(v.model.Ref)
	skill, armour := p.Skill, r.armour
	if w.IndFire && !r.fighting {
		skill, armour = halved(skill), r.rearArmour
	}
	if !r.fighting {
		skill += p.Marksman
	}
	v.hit, v.burst, v.sniper = b.Values.versus(skill+r.skill, r.evasion), w.Burst, w.Sniper
	if v.wild {
		v.hit, v.burst, v.sniper = b.Values.WildHit, 0, 0
	}
	if w.Guided {
		v.hit = max(v.hit-1, leastRoll)
	}
	v.pierce = b.Values.versus(v.pen, armour)
	if w.Capture {
		if v.pierce = b.Values.versus(v.pen, r.mass); r.large {
			v.dam = 1
		}
	}
	if w.FixedPen > 0 {
		v.pierce = min(v.pierce, max(w.FixedPen, leastRoll))
	}
	if v.mixed = r.mixed; !r.mixed {
		v.bonus = byKind(r.kind, w.Poison, w.EMP)
	}
	if v.sniper > 0 {
		v.sniper = max(v.sniper, v.hit)
		sniped := *v
		sniped.dam, sniped.picked = v.dam+1, true
		v.sniped = &sniped
	}
}

// hits gives how many hits one die to hit makes.
func (v *volley) hits(face game.Face) int {
	switch {
	case face < v.hit, v.sniper > 0 && v.picked != (face >= v.sniper):
		return 0
	case v.burst > 0 && face >= v.burst:
		return 2
	default:
		return 1
	}
}

// damage gives the DAM of one die to penetrate, or 0 if it fails.
func (v *volley) damage(face game.Face) int {
	if face < v.pierce {
		return 0
	}
	return v.dam + extraOn(v.bonus, face) + extraOn(v.weapon.Explosive, face)
}

// extraOn is the DAM that a die adds by an ability that needs a face, or that is absent and needs 0.
func extraOn(need, face game.Face) int {
	if need > 0 && face >= need {
		return 1
	}
	return 0
}

// blow gives the penetration that one die makes. Its DAM is 0 if it fails.
func (v *volley) blow(face game.Face) blow {
	hit := blow{dam: v.damage(face), beam: v.weapon.Beam, picked: v.picked}
	if v.mixed {
		hit.poison, hit.emp = extraOn(v.weapon.Poison, face), extraOn(v.weapon.EMP, face)
	}
	return hit
}
