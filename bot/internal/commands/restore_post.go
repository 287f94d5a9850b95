package commands

import (
	"context"
	"encoding/hex"
	"fmt"

	"umpire/bot/internal/chat"
	"umpire/bot/internal/jobs"
	"umpire/bot/internal/records"
	"umpire/engine/game"
)

const (
	restoredGameJob   jobs.Kind[records.GameID]   = "restored-game"
	restoredLeagueJob jobs.Kind[records.LeagueID] = "restored-league"
)

func (s *Service) postRestoredGame(ctx context.Context, job jobs.Job, id records.GameID) error {
	m, err := s.load(id)
	if err != nil {
		return err
	}
	secrets := m.Secrets()
	latest := secrets[len(secrets)-1]
	from := "the start"
	if latest.From > 1 {
		from = fmt.Sprintf("order %d of /game log", latest.From-1)
	}
	message := chat.Message{Ping: ping(m.Players.Red, m.Players.Blue), Text: chat.Lines(
		chat.Join(m.player(game.Red), chat.Plain(" and "), m.player(game.Blue), chat.Plain(": "), chat.Bold("this game has been restored from a backup."),
			chat.Plainf(" It goes on from %s. Anything played after that is lost, whatever the posts above say.", from)),
		chat.Join(chat.Plain("From here the dice are fixed by a fresh secret, shown at the end. Its SHA-256: "), chat.Code(latest.Secret.Commitment())),
	)}
	if m.Stage == records.Playing {
		clock, err := s.clockOf(m)
		if err != nil {
			return err
		}
		view := m.view(game.Nobody)
		message.Text = paragraphs(message.Text, chat.Lines(chat.Plainf("Score: %s.", scoreLine(view.Score)), turnNotice(m, view), deadlineNote(clock)))
		message.Files, message.Rows = s.draw(sceneAfter(view, nil)), rows(playButtons(m)...)
	}
	return s.postInThread(ctx, job, m, message)
}

func (s *Service) postRestoredLeague(ctx context.Context, job jobs.Job, id records.LeagueID) error {
	sn, err := s.season(id)
	if err != nil {
		return err
	}
	_, err = s.Platform.Post(ctx, sn.Channel, job.PostKey(), chat.Message{Text: chat.Join(chat.Bold(sn.Name),
		chat.Plain(" has been restored from a backup, so its latest entries and results may be lost. "),
		chat.Code("/league history"), chat.Plain(" shows what stands: please enter again whatever is missing."))})
	return err
}

// revealSecrets gives a finished game's dice secrets.
func revealSecrets(g records.Game) (text chat.Text) {
	for i, span := range g.Secrets() {
		words := chat.Plain("The dice secret, to check against the first post: ")
		if i > 0 {
			words = chat.Plainf("The secret from order %d, to check against the post after the restore: ", span.From)
		}
		text = chat.Lines(text, chat.Join(words, chat.Code(hex.EncodeToString(span.Secret[:]))))
	}
	return text
}
