package posts

import (
	"context"

	"umpire/app/delivery"
	"umpire/app/games"
	"umpire/app/jobs"
	"umpire/bot/chat"
	"umpire/bot/internal/controls"
	"umpire/bot/internal/show"
	"umpire/internal/text"
	"umpire/store"
)

func (p *Poster) ring(ctx context.Context, job jobs.Job, id games.ID) error {
	return p.Games.Ring(ctx, id, func(r games.Reminder) error {
		heading, then := "a reminder.", ". After that I play the defaults for you."
		if r.Extended {
			heading = "you have longer, since you may not have been able to play."
		}
		if r.LastChance {
			then = ". You missed the last deadline, so after this one your opponent may claim the game."
		}
		reminder := chat.Join(chat.Plain("Your move is due "), chat.Time(r.Due), chat.Plain(then+" "), chat.Code("/game pause"), chat.Plain(" gives you longer."))
		err := p.inThread(ctx, job, r.Game, chat.Message{
			Text: chat.Lines(chat.Join(show.Player(r.Players, r.ToAct), chat.Plain(", "), chat.Bold(heading)), reminder),
			Ping: show.Ping(*r.Players.Of(r.ToAct)), Rows: p.withBoard(controls.Rows(show.PlayButtons(r.Game)...), r.ID),
		})
		if err != nil && !delivery.Is(err, delivery.Rejected) {
			return err
		}
		return p.Change(id.Server, func(tx store.Tx) error { return p.writeDirectly(tx, r.Game, r.ToAct, reminder) })
	})
}

func (p *Poster) postClaimable(ctx context.Context, job jobs.Job, m games.Game, id games.ID) error {
	if t, err := p.Games.Clock(m); err != nil || !t.Claimable {
		return err
	}
	return p.inThread(ctx, job, m, chat.Message{
		Text: chat.Lines(
			chat.Join(show.Player(m.Players, m.ToAct), chat.Plain(" has missed two deadlines in a row.")),
			chat.Join(show.Player(m.Players, m.ToAct.Other()), chat.Plain(", you may claim the win, or wait. Until you claim it, they may still move.")),
		),
		Ping: show.Ping(*m.Players.Of(m.ToAct.Other())),
		Rows: controls.Rows(append(show.PlayButtons(m), controls.Button("Claim the win", chat.Danger, controls.Claim.ID(id.Number)))...),
	})
}

func (p *Poster) postPause(ctx context.Context, job jobs.Job, m games.Game, news games.PauseStep) error {
	t, err := p.Games.Clock(m)
	if err != nil || !t.Timed {
		return err
	}
	asker, other, days := show.Player(m.Players, news.Side), show.Player(m.Players, news.Side.Other()), text.Count(news.Days, "day")
	message := chat.Message{Ping: show.Ping(*m.Players.Of(news.Side))}
	switch news.Step {
	case games.PauseTaken:
		message = chat.Message{Text: chat.Join(asker, chat.Plainf(" stops the clock for %s.", days)), Rows: controls.Rows(endPauseButton(m))}
	case games.PauseAsked:
		message = chat.Message{
			Text: chat.Join(other, chat.Plain(", "), asker, chat.Plainf(" asks to stop the clock for %s.", days)),
			Ping: show.Ping(*m.Players.Of(news.Side.Other())),
			Rows: controls.Rows(
				controls.Button("Agree", chat.Primary, controls.GrantPause.ID(m.ID.Number, news.Days)),
				controls.Button("Decline", chat.Quiet, controls.DenyPause.ID(m.ID.Number, news.Days)),
			),
		}
	case games.PauseGranted:
		message.Text = chat.Join(asker, chat.Plain(", "), other, chat.Plainf(" agrees to stop the clock for %s.", days))
		message.Rows = controls.Rows(endPauseButton(m))
	case games.PauseEnded:
		message = chat.Message{Text: chat.Join(other, chat.Plain(", "), asker, chat.Plain(" has ended their pause.")), Ping: show.Ping(*m.Players.Of(news.Side.Other()))}
	case games.ClockStarted:
		message = chat.Message{Text: chat.Join(other, chat.Plain(", "), asker, chat.Plain(" is ready to play here, so the clock has started.")), Ping: show.Ping(*m.Players.Of(news.Side.Other()))}
	case games.PauseDenied:
		message.Text = chat.Join(asker, chat.Plain(", "), other, chat.Plainf(" declines to stop the clock for %s.", days))
	}
	message.Text = chat.Lines(message.Text, chat.Join(chat.Plainf("It is %s's move. ", m.ToAct.Title()), show.DeadlineNote(t)))
	return p.inThread(ctx, job, m, message)
}

func endPauseButton(m games.Game) chat.Button {
	return controls.Button("End my pause", chat.Quiet, controls.EndPause.ID(m.ID.Number))
}
