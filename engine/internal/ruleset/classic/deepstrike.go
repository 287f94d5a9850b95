package classic

import (
	"cmp"
	"fmt"
	"slices"

	"umpire/engine/game"
	"umpire/engine/internal/dice"
	"umpire/engine/internal/geom"
	"umpire/engine/internal/rules"
	"umpire/engine/internal/table"
)

// drop is a unit about to land.
type drop struct {
	battle
	bodies           table.Footprint
	rings            []game.Point
	friends, enemies table.Footprint
}

// rings gives the offsets of bases that touch in a honeycomb: nearest first, then by bearing.
func rings(count int, radius game.Length) []game.Point {
	type cell struct {
		at   game.Point
		norm game.Length
	}
	rise, reach := game.Length(geom.Root(int64(3*radius*radius)))+1, game.Length(geom.Root(int64(count)))
	var cells []cell
	for row := -reach; row <= reach; row++ {
		for file := -reach; file <= reach; file++ {
			cells = append(cells, cell{game.Point{X: (2*file + row) * radius, Y: row * rise}, file*file + file*row + row*row})
		}
	}
	slices.SortFunc(cells, func(a, b cell) int {
		return cmp.Or(cmp.Compare(a.norm, b.norm), cmp.Compare(geom.BearingTo(game.Point{}, a.at), geom.BearingTo(game.Point{}, b.at)))
	})
	offsets := make([]game.Point, count)
	for i := range offsets {
		offsets[i] = cells[i].at
	}
	return offsets
}

// safeAt reports whether the unit lands without a mishap when its first model is at a point.
func (d drop) safeAt(p game.Point) bool {
	for i := range d.bodies {
		d.bodies[i].At = p.Add(d.rings[i])
	}
	return !slices.ContainsFunc(d.bodies, func(body table.Body) bool { return !d.Table.Holds(body) }) &&
		d.bodies.Clear(d.enemies, over(d.v.EnemyGap)) && d.bodies.Clear(d.friends, 0)
}

// risk is the chance of a mishap.
func (d drop) risk(aim game.Point) float64 {
	risk := 0.0
	for shift, chance := range dice.Scatters(twoDice) {
		if !d.safeAt(aim.Add(geom.Step(shift.Bearing, inches(shift.Total)))) {
			risk += chance
		}
	}
	return risk
}

// misplace gives the safe point of the 1" grid that is farthest from the aim.
func (d drop) misplace(aim game.Point) (farthest game.Point, found bool) {
	for y := game.Length(0); y <= d.Table.Depth; y += game.Inch {
		for x := game.Length(0); x <= d.Table.Width; x += game.Inch {
			if p := (game.Point{X: x, Y: y}); (!found || geom.Squared(p, aim) > geom.Squared(farthest, aim)) && d.safeAt(p) {
				farthest, found = p, true
			}
		}
	}
	return farthest, found
}

func (b battle) deepStrike(id game.UnitID, o game.Order) *game.Refusal {
	side, aim := b.side(id), rules.Aim{Point: b.middle()}
	refusal := rules.OnlyTakes(o, "A Deep Strike", "unit", "to", "reserve", "face", "target", "weapons")
	if refusal == nil && o.To.Given() && o.To.Kind != game.AtAuto {
		if aim, refusal = b.Aim(o.To, b.middle()); o.To.Kind == game.AtStep {
			refusal = rules.Advise(rules.Refuse("deep-strike", "A unit that Deep Strikes has nowhere to step from."), "Name a square, a point or something on the table.")
		}
	}
	shape, badFacing := b.setUpShape(id, o, aim.Point)
	if refusal = cmp.Or(refusal, badFacing, b.OnTable(aim)); refusal != nil {
		return refusal
	}
	b.Table.Face(id, shape.Facing)
	d := drop{battle: b, bodies: bodiesOf(b.Table.Members(id)), friends: b.others(side), enemies: b.others(side.Other())}
	d.rings = rings(len(d.bodies), slices.MaxFunc(d.bodies, func(a, b table.Body) int { return cmp.Compare(a.Clearance(), b.Clearance()) }).Clearance())
	if aim.Loose {
		aim.Point, _ = table.Nearest(aim.Point, b.v.Jump, d.safeAt)
	}
	if !b.Rehearsing() {
		d.scatter(id, aim.Point)
		return nil
	}
	b.Tell(game.ActDeepStrike, id, `%s Deep Strikes at %s. It lands there one time in three, and otherwise scatters %v".`, b.PartyName(id), rules.Spot(aim.Point), twoDice)
	b.Annotate(game.Facts{At: aim.Point})
	b.Draw(game.SpotMark, side, aim.Point)
	if risk := d.risk(aim.Point); risk > 0 {
		b.Warn("The chance of a mishap is %s. One mishap in three destroys the unit.", dice.Percent(risk))
	}
	if d.safeAt(aim.Point) {
		d.land(id, aim.Point)
	} else {
		b.Warn("There is no room at that spot, so landing on target is itself a mishap.")
	}
	return nil
}

func (d drop) scatter(id game.UnitID, aim game.Point) {
	spot, fall := aim, "is on target"
	if hit, bearing := d.Dice.Scatter(d.side(id)); !hit {
		throw := d.Dice.Throw(twoDice)
		d.TellRoll(id, "Scatter: %v, to the %v.", throw, bearing)
		spot, fall = aim.Add(geom.Step(bearing, inches(throw.Total))), fmt.Sprintf("scatters %v %v", inches(throw.Total), bearing)
	} else {
		d.TellRoll(id, "Scatter: a hit.")
	}
	d.Tell(game.ActDeepStrike, id, "%s Deep Strikes at %s, and %s.", d.PartyName(id), rules.Spot(aim), fall)
	d.Annotate(game.Facts{At: aim})
	if spot != aim {
		d.Draw(game.PathMark, d.side(id), aim, geom.Box{Max: game.Point{X: d.Table.Width, Y: d.Table.Depth}}.Clamp(spot))
	}
	if d.safeAt(spot) {
		d.land(id, spot)
		return
	}
	const destroyedUpTo, misplacedUpTo = 2, 4
	face := d.Dice.D6(game.Nobody, 0)
	d.TellRoll(id, "Mishap: rolled %d.", face)
	if face <= destroyedUpTo {
		d.Tell(game.ActHarm, id, "A mishap destroys %s.", d.PartyName(id))
		d.Annotate(d.Loss(id))
		d.destroy(id)
		return
	}
	if face <= misplacedUpTo {
		if spot, found := d.misplace(aim); found {
			d.Tell(game.ActMishap, id, "A mishap puts %s in the wrong place.", d.Name(id))
			d.land(id, spot)
			return
		}
	}
	d.Tell(game.ActMishap, id, "A mishap sends %s back into reserve.", d.Name(id))
}

func (d drop) land(id game.UnitID, at game.Point) {
	spots := shifted(d.rings, at)
	d.stand(id, spots, d.Table.Unit(id).Facing)
	record := d.record(id)
	record.Turn.Ordered, record.Turn.Moved, record.Turn.Spent = movement, true, deepStruck
	note := ""
	if d.isVehicle(id) && d.Table.DifficultAt(at) {
		_, note = d.testGoing(id, d.v.CruisingSpeed)
	}
	d.Tell(game.ActLand, id, "%s%s lands at %s.%s", either(d.Rehearsing(), "If on target, ", ""), d.Name(id), d.Whereabouts(id), note)
	if !d.isVehicle(id) {
		d.testDanger(id, func(i int) bool { return d.Table.DifficultAt(spots[i]) })
		return
	}
	if d.drives(id) {
		record.Driven = d.v.CruisingSpeed
	}
	if riders := d.passengers(id); riders != 0 {
		d.record(riders).Turn.Spent = deepStruck
	}
}
