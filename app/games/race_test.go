package games_test

import (
	"errors"
	"testing"
	"time"

	"umpire/app"
	"umpire/app/apptest"
	"umpire/app/games"
	"umpire/app/library"
)

var ann, bob = apptest.Member("Ann"), apptest.Member("Bob")

// loses races two requests, and checks that the one which read first and stores last changes nothing.
func loses(t *testing.T, h *apptest.Harness, loser func() error, winner func()) {
	t.Helper()
	var won string
	err := h.Race(loser, func() {
		winner()
		won = h.Contents()
	})
	if changed := h.Contents() != won; changed || !errors.Is(err, app.ErrConflict) {
		t.Errorf("the loser gave %v; it changed the store: %v", err, changed)
	}
}

func playing(m apptest.Match) func() error {
	return func() error {
		_, err := m.Games.Play(m.From(m.Mover), m.Seen(m.Mover), apptest.EndTurn())
		return err
	}
}

func queueing(m apptest.Match) func() error {
	return func() error {
		_, err := m.Games.Enqueue(m.From(m.Waiter), m.Seen(m.Waiter), apptest.EndTurn())
		return err
	}
}

func TestAnOrderLosesToAnother(t *testing.T) {
	m := apptest.New(t).Match(ann, bob)
	loses(t, m.Harness, playing(m), func() { m.Must(playing(m)()) })
}

func TestAnAcceptanceLosesToAWithdrawal(t *testing.T) {
	h := apptest.New(t)
	number := h.Challenge(ann, bob)
	loses(t, h, func() error {
		_, err := h.Games.Accept(h.From(bob), h.Open(bob, number), library.SeatChoice{})
		return err
	}, func() { h.Must(h.Games.Withdraw(h.From(ann), number)) })
}

func TestAQueuedOrderLosesToAPlayedOne(t *testing.T) {
	m := apptest.New(t).Match(ann, bob)
	loses(t, m.Harness, queueing(m), func() { m.Must(playing(m)()) })
}

func TestAPauseLosesToAnOrder(t *testing.T) {
	m := apptest.New(t).Match(ann, bob)
	loses(t, m.Harness, func() error {
		_, err := m.Games.Pause(m.From(m.Waiter), m.Seen(m.Waiter), 1)
		return err
	}, func() { m.Must(playing(m)()) })
}

func TestWhatWritesAQueueLosesToAQueuedOrder(t *testing.T) {
	for _, loser := range []func(apptest.Match) func() error{queueing, playing} {
		m := apptest.New(t).Match(ann, bob)
		loses(t, m.Harness, loser(m), func() { m.Must(queueing(m)()) })
	}
}

func TestAnAgreementLosesToTheProposalsWithdrawal(t *testing.T) {
	m := apptest.New(t).Match(ann, bob)
	offer, err := m.Games.Draw(m.From(ann), m.Seen(ann), games.Asking{})
	m.Must(err)
	loses(t, m.Harness, func() error {
		decision, err := m.Games.Agree(m.From(bob), m.Seen(bob), offer.Number)
		if decision.After != nil {
			t.Error("the loser is shown a game that never was")
		}
		return err
	}, func() { m.Must(m.Games.Disagree(m.From(ann), m.Seen(ann), offer.Number)) })
}

func TestAProposalLosesToAnOrder(t *testing.T) {
	m := apptest.New(t).Match(ann, bob)
	loses(t, m.Harness, func() error {
		_, err := m.Games.Draw(m.From(m.Waiter), m.Seen(m.Waiter), games.Asking{})
		return err
	}, func() { m.Must(playing(m)()) })
}

func TestADeadlineLosesToAPause(t *testing.T) {
	m := apptest.New(t).Match(ann, bob)
	before := m.Seen(m.Mover)
	m.Pass(18 * time.Hour)
	// From here the test rings the alarm itself.
	m.Queue.Stop()
	m.Pass(6 * time.Hour)
	m.Must(m.Race(func() error {
		return m.Games.Ring(t.Context(), before.ID, func(games.Reminder) error { return errors.New("the deadline has not come") })
	}, func() {
		_, err := m.Games.Pause(m.From(m.Mover), before, 1)
		m.Must(err)
	}))
	if after := m.Seen(m.Mover); after.Head != before.Head {
		t.Errorf("defaults were played in a paused game, from %v to %v", before.Head, after.Head)
	}
}
