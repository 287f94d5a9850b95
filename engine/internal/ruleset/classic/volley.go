package classic

import (
	"cmp"
	"slices"

	"umpire/engine/game"
	"umpire/engine/internal/rules"
	"umpire/engine/internal/table"
	"umpire/internal/names"
)

// keepAssault is the word among an order's weapons that holds back any that would forbid an assault.
const keepAssault = "assault"

// defensiveStrength is the greatest S of a weapon that a vehicle fires freely at combat speed.
const defensiveStrength = 4

// volley is one unit's round of fire, measured. It holds nothing of the state, so it can be rolled on any copy.
type volley struct {
	unit, target game.UnitID
	firers       table.Footprint
	// aimedAt is the nearest target model that the first firer sees.
	aimedAt game.Point
	batches []batch
	markers []marker
	// lastShots are the One Shot weapons that it uses up.
	lastShots []lastShot
	// spoiler is a weapon that forbids an assault.
	spoiler *Weapon
	// covers remembers cover saves from one sample of the odds to the next. Real fire has none.
	covers map[survivors]game.Face
}

type lastShot struct {
	unit game.UnitID
	Round
}

// batch is like shots that roll to hit. Each shot has its firer.
type batch struct {
	weapon *Weapon
	need   game.Face
	blow   blow
	firers []table.Ref
}

// toHit is the roll that a shot needs. A 1 always misses.
func toHit(bs int) game.Face { return game.Face(max(7-bs, 2)) }

// sighting is what one firer has before it.
type sighting struct {
	firer *table.Model
	seen  table.Footprint
	gap   game.Length
	// blind says that it sees nothing, and may lob a barrage at any of the target.
	blind bool
}

// volleyBuilder is a volley being aimed.
type volleyBuilder struct {
	battle
	volley
	targets table.Footprint
	wanted  []string
	// excuse is the best reason so far for a weapon's silence.
	excuse excuse
}

// excuse is why a weapon with some reach cannot fire across a gap.
type excuse struct {
	reach, gap game.Length
	refusal    func() *game.Refusal
}

// beats prefers a weapon that is in range, then the one that reaches farthest, then the nearest.
func (e excuse) beats(other excuse) bool {
	return other.refusal == nil || cmp.Or(rules.TrueFirst(e.gap <= e.reach, other.gap <= other.reach), cmp.Compare(other.reach, e.reach), cmp.Compare(e.gap, other.gap)) < 0
}

// aim measures a round of fire. It minds neither whose turn it is nor what the unit has been ordered to do.
func (b battle) aim(id, target game.UnitID, wanted []string) (*volley, *game.Refusal) {
	enemy, refusal := b.Enemy(b.side(id), target)
	if refusal != nil {
		return nil, refusal
	}
	if b.locked(enemy.ID) {
		return nil, b.Refuse("shoot", "%s is locked in a fight, so it cannot be shot at.", b.Name(enemy.ID))
	}
	g := volleyBuilder{
		battle: b, volley: volley{unit: id, target: enemy.ID}, targets: b.Table.Footprint(enemy.ID), wanted: wanted,
	}
	sighted := false
	var blind []*table.Model
	gunners, most := b.gunners(id)
	seen := make(table.Footprint, 0, len(g.targets))
	for _, m := range gunners {
		if len(g.firers) == most {
			break
		}
		view := sighting{firer: m, seen: seen}
		for _, t := range g.targets {
			if b.Table.Sees(m.At, t.At) {
				view.seen = append(view.seen, t)
			}
		}
		if len(view.seen) == 0 {
			if !slices.ContainsFunc(b.group(m).Weapons, func(w Weapon) bool { return w.Barrage }) {
				blind = append(blind, m)
				continue
			}
			view.seen, view.blind = g.targets, true
		}
		sighted, view.gap = true, table.Footprint{m.Body}.Gap(view.seen)
		if !g.arm(view) {
			continue
		}
		if g.firers = append(g.firers, m.Body); len(g.firers) == 1 {
			g.aimedAt = view.seen.Nearest(m.Body).At
		}
	}
	switch {
	case len(g.firers) > 0:
		return &g.volley, nil
	case !sighted:
		return nil, b.Refuse("sight", "No model of %s sees %s.", b.Name(id), b.Name(enemy.ID))
	case g.excuse.gap > g.excuse.reach:
		return nil, g.outOfRange(blind)
	case g.excuse.refusal != nil:
		return nil, g.excuse.refusal()
	}
	return nil, b.Refuse("shoot", "No model of %s that sees %s has a weapon to fire.", b.Name(id), b.Name(enemy.ID))
}

// outOfRange refuses a volley for its range, and counts the guns of the models that do not see the target.
func (g *volleyBuilder) outOfRange(blind []*table.Model) *game.Refusal {
	for _, m := range blind {
		group := g.group(m)
		for _, i := range g.preference(m) {
			switch w := &group.Weapons[i]; {
			case w.Type == Melee || group.Profile.BS == 0 || !g.usable(m, i):
			case g.reach(w) >= g.excuse.gap:
				return rules.Advise(g.excuse.refusal(), "The model with the %s does not see the target.", w.Name)
			default:
				g.excuseRange(w, g.excuse.gap)
			}
		}
	}
	return g.excuse.refusal()
}

func (g *volleyBuilder) excuseRange(w *Weapon, gap game.Length) {
	reach := g.reach(w)
	if (excuse{reach: reach, gap: gap}).beats(g.excuse) {
		g.excuseBy(reach, gap, "shoot", "%s is %s away, and the %s reaches %v.", g.Name(g.target), gap.Against(reach), w.Name, reach)
	}
}

// arm picks a model's weapon, or a vehicle's several, and reports whether any fires.
func (g *volleyBuilder) arm(view sighting) (fires bool) {
	m, group := view.firer, g.group(view.firer)
	left := g.firepower(m.Unit, g.record(g.unit).Driven)
	// The odds may be asked of a vehicle that has gone too fast to fire.
	left.main = max(left.main, 1)
	for _, i := range g.preference(m) {
		w := &group.Weapons[i]
		free := left.defensive && w.S <= defensiveStrength
		switch {
		case w.Type == Melee || group.Profile.BS == 0 || left.main == 0 && !free || view.blind && !w.Barrage:
		case !g.usable(m, i):
			if w.OneShot && g.excuse.refusal == nil {
				g.excuseBy(0, 0, "one-shot", "%s has used its %s, which fires once in a game.", g.Name(g.unit), w.Name)
			}
		case g.load(view, w, group.Profile.BS):
			if fires = true; !free {
				left.main--
			}
			if w.OneShot {
				g.lastShots = append(g.lastShots, lastShot{m.Unit, Round{m.Index, i}})
			}
		}
	}
	return fires
}

// preference orders a model's weapons, by index: those asked for, then against a vehicle a
// One Shot weapon that is stronger than its first, then the rest as listed.
func (g *volleyBuilder) preference(m *table.Model) []int {
	weapons := g.group(m).Weapons
	order := make([]int, 0, len(weapons))
	take := func(such func(*Weapon) bool) {
		for i := range weapons {
			if such(&weapons[i]) && !slices.Contains(order, i) {
				order = append(order, i)
			}
		}
	}
	for _, name := range g.wanted {
		take(func(w *Weapon) bool { return w.Name == name })
	}
	take(func(w *Weapon) bool { return w.OneShot && w.S > weapons[0].S && g.isVehicle(g.target) })
	take(func(*Weapon) bool { return true })
	if slices.Contains(g.wanted, keepAssault) && !g.relentless(m) {
		return slices.DeleteFunc(order, func(i int) bool { return !weapons[i].allowsAssault() })
	}
	return order
}

// shots is how often a model's weapon fires at a gap that is within its range.
func (b battle) shots(m *table.Model, w *Weapon, gap game.Length, moved bool) int {
	switch {
	case w.Type == RapidFire && gap <= b.v.RapidRange:
		return 2
	case moved && !w.allowsAssault() && !b.relentless(m):
		return 0
	}
	return w.Shots
}

// reach is a weapon's range, or the length of its template.
func (b battle) reach(w *Weapon) game.Length {
	if w.Template {
		return b.v.TemplateReach + b.v.TemplateRadius
	}
	return w.Range
}

// load adds a weapon's shots to the volley, if it can fire.
func (g *volleyBuilder) load(view sighting, w *Weapon, bs int) bool {
	shots, reach := g.shots(view.firer, w, view.gap, g.movedToShoot(g.unit)), g.reach(w)
	switch {
	case view.gap > reach:
		g.excuseRange(w, view.gap)
		return false
	case shots == 0 && w.Type == Heavy:
		g.excuseBy(reach, view.gap, "weapon-types", "%s has moved, so its %s, a heavy weapon, cannot fire.", g.Name(g.unit), w.Name)
		return false
	case shots == 0:
		g.excuseBy(reach, view.gap, "weapon-types", "%s has moved, so its %s reaches only %v, and %s is %s away.",
			g.Name(g.unit), w.Name, g.v.RapidRange, g.Name(g.target), view.gap.Against(g.v.RapidRange))
		return false
	}
	strike := g.blowOf(w, view)
	if w.Template || w.blasts() {
		shape, placed := g.place(w, view)
		if !placed {
			g.excuseBy(reach, view.gap, "marker-shapes", "The %s has no place for its marker on %s that is in range and touches no friend.", w.Name, g.Name(g.target))
			return false
		}
		if view.blind {
			bs = 0
		}
		for nth := range shots {
			g.markers = append(g.markers, marker{w, bs, view.firer.Ref, view.firer.At, strike, shape, nth < w.rerolls(shots, true)})
		}
	} else {
		g.add(batch{weapon: w, need: toHit(bs), blow: strike, firers: slices.Repeat([]table.Ref{view.firer.Ref}, shots)})
	}
	if !w.allowsAssault() && !g.relentless(view.firer) {
		g.spoiler = cmp.Or(g.spoiler, w)
	}
	return true
}

func (g *volleyBuilder) excuseBy(reach, gap game.Length, rule game.Slug, format string, args ...any) {
	if e := (excuse{reach, gap, func() *game.Refusal { return rules.Refuse(rule, format, args...) }}); e.beats(g.excuse) {
		g.excuse = e
	}
}

func (g *volleyBuilder) blowOf(w *Weapon, view sighting) blow {
	target, armour := g.sheet(g.target), 0
	if target.Vehicle != nil {
		armour = target.Vehicle.armourFacing(g.targets[0], view.firer.At)
	}
	return g.shotOn(target, view.firer, w, view.gap, armour)
}

// lobbed reports whether all of a volley falls from above.
func (v *volley) lobbed() bool {
	return len(v.batches) == 0 && !slices.ContainsFunc(v.markers, func(m marker) bool { return !m.weapon.Barrage })
}

func (v *volley) add(shots batch) {
	i := slices.IndexFunc(v.batches, func(o batch) bool { return *o.weapon == *shots.weapon && o.need == shots.need && o.blow == shots.blow })
	// A master-crafted weapon's re-roll is its own.
	if i < 0 || shots.weapon.MasterCrafted {
		v.batches = append(v.batches, shots)
		return
	}
	v.batches[i].firers = append(v.batches[i].firers, shots.firers...)
}

// gunNames lists the different ranged weapons that a unit's survivors carry.
func (b battle) gunNames(id game.UnitID) []string {
	var known []string
	for _, m := range b.Table.Members(id) {
		for _, w := range b.group(m).Weapons {
			if w.Type != Melee && !slices.Contains(known, w.Name) {
				known = append(known, w.Name)
			}
		}
	}
	return known
}

// wantedWeapons gives an order's weapons their proper names. In an order for several units, each passes over those that it lacks.
func (b battle) wantedWeapons(id game.UnitID, o game.Order) ([]string, *game.Refusal) {
	if len(o.Weapons) == 0 {
		return nil, nil
	}
	known := append(b.gunNames(id), keepAssault)
	var wanted []string
	for _, typed := range o.Weapons {
		if i, found := names.Find(typed, known); found {
			wanted = append(wanted, known[i])
		} else if !several(o) {
			return nil, rules.Advise(rules.Refuse("naming", "%s has no gun called %s.%s", b.Name(id), names.Quote(typed), names.DidYouMean(typed, known)),
				"Name %s, or say %s for only those that allow an assault.", names.Or(known[:len(known)-1]), keepAssault)
		}
	}
	return wanted, nil
}
