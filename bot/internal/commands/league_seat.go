package commands

import (
	"bytes"

	"umpire/bot/internal/league"
	"umpire/bot/internal/records"
	"umpire/engine/game"
	"umpire/store"
)

func sameForce(a, b game.Seat) bool {
	return a.Force == b.Force && bytes.Equal(a.ForceFile, b.ForceFile)
}

var edgeEvents = map[game.Edge]league.EventKind{game.SouthEdge: league.ChoseSouth, game.NorthEdge: league.ChoseNorth}

// equip gives a player the seat for their games to come, and logs what that changes.
func (a *amendment) equip(p league.Player, seat game.Seat) error {
	place := &a.entrants[p-1]
	was := place.Seat
	place.Seat = seat
	if err := records.Entrants.Put(a.tx, a.ID.Key()+records.Numbered(p), *place); err != nil {
		return err
	}
	if !sameForce(was, seat) {
		if err := a.enterForce(league.Fielded, p, seat); err != nil {
			return err
		}
	}
	if seat.Edge != was.Edge {
		if err := a.enter(league.Event{Kind: edgeEvents[seat.Edge], Player: p}, ""); err != nil {
			return err
		}
	}
	switch seat.GoSecond {
	case was.GoSecond:
		return nil
	case true:
		return a.enter(league.Event{Kind: league.ChoseSecond, Player: p}, "")
	default:
		return a.enter(league.Event{Kind: league.ChoseFirst, Player: p}, "")
	}
}

// enterForce keeps the force's name in the event's note, since the log holds nothing typed.
func (a *amendment) enterForce(kind league.EventKind, p league.Player, seat game.Seat) error {
	if err := a.enter(league.Event{Kind: kind, Player: p}, ""); err != nil {
		return err
	}
	_, err := records.LeagueNotes.Edit(a.tx, a.ID.Key()+records.Numbered(len(a.state.Log)), func(note *records.LeagueNote) {
		note.Force, note.Cost = seat.Force, costOf(a.Setup, seat)
	})
	return err
}

// noteLadderForce logs that Blue has begun a ladder game with a force other than the one that they entered.
func (s *Service) noteLadderForce(tx *store.Tx, id records.GameID, blue records.Person, seat game.Seat) error {
	f, inLeague, err := records.Fixtures.Find(tx, id.Key())
	if !inLeague {
		return err
	}
	return s.amend(tx, f.League, blue, func(a *amendment) error {
		p := a.player(blue.ID)
		if a.Over || p == league.Nobody || a.state.Entrant(p).Dropped || sameForce(a.entrants[p-1].Seat, seat) {
			return nil
		}
		return a.enterForce(league.FieldedOnce, p, seat)
	})
}

// forgetForces takes the names of a player's forces out of the history, whoever entered them.
func (a *amendment) forgetForces(p league.Player) error {
	for i, e := range a.state.Log {
		if e.Player != p || e.Kind != league.Fielded && e.Kind != league.FieldedOnce {
			continue
		}
		if _, err := records.LeagueNotes.Edit(a.tx, a.ID.Key()+records.Numbered(i+1), func(note *records.LeagueNote) { note.Force = "" }); err != nil {
			return err
		}
	}
	return nil
}
