package jailbreak

import (
	"errors"
	"fmt"
	"slices"

	"umpire/engine/game"
	"umpire/engine/internal/geom"
	"umpire/engine/internal/rules"
	"umpire/engine/internal/table"
)

const (
	leastWidth = 36 * game.Inch
	leastDepth = 48 * game.Inch
	placing    = game.Slug("place-prisoners")
)

func checkSize(s *rules.State) error {
	if s.Table.Width < leastWidth || s.Table.Depth < leastDepth {
		return fmt.Errorf("the table is %v wide and %v deep, and Jailbreak needs at least %v by %v", s.Table.Width, s.Table.Depth, leastWidth, leastDepth)
	}
	return nil
}

func (m *mission) Lay(s *rules.State) error {
	if err := checkSize(s); err != nil {
		return err
	}
	for _, captor := range rules.Sides {
		spots, ok := m.fill(s, captor, nil)
		if !ok {
			return fmt.Errorf("impassable terrain leaves no room for three prisoners on %s's line", captor)
		}
		router, home := s.Table.Router(walker(s)), s.FromEdge(captor.Other(), edgeMargin)
		if !slices.ContainsFunc(spots, func(at game.Point) bool { _, across := router.ToLine(at, home); return across }) {
			return errors.New("impassable terrain leaves a prisoner no way across the table")
		}
	}
	return nil
}

// captives gives the positions of the prisoners that a side is captor of.
func (m *mission) captives(captor game.Side) []game.Point {
	var spots []game.Point
	for _, p := range m.Prisoners {
		if p.Owner != captor {
			spots = append(spots, p.At)
		}
	}
	return spots
}

func (m *mission) unplaced(captor game.Side) int { return len(letters.Red) - len(m.captives(captor)) }

func (m *mission) Advance(p *rules.Play) {
	var placed []string
	for m.Placing != game.Nobody && len(*m.Wishes.Of(m.Placing)) > 0 {
		wishes, owner := m.Wishes.Of(m.Placing), m.Placing.Other()
		captive := prisoner{ID: (*letters.Of(owner))[len(m.captives(m.Placing))], Owner: owner, At: (*wishes)[0]}
		m.Prisoners = append(m.Prisoners, captive)
		placed = append(placed, fmt.Sprintf("%s at %s", captive.ID, rules.Spot(captive.At)))
		if *wishes = (*wishes)[1:]; len(*wishes) == 0 {
			*wishes = nil
		}
		if m.Placing = owner; m.unplaced(owner) == 0 {
			m.Placing = game.Nobody
		}
	}
	if len(placed) > 0 {
		p.Announce(game.Deployed, game.Nobody, "Prisoners are placed: %s.", rules.And(placed))
	}
	if m.Placing != game.Nobody {
		p.Phase, p.ToAct = "prisoners", m.Placing
	}
}

func (m *mission) Prompt(s *rules.State) string {
	if m.Placing == game.Nobody {
		return ""
	}
	return fmt.Sprintf("Place your %s with /prisoner, on the line %v from your edge, or use at:auto.",
		rules.Count(m.unplaced(m.Placing), "captive", "captives"), edgeMargin)
}

func (m *mission) Candidates(s *rules.State, side game.Side) []game.Choice {
	if m.Placing == game.Nobody {
		return nil
	}
	choices := []game.Choice{{Label: "Place captives for me", Order: game.Order{Verb: game.PlacePrisoners, Spots: []game.Place{{Kind: game.AtAuto}}}}}
	step := max(m.Values.Spacing, near)
	for _, heap := range []struct {
		label string
		west  game.Length
	}{
		{"Captives to the west", edgeMargin},
		{"Captives in the middle", s.Table.Width/2 - step},
		{"Captives to the east", s.Table.Width - edgeMargin - 2*step},
	} {
		order := game.Order{Verb: game.PlacePrisoners}
		for i := len(m.captives(side)); i < len(letters.Red); i++ {
			order.Spots = append(order.Spots, game.Point{X: heap.west + game.Length(i)*step, Y: s.FromEdge(side, edgeMargin)}.Place())
		}
		choices = append(choices, game.Choice{Label: heap.label, Order: order})
	}
	return choices
}

func (m *mission) Plan(s *rules.State, side game.Side, order game.Order) (rules.Plan, *game.Refusal) {
	wishes, refusal := m.readSpots(s, side, order.Spots)
	if refusal != nil {
		return rules.Plan{}, refusal
	}
	spots := make([]string, len(wishes))
	for i, at := range wishes {
		spots[i] = rules.Spot(at)
	}
	return rules.Steps(s, func(p *rules.Play) {
		*p.Mission.(*mission).Wishes.Of(side) = wishes
		if p.Rehearsing() || side != m.Placing || len(wishes) > 1 {
			p.Whisper(side, "Your captives go to %s, taking turns with %s's.", rules.And(spots), side.Other())
		}
		if p.Rehearsing() {
			for _, at := range wishes {
				p.Show(game.Mark{Kind: game.SpotMark, Side: side.Other(), Points: []game.Point{at}, Label: at.Square()})
			}
		}
	}), nil
}

func (m *mission) readSpots(s *rules.State, captor game.Side, places []game.Place) ([]game.Point, *game.Refusal) {
	left := m.unplaced(captor)
	switch {
	case m.Placing == game.Nobody || left == 0:
		return nil, rules.Refuse(placing, "Your captives have all been placed.")
	case len(places) > left:
		return nil, rules.Refuse(placing, "You named %d places, and have %s left to place.", len(places), rules.Count(left, "captive", "captives"))
	}
	spots := m.captives(captor)
	placed, auto := len(spots), len(places) == 0
	for _, place := range places {
		at := place.Point
		switch place.Kind {
		case game.AtAuto:
			auto = true
			continue
		case game.AtSquare:
			at = snap(s, captor, at)
		case game.AtPoint:
		default:
			return nil, rules.Advise(rules.Refuse(placing, "A captive goes on a square or a point."), "Or use at:auto.")
		}
		if refusal := m.checkSpot(s, captor, at, spots); refusal != nil {
			return nil, refusal
		}
		spots = append(spots, at)
	}
	all, ok := m.fill(s, captor, spots)
	if !ok {
		return nil, rules.Refuse(placing, "That leaves no room for your other captives, which must be %v apart.", m.Values.Spacing)
	}
	if auto {
		spots = all
	}
	return spots[placed:], nil
}

// snap moves a square's centre to the line, and to the line's end if that is on the square's edge.
func snap(s *rules.State, captor game.Side, centre game.Point) game.Point {
	at := game.Point{X: min(max(centre.X, edgeMargin), s.Table.Width-edgeMargin), Y: s.FromEdge(captor, edgeMargin)}
	if at.Square() != (game.Point{X: centre.X, Y: at.Y}).Square() {
		at.X = centre.X
	}
	return at
}

func (m *mission) checkSpot(s *rules.State, captor game.Side, at game.Point, others []game.Point) *game.Refusal {
	line, east := s.FromEdge(captor, edgeMargin), s.Table.Width-edgeMargin
	nearest := game.Order{Verb: game.PlacePrisoners, Spots: []game.Place{game.Point{X: min(max(at.X, edgeMargin), east), Y: line}.Place()}}
	label := "Place one at " + nearest.Spots[0].Point.String()
	switch {
	case at.Y != line:
		return rules.Offer(rules.Advise(rules.Refuse(placing, "%v is %s from your edge, and a captive stands exactly %v from it.",
			at, s.FromEdge(captor, at.Y).Against(edgeMargin), edgeMargin), "Name a square, which snaps to the line."), label, nearest)
	case at.X < edgeMargin || at.X > east:
		return rules.Offer(rules.Advise(rules.Refuse(placing, "%v is %s from a short edge, and a captive must be at least %v from it.",
			at, max(min(at.X, s.Table.Width-at.X), 0).Against(edgeMargin), edgeMargin),
			"Use columns %s to %s.", game.ColumnName(int((edgeMargin-1)/game.SquareSize)), game.ColumnName(int((east-1)/game.SquareSize))), label, nearest)
	case !s.Table.Holds(table.Body{At: at}):
		return rules.Refuse(placing, "%v is in impassable terrain.", at)
	}
	for _, other := range others {
		if gap := geom.Distance(at, other); gap < m.Values.Spacing {
			return rules.Refuse(placing, "%v is %s from another captive, and they must be at least %v apart.", at, gap.Against(m.Values.Spacing), m.Values.Spacing)
		}
	}
	return nil
}

// fill adds default spots until there are three, or reports that they do not fit.
func (m *mission) fill(s *rules.State, captor game.Side, spots []game.Point) ([]game.Point, bool) {
	middle := s.Table.Width / 2
	xs := []game.Length{middle, middle - edgeMargin, middle + edgeMargin}
	for x := edgeMargin; x <= s.Table.Width-edgeMargin; x += game.Inch {
		xs = append(xs, x)
	}
	spots = slices.Clone(spots)
	for _, x := range xs {
		at := game.Point{X: x, Y: s.FromEdge(captor, edgeMargin)}
		if len(spots) < len(letters.Red) && m.checkSpot(s, captor, at, spots) == nil {
			spots = append(spots, at)
		}
	}
	return spots, len(spots) == len(letters.Red)
}
