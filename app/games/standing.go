package games

import (
	"errors"
	"slices"

	"umpire/app"
	"umpire/app/accounts"
	"umpire/app/library"
	"umpire/engine/game"
	"umpire/store"
)

// StandEverywhere gives a standing order in each of the actor's games, and keeps it for those to come. One with no value lifts it.
func (s *Service) StandEverywhere(req app.Request, order game.StandingOrder) error {
	_, err := s.accounts.Prefer(req, func(p *accounts.Preferences) {
		p.Standing = slices.DeleteFunc(p.Standing, func(o game.StandingOrder) bool { return o.Kind == order.Kind })
		if order.Value != "" {
			p.Standing = append(p.Standing, order)
		}
	})
	if err != nil {
		return err
	}
	all, err := s.Current(req.Actor)
	for _, g := range all {
		err = errors.Join(err, s.onLatest(g.ID, func(m *match) error {
			if m.Stage != Playing || !HasStanding(m.Rules, order.Kind) {
				return nil
			}
			return s.playUnasked(m, submission{Side: m.sideOf(req.Actor), Order: game.Order{Verb: game.SetStanding, Standing: order}, DiceNonce: string(req.Nonce)}, nil)
		}))
	}
	return err
}

// HasStanding reports whether a ruleset has a kind of standing order.
func HasStanding(rules game.RulesetID, kind game.StandingKind) bool {
	return slices.ContainsFunc(library.Ruleset(rules).Standing, func(o game.StandingOption) bool { return o.Kind == kind })
}

// standAsUsual gives each player's orders for all their games, as secret entries after a new game's first.
func (s *Service) standAsUsual(tx store.Tx, m *match) error {
	for _, side := range game.Sides() {
		preferred, err := accounts.Preferred.OrZero(tx, app.PersonKey(m.ID.Server, m.Players.Of(side).ID))
		if err != nil {
			return err
		}
		for _, standing := range preferred.Standing {
			if m.Stage != Playing || !HasStanding(m.Rules, standing.Kind) {
				continue
			}
			b := orderBatch{s: s, now: m}
			if err := b.apply(side, game.Order{Verb: game.SetStanding, Standing: standing}, FromPlayer); err != nil {
				return err
			}
			if err := s.record(tx, b.changes[0]); err != nil {
				return err
			}
			m = b.now
		}
	}
	return nil
}
