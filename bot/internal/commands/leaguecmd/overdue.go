package leaguecmd

import (
	"context"
	"fmt"
	"slices"

	"umpire/app/delivery"
	"umpire/app/jobs"
	"umpire/app/leagues"
	"umpire/app/leagues/season"
	"umpire/bot/chat"
	"umpire/bot/internal/controls"
	"umpire/engine/game"
	"umpire/internal/text"
	"umpire/store"
)

const overdueJob jobs.Kind[overdueMatches] = "overdue-matches"

// overdueAtOnce is how many rows of buttons a message holds.
const overdueAtOnce = 5

// overdueMatches is one message's worth of a late round.
type overdueMatches struct {
	League  leagues.ID       `json:"league"`
	Matches []season.MatchID `json:"matches"`
}

func (p poster) postRoundDue(ctx context.Context, job jobs.Job, id leagues.ID) error {
	overdue, err := p.Leagues.Overdue(ctx, id)
	if overdue == nil {
		return err
	}
	l := league{overdue}
	if len(l.State.Unfinished()) == 0 {
		return p.postNews(ctx, job, leagues.News{League: id, Held: true})
	}
	var late []season.MatchID
	for _, m := range l.State.Unfinished() {
		late = append(late, m.ID)
	}
	message, err := p.callOrganiser(l)
	if err != nil {
		return err
	}
	message.Text = chat.Lines(
		chat.Join(chat.Bold(text.Dotted(l.Name, l.State.RoundTitle(l.State.Round))), chat.Plainf(" is past its deadline. Unfinished matches: %d.", len(late))),
		chat.Join(message.Text, chat.Plain(": settle them below, or give more time. Play goes on until you do.")),
	)
	message.Rows = controls.Rows(l.extendButton(chat.Primary))
	if _, err := p.Platform.Post(ctx, l.Channel, job.Key(), message); err != nil && !delivery.Is(err, delivery.Rejected) {
		return err
	}
	return p.Change(id.Server, func(tx store.Tx) error {
		for some := range slices.Chunk(late, overdueAtOnce) {
			if err := overdueJob.Add(p.Queue, tx, job.Lane, overdueMatches{id, some}); err != nil {
				return err
			}
		}
		return nil
	})
}

func (p poster) postOverdue(ctx context.Context, job jobs.Job, late overdueMatches) error {
	l, err := p.league(late.League)
	if err != nil {
		return err
	}
	var message chat.Message
	for _, m := range l.State.Select(func(m season.Match) bool { return m.Open() && slices.Contains(late.Matches, m.ID) }) {
		g, err := p.Leagues.GameOf(l.League, m.ID)
		if err != nil {
			return err
		}
		message.Text = chat.Lines(message.Text, l.matchText(m, g))
		message.Rows = append(message.Rows, l.settleButtons(m, g != nil))
	}
	if message.Rows != nil {
		_, err = p.Platform.Post(ctx, l.Channel, job.Key(), message)
	}
	return err
}

func (l league) settleButtons(m season.Match, hasGame bool) chat.Row {
	const nameLength = 20
	settle := func(label string, how leagues.Settlement) chat.Button {
		return controls.Button(fmt.Sprintf("%d: %s", m.ID, label), chat.Quiet, controls.LeagueSettle.ID(l.ID.Number, m.ID, how))
	}
	byScore := "Draw"
	if hasGame {
		byScore = "As it stands"
	}
	return chat.Row{Buttons: []chat.Button{
		settle(byScore, leagues.AsItStands),
		settle(text.Clip(l.Names.Of(m.Players.Red), nameLength)+" forfeits", leagues.Settlement(game.Red)),
		settle(text.Clip(l.Names.Of(m.Players.Blue), nameLength)+" forfeits", leagues.Settlement(game.Blue)),
		settle("Both forfeit", leagues.BothForfeit),
	}}
}
