package classic

import (
	"slices"

	"umpire/engine/game"
	"umpire/engine/internal/dice"
	"umpire/engine/internal/geom"
	"umpire/engine/internal/table"
)

// coverSave is the save that a unit has from terrain and other models against a volley, or 0.
func (b battle) coverSave(v *volley, id game.UnitID) game.Face {
	bodies := b.Table.Footprint(id)
	field := geom.BoxOf(bodies[0].At)
	for _, body := range slices.Concat(bodies, v.firers) {
		field = field.Join(geom.BoxOf(body.At))
	}
	third := slices.DeleteFunc(slices.Concat(b.others(game.Red, id, v.unit), b.others(game.Blue, id, v.unit)), func(body table.Body) bool {
		return !field.Grow(body.Radius + body.Hull.Length + body.Hull.Width).Holds(body.At)
	})
	sheltered := 0
	for _, body := range bodies {
		screens := 0
		for _, firer := range v.firers {
			if b.screened(body, firer.At, third) {
				screens++
			}
		}
		if 2*screens > len(v.firers) {
			sheltered++
		}
	}
	if 2*sheltered < len(bodies) {
		return 0
	}
	return b.v.CoverSave
}

func (b battle) screened(body table.Body, from game.Point, third table.Footprint) bool {
	vehicle := body.Hull != game.Hull{}
	if !vehicle && b.Table.CoverAt(body.At) > 0 || !b.Table.Sees(from, body.At) {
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
	return cover - 1
}

// willGoToGround reports whether a unit drops if shooting wounds it.
func (b battle) willGoToGround(id game.UnitID) bool {
	return b.told(id, alwaysGoToGround) && b.steady(id)
}
