package classic

import (
	"umpire/engine/game"
	"umpire/engine/internal/table"
)

// gait is how a unit that is not driven gets about.
type gait struct {
	// flight is how far it goes over everything, or 0.
	walk, flight, assault game.Length
	// boost is how far it goes in place of a run, and thrust in place of an assault. Either may be 0.
	boost, thrust game.Length
	// fallBackDice is how many D6 it flees.
	fallBackDice int
	// rides says that difficult terrain endangers it, and does not slow it.
	rides bool
}

func (v *Values) gait(s *Sheet) gait {
	g := gait{walk: v.Move, assault: v.Assault, fallBackDice: twoDice.Count}
	if s.Jump || s.rides() || s.Beasts {
		g.fallBackDice++
	}
	if s.JetPack {
		g.flight, g.thrust = v.Jet, v.Jet
	}
	if s.Jump {
		g.flight = v.Jump
	}
	if s.rides() {
		g.walk, g.boost, g.rides = v.Ride, v.Boost, true
	}
	if s.Jetbikes {
		g.flight = v.Ride
	}
	if s.Beasts {
		g.assault = v.BeastAssault
	}
	return g
}

// gait is what a unit and the characters with it can all do.
func (b battle) gait(id game.UnitID) gait {
	g := b.v.gait(b.sheet(id))
	for _, u := range b.Table.Party(id) {
		own := b.v.gait(b.sheet(u.ID))
		g = gait{
			min(g.walk, own.walk), min(g.flight, own.flight), min(g.assault, own.assault),
			min(g.boost, own.boost), min(g.thrust, own.thrust), min(g.fallBackDice, own.fallBackDice), g.rides && own.rides,
		}
	}
	return g
}

// slowed reports whether a unit must roll for how far it gets along some paths.
func (b battle) slowed(id game.UnitID, paths []table.Path) bool {
	if b.gait(id).rides {
		return false
	}
	for _, path := range paths {
		if path.Length() > 0 && b.some(id, func(s *Sheet) bool { return s.Slow }) {
			return true
		}
	}
	return b.roughGoing(paths)
}

// meetsTerrain reports whether a path meets difficult terrain, which a flight does only at its ends.
func (b battle) meetsTerrain(path table.Path, flies bool) bool {
	if flies {
		return path.Length() > 0 && (b.Table.DifficultAt(path[0]) || b.Table.DifficultAt(path.End()))
	}
	return path.Length() > 0 && b.Table.EntersDifficult(path)
}

// riskTerrain gives a dangerous test to each member that flew or rode into difficult terrain.
func (b battle) riskTerrain(id game.UnitID, paths []table.Path, flies bool) {
	if paths != nil && !b.isVehicle(id) && (flies || b.gait(id).rides) {
		b.testDanger(id, func(i int) bool { return b.meetsTerrain(paths[i], flies) })
	}
}
