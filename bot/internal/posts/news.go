package posts

import (
	"context"
	"fmt"

	"umpire/app/games"
	"umpire/app/jobs"
	"umpire/bot/chat"
	"umpire/bot/internal/controls"
	"umpire/bot/internal/show"
)

func (p *Poster) postProposal(ctx context.Context, job jobs.Job, g games.Game, step games.ProposalStep) error {
	switch proposal, err := p.Games.Proposal(g, step.Number); {
	case err != nil:
		return err
	case step.Declined:
		return p.inThread(ctx, job, g, show.TurnedDown(proposal, step.DeclinedBy))
	case proposal.Open():
		return p.inThread(ctx, job, g, show.Question(proposal))
	}
	return nil
}

// postCorrection corrects the last word in a game's thread.
func (p *Poster) postCorrection(ctx context.Context, job jobs.Job, g games.Game, _ games.ID) error {
	return p.inThread(ctx, job, g, chat.Message{Text: chat.Lines(chat.Bold("The league has changed this game's result."), show.Verdict(g))})
}

func (p *Poster) postRestored(ctx context.Context, job jobs.Job, id games.ID) error {
	g, err := p.Games.Watch(id)
	if err != nil {
		return err
	}
	secrets := g.Commitments()
	latest := secrets[len(secrets)-1]
	from := "the start"
	if latest.From > 1 {
		from = fmt.Sprintf("order %d of /game log", latest.From-1)
	}
	message := toBoth(g.Game, " and ", chat.Plain(": "), chat.Bold("this game has been restored from a backup."),
		chat.Plainf(" It goes on from %s. Anything played after that is lost, whatever the posts above say.\n", from),
		chat.Plain("From here the dice are fixed by a fresh secret, shown at the end. Its SHA-256: "), chat.Code(latest.Commitment))
	if g.Stage == games.Playing {
		t, err := p.Games.Clock(g.Game)
		if err != nil {
			return err
		}
		view := g.View()
		message.Text = chat.Paragraphs(message.Text, chat.Lines(chat.Plainf("Score: %s.", show.ScoreLine(view.Score)), show.TurnNotice(g.Game, view), show.DeadlineNote(t)))
		message.Files, message.Rows = show.Board(p.Log, show.SceneAfter(view, nil)), p.withBoard(controls.Rows(show.PlayButtons(g.Game)...), g.ID)
	}
	return p.inThread(ctx, job, g.Game, message)
}
