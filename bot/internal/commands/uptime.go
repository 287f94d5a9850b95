package commands

import (
	"context"
	"time"

	"umpire/bot/internal/jobs"
	"umpire/bot/internal/records"
	"umpire/store"
)

const (
	// pulse is how often the bot notes that it is running. A crash counts as downtime from the last note.
	pulse                         = time.Minute
	pulseLane jobs.Lane           = "pulse/"
	pulseJob  jobs.Kind[struct{}] = "pulse"
)

// Start counts the time since the bot last ran as downtime, and then starts the queue.
func (s *Service) Start() error {
	if err := s.notePulse(false); err != nil {
		return err
	}
	return s.Queue.Start()
}

// Stop stops the queue, and notes when. The jobs in hand are left for the next start.
func (s *Service) Stop() {
	s.Queue.Stop()
	if err := s.notePulse(true); err != nil {
		s.Log.Warn("cannot note the time of stopping", "error", err)
	}
}

func (s *Service) takePulse(context.Context, jobs.Job, struct{}) error {
	return s.notePulse(s.Reachable == nil || s.Reachable())
}

func (s *Service) notePulse(wasUp bool) error {
	return s.Store.Update(func(tx *store.Tx) error {
		now := s.Clock.Now()
		_, err := records.Uptimes.Edit(tx, "", func(u *records.Uptime) {
			if !wasUp && !u.Seen.IsZero() {
				u.Downtime += max(0, now.Sub(u.Seen))
			}
			u.Seen = now
		})
		if err != nil {
			return err
		}
		return pulseJob.Schedule(s.Queue, tx, pulseLane, now.Add(pulse), struct{}{})
	})
}
