package commands

import (
	"umpire/bot/internal/chat"
	"umpire/bot/internal/league"
	"umpire/bot/internal/records"
	"umpire/engine/game"
	"umpire/store"
)

// winsAndLosses counts one person's results.
type winsAndLosses struct{ won, drawn, lost int }

func (w *winsAndLosses) add(winner game.Winner, side game.Side) {
	switch winner {
	case game.Draw:
		w.drawn++
	case game.Winner(side):
		w.won++
	default:
		w.lost++
	}
}

// playerRecord keeps games against the computer apart.
type playerRecord struct{ people, computer winsAndLosses }

// recordOf counts a person's league matches as their leagues have them, on whatever table, and then the rest of their games.
func recordOf(tx *store.Tx, server chat.ServerID, user chat.UserID, games []*match) (record playerRecord, err error) {
	matches, err := leagueResultsOf(tx, server, user)
	if err != nil {
		return record, err
	}
	for _, result := range matches {
		record.people.add(result.winner, result.side)
	}
	for _, g := range games {
		f, _, err := records.Fixtures.Find(tx, g.ID.Key())
		_, counted := matches[f]
		switch {
		case err != nil:
			return record, err
		case counted || g.Result.Winner == "" || g.Lesson != "":
		case g.Computer != "":
			record.computer.add(g.Result.Winner, g.side(user))
		default:
			record.people.add(g.Result.Winner, g.side(user))
		}
	}
	return record, nil
}

// seatResult is how a match came out, and where one of its players sat.
type seatResult struct {
	winner game.Winner
	side   game.Side
}

func leagueResultsOf(tx *store.Tx, server chat.ServerID, user chat.UserID) (map[records.Fixture]seatResult, error) {
	all, err := records.Leagues.All(tx, records.KeyOf(server))
	if err != nil {
		return nil, err
	}
	results := map[records.Fixture]seatResult{}
	for _, l := range all {
		sn, err := loadSeason(tx, l.ID)
		if err != nil {
			return nil, err
		}
		p := sn.player(user)
		for _, m := range sn.state.Select(func(m league.Match) bool { return m.Has(p) && !m.Open() && m.Result.Basis != league.Bye }) {
			results[sn.fixture(m.ID)] = seatResult{m.Result.Winner, m.Side(p)}
		}
	}
	return results, nil
}
