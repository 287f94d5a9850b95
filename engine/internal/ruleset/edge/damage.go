package edge

import (
	"cmp"
	"slices"

	"umpire/engine/game"
	"umpire/engine/internal/dice"
	"umpire/engine/internal/rules"
	"umpire/engine/internal/table"
)

// suppresses gives the Suppress value that a volley's landed hits bring, if any.
func (r *round) suppresses(v *volley) (dice.Amount, bool) {
	s := v.weapon.Suppress
	return s.Amount, s != suppress{} && (!s.Psych || !r.fearless)
}

// baseSuppression gives the STs for being shot at, as dice and as a fixed number.
func (b battle) baseSuppression(r *round, landed bool, h harm) (dice.Amount, int) {
	amount, fixed := b.Values.MissedSuppression, r.injuriesSurvived(h)*b.Values.InjurySuppression
	if landed {
		amount = b.Values.HitSuppression
	}
	if r.rear {
		fixed += b.Values.RearSuppression
	}
	return amount, fixed
}

// casualtyOrder lists a unit's models in the order in which they fall.
func (b battle) casualtyOrder(id, attacker game.UnitID) []victim {
	models := b.Table.Members(id)
	slices.Reverse(models)
	standing := b.Stands(b.Table.Unit(id).Side, casualtyStanding, id)
	listed, attackers := rules.Numbers[int](standing), b.Table.Footprint(attacker)
	// preference is lower for a model that the player would rather lose.
	preference := func(m *table.Model) game.Length {
		switch standing {
		case nearestFirst:
			return attackers.Gap(table.Footprint{m.Body})
		case farthestFirst:
			return -attackers.Gap(table.Footprint{m.Body})
		default:
			return game.Length(b.profile(m.Ref).Cost)
		}
	}
	listing := func(m *table.Model) int {
		if m.Unit != id {
			return len(listed)
		}
		return placeIn(listed, m.Index+1)
	}
	seniority := func(m *table.Model) int { return slices.Index([]role{trooper, boss, character}, b.profile(m.Ref).Role) }
	slices.SortStableFunc(models, func(x, y *table.Model) int {
		return cmp.Or(rules.TrueFirst(x.Injuries > 0 && seniority(x) == 0, y.Injuries > 0 && seniority(y) == 0),
			listing(x)-listing(y), seniority(x)-seniority(y), cmp.Compare(preference(x), preference(y)))
	})
	if standing == "" {
		b.spareTheWanted(models)
	}
	victims := make([]victim, len(models))
	for i, m := range models {
		p := b.profile(m.Ref)
		victims[i] = victim{m.Ref, p.Mass * b.Values.InjuryDamage, p.Fortitude - m.Injuries, p.kind()}
	}
	return victims
}

// spareTheWanted moves the models that the mission needs behind those identical to them.
func (b battle) spareTheWanted(models []*table.Model) {
	for i := len(models) - 1; i >= 0; i-- {
		if !b.Mission.Spares(b.State, models[i]) {
			continue
		}
		at := i
		for j := i + 1; j < len(models); j++ {
			identical := b.profile(models[j].Ref) == b.profile(models[at].Ref) && models[j].Injuries == models[at].Injuries
			if identical && !b.Mission.Spares(b.State, models[j]) {
				models[at], models[j], at = models[j], models[at], j
			}
		}
	}
}
