package games

import (
	"umpire/app"
	"umpire/engine/game"
	"umpire/internal/lists"
	"umpire/store"
)

// Played is an order that has been stored.
type Played struct {
	Secret bool
	// Events are those that its side may see.
	Events []game.Event
	// Followed counts the queued orders that it set off. After includes them.
	Followed int
	After    Seen
}

// Play gives an order for the actor's side.
func (s *Service) Play(req app.Request, g Seen, order game.Order) (Played, error) {
	side, err := g.m.seatOf(req.Actor)
	if err != nil {
		return Played{}, err
	}
	if order.Verb == game.MakeRuling {
		return Played{}, app.Forbidden.Errorf("A ruling needs both players, or an organiser.").With(app.AskRuling)
	}
	b, err := s.play(req, g.m, submission{Side: side, Order: order, DiceNonce: string(req.Nonce)})
	if err != nil {
		return Played{}, err
	}
	entry := b.changes[0].entry
	return Played{
		Secret: entry.Step.Secret(), Followed: len(b.changes) - 1, After: b.now.seenBy(side),
		Events: lists.Filter(entry.Events, func(e game.Event) bool { return !e.Secret || e.Side == side }),
	}, nil
}

// PlayEmptySeat gives an order for the side to act, if no person plays it.
func (s *Service) PlayEmptySeat(g Seen, order game.Order, nonce string) error {
	if who := g.Players.Of(g.ToAct); who.ID != "" {
		return app.Forbidden.Errorf("That is %s's move.", who.Name)
	}
	return s.playUnasked(g.m, submission{Side: g.ToAct, Order: order, DiceNonce: nonce}, nil)
}

// submission is an order on its way.
type submission struct {
	Side      game.Side
	Order     game.Order
	Source    Source
	DiceNonce string
}

// play is the way of every order, whoever or whatever gives it.
func (s *Service) play(req app.Request, m *match, sub submission) (*orderBatch, error) {
	if m.Stage != Playing {
		return nil, ErrNotInPlay
	}
	b := &orderBatch{s: s, submission: sub, now: m}
	if err := b.run(); err != nil {
		return nil, err
	}
	return b, s.env.Update(req, b.store)
}

// playUnasked is play for an order that no request brings. Check, if set, can stop it at the last moment.
func (s *Service) playUnasked(m *match, sub submission, check func(store.Tx) error) error {
	_, err := s.play(app.Request{Actor: app.Actor{Server: m.ID.Server}, Also: check}, m, sub)
	return err
}
