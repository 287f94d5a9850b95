package leagues

import (
	"context"
	"slices"
	"time"

	"umpire/app"
	"umpire/app/jobs"
	"umpire/app/leagues/season"
	"umpire/store"
)

// dateDue rings when sign-up closes, and when lists are due.
const dateDue jobs.Kind[ID] = "league-date"

// watchDates sets the timer for the next of a league's dates, and tells of lists that have just been shown.
func (t *leagueTx) watchDates() error {
	now := t.s.env.Clock.Now()
	if due := t.State.Lists.Due; t.State.Lists.Hidden && t.State.Stage == season.SigningUp && !due.IsZero() && !due.After(now) {
		told := func(e season.Event) bool { return e.Kind == season.ListsShown && !e.Time.Before(due) }
		if !slices.ContainsFunc(t.State.Log, told) {
			if err := t.enter(season.Event{Kind: season.ListsShown}, ""); err != nil {
				return err
			}
		}
	}
	dates := slices.DeleteFunc([]time.Time{t.State.Closes, t.State.Lists.Due}, func(date time.Time) bool { return !date.After(now) })
	if len(dates) == 0 {
		return dateDue.Cancel(t.tx, t.ID.Lane())
	}
	return dateDue.Schedule(t.s.env.Queue, t.tx, t.ID.Lane(), slices.MinFunc(dates, time.Time.Compare), t.ID)
}

// passDate also has the pinned message drawn again.
func (s *Service) passDate(_ context.Context, _ jobs.Job, id ID) error {
	err := s.env.Change(id.Server, func(tx store.Tx) error { return s.amend(tx, id, app.Person{}, (*leagueTx).watchDates) })
	if app.IsRefusal(err) {
		return nil
	}
	return err
}
