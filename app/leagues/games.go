package leagues

import (
	"errors"
	"fmt"

	"umpire/app"
	"umpire/app/games"
	"umpire/app/leagues/season"
	"umpire/app/library"
	"umpire/app/records"
	"umpire/engine/game"
	"umpire/internal/lists"
	"umpire/internal/text"
	"umpire/store"
)

// FixtureOf gives a game's place in a league, or the zero Fixture.
func (s *Service) FixtureOf(id games.ID) (Fixture, error) {
	return records.Read(s.env.Store, func(tx store.Reader) (Fixture, error) { return fixtures.OrZero(tx, id.Key()) })
}

// GameOf gives a match's game, or nil if it has none. Only one in play has its table.
func (s *Service) GameOf(l *League, m season.MatchID) (*games.Seen, error) {
	return records.Read(s.env.Store, func(tx store.Reader) (*games.Seen, error) { return gameOf(tx, l.fixture(m)) })
}

func gameOf(tx store.Reader, f Fixture) (*games.Seen, error) {
	id, found, err := matchGames.Find(tx, f.Key())
	if !found {
		return nil, err
	}
	g, err := games.ReadTable(tx, id)
	return &g, err
}

func (l *League) wantsGame(m season.Match) bool {
	return m.Open() && l.State.Stage == season.Running && l.State.Format != season.Ladder && l.Online(m)
}

// followGame opens the game that a match lacks, closes the one that it no longer needs, or corrects its result.
func (t *leagueTx) followGame(m season.Match) error {
	g, err := gameOf(t.tx, t.fixture(m.ID))
	switch result := m.Result; {
	case err != nil:
		return err
	case g == nil && t.wantsGame(m):
		return GameDue.Add(t.s.env.Queue, t.tx, t.ID.Lane(), t.fixture(m.ID))
	case g == nil || m.Void && g.Stage != games.Playing || m.Open() && (g.Stage != games.Playing || t.State.Stage == season.Running):
		return nil
	case g.Stage == games.Playing:
		return t.games().End(g.ID, ending(m))
	case g.Result.Winner == result.Winner && (g.Result.Score == result.Score || result.Basis == season.Forfeit):
		return nil
	default:
		return t.games().Correct(g.ID, result.Winner, result.Score)
	}
}

// BasisWords say where a result came from, when that is not the referee.
var BasisWords = map[season.Basis]string{
	season.RealTable:   "on a real table",
	season.ByOrganiser: "by an organiser's decision",
	season.Forfeit:     "by forfeit",
}

// ending is that of a game which its league has no more use for.
func ending(m season.Match) games.Ending {
	if m.Void {
		return games.Ending{Kind: games.Settled, Why: "The league has paired this match again, so this game stops here and counts for nothing."}
	}
	if m.Open() {
		return games.Ending{Kind: games.Settled, Why: "The league has ended, so this game stops here."}
	}
	e := games.Ending{Kind: games.Settled, Winner: m.Result.Winner, Score: &m.Result.Score, Why: "The league has settled this match " + BasisWords[m.Result.Basis] + "."}
	if m.Result.Basis == season.Refereed {
		e.Kind, e.By = games.Resigned, game.Side(e.Winner).Other()
		e.Why = e.By.Title() + " forfeits the match, which counts as resigning."
	}
	return e
}

// plan describes a match's game.
func (l *League) plan(tx store.Reader, m season.Match) (p games.Plan, err error) {
	red, blue := l.Entrants[m.Players.Red-1], l.Entrants[m.Players.Blue-1]
	p = games.Plan{
		Server: l.ID.Server, Channel: l.Channel, Players: game.PerSide[app.Person]{Red: red.Person, Blue: blue.Person},
		Pace: l.Pace, Arranged: true,
	}
	if p.Setup, err = l.fullSetup(tx, m.Scenario); err != nil {
		return p, err
	}
	if m.Phase != "" {
		p.Setup.Tiebreak = game.ByLosses
	}
	if p.Setup.Seats.Red, err = l.withForce(tx, red.Seat); err != nil {
		return p, err
	}
	if p.Setup.Seats.Blue, err = l.withForce(tx, blue.Seat); err != nil {
		return p, err
	}
	p.Title = text.Dotted(l.Name, l.Occasion(m), library.Title(p.Setup))
	return p, nil
}

// Occasion says what a match is played in or for. It is empty on a ladder.
func (l *League) Occasion(m season.Match) string {
	switch {
	case m.Phase == season.ThirdPlacePhase:
		return "Third place"
	case m.Territory != 0:
		return "Battle for " + l.State.TerritoryName(m.Territory)
	}
	return l.State.RoundTitle(m.Round)
}

// OpenGame starts a match's game, if it still wants one.
func (s *Service) OpenGame(f Fixture) error {
	return s.env.Change(f.League.Server, func(tx store.Tx) error {
		l, err := load(tx, f.League)
		if err != nil {
			return err
		}
		m, _ := l.State.Match(f.Match)
		if _, opened, err := matchGames.Find(tx, f.Key()); opened || err != nil || !l.wantsGame(m) {
			return err
		}
		plan, err := l.plan(tx, m)
		if err != nil {
			return err
		}
		id, err := s.games.In(tx).Start(plan, fmt.Sprintf("league-%d-match-%d", f.League.Number, f.Match))
		if err != nil {
			return err
		}
		return link(tx, f, id)
	})
}

func link(tx store.Tx, f Fixture, id games.ID) error {
	return errors.Join(matchGames.Put(tx, f.Key(), id), fixtures.Put(tx, id.Key(), f))
}

// unopened gives a player's matches that should have a game and do not.
func (t *leagueTx) unopened(p season.Player) (matches []season.Match, err error) {
	for _, m := range lists.Filter(t.OpenMatches(p), t.wantsGame) {
		_, opened, err := matchGames.Find(t.tx, t.fixture(m.ID).Key())
		if err != nil {
			return nil, err
		}
		if !opened {
			matches = append(matches, m)
		}
	}
	return matches, nil
}

// ladderMatch gives a new match between the actor and an opponent.
func (l *League) ladderMatch(actor app.Actor, opponent season.Player) (m season.Match, err error) {
	if m.Players.Red, err = l.Member(actor); err != nil {
		return m, err
	}
	if m.Players.Blue = opponent; opponent == season.Nobody {
		return m, app.Invalid.Errorf("Say whom you played, with the option opponent, or name for a guest.")
	}
	return m, l.State.CheckChallenge(m)
}

// Challenge offers a ladder game. What is chosen with it holds for that game alone.
func (s *Service) Challenge(req app.Request, l *League, opponent season.Player, choice library.SeatChoice) error {
	m, err := l.ladderMatch(req.Actor, opponent)
	if err != nil {
		return err
	}
	if l.State.Venue == season.Tables {
		return app.Invalid.Errorf("%s is played on real tables, so it has no online games.", l.Name).With(app.ReportResult)
	}
	if unapproved := lists.Filter(l.State.Unapproved(), m.Has); len(unapproved) > 0 {
		return app.Invalid.Errorf("An organiser must first approve the list of %s.", l.SomeNames(unapproved)).With(app.SeeLists)
	}
	return s.env.Update(req, func(tx store.Tx) error {
		m.Scenario = l.State.Scenario(len(l.State.Matches) + 1)
		plan, err := l.plan(tx, m)
		if err != nil {
			return err
		}
		choice.Force = "" // The force is the one that was entered, and checked.
		plan.Setup.Seats.Red = choice.Over(plan.Setup.Seats.Red)
		id, err := s.games.In(tx).Offer(plan)
		if err != nil {
			return err
		}
		return fixtures.Put(tx, id.Key(), l.fixture(0))
	})
}
