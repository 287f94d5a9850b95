package gamecmd

import (
	"cmp"
	"errors"

	"umpire/app/games"
	"umpire/app/library"
	"umpire/bot/chat"
	"umpire/bot/internal/commands"
	"umpire/bot/internal/controls"
	"umpire/bot/internal/show"
	"umpire/engine/game"
	"umpire/internal/lists"
)

var errNoChallenge = commands.Refusef("There is no challenge here for you to accept. Make your own with /game new.")

// challenge finds the one that the caller means.
func challenge(c *commands.Call) (games.ID, error) {
	switch found, err := c.Games.OpenTo(c.Actor(), c.Home(), c.Person("opponent").ID); {
	case err != nil || len(found) == 0:
		return games.ID{}, cmp.Or(err, errNoChallenge)
	case len(found) == 1:
		return found[0].ID, nil
	default:
		items := lists.Map(found, func(g games.Game) chat.Item { return commands.GameItem(g, g.Challenger().Name) })
		return games.ID{}, &commands.Declined{
			Text: chat.Plain("Several challenges are open to you. Pick one, or name its challenger with the option opponent."),
			Rows: controls.Menu("Accept the challenge of…", controls.Accept.ID(), items),
		}
	}
}

func suggestAccept(c *commands.Call) ([]chat.Suggestion, error) {
	id, err := challenge(c)
	if err != nil {
		return nil, err
	}
	setup, err := c.Games.Setup(id)
	if err != nil {
		return nil, err
	}
	return c.SuggestForces(setup, false)
}

// accept takes up a challenge or, if there is none, turns to a force that awaits the caller's agreement.
func accept(c *commands.Call) (chat.Reply, error) {
	id, err := challenge(c)
	if errors.Is(err, errNoChallenge) {
		return reviewOffer(c)
	}
	if err != nil {
		return chat.Reply{}, err
	}
	g, err := c.Games.Open(c.Actor(), id.Number)
	if err != nil {
		return chat.Reply{}, err
	}
	return takeUp(c, g, c.Seat())
}

func pressAccept(c *commands.Call, g games.Seen) (chat.Reply, error) {
	return takeUp(c, g, library.SeatChoice{Seat: game.Seat{Edge: game.Edge(c.Args.Word(1))}})
}

func takeUp(c *commands.Call, g games.Seen, seat library.SeatChoice) (chat.Reply, error) {
	setup, err := c.Games.Setup(g.ID)
	if err != nil {
		return chat.Reply{}, err
	}
	offer, err := c.Games.Accept(c.Req(), g, seat)
	if offer == nil {
		return chat.Say(chat.Plain(gameOn(g.HostSide().Other())), show.EdgeNote(setup, seat.Edge)), err
	}
	return chat.Say(chat.Plainf("I have asked %s to agree to %s, because %s. The game begins if they do. To begin now, accept with a ready-made force.",
		g.Players.Red.Name, offer.Seat.Force, show.WhyAsk(offer))), err
}

// reviewOffer shows a challenger an offer again. A script, which has nobody to ask, agrees to it.
func reviewOffer(c *commands.Call) (chat.Reply, error) {
	offers, err := c.Games.OffersTo(c.Actor())
	named := c.Person("opponent").ID
	if offers = lists.Filter(offers, func(o games.Offer) bool { return named == "" || o.By.ID == named }); err != nil || len(offers) == 0 {
		return chat.Reply{}, cmp.Or(err, errNoChallenge)
	}
	g, err := c.Open(offers[0].Game.Number)
	if err != nil {
		return chat.Reply{}, err
	}
	if c.Scripted {
		return answerOffer(c, g, offers[0].Mark(), true)
	}
	offer, err := c.Games.Offer(games.OfferStep{Game: g.ID, Mark: offers[0].Mark()})
	if err != nil {
		return chat.Reply{}, err
	}
	return chat.Reply{Message: show.Offer(g.Game, offer)}, nil
}

func pressOnOffer(agree bool) commands.GameHandler {
	return func(c *commands.Call, g games.Seen) (chat.Reply, error) {
		return answerOffer(c, g, games.OfferMark(c.Args.Word(1)), agree)
	}
}

func answerOffer(c *commands.Call, g games.Seen, mark games.OfferMark, agree bool) (chat.Reply, error) {
	done := "You have declined that force. Your challenge is still open."
	if agree {
		done = gameOn(game.Red)
	}
	return chat.Say(chat.Plain(done)), c.Games.AnswerOffer(c.Req(), g, mark, agree)
}
