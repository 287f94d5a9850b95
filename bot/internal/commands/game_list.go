package commands

import (
	"strconv"

	"umpire/app/games"
	"umpire/bot/chat"
	"umpire/bot/internal/controls"
	"umpire/bot/internal/show"
)

// ListGames gives each game a line, with a menu that leads to their threads.
func (c *Call) ListGames(matches []games.Game) chat.Message {
	var lines []chat.Text
	var playing []chat.Item
	for _, m := range matches {
		item := chat.Join(chat.Plain("• "), c.gameLine(m))
		if t, err := c.Games.Clock(m); err == nil && t.Timed {
			item = chat.Join(item, chat.Plain(". "), show.DeadlineNote(t))
		}
		lines = append(lines, item)
		if m.Started() {
			playing = append(playing, GameItem(m, show.Name(m)))
		}
	}
	return chat.Message{Text: chat.Lines(lines...), Rows: controls.Menu("Lost a thread? Pick its game", controls.Recap.ID(), playing)}
}

// gameLine says what a current game waits for, as the caller sees it.
func (c *Call) gameLine(m games.Game) chat.Text {
	title, side := chat.Plainf(" · %s · ", m.Title), m.Side(c.From.ID)
	offer, offered := c.pendingOffer(m)
	switch {
	case m.Started() && m.ToAct == side:
		return chat.Join(show.Link(m), title, chat.Bold("your move"), chat.Plain(" since "), chat.Time(m.Waiting))
	case m.Started():
		return chat.Join(show.Link(m), title, chat.Plainf("%s's move since ", m.Players.Of(m.ToAct).Name), chat.Time(m.Waiting))
	case offered && side == m.HostSide():
		return chat.Join(chat.Plain("Your challenge"), title, show.Mention(offer.By), chat.Plainf(" accepts with %s, if you agree: ", offer.Seat.Force), chat.Code("/game accept"))
	case offered:
		return chat.Join(chat.Plain("A challenge from "), show.Mention(m.Challenger()), title, chat.Plainf("you have accepted, and they have yet to agree to %s", offer.Seat.Force))
	case side != m.HostSide():
		return chat.Join(chat.Plain("A challenge from "), show.Mention(m.Challenger()), title, chat.Code("/game accept"))
	case m.Challenged().ID == "":
		return chat.Join(chat.Plain("Your challenge to anyone"), title, chat.Plain("not yet accepted"))
	default:
		return chat.Join(chat.Plain("Your challenge to "), show.Mention(m.Challenged()), title, chat.Plain("not yet accepted"))
	}
}

// AwaitsCaller reports whether a current game's next step is the caller's.
func (c *Call) AwaitsCaller(m games.Game) bool {
	side := m.Side(c.From.ID)
	if m.Started() {
		return m.ToAct == side
	}
	_, offered := c.pendingOffer(m)
	return offered == (side == m.HostSide())
}

// pendingOffer gives an acceptance of a challenge that the caller has made, or has yet to answer.
func (c *Call) pendingOffer(m games.Game) (games.Offer, bool) {
	if m.Started() {
		return games.Offer{}, false
	}
	offers, err := c.Games.OffersOn(m.ID)
	if err != nil {
		c.Log.Error("cannot read a challenge's offers", "error", err)
	}
	for _, offer := range offers {
		if c.From.ID == offer.By.ID || c.From.ID == m.Challenger().ID {
			return offer, true
		}
	}
	return games.Offer{}, false
}

// GameItem is a game as a menu's item.
func GameItem(m games.Game, label string) chat.Item {
	return chat.Item{Value: strconv.Itoa(m.ID.Number), Label: label, Detail: m.Title}
}
