package classic

import (
	"slices"

	"umpire/engine/game"
	"umpire/engine/internal/geom"
	"umpire/engine/internal/rules"
	"umpire/engine/internal/table"
)

const (
	// stepBack is how much a move is shortened each time that the unit does not fit.
	stepBack = game.Inch / 2
	// giveWay is how far a model may fall short of its spot for the unit still to be there.
	giveWay = game.Inch
	// fewUnits is how many units an order may name and still have paths sought for each as if it were alone.
	fewUnits = 2
)

// moveKind is a way of moving.
type moveKind struct {
	rule game.Slug
	// verb is as in "runs".
	verb      string
	allowance game.Length
	enemyGap  game.Length
	flies     bool
}

// movePlan is one unit's move, being worked out.
type movePlan struct {
	battle
	moveKind
	id   game.UnitID
	from table.Footprint
	// spent is what an arriving unit uses to get its bases on to the table at from.
	spent   game.Length
	routers routers
	course
}

// course is what following an order comes to.
type course struct {
	via   []game.Point
	shape rules.Shape
	// turned says that the order gave shape its Facing.
	turned bool
	// guide is the way of the unit's centre.
	guide table.Path

	// The outcome: each member's path, and the way that the unit then faces.
	paths  []table.Path
	facing game.Bearing
}

// routers finds paths past the same obstacles for bases of any size.
type routers struct {
	table  *table.Table
	walker table.Walker
	made   map[game.Length]*table.Router
}

func (b battle) routers(flies bool, avoid ...table.Obstacle) routers {
	return routers{&b.Table, table.Walker{Avoid: avoid, Flies: flies}, map[game.Length]*table.Router{}}
}

func (r routers) of(body table.Body) *table.Router {
	r.walker.Radius = body.Clearance()
	if r.made[r.walker.Radius] == nil {
		r.made[r.walker.Radius] = r.table.Router(r.walker)
	}
	return r.made[r.walker.Radius]
}

// others gives the bodies of a side's units on the table, but for the given ones and their characters.
func (b battle) others(side game.Side, but ...game.UnitID) table.Footprint {
	most := 0
	for i := range b.Table.Units {
		if u := &b.Table.Units[i]; u.Side == side && u.Where == game.OnTable {
			most += len(u.Models)
		}
	}
	bodies := make(table.Footprint, 0, most)
	for i := range b.Table.Units {
		u := &b.Table.Units[i]
		if u.Side != side || u.Where != game.OnTable || slices.Contains(but, u.ID) || u.Joined != 0 && slices.Contains(but, u.Joined) {
			continue
		}
		for j := range u.Models {
			if u.Models[j].Fell == 0 {
				bodies = append(bodies, u.Models[j].Body)
			}
		}
	}
	return bodies
}

func (b battle) movePlan(id game.UnitID, g moveKind) *movePlan {
	side := b.side(id)
	return &movePlan{
		battle: b, moveKind: g, id: id, from: bodiesOf(b.Table.Members(id)),
		routers: b.routers(g.flies, table.Obstacle{Bodies: b.others(side, id)}, table.Obstacle{Bodies: b.others(side.Other()), Gap: g.enemyGap}),
	}
}

// follow works out the move that an order asks for.
func (m *movePlan) follow(o game.Order) (refusal *game.Refusal) {
	m.routers.walker.OneOfMany = o.All || len(o.Units) > fewUnits
	m.course, _ = rules.Measured(m.Play, m.id, func() (course, bool) {
		refusal = m.measure(o)
		return m.course, refusal == nil
	})
	return refusal
}

func (m *movePlan) measure(o game.Order) *game.Refusal {
	aim, refusal := m.read(o)
	if refusal != nil {
		return refusal
	}
	centre := m.from.Centre()
	pivot := m.from.Nearest(table.Body{At: centre})
	stops := shifted(append(slices.Clone(m.via), aim.Point), pivot.At.Sub(centre))
	path, found := m.routers.of(pivot).Approach(pivot.At, stops...)
	if !found {
		return rules.Advise(rules.Refuse("paths", "%s has no way through those waypoints.", m.Name(m.id)), "Each must be open ground, %v from enemies.", m.enemyGap)
	}
	m.guide = shifted(path, centre.Sub(pivot.At))
	if aim.Loose || o.AsFarAsItCan {
		if m.shorten(m.allowance) {
			return nil
		}
		return m.settle(m.guide.Cut(0), m.allowance)
	}
	length := m.spent + slices.Concat(table.Path{centre}, m.via, table.Path{aim.Point}).Length()
	if around := m.spent + m.guide.Length(); len(m.from) == 1 || around > m.allowance+giveWay {
		length = max(length, around)
	}
	switch {
	case length > m.allowance:
		refusal = rules.Refuse(m.rule, "%s %s up to %v, and the way to %s is %s.", m.Name(m.id), m.verb, m.allowance, aim.Reading, length.Against(m.allowance)).
			WithDistance(length, m.allowance)
	case !geom.Within(m.guide.End(), aim.Point, game.SquareSize) || m.guide.End() != aim.Point && len(m.from) == 1 && m.routers.of(pivot).Stands(aim.Point):
		refusal = rules.Refuse("paths", "%s has no way to %s.", m.Name(m.id), aim.Reading)
	default:
		refusal = m.settleAt(aim)
	}
	if refusal != nil {
		return rules.OfferFar(refusal, o)
	}
	return nil
}

// settleAt works out a move to an exact place, which a wall must not keep the unit from.
func (m *movePlan) settleAt(aim rules.Aim) *game.Refusal {
	refusal := m.settle(append(slices.Clone(m.guide[:max(len(m.guide)-1, 1)]), aim.Point), m.allowance)
	if refusal != nil || aim.Point == m.from.Centre() {
		return refusal
	}
	ends := slices.Clone(m.from)
	for i, path := range m.paths {
		ends[i].At = path.End()
	}
	return m.Arrived(m.id, ends, aim)
}

// read resolves an order's places.
func (m *movePlan) read(o game.Order) (aim rules.Aim, refusal *game.Refusal) {
	centre := m.from.Centre()
	if aim, refusal = m.Aim(o.To, centre); refusal != nil {
		return aim, refusal
	}
	if refusal = m.OnTable(aim); refusal != nil && !o.AsFarAsItCan {
		return aim, rules.OfferFar(refusal, o)
	}
	if m.via, refusal = m.Waypoints(o.Via, centre); refusal != nil {
		return aim, refusal
	}
	m.shape = rules.Shape{Formation: o.Formation, Models: o.Models}
	if m.turned = o.Face.Given(); m.turned {
		m.shape.Facing, refusal = m.Facing(o.Face, aim.Point)
	}
	return aim, refusal
}

func shifted(points []game.Point, by game.Point) table.Path {
	moved := make(table.Path, len(points))
	for i, p := range points {
		moved[i] = p.Add(by)
	}
	return moved
}

// shorten takes the unit as far along its guide as an allowance and the room there let it.
func (m *movePlan) shorten(allowance game.Length) bool {
	for length := min(allowance-m.spent, m.guide.Length()); ; length -= stepBack {
		if m.settle(m.guide.Cut(length), allowance) == nil {
			return true
		}
		if length <= 0 {
			return false
		}
	}
}

// limit cuts an accepted move to what the dice allow. At worst the unit stays.
func (m *movePlan) limit(allowance game.Length) {
	if m.length() > allowance {
		m.shape.Models = nil
		if !m.shorten(allowance) {
			m.paths = nil
		}
	}
	m.allowance = allowance
}

// length is the longest of the members' paths.
func (m *movePlan) length() game.Length {
	var longest game.Length
	for _, path := range m.paths {
		longest = max(longest, m.spent+path.Length())
	}
	return longest
}

// roughGoing reports whether any member that moves starts in or enters difficult terrain.
func (b battle) roughGoing(paths []table.Path) bool {
	return slices.ContainsFunc(paths, func(p table.Path) bool { return p.Length() > 0 && b.Table.EntersDifficult(p) })
}

// take puts the unit down and tells of it. Note follows the sentence.
func (m *movePlan) take(note string) {
	if m.paths != nil {
		for i, model := range m.Table.Members(m.id) {
			model.At = m.paths[i].End()
		}
		m.Table.Face(m.id, m.facing)
	}
	m.Travelled(game.Travel{Used: m.length(), Allowed: m.allowance})
	heading, distance := "", m.length().String()
	if m.isVehicle(m.id) {
		heading, distance = ", facing "+m.Table.Unit(m.id).Facing.String(), m.length().Against(m.v.CombatSpeed)
	}
	if m.length() == 0 {
		m.Tell(game.ActMove, m.id, "%s stays at %s%s.%s", m.Name(m.id), m.Whereabouts(m.id), heading, note)
		return
	}
	m.Tell(game.ActMove, m.id, "%s %s %v to %s%s.%s", m.Name(m.id), m.verb, distance, m.Whereabouts(m.id), heading, note)
	m.Annotate(game.Facts{Distance: m.length()})
	centre := m.from.Centre()
	pivot := slices.Index(m.from, m.from.Nearest(table.Body{At: centre}))
	way := shifted(m.paths[pivot], centre.Sub(m.from[pivot].At))
	m.Draw(game.PathMark, m.side(m.id), append(way[:max(len(way)-1, 1)], m.Table.Footprint(m.id).Centre())...)
}
