// Package delivery says how a front end can fail to reach people, which decides what becomes of a job or a deadline.
package delivery

import (
	"context"
	"errors"
	"time"

	"umpire/store"
)

// Key identifies one post across retries.
type Key string

// Fault is a platform's failure. Its text holds no token.
type Fault struct {
	Kind Kind
	// Why is fit to show to whoever can mend it.
	Why string
	// RetryAfter is how long the platform asked to be left alone, if it did.
	RetryAfter time.Duration
}

func (f *Fault) Error() string { return f.Why }

// Kind says what to do about a fault.
type Kind int

const (
	// Passing is worth trying again.
	Passing Kind = iota
	// ChannelGone and MessageGone were deleted.
	ChannelGone
	// MessageGone means that the message has been deleted.
	MessageGone
	// Forbidden lasts until someone grants a permission or unlocks a thread.
	Forbidden
	// Rejected means that this one message will never be taken.
	Rejected
)

// Is reports whether an error is a fault of a kind.
func Is(err error, kind Kind) bool {
	fault, ok := errors.AsType[*Fault](err)
	return ok && fault.Kind == kind
}

// UnlessLasting passes over a lasting fault, for a post that no game should wait for.
func UnlessLasting(err error) error {
	if fault, ok := errors.AsType[*Fault](err); ok && fault.Kind != Passing {
		return nil
	}
	return err
}

type serverKey struct{}

// ForServer marks work as being done for one server.
func ForServer(ctx context.Context, server store.Scope) context.Context {
	return context.WithValue(ctx, serverKey{}, server)
}

// ServerOf gives the server that work is marked with, if any.
func ServerOf(ctx context.Context) store.Scope {
	server, _ := ctx.Value(serverKey{}).(store.Scope)
	return server
}
