package games

import (
	"cmp"
	"fmt"

	"umpire/app"
	"umpire/engine/game"
	"umpire/internal/text"
	"umpire/store"
)

// PlayOn starts a game against the computer from the table that an entry of a finished game left. The
// actor takes the side that was to act. It has dice of its own, and none of the old game's secret orders.
func (s *Service) PlayOn(req app.Request, g Seen, from OrderNumber) (Game, error) {
	switch {
	case g.m.sideOf(req.Actor) == game.Nobody:
		return Game{}, app.Forbidden.Errorf("Only the players of a game can play on from it.").With(app.StartGame)
	case from > g.Head.Number:
		return Game{}, app.NotFound.Errorf("The game never reached order %d.", from)
	}
	if err := g.mayReview(); err != nil {
		return Game{}, err
	}
	then, err := s.WatchAt(g.ID, from)
	if err != nil {
		return Game{}, err
	}
	table := then.table.SeenBy(game.Nobody)
	view := table.View(game.Nobody)
	if view.Over {
		return Game{}, app.Invalid.Errorf("The game was over by then. Pick an earlier moment.")
	}
	level := cmp.Or(g.Computer, game.Hard)
	plan := Plan{
		Server: req.Server, Channel: g.Channel, Pace: app.Untimed, Computer: level, Host: view.ToAct, midGame: true,
		Title: text.Dotted(fmt.Sprintf("%s (%s, from game %d)", view.Title, view.Rules, g.ID.Number), string(level)+" computer"),
	}
	*plan.Players.Of(plan.Host) = req.Person
	opening := game.Event{
		Kind: game.ActStartGame.Kind(), Act: game.ActStartGame,
		Text: fmt.Sprintf("%s, from order %d of game %d, in %s.", view.Title, from, g.ID.Number, TurnName(view.Turn)),
	}
	var made Game
	err = s.env.Update(req, func(tx store.Tx) error {
		if err := s.belowGameLimit(tx, req.Server, req.ID); err != nil {
			return err
		}
		m, err := s.create(tx, plan)
		if err != nil {
			return err
		}
		ch, err := s.prepare(m, table, Entry{Kind: Started, DiceNonce: string(req.Nonce), Events: []game.Event{opening}})
		if err != nil {
			return err
		}
		ch.after.Rules, ch.after.Costs = view.Rules, g.Costs
		made = ch.after.public()
		return s.recordStart(tx, ch)
	})
	return made, err
}
