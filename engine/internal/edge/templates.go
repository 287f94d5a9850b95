package edge

import (
	"slices"

	"umpire/engine/game"
	"umpire/engine/internal/geom"
	"umpire/engine/internal/table"
)

// indirectGrid is the spacing of the points on which an indirect blast may centre.
const indirectGrid = game.Inch / 4

// bestTemplate finds the placement that covers most enemies and no friend, or nil.
func (b battle) bestTemplate(v *volley, s sighting) (best *table.Template, covered int) {
	w, firer := v.weapon, b.Table.Unit(s.model.Unit)
	consider := func(t table.Template) {
		under := b.Table.Under(t)
		if w.AoE == spray {
			under = slices.DeleteFunc(under, func(m *table.Model) bool { return m == s.model })
		}
		if len(under) > covered && !slices.ContainsFunc(under, func(m *table.Model) bool { return b.Table.Unit(m.Unit).Side == firer.Side }) {
			best, covered = &t, len(under)
		}
	}
	if w.AoE == spray {
		for _, target := range s.eligible {
			t := table.Spray(s.model.Body, target.At, b.Values.SprayLength, b.Values.SprayWidth)
			if !slices.ContainsFunc(t.Points, func(corner game.Point) bool { return !geom.Ahead(s.model.At, firer.Facing, b.Values.FrontArc, corner) }) {
				consider(t)
			}
		}
		return best, covered
	}
	width, reach := b.Values.SmallBlast, w.Range
	if w.AoE == largeBlast {
		width = b.Values.LargeBlast
	}
	if v.long {
		reach *= b.Values.LongRange
	}
	for _, target := range s.eligible {
		if s.model.Gap(target.Body) <= reach {
			consider(table.Blast(target.At, width))
		}
	}
	if w.IndFire {
		for _, target := range b.Table.Members(b.Table.Host(s.eligible[0].Unit).ID) {
			b.lob(s.model, target, w.Range, width, consider)
		}
	}
	return best, covered
}

// lob tries every grid point within range at which a blast covers the target.
func (battle) lob(firer, target *table.Model, reach, width game.Length, consider func(table.Template)) {
	margin := width/2 + target.Radius
	for y := (target.At.Y - margin) / indirectGrid * indirectGrid; y <= target.At.Y+margin; y += indirectGrid {
		for x := (target.At.X - margin) / indirectGrid * indirectGrid; x <= target.At.X+margin; x += indirectGrid {
			centre := game.Point{X: x, Y: y}
			if t := table.Blast(centre, width); t.Covers(target.Body) && firer.Gap(table.Body{At: centre}) <= reach {
				consider(t)
			}
		}
	}
}
