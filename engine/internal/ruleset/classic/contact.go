package classic

import (
	"cmp"
	"slices"
	"sort"

	"umpire/engine/game"
	"umpire/engine/internal/geom"
	"umpire/engine/internal/rules"
	"umpire/engine/internal/table"
)

const (
	// snug is the gap left to a touched enemy, so that rounding never makes bases overlap.
	snug game.Length = 2
	// aloof is the least gap at which bases do not touch.
	aloof game.Length = 12
)

func touches(one, other table.Body) bool { return !one.Clear(other, aloof) && one.Touches(other) }

// unitsTouched lists the enemy units, characters apart from their units, that any of a side's bodies touches.
func (b battle) unitsTouched(side game.Side, bodies ...table.Body) (touched []game.UnitID) {
	// Every view asks this of every unit, so each enemy is first tried against one box round them all.
	whole := table.Footprint(bodies).Bounds().Grow(aloof)
	for i := range b.Table.Units {
		u := &b.Table.Units[i]
		if u.Side == side || u.Where != game.OnTable {
			continue
		}
		for j := range u.Models {
			m := &u.Models[j]
			if m.Fell == 0 && whole.Meets(m.Bounds()) && slices.ContainsFunc(bodies, func(body table.Body) bool { return touches(body, m.Body) }) {
				touched = append(touched, u.ID)
				break
			}
		}
	}
	return touched
}

// opponents lists the enemy units, with their characters counted in, that a unit touches.
func (b battle) opponents(id game.UnitID) []game.UnitID {
	if !b.onTable(id) {
		return nil
	}
	touched := b.unitsTouched(b.side(id), b.Table.Footprint(id)...)
	for i, enemy := range touched {
		touched[i] = b.Table.Host(enemy).ID
	}
	slices.Sort(touched)
	return slices.Compact(touched)
}

// locked reports whether a unit is in a fight. A vehicle that is not a walker neither locks nor is locked.
func (b battle) locked(id game.UnitID) bool {
	return !b.drives(id) && slices.ContainsFunc(b.opponents(id), func(enemy game.UnitID) bool { return !b.drives(enemy) })
}

// contactMove is one unit's move into contact, being worked out.
type contactMove struct {
	battle
	id        game.UnitID
	allowance game.Length
	via       []game.Point
	routers   routers
	enemies   table.Footprint
	// touched says which enemies some friend touches.
	touched []bool
	// bodies are the members as they stand so far, and anchors those that have moved or are in contact.
	bodies, anchors table.Footprint
	paths           []table.Path
	// opening is the length of the first move into contact.
	opening game.Length
	reached bool
	// bystanders are all the other models, which a walker's hull must keep clear of.
	bystanders table.Footprint
}

// closeWith works out a unit's move by the rule "contact". An assault must open with a model
// that reaches contact, and is otherwise not reached.
func (b battle) closeWith(id game.UnitID, enemies []game.UnitID, allowance game.Length, via []game.Point, assaulting bool) *contactMove {
	side, members := b.side(id), b.Table.Members(id)
	c := &contactMove{battle: b, id: id, allowance: allowance, via: via, bodies: bodiesOf(members), paths: make([]table.Path, len(members))}
	for _, enemy := range enemies {
		c.enemies = append(c.enemies, b.Table.Footprint(enemy)...)
	}
	friends := b.others(side, id)
	c.routers = b.routers(false, table.Obstacle{Bodies: friends}, table.Obstacle{Bodies: c.enemies}, table.Obstacle{Bodies: b.others(side.Other(), enemies...), Gap: aloof})
	if b.isVehicle(id) {
		c.bystanders = slices.Concat(friends, b.others(side.Other(), enemies...))
	}
	c.touched = make([]bool, len(c.enemies))
	for _, body := range friends {
		c.mark(body)
	}
	gaps := make([]game.Length, len(members))
	var waiting []int
	for i, body := range c.bodies {
		c.paths[i], gaps[i] = table.Path{body.At}, c.enemies.Gap(table.Footprint{body})
		if c.mark(body) || len(b.unitsTouched(side, body)) > 0 {
			c.anchors, c.reached = append(c.anchors, body), c.reached || gaps[i] < aloof
		} else {
			waiting = append(waiting, i)
		}
	}
	slices.SortStableFunc(waiting, func(i, j int) int { return cmp.Compare(gaps[i], gaps[j]) })
	if assaulting && !c.reached {
		if waiting = c.open(waiting, gaps); !c.reached {
			return c
		}
	}
	slices.SortStableFunc(waiting, func(i, j int) int { return rules.TrueFirst(members[i].Unit != id, members[j].Unit != id) })
	for _, i := range waiting {
		c.advance(i)
	}
	return c
}

// mark notes the enemies that a body touches, and reports whether there are any.
func (c *contactMove) mark(body table.Body) (inContact bool) {
	for i, enemy := range c.enemies {
		if touches(body, enemy) {
			c.touched[i], inContact = true, true
		}
	}
	return inContact
}

// open moves the nearest model that can reach contact, and gives those that are still to move.
func (c *contactMove) open(waiting []int, gaps []game.Length) []int {
	for nth, i := range waiting {
		if gaps[i] > c.allowance {
			break
		}
		lead := c.lead(i)
		spot, found := c.spotInContact(i, lead, c.spots(i, lead), false)
		if !found {
			// The marked spots may all lie a hair beyond a move that goes straight in.
			way, _ := table.Path{lead.End(), c.enemies.Nearest(c.bodies[i]).At}.Stop(c.bodies[i].Radius, c.enemies, snug)
			spot, found = way.End(), c.canStand(i, lead, way.End(), false)
		}
		if found {
			c.put(i, lead, spot)
			c.opening, c.reached = c.paths[i].Length(), true
			return slices.Delete(waiting, nth, nth+1)
		}
	}
	return waiting
}

// lead is a member's path through the order's waypoints, as far as it can follow them.
func (c *contactMove) lead(i int) table.Path {
	path, found := c.routers.of(c.bodies[i]).Approach(c.bodies[i].At, c.via...)
	if !found {
		return table.Path{c.bodies[i].At}
	}
	return path.Cut(c.allowance)
}

// advance moves a model into contact or else towards the enemy, staying near a comrade if it can.
func (c *contactMove) advance(i int) {
	lead := c.lead(i)
	spots, enemy := c.spots(i, lead), c.enemies.Nearest(c.bodies[i])
	inReach := c.anchors.Gap(table.Footprint{c.bodies[i]}) <= c.allowance+c.v.Coherency
	for _, linked := range []bool{true, false} {
		if linked && !inReach {
			continue
		}
		spot, found := c.spotInContact(i, lead, spots, linked)
		if !found {
			spot, found = table.Nearest(enemy.At, geom.Distance(enemy.At, c.bodies[i].At)+c.v.Coherency, func(p game.Point) bool { return c.canStand(i, lead, p, linked) })
		}
		if found {
			c.put(i, lead, spot)
			return
		}
	}
	c.anchors = append(c.anchors, c.bodies[i])
}

// contactSpot is a spot that touches an enemy.
type contactSpot struct {
	at       game.Point
	enemy    int
	distance int64
}

// spots lists the spots in contact that are within a member's allowance as the crow flies, nearest first.
func (c *contactMove) spots(i int, lead table.Path) []contactSpot {
	var spots []contactSpot
	from, left, mover := lead.End(), c.allowance-lead.Length(), c.bodies[i]
	mover.At = from
	for j, enemy := range c.enemies {
		if enemy.Clear(mover, left+aloof) {
			continue
		}
		for _, p := range touching(enemy, mover) {
			if geom.Within(from, p, left) {
				spots = append(spots, contactSpot{p, j, geom.Squared(from, p)})
			}
		}
	}
	slices.SortFunc(spots, func(a, b contactSpot) int {
		return cmp.Or(cmp.Compare(a.distance, b.distance), geom.Compare(a.at, b.at))
	})
	return spots
}

// touching lists the places from which a body touches an enemy. A hull keeps its facing.
func touching(enemy, mover table.Body) []game.Point {
	if mover.Hull == (game.Hull{}) {
		return around(enemy, mover.Radius+snug)
	}
	const degreesApart = 5
	farthest := enemy.Radius + enemy.Hull.Length + enemy.Hull.Width + mover.Hull.Length + mover.Hull.Width
	points := make([]game.Point, 0, 360/degreesApart)
	for bearing := game.North; bearing < 360; bearing += degreesApart {
		at := func(distance int) game.Point { return enemy.At.Add(geom.Step(bearing, game.Length(distance))) }
		points = append(points, at(sort.Search(int(farthest), func(distance int) bool {
			mover.At = at(distance)
			return mover.Clear(enemy, snug)
		})))
	}
	return points
}

// around lists points at a gap from a body: every 15° round a base, or every 0.25" along a hull.
func around(body table.Body, gap game.Length) []game.Point {
	const degreesApart, spacing = 15, game.Inch / 4
	points := make([]game.Point, 0, 360/degreesApart)
	if body.Hull == (game.Hull{}) {
		for bearing := game.North; bearing < 360; bearing += degreesApart {
			points = append(points, body.At.Add(geom.Step(bearing, body.Radius+gap)))
		}
		return points
	}
	for from, to := range geom.Edges(body.Outline()) {
		out := geom.Scale(geom.Right(from.Sub(to)), gap+snug)
		for along := game.Length(0); along <= geom.Distance(from, to); along += spacing {
			points = append(points, from.Add(geom.Scale(to.Sub(from), along)).Add(out))
		}
	}
	return points
}

// spotInContact picks the nearest spot on an enemy that nobody touches, or failing that on any.
func (c *contactMove) spotInContact(i int, lead table.Path, spots []contactSpot, linked bool) (game.Point, bool) {
	for _, touched := range []bool{false, true} {
		for _, spot := range spots {
			if c.touched[spot.enemy] == touched && c.canStand(i, lead, spot.at, linked) {
				return spot.at, true
			}
		}
	}
	return game.Point{}, false
}

func (c *contactMove) canStand(i int, lead table.Path, p game.Point, linked bool) bool {
	body, left := c.bodies[i], c.allowance-lead.Length()
	body.At = p
	own := table.Footprint{body}
	return geom.Within(lead.End(), p, left) && (body.Hull == game.Hull{} || own.Clear(c.enemies, 0) && own.Clear(c.bystanders, aloof) && c.Table.Holds(body)) &&
		own.Clear(c.bodies[:i], 0) && own.Clear(c.bodies[i+1:], 0) &&
		(!linked || c.joinsUp(body, c.anchors)) && c.routers.of(body).Reaches(lead.End(), p, left)
}

func (c *contactMove) put(i int, lead table.Path, spot game.Point) {
	c.paths[i] = onward(c.routers.of(c.bodies[i]), lead, spot)
	c.bodies[i].At = spot
	c.anchors = append(c.anchors, c.bodies[i])
	c.mark(c.bodies[i])
}

// take puts the unit down, and reports whether any model moved.
func (c *contactMove) take() (moved bool) {
	for i, m := range c.Table.Members(c.id) {
		moved, m.At = moved || m.At != c.bodies[i].At, c.bodies[i].At
	}
	return moved
}
