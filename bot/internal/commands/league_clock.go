package commands

import (
	"context"
	"time"

	"umpire/bot/internal/chat"
	"umpire/bot/internal/deadlines"
	"umpire/bot/internal/jobs"
	"umpire/bot/internal/league"
	"umpire/bot/internal/records"
	"umpire/store"
)

// leagueNotice is the time that is given where the last of a round, or of the wait for an objection, was lost.
const leagueNotice = league.ConfirmWithin / 4

// leagueDeadline is the end of a round or, with a match, of the time to object to its report.
type leagueDeadline records.Fixture

func (d leagueDeadline) key() records.Key {
	if d.Match == 0 {
		return d.League.Key()
	}
	return records.Fixture(d).Key()
}

func (s *Service) readLeagueDeadline(tx *store.Tx, d leagueDeadline) (deadlines.Reading, error) {
	stored, _, err := records.LeagueDeadlines.Find(tx, d.key())
	if err != nil {
		return deadlines.Reading{}, err
	}
	return s.Deadlines.Read(tx, leagueLane(d.League), stored)
}

func (s *Service) setLeagueDeadline(tx *store.Tx, d leagueDeadline, due time.Time) error {
	r, err := s.Deadlines.Read(tx, leagueLane(d.League), records.Deadline{})
	if err != nil {
		return err
	}
	r.Due = due
	if err := records.LeagueDeadlines.Put(tx, d.key(), r.Deadline); err != nil {
		return err
	}
	if d.Match == 0 {
		return roundDueJob.Schedule(s.Queue, tx, leagueLane(d.League), r.CheckAt(due), d.League)
	}
	return reportDueJob.Schedule(s.Queue, tx, "report/"+jobs.Lane(d.key()), r.CheckAt(due), records.Fixture(d))
}

// fallen reports whether a league's deadline has passed fairly. If not, it sets it again for when it will have.
func (s *Service) fallen(ctx context.Context, sn *season, d leagueDeadline, who chat.UserID) (fallen bool, err error) {
	read := func(tx *store.Tx) (deadlines.Reading, error) { return s.readLeagueDeadline(tx, d) }
	r, err := records.Read(s.Store, read)
	owed := false
	if err == nil && r.Reached(r.Due) {
		owed, err = s.Deadlines.OwesNotice(ctx, deadlines.Awaited{Lane: leagueLane(sn.ID), Channel: sn.Channel, Who: who, Notice: leagueNotice})
	}
	if err != nil {
		return false, err
	}
	err = s.Store.Update(func(tx *store.Tx) error {
		r, err := read(tx)
		if _, parked, _ := jobs.Parked(tx, leagueLane(sn.ID)); owed || parked {
			r.Due = later(r.Due, r.Now.Add(leagueNotice))
		}
		if fallen = r.Reached(r.Due); err != nil || fallen {
			return err
		}
		if err := s.setLeagueDeadline(tx, d, r.Due); err != nil || d.Match != 0 {
			return err
		}
		return s.amend(tx, sn.ID, records.Person{}, func(*amendment) error { return nil })
	})
	return fallen, err
}
