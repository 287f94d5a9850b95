package classic

import (
	"cmp"
	"slices"

	"umpire/engine/game"
	"umpire/engine/internal/rules"
)

func (b battle) mayShoot(id game.UnitID) *game.Refusal {
	if b.firePoints(id) > 0 {
		return b.mayShootFromInside(id)
	}
	if refusal := b.free(id, shooting, "shoot", "shoot"); refusal != nil {
		return refusal
	}
	switch record := b.record(id); {
	case record.Damage.Stunned+record.Damage.Shaken > 0 && !b.sheet(id).MachineSpirit:
		return b.Refuse("vehicle-damage", "%s is %s, so it cannot shoot this turn.", b.Name(id), either(record.Damage.Stunned > 0, "stunned", "shaken"))
	case b.firepower(id, record.Driven).main == 0:
		limit := b.firingSpeed(id)
		return b.Refuse("vehicle-speed", "%s drove %s, and a %svehicle that goes over %v fires nothing.", b.Name(id), record.Driven.Against(limit), either(b.sheet(id).Fast, "fast ", ""), limit).
			WithDistance(record.Driven, limit)
	}
	return nil
}

// nearestTarget gives the nearest enemy that a unit could fire at, or 0.
func (b battle) nearestTarget(id game.UnitID, wanted []string) game.UnitID {
	for _, enemy := range b.EnemiesByDistance(id) {
		if _, refusal := b.aim(id, enemy, wanted); refusal == nil {
			return enemy
		}
	}
	return 0
}

func (b battle) hasTarget(id game.UnitID, gun string) bool {
	return b.nearestTarget(id, []string{gun}) != 0
}

// standingShots names, for a preview, the guns that have a target now, and that lose range or all their shots if the unit moves.
func (b battle) standingShots(id game.UnitID) (guns []string) {
	if !b.Rehearsing() || b.Quiet || b.Turn == 0 || b.drives(id) {
		return nil
	}
	for _, m := range b.Table.Members(id) {
		for _, w := range b.group(m).Weapons {
			if w.Type != Melee && !w.allowsAssault() && !b.relentless(m) && !slices.Contains(guns, w.Name) {
				guns = append(guns, w.Name)
			}
		}
	}
	return slices.DeleteFunc(guns, func(gun string) bool { return !b.hasTarget(id, gun) })
}

// aimOrder measures the fire that an order asks for. With no target, each of several units takes its nearest.
func (b battle) aimOrder(id game.UnitID, o game.Order) (*volley, []string, *game.Refusal) {
	wanted, refusal := b.wantedWeapons(id, o)
	if refusal != nil {
		return nil, nil, refusal
	}
	if o.Target == 0 && several(o) {
		if o.Target = b.nearestTarget(id, wanted); o.Target == 0 {
			return nil, nil, rules.Refuse("shoot", "No enemy is in sight and range of %s.", b.Name(id))
		}
	}
	v, refusal := b.aim(id, o.Target, wanted)
	if refusal != nil && !several(o) && !b.Quiet {
		if o.Target = b.nearestTarget(id, wanted); o.Target != 0 {
			refusal = rules.Offer(refusal, "Shoot at "+b.Name(o.Target), o)
		}
	}
	return v, wanted, refusal
}

func (b battle) shoot(id game.UnitID, o game.Order) *game.Refusal {
	v, wanted, refusal := b.aimOrder(id, o)
	if refusal != nil {
		return refusal
	}
	forgone, party, riders := b.chargesOpen(id), b.Table.Party(v.target), b.passengers(v.target)
	deeds := &b.record(id).Turn
	deeds.Ordered, deeds.Target, deeds.Weapons = shooting, v.target, wanted
	b.tellVolley(v, "fires")
	if v.spoiler != nil {
		b.spend(id, assaultBar(v.spoiler.Type), forgone)
	} else if others := slices.DeleteFunc(forgone, func(other game.UnitID) bool { return other == v.target }); len(others) > 0 {
		b.Warn("Having shot at another unit, %s cannot assault %s.", b.Name(id), b.names(others))
	}
	if b.Rehearsing() {
		if len(v.lastShots) > 0 {
			b.Warn("This uses up %s.", rules.Count(len(v.lastShots), "One Shot weapon", "One Shot weapons"))
		}
		return nil
	}
	b.useUp(v)
	b.fire(v)
	if b.Table.Unit(v.target).Where == game.Destroyed {
		// What is left of the target is its passengers, or a character that was with it.
		deeds.Unhorsed = cmp.Or(riders, party[0].ID)
	}
	return nil
}

// keepShot notes a move's target for the Shooting phase.
func (b battle) keepShot(id game.UnitID, o game.Order) *game.Refusal {
	if o.Target == 0 && len(o.Weapons) > 0 {
		return rules.Refuse("orders-and-options", "The weapons option needs a target to shoot.")
	}
	if o.Target == 0 || !b.onTable(id) {
		return nil
	}
	deeds := &b.record(id).Turn
	deeds.Target = o.Target
	deeds.Weapons, _ = b.wantedWeapons(id, o) // The rehearsal below finds fault with them.
	if !b.Rehearsing() {
		return nil
	}
	v, _, refusal := b.aimOrder(id, o)
	switch refusal = cmp.Or(b.mayShoot(id), refusal); {
	case refusal == nil:
		b.tellVolley(v, "will fire, in the Shooting phase,")
		if forgone := b.chargesOpen(id); v.spoiler != nil && len(forgone) > 0 {
			b.Warn("Having fired its %s, %s cannot assault %s.", v.spoiler.Name, b.Name(id), b.names(forgone))
		}
	case several(o):
		b.Warn("%s will not be able to shoot. %s", b.Name(id), refusal.Why)
	case refusal.Instead == nil:
		o.Target, o.Weapons = 0, nil
		return rules.Offer(refusal, "Move without shooting", o)
	default:
		return refusal
	}
	return nil
}

func (b battle) fireKeptShots() {
	for _, u := range b.Table.Fielded(b.r.Active) {
		deeds := &b.record(u.ID).Turn
		if deeds.Target == 0 || !b.onTable(u.ID) {
			continue
		}
		o := game.Order{Target: deeds.Target, Weapons: deeds.Weapons}
		deeds.Target, deeds.Weapons = 0, nil
		refusal := b.mayShoot(u.ID)
		if refusal == nil {
			refusal = b.shoot(u.ID, o)
		}
		if refusal != nil {
			b.Tell(game.ActHoldFire, u.ID, "%s holds its fire. %s", b.Name(u.ID), refusal.Why)
		}
	}
}

// Fire rehearses a round of fire whoever's turn it is.
func (r *Rules) Fire(s *rules.State, unit, target game.UnitID, moved bool) (rules.Plan, *game.Refusal) {
	b := playing(s.Rehearse())
	if _, refusal := b.Surviving(unit); refusal != nil {
		return rules.Plan{}, refusal
	}
	id := b.Table.Host(unit).ID
	if !b.onTable(id) && b.firePoints(id) == 0 {
		return rules.Plan{}, rules.Refuse("shoot", "%s is not on the table, so it cannot shoot.", b.Name(id))
	}
	record := b.record(id)
	if b.side(id) != r.Active || b.Turn == 0 {
		record.Turn.Moved, record.Driven = false, 0
		if vehicle := b.Table.Unit(id).Carrier; vehicle != 0 {
			b.record(vehicle).Driven = 0
		}
	}
	if moved {
		record.Turn.Moved, record.Driven = true, b.v.CombatSpeed
	}
	v, refusal := b.aim(id, target, nil)
	if refusal != nil {
		return rules.Plan{}, refusal
	}
	b.tellVolley(v, "would fire")
	return rules.Plan{Rehearsal: b.Play, Odds: func() *game.Odds { return b.volleyOdds([]*volley{v}) }}, nil
}

// describe words a volley's range and its guns.
func (v *volley) describe(gap game.Length) string {
	var guns []string
	var ranges []game.Length
	counts := map[string]int{}
	count := func(w *Weapon, shots int) {
		if counts[w.Name] == 0 {
			guns, ranges = append(guns, w.Name), append(ranges, w.Range, w.Range/2)
		}
		counts[w.Name] += shots
	}
	for _, shots := range v.batches {
		count(shots.weapon, len(shots.firers))
	}
	for _, m := range v.markers {
		count(m.weapon, 1)
	}
	for i, name := range guns {
		guns[i] = rules.Count(counts[name], name+" shot", name+" shots")
	}
	return rules.ShotRange(gap, ranges) + ": " + rules.And(guns)
}

func (b battle) tellVolley(v *volley, verb string) {
	gap, what := v.firers.Gap(b.Table.Footprint(v.target)), ""
	if !b.Quiet {
		what = v.describe(gap)
	}
	b.Tell(game.ActShoot, v.unit, "%s %s at %s from %s.", b.Name(v.unit), verb, b.Name(v.target), what)
	b.Annotate(game.Facts{Target: v.target, Distance: gap})
	b.DrawAttack(game.ShotMark, b.side(v.unit), v.target, v.firers[0].At, v.aimedAt)
	for _, m := range v.markers {
		if b.Rehearsing() {
			b.Show(m.shape.Mark(b.side(v.unit)))
		}
	}
	if b.Rehearsing() && slices.ContainsFunc(v.markers, func(m marker) bool { return m.bs == 0 }) {
		b.Warn("A barrage at an unseen target is fired blind: if it scatters, it drifts the whole 2D6\".")
	}
	if b.Rehearsing() && !b.isVehicle(v.unit) && slices.ContainsFunc(v.batches, func(shots batch) bool { return shots.weapon.GetsHot }) {
		b.Warn("A weapon that gets hot wounds its firer on each 1 to hit.")
	}
}
