package classic

import (
	"cmp"
	"slices"

	"umpire/engine/game"
	"umpire/engine/internal/dice"
	"umpire/engine/internal/geom"
	"umpire/engine/internal/rules"
	"umpire/engine/internal/table"
)

// survivors is a unit and how many models it has left. Large numbers are not told apart.
type survivors struct {
	unit   game.UnitID
	models int
}

// coverUnder is coverSave, which samples work out only once for each size of the unit.
func (b battle) coverUnder(v *volley, id game.UnitID) game.Face {
	if v.covers == nil {
		return b.coverSave(v, id)
	}
	const large = 10
	key := survivors{id, min(len(b.Table.Members(id)), large)}
	if _, known := v.covers[key]; !known {
		v.covers[key] = b.coverSave(v, id)
	}
	return v.covers[key]
}

// coverSave is the best cover save that a unit has against a volley, or 0.
func (b battle) coverSave(v *volley, id game.UnitID) game.Face {
	if v.lobbed() {
		return b.bestCover(id, b.r.InCover(b.State, id))
	}
	return b.bestCover(id, b.hidden(v, id))
}

// bestCover is a unit's cover save, or 0, from its speed, its smoke or else being hidden.
func (b battle) bestCover(id game.UnitID, hidden bool) game.Face {
	record, cover := b.record(id), impossible
	if hidden || record.Smoking || b.skimsFast(id) {
		cover = b.v.CoverSave
	}
	if record.Boosted {
		cover = min(cover, b.v.BoostSave)
	}
	switch {
	case cover == impossible:
		return 0
	case b.some(id, func(s *Sheet) bool { return s.Stealth }):
		return improved(cover)
	}
	return cover
}

// towers reports whether a unit is too big to gain from the terrain that it stands in.
func (b battle) towers(id game.UnitID) bool { return b.isVehicle(id) || b.sheet(id).Monstrous }

// hidden reports whether terrain and other models cover a unit from a volley's firers.
func (b battle) hidden(v *volley, id game.UnitID) bool {
	bodies, towers := b.Table.Footprint(id), b.towers(id)
	field := geom.BoxOf(bodies[0].At)
	for _, body := range slices.Concat(bodies, v.firers) {
		field = field.Join(geom.BoxOf(body.At))
	}
	post := cmp.Or(b.Table.Unit(v.unit).Carrier, v.unit)
	third := slices.DeleteFunc(slices.Concat(b.others(game.Red, id, post), b.others(game.Blue, id, post)), func(body table.Body) bool {
		return !field.Grow(body.Radius + body.Hull.Length + body.Hull.Width).Holds(body.At)
	})
	exposed := func(body table.Body) bool {
		return !mostOf(v.firers, func(firer table.Body) bool {
			return !towers && b.Table.CoverAt(body.At) > 0 || b.screened(body, firer.At, third)
		})
	}
	return !mostOf(bodies, exposed)
}

// InCover reports whether at least half of a unit stands in cover. A vehicle or a monster has cover only from what is in the way.
func (*Rules) InCover(s *rules.State, id game.UnitID) bool {
	return !reading(s).towers(id) && !mostOf(s.Table.Footprint(id), func(body table.Body) bool { return s.Table.CoverAt(body.At) == 0 })
}

// mostOf reports whether more than half of the bodies pass a test. It stops once it knows.
func mostOf(bodies table.Footprint, test func(table.Body) bool) bool {
	needed := len(bodies)/2 + 1
	for i := 0; needed > 0 && needed <= len(bodies)-i; i++ {
		if test(bodies[i]) {
			needed--
		}
	}
	return needed == 0
}

func (b battle) screened(body table.Body, from game.Point, third table.Footprint) bool {
	if !b.Table.Sees(from, body.At) {
		return true
	}
	if _, crossed := (table.Path{from, body.At}).Stop(0, third, 0); crossed {
		return true
	}
	return b.Table.CoverBetween(from, body.At)
}

// improved is a cover save as going to ground leaves it.
func improved(cover game.Face) game.Face {
	if cover == 0 {
		return dice.Sides
	}
	return max(cover-1, 2)
}

// willGoToGround reports whether a unit drops if shooting wounds it.
func (b battle) willGoToGround(id game.UnitID) bool {
	return b.told(id, alwaysGoToGround) && b.steady(id) && !b.towers(id)
}
