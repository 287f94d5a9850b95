package commands

import (
	"context"
	"errors"
	"fmt"

	"umpire/bot/internal/chat"
	"umpire/bot/internal/jobs"
	"umpire/bot/internal/league"
	"umpire/bot/internal/records"
	"umpire/store"
)

// openMatchGame starts a match's game, or tells the league why it cannot.
func (s *Service) openMatchGame(ctx context.Context, job jobs.Job, f records.Fixture) error {
	trouble := s.startMatchGame(f)
	// The queue waits for a full store to have room.
	if trouble == nil || errors.Is(trouble, store.ErrFull) {
		return trouble
	}
	s.Log.Warn("cannot open a match's game", "league", f.League, "match", f.Match, "error", trouble)
	sn, err := s.season(f.League)
	if err != nil {
		return err
	}
	m, _ := sn.state.Match(f.Match)
	if m.Claimed() {
		// It has been played on a real table.
		return nil
	}
	message, err := s.unopenedNotice(sn, m, trouble)
	if err == nil {
		_, err = s.Platform.Post(ctx, sn.Channel, job.PostKey(), message)
	}
	return err
}

func (s *Service) startMatchGame(f records.Fixture) error {
	return s.Store.Update(func(tx *store.Tx) error {
		sn, err := loadSeason(tx, f.League)
		if err != nil {
			return err
		}
		m, _ := sn.state.Match(f.Match)
		if _, opened, err := records.MatchGames.Find(tx, f.Key()); opened || err != nil || !sn.wantsGame(m) {
			return err
		}
		g, setup, err := s.createLeagueGame(tx, sn, m, m.Round-1)
		if err != nil {
			return err
		}
		if err := records.MatchGames.Put(tx, f.Key(), g.ID); err != nil {
			return err
		}
		ch, err := s.begin(g, setup, fmt.Sprintf("league-%d-match-%d", f.League.Number, f.Match))
		if err != nil {
			return err
		}
		return s.recordStart(tx, ch)
	})
}

func (s *Service) unopenedNotice(sn *season, m league.Match, trouble error) (chat.Message, error) {
	why, mend := "Umpire has a fault of its own, which whoever runs the bot can read in its log.", "use /league join to have me try again"
	if isRefusal(trouble) {
		why, mend = trouble.Error(), "if a force is at fault, its player can pick another with /league join force, and I will try again"
	}
	message, err := s.callOrganiser(sn)
	red, blue := sn.person(m.Players.Red), sn.person(m.Players.Blue)
	message.Text = chat.Lines(
		chat.Join(chat.Plain("⚠ "), chat.Bold(sn.Name), chat.Plainf(" · I could not open the game of match %d.", m.ID)),
		chat.Plain(why),
		chat.Join(mention(red), chat.Plain(", "), mention(blue), chat.Plainf(": %s. Or play on a real table, and use /league report.", mend)),
		chat.Join(message.Text, chat.Plain(": failing that, settle it with "), chat.Code("/league set-result"), chat.Plain(".")),
	)
	// The creator may be one of the players.
	message.Ping = append(filter(message.Ping, func(id chat.UserID) bool { return id != red.ID && id != blue.ID }), ping(red, blue)...)
	return message, err
}

// unopened gives a player's matches that should have a game and do not.
func (a *amendment) unopened(p league.Player) (matches []league.Match, err error) {
	for _, m := range filter(a.openMatches(p), a.wantsGame) {
		_, opened, err := records.MatchGames.Find(a.tx, a.fixture(m.ID).Key())
		if err != nil {
			return nil, err
		}
		if !opened {
			matches = append(matches, m)
		}
	}
	return matches, nil
}
