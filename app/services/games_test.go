package services_test

import (
	"errors"
	"testing"
	"time"

	"umpire/app"
	"umpire/app/apptest"
	"umpire/app/games"
	"umpire/app/library"
	"umpire/engine/game"
	"umpire/internal/clock"
)

func TestAChallengeIsForThoseItNames(t *testing.T) {
	h := apptest.New(t)
	refused(t, errOf(h.Games.Challenge(h.From(ann), apptest.Channel, ann.Person, game.Setup{}, "")), app.Invalid)
	number := h.Challenge(ann, bob)
	g := h.Open(bob, number)
	accept := func(r app.Request) error { return errOf(h.Games.Accept(r, g, library.SeatChoice{})) }
	useCases{
		"Accept":      accept,
		"Withdraw":    func(r app.Request) error { return h.Games.Withdraw(r, number) },
		"AnswerOffer": func(r app.Request) error { return h.Games.AnswerOffer(r, g, games.Offer{}.Mark(), true) },
	}.refuse(t, h, cat, olga, apptest.Abroad(ann), apptest.Abroad(bob))
	refused(t, accept(h.From(ann)), app.Forbidden)
	h.Must(accept(h.From(bob)))
	equal(t, "stage", h.Open(cat, number).Stage, games.Playing)
	refused(t, h.Games.Withdraw(h.From(ann), number), app.Stale)
}

func TestAnOpenChallengeIsForAnyoneOnItsServer(t *testing.T) {
	h := apptest.New(t)
	replaced := h.Challenge(ann, app.Actor{})
	g := h.Open(cat, h.Challenge(ann, app.Actor{}))
	equal(t, "the earlier one", h.Open(cat, replaced).Stage, games.Withdrawn)
	refused(t, errOf(h.Games.Accept(h.From(apptest.Abroad(cat)), g, library.SeatChoice{})), app.Stale)
	h.Must(errOf(h.Games.Accept(h.From(cat), g, library.SeatChoice{})))
	equal(t, "side", h.Open(cat, g.ID.Number).Viewer(), game.Blue)
}

func TestOnlyItsPlayersChangeAGame(t *testing.T) {
	m := apptest.New(t).Match(ann, bob)
	s, sure := m.Games, games.Asking{Sure: true}
	offer, err := s.Draw(m.From(m.Waiter), m.Seen(m.Waiter), sure)
	m.Must(err)
	m.Enqueue(m.Waiter, apptest.EndTurn())
	m.Must(errOf(s.Pause(m.From(m.Waiter), m.Seen(m.Waiter), 30)))
	// It is the actor who counts, even with a player's view in hand.
	for _, g := range []games.Seen{m.Seen(cat), m.Seen(m.Mover), m.Seen(m.Waiter)} {
		useCases{
			"Play":        func(r app.Request) error { return errOf(s.Play(r, g, apptest.EndTurn())) },
			"Enqueue":     func(r app.Request) error { return errOf(s.Enqueue(r, g, apptest.EndTurn())) },
			"Unqueue":     func(r app.Request) error { return errOf(s.Unqueue(r, g, 0)) },
			"Undo":        func(r app.Request) error { return errOf(s.Undo(r, g, sure)) },
			"Resign":      func(r app.Request) error { return s.Resign(r, g) },
			"Claim":       func(r app.Request) error { return s.Claim(r, g) },
			"Recall":      func(r app.Request) error { return s.Recall(r, g) },
			"Pause":       func(r app.Request) error { return errOf(s.Pause(r, g, 1)) },
			"AnswerPause": func(r app.Request) error { return s.AnswerPause(r, g, 30, true) },
			"Resume":      func(r app.Request) error { return errOf(s.Resume(r, g)) },
		}.refuse(t, m.Harness, cat, olga, apptest.Abroad(m.Mover), apptest.Abroad(m.Waiter))
		useCases{
			"Draw":       func(r app.Request) error { return errOf(s.Draw(r, g, sure)) },
			"Substitute": func(r app.Request) error { return errOf(s.Substitute(r, g, sure, game.Red, cat.Person)) },
			"Rule": func(r app.Request) error {
				return errOf(s.Rule(r, g, sure, game.Ruling{Kind: game.SetSuppression, Unit: 1, Value: 2}))
			},
			"Agree":    func(r app.Request) error { return errOf(s.Agree(r, g, offer.Number)) },
			"Disagree": func(r app.Request) error { return s.Disagree(r, g, offer.Number) },
			"Review":   func(r app.Request) error { return errOf(s.Review(r.Actor, m.Number, "")) },
		}.refuse(t, m.Harness, cat, apptest.Abroad(m.Mover), apptest.Abroad(olga))
		refused(t, s.PlayEmptySeat(g, apptest.EndTurn(), "nonce"), app.Forbidden)
	}
}

func TestAnOrderIsPlayedInTurnAndOnce(t *testing.T) {
	m := apptest.New(t).Match(ann, bob)
	g, req := m.Seen(m.Mover), m.From(m.Mover)
	if _, ok := errors.AsType[*game.Refusal](errOf(m.Games.Play(m.From(m.Waiter), g, apptest.EndTurn()))); !ok {
		t.Error("the rules let the wrong side move")
	}
	m.Must(errOf(m.Games.Play(req, g, apptest.EndTurn())))
	equal(t, "delivered again", errOf(m.Games.Play(req, g, apptest.EndTurn())), app.ErrRepeated)
	equal(t, "entries", m.Seen(cat).Head.Number, g.Head.Number+1)
	m.Must(m.Games.Resign(m.From(bob), m.Seen(bob)))
	equal(t, "winner", m.Seen(cat).View().Winner, game.RedWins)
	refused(t, errOf(m.Games.Play(m.From(m.Waiter), m.Seen(m.Waiter), apptest.EndTurn())), app.Stale)
}

func TestAQueueRunsWhenPlayPasses(t *testing.T) {
	m := apptest.New(t).Match(ann, bob)
	m.Enqueue(m.Waiter, apptest.EndTurn())
	refused(t, errOf(m.Games.Unqueue(m.From(m.Waiter), m.Seen(m.Waiter), 2)), app.NotFound)
	m.Must(errOf(m.Games.Unqueue(m.From(m.Waiter), m.Seen(m.Waiter), 1)))
	equal(t, "queued", m.Queued(m.Seen(m.Waiter)), 0)
	m.Enqueue(m.Waiter, apptest.EndTurn())
	equal(t, "set off", m.Play(m.Mover, apptest.EndTurn()).Followed, 1)
	equal(t, "left", m.Queued(m.Seen(m.Waiter)), 0)
}

// miss lets a reminder come, and then the deadline.
func miss(m apptest.Match) {
	m.Pass(18 * time.Hour)
	m.Pass(6 * time.Hour)
}

func TestOneMissedDeadlinePlaysDefaultsAndTwoLoseTheGame(t *testing.T) {
	m := apptest.New(t).Match(ann, bob)
	absent := m.Seen(m.Mover).Viewer()
	claim := func(who app.Actor) error { return m.Games.Claim(m.From(who), m.Seen(who)) }
	refused(t, claim(m.Waiter), app.Invalid)
	miss(m)
	equal(t, "reminders", m.Reminders.Load(), 1)
	equal(t, "to act", m.Seen(cat).ToAct, absent.Other())
	for m.Seen(cat).ToAct != absent {
		m.Play(m.Waiter, apptest.EndTurn())
	}
	miss(m)
	refused(t, claim(m.Mover), app.Invalid)
	m.Must(claim(m.Waiter))
	equal(t, "winner", m.Seen(cat).Result.Winner, game.Winner(absent.Other()))
}

func TestALongPauseNeedsTheOpponent(t *testing.T) {
	m := apptest.New(t).Match(ann, bob)
	g := m.Seen(ann)
	due := func() time.Duration {
		c, err := m.Games.Clock(g.Game)
		m.Must(err)
		return c.Due.Sub(m.Time.Now())
	}
	m.Must(errOf(m.Games.Pause(m.From(ann), g, 2)))
	m.Must(errOf(m.Games.Pause(m.From(ann), g, 30)))
	equal(t, "before consent", due(), 3*clock.Day)
	refused(t, m.Games.AnswerPause(m.From(ann), g, 30, true), app.Stale)
	m.Must(m.Games.AnswerPause(m.From(bob), g, 30, true))
	equal(t, "after consent", due(), 33*clock.Day)
	refused(t, errOf(m.Games.Resume(m.From(bob), g)), app.Forbidden)
	m.Must(errOf(m.Games.Resume(m.From(ann), g)))
	equal(t, "resumed", due(), clock.Day)
}

func TestAProposalNeedsBothPlayersOrAnOrganiserWhoIsNeither(t *testing.T) {
	for _, decider := range []app.Actor{bob, olga} {
		m := apptest.New(t).Match(ann, bob)
		offer, err := m.Games.Draw(m.From(apptest.Manager(ann)), m.Seen(ann), games.Asking{Sure: true})
		m.Must(err)
		m.Must(errOf(m.Games.Agree(m.From(apptest.Manager(ann)), m.Seen(ann), offer.Number)))
		equal(t, "with one voice", m.Seen(cat).Stage, games.Playing)
		m.Must(errOf(m.Games.Agree(m.From(decider), m.Seen(decider), offer.Number)))
		equal(t, "winner", m.Seen(cat).Result.Winner, game.Draw)
	}
}

func TestAProposalLapsesWhenTheGameMovesOn(t *testing.T) {
	m := apptest.New(t).Match(ann, bob)
	offer, err := m.Games.Draw(m.From(ann), m.Seen(ann), games.Asking{})
	m.Must(err)
	m.Play(m.Mover, apptest.EndTurn())
	refused(t, errOf(m.Games.Agree(m.From(bob), m.Seen(bob), offer.Number)), app.Stale)
}

func TestOnlyTheOpponentAgreesToAnUndo(t *testing.T) {
	m := apptest.New(t).Match(ann, bob)
	before := m.Seen(cat)
	m.Play(m.Mover, apptest.EndTurn())
	m.Play(m.Waiter, apptest.EndTurn())
	asked, err := m.Games.Undo(m.From(m.Mover), m.Seen(m.Mover), games.Asking{})
	m.Must(err)
	agree := func(r app.Request) error { return errOf(m.Games.Agree(r, m.Seen(cat), asked.Number)) }
	useCases{"Agree": agree}.refuse(t, m.Harness, cat, olga, apptest.Abroad(m.Waiter))
	m.Must(agree(m.From(m.Waiter)))
	equal(t, "turn", m.Seen(cat).View().Turn, before.View().Turn)
	equal(t, "to act", m.Seen(cat).ToAct, before.ToAct)
}
