package leagues

import (
	"errors"

	"umpire/app"
	"umpire/app/games"
	"umpire/app/leagues/season"
	"umpire/app/records"
	"umpire/engine/game"
	"umpire/internal/lists"
	"umpire/store"
)

// Tally counts one person's results.
type Tally struct{ Won, Drawn, Lost int }

func (w *Tally) add(winner game.Winner, side game.Side) {
	switch winner {
	case game.Draw:
		w.Drawn++
	case game.Winner(side):
		w.Won++
	default:
		w.Lost++
	}
}

// Record keeps games against the computer apart.
type Record struct{ People, Computer Tally }

// Record counts a person's league matches as their leagues have them, on whatever table, and then the rest of their games.
func (s *Service) Record(who app.Actor) (Record, error) {
	return records.Read(s.env.Store, func(tx store.Reader) (record Record, err error) {
		entries, err := ReadEntries(tx, who)
		counted := map[Fixture]bool{}
		for _, e := range entries {
			for _, m := range lists.Filter(e.Matches, func(m season.Match) bool { return !m.Open() && m.Result.Basis != season.Bye }) {
				record.People.add(m.Result.Winner, m.Side(e.Place))
				counted[e.League.fixture(m.ID)] = true
			}
		}
		_, played, failure := games.ReadPlayer(tx, who)
		err = errors.Join(err, failure)
		for _, g := range played {
			f, failure := fixtures.OrZero(tx, g.ID.Key())
			switch err = errors.Join(err, failure); {
			case counted[f] || g.Result.Winner == "" || g.Lesson != "":
			case g.Computer != "":
				record.Computer.add(g.Result.Winner, g.Side(who.ID))
			default:
				record.People.add(g.Result.Winner, g.Side(who.ID))
			}
		}
		return record, err
	})
}
