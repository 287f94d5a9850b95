package web

import (
	"errors"

	"umpire/app"
	"umpire/app/games"
	"umpire/internal/lists"
	"umpire/web/internal/wire"
)

func (b *Board) hint(c call, g games.Seen, _ none) (wire.Hint, error) {
	advice, err := b.app.Games.Hint(c.Context(), c.Actor, g, games.Rationed)
	return wire.Hint{Order: advice.Order, Why: games.HintWords(advice, g.Viewer())}, err
}

func (b *Board) review(_ call, g games.Seen, _ none) (wire.Review, error) {
	a, err := b.app.Games.Analyse(g)
	return wire.Review{
		Done: a.Done, Percent: a.Percent, Swings: a.Swings, Totals: a.Totals(), Summary: a.Summary,
		Decisions: lists.Map(a.Lessons, func(l games.Lesson) wire.Decision {
			return wire.Decision{
				Number: games.OrderNumber(l.Number), Turn: l.Turn, Side: l.Side, Cost: games.PointsWords(l.Cost), Played: l.PlayedWords, Better: l.BetterWords, Reason: l.Reason,
				Preview: wire.Frame{Number: l.From, Side: l.Side, Events: l.Preview.Events, View: bare(l.Preview.View)},
			}
		}),
	}, err
}

func (b *Board) playOn(c call, g games.Seen, in wire.PlayOn) (wire.Heading, error) {
	req, err := b.request(c, in.Key)
	if err == nil {
		_, err = b.app.Games.PlayOn(req, g, in.From)
	}
	if err != nil && !errors.Is(err, app.ErrRepeated) {
		return wire.Heading{}, err
	}
	return b.latestGame(c)
}
