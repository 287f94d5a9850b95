package leagues

import (
	"cmp"
	"errors"
	"slices"

	"umpire/app"
	"umpire/app/games"
	"umpire/app/leagues/season"
	"umpire/app/records"
	"umpire/engine/game"
	"umpire/internal/lists"
	"umpire/store"
)

// forfeitBy gives the result when a side forfeits a match. If its game has been played, that is a resignation.
func (l *League) forfeitBy(tx store.Reader, m season.Match, side game.Side) (season.Result, error) {
	result := season.ForfeitBy(side)
	g, err := gameOf(tx, l.fixture(m.ID))
	if g == nil || err != nil || side == game.Nobody {
		return result, err
	}
	if played, err := games.WasPlayed(tx, g.Game); !played {
		return result, err
	}
	result.Basis, result.Score = season.ByOrganiser, g.Result.Score
	if g.Stage == games.Playing {
		result.Basis, result.Score = season.Refereed, g.View().Score
	}
	return result, nil
}

func (l *League) concededBy(tx store.Reader, m season.Match, loser season.Player) (season.Result, error) {
	result, err := l.forfeitBy(tx, m, m.Side(loser))
	if result.Basis == season.Forfeit && m.Claimed() {
		result.Basis, result.Score = season.RealTable, l.State.LastAccount(m).Score
	}
	return result, err
}

func (t *leagueTx) forfeit(m season.Match, loser season.Player) error {
	result, err := t.concededBy(t.tx, m, loser)
	switch {
	case err != nil:
		return err
	case loser == t.Player(t.by.ID):
		return t.enter(season.Event{Kind: season.Decided, Match: m.ID, Result: result}, "")
	}
	return t.adjudicate(m, result, "")
}

// ladderGames gives a player's challenges and games on a ladder, which have no match until they end.
func (l *League) ladderGames(tx store.Reader, p season.Player) (found []games.Game, err error) {
	if l.Person(p).ID == "" {
		return nil, nil
	}
	current, err := games.ReadCurrent(tx, app.Actor{Person: l.Person(p), Server: l.ID.Server})
	for _, g := range current {
		f, failure := fixtures.OrZero(tx, g.ID.Key())
		if err = errors.Join(err, failure); f == l.fixture(0) {
			found = append(found, g)
		}
	}
	return found, err
}

// LadderGames gives the games that a player has in play on a ladder.
func (s *Service) LadderGames(l *League, p season.Player) ([]games.Game, error) {
	all, err := records.Read(s.env.Store, func(tx store.Reader) ([]games.Game, error) { return l.ladderGames(tx, p) })
	return lists.Filter(all, games.Game.Started), err
}

// leaveLadderGame calls off a challenge, or concedes a game in play.
func (t *leagueTx) leaveLadderGame(g games.Game, loser season.Player) (err error) {
	side := g.Side(t.Person(loser).ID)
	switch {
	case !g.Started():
		return t.games().Withdraw(g.ID)
	case g.Side(t.by.ID) == side.Other():
		return app.Forbidden.Errorf("You are playing in game %d, so another organiser must decide it.", g.ID.Number)
	}
	if g, err = t.games().Concede(g.ID, side); err != nil {
		return err
	}
	return t.countGame(g, 0)
}

// The deeds that a player may do for themselves, and an organiser for anyone.
const (
	Dropping   = "drop another player"
	Forfeiting = "forfeit another player's match"
)

func (s *Service) changeFor(req app.Request, l *League, p season.Player, deed string, edit func(*leagueTx) error) error {
	err := s.MayActFor(req.Actor, l, p, deed)
	if err == nil {
		_, err = s.change(req, l, edit)
	}
	return err
}

// Drop takes a player out of a league, and forfeits what they have not finished.
func (s *Service) Drop(req app.Request, l *League, p season.Player) error {
	return s.changeFor(req, l, p, Dropping, func(t *leagueTx) error { return t.dropPlayer(p) })
}

func (t *leagueTx) dropPlayer(p season.Player) error {
	unfinished, err := t.ladderGames(t.tx, p)
	if err != nil {
		return err
	}
	// A ladder takes a game only while both players are on it.
	for _, g := range unfinished {
		if err := t.leaveLadderGame(g, p); err != nil {
			return err
		}
	}
	if err := t.enter(season.Event{Kind: season.Dropped, Player: p}, ""); err != nil {
		return err
	}
	for _, m := range t.OpenMatches(p) {
		// A game that was played and reported still runs its course.
		if m.Claimed() {
			continue
		}
		if err := t.forfeit(m, p); err != nil {
			return err
		}
	}
	return nil
}

// Concession gives the result that Forfeit would.
func (s *Service) Concession(l *League, m season.Match, loser season.Player) (season.Result, error) {
	return records.Read(s.env.Store, func(tx store.Reader) (season.Result, error) { return l.concededBy(tx, m, loser) })
}

// Forfeit gives up a player's match.
func (s *Service) Forfeit(req app.Request, l *League, id season.MatchID, p season.Player) error {
	return s.changeFor(req, l, p, Forfeiting, func(t *leagueTx) error {
		m, err := t.stillOpen(id)
		if err != nil {
			return err
		}
		return t.forfeit(m, p)
	})
}

// ForfeitGame gives up a player's ladder game.
func (s *Service) ForfeitGame(req app.Request, l *League, number int, p season.Player) error {
	return s.changeFor(req, l, p, Forfeiting, func(t *leagueTx) error {
		all, err := t.ladderGames(t.tx, p)
		if i := slices.IndexFunc(all, func(g games.Game) bool { return g.ID.Number == number }); i >= 0 && err == nil {
			return t.leaveLadderGame(all[i], p)
		}
		return cmp.Or(err, games.ErrNotInPlay)
	})
}
