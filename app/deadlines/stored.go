package deadlines

import (
	"time"

	"umpire/app/records"
)

const (
	// uptimes has one record, under the empty key.
	uptimes records.Table[uptime] = "uptime"
	// timeParked holds how long a lane's posts have been held up in all, by server and then lane.
	timeParked records.Table[time.Duration] = "time-parked"
)

// Deadline is a time as it stood when the time lost came to Downtime. It moves on by whatever is lost after that.
type Deadline struct {
	Due      time.Time     `json:"due"`
	Downtime time.Duration `json:"downtime,omitempty"`
}

type uptime struct {
	Seen     time.Time     `json:"seen"`
	Downtime time.Duration `json:"downtime"`
	Outage   outage        `json:"outage,omitzero"`
}

// outage is the latest downtime that people may still be owed time for.
type outage struct {
	Ended  time.Time     `json:"ended"`
	Length time.Duration `json:"length"`
}
