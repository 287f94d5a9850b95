package commands

import (
	"context"

	"umpire/bot/internal/chat"
	"umpire/bot/internal/jobs"
	"umpire/bot/internal/records"
	"umpire/engine"
	"umpire/engine/game"
	"umpire/render"
	"umpire/store"
)

const (
	// challengeJob posts a challenge, or brings its message up to date.
	challengeJob    jobs.Kind[records.GameID] = "challenge"
	withdrawControl controlKind               = "withdraw"
)

func challengeKey(m *match) records.Key {
	return records.ChannelKey(m.ID.Server, m.Channel) + records.Numbered(m.ID.Number)
}

func (s *Service) showChallenge(ctx context.Context, job jobs.Job, id records.GameID) error {
	m, err := s.heading(id)
	if err != nil {
		return err
	}
	setup, err := s.setupOf(m)
	if err != nil {
		return err
	}
	fixture, err := records.Read(s.Store, func(tx *store.Tx) (records.Fixture, error) {
		fixture, _, err := records.Fixtures.Find(tx, id.Key())
		return fixture, err
	})
	if err != nil {
		return err
	}
	message := challengeMessage(m, setup, fixture != records.Fixture{})
	if m.Challenge != "" {
		return unlessLasting(s.Platform.Edit(ctx, m.Channel, m.Challenge, message))
	}
	if m.Stage != records.Offered {
		return nil
	}
	message.Ping = ping(m.Players.Blue)
	if ground, uneven := engine.UnevenMap(setup); uneven {
		message.Files = s.draw(render.Scene{View: game.View{Map: ground}})
	}
	posted, err := s.Platform.Post(ctx, m.Channel, job.PostKey(), message)
	if err != nil {
		return err
	}
	return s.Store.Update(func(tx *store.Tx) error {
		_, err := records.Games.Edit(tx, id.Key(), func(g *records.Game) { g.Challenge = posted })
		return err
	})
}

// setupOf gives what a challenge proposes. It is empty once the challenge has closed.
func (s *Service) setupOf(m *match) (game.Setup, error) {
	return records.Read(s.Store, func(tx *store.Tx) (game.Setup, error) {
		setup, _, err := records.Setups.Find(tx, m.ID.Key())
		return setup, err
	})
}

func challengeMessage(m *match, setup game.Setup, onLadder bool) chat.Message {
	if m.started() {
		return chat.Message{Text: chat.Join(chat.Bold(m.Title), chat.Plain(" is under way in "), m.link())}
	}
	challenged, refusal := mention(m.Players.Blue), "Decline"
	if m.Players.Blue.ID == "" {
		challenged, refusal = chat.Plain("anyone"), "Withdraw"
	}
	if m.Stage == records.Withdrawn {
		return chat.Message{Text: chat.Join(chat.Plain("The challenge from "), mention(m.Players.Red), chat.Plain(" to "), challenged, chat.Plain(" is off."))}
	}
	buttons := []chat.Button{button("Accept", chat.Primary, acceptControl.id(m.ID.Number))}
	var edges chat.Text
	if offersEdge(setup) {
		line, other := edgeOffer(m, setup)
		edges, buttons = line, append(buttons, other)
	}
	return chat.Message{
		Text: chat.Lines(
			chat.Join(mention(m.Players.Red), chat.Plain(" challenges "), challenged, chat.Plain(".")),
			chat.Bold(dotted(m.Title, setup.Map, paceWords(m.Pace))),
			ownForce(setup),
			challengeTerms(setup, onLadder),
			edges,
			chat.Join(chat.Plain("Press Accept, or use "), chat.Code("/game accept"), chat.Plain(" to pick your force.")),
		),
		Rows: rows(append(buttons, button(refusal, chat.Quiet, withdrawControl.id(m.ID.Number)))...),
	}
}

// closeChallenge drops what only an open challenge needs.
func closeChallenge(tx *store.Tx, m *match) error {
	if err := records.Challenges.Delete(tx, challengeKey(m)); err != nil {
		return err
	}
	if err := dropOffers(tx, m.ID.Key(), ""); err != nil {
		return err
	}
	return records.Setups.Delete(tx, m.ID.Key())
}

func (s *Service) withdraw(tx *store.Tx, m *match) error {
	g, err := records.Games.Get(tx, m.ID.Key())
	if err != nil {
		return err
	}
	if g.Stage != records.Offered {
		return errChallengeClosed
	}
	g.Stage = records.Withdrawn
	if err := records.Games.Put(tx, m.ID.Key(), g); err != nil {
		return err
	}
	if err := closeChallenge(tx, m); err != nil {
		return err
	}
	if err := records.Retire(tx, m.ID); err != nil {
		return err
	}
	return challengeJob.Add(s.Queue, tx, gameLane(m.ID), m.ID)
}

var errChallengeClosed = refusef("That challenge is no longer open. /game list shows your games, and /game new starts one.")

func pressWithdraw(c *call, args arguments) (chat.Reply, error) {
	m, err := c.pressed(args)
	if err != nil {
		return chat.Reply{}, err
	}
	if m.side(c.From.ID) == game.Nobody {
		return chat.Reply{}, refusef("Only the challenger, or the player challenged, can call it off.")
	}
	return c.callOff(m)
}

func (c *call) callOff(m *match) (chat.Reply, error) {
	err := c.update(c.receipt(), func(tx *store.Tx) error { return c.withdraw(tx, m) })
	return say(chat.Plain("You have called the challenge off.")), err
}
