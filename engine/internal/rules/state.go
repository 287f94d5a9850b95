// Package rules is the seam between rulesets and missions: the state that they
// share, the interfaces that each meets, and the steps that both rulesets take.
package rules

import (
	"slices"
	"strconv"

	"umpire/engine/game"
	"umpire/engine/internal/table"
)

// Sides lists the two seats.
var Sides = [...]game.Side{game.Red, game.Blue}

// State is a game at one moment.
type State struct {
	Table table.Table `json:"table"`
	Size  game.Size   `json:"size"`
	// Turn is 0 during set-up.
	Turn     int           `json:"turn"`
	Phase    game.Phase    `json:"phase"`
	ToAct    game.Side     `json:"to_act"`
	Winner   game.Winner   `json:"winner,omitempty"`
	Tiebreak game.Tiebreak `json:"tiebreak,omitempty"`
	// Points are those awarded so far. A mission may add to them in its Result.
	Points   game.Score         `json:"points"`
	GoSecond game.PerSide[bool] `json:"go_second"`
	// Standing orders are secret. The lists are replaced, never changed in place.
	Standing game.PerSide[[]game.StandingOrder] `json:"standing"`

	// Unread says that nobody will read the events, so that every play is Quiet.
	Unread bool `json:"-"`

	Ruleset Ruleset `json:"-"`
	Mission Mission `json:"-"`
}

// Clone copies all that play can change.
func (s *State) Clone() *State {
	clone := *s
	clone.Table = s.Table.Clone()
	clone.Ruleset = s.Ruleset.Clone()
	clone.Mission = s.Mission.Clone()
	return &clone
}

// Shared copies only the state's own fields, and so is for reading.
func (s *State) Shared() *State {
	shared := *s
	shared.Table = s.Table.Shared()
	return &shared
}

// SeenBy gives the state, for reading, without the secrets of anyone but the viewer.
func (s *State) SeenBy(viewer game.Side) *State {
	seen := s.Shared()
	seen.Mission = s.Mission.Clone()
	for _, side := range Sides {
		if side != viewer {
			*seen.Standing.Of(side) = nil
			seen.Mission.Forget(side)
		}
	}
	return seen
}

// Over reports whether the game has ended.
func (s *State) Over() bool { return s.Winner != "" }

// Decided reports whether the mission ends the game at once.
func (s *State) Decided() bool { return !s.Mission.Terms().PlaysOut && s.Mission.Result(s).Decided }

// Name gives a unit's name and number, for a sentence.
func (s *State) Name(id game.UnitID) string {
	if name := s.Table.Unit(id).Name; name != UnnamedUnit(id) {
		return name + " (" + strconv.Itoa(int(id)) + ")"
	}
	return UnnamedUnit(id)
}

// UnnamedUnit is what a unit without a name is called.
func UnnamedUnit(id game.UnitID) string { return "Unit " + strconv.Itoa(int(id)) }

// Stands gives the value of a side's standing order: the unit's own, or else the
// one for all units, or else "".
func (s *State) Stands(side game.Side, kind game.StandingKind, unit game.UnitID) string {
	value := ""
	for _, order := range *s.Standing.Of(side) {
		if order.Kind == kind && order.Unit == unit {
			return order.Value
		}
		if order.Kind == kind && order.Unit == 0 {
			value = order.Value
		}
	}
	return value
}

// Stand sets a standing order, or lifts it if its value is empty.
func (s *State) Stand(side game.Side, order game.StandingOrder) {
	orders := slices.DeleteFunc(slices.Clone(*s.Standing.Of(side)), func(o game.StandingOrder) bool {
		return o.Kind == order.Kind && o.Unit == order.Unit
	})
	if order.Value != "" {
		orders = append(orders, order)
	}
	if len(orders) == 0 {
		orders = nil
	}
	*s.Standing.Of(side) = orders
}
