package rules

import "umpire/engine/game"

// Presence is who stands near a point.
type Presence struct {
	// Any and Scoring say whether a side has such a unit near.
	Any, Scoring game.PerSide[bool]
}

// Near reports whether a unit is within reach of the point, and counts there.
func (s *State) Near(id game.UnitID, at game.Point, reach game.Length) bool {
	where := s.Table.Unit(id).Where
	return (where == game.OnTable || where == game.Embarked) &&
		s.Table.Reaches(id, at, reach) && (s.Mission.Terms().RoutedGuard || !s.Ruleset.Counts(s, id).Routed)
}

// Scores reports whether a unit is a scoring one, and is not routed.
func (s *State) Scores(id game.UnitID) bool {
	counts := s.Ruleset.Counts(s, id)
	return counts.Scoring && !counts.Routed
}

// PresenceAt finds who is Near a point.
func (s *State) PresenceAt(at game.Point, reach game.Length) Presence {
	var presence Presence
	for i := range s.Table.Units {
		if u := &s.Table.Units[i]; u.Joined == 0 && !*presence.Scoring.Of(u.Side) && s.Near(u.ID, at, reach) {
			*presence.Any.Of(u.Side) = true
			if s.Scores(u.ID) {
				*presence.Scoring.Of(u.Side) = true
			}
		}
	}
	return presence
}

// Control says who holds the point.
func (p Presence) Control() (game.Control, game.Side) {
	if p.Any.Red && p.Any.Blue {
		return game.Contested, game.Nobody
	}
	for _, side := range Sides {
		if *p.Scoring.Of(side) {
			return game.Controlled, side
		}
		if *p.Any.Of(side) {
			return game.Guarded, side
		}
	}
	return game.Untended, game.Nobody
}

// HasUnits reports whether a side has anything left to play with.
func (s *State) HasUnits(side game.Side) bool {
	return len(s.Table.UnitsIn(side, game.Undeployed, game.OnTable, game.InReserve, game.Embarked)) > 0
}

// LastStanding gives the result in which a side with no units loses whatever the points.
func (s *State) LastStanding() Result {
	result := ByScore(s.Points)
	switch red, blue := s.HasUnits(game.Red), s.HasUnits(game.Blue); {
	case !red && !blue:
		result.Winner, result.Why = game.Draw, " Neither side has any units left."
	case !red:
		result.Winner, result.Why = game.BlueWins, " Red has no units left."
	case !blue:
		result.Winner, result.Why = game.RedWins, " Blue has no units left."
	}
	return result
}
