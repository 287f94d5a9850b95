package missionfile

import (
	"slices"

	"umpire/engine/game"
	"umpire/engine/internal/roster"
	"umpire/engine/internal/rules"
	"umpire/engine/internal/table"
	"umpire/internal/lists"
)

// score pays the lines that fall due at the end of a turn, or of the game.
func (m *mission) score(p *rules.Play, when roster.Timing) {
	for _, line := range m.file.Scoring {
		for _, side := range rules.Sides {
			if line.When == when && line.Serves(side) && p.Turn >= line.From {
				m.scoreLine(p, line, side)
			}
		}
	}
}

func (m *mission) scoreLine(p *rules.Play, line roster.ScoreLine, side game.Side) {
	switch line.For {
	case roster.MarkerControlled:
		held := m.markersThat(line, func(k marker) bool {
			state, holder := p.PresenceAt(k.At, m.file.ControlRange).Control()
			return state == game.Controlled && holder == side
		})
		award(p, side, line.Points*len(held), "holds "+rules.And(held), held)
	case roster.MarkerInOwnZone:
		home := m.markersThat(line, func(k marker) bool { return p.InZone(side, table.Body{At: k.At}) })
		award(p, side, line.Points*len(home), "has "+rules.And(home)+" in its zone", home)
	case roster.UnitInEnemyZone:
		zone := m.Zone(p.State, side.Other())
		inside := lists.Filter(p.Table.UnitsIn(side, game.OnTable, game.Embarked), func(u *table.Unit) bool {
			return p.Scores(u.ID) && onTable(p.State, u) && zone.HoldsAll(p.Table.Footprint(u.ID))
		})
		award(p, side, line.Points*len(inside), "has "+p.List(inside)+" in the enemy's zone", nil)
	case roster.UnitDestroyed:
		if line.When == roster.AtEnd {
			awardKills(p, line, side, m.Fallen)
		}
	}
}

// onTable is false for a passenger whose transport is elsewhere.
func onTable(s *rules.State, u *table.Unit) bool {
	return u.Where == game.OnTable || s.Table.Unit(u.Carrier).Where == game.OnTable
}

// counts reports whether a line is about a marker. Only one that is carried can be brought into a zone.
func counts(line roster.ScoreLine, id game.ObjectiveID, carried bool) bool {
	return (line.For == roster.MarkerControlled || line.For == roster.MarkerInOwnZone && carried) && (line.Markers == nil || slices.Contains(line.Markers, id))
}

func (m *mission) markersThat(line roster.ScoreLine, test func(marker) bool) (ids []game.ObjectiveID) {
	for _, k := range m.Markers {
		if counts(line, k.ID, k.Carried) && test(k) {
			ids = append(ids, k.ID)
		}
	}
	return ids
}

// newlyFallen lists the destroyed units that have yet to be scored for, if the mission scores for any.
func (m *mission) newlyFallen(s *rules.State) (ids []game.UnitID) {
	if !slices.ContainsFunc(m.file.Scoring, func(line roster.ScoreLine) bool { return line.For == roster.UnitDestroyed }) {
		return nil
	}
	for i := range s.Table.Units {
		if u := &s.Table.Units[i]; u.Where == game.Destroyed && !slices.Contains(m.Fallen, u.ID) {
			ids = append(ids, u.ID)
		}
	}
	return ids
}

func (m *mission) scoreFallen(p *rules.Play) {
	fallen := m.newlyFallen(p.State)
	if fallen == nil {
		return
	}
	m.Fallen = slices.Sorted(slices.Values(slices.Concat(m.Fallen, fallen)))
	for _, line := range m.file.Scoring {
		for _, side := range rules.Sides {
			if line.For == roster.UnitDestroyed && line.When == roster.EachTurn && line.Serves(side) && p.Turn >= line.From {
				awardKills(p, line, side, fallen)
			}
		}
	}
}

func awardKills(p *rules.Play, line roster.ScoreLine, side game.Side, fallen []game.UnitID) {
	enemies := lists.Filter(lists.Map(fallen, p.Table.Unit), func(u *table.Unit) bool { return u.Side != side })
	award(p, side, line.Points*len(enemies), "has destroyed "+p.List(enemies), nil)
}

func award(p *rules.Play, side game.Side, points int, deed string, markers []game.ObjectiveID) {
	if points == 0 {
		return
	}
	*p.Points.Of(side) += points
	p.Announce(game.ActScore, side, "%s %s and scores %s, making %d.", side.Title(), deed, rules.Count(points, "VP", "VPs"), *p.Points.Of(side))
	p.Annotate(game.Facts{Points: points, Objectives: markers})
}

// Scoring allows for the largest forces, and for any markers that a position has added.
func (m *mission) Scoring(s *rules.State) (scoring game.Scoring) {
	for _, line := range m.file.Scoring {
		turns := 1
		if line.When == roster.EachTurn && line.For != roster.UnitDestroyed {
			turns = max(m.duration(s.Size).Most-max(line.From, 1)+1, 0)
		}
		count := roster.MaxUnits
		if line.For.OfMarkers() {
			count = max(m.markersWritten(line), len(m.markersThat(line, func(marker) bool { return true })))
		}
		scoring.Awards = append(scoring.Awards, game.Award{Times: turns * count, Worth: line.Points, Side: line.Side, Shared: line.For.OfMarkers()})
	}
	return scoring
}

// markersWritten counts those of the file that a line is about.
func (m *mission) markersWritten(line roster.ScoreLine) int {
	return len(lists.Filter(m.file.Markers, func(k roster.Marker) bool { return counts(line, k.ID, k.Carried) }))
}
