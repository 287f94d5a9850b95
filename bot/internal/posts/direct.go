package posts

import (
	"context"

	"umpire/app"
	"umpire/app/accounts"
	"umpire/app/delivery"
	"umpire/app/games"
	"umpire/app/jobs"
	"umpire/app/records"
	"umpire/bot/chat"
	"umpire/bot/internal/show"
	"umpire/engine/game"
	"umpire/store"
)

const directJob jobs.Kind[directMessage] = "direct"

// directMessage is addressed to a seat, so that no job holds a person's id.
type directMessage struct {
	Game games.ID  `json:"game"`
	To   game.Side `json:"to"`
	Text chat.Text `json:"text"`
}

// recipient is "" unless the side's player has asked for direct messages.
func recipient(tx store.Reader, g games.Game, side game.Side) (app.UserID, error) {
	user := g.Players.Of(side).ID
	preferred, err := accounts.Preferred.OrZero(tx, app.PersonKey(g.ID.Server, user))
	if !preferred.DirectMessages {
		user = ""
	}
	return user, err
}

// writeDirectly uses a lane of its own, so that closed direct messages never hold a game up.
func (p *Poster) writeDirectly(tx store.Tx, g games.Game, to game.Side, words chat.Text) error {
	if words == nil {
		return nil
	}
	if user, err := recipient(tx, g, to); user == "" {
		return err
	}
	return directJob.Add(p.Queue, tx, "direct/"+jobs.Lane(g.ID.Key()), directMessage{g.ID, to, words})
}

func (p *Poster) postDirectly(ctx context.Context, job jobs.Job, d directMessage) error {
	g, err := p.Games.Get(d.Game)
	if err != nil {
		return err
	}
	user, err := records.Read(p.Store, func(tx store.Reader) (app.UserID, error) { return recipient(tx, g, d.To) })
	if user == "" {
		return err
	}
	channel, err := p.Platform.DirectChannel(ctx, user)
	if err == nil {
		_, err = p.Platform.Post(ctx, channel, job.Key(), chat.Message{Text: chat.Lines(show.Link(g), d.Text)})
	}
	return delivery.UnlessLasting(err)
}
