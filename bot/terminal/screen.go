package terminal

import (
	"context"
	"sync"

	"umpire/app"
	"umpire/app/delivery"
	"umpire/bot/chat"
)

// Screen is the terminal's chat.Platform. It holds what is posted until a Session shows it.
type Screen struct {
	mu     sync.Mutex
	posted []chat.Message
}

// Post holds a message to be shown.
func (s *Screen) Post(_ context.Context, _ app.ChannelID, key delivery.Key, m chat.Message) (app.MessageID, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.posted = append(s.posted, m)
	return app.MessageID(key), nil
}

// Edit shows the message again, as it now is.
func (s *Screen) Edit(ctx context.Context, in app.ChannelID, id app.MessageID, m chat.Message) error {
	_, err := s.Post(ctx, in, delivery.Key(id), m)
	return err
}

// CanEdit is false: what is printed stays.
func (*Screen) CanEdit() bool { return false }

// AwaitLull never waits.
func (*Screen) AwaitLull(context.Context, app.ChannelID) error { return nil }

// ClearControls does nothing.
func (*Screen) ClearControls(context.Context, app.ChannelID, app.MessageID) error { return nil }

// Pin does nothing: a terminal has no pins.
func (*Screen) Pin(context.Context, app.ChannelID, app.MessageID) error { return nil }

// Venue finds nothing amiss.
func (*Screen) Venue(context.Context, app.ChannelID) (chat.Venue, error) { return chat.Venue{}, nil }

// OpenThread makes the thread's id from its name.
func (*Screen) OpenThread(_ context.Context, _ app.ChannelID, name string) (app.ChannelID, error) {
	return threadID(app.ChannelID(name)), nil
}

// DirectChannel gives a channel that is shown like any other.
func (*Screen) DirectChannel(_ context.Context, with app.UserID) (app.ChannelID, error) {
	return app.ChannelID("@" + with), nil
}

func (s *Screen) take() []chat.Message {
	s.mu.Lock()
	defer s.mu.Unlock()
	posted := s.posted
	s.posted = nil
	return posted
}
