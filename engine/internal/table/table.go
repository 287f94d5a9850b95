// Package table is what every ruleset shares: models and terrain, and the
// measuring, sight, paths, placement and templates between them.
package table

import (
	"slices"
	"sort"
	"sync/atomic"

	"umpire/engine/game"
	"umpire/engine/internal/geom"
)

// StandardRadius is half a 25 mm base.
const StandardRadius game.Length = 492

// Table is a map and the units on it. Terrain is never changed in place, so clones share it.
type Table struct {
	game.Map
	// Units are in order of their numbers.
	Units []Unit `json:"units"`
	// index holds a *terrainIndex once one is needed.
	index atomic.Value
	meter *Meter
}

// Unit is the part of a unit that does not depend on the ruleset.
type Unit struct {
	ID     game.UnitID  `json:"id"`
	Side   game.Side    `json:"side"`
	Name   string       `json:"name"`
	Where  game.Where   `json:"where"`
	Facing game.Bearing `json:"facing"`
	// Models are in roster order, casualties included.
	Models []Model `json:"models"`
	// Joined is the unit that this character is part of.
	Joined game.UnitID `json:"joined,omitempty"`
	// Carrier is the vehicle that the unit rides in.
	Carrier     game.UnitID `json:"carrier,omitempty"`
	Suppression int         `json:"suppression,omitempty"`
}

// Ref identifies a model by its own unit and its index there.
type Ref struct {
	Unit  game.UnitID `json:"unit"`
	Index int         `json:"index"`
}

// Model is one miniature.
type Model struct {
	Ref
	Body
	Injuries int `json:"injuries,omitempty"`
	// Fell is 0 for a survivor, and else counts the unit's casualties up to this one.
	Fell int `json:"fell,omitempty"`
}

// Body is the ground that a model covers: a round base, or a hull along Heading.
// With neither it is a point.
type Body struct {
	At      game.Point   `json:"at"`
	Radius  game.Length  `json:"radius,omitempty"`
	Hull    game.Hull    `json:"hull,omitzero"`
	Heading game.Bearing `json:"heading,omitempty"`
}

// Footprint is the bodies of a unit at one moment, leader first.
type Footprint []Body

// Clone copies all that play can change.
func (t *Table) Clone() Table {
	count := 0
	for i := range t.Units {
		count += len(t.Units[i].Models)
	}
	clone := t.Shared()
	clone.Units = slices.Clone(t.Units)
	models := make([]Model, 0, count)
	for i := range clone.Units {
		start := len(models)
		models = append(models, clone.Units[i].Models...)
		clone.Units[i].Models = models[start:len(models):len(models)]
	}
	return clone
}

// Shared gives a table with the very same units, for reading only.
func (t *Table) Shared() Table {
	t.terrain() // The copy shares the index.
	return *t
}

// Unit finds a unit, or gives nil.
func (t *Table) Unit(id game.UnitID) *Unit {
	units := t.Units
	if len(units) == 0 {
		return nil
	}
	// Each side's numbers mostly run on without a gap.
	for _, i := range [...]int{int(id - units[0].ID), len(units) - 1 - int(units[len(units)-1].ID-id)} {
		if i >= 0 && i < len(units) && units[i].ID == id {
			return &units[i]
		}
	}
	if i := sort.Search(len(units), func(i int) bool { return units[i].ID >= id }); i < len(units) && units[i].ID == id {
		return &units[i]
	}
	return nil
}

// Model finds a model, living or not.
func (t *Table) Model(ref Ref) *Model { return &t.Unit(ref.Unit).Models[ref.Index] }

// Host gives the unit that a character has joined, and any other unit itself.
func (t *Table) Host(id game.UnitID) *Unit {
	u := t.Unit(id)
	if u != nil && u.Joined != 0 {
		return t.Unit(u.Joined)
	}
	return u
}

// These lists start with room for the usual unit or side. Their functions are
// small enough to be inlined, so that the room is mostly on the caller's stack.
const partyRoom, memberRoom, sideRoom = 2, 14, 8

// Party lists the characters joined to a unit, and then the unit.
func (t *Table) Party(id game.UnitID) []*Unit { return t.appendParty(make([]*Unit, 0, partyRoom), id) }

func (t *Table) appendParty(party []*Unit, id game.UnitID) []*Unit {
	for i := range t.Units {
		if t.Units[i].Joined == id {
			party = append(party, &t.Units[i])
		}
	}
	return append(party, t.Unit(id))
}

// Members lists the survivors of a unit's Party, leader first.
func (t *Table) Members(id game.UnitID) []*Model {
	return t.appendMembers(make([]*Model, 0, memberRoom), id)
}

func (t *Table) appendMembers(members []*Model, id game.UnitID) []*Model {
	for _, u := range t.Party(id) {
		members = slices.Grow(members, len(u.Models))
		for i := range u.Models {
			if u.Models[i].Fell == 0 {
				members = append(members, &u.Models[i])
			}
		}
	}
	return members
}

// Footprint copies the bodies of a unit's Members. Passengers have their vehicle's.
func (t *Table) Footprint(id game.UnitID) Footprint {
	return t.appendBodies(make(Footprint, 0, memberRoom), id)
}

func (t *Table) appendBodies(footprint Footprint, id game.UnitID) Footprint {
	if u := t.Host(id); u.Where == game.Embarked {
		id = u.Carrier
	}
	for _, m := range t.Members(id) {
		footprint = append(footprint, m.Body)
	}
	return footprint
}

// Reaches reports whether a unit's Footprint is within reach of a point. Every view asks it
// of each unit and objective, so it copies nothing.
func (t *Table) Reaches(id game.UnitID, p game.Point, reach game.Length) bool {
	if u := t.Host(id); u.Where == game.Embarked {
		id = u.Carrier
	}
	for i := range t.Units {
		u := &t.Units[i]
		if u.ID != id && u.Joined != id {
			continue
		}
		for j := range u.Models {
			if m := &u.Models[j]; m.Fell == 0 && geom.Between(m.At, p) <= geom.SpanOf(m.extent()+reach) && m.Within(Body{At: p}, reach) {
				return true
			}
		}
	}
	return false
}

// Fielded lists a side's units on the table, leaving out joined characters.
func (t *Table) Fielded(side game.Side) []*Unit {
	return t.appendUnits(make([]*Unit, 0, sideRoom), side, onTable)
}

var onTable = []game.Where{game.OnTable}

// UnitsIn lists a side's units in any of the given places, leaving out joined characters.
func (t *Table) UnitsIn(side game.Side, places ...game.Where) []*Unit {
	return t.appendUnits(make([]*Unit, 0, sideRoom), side, places)
}

func (t *Table) appendUnits(units []*Unit, side game.Side, places []game.Where) []*Unit {
	for i := range t.Units {
		if u := &t.Units[i]; u.Side == side && u.Joined == 0 && slices.Contains(places, u.Where) {
			units = append(units, u)
		}
	}
	return units
}

// Send changes where a unit and its characters are.
func (t *Table) Send(id game.UnitID, where game.Where) {
	for _, u := range t.Party(id) {
		u.Where = where
	}
}

// Face turns a unit, its characters and its hull.
func (t *Table) Face(id game.UnitID, facing game.Bearing) {
	for _, u := range t.Party(id) {
		u.Facing = facing
		if u.Models[0].Hull != (game.Hull{}) {
			u.Models[0].Heading = facing
		}
	}
}

// Put stands a unit's Members on the given spots.
func (t *Table) Put(id game.UnitID, spots []game.Point) {
	for i, m := range t.Members(id) {
		m.At = spots[i]
	}
}

// Remove makes a model a casualty. A unit that loses its last model is
// destroyed, and any character with it is left alone with its suppression.
func (t *Table) Remove(ref Ref) {
	u := t.Unit(ref.Unit)
	latest, survivors := 0, -1
	for _, m := range u.Models {
		latest = max(latest, m.Fell)
		if m.Fell == 0 {
			survivors++
		}
	}
	u.Models[ref.Index].Fell = latest + 1
	if survivors > 0 {
		return
	}
	for _, member := range t.Party(u.ID) {
		member.Joined, member.Suppression = 0, u.Suppression
	}
	u.Where, u.Carrier, u.Suppression = game.Destroyed, 0, 0
}
