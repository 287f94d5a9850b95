package leagues

import (
	"umpire/app"
	"umpire/app/games"
	"umpire/app/leagues/season"
	"umpire/engine/game"
	"umpire/store"
)

// hear takes a finished game to its league or, if it has none, straight to the ratings. On a
// ladder it also follows who plays, and with what.
func (s *Service) hear(tx store.Tx, ch games.Change) error {
	g, kind := ch.After, ch.Entry.Kind
	ended := g.Stage == games.Finished && !ch.Imposed && kind != games.Settled
	if !ended && kind != games.Started && kind != games.Substituted {
		return nil
	}
	f, inLeague, err := fixtures.Find(tx, g.ID.Key())
	switch onLadder := inLeague && f.Match == 0; {
	case err != nil:
		return err
	case ended && inLeague:
		return s.amend(tx, f.League, app.Person{}, func(t *leagueTx) error { return t.countGame(g, f.Match) })
	case ended:
		return rateFriendly(tx, g, ch.Entry.Time)
	case onLadder && kind == games.Substituted:
		// A ladder is ordered by ratings, which the game can no longer change, so it becomes a friendly.
		return fixtures.Delete(tx, g.ID.Key())
	case onLadder:
		return s.amend(tx, f.League, g.Players.Blue, func(t *leagueTx) error { return t.noteForce(t.Player(g.Players.Blue.ID), ch.Blue) })
	}
	return nil
}

// noteForce logs that a player has begun a ladder game with a force other than the one that they entered.
func (t *leagueTx) noteForce(p season.Player, seat game.Seat) error {
	if t.Over || p == season.Nobody || t.State.Entrant(p).Dropped || sameForce(t.Entrants[p-1].Seat, seat) {
		return nil
	}
	return t.enterForce(season.FieldedOnce, p, seat)
}

// countGame gives a match its game's result. A ladder's game has no match until now.
func (t *leagueTx) countGame(g games.Game, id season.MatchID) error {
	result, err := gameResult(t.tx, g)
	switch {
	case err != nil:
		return err
	case id != 0:
		return t.enter(season.Event{Kind: season.Decided, Match: id, Result: result}, "")
	}
	m := season.Match{Result: result}
	m.Players.Red, m.Players.Blue = t.Player(g.Players.Red.ID), t.Player(g.Players.Blue.ID)
	if t.State.CheckChallenge(m) != nil {
		// The ladder has ended, or a player has left it: the game counts as a friendly.
		return rateFriendly(t.tx, g, t.s.env.Clock.Now())
	}
	if err := link(t.tx, t.fixture(t.State.NextMatch()), g.ID); err != nil {
		return err
	}
	return t.enter(season.Event{Kind: season.Challenged, Matches: []season.Match{m}}, "")
}

// gameResult gives a finished game's result as leagues and ratings see it.
func gameResult(tx store.Reader, g games.Game) (season.Result, error) {
	if by := g.Result.By; by == games.Claimed || by == games.Forfeited {
		if played, err := games.WasPlayed(tx, g); !played {
			return season.Result{Basis: season.Forfeit, Winner: g.Result.Winner}, err
		}
	}
	return season.Result{Basis: season.Refereed, Winner: g.Result.Winner, Score: g.Result.Score}, nil
}

// stakes answers what games ask of their leagues.
type stakes struct{}

func (stakes) MayField(tx store.Reader, id games.ID, seat game.Seat) error {
	f, inLeague, err := fixtures.Find(tx, id.Key())
	if !inLeague {
		return err
	}
	l, err := headings.Get(tx, f.League.Key())
	if err != nil {
		return err
	}
	if rules := l.Current().Lists; seat.Force != "" && (rules.Lock || rules.Approve) {
		return app.Invalid.Errorf("In %s you play the list that you entered. Accept without naming a force.", l.Name)
	}
	return mayField(l, seat)
}

// FixesPlayers leaves a round's match with the entrants who were paired.
func (stakes) FixesPlayers(tx store.Reader, id games.ID) (bool, error) {
	f, err := fixtures.OrZero(tx, id.Key())
	return f.Match != 0, err
}

func (stakes) PlayedElsewhere(tx store.Reader, id games.ID) (bool, error) {
	f, err := fixtures.OrZero(tx, id.Key())
	if f.Match == 0 {
		return false, err
	}
	l, err := load(tx, f.League)
	if err != nil {
		return false, err
	}
	m, _ := l.State.Match(f.Match)
	return m.Claimed(), nil
}
