package jailbreak

import (
	"slices"

	"umpire/engine/game"
	"umpire/engine/internal/geom"
	"umpire/engine/internal/rules"
	"umpire/engine/internal/table"
)

// front is the line on which a captor places its captives.
type front struct {
	*rules.State
	captor  game.Side
	spacing game.Length
	router  *table.Router
}

func (m *mission) frontOf(s *rules.State, captor game.Side) front {
	return front{s, captor, m.Values.Spacing, s.Table.Router(walker(s))}
}

// snap moves a square's centre to the line, and to the line's end if that is on the square's edge.
func (f front) snap(centre game.Point) game.Point {
	at := game.Point{X: min(max(centre.X, edgeMargin), f.Table.Width-edgeMargin), Y: f.FromEdge(f.captor, edgeMargin)}
	if at.Square() != (game.Point{X: centre.X, Y: at.Y}).Square() {
		at.X = centre.X
	}
	return at
}

// nearest gives the closest point of the line.
func (f front) nearest(at game.Point) game.Point {
	return game.Point{X: min(max(at.X, edgeMargin), f.Table.Width-edgeMargin), Y: f.FromEdge(f.captor, edgeMargin)}
}

// ends gives the line's west and east ends.
func (f front) ends() []game.Point {
	return []game.Point{f.nearest(game.Point{}), f.nearest(game.Point{X: f.Table.Width})}
}

// offerNearest adds to the refusal of a point off the line an order with it on the line, and with every other place that fits.
func (f front) offerNearest(refusal *game.Refusal, refused game.Point, placed []game.Point, places []game.Place) *game.Refusal {
	taken, order := slices.Clone(placed), game.Order{Verb: game.PlacePrisoners}
	for _, place := range places {
		at := place.Point
		if place.Kind == game.AtSquare {
			at = f.snap(at)
		}
		switch at = f.nearest(at); {
		case place.Kind == game.AtAuto:
			order.Spots = append(order.Spots, place)
		case (place.Kind == game.AtSquare || place.Kind == game.AtPoint) && f.check(at, taken) == nil:
			taken, order.Spots = append(taken, at), append(order.Spots, at.Place())
		}
	}
	mended := f.nearest(refused)
	if mended == refused || !slices.Contains(taken[len(placed):], mended) {
		return refusal
	}
	return rules.Offer(refusal, "Place one at "+mended.String(), order)
}

func (f front) check(at game.Point, others []game.Point) *game.Refusal {
	line, east := f.FromEdge(f.captor, edgeMargin), f.Table.Width-edgeMargin
	switch {
	case at.Y != line:
		return rules.Advise(rules.Refuse(placing, "%v is %s from your edge, and a captive stands exactly %v from it.",
			at, f.FromEdge(f.captor, at.Y).Against(edgeMargin), edgeMargin).WithDistance(f.FromEdge(f.captor, at.Y), edgeMargin).At(at), "Name a square, which snaps to the line.")
	case at.X < edgeMargin || at.X > east:
		return rules.Advise(rules.Refuse(placing, "%v is %s from a short edge, and a captive must be at least %v from it.",
			at, max(min(at.X, f.Table.Width-at.X), 0).Against(edgeMargin), edgeMargin).WithDistance(max(min(at.X, f.Table.Width-at.X), 0), edgeMargin).At(at),
			"Use columns %s to %s.", game.ColumnName(int((edgeMargin-1)/game.SquareSize)), game.ColumnName(int((east-1)/game.SquareSize)))
	case !f.Table.Holds(table.Body{At: at}):
		return rules.Refuse(placing, "%v is in impassable terrain.", at).At(at)
	}
	for _, other := range others {
		if gap := geom.Distance(at, other); gap < f.spacing {
			return rules.Refuse(placing, "%v is %s from another captive, and they must be at least %v apart.", rules.Spot(at), gap.Against(f.spacing), f.spacing).
				WithDistance(gap, f.spacing).At(at)
		}
	}
	if !f.router.ReachesLine(at, table.EastWest(f.FromEdge(f.captor.Other(), edgeMargin))) {
		return rules.Refuse(placing, "%v is walled in, and a captive must have a way home.", at).At(at)
	}
	return nil
}

// fill adds default spots until there are three, or reports that they do not fit.
func (f front) fill(spots []game.Point) ([]game.Point, bool) {
	middle := f.Table.Width / 2
	xs := []game.Length{middle, middle - edgeMargin, middle + edgeMargin}
	for x := edgeMargin; x <= f.Table.Width-edgeMargin; x += game.Inch {
		xs = append(xs, x)
	}
	spots = slices.Clone(spots)
	for _, x := range xs {
		at := game.Point{X: x, Y: f.FromEdge(f.captor, edgeMargin)}
		if len(spots) < len(letters.Red) && f.check(at, spots) == nil {
			spots = append(spots, at)
		}
	}
	return spots, len(spots) == len(letters.Red)
}
