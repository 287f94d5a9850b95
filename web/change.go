package web

import (
	"errors"

	"umpire/app"
	"umpire/app/games"
	"umpire/app/library"
	"umpire/engine/game"
	"umpire/internal/lists"
	"umpire/web/internal/wire"
)

// attempts is how often a change is tried while others, which the page need not know of, get in first.
const attempts = 5

// change does a deed once, however often it is sent, and only to the game as the page saw it.
func (b *Board) change(c call, in wire.Change) (out wire.Changed, err error) {
	var told []game.Event
	for range attempts {
		if told, err = b.try(c, in); !errors.Is(err, app.ErrConflict) {
			break
		}
	}
	if err != nil && !errors.Is(err, app.ErrRepeated) {
		return out, err
	}
	id := games.ID{Server: c.Server, Number: c.number()}
	b.changes.ring(id)
	b.announce(id)
	g, err := b.app.Sessions.Open(c.Session, c.number())
	if err != nil {
		return out, err
	}
	out.Secrets = lists.Map(told, func(e game.Event) string { return e.Text })
	if out.State, err = b.outline(c, g); err == nil {
		out.State, err = b.fillIn(out.State, g)
	}
	return out, err
}

func (b *Board) try(c call, in wire.Change) ([]game.Event, error) {
	g, err := b.app.Sessions.Open(c.Session, c.number())
	if err != nil {
		return nil, err
	}
	queue, err := b.app.Games.Queue(g)
	if err != nil {
		return nil, err
	}
	// The keys are read after the game, so that a repeat is never taken for something stale.
	if c.Session, err = b.app.Sessions.Check(token(c.Request)); err != nil {
		return nil, err
	}
	req, err := b.request(c, in.Key)
	switch {
	case err != nil:
		return nil, err
	case g.Viewer() == game.Nobody:
		return nil, app.Forbidden.Errorf("Only the two players can do that.")
	case g.Stage == games.Finished:
		return nil, games.ErrNotInPlay
	case in.Head != g.Head.Number || in.Queue != queue.Revision:
		return nil, errStale
	case !g.Started():
		return nil, b.answerChallenge(req, g, in)
	case in.Order.Verb == "":
		return nil, b.manage(req, g, in)
	}
	return b.order(req, g, in)
}

func (b *Board) order(req app.Request, g games.Seen, in wire.Change) ([]game.Event, error) {
	order, err := vet(g.View(), in.Order)
	switch {
	case err != nil:
	case in.Deed == wire.Play:
		played, err := b.app.Games.Play(req, g, order)
		if !played.Secret {
			// What a public order tells in private comes as a notice.
			return nil, err
		}
		return played.Events, err
	case in.Deed == wire.Enqueue:
		_, err = b.app.Games.Enqueue(req, g, order)
	case in.Deed == wire.AskRuling && order.Verb == game.MakeRuling:
		_, err = b.app.Games.Rule(req, g, games.Asking{}, order.Ruling)
	case in.Deed == wire.StandEverywhere && order.Verb == game.SetStanding && order.Standing.Unit == 0:
		err = b.standEverywhere(req, g, order)
	default:
		err = errNoSuchDeed
	}
	return nil, err
}

var errNoSuchDeed = app.Invalid.Errorf("That cannot be done in this game now.")

// standEverywhere takes only an option's own words, since a list of units means nothing in another game.
func (b *Board) standEverywhere(req app.Request, g games.Seen, order game.Order) error {
	for _, option := range library.Ruleset(g.Rules).Standing {
		for i, value := range option.Values {
			if option.Kind == order.Standing.Kind && value == order.Standing.Value {
				if i == 0 {
					order.Standing.Value = ""
				}
				return b.app.Games.StandEverywhere(req, order.Standing)
			}
		}
	}
	return app.Invalid.Errorf("That standing order cannot be given for all your games.")
}

func (b *Board) manage(req app.Request, g games.Seen, in wire.Change) (err error) {
	switch played, sure := b.app.Games, (games.Asking{Sure: true}); in.Deed {
	case wire.Unqueue:
		_, err = played.Unqueue(req, g, in.Number)
	case wire.Undo:
		_, err = played.Undo(req, g, sure)
	case wire.OfferDraw:
		_, err = played.Draw(req, g, sure)
	case wire.Agree:
		_, err = played.Agree(req, g, in.Number)
	case wire.Disagree:
		err = played.Disagree(req, g, in.Number)
	case wire.Resign:
		err = played.Resign(req, g)
	case wire.Claim:
		err = played.Claim(req, g)
	case wire.Pause:
		if in.Number < 1 || in.Number > games.LongestPause {
			return app.Limit.Errorf("A pause lasts 1 to %d days.", games.LongestPause)
		}
		_, err = played.Pause(req, g, in.Number)
	case wire.Resume:
		_, err = played.Resume(req, g)
	default:
		err = errNoSuchDeed
	}
	return err
}

func (b *Board) answerChallenge(req app.Request, g games.Seen, in wire.Change) (err error) {
	switch {
	case b.options.Guests == "":
		err = app.Forbidden.Errorf("A challenge is answered in Discord.")
	case in.Deed == wire.Accept:
		_, err = b.app.Games.Accept(req, g, library.SeatChoice{Seat: game.Seat{Force: in.Force}})
	case in.Deed == wire.Withdraw:
		err = b.app.Games.Withdraw(req, g.ID.Number)
	default:
		err = errNoSuchDeed
	}
	return err
}
