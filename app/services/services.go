// Package services joins the use-cases together, and starts and stops them.
package services

import (
	"cmp"

	"umpire/app"
	"umpire/app/accounts"
	"umpire/app/deadlines"
	"umpire/app/games"
	"umpire/app/jobs"
	"umpire/app/leagues"
	"umpire/app/library"
	"umpire/app/privacy"
	"umpire/app/sessions"
	"umpire/app/tutorial"
)

// Services is all that a front end calls.
type Services struct {
	*app.Env
	Link      deadlines.Link
	Deadlines *deadlines.Keeper
	Accounts  *accounts.Service
	Library   *library.Service
	Games     *games.Service
	Leagues   *leagues.Service
	Tutorial  *tutorial.Service
	Privacy   *privacy.Service
	Sessions  *sessions.Service

	era Era
}

// New makes the env's queue, and runs nothing. The link, if there is one, is how people reach Umpire.
func New(env app.Env, link deadlines.Link) *Services {
	env.Queue, env.Allowance = jobs.New(env.Store, env.Clock, env.Log), env.Allowance.OrDefault()
	s := &Services{Env: &env, Link: cmp.Or[deadlines.Link](link, deadlines.Local{}), Accounts: accounts.New(&env), Library: library.New(&env)}
	s.Deadlines = deadlines.New(env.Queue, s.Link)
	s.Games = games.New(&env, s.Deadlines)
	s.Leagues = leagues.New(&env, s.Deadlines, s.Games)
	s.Privacy = privacy.New(&env, s.Games, s.Leagues)
	s.Sessions = sessions.New(&env, s.Games, func() string { return string(s.era) })
	return s
}

// Start brings the store up to date, counts the time since Umpire last ran as downtime, and starts the queue.
func (s *Services) Start() error {
	// It listens after the front ends, so that it answers an order only when that has been posted.
	s.Tutorial = tutorial.New(s.Env, s.Games)
	// A restored game's fresh clock must not be given the downtime again.
	for _, step := range []func() error{s.upgrade, s.Privacy.WatchRemovals, s.Deadlines.Start, s.recoverRestored, s.Queue.Start} {
		if err := step(); err != nil {
			return err
		}
	}
	return nil
}

// Stop stops the queue, and notes when. The jobs in hand are left for the next start.
func (s *Services) Stop() {
	s.Queue.Stop()
	s.Deadlines.Stop()
}
