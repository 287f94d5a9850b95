package edge

import (
	"slices"

	"umpire/engine/game"
	"umpire/engine/internal/geom"
	"umpire/engine/internal/table"
)

// indirectGrid is the spacing of the points on which an indirect blast may centre.
const indirectGrid = game.Inch / 4

// placement is a template, and how many enemies it covers: none, if it covers a friend.
type placement struct {
	table.Template
	covered int
}

// placements remembers a round's blasts, which are the same whoever fires them.
type placements struct {
	blasts map[table.Body]*placement
	// lobs holds, by width, the blasts that indirect fire may lay on the target.
	lobs map[game.Length][]*placement
}

// place lays a template. Spare says that the firer is never under it.
func (b battle) place(t table.Template, firer *table.Model, spare bool) *placement {
	p, side := &placement{Template: t}, b.Table.Unit(firer.Unit).Side
	for _, m := range b.Table.Under(t) {
		switch {
		case spare && m == firer:
		case b.Table.Unit(m.Unit).Side == side:
			return &placement{}
		default:
			p.covered++
		}
	}
	return p
}

func (b battle) blast(known *placements, firer *table.Model, centre game.Point, width game.Length) *placement {
	key := table.Body{At: centre, Radius: width / 2}
	if known.blasts[key] == nil {
		if known.blasts == nil {
			known.blasts, known.lobs = map[table.Body]*placement{}, map[game.Length][]*placement{}
		}
		known.blasts[key] = b.place(table.Blast(centre, width), firer, false)
	}
	return known.blasts[key]
}

// bestTemplate finds the placement that covers most enemies and no friend, or nil.
func (b battle) bestTemplate(known *placements, v *volley, s sighting) (best *table.Template, covered int) {
	w := v.weapon
	consider := func(p *placement) {
		if p.covered > covered {
			best, covered = &p.Template, p.covered
		}
	}
	if w.AoE == spray {
		behind := func(corner game.Point) bool {
			return !geom.Ahead(s.model.At, b.Table.Unit(s.model.Unit).Facing, b.Values.FrontArc, corner)
		}
		for _, target := range s.eligible {
			if t := table.Spray(s.model.Body, target.At, b.Values.SprayLength, b.Values.SprayWidth); !slices.ContainsFunc(t.Points, behind) {
				consider(b.place(t, s.model, true))
			}
		}
		return best, covered
	}
	width, reach := b.Values.SmallBlast, w.reach()
	if w.AoE == largeBlast {
		width = b.Values.LargeBlast
	}
	if v.long {
		reach *= b.Values.LongRange
	}
	for _, target := range s.eligible {
		if s.model.Within(target.Body, reach) {
			consider(b.blast(known, s.model, target.At, width))
		}
	}
	if w.IndFire {
		for _, p := range b.lobs(known, s, width) {
			if p.covered > covered && s.model.Within(table.Body{At: p.Points[0]}, w.reach()) {
				consider(p)
			}
		}
	}
	return best, covered
}

// lobs lists the blasts on every grid point at which one covers a model of the target.
func (b battle) lobs(known *placements, s sighting, width game.Length) []*placement {
	if lobs, made := known.lobs[width]; made {
		return lobs
	}
	var lobs []*placement
	for _, target := range b.Table.Members(b.Table.Host(s.eligible[0].Unit).ID) {
		margin := width/2 + target.Radius
		for y := (target.At.Y - margin) / indirectGrid * indirectGrid; y <= target.At.Y+margin; y += indirectGrid {
			for x := (target.At.X - margin) / indirectGrid * indirectGrid; x <= target.At.X+margin; x += indirectGrid {
				if centre := (game.Point{X: x, Y: y}); table.Blast(centre, width).Covers(target.Body) {
					lobs = append(lobs, b.blast(known, s.model, centre, width))
				}
			}
		}
	}
	known.lobs[width] = lobs
	return lobs
}
