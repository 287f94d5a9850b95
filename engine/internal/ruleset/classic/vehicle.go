package classic

import (
	"fmt"
	"sort"

	"umpire/engine/game"
	"umpire/engine/internal/dice"
	"umpire/engine/internal/geom"
	"umpire/engine/internal/table"
)

// bogsBelow is the roll that a vehicle needs to cross difficult terrain.
const bogsBelow = 2

// testGoing rolls for a vehicle in difficult terrain, and gives a sentence about it.
func (b battle) testGoing(id game.UnitID, driven game.Length) (bogged bool, note string) {
	again := b.sheet(id).DozerBlade && driven <= b.v.CombatSpeed
	if b.Rehearsing() {
		return false, fmt.Sprintf(" Difficult terrain immobilises it on a 1: %s to get through.", dice.Percent(twice(dice.Chance(bogsBelow), again)))
	}
	face := b.Dice.D6(b.side(id), bogsBelow)
	if again && face < bogsBelow {
		b.TellRoll(id, "Difficult terrain: rolled %d, which the dozer blade re-rolls.", face)
		face = b.Dice.D6(b.side(id), bogsBelow)
	}
	bogged = face < bogsBelow
	b.record(id).Damage.Immobilised = bogged
	b.TellRoll(id, "Difficult terrain needs %s: rolled %d.", dice.Needs(bogsBelow), face)
	return bogged, either(bogged, " It bogs down, and is immobilised.", "")
}

// drive makes a vehicle's move. Difficult terrain may stop it for good where it enters.
func (b battle) drive(m *movePlan) {
	record, note := b.record(m.id), ""
	if len(m.paths) > 0 && b.meetsTerrain(m.paths[0], m.flies) {
		var bogged bool
		if bogged, note = b.testGoing(m.id, m.length()); bogged && (!m.flies || b.Table.DifficultAt(m.paths[0][0])) {
			b.bogDown(m)
		}
	}
	record.Driven = m.length()
	m.take(note)
	if b.firepower(m.id, record.Driven).main == 0 && b.Turn > 0 && len(b.guns(m.id)) > 0 {
		b.Warn("At over %v it is %s, and fires nothing this turn.", b.firingSpeed(m.id), either(b.flatOut(m.id), "going flat out", "cruising"))
	}
}

// bogDown cuts a drive short where it meets difficult terrain. An arriving vehicle still gets on to the table.
func (b battle) bogDown(m *movePlan) {
	whole := *m
	path := m.paths[0]
	entry := sort.Search(int(path.Length()), func(length int) bool { return b.Table.EntersDifficult(path.Cut(game.Length(length))) })
	m.guide, m.turned = path, false
	if m.limit(m.spent + game.Length(entry)); m.paths == nil && m.spent > 0 {
		*m = whole
	}
}

// armourFacing gives the armour that a vehicle shows to a point.
func (v *Vehicle) armourFacing(hull table.Body, from game.Point) int {
	// The hull's diagonals run through its corners: front left, then front right.
	corners, toward := hull.Outline(), from.Sub(hull.At)
	left, right := geom.Cross(corners[0].Sub(hull.At), toward), geom.Cross(corners[1].Sub(hull.At), toward)
	armour := 0
	if left <= 0 && right >= 0 {
		armour = v.Front
	}
	if left >= 0 && right <= 0 {
		armour = max(armour, v.Rear)
	}
	if left <= 0 && right <= 0 || left >= 0 && right >= 0 {
		armour = max(armour, v.Side)
	}
	return armour
}

// guns lists the indexes of a vehicle's weapons that can still be used.
func (b battle) guns(id game.UnitID) []int {
	var working []int
	for i, w := range b.sheet(id).Groups[0].Weapons {
		if (w.Type != Melee || b.sheet(id).Walker) && b.usable(&b.Table.Unit(id).Models[0], i) {
			working = append(working, i)
		}
	}
	return working
}

// meleeToHitVehicle is the roll needed to strike a vehicle, by its speed.
func (b battle) meleeToHitVehicle(id game.UnitID) game.Face {
	switch record := b.record(id); {
	case record.Damage.Immobilised || record.Driven == 0:
		return automatic
	case record.Driven <= b.v.CombatSpeed:
		return 4
	default:
		return 6
	}
}
