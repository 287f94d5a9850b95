package leagues

import (
	"context"
	"time"

	"umpire/app"
	"umpire/app/deadlines"
	"umpire/app/jobs"
	"umpire/app/leagues/season"
	"umpire/app/records"
	"umpire/internal/clock"
	"umpire/store"
)

// dueTimes holds a round's by ID, and a report's by its Fixture's key.
const dueTimes records.Table[deadlines.Deadline] = "league-deadline"

const reportDue jobs.Kind[Fixture] = "report-due"

// fairNotice is the time that is given where the last of a round, or of the wait for an objection, was lost.
func (l *League) fairNotice() time.Duration { return l.State.ConfirmWithin() / 4 }

type deadline Fixture

func (d deadline) key() records.Key {
	if d.Match == 0 {
		return d.League.Key()
	}
	return Fixture(d).Key()
}

func (s *Service) readDeadline(tx store.Reader, d deadline) (deadlines.Reading, error) {
	stored, _, err := dueTimes.Find(tx, d.key())
	if err != nil {
		return deadlines.Reading{}, err
	}
	return s.deadlines.Read(tx, d.League.Lane(), stored)
}

func (s *Service) setDeadline(tx store.Tx, d deadline, due time.Time) error {
	r, err := s.deadlines.Read(tx, d.League.Lane(), deadlines.Deadline{})
	if err != nil {
		return err
	}
	r.Due = due
	if err := dueTimes.Put(tx, d.key(), r.Deadline); err != nil {
		return err
	}
	if d.Match == 0 {
		return RoundDue.Schedule(s.env.Queue, tx, d.League.Lane(), r.CheckAt(due), d.League)
	}
	return reportDue.Schedule(s.env.Queue, tx, "report/"+jobs.Lane(d.key()), r.CheckAt(due), Fixture(d))
}

func (t *leagueTx) watchDeadline() error {
	return t.s.setDeadline(t.tx, deadline{League: t.ID}, t.State.Deadline)
}

// fallen reports whether a league's deadline has passed fairly. If not, it sets it again for when it will have.
func (s *Service) fallen(ctx context.Context, l *League, d deadline, who app.UserID) (fallen bool, err error) {
	read := func(tx store.Reader) (deadlines.Reading, error) { return s.readDeadline(tx, d) }
	r, err := records.Read(s.env.Store, read)
	owed := false
	if err == nil && r.Reached(r.Due) {
		owed, err = s.deadlines.OwesNotice(ctx, deadlines.Awaited{Lane: l.ID.Lane(), Channel: l.Channel, Who: who, Notice: l.fairNotice()})
	}
	if err != nil {
		return false, err
	}
	err = s.env.Change(l.ID.Server, func(tx store.Tx) error {
		r, err := read(tx)
		if _, parked, _ := jobs.Parked(tx, l.ID.Lane()); owed || parked {
			r.Due = clock.Later(r.Due, r.Now.Add(l.fairNotice()))
		}
		if fallen = r.Reached(r.Due); err != nil || fallen {
			return err
		}
		if err := s.setDeadline(tx, d, r.Due); err != nil || d.Match != 0 {
			return err
		}
		return s.amend(tx, l.ID, app.Person{}, func(*leagueTx) error { return nil })
	})
	return fallen, err
}

// Overdue gives a league whose round's deadline has passed fairly, or else nil. A campaign's round it settles itself.
func (s *Service) Overdue(ctx context.Context, id ID) (*League, error) {
	l, err := s.Get(id)
	if err != nil || l.Over || l.State.Waits() != "" {
		return nil, err
	}
	if fallen, err := s.fallen(ctx, l, deadline{League: id}, ""); !fallen || err != nil {
		return nil, err
	}
	if l.State.Format != season.Campaign {
		return l, nil
	}
	if over, err := s.lapse(id, l.State.Round); over || err != nil {
		return nil, err
	}
	return s.Get(id)
}

// acceptReport lets a report stand that nobody has answered. One that was answered or replaced is refused, and left alone.
func (s *Service) acceptReport(ctx context.Context, _ jobs.Job, f Fixture) error {
	l, err := s.Get(f.League)
	if err != nil {
		return err
	}
	m, _ := l.State.Match(f.Match)
	if l.Over || m.Report.By == season.Nobody {
		return nil
	}
	if fallen, err := s.fallen(ctx, l, deadline(f), l.Person(m.Opponent(m.Report.By)).ID); !fallen || err != nil {
		return err
	}
	err = s.env.Change(l.ID.Server, func(tx store.Tx) error {
		return s.amend(tx, f.League, app.Person{}, func(t *leagueTx) error {
			m, _ := t.State.Match(f.Match)
			return t.enter(season.Event{Kind: season.Confirmed, Match: m.ID, Result: m.Report.Result}, "")
		})
	})
	if app.IsRefusal(err) {
		return nil
	}
	return err
}
