package chat

import (
	"context"
	"time"
)

// Platform is where the bot speaks unasked. Each call is tried once, and fails
// with a *Fault.
type Platform interface {
	// Post sends a message, as several if it is long, and gives the id of the last.
	// Posting again soon with the same key does not repeat it. Where files or words
	// are refused, it posts what it can and says so.
	Post(ctx context.Context, to ChannelID, key PostKey, m Message) (MessageID, error)
	// Edit replaces the whole of a message.
	Edit(ctx context.Context, in ChannelID, id MessageID, m Message) error
	Pin(ctx context.Context, in ChannelID, id MessageID) error
	// OpenThread makes a public thread. A mention in it brings a person in.
	OpenThread(ctx context.Context, in ChannelID, name string) (ChannelID, error)
	// Venue says what a channel can hold.
	Venue(ctx context.Context, id ChannelID) (Venue, error)
	// DirectChannel gives the channel for direct messages to a person.
	DirectChannel(ctx context.Context, with UserID) (ChannelID, error)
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

// PostKey identifies one post across retries.
type PostKey string

// Fault is a platform's failure. Its text holds no token.
type Fault struct {
	Kind FaultKind
	// Why is fit to show to whoever can mend it.
	Why string
	// RetryAfter is how long the platform asked to be left alone, if it did.
	RetryAfter time.Duration
}

func (f *Fault) Error() string { return f.Why }

// FaultKind says what to do about a fault.
type FaultKind int

// The kinds of fault.
const (
	// Passing is worth trying again.
	Passing FaultKind = iota
	// ChannelGone and MessageGone were deleted.
	ChannelGone
	MessageGone
	// Forbidden lasts until someone grants a permission or unlocks a thread.
	Forbidden
	// Rejected means that this one message will never be taken.
	Rejected
)
