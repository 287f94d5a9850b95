package leagues

import (
	"cmp"
	"slices"
	"time"

	"umpire/app/games"
	"umpire/app/leagues/season"
	"umpire/app/library"
	"umpire/app/records"
	"umpire/engine/game"
	"umpire/store"
)

// FactionTally is the results with a faction, or against it.
type FactionTally struct {
	Faction string
	Tally
}

type factionTallies []FactionTally

func (all *factionTallies) add(faction string, outcome Outcome) {
	if faction == "" {
		return
	}
	i := slices.IndexFunc(*all, func(t FactionTally) bool { return t.Faction == faction })
	if i < 0 {
		i, *all = len(*all), append(*all, FactionTally{Faction: faction})
	}
	(*all)[i].add(outcome)
}

func (all factionTallies) sorted() []FactionTally {
	slices.SortStableFunc(all, func(a, b FactionTally) int { return cmp.Compare(b.Played(), a.Played()) })
	return all
}

// byFaction leaves out a game that was not played, and a force whose faction Umpire does not know.
func byFaction(tx store.Reader, meetings []Meeting) (_, _ []FactionTally, err error) {
	var with, against factionTallies
	for _, m := range meetings {
		if m.Forfeit {
			continue
		}
		costs, err := m.costs(tx)
		if err != nil {
			return nil, nil, err
		}
		with.add(m.factionOf(*costs.Of(m.side)), m.Outcome)
		against.add(m.factionOf(*costs.Of(m.side.Other())), m.Outcome)
	}
	return with.sorted(), against.sorted(), nil
}

func (m Meeting) factionOf(cost library.Cost) string {
	if cost.Faction != "" || cost.Stated || cost.Points == 0 {
		return cost.Faction
	}
	// A price that names no faction dates from when a ruleset had only its first.
	if factions := m.rules().Factions; len(factions) > 0 {
		return factions[0]
	}
	return ""
}

// costs are those of the game, if it was played here, and otherwise of the forces that were entered at the time.
func (m Meeting) costs(tx store.Reader) (costs game.PerSide[library.Cost], err error) {
	if m.in == nil {
		return m.friendly.Costs, nil
	}
	id, found, err := matchGames.Find(tx, m.in.fixture(m.match.ID).Key())
	if err != nil || m.match.Result.Basis == season.FromFile {
		return costs, err
	}
	if found {
		if g, err := games.Read(tx, id); err != nil || !g.Unplayed() {
			return g.Costs, err
		}
	}
	for _, side := range game.Sides() {
		if *costs.Of(side), err = m.in.costAt(tx, *m.match.Players.Of(side), m.At); err != nil {
			return costs, err
		}
	}
	return costs, nil
}

// costAt gives that of the force which a player had entered by a time.
func (l *League) costAt(tx store.Reader, p season.Player, at time.Time) (library.Cost, error) {
	for i, e := range slices.Backward(l.State.Log) {
		if e.Kind == season.Fielded && e.Player == p && !e.Time.After(at) {
			note, err := notes.OrZero(tx, l.ID.Key()+records.Numbered(i+1))
			return note.Cost, err
		}
	}
	return library.Cost{}, nil
}
