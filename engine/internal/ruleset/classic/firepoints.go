package classic

import (
	"cmp"
	"slices"

	"umpire/engine/game"
	"umpire/engine/internal/roster"
	"umpire/engine/internal/table"
)

// firePoints is how many of a unit's models may shoot out of the transport that it is in.
func (b battle) firePoints(id game.UnitID) int {
	u := b.Table.Unit(id)
	switch {
	case u.Where != game.Embarked:
		return 0
	case b.sheet(u.Carrier).OpenTopped:
		return roster.MaxModels
	}
	return b.sheet(u.Carrier).FirePoints
}

func (b battle) mayShootFromInside(id game.UnitID) *game.Refusal {
	vehicle := b.Table.Unit(id).Carrier
	switch ride := b.record(vehicle); {
	case b.record(id).Turn.Ordered == shooting:
		return b.Refuse("turn", "%s has had its order for the %s phase.", b.Name(id), title(shooting))
	case ride.Damage.Shaken+ride.Damage.Stunned > 0:
		return b.Refuse("fire-points", "%s is %s, so its passengers cannot shoot.", b.Name(vehicle), either(ride.Damage.Stunned > 0, "stunned", "shaken"))
	case ride.Driven > b.v.CombatSpeed:
		return b.Refuse("fire-points", "%s drove %s, and passengers shoot only at up to %v.", b.Name(vehicle), ride.Driven.Against(b.v.CombatSpeed), b.v.CombatSpeed).
			WithDistance(ride.Driven, b.v.CombatSpeed)
	}
	return nil
}

// gunners lists a unit's models where they shoot from, and how many may. Passengers have their hull's place, and the strongest guns go first.
func (b battle) gunners(id game.UnitID) (models []*table.Model, most int) {
	models = b.Table.Members(id)
	if b.Table.Unit(id).Where != game.Embarked {
		return models, len(models)
	}
	for i, m := range models {
		aboard := *m
		aboard.Body = b.hull(b.Table.Unit(id).Carrier)
		models[i] = &aboard
	}
	strongest := func(m *table.Model) (strength int) {
		for i, w := range b.group(m).Weapons {
			if w.Type != Melee && b.usable(m, i) {
				strength = max(strength, w.S)
			}
		}
		return strength
	}
	slices.SortStableFunc(models, func(m, n *table.Model) int { return cmp.Compare(strongest(n), strongest(m)) })
	return models, b.firePoints(id)
}

// movedToShoot reports whether a unit fires as one that has moved.
func (b battle) movedToShoot(id game.UnitID) bool {
	record, vehicle := b.record(id), b.Table.Unit(id).Carrier
	return record.Turn.Moved || record.FallingBack || vehicle != 0 && b.record(vehicle).Driven > 0
}
