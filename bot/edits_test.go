package bot

import (
	"context"
	"slices"
	"strings"
	"testing"

	"umpire/app"
	"umpire/app/delivery"
	"umpire/bot/chat"
)

// busyHall can edit, but has no lull until it is told.
type busyHall struct {
	*hall
	waiting, lull chan struct{}
	handOffs      chan chat.Message
	// edits has the words of each, or nothing for one that takes the buttons away.
	edits []string
}

func (*busyHall) CanEdit() bool { return true }

func (h *busyHall) AwaitLull(ctx context.Context, _ app.ChannelID) error {
	select {
	case h.waiting <- struct{}{}:
	default:
	}
	select {
	case <-h.lull:
	case <-ctx.Done():
	}
	return ctx.Err()
}

func (h *busyHall) Edit(_ context.Context, _ app.ChannelID, _ app.MessageID, m chat.Message) error {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.edits = append(h.edits, m.Text.String())
	return nil
}

func (h *busyHall) ClearControls(ctx context.Context, in app.ChannelID, id app.MessageID) error {
	return h.Edit(ctx, in, id, chat.Message{})
}

func (h *busyHall) Post(ctx context.Context, to app.ChannelID, key delivery.Key, m chat.Message) (app.MessageID, error) {
	if m.Urgent {
		defer func() { h.handOffs <- m }()
	}
	return h.hall.Post(ctx, to, key, m)
}

const twoSquads = `
rules: classic
mission: none
table: [48, 36]
turn: 1
to_act: red
units:
  - {id: 1, side: red, name: Left, models: [{type: Regular, weapons: [Rifle], at: [[10, 10]]}]}
  - {id: 2, side: red, name: Right, models: [{type: Regular, weapons: [Rifle], at: [[30, 10]]}]}
  - {id: 11, side: blue, models: [{type: Regular, weapons: [Rifle], at: [[10, 30]]}]}
`

// awaitingLull gives a game in which Red has moved one unit, and the edit that would show it is waiting.
func awaitingLull(t *testing.T) (*club, *busyHall) {
	c := newClub(t)
	h := &busyHall{hall: c.hall, waiting: make(chan struct{}, 1), lull: make(chan struct{}, 9), handOffs: make(chan chat.Message, 9)}
	c.platform = h
	c.restart()
	h.lull <- struct{}{}
	c.accepted(c.send(withPosition(c.request("ann: /game new opponent:bob"), twoSquads)))
	c.do("bob: /game accept")
	<-h.waiting
	<-h.handOffs
	h.edits = nil
	c.accepted(c.Handle(t.Context(), c.request("ann: /move unit:1 to:3 north preview:false")))
	<-h.waiting
	return c, h
}

func TestAnEditThatIsOvertakenIsNeverSent(t *testing.T) {
	c, h := awaitingLull(t)
	c.accepted(c.Handle(t.Context(), c.request("ann: /move unit:2 to:3 north preview:false")))
	close(h.lull)
	c.must(c.Queue.Idle(t.Context()))
	if len(h.edits) != 1 || !strings.Contains(h.edits[0], "Left (1)") || !strings.Contains(h.edits[0], "Right (2)") {
		t.Errorf("the edits were %q", h.edits)
	}
}

func TestAHandOffDoesNotWaitForAnEdit(t *testing.T) {
	c, h := awaitingLull(t)
	c.accepted(c.Handle(t.Context(), c.request("ann: /done through:turn preview:false")))
	if post := <-h.handOffs; !strings.Contains(post.Text.String(), "Left (1)") {
		t.Errorf("the hand-off lacks the run: %s", post.Text)
	}
	close(h.lull)
	c.must(c.Queue.Idle(t.Context()))
	if !slices.Equal(h.edits, []string{""}) {
		t.Errorf("want only the old post's buttons taken away, and the edits were %q", h.edits)
	}
}
