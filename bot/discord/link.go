package discord

import (
	"context"
	"errors"
	"net/http"
	"sync/atomic"

	"github.com/bwmarrin/discordgo"

	"umpire/app"
	"umpire/app/delivery"
	"umpire/bot/chat"
)

// failuresInOutage is how many calls in a row must fail before Discord counts as out of reach.
const failuresInOutage = 3

// Watcher hears of what keeps people from playing.
type Watcher interface {
	// TurnedAway is a person whose request could not be taken or answered.
	TurnedAway(app.ServerID, app.UserID)
	// ThreadChanged is a thread that was locked or unlocked, or changed in some other way.
	ThreadChanged(server app.ServerID, thread app.ChannelID, locked bool)
}

// Watch sets the watcher. Call it before Run.
func (c *Client) Watch(w Watcher) { c.watcher = w }

func (c *Client) turnedAway(request chat.Request) {
	if c.watcher != nil {
		c.watcher.TurnedAway(request.Server, request.From.ID)
	}
}

func (r *run) threadChanged(thread *discordgo.Channel) {
	if r.watcher != nil && thread.ThreadMetadata != nil {
		r.start("noting a thread's change", func() {
			r.watcher.ThreadChanged(app.ServerID(thread.GuildID), app.ChannelID(thread.ID), thread.ThreadMetadata.Locked)
		})
	}
}

// failureRun counts the calls in a row that never got Discord's own answer.
type failureRun struct{ count atomic.Int32 }

func (f *failureRun) note(failed *failure) {
	switch {
	case failed == nil || failed.code != 0 && failed.Kind != delivery.Passing:
		f.count.Store(0)
	case failed.code == 0 && failed.Kind == delivery.Passing && (failed.RetryAfter == 0 || failed.badToken):
		f.count.Add(1)
	}
}

// Trouble says why nobody can use the bot now, from what is already known.
func (c *Client) Trouble() error {
	switch {
	case !c.Connected():
		return errors.New("not connected to Discord")
	case c.rest.limits.barredFor() > longestHold:
		return errors.New("barred by Discord for a while, for too many requests")
	case c.rest.failures.count.Load() >= failuresInOutage:
		return errors.New("connected to Discord, but calls to it are failing: see the log")
	}
	return nil
}

// Probe is Trouble, after a call that shows whether others would get through.
func (c *Client) Probe(ctx context.Context) error {
	if c.Connected() && c.rest.limits.barredFor() <= longestHold {
		if failed := c.rest.doWithRetries(ctx, call{method: http.MethodGet, path: "gateway"}, failuresInOutage, c.options.Timing.Retry); failed != nil {
			c.log.Warn("calls to Discord are failing", "why", failed.Why)
		}
	}
	return c.Trouble()
}

// CheckOpen fails unless people can give commands in a channel. It has to ask,
// because a bot with Manage Threads can post in a locked thread.
func (c *Client) CheckOpen(ctx context.Context, id app.ChannelID) error {
	var channel discordgo.Channel
	if failed := c.inChannel(ctx, id, call{method: http.MethodGet, answer: &channel}); failed != nil {
		return failed.fault()
	}
	if channel.ThreadMetadata != nil && channel.ThreadMetadata.Locked {
		return new(knownFaults[codeLocked])
	}
	return nil
}
