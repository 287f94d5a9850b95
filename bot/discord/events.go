package discord

import (
	"encoding/json"

	"github.com/bwmarrin/discordgo"

	"umpire/app"
)

// place is a channel or a thread, as events describe it.
type place struct {
	channel
	ID     app.ChannelID `json:"id"`
	Server app.ServerID  `json:"guild_id"`
	Name   string        `json:"name"`
}

type server struct {
	ID                app.ServerID
	Unavailable       bool
	Channels, Threads []place
}

// onEvent is called for one event of a shard at a time, so it hands all slow work on.
func (r *run) onEvent(event string, data json.RawMessage) error {
	r.quiet.Reset(r.options.Timing.Quiet)
	switch event {
	case "READY":
		return decoded(data, func(e struct{ User, Application created[string] }) {
			r.self.Store(new(app.UserID(e.User.ID)))
			select {
			case r.application <- e.Application.ID:
			default:
			}
		})
	case "INTERACTION_CREATE":
		return decoded(data, func(i interaction) {
			r.start("answering an interaction", func() { r.answer(r.work, r.handler, &i) })
		})
	case "GUILD_CREATE":
		return decoded(data, func(s server) {
			for _, p := range append(s.Channels, s.Threads...) {
				r.note(s.ID, p.ID, p.Type)
			}
		})
	case "CHANNEL_UPDATE":
		return decoded(data, func(p place) { r.note(p.Server, p.ID, p.Type) })
	case "THREAD_CREATE":
		return decoded(data, func(p place) {
			r.threads.announce(threadName{p.Parent, p.Name}, p.ID)
			r.note(p.Server, p.ID, p.Type)
		})
	case "THREAD_UPDATE":
		return decoded(data, func(thread discordgo.Channel) { r.threadChanged(&thread) })
	case "GUILD_DELETE":
		return decoded(data, func(s server) {
			if !s.Unavailable {
				r.log.Info("removed from a server", "server", s.ID)
				r.start("leaving a server", func() { r.removed(r.work, s.ID) })
			}
		})
	}
	return nil
}

func decoded[T any](data json.RawMessage, use func(T)) error {
	var event T
	if err := json.Unmarshal(data, &event); err != nil {
		return err
	}
	use(event)
	return nil
}
