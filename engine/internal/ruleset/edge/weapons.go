package edge

import (
	"cmp"
	"slices"
	"strings"

	"umpire/engine/game"
	"umpire/engine/internal/geom"
	"umpire/engine/internal/rules"
	"umpire/engine/internal/table"
	"umpire/internal/names"
)

// usualArms is how many weapons most models have at most.
const usualArms = 4

// hindrance is why a weapon cannot be used. A higher one came nearer to firing.
type hindrance int

const (
	unhindered hindrance = iota
	wrongKind
	unseen
	behind
	outOfRange
	tooClose
	targetTooSmall
	tooHeavy
)

// sighting is what one model can see of the target.
type sighting struct {
	model    *table.Model
	eligible []*table.Model
	// nearest is the eligible model that range is measured to.
	nearest  game.Point
	gap      game.Length
	hindered hindrance
	// catch is above 0 in a forecast, where it stands for the models under a template.
	catch int
}

// chooseWeapons fills the round's volleys with each model's best weapon, or the one that the order names.
func (b battle) chooseWeapons(r *round, targets []*table.Model) *game.Refusal {
	preferred, refusal := b.namedWeapons(r.firer, r.weapons)
	if refusal != nil {
		return refusal
	}
	members, thrown := b.Table.Members(r.firer), false
	why := make(unusedWeapons, 0, 2*len(members))
	r.volleys = make([]volley, 0, len(members))
	for _, m := range members {
		p, sight, options := b.profile(m.Ref), b.look(r, m, targets, false), make([]volley, 0, usualArms)
		arms := p.arms
		if r.fighting {
			arms = append(slices.Clip(arms), b.unarmed())
		}
		for i := range arms {
			sight := sight
			if arms[i].IndFire {
				sight = b.look(r, m, targets, true)
			}
			v, hindered := b.volleyOf(r, sight, arms, i)
			if why.note(&arms[i], sight, hindered); hindered == unhindered {
				options = append(options, v)
			}
		}
		slices.SortStableFunc(options, func(x, y volley) int {
			return cmp.Or(placeIn(preferred, x.weapon.family())-placeIn(preferred, y.weapon.family()), y.worth()-x.worth(), strings.Compare(x.weapon.Name, y.weapon.Name))
		})
		limit := 1
		if p.Large && !r.fighting {
			limit = p.Fortitude
		}
		r.volleys = appendBest(r.volleys, options, limit, &thrown)
	}
	for _, name := range preferred {
		if unusedWeapon := why.about(name, b.Values.LongRange); unusedWeapon.hindered != unhindered {
			return b.explain(r, name, unusedWeapon)
		}
	}
	if len(r.volleys) == 0 {
		return b.explain(r, "", why.best(b.Values.LongRange))
	}
	return nil
}

// appendBest takes up to limit volleys. One model in the unit throws one grenade, and linked pistols fire once.
func appendBest(taken, options []volley, limit int, thrown *bool) []volley {
	linked, full := false, len(taken)+limit
	for i := range options {
		v := &options[i]
		if len(taken) == full || v.weapon.Grenade && *thrown || v.weapon.Pistol && linked {
			continue
		}
		*thrown, linked = *thrown || v.weapon.Grenade, linked || v.weapon.Pistol
		taken = append(taken, *v)
	}
	return taken
}

// carried lists the kinds of weapon in a unit.
func (b battle) carried(id game.UnitID) []string {
	var families []string
	for _, m := range b.Table.Members(id) {
		for _, w := range b.profile(m.Ref).arms {
			if !slices.Contains(families, w.family()) {
				families = append(families, w.family())
			}
		}
	}
	return families
}

func (b battle) namedWeapons(id game.UnitID, typed []string) ([]string, *game.Refusal) {
	if len(typed) == 0 {
		return nil, nil
	}
	known := append(b.carried(id), unarmedName)
	families := make([]string, len(typed))
	for i, name := range typed {
		name, _, _ = strings.Cut(name, "(")
		match, found := names.Find(name, known)
		if !found {
			return nil, rules.Refuse("naming", "%s has no weapon called %s; it carries %s.%s", b.Name(id), names.Quote(name), rules.And(known[:len(known)-1]), names.DidYouMean(name, known))
		}
		families[i] = known[match]
	}
	return families, nil
}

// look finds the targets in a model's front arc: those that it sees or, for indirect fire, all.
func (b battle) look(r *round, m *table.Model, targets []*table.Model, indirect bool) sighting {
	if r.fighting {
		return sighting{model: m, eligible: targets}
	}
	s := sighting{model: m, hindered: unseen}
	for _, target := range targets {
		if !indirect && !b.Table.Sees(m.At, target.At) {
			continue
		}
		if !geom.Ahead(m.At, b.Table.Unit(r.firer).Facing, b.Values.FrontArc, target.At) {
			s.hindered = max(s.hindered, behind)
			continue
		}
		if gap := m.Gap(target.Body); len(s.eligible) == 0 || gap < s.gap {
			s.nearest, s.gap = target.At, gap
		}
		if s.eligible == nil {
			s.eligible = make([]*table.Model, 0, len(targets))
		}
		s.eligible = append(s.eligible, target)
	}
	if len(s.eligible) > 0 {
		s.hindered = unhindered
	}
	return s
}

// volleyOf works out the model's shots with the ith of its weapons.
func (b battle) volleyOf(r *round, s sighting, arms []weapon, i int) (volley, hindrance) {
	w := &arms[i]
	v := volley{model: s.model, weapon: w, shots: w.Shots, pen: w.Pen, dam: w.Dam, long: !r.fighting && s.gap > w.reach(), aimedAt: s.nearest}
	heavy := b.findsHeavy(r, s, w)
	switch {
	case r.fighting && !w.fights() || !r.fighting && !w.shoots():
		return v, wrongKind
	case s.hindered != unhindered:
		return v, s.hindered
	case !r.fighting && b.ranging(w, s.gap) != unhindered:
		return v, b.ranging(w, s.gap)
	case w.LargeModelsOnly && !r.large:
		return v, targetTooSmall
	case heavy && b.hurried(r, s):
		return v, tooHeavy
	}
	v.wild = r.wild || v.long || heavy && (r.moved || s.model.Unit == r.joiner)
	if r.fighting {
		b.closeIn(r, &v, arms, i)
	} else {
		b.countShots(r, &v, s, arms)
	}
	b.load(r, &v)
	return v, unhindered
}

// findsHeavy reports whether the weapon's weight hampers this model.
func (b battle) findsHeavy(r *round, s sighting, w *weapon) bool {
	p := b.profile(s.model.Ref)
	return w.Heavy && !w.Melee && !p.Large && (!p.HeavyGunner || r.fighting)
}

// ranging says whether a weapon can fire across a gap.
func (b battle) ranging(w *weapon, gap game.Length) hindrance {
	switch {
	case gap > w.reach() && (gap > w.reach()*b.Values.LongRange || w.isShortRanged()):
		return outOfRange
	case (w.IndFire || w.LongRanged > 0) && gap <= b.Values.ShortRange:
		return tooClose
	default:
		return unhindered
	}
}

// hurried reports whether the firer is on the move. A forecast is of its next activation, when it no longer is.
func (b battle) hurried(r *round, s sighting) bool {
	return s.catch == 0 && b.condition(r.firer).OnTheMove
}

func (b battle) countShots(r *round, v *volley, s sighting, arms []weapon) {
	pistols := 0
	for i := range arms {
		if arms[i].Pistol {
			pistols++
		}
	}
	if v.weapon.Pistol && pistols > 1 {
		v.shots++
	}
	if v.weapon.AoE != "" {
		covered := s.catch
		if covered == 0 {
			v.template, covered = b.bestTemplate(&r.placements, v, s)
		}
		v.shots += covered
	}
	if s.gap <= b.Values.ShortRange {
		v.shots = v.weapon.atShortRange(v.shots)
	}
}
