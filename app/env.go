package app

import (
	"cmp"
	"log/slog"
	"time"

	"umpire/app/jobs"
	"umpire/engine"
	"umpire/engine/game"
	"umpire/internal/clock"
	"umpire/store"
)

// Env is what the use-cases work with.
type Env struct {
	Store store.Store
	Queue *jobs.Queue
	Clock clock.Clock
	Log   *slog.Logger
	// Secrets gives each new game its dice secret. It is called concurrently.
	Secrets func() engine.Secret
	// Values override the tunable values of new games.
	Values game.Values
	// Faces, if any, are rolled in order, again and again, in place of fair dice.
	Faces []game.Face
	// UsualPace, if set, is the pace of a game that names none.
	UsualPace Pace
	Allowance Allowance
}

// Change changes one server's records.
func (e *Env) Change(server ServerID, change func(store.Tx) error) error {
	return e.Store.Update(store.Scope(server), change)
}

// Pace gives the pace that was asked for, or else the usual one.
func (e *Env) Pace(asked Pace) Pace { return cmp.Or(asked, e.UsualPace, TwoDays) }

// Pace is how long a player has each time play passes to them.
type Pace string

// The paces.
const (
	Live      Pace = "live"
	OneDay    Pace = "1d"
	TwoDays   Pace = "2d"
	ThreeDays Pace = "3d"
	Untimed   Pace = "none"
)

// Limit is the time allowed, or 0 where there is no deadline.
func (p Pace) Limit() time.Duration {
	return map[Pace]time.Duration{Live: 10 * time.Minute, OneDay: clock.Day, TwoDays: 2 * clock.Day, ThreeDays: 3 * clock.Day}[p]
}
