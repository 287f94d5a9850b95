package commands

import (
	"context"
	"fmt"

	"umpire/bot/internal/chat"
	"umpire/bot/internal/jobs"
	"umpire/bot/internal/records"
	"umpire/engine"
	"umpire/engine/game"
	"umpire/store"
)

const (
	offerJob jobs.Kind[offerPost] = "force-offer"

	agreeForceControl   controlKind = "agree-force"
	declineForceControl controlKind = "decline-force"
)

// offerPost puts an offer to the challenger, or tells its maker that it is declined.
type offerPost struct {
	Game     records.GameID    `json:"game"`
	Mark     records.OfferMark `json:"mark"`
	Declined bool              `json:"declined,omitempty"`
}

// challengeTerms says what Blue may field without asking. A ladder's pinned message has the rest of its rule.
func challengeTerms(setup game.Setup, onLadder bool) chat.Text {
	switch seat := setup.Seats.Blue; {
	case seat.ForceFile != nil:
		return chat.Plainf("Blue has entered their own force: %s.", forceWords(seat.Force, costOf(setup, seat)))
	case onLadder || setup.Position != nil:
		return nil
	}
	terms := "Blue may field a ready-made force"
	if most := challengerPoints(setup); most > 0 {
		terms += ", or their own if Umpire prices it at up to " + pointsOf(most)
	}
	return chat.Plain(terms + ". Any other needs Red's agreement.")
}

// whyAsk says how a force falls outside a challenge's terms.
func whyAsk(setup game.Setup, seat game.Seat) string {
	if costOf(setup, seat).Stated {
		return "Umpire cannot work out its points"
	}
	return "it costs more than Red's " + pointsOf(challengerPoints(setup))
}

func (c *call) offer(m *match, setup game.Setup, seat game.Seat) (chat.Reply, error) {
	asOffered := setup
	asOffered.Seats.Blue = seat
	if err := engine.CheckSetup(asOffered); err != nil {
		return chat.Reply{}, asRefusal(err)
	}
	err := c.update(c.receipt(), func(tx *store.Tx) error {
		return c.makeOffer(tx, records.Offer{Game: m.ID, By: personOf(c.From), Seat: seat})
	})
	return say(chat.Plainf("I have asked %s to agree to %s, because %s. The game begins if they do. To begin now, accept with a ready-made force.",
		m.Players.Red.Name, seat.Force, whyAsk(setup, seat))), err
}

func (s *Service) postOffer(ctx context.Context, job jobs.Job, post offerPost) error {
	m, err := s.heading(post.Game)
	if err != nil || m.Stage != records.Offered {
		return err
	}
	word := s.offerMessage
	if post.Declined {
		word = s.declinedMessage
	}
	message, err := word(m, post.Mark)
	if isRefusal(err) {
		// It has been replaced.
		return nil
	}
	if err == nil {
		_, err = s.Platform.Post(ctx, m.Channel, job.PostKey(), message)
	}
	return err
}

func (s *Service) declinedMessage(m *match, mark records.OfferMark) (chat.Message, error) {
	offer, err := records.Read(s.Store, func(tx *store.Tx) (records.Offer, error) { return findOffer(tx, m.ID, mark, true) })
	return chat.Message{Ping: ping(offer.By), Text: chat.Join(mention(offer.By),
		chat.Plainf(", %s has declined %s. The challenge is still open: accept it with another force.", m.Players.Red.Name, offer.Seat.Force))}, err
}

func (s *Service) openOffer(m *match, mark records.OfferMark) (records.Offer, game.Setup, error) {
	offer, err := records.Read(s.Store, func(tx *store.Tx) (records.Offer, error) { return findOffer(tx, m.ID, mark, false) })
	if err != nil {
		return offer, game.Setup{}, err
	}
	setup, err := s.setupOf(m)
	return offer, setup, err
}

// offerMessage attaches the whole force, since stated points say nothing of its profiles.
func (s *Service) offerMessage(m *match, mark records.OfferMark) (chat.Message, error) {
	offer, setup, err := s.openOffer(m, mark)
	if err != nil {
		return chat.Message{}, err
	}
	seat := offer.Seat
	force, err := engine.Import(seat.ForceFile, game.ImportOptions{Values: setup.Values, Stored: true})
	var units []string
	for _, unit := range force.Units {
		units = append(units, fmt.Sprintf("%s ×%d", unit.Name, unit.Models))
	}
	return chat.Message{
		Text: chat.Lines(
			chat.Join(mention(m.Players.Red), chat.Plain(", "), mention(offer.By), chat.Plain(" accepts your challenge with "),
				chat.Bold(forceWords(seat.Force, costOf(setup, seat))), chat.Plain(".")),
			line(dotted(units...)),
			chat.Plainf("The game begins only if you agree, because %s. The file has every profile.", whyAsk(setup, seat)),
		),
		Ping:  ping(m.Players.Red),
		Files: []chat.File{{Name: "force.yaml", Data: seat.ForceFile}},
		Rows: rows(
			button("Agree", chat.Primary, agreeForceControl.id(m.ID.Number, mark)),
			button("Decline", chat.Quiet, declineForceControl.id(m.ID.Number, mark)),
		),
	}, err
}

// reviewOffer shows a challenger an offer again. A script, which has nobody to ask, agrees to it.
func (c *call) reviewOffer(offer records.Offer) (chat.Reply, error) {
	m, err := c.open(offer.Game)
	if err != nil {
		return chat.Reply{}, err
	}
	if c.Scripted {
		return agreeToForce(c, m, offer.Mark())
	}
	message, err := c.offerMessage(m, offer.Mark())
	message.Ping = nil
	return chat.Reply{Message: message}, err
}

// pressOnOffer answers a control that only the challenger may use.
func pressOnOffer(answer func(*call, *match, records.OfferMark) (chat.Reply, error)) press {
	return func(c *call, args arguments) (chat.Reply, error) {
		switch m, err := c.pressed(args); {
		case err != nil:
			return chat.Reply{}, err
		case m.Stage != records.Offered:
			return chat.Reply{}, errChallengeClosed
		case m.Players.Red.ID != c.From.ID:
			return chat.Reply{}, refusef("Only %s, who made the challenge, can answer that.", m.Players.Red.Name)
		default:
			return answer(c, m, records.OfferMark(args.word(1)))
		}
	}
}

func agreeToForce(c *call, m *match, mark records.OfferMark) (chat.Reply, error) {
	offer, setup, err := c.openOffer(m, mark)
	if err != nil {
		return chat.Reply{}, err
	}
	return say(chat.Plain("Game on. You play Red, and I will ping you in the game's thread.")), c.takeUp(m, setup, offer.By, offer.Seat)
}

func declineForce(c *call, m *match, mark records.OfferMark) (chat.Reply, error) {
	err := c.update(c.receipt(), func(tx *store.Tx) error { return c.declineOffer(tx, m.ID, mark) })
	return say(chat.Plain("You have declined that force. Your challenge is still open.")), err
}
