package web

import (
	"umpire/app/leagues"
	"umpire/app/leagues/season"
	"umpire/web/internal/wire"
)

func leagueLine(l leagues.Heading) wire.LeagueLine {
	return wire.LeagueLine{Number: l.ID.Number, Name: l.Name, Over: l.Over}
}

func (b *Board) league(c call, _ none) (page wire.League, err error) {
	l, err := b.app.Leagues.Get(leagues.ID{Server: c.Server, Number: c.number()})
	if err != nil {
		return page, err
	}
	table, err := b.app.Leagues.Ranking(l)
	if err != nil {
		return page, err
	}
	page.LeagueLine, page.Round = leagueLine(l.Heading), l.State.Round
	if l.State.Stage == season.Running && !l.State.Deadline.IsZero() {
		page.Due = l.Due
	}
	me := l.Player(c.ID)
	for _, s := range table {
		page.Standings = append(page.Standings, wire.Standing{
			Rank: s.Rank, Name: l.Names.Of(s.Player), Points: s.Points.String(),
			Wins: s.Wins, Draws: s.Draws, Losses: s.Losses, Dropped: s.Dropped, You: s.Player == me,
		})
	}
	for _, m := range l.State.Matches {
		pairing := wire.Pairing{Round: m.Round, Open: m.Open(), Winner: m.Result.Winner, Score: m.Result.Score}
		if pairing.Players.Red = l.Names.Of(m.Players.Red); m.Players.Blue != season.Nobody {
			pairing.Players.Blue = l.Names.Of(m.Players.Blue)
		}
		if me != season.Nobody && m.Has(me) {
			g, err := b.app.Leagues.GameOf(l, m.ID)
			if err != nil {
				return page, err
			}
			if g != nil {
				pairing.Game = g.ID.Number
			}
		}
		page.Pairings = append(page.Pairings, pairing)
	}
	return page, nil
}
