package jailbreak

import (
	"fmt"

	"umpire/engine/game"
	"umpire/engine/internal/rules"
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
		for !m.hasRoom(s, captor) {
			if m.Values.Spacing <= game.Inch {
				return fmt.Errorf("impassable terrain leaves no way across the table from three places on %s's line", captor)
			}
			m.Values.Spacing = max(m.Values.Spacing-game.Inch, game.Inch)
		}
	}
	return nil
}

func (m *mission) hasRoom(s *rules.State, captor game.Side) bool {
	_, fits := m.frontOf(s, captor).fill(nil)
	return fits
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
	var ids []game.ObjectiveID
	for m.Placing != game.Nobody && len(*m.Wishes.Of(m.Placing)) > 0 {
		wishes, owner := m.Wishes.Of(m.Placing), m.Placing.Other()
		captive := prisoner{ID: (*letters.Of(owner))[len(m.captives(m.Placing))], Owner: owner, At: (*wishes)[0]}
		m.Prisoners = append(m.Prisoners, captive)
		ids = append(ids, captive.ID)
		placed = append(placed, fmt.Sprintf("%s at %s", captive.ID, rules.Spot(captive.At)))
		if *wishes = (*wishes)[1:]; len(*wishes) == 0 {
			*wishes = nil
		}
		if m.Placing = owner; m.unplaced(owner) == 0 {
			m.Placing = game.Nobody
		}
	}
	if len(placed) > 0 {
		p.Announce(game.ActPlacePrisoners, game.Nobody, "Prisoners are placed: %s.", rules.And(placed))
		p.Annotate(game.Facts{Objectives: ids})
	}
	if m.Placing != game.Nobody {
		p.Phase, p.ToAct = "prisoners", m.Placing
	}
}

func (m *mission) Prompt(*rules.State) game.Phrase {
	if m.Placing == game.Nobody {
		return nil
	}
	return rules.Phrasef("Place your %s with %s, on the line %v from your edge, or use %s.",
		rules.Count(m.unplaced(m.Placing), "captive", "captives"), game.PlacePrisoners, edgeMargin, rules.Auto)
}

func (m *mission) Candidates(s *rules.State, side game.Side) []game.Choice {
	if m.Placing == game.Nobody {
		return nil
	}
	choices := []game.Choice{{Label: "Place captives for me", Order: game.Order{Verb: game.PlacePrisoners, Spots: []game.Place{{Kind: game.AtAuto}}}}}
	step, span := max(m.Values.Spacing, near), front{State: s, captor: side}.ends()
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
		choices = append(choices, game.Choice{Label: heap.label, Order: order, Span: span})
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
			p.TellPrivately(side, "Your captives go to %s, taking turns with %s's.", rules.And(spots), side.Other())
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
		return nil, rules.Refuse(placing, "You named %d places, and have %s left to place.", len(places), rules.Count(left, "captive", "captives")).
			WithCount(len(places), left)
	}
	spots, front := m.captives(captor), m.frontOf(s, captor)
	placed, auto := len(spots), len(places) == 0
	for _, place := range places {
		at := place.Point
		switch place.Kind {
		case game.AtAuto:
			auto = true
			continue
		case game.AtSquare:
			at = front.snap(at)
		case game.AtPoint:
		default:
			return nil, rules.Advise(rules.Refuse(placing, "A captive goes on a square or a point."), "Or use %s.", rules.Auto)
		}
		if refusal := front.check(at, spots); refusal != nil {
			return nil, front.offerNearest(refusal, at, spots[:placed], places)
		}
		spots = append(spots, at)
	}
	all, ok := front.fill(spots)
	if !ok {
		return nil, rules.Refuse(placing, "That leaves no room for your other captives, which must be %v apart.", m.Values.Spacing).
			WithLimit(m.Values.Spacing)
	}
	if auto {
		spots = all
	}
	return spots[placed:], nil
}
