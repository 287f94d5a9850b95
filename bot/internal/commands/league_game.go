package commands

import (
	"umpire/bot/internal/chat"
	"umpire/bot/internal/jobs"
	"umpire/bot/internal/league"
	"umpire/bot/internal/records"
	"umpire/engine/game"
	"umpire/store"
)

const (
	matchGameJob jobs.Kind[records.Fixture] = "match-game"
	newResultJob jobs.Kind[records.GameID]  = "new-result"
)

// matchGame gives a match's game with its table, or nil if it has none.
func matchGame(tx *store.Tx, f records.Fixture) (*match, error) {
	id, found, err := records.MatchGames.Find(tx, f.Key())
	if !found {
		return nil, err
	}
	g, err := loadHeading(tx, id)
	if err == nil && g.Stage == records.Playing {
		g.Table, err = records.State(tx, id, g.Head)
	}
	return g, err
}

func (sn *season) wantsGame(m league.Match) bool {
	return m.Open() && sn.state.Stage == league.Running && sn.Settings.Format != league.Ladder && sn.online(m)
}

// followGame opens the game that a match lacks, or closes the one that it no longer needs.
func (a *amendment) followGame(m league.Match) error {
	g, err := matchGame(a.tx, a.fixture(m.ID))
	switch {
	case err != nil:
		return err
	case g == nil && a.wantsGame(m):
		return matchGameJob.Add(a.Queue, a.tx, leagueLane(a.ID), a.fixture(m.ID))
	case g == nil || m.Open() && (g.Stage != records.Playing || a.state.Stage == league.Running):
		return nil
	case g.Stage != records.Playing:
		return a.correctGame(g, m.Result)
	}
	ch, err := a.closure(g, m)
	if err != nil {
		return err
	}
	if ch.counted = true; !m.Open() {
		ch.After.Result.Score = m.Result.Score
	}
	return a.record(a.tx, ch, nil)
}

// closure prepares the last entry of a game that its league has no more use for.
func (a *amendment) closure(g *match, m league.Match) (*change, error) {
	switch {
	case m.Open():
		return a.conclude(g, records.Settled, game.Nobody, "", "The league has ended, so this game stops here.")
	case m.Result.Basis == league.Refereed:
		loser := game.Side(m.Result.Winner).Other()
		return a.conclude(g, records.Resigned, loser, m.Result.Winner, loser.Title()+" forfeits the match, which counts as resigning.")
	}
	return a.conclude(g, records.Settled, game.Nobody, m.Result.Winner, "The league has settled this match "+basisWords[m.Result.Basis]+".")
}

// correctGame gives a finished game the result that its match has since been given.
func (a *amendment) correctGame(g *match, result league.Result) error {
	if g.Result.Winner == result.Winner && (g.Result.Score == result.Score || result.Basis == league.Forfeit) {
		return nil
	}
	g.Result = records.Result{Winner: result.Winner, Score: result.Score, By: records.Settled}
	if err := records.Games.Put(a.tx, g.ID.Key(), g.Game); err != nil {
		return err
	}
	return newResultJob.Add(a.Queue, a.tx, gameLane(g.ID), g.ID)
}

// createLeagueGame offers a game of the league's kind. The turn picks its map.
func (s *Service) createLeagueGame(tx *store.Tx, sn *season, m league.Match, turn int) (*match, game.Setup, error) {
	setup := sn.Setup
	if len(sn.Maps) > 0 {
		setup.Map = sn.Maps[turn%len(sn.Maps)]
	}
	var err error
	if setup.MapFile, _, err = records.LeagueMaps.Find(tx, sn.ID.Key()+records.NameKey(setup.Map)); err != nil {
		return nil, setup, err
	}
	red, blue := sn.entrants[m.Players.Red-1], sn.entrants[m.Players.Blue-1]
	setup.Seats = game.PerSide[game.Seat]{Red: red.Seat, Blue: blue.Seat}
	g, err := s.createGame(tx, sn.ID.Server, sn.Channel, game.PerSide[records.Person]{Red: red.Person, Blue: blue.Person}, setup, sn.Pace)
	if err != nil {
		return nil, setup, err
	}
	g.Title, g.Arranged = dotted(sn.Name, roundTitle(m.Round), g.Title), true
	if err := records.Games.Put(tx, g.ID.Key(), g.Game); err != nil {
		return nil, setup, err
	}
	return g, setup, records.Fixtures.Put(tx, g.ID.Key(), sn.fixture(m.ID))
}

// ladderMatch gives a match between the caller and the opponent that the options name.
func (c leagueCall) ladderMatch() (m league.Match, err error) {
	if m.Players.Red, err = c.me(); err != nil {
		return m, err
	}
	if m.Players.Blue, err = c.named("opponent"); err != nil {
		return m, err
	}
	if m.Players.Blue == league.Nobody {
		return m, refusef("Say whom you played, with the option opponent, or name for a guest.")
	}
	return m, c.state.CheckChallenge(m)
}

func leagueChallenge(c leagueCall) (chat.Reply, error) {
	m, err := c.ladderMatch()
	if err != nil {
		return chat.Reply{}, err
	}
	// What is typed with a challenge holds for that game alone.
	own := &c.entrants[m.Players.Red-1]
	own.Seat = c.overlaid(own.Seat, c.seat())
	err = c.update(c.receipt(), func(tx *store.Tx) error {
		if err := c.makeRoom(tx, c.person(m.Players.Blue)); err != nil {
			return err
		}
		g, _, err := c.createLeagueGame(tx, c.season, m, len(c.state.Matches))
		if err != nil {
			return err
		}
		if err := records.Challenges.Put(tx, challengeKey(g), g.ID); err != nil {
			return err
		}
		return challengeJob.Add(c.Queue, tx, gameLane(g.ID), g.ID)
	})
	return say(chat.Plainf("Challenge sent. You play Red, and the result will count in %s.", c.Name)), err
}

// countResult takes a finished game to its league or, if it has none, straight to the ratings.
func (s *Service) countResult(tx *store.Tx, ch *change) error {
	g := ch.After
	f, inLeague, err := records.Fixtures.Find(tx, g.ID.Key())
	switch {
	case err != nil || ch.counted || ch.Entry.Kind == records.Settled:
		return err
	case !inLeague:
		return s.rateGame(tx, ch)
	}
	return s.amend(tx, f.League, records.Person{}, func(a *amendment) error {
		// The game's record is stored after its hooks, and the league must not find it still in play.
		if err := records.Games.Put(tx, g.ID.Key(), g.Game); err != nil {
			return err
		}
		if f.Match == 0 {
			return a.addLadderGame(ch)
		}
		result, err := gameResult(tx, g)
		if err != nil {
			return err
		}
		return a.enter(league.Event{Kind: league.Decided, Match: f.Match, Result: result}, "")
	})
}

func (a *amendment) addLadderGame(ch *change) error {
	g := ch.After
	result, err := gameResult(a.tx, g)
	if err != nil {
		return err
	}
	m := league.Match{Result: result}
	m.Players.Red, m.Players.Blue = a.player(g.Players.Red.ID), a.player(g.Players.Blue.ID)
	if a.state.CheckChallenge(m) != nil {
		// The ladder has ended, or a player has left it: the game counts as a friendly.
		return a.rateGame(a.tx, ch)
	}
	f := a.fixture(league.MatchID(len(a.state.Matches) + 1))
	if err := records.Fixtures.Put(a.tx, g.ID.Key(), f); err != nil {
		return err
	}
	if err := records.MatchGames.Put(a.tx, f.Key(), g.ID); err != nil {
		return err
	}
	return a.enter(league.Event{Kind: league.Challenged, Matches: []league.Match{m}}, "")
}
