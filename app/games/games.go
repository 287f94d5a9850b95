// Package games holds the use-cases of a game: challenges, orders, queues, clocks, proposals and history.
// A game's table stays inside it, and goes out only as one viewer may know it.
package games

import (
	"umpire/app"
	"umpire/app/accounts"
	"umpire/app/deadlines"
	"umpire/app/library"
	"umpire/engine/game"
	"umpire/store"
)

// Service has the use-cases.
type Service struct {
	env            *app.Env
	deadlines      *deadlines.Keeper
	accounts       *accounts.Service
	library        *library.Service
	dice           dice
	listeners      []Listener
	stakes         Stakes
	hints          hints
	awaitingReview chan struct{}
}

// New makes the service, and tells the queue, which must not have started, how to run its jobs.
func New(env *app.Env, keeper *deadlines.Keeper) *Service {
	s := &Service{env: env, deadlines: keeper, accounts: accounts.New(env), library: library.New(env), dice: dice{faces: env.Faces}, stakes: noStakes{}, hints: newHints()}
	s.awaitingReview = make(chan struct{}, reviewWaiters)
	computerJob.Handle(env.Queue, s.moveComputer)
	reviewJob.Handle(env.Queue, s.continueReview)
	env.Queue.Limit(computerClass, thinkers)
	env.Queue.Limit(expertClass, thinkers)
	env.Queue.Limit(reviewClass, 1)
	packJob.Handle(env.Queue, s.pack)
	env.Queue.Limit(packClass, 1)
	env.Queue.OnPark, env.Queue.OnResume = s.laneParked, s.laneResumed
	return s
}

// Change is a public entry that has just been stored.
type Change struct {
	Before, After Game
	// Entry has only what anyone may see.
	Entry Entry
	// HandsOff says that play passes to a player who did not set the order off.
	HandsOff bool
	// Returns says that queued orders have carried play back to the player who did.
	Returns bool
	// Imposed marks an ending that came through a Tx, whose caller takes the result.
	Imposed bool
	// Blue is the seat that Blue took, in a game's first entry.
	Blue game.Seat
	// Notices are what each side has been told in private.
	Notices game.PerSide[[]Notice]
}

// Listener hears of each change in its transaction, after the game is written. It must be
// quick: what is slow, or plays another order, belongs in a job that it adds.
type Listener func(store.Tx, Change) error

// Listen adds a listener. Call it before the first request.
func (s *Service) Listen(l Listener) { s.listeners = append(s.listeners, l) }

// Stakes is whatever some games are played for, and what that asks of them.
type Stakes interface {
	// MayField refuses a force that the game may not be played with.
	MayField(store.Reader, ID, game.Seat) error
	// FixesPlayers reports whether it takes an organiser to change a player.
	FixesPlayers(store.Reader, ID) (bool, error)
	// PlayedElsewhere reports whether the game's players say that they have met on a real table instead.
	PlayedElsewhere(store.Reader, ID) (bool, error)
}

// Consult names the stakes. Call it before the first request.
func (s *Service) Consult(stakes Stakes) { s.stakes = stakes }

type noStakes struct{}

func (noStakes) MayField(store.Reader, ID, game.Seat) error     { return nil }
func (noStakes) FixesPlayers(store.Reader, ID) (bool, error)    { return false, nil }
func (noStakes) PlayedElsewhere(store.Reader, ID) (bool, error) { return false, nil }
