package commands

import (
	"context"
	"fmt"
	"slices"

	"umpire/bot/internal/chat"
	"umpire/bot/internal/jobs"
	"umpire/bot/internal/league"
	"umpire/bot/internal/records"
	"umpire/engine/game"
	"umpire/store"
)

const (
	roundDueJob jobs.Kind[records.LeagueID] = "round-due"
	overdueJob  jobs.Kind[overdueMatches]   = "overdue-matches"

	leagueSettleControl controlKind = "league-settle"

	// overdueAtOnce is how many rows of buttons a message holds.
	overdueAtOnce = 5
)

// overdueMatches is one message's worth of a late round.
type overdueMatches struct {
	League  records.LeagueID `json:"league"`
	Matches []league.MatchID `json:"matches"`
}

// settlement is what a button does to a late match. A side's name is a forfeit by that side.
type settlement string

const (
	asItStands  settlement = "score"
	bothForfeit settlement = "both"
)

func (a *amendment) watchDeadline() error {
	return a.setLeagueDeadline(a.tx, leagueDeadline{League: a.ID}, a.state.Deadline)
}

// callOrganiser mentions whoever created the league, since a role cannot be notified, and then the rest.
func (s *Service) callOrganiser(sn *season) (chat.Message, error) {
	return records.Read(s.Store, func(tx *store.Tx) (chat.Message, error) {
		created, err := sn.note(tx, 0)
		if created.By.ID == "" {
			return chat.Message{Text: chat.Plain("Organisers")}, err
		}
		return chat.Message{Text: chat.Join(mention(created.By), chat.Plain(" or another organiser")), Ping: ping(created.By)}, err
	})
}

func (s *Service) postRoundDue(ctx context.Context, job jobs.Job, id records.LeagueID) error {
	sn, err := s.season(id)
	if err != nil || sn.Over {
		return err
	}
	if fallen, err := s.fallen(ctx, sn, leagueDeadline{League: id}, ""); !fallen || err != nil {
		return err
	}
	if len(sn.state.Unfinished()) == 0 {
		return s.postLeagueNews(ctx, job, leagueNews{League: id, Held: true})
	}
	var late []league.MatchID
	for _, m := range sn.state.Unfinished() {
		late = append(late, m.ID)
	}
	message, err := s.callOrganiser(sn)
	if err != nil {
		return err
	}
	message.Text = chat.Lines(
		chat.Join(chat.Bold(dotted(sn.Name, roundTitle(sn.state.Round))), chat.Plainf(" is past its deadline. Unfinished matches: %d.", len(late))),
		chat.Join(message.Text, chat.Plain(": settle them below, or give more time. Play goes on until you do.")),
	)
	message.Rows = rows(button(fmt.Sprintf("Extend by %d days", usualExtension), chat.Primary, leagueExtendControl.id(id.Number, sn.state.Deadline.Unix())))
	if _, err := s.Platform.Post(ctx, sn.Channel, job.PostKey(), message); err != nil && !isFault(err, chat.Rejected) {
		return err
	}
	return s.Store.Update(func(tx *store.Tx) error {
		for some := range slices.Chunk(late, overdueAtOnce) {
			if err := overdueJob.Add(s.Queue, tx, job.Lane, overdueMatches{id, some}); err != nil {
				return err
			}
		}
		return nil
	})
}

func (s *Service) postOverdue(ctx context.Context, job jobs.Job, late overdueMatches) error {
	sn, err := s.season(late.League)
	if err != nil {
		return err
	}
	var message chat.Message
	err = s.Store.View(func(tx *store.Tx) error {
		for _, m := range sn.state.Select(func(m league.Match) bool { return m.Open() && slices.Contains(late.Matches, m.ID) }) {
			g, err := matchGame(tx, sn.fixture(m.ID))
			if err != nil {
				return err
			}
			message.Text = chat.Lines(message.Text, sn.matchText(m, g))
			message.Rows = append(message.Rows, sn.settleButtons(m, g != nil))
		}
		return nil
	})
	if err != nil || message.Rows == nil {
		return err
	}
	_, err = s.Platform.Post(ctx, sn.Channel, job.PostKey(), message)
	return err
}

func (sn *season) settleButtons(m league.Match, hasGame bool) chat.Row {
	const nameLength = 20
	settle := func(label string, how settlement) chat.Button {
		return button(fmt.Sprintf("%d: %s", m.ID, label), chat.Quiet, leagueSettleControl.id(sn.ID.Number, m.ID, how))
	}
	byScore := "Draw"
	if hasGame {
		byScore = "As it stands"
	}
	return chat.Row{Buttons: []chat.Button{
		settle(byScore, asItStands),
		settle(clip(sn.names.Of(m.Players.Red), nameLength)+" forfeits", settlement(game.Red)),
		settle(clip(sn.names.Of(m.Players.Blue), nameLength)+" forfeits", settlement(game.Blue)),
		settle("Both forfeit", bothForfeit),
	}}
}

func pressLeagueSettle(c leagueCall, args arguments) (chat.Reply, error) {
	if err := c.requireOrganiser("settle a match"); err != nil {
		return chat.Reply{}, err
	}
	return c.change(func(a *amendment) (chat.Text, error) {
		m, err := a.stillOpen(league.MatchID(args.number(0)))
		if err != nil {
			return nil, err
		}
		result, err := a.settled(m, settlement(args.word(1)))
		if err != nil {
			return nil, err
		}
		return chat.Plainf("Match %d is settled: %s.", m.ID, a.resultWords(m, result)), a.adjudicate(m, result, "The round's deadline passed.")
	})
}

func (a *amendment) settled(m league.Match, how settlement) (league.Result, error) {
	if how != asItStands {
		// Neither side is named when both forfeit, and so there is no winner.
		return a.forfeitBy(a.tx, m, game.Side(how))
	}
	result := league.Result{Basis: league.ByOrganiser, Winner: game.Draw}
	g, err := matchGame(a.tx, a.fixture(m.ID))
	if g == nil || err != nil {
		return result, err
	}
	switch result.Score = g.Table.View(game.Nobody).Score; {
	case result.Score.Red > result.Score.Blue:
		result.Winner = game.RedWins
	case result.Score.Red < result.Score.Blue:
		result.Winner = game.BlueWins
	}
	return result, nil
}
