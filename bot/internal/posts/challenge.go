package posts

import (
	"cmp"
	"context"

	"umpire/app"
	"umpire/app/delivery"
	"umpire/app/games"
	"umpire/app/jobs"
	"umpire/app/library"
	"umpire/bot/chat"
	"umpire/bot/internal/controls"
	"umpire/bot/internal/show"
	"umpire/engine/game"
	"umpire/internal/text"
	"umpire/render"
	"umpire/store"
)

// showChallenge posts a challenge, or brings its message up to date.
func (p *Poster) showChallenge(ctx context.Context, job jobs.Job, g games.Game, id games.ID) error {
	switch {
	case g.Challenge != "" && p.Platform.CanEdit():
		return p.Change(id.Server, func(tx store.Tx) error { return challengeEditJob.Add(p.Queue, tx, editLane(id), id) })
	case g.Challenge != "":
		return p.editChallenge(ctx, g)
	case g.Stage != games.Offered:
		return nil
	}
	setup, err := p.Games.Setup(id)
	if err != nil {
		return err
	}
	message := challengeMessage(g, setup)
	message.Ping = show.Ping(g.Challenged())
	if ground, uneven := library.UnevenMap(setup); uneven {
		message.Files = show.Board(p.Log, render.Scene{View: game.View{Map: ground}})
	}
	posted, err := p.Platform.Post(ctx, g.Channel, job.Key(), message)
	if err != nil {
		return err
	}
	return p.Games.SetChallengePost(id, posted)
}

func (p *Poster) editChallenge(ctx context.Context, g games.Game) error {
	setup, err := p.Games.Setup(g.ID)
	if err != nil {
		return err
	}
	return delivery.UnlessLasting(p.Platform.Edit(ctx, g.Channel, g.Challenge, challengeMessage(g, setup)))
}

func challengeMessage(m games.Game, setup game.Setup) chat.Message {
	if m.Started() {
		return chat.Message{Text: chat.Join(chat.Bold(m.Title), chat.Plain(" is under way in "), show.Link(m))}
	}
	challenged, refusal := show.Mention(m.Challenged()), "Decline"
	if m.Challenged().ID == "" {
		challenged, refusal = chat.Plain("anyone"), "Withdraw"
	}
	if m.Stage == games.Withdrawn && !m.BetweenPeople() {
		// A seat is empty in a challenge to anyone, and also once its player is forgotten.
		return chat.Message{Text: chat.Join(chat.Plain("The challenge from "), show.Mention(m.Challenger()), chat.Plain(" is off."))}
	}
	if m.Stage == games.Withdrawn {
		return chat.Message{Text: chat.Join(chat.Plain("The challenge from "), show.Mention(m.Challenger()), chat.Plain(" to "), challenged, chat.Plain(" is off."))}
	}
	buttons := []chat.Button{controls.Button("Accept", chat.Primary, controls.Accept.ID(m.ID.Number))}
	if m.RematchOf != 0 {
		return chat.Message{
			Text: chat.Lines(
				chat.Join(show.Mention(m.Challenger()), chat.Plain(" offers "), challenged, chat.Plainf(" a rematch of game %d, with sides swapped.", m.RematchOf)),
				chat.Bold(text.Dotted(m.Title, setup.Map, show.PaceWords(m.Pace))),
				show.HouseTerms(setup),
				chat.Plainf("Press Accept to play %s, with its force.", m.HostSide().Other().Title()),
			),
			Rows: controls.Rows(append(buttons, controls.Button(refusal, chat.Quiet, controls.Withdraw.ID(m.ID.Number)))...),
		}
	}
	var edges chat.Text
	if show.OffersEdge(setup) {
		line, other := edgeOffer(m, setup)
		edges, buttons = line, append(buttons, other)
	}
	return chat.Message{
		Text: chat.Lines(
			chat.Join(show.Mention(m.Players.Red), chat.Plain(" challenges "), challenged, chat.Plain(".")),
			chat.Bold(text.Dotted(m.Title, setup.Map, show.PaceWords(m.Pace))),
			show.HouseTerms(setup),
			ownForce(setup),
			challengeTerms(setup, m.Arranged),
			edges,
			chat.Join(chat.Plain("Press Accept, or use "), chat.Code("/game accept"), chat.Plain(" to pick your force.")),
		),
		Rows: controls.Rows(append(buttons, controls.Button(refusal, chat.Quiet, controls.Withdraw.ID(m.ID.Number)))...),
	}
}

// ownForce tells whoever is challenged what they would face, because some rulesets set no limit on points.
func ownForce(setup game.Setup) chat.Text {
	seat := setup.Seats.Red
	if seat.ForceFile == nil {
		return nil
	}
	return chat.Plainf("Red brings their own force: %s.", library.ForceWords(seat.Force, library.CostOf(setup, seat)))
}

func challengeTerms(setup game.Setup, onLadder bool) chat.Text {
	switch seat := setup.Seats.Blue; {
	case seat.ForceFile != nil:
		return chat.Plainf("Blue has entered their own force: %s.", library.ForceWords(seat.Force, library.CostOf(setup, seat)))
	case onLadder || setup.Position != nil:
		return nil
	}
	terms := "Blue may field a ready-made force"
	if most := games.ChallengerPoints(setup); most > 0 {
		terms += ", or their own if Umpire prices it at up to " + library.Points(most)
	}
	return chat.Plain(terms + ". Any other needs Red's agreement.")
}

// edgeOffer gives the line and the button by which a challenge on an uneven map lets Blue prefer the other edge.
func edgeOffer(m games.Game, setup game.Setup) (chat.Text, chat.Button) {
	usual, other := cmp.Or(setup.Seats.Blue.Edge, game.Blue.Edge()), game.SouthEdge
	if usual == other {
		other = game.NorthEdge
	}
	return chat.Plainf("The map's edges differ, and the winner of the roll-off chooses one. Accept asks for the %s edge. North is at the top.", usual),
		controls.Button("Accept, "+string(other)+" edge", chat.Quiet, controls.Accept.ID(m.ID.Number, other))
}

func (p *Poster) postOffer(ctx context.Context, job jobs.Job, g games.Game, step games.OfferStep) error {
	offer, err := p.Games.Offer(step)
	if app.IsRefusal(err) {
		// It has been replaced, or its challenge has closed.
		return nil
	}
	if err != nil {
		return err
	}
	message := show.Offer(g, offer)
	if message.Ping = show.Ping(g.Players.Red); step.Declined {
		message = chat.Message{Ping: show.Ping(offer.By), Text: chat.Join(show.Mention(offer.By),
			chat.Plainf(", %s has declined %s. The challenge is still open: accept it with another force.", g.Players.Red.Name, offer.Seat.Force))}
	}
	_, err = p.Platform.Post(ctx, g.Channel, job.Key(), message)
	return err
}
