package records

import (
	"time"

	"umpire/engine/game"
)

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

// Day is the unit of paces and pauses.
const Day = 24 * time.Hour

// Limit is the time allowed, or 0 where there is no deadline.
func (p Pace) Limit() time.Duration {
	return map[Pace]time.Duration{Live: 10 * time.Minute, OneDay: Day, TwoDays: 2 * Day, ThreeDays: 3 * Day}[p]
}

const (
	// Clocks is keyed by GameID. Only a timed game in play has one.
	Clocks Table[Clock] = "clock"
	// Uptimes has one record, under the empty key.
	Uptimes Table[Uptime] = "uptime"
	// TimeParked holds how long a lane's posts have been held up in all, by server and then lane.
	TimeParked Table[time.Duration] = "time-parked"
	// LeagueDeadlines holds a round's by LeagueID, and a report's by its Fixture's key.
	LeagueDeadlines Table[Deadline] = "league-deadline"
)

// Deadline is a time as it stood when the time lost came to Downtime. It moves on by whatever is lost after that.
type Deadline struct {
	Due      time.Time     `json:"due"`
	Downtime time.Duration `json:"downtime,omitempty"`
}

// Pause is one side's part of the time for which a clock is paused.
type Pause struct {
	Side game.Side `json:"side"`
	Days int       `json:"days"`
	// Granted marks days that the other side gave, which are not from the allowance.
	Granted bool `json:"granted,omitempty"`
}

// Clock is a game's deadline, and how its players have kept to time.
type Clock struct {
	Deadline
	// Unstarted marks the clock of a game that a league arranged, until a player gives an order in it.
	Unstarted bool `json:"unstarted,omitempty"`
	Reminded  bool `json:"reminded,omitempty"`
	// Missed says whose last deadline was missed, and Claimable that the side to act has missed the next too.
	Missed    game.PerSide[bool] `json:"missed"`
	Claimable bool               `json:"claimable,omitempty"`

	PausedUntil time.Time `json:"paused_until,omitzero"`
	// Pauses run one after another, and the last ends at PausedUntil.
	Pauses []Pause `json:"pauses,omitempty"`
	// DaysPaused counts against each side's allowance.
	DaysPaused game.PerSide[int] `json:"days_paused"`
	// DaysAsked is the longer pause for which each side awaits the other's consent.
	DaysAsked game.PerSide[int] `json:"days_asked"`
	// Asks counts each side's requests since the order AskedAt. They lapse with the next.
	Asks    game.PerSide[int] `json:"asks"`
	AskedAt OrderNumber       `json:"asked_at"`
}

// Uptime is when the bot was last known to be running, and how long it has been down in all.
type Uptime struct {
	Seen     time.Time     `json:"seen"`
	Downtime time.Duration `json:"downtime"`
	Outage   Outage        `json:"outage,omitzero"`
}

// Outage is the latest downtime that people may still be owed time for.
type Outage struct {
	Ended  time.Time     `json:"ended"`
	Length time.Duration `json:"length"`
}
