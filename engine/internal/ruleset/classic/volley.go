package classic

import (
	"cmp"
	"slices"

	"umpire/engine/game"
	"umpire/engine/internal/rules"
	"umpire/engine/internal/table"
	"umpire/internal/lists"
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
	// spoiler is a weapon that forbids an assault.
	spoiler *Weapon
	// covers remembers cover saves from one sample of the odds to the next. Real fire has none.
	covers map[survivors]game.Face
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
}

// volleyBuilder is a volley being aimed.
type volleyBuilder struct {
	battle
	volley
	targets table.Footprint
	moved   bool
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
		return nil, rules.Refuse("shoot", "%s is locked in a fight, so it cannot be shot at.", b.Name(enemy.ID))
	}
	record := b.record(id)
	g := volleyBuilder{
		battle: b, volley: volley{unit: id, target: enemy.ID}, targets: b.Table.Footprint(enemy.ID), wanted: wanted,
		moved: (record.Turn.Moved || record.FallingBack) && !b.isVehicle(id),
	}
	sighted := false
	var blind []*table.Model
	for _, m := range b.Table.Members(id) {
		view := sighting{firer: m, seen: lists.Filter(g.targets, func(t table.Body) bool { return b.Table.Sees(m.At, t.At) })}
		if len(view.seen) == 0 {
			blind = append(blind, m)
			continue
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
		return nil, rules.Refuse("sight", "No model of %s sees %s.", b.Name(id), b.Name(enemy.ID))
	case g.excuse.gap > g.excuse.reach:
		return nil, g.outOfRange(blind)
	case g.excuse.refusal != nil:
		return nil, g.excuse.refusal()
	}
	return nil, rules.Refuse("shoot", "No model of %s that sees %s has a weapon to fire.", b.Name(id), b.Name(enemy.ID))
}

// outOfRange refuses a volley for its range, and counts the guns of the models that do not see the target.
func (g *volleyBuilder) outOfRange(blind []*table.Model) *game.Refusal {
	for _, m := range blind {
		group := g.group(m)
		for _, i := range g.preference(group.Weapons) {
			switch w := &group.Weapons[i]; {
			case w.Type == Melee || group.Profile.BS == 0:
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
	g.excuseBy(reach, gap, "shoot", "%s is %s away, and the %s reaches %v.", g.Name(g.target), gap.Against(reach), w.Name, reach)
}

// arm picks a model's weapon, or a vehicle's several, and reports whether any fires.
func (g *volleyBuilder) arm(view sighting) (fires bool) {
	group, record, vehicle := g.group(view.firer), g.record(g.unit), g.isVehicle(g.unit)
	limited, mainFired := !vehicle || record.Driven > 0, false
	for _, i := range g.preference(group.Weapons) {
		w := &group.Weapons[i]
		defensive := vehicle && w.S <= defensiveStrength
		if w.Type == Melee || group.Profile.BS == 0 || record.Damage.lost(i) || limited && mainFired && !defensive {
			continue
		}
		if g.load(view, w, group.Profile.BS) {
			fires, mainFired = true, mainFired || !defensive
		}
	}
	return fires
}

// preference orders a model's weapons, by index: those asked for, then the rest as listed.
func (g *volleyBuilder) preference(weapons []Weapon) []int {
	order := make([]int, 0, len(weapons))
	for _, name := range g.wanted {
		for i := range weapons {
			if weapons[i].Name == name && !slices.Contains(order, i) {
				order = append(order, i)
			}
		}
	}
	for i := range weapons {
		if !slices.Contains(order, i) {
			order = append(order, i)
		}
	}
	if slices.Contains(g.wanted, keepAssault) {
		return slices.DeleteFunc(order, func(i int) bool { return !weapons[i].allowsAssault() })
	}
	return order
}

// shots is how often a weapon fires at a gap that is within its range.
func (g *volleyBuilder) shots(w *Weapon, gap game.Length) int {
	switch {
	case w.Type == RapidFire && gap <= g.v.RapidRange:
		return 2
	case g.moved && !w.allowsAssault():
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
	shots, reach := g.shots(w, view.gap), g.reach(w)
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
		g.markers = append(g.markers, slices.Repeat([]marker{{w, bs, view.firer.Ref, strike, shape}}, shots)...)
	} else {
		g.add(batch{weapon: w, need: toHit(bs), blow: strike, firers: slices.Repeat([]table.Ref{view.firer.Ref}, shots)})
	}
	if !w.allowsAssault() {
		g.spoiler = cmp.Or(g.spoiler, w)
	}
	return true
}

func (g *volleyBuilder) excuseBy(reach, gap game.Length, rule game.Slug, format string, args ...any) {
	if e := (excuse{reach, gap, func() *game.Refusal { return rules.Refuse(rule, format, args...) }}); e.beats(g.excuse) {
		g.excuse = e
	}
}

func (w *Weapon) blow() blow {
	const sniperWounds = 4
	strike := blow{
		name: w.Name, wound: wound{S: w.S, AP: w.AP, noCover: w.Template, pinning: w.Pinning || w.Sniper},
		ranged: true, rending: w.Rending || w.Sniper, again: w.Template && w.TwinLinked, ordnance: w.Ordnance, woundsOn: w.Poisoned,
	}
	if w.Sniper {
		strike.woundsOn = min(cmp.Or(w.Poisoned, impossible), sniperWounds)
	}
	return strike
}

func (g *volleyBuilder) blowOf(w *Weapon, view sighting) blow {
	strike := w.blow()
	if vehicle := g.sheet(g.target).Vehicle; vehicle != nil {
		strike.armour, strike.melta = vehicle.armourFacing(g.targets[0], view.firer.At), w.Melta && 2*view.gap <= g.reach(w)
	}
	return strike
}

func (v *volley) add(shots batch) {
	i := slices.IndexFunc(v.batches, func(o batch) bool { return *o.weapon == *shots.weapon && o.need == shots.need && o.blow == shots.blow })
	if i < 0 {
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
