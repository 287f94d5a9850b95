package battlescribe

import (
	"slices"

	"umpire/internal/lists"
)

// divide gives a selection as one for each unit in it: a platoon's squads, or a lord and then his retinue.
func (c *converter) divide(s *selection) []*selection {
	nested, isHeading := c.nestedUnits(s)
	if len(nested) == 0 {
		return []*selection{s}
	}
	s.Selections = lists.Filter(s.Selections, func(child *selection) bool { return !slices.Contains(nested, child) })
	for _, unit := range nested {
		unit.takeRole(s)
	}
	var units []*selection
	if isHeading {
		c.dissolve(s, nested)
	} else {
		units = append(units, s)
	}
	for _, unit := range nested {
		if !isHeading {
			c.note(unit.Name, "it is listed within %s, and played as a unit of its own", s.Name)
		}
		units = append(units, c.divide(unit)...)
	}
	return units
}

// nestedUnits gives the children that are units, and whether the selection is no more than a heading over them.
func (c *converter) nestedUnits(s *selection) (nested []*selection, isHeading bool) {
	peopled := lists.Filter(s.Selections, (*selection).holdsModels)
	isModel := s.standsApartFrom(peopled)
	if len(peopled) == 1 && !isModel && !peopled[0].holdsUnits() {
		s.takeRole(peopled[0]) // It is one unit under two names.
		return nil, false
	}
	isSquad := s.hasRankAndFile()
	var characters []*selection
	for _, child := range peopled {
		switch {
		case child.isLone(vehicle): // It becomes a unit anyway, and may be a transport or one of a squadron.
		case child.Type.is("unit") && isSquad && child.isPlain():
			c.guess(child.Name, "the roster calls it a unit, and it is played as part of %s", s.Name)
		case child.Type.is("unit"), child.holdsUnits():
			nested = append(nested, child)
		case child.count == 1 && child.isLone(infantry) && child.noun.matches(s.noun):
			isModel = true
		case child.Type.is("model") && child.isIndependent():
			characters = append(characters, child)
		}
	}
	switch {
	case len(nested) == 0 && len(characters) < 2: // One character keeps its companions.
		return nil, false
	case isSquad || isModel:
		return append(characters, nested...), false
	}
	return lists.Filter(s.Selections, (*selection).mayBeUnit), true
}

// hasRankAndFile reports whether plain models lie directly under a selection, which is then a squad.
func (s *selection) hasRankAndFile() bool {
	ranks := 0
	for _, child := range s.Selections {
		if child.isRankAndFileOf(s) {
			ranks += child.count
		}
	}
	return ranks > 1
}

func (s *selection) holdsUnits() bool {
	return slices.ContainsFunc(s.Selections, func(child *selection) bool {
		return child.Type.is("unit") && child.holdsModels() && !child.isLone(vehicle) || child.holdsUnits()
	})
}

// isLone reports whether a selection is one sort of vehicle, or is itself infantry with none under it.
func (s *selection) isLone(of kind) bool {
	switch bodies := findBodies(s); {
	case len(bodies) != 1:
		return false
	case bodies[0].isVehicle():
		return of == vehicle
	default:
		return of == infantry && bodies[0].selection == s
	}
}

func (s *selection) isIndependent() bool {
	return slices.ContainsFunc(slices.Concat(s.Rules, s.Categories), func(l label) bool { ability, _ := unitAbility(l.Name); return ability == character })
}

// isPlain reports whether a selection is infantry with no sign of being a unit but its type.
func (s *selection) isPlain() bool { return s.isLone(infantry) && !s.isIndependent() && !s.hasRole() }

// mayBeUnit allows for a unit whose models the roster does not list.
func (s *selection) mayBeUnit() bool { return s.holdsModels() || s.Type.is("unit") && s.cost() > 0 }

func (s *selection) isRankAndFileOf(parent *selection) bool {
	if !s.isPlain() {
		return false
	}
	if s.Type.is("unit") {
		return s.count > 1 && parent.Type.is("unit")
	}
	p := s.ownProfile()
	return s.count > 1 || p == nil || !p.isA("character")
}

// standsApartFrom reports whether a selection is a model itself, and does not just hold the profile of one under it.
func (s *selection) standsApartFrom(children []*selection) bool {
	own := s.ownProfile()
	return own != nil && !usesProfile(children, own)
}

// usesProfile reports whether any model in the subtrees has the profile, or has none and is named after it.
func usesProfile(selections []*selection, p *profile) bool {
	return slices.ContainsFunc(selections, func(s *selection) bool {
		own := s.ownProfile()
		return own != nil && nameKey(own.Name) == nameKey(p.Name) || own == nil && s.Type.is("model") && s.noun.matches(p.noun) || usesProfile(s.Selections, p)
	})
}
