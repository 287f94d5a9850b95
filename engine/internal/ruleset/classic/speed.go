package classic

import (
	"math"

	"umpire/engine/game"
)

// topSpeed is the farthest that a vehicle drives.
func (b battle) topSpeed(id game.UnitID) game.Length {
	switch sheet := b.sheet(id); {
	case sheet.Fast && sheet.Skimmer:
		return max(b.v.SkimmerFlatOut, b.v.CruisingSpeed)
	case sheet.Fast:
		return max(b.v.FlatOut, b.v.CruisingSpeed)
	}
	return b.v.CruisingSpeed
}

// firingSpeed is the farthest that a vehicle drives and still fires a gun of its crew's.
func (b battle) firingSpeed(id game.UnitID) game.Length {
	if b.sheet(id).Fast {
		return b.v.CruisingSpeed
	}
	return b.v.CombatSpeed
}

func (b battle) flatOut(id game.UnitID) bool { return b.record(id).Driven > b.v.CruisingSpeed }

// skimsFast reports whether speed both shields a vehicle and makes its loss of control fatal.
func (b battle) skimsFast(id game.UnitID) bool { return b.sheet(id).Skimmer && b.flatOut(id) }

// firepower is how many of its weapons a model may fire. Defensive ones are extra where it says so.
type firepower struct {
	main      int
	defensive bool
}

// firepower is that of each of a unit's own models, after driving some way.
func (b battle) firepower(id game.UnitID, driven game.Length) firepower {
	sheet, damage := b.sheet(id), &b.record(id).Damage
	var f firepower
	switch {
	case sheet.Monstrous:
		return firepower{main: 2}
	case sheet.Vehicle == nil:
		return firepower{main: 1}
	case sheet.MachineSpirit && damage.Shaken+damage.Stunned > 0:
	case sheet.Walker || driven == 0 || sheet.Fast && driven <= b.v.CombatSpeed:
		return firepower{main: math.MaxInt}
	case driven <= b.firingSpeed(id):
		f = firepower{1, true}
	}
	if sheet.MachineSpirit && driven <= b.v.CruisingSpeed {
		f.main++
	}
	return f
}
