package chat

import (
	"context"

	"umpire/app"
	"umpire/app/delivery"
)

// Platform is where the bot speaks unasked. Each call is tried once, and fails
// with a *delivery.Fault.
type Platform interface {
	// Post sends a message, as several if it is long, and gives the id of the last.
	// Posting again soon with the same key does not repeat it. Where files or words
	// are refused, it posts what it can and says so.
	Post(ctx context.Context, to app.ChannelID, key delivery.Key, m Message) (app.MessageID, error)
	// Edit replaces the whole of a message.
	Edit(ctx context.Context, in app.ChannelID, id app.MessageID, m Message) error
	// ClearControls takes a message's buttons and menus away, and leaves the rest.
	ClearControls(ctx context.Context, in app.ChannelID, id app.MessageID) error
	// AwaitLull waits until an edit in the channel could go at once, and keep no other call waiting.
	// It comes before making an edit that can wait, since by then that may no longer be wanted.
	AwaitLull(ctx context.Context, in app.ChannelID) error
	// CanEdit reports whether an edit shows in place. Where it does not, each order has a post of its own.
	CanEdit() bool
	Pin(ctx context.Context, in app.ChannelID, id app.MessageID) error
	// OpenThread makes a public thread. A mention in it brings a person in.
	OpenThread(ctx context.Context, in app.ChannelID, name string) (app.ChannelID, error)
	// Venue says what a channel can hold.
	Venue(ctx context.Context, id app.ChannelID) (Venue, error)
	// DirectChannel gives the channel for direct messages to a person.
	DirectChannel(ctx context.Context, with app.UserID) (app.ChannelID, error)
}

// Venue is a channel as a home for games and leagues.
type Venue struct {
	Kind ChannelKind
	// Missing names the permissions that the bot needs there and lacks.
	Missing []Permission
}

// ChannelKind tells a channel that takes both messages and threads from those that do not.
type ChannelKind int

// The kinds of channel.
const (
	TextChannel ChannelKind = iota
	Thread
	Forum
	VoiceChat
	OtherChannel
)
