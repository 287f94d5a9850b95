package classic

import (
	"slices"

	"umpire/engine/game"
	"umpire/engine/internal/dice"
	"umpire/engine/internal/table"
)

// repairsOn is the roll that frees an immobilised vehicle.
const repairsOn = 6

// useIdleGear has each vehicle that fired nothing this turn try a repair, or else hide in smoke.
func (b battle) useIdleGear() {
	if b.Rehearsing() {
		return
	}
	for _, u := range b.Table.Fielded(b.r.Active) {
		switch sheet, record := b.sheet(u.ID), b.record(u.ID); {
		case record.Turn.Ordered == shooting:
		case sheet.Repair && record.Damage.Immobilised:
			b.repair(u.ID)
		case sheet.Smoke && !record.SmokeUsed && !b.locked(u.ID) && b.threatened(u.ID):
			record.SmokeUsed, record.Smoking = true, true
			b.Tell(game.ActUseGear, u.ID, "%s fires its smoke launchers, for a %s cover save until its next turn.", b.Name(u.ID), dice.Needs(b.v.CoverSave))
		}
	}
}

func (b battle) repair(id game.UnitID) {
	face := b.Dice.D6(b.side(id), repairsOn)
	b.TellRoll(id, "A repair needs a %d: rolled %d.", repairsOn, face)
	b.record(id).Damage.Immobilised = face < repairsOn
	b.Tell(game.ActUseGear, id, "%s %s.", b.Name(id), either(face < repairsOn, "is still immobilised", "is repaired, and can move again"))
	b.Annotate(game.Facts{Outcome: game.OutcomeOf(face >= repairsOn)})
}

// threatened reports whether an enemy sees a vehicle, and has in range a gun that could harm it.
func (b battle) threatened(id game.UnitID) bool {
	sheet, hull := b.sheet(id), b.hull(id)
	threatens := func(m *table.Model) bool {
		gap := m.Gap(hull)
		return slices.ContainsFunc(b.group(m).Weapons, func(w Weapon) bool {
			if w.Type == Melee || gap > b.reach(&w) {
				return false
			}
			strike := b.shotOn(sheet, m, &w, gap, sheet.Vehicle.armourFacing(hull, m.At))
			return len(strike.penetration()) > strike.armour
		}) && b.Table.Sees(m.At, hull.At)
	}
	return slices.ContainsFunc(b.Table.Fielded(b.side(id).Other()), func(u *table.Unit) bool {
		return slices.ContainsFunc(b.Table.Members(u.ID), threatens)
	})
}

// Round names a One Shot weapon, by its model's index in the unit and its own among that model's.
type Round struct {
	Model  int `json:"model"`
	Weapon int `json:"weapon"`
}

// fired lists the One Shot weapons that a unit has used. Unlike its condition, it is a character's own.
func (b battle) fired(id game.UnitID) *[]Round {
	i := b.r.index(id)
	return &b.r.Records[i].Fired
}

// usable reports whether a model's weapon is neither destroyed nor used up.
func (b battle) usable(m *table.Model, weapon int) bool {
	return !b.record(m.Unit).Damage.lost(weapon) && !slices.Contains(*b.fired(m.Unit), Round{m.Index, weapon})
}

func (b battle) useUp(v *volley) {
	for _, shot := range v.lastShots {
		fired := b.fired(shot.unit)
		*fired = append(slices.Clip(*fired), shot.Round)
	}
}
