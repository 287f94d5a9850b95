package terminal

import (
	"context"
	"sync"

	"umpire/bot/internal/chat"
)

// Screen is the terminal's chat.Platform. It holds what is posted until a Session shows it.
type Screen struct {
	mu     sync.Mutex
	posted []chat.Message
}

// Post holds a message to be shown.
func (s *Screen) Post(_ context.Context, _ chat.ChannelID, key chat.PostKey, m chat.Message) (chat.MessageID, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.posted = append(s.posted, m)
	return chat.MessageID(key), nil
}

// Edit shows the message again, as it now is.
func (s *Screen) Edit(ctx context.Context, in chat.ChannelID, id chat.MessageID, m chat.Message) error {
	_, err := s.Post(ctx, in, chat.PostKey(id), m)
	return err
}

// Pin does nothing: a terminal has no pins.
func (*Screen) Pin(context.Context, chat.ChannelID, chat.MessageID) error { return nil }

// Venue finds nothing amiss.
func (*Screen) Venue(context.Context, chat.ChannelID) (chat.Venue, error) { return chat.Venue{}, nil }

// OpenThread makes the thread's id from its name.
func (*Screen) OpenThread(_ context.Context, _ chat.ChannelID, name string) (chat.ChannelID, error) {
	return threadID(name), nil
}

// DirectChannel gives a channel that is shown like any other.
func (*Screen) DirectChannel(_ context.Context, with chat.UserID) (chat.ChannelID, error) {
	return chat.ChannelID("@" + with), nil
}

func (s *Screen) take() []chat.Message {
	s.mu.Lock()
	defer s.mu.Unlock()
	posted := s.posted
	s.posted = nil
	return posted
}
