package classic

import (
	"cmp"

	"umpire/engine/game"
	"umpire/engine/internal/geom"
	"umpire/engine/internal/rules"
	"umpire/engine/internal/table"
)

// border is an edge of the table, named by the way that leads in from it.
type border struct {
	table  *table.Table
	inward game.Bearing
}

// at is the point that lies depth in from the edge, level with p and no nearer than that to a corner.
func (e border) at(p game.Point, depth game.Length) game.Point {
	inner := geom.Box{Max: game.Point{X: e.table.Width, Y: e.table.Depth}}.Grow(-depth)
	return inner.Clamp(p.Sub(geom.Step(e.inward, e.table.Width+e.table.Depth)))
}

func (e border) String() string { return (e.inward + game.South).String() }

func (b battle) middle() game.Point { return game.Point{X: b.Table.Width / 2, Y: b.Table.Depth / 2} }

// entrance gives the edge that a reserve comes on by, and the point that it would have that to be level with.
func (b battle) entrance(id game.UnitID, o game.Order) (edge border, level game.Point, refusal *game.Refusal) {
	record, side := b.record(id), b.side(id)
	home := b.Zone(side)
	edge, level = border{&b.Table, home.Inward()}, b.middle()
	place, flank := cmp.Or(o.From, o.To), record.Flank
	if place.Given() && place.Kind != game.AtAuto && place.Kind != game.AtStep {
		aim, refusal := b.Aim(place, home.Midpoint())
		if refusal != nil {
			return edge, level, refusal
		}
		level, flank = aim.Point, flankNearest(home.Edge, aim.Point)
	}
	left, _ := b.flanks(side)
	switch flank = cmp.Or(record.Turn.Flank, o.Flank, flank, left); {
	case record.Arrival != game.ByOutflank && o.Flank != "":
		refusal = rules.Refuse("outflank", "%s is not outflanking: it arrives by its own edge.", b.Name(id))
	case record.Arrival != game.ByOutflank:
	case o.Flank != "" && o.Flank != flank:
		refusal = rules.Refuse("outflank", "The die sent %s to the %s edge.", b.Name(id), flank)
	case b.checkFlank(side, o.Flank) != nil:
		refusal = b.checkFlank(side, o.Flank)
	case flank == left:
		edge.inward = (home.Inward() + game.East) % 360
	default:
		edge.inward = (home.Inward() + game.West) % 360
	}
	if gap := geom.Distance(level, edge.at(level, 0)); refusal == nil && o.From.Given() && !loose(o.From) && gap > game.SquareSize {
		refusal = rules.Refuse("reserves", "%s comes on by the %v edge, and from must name a place on it. That one is %v away.", b.Name(id), edge, gap).
			WithDistance(gap, 0)
	}
	return edge, level, refusal
}

// moveOn brings a reserve on from an edge, by the nearest part of it that is open.
func (b battle) moveOn(id game.UnitID, o game.Order) *game.Refusal {
	edge, level, refusal := b.entrance(id, o)
	if refusal != nil {
		return refusal
	}
	chosen, given := o.To.Given() && o.To.Kind != game.AtAuto, o
	if !chosen {
		o.To, o.AsFarAsItCan = game.Place{Kind: game.AtStep, Bearing: edge.inward, Distance: game.SquareSize}, true
	}
	o.Formation = cmp.Or(o.Formation, game.Block)
	b.Table.Face(id, edge.inward)
	for _, entry := range edge.entries(level) {
		blocked := false
		m, refusal := b.chooseGait(id, o, func(g moveKind) (*movePlan, *game.Refusal) {
			m := b.movePlan(id, g)
			if blocked = !m.lineUp(edge, entry); blocked {
				return m, rules.Refuse("reserves", "The %v edge is blocked at %s.", edge, rules.Spot(edge.at(entry, 0))).At(edge.at(entry, 0))
			}
			return m, m.follow(o)
		})
		switch {
		case refusal == nil:
			m.verb = "arrives by the " + edge.String() + " edge and " + m.verb
			b.send(id, game.OnTable)
			return b.travel(m, o)
		case o.From.Given() || !blocked && (chosen || len(o.Via)+len(o.Models) > 0):
			given.AsFarAsItCan, given.From = true, game.Place{}
			return rules.Offer(refusal, "As far as it can", given)
		}
	}
	b.turnBack(id, "")
	return nil
}

// entries lists points along the edge, from the one level with a point outwards.
func (e border) entries(level game.Point) []game.Point {
	first := e.at(level, 0)
	points := []game.Point{first}
	for away := game.SquareSize / 2; away < max(e.table.Width, e.table.Depth); away += game.SquareSize / 2 {
		along := geom.Step(e.inward+game.East, away)
		for _, p := range []game.Point{first.Sub(along), first.Add(along)} {
			if e.at(p, 0) == p {
				points = append(points, p)
			}
		}
	}
	return points
}

// lineUp starts the unit's files abreast, with their bases just on the table. It reports whether the entry is open.
func (m *movePlan) lineUp(edge border, entry game.Point) bool {
	for _, body := range m.from {
		m.spent = max(m.spent, body.Clearance())
	}
	entry = edge.at(entry, m.spent)
	for i, spot := range table.FormUp(m.from, game.Block, entry, edge.inward, 0) {
		router := m.routers.of(m.from[i])
		if !router.Stands(entry) {
			return false
		}
		if m.from[i].At = edge.at(spot, m.spent); !router.Stands(m.from[i].At) {
			m.from[i].At = entry
		}
	}
	return true
}
