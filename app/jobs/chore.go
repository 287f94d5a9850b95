package jobs

import (
	"context"
	"time"
)

// chore is work that each process does for itself. It is not stored.
type chore struct {
	period time.Duration
	do     func(context.Context) error
	due    time.Time
}

// Every has this queue do something a period after it starts, and a period after each success. The
// name has no slash. Call it before Start.
func (q *Queue) Every(name Lane, period time.Duration, do func(context.Context) error) {
	q.chores[name] = &chore{period: period, do: do}
}

func (q *Queue) startChores() {
	for name, c := range q.chores {
		c.due = q.Clock.Now().Add(c.period)
		q.wake(name)
	}
}

func (q *Queue) runChore(ctx context.Context, c *chore) (outcome, error) {
	if !c.due.After(q.Clock.Now()) {
		if err := c.do(ctx); err != nil && ctx.Err() == nil {
			return outcome{}, err
		}
		c.due = q.Clock.Now().Add(c.period)
	}
	return outcome{restUntil: c.due}, nil
}
