package leagues

import (
	"cmp"
	"errors"
	"slices"
	"time"

	"umpire/app"
	"umpire/app/games"
	"umpire/app/leagues/season"
	"umpire/app/records"
	"umpire/engine/game"
	"umpire/store"
)

// Outcome is how a game went for one of its players.
type Outcome string

// The outcomes.
const (
	Won   Outcome = "won"
	Drawn Outcome = "drew"
	Lost  Outcome = "lost"
)

func outcomeFor(side game.Side, winner game.Winner) Outcome {
	switch winner {
	case game.Draw:
		return Drawn
	case game.Winner(side):
		return Won
	default:
		return Lost
	}
}

// Tally counts one person's results.
type Tally struct{ Won, Drawn, Lost int }

// Played counts them all.
func (w Tally) Played() int { return w.Won + w.Drawn + w.Lost }

func (w *Tally) add(outcome Outcome) {
	switch outcome {
	case Won:
		w.Won++
	case Drawn:
		w.Drawn++
	default:
		w.Lost++
	}
}

// Meeting is one result between a person and another, told from the first's side.
type Meeting struct {
	At time.Time
	// League is empty for a friendly game.
	League string
	// Opponent has no ID if they are a guest, and no name either if they have been forgotten.
	Opponent         app.Person
	Outcome          Outcome
	Scored, Conceded int
	Forfeit          bool

	side game.Side
	// A league's has its league and match, and a friendly its game.
	in       *League
	match    season.Match
	friendly games.Heading
}

func newMeeting(side game.Side, result season.Result, at time.Time) Meeting {
	return Meeting{
		At: at, Outcome: outcomeFor(side, result.Winner), Forfeit: result.Basis == season.Forfeit,
		Scored: *result.Score.Of(side), Conceded: *result.Score.Of(side.Other()), side: side,
	}
}

func (e Entry) meeting(m season.Match) Meeting {
	met := newMeeting(m.Side(e.Place), m.Result, m.Decided)
	met.League, met.in, met.match = e.League.Name, e.League, m
	met.Opponent = e.League.known(m.Opponent(e.Place))
	return met
}

// known gives an entrant as the server knows them. One who has been forgotten has no name.
func (l *League) known(p season.Player) app.Person {
	entrant := l.Entrants[p-1]
	return app.Person{ID: entrant.ID, Name: season.Tidy(cmp.Or(entrant.MemberName, entrant.Name))}
}

func friendlyMeeting(g games.Game, user app.UserID) Meeting {
	side := g.Side(user)
	met := newMeeting(side, season.Result{Winner: g.Result.Winner, Score: g.Result.Score}, g.Waiting)
	met.friendly = g.Heading
	if opponent := *g.Players.Of(side.Other()); opponent.ID != "" {
		met.Opponent = opponent
	}
	return met
}

// Record keeps games against the computer apart.
type Record struct{ People, Computer Tally }

// past is all that a person has played on a server.
type past struct {
	Record
	name    string
	entries []Entry
	// meetings are those with people, the latest first.
	meetings []Meeting
}

// readPast takes a person's league matches as their leagues have them, on whatever table, and then the rest of their games.
func readPast(tx store.Reader, who app.Actor) (p past, err error) {
	p.entries, err = ReadEntries(tx, who)
	counted := map[Fixture]bool{}
	for _, e := range p.entries {
		p.name = e.League.known(e.Place).Name
		for _, m := range e.Matches {
			if !m.Open() && m.Result.Basis != season.Bye {
				p.meetings = append(p.meetings, e.meeting(m))
				counted[e.League.fixture(m.ID)] = true
			}
		}
	}
	name, played, failure := games.ReadPlayer(tx, who)
	p.name, err = cmp.Or(name, p.name), errors.Join(err, failure)
	for _, g := range played {
		f, failure := fixtures.OrZero(tx, g.ID.Key())
		switch err = errors.Join(err, failure); {
		case counted[f] || g.Result.Winner == "" || g.Lesson != "":
		case g.Computer != "":
			p.Computer.add(outcomeFor(g.Side(who.ID), g.Result.Winner))
		default:
			p.meetings = append(p.meetings, friendlyMeeting(g, who.ID))
		}
	}
	for _, m := range p.meetings {
		p.People.add(m.Outcome)
	}
	slices.SortStableFunc(p.meetings, func(a, b Meeting) int { return a.At.Compare(b.At) })
	slices.Reverse(p.meetings)
	return p, err
}

// knownTo keeps the league matches, and the friendly games against the viewer.
func (p past) knownTo(viewer app.UserID) past {
	known := past{name: p.name, entries: p.entries}
	for _, m := range p.meetings {
		if m.in != nil || m.Opponent.ID == viewer {
			known.meetings = append(known.meetings, m)
			known.People.add(m.Outcome)
		}
	}
	return known
}

// Record counts a person's results.
func (s *Service) Record(who app.Actor) (Record, error) {
	p, err := records.Read(s.env.Store, func(tx store.Reader) (past, error) { return readPast(tx, who) })
	return p.Record, err
}
