package classic

import (
	"fmt"
	"slices"

	"umpire/engine/game"
	"umpire/engine/internal/dice"
	"umpire/engine/internal/geom"
	"umpire/engine/internal/table"
)

// marker is a blast or template, placed.
type marker struct {
	weapon *Weapon
	bs     int
	firer  table.Ref
	// from is where the firer stands, or the centre of its transport.
	from  game.Point
	blow  blow
	shape table.Template
	// again re-rolls a scatter that misses.
	again bool
}

func covered(shape table.Template, bodies table.Footprint) int {
	count := 0
	for _, body := range bodies {
		if shape.Covers(body) {
			count++
		}
	}
	return count
}

// place puts a marker where it touches the most models of the target, and no friend.
func (g *volleyBuilder) place(w *Weapon, view sighting) (best table.Template, placed bool) {
	firer, most := view.firer.Body, 0
	friends := g.others(g.side(g.unit))
	try := func(shape table.Template) {
		if count := covered(shape, g.targets); count > most && !slices.ContainsFunc(friends, shape.Covers) {
			best, most = shape, count
		}
	}
	if !w.Template {
		width := g.v.Blast
		if w.LargeBlast {
			width = g.v.LargeBlast
		}
		for _, body := range view.seen {
			if firer.Gap(table.Body{At: body.At}) <= w.Range {
				try(table.Blast(body.At, width))
			}
		}
		return best, most > 0
	}
	friends = slices.DeleteFunc(friends, func(body table.Body) bool { return body == firer || firer.Clear(body, g.reach(w)) })
	for bearing, worthTrying := range g.bearingsOn(firer, g.reach(w)) {
		if worthTrying && most < len(g.targets) {
			try(table.Teardrop(firer, game.Bearing(bearing), g.v.TemplateReach, g.v.TemplateRadius))
		}
	}
	return best, most > 0
}

// bearingsOn picks out the bearings along which a template could touch the target.
func (g *volleyBuilder) bearingsOn(firer table.Body, reach game.Length) (worthTrying [360]bool) {
	for _, body := range g.targets {
		if firer.Clear(body, reach) {
			continue
		}
		// An angle is less than 90° times its sine.
		width := body.Radius + (body.Hull.Length+body.Hull.Width)/2 + g.v.TemplateRadius
		spread := int(min(90*width/max(geom.Distance(firer.At, body.At), 1), 180)) + 1
		for turn := -spread; turn <= spread; turn++ {
			worthTrying[(int(geom.BearingTo(firer.At, body.At))+turn+720)%360] = true
		}
	}
	return worthTrying
}

// land rolls for where a marker falls. It is false for a blast that never fires or falls off the table.
func (b battle) land(v *volley, m marker, burns *[]dealt) (table.Template, bool) {
	if m.weapon.Template {
		return m.shape, true
	}
	side, story := b.side(v.unit), ""
	if m.weapon.GetsHot && !b.isVehicle(v.unit) {
		face := b.Dice.D6(side, overheatsOn+1)
		if face == overheatsOn {
			b.Tell(game.ActOverheat, v.unit, "%s gets hot on a %d, and does not fire.", m.weapon.Name, face)
			*burns = append(*burns, dealt{b.Table.Model(m.firer), wound{noCover: true}})
			return m.shape, false
		}
		story = fmt.Sprintf("stays cool on a %d, and ", face)
	}
	shape, fall := b.scatter(side, m)
	if m.again && covered(shape, b.Table.Footprint(v.target)) == 0 {
		story += fall + ", misses, is re-rolled and "
		shape, fall = b.scatter(side, m)
	}
	centre := shape.Points[0]
	onTable := geom.Box{Max: game.Point{X: b.Table.Width, Y: b.Table.Depth}}.Holds(centre)
	b.Tell(game.ActScatter, v.unit, "%s %s%s%s.", m.weapon.Name, story, fall, either(onTable, "", ", off the table"))
	return shape, onTable
}

func (b battle) scatter(side game.Side, m marker) (table.Template, string) {
	hit, bearing := b.Dice.Scatter(side)
	if hit {
		return m.shape, "is on target"
	}
	throw := b.Dice.Throw(dice.Amount{Count: 2})
	drift := inches(max(throw.Total-m.bs, 0))
	fall := either(drift == 0, "stays on target", fmt.Sprintf("scatters %v %v", drift, bearing))
	return table.Template{Points: []game.Point{m.shape.Points[0].Add(geom.Step(bearing, drift))}, Radius: m.shape.Radius},
		fmt.Sprintf("%s (%v, %s)", fall, throw, either(m.bs == 0, "fired blind", fmt.Sprintf("less BS %d", m.bs)))
}

// blowOn is the hit that a marker, as it fell, gives to a model under it.
func (b battle) blowOn(victim *table.Model, m marker, fallen table.Template) blow {
	strike, vehicle := m.blow, b.sheet(victim.Unit).Vehicle
	if vehicle == nil {
		strike.armour, strike.melta = 0, false
		return strike
	}
	from := m.from
	if centre := fallen.Points[0]; !m.weapon.Template && !geom.Contains(victim.Outline(), centre) {
		from, strike.S = centre, strike.S/2
	}
	if m.weapon.Barrage {
		return strike.on(b.sheet(victim.Unit), vehicle.Side)
	}
	return strike.on(b.sheet(victim.Unit), vehicle.armourFacing(victim.Body, from))
}
