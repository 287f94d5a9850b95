package leagues

import (
	"errors"
	"slices"

	"umpire/app"
	"umpire/app/leagues/season"
	"umpire/internal/lists"
)

// Imported is what a results file brought.
type Imported struct {
	*League
	Results, Players int
	// Replaced counts the results of the earlier file, and Gone names the guests that only it had.
	Replaced int
	Gone     []string
	Guests   []string
}

// Import takes a file's results before the start, in place of any earlier file's.
func (s *Service) Import(req app.Request, l *League, file []byte) (done Imported, err error) {
	results, unreadable := season.ReadResults(file)
	done.League, err = s.organise(req, l, "import results", func(t *leagueTx) (err error) {
		switch t.overriding = true; {
		case unreadable != nil:
			return app.Invalid.Errorf("Nothing was imported.\n%v", unreadable)
		case t.State.Stage != season.SigningUp:
			return app.Stale.Errorf("Results can be imported only before the league starts. Create a new league for them.")
		}
		// Whoever was dropped since the earlier file stays out, though their results come in.
		left := lists.Filter(playersOf(t.State.Matches), func(p season.Player) bool { return t.State.Entrant(p).Dropped })
		done.Results, done.Players, done.Replaced = len(results.Matches), len(results.Names), len(t.State.Matches)
		if done.Gone, err = t.withdrawFile(results.Names); err != nil {
			return err
		}
		numbers, err := t.seatFromFile(results.Names)
		if err != nil {
			return err
		}
		e, err := t.State.Import(results, numbers)
		if err != nil {
			return err
		}
		if err := t.enter(e, ""); err != nil {
			return err
		}
		for _, p := range numbers {
			if slices.Contains(left, p) {
				err = errors.Join(err, t.dropPlayer(p))
			} else if t.Person(p).ID == "" {
				done.Guests = append(done.Guests, t.Names.Of(p))
			}
		}
		return err
	})
	return done, err
}

func playersOf(matches []season.Match) []season.Player {
	var players []season.Player
	for _, m := range matches {
		players = append(players, m.Players.Red, m.Players.Blue)
	}
	slices.Sort(players)
	return lists.Filter(slices.Compact(players), func(p season.Player) bool { return p != season.Nobody })
}

// withdrawFile takes an earlier file's results out of the ratings, and drops the guests that it alone brought.
func (t *leagueTx) withdrawFile(staying season.Names) (gone []string, err error) {
	for _, m := range t.State.Matches {
		if err := t.rateMatch(season.Match{ID: m.ID}); err != nil {
			return nil, err
		}
	}
	for _, p := range t.State.Active() {
		if place := t.Entrants[p-1]; place.FromFile && place.ID == "" && staying.Find(t.Names.Of(p)) == season.Nobody {
			if err := t.dropPlayer(p); err != nil {
				return nil, err
			}
			gone = append(gone, t.Names.Of(p))
		}
	}
	return gone, nil
}

func (t *leagueTx) seatFromFile(all season.Names) (numbers []season.Player, err error) {
	known := t.Names
	for _, name := range all {
		p := known.Find(name)
		if p != season.Nobody && t.Entrants[p-1].FromFile {
			t.Entrants[p-1].Name = name
		}
		if p, err = t.seatEntrant(p, Entrant{Person: app.Person{Name: name}, FromFile: true}); err != nil {
			return nil, err
		}
		numbers = append(numbers, p)
	}
	t.nameEntrants()
	return numbers, nil
}
