package leagues

import (
	"errors"
	"time"

	"umpire/app"
	"umpire/app/leagues/season"
	"umpire/internal/clock"
)

// Start pairs the first round, or opens the ladder. Rounds, unless it is 0, is how many there are in all.
func (s *Service) Start(req app.Request, l *League, rounds int) (*League, error) {
	return s.organise(req, l, "start a league", func(t *leagueTx) error {
		e := season.Event{Kind: season.Started, Round: rounds}
		if t.State.Format == season.Knockout {
			ratings, err := t.ratingsAt(t.tx, s.env.Clock.Now())
			if e.Players = t.State.ByRating(ratings); err != nil {
				return err
			}
		}
		return t.enter(e, "")
	})
}

// Extend gives the round more time. If a deadline is given, it does so only while that is the round's.
func (s *Service) Extend(req app.Request, l *League, by time.Duration, only time.Time) (e season.Event, err error) {
	_, err = s.organise(req, l, "extend a round", func(t *leagueTx) error {
		if !only.IsZero() && only.Unix() != t.State.Deadline.Unix() {
			return app.Stale.Errorf("That deadline has been dealt with.").With(app.ExtendRound)
		}
		r, err := s.readDeadline(t.tx, deadline{League: t.ID})
		if err != nil {
			return err
		}
		e = season.Event{Kind: season.Extended, Round: t.State.Round, Deadline: clock.Later(r.Due, r.Now).Add(by)}
		if err := t.enter(e, ""); err != nil {
			return err
		}
		return t.watchDeadline()
	})
	return e, err
}

// Move has a league run in another channel.
func (s *Service) Move(req app.Request, l *League, to app.ChannelID) error {
	_, err := s.organise(req, l, "move a league", func(t *leagueTx) (err error) {
		if t.Channel != to {
			t.Channel, t.Pinned = to, ""
			err = t.enter(season.Event{Kind: season.Moved}, "")
		}
		for _, m := range t.State.Unfinished() {
			id, found, failure := matchGames.Find(t.tx, t.fixture(m.ID).Key())
			if found {
				failure = t.games().Move(id, to)
			}
			err = errors.Join(err, failure)
		}
		return err
	})
	return err
}

// End ends a league now. Unfinished matches stop, and count for nothing.
func (s *Service) End(req app.Request, l *League) (*League, error) {
	return s.organise(req, l, "end a league", (*leagueTx).endLeague)
}
