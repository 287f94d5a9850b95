package ordercmd

import (
	"slices"

	"umpire/app"
	"umpire/app/games"
	"umpire/bot/chat"
	"umpire/bot/internal/commands"
	"umpire/bot/internal/drafts"
	"umpire/bot/internal/show"
	"umpire/engine/game"
	"umpire/store"
)

var errStale = commands.Refusef(commands.StaleButton)

// picked is the order or question of a draft that a control stands for.
type picked struct {
	// game is the one that the draft's questions are about.
	game  games.Seen
	draft drafts.Draft
	index int
}

type pickHandler func(*commands.Call, picked) (chat.Reply, error)

// onDraft finds a control's draft, if no public order has been played since it was offered.
func onDraft(answer pickHandler) commands.Handler {
	return commands.InGame(func(c *commands.Call, g games.Seen) (chat.Reply, error) {
		p := picked{index: c.Args.Number(3)}
		if int(g.Head.Number) != c.Args.Number(1) || p.index < 0 {
			return chat.Reply{}, errStale
		}
		_, err := g.Seat(c.From.ID)
		if err == nil {
			p.draft, err = drafts.Find(c.Env, g, c.Args.Number(2))
		}
		if c.Trail, p.game = p.draft.Trail, g; err == nil && planning(c) {
			p.game, err = c.Games.Ahead(g)
		}
		if err != nil {
			return chat.Reply{}, err
		}
		return answer(c, p)
	})
}

// onOrder is onDraft for a control that stands for an order.
func onOrder(answer pickHandler) commands.Handler {
	return onDraft(func(c *commands.Call, p picked) (chat.Reply, error) {
		if p.index >= len(p.draft.Orders) {
			return chat.Reply{}, errStale
		}
		return answer(c, p)
	})
}

func (p picked) order() game.Order { return p.draft.Orders[p.index] }

// spent catches the double click on a secret order, which leaves the order number as it was.
func (p picked) spent() bool { return slices.Contains(p.draft.Spent, p.index) }

// spending is the caller's request, which also spends the order.
func (p picked) spending(c *commands.Call) app.Request {
	req := c.Req()
	req.Also = func(tx store.Tx) error { return drafts.Spend(tx, p.game, p.draft.Number, p.index) }
	return req
}

func pressConfirm(c *commands.Call, p picked) (chat.Reply, error) {
	if p.spent() {
		return chat.Reply{}, errStale
	}
	return give(c, p.spending(c), p.game, p.order())
}

func pressQueue(c *commands.Call, p picked) (chat.Reply, error) {
	if p.spent() {
		return chat.Reply{}, errStale
	}
	// The pick may hold the table ahead, and an order is told against the real one.
	return enqueue(c, p.spending(c), *c.About, p.order())
}

func pressInstead(c *commands.Call, p picked) (chat.Reply, error) {
	if planning(c) {
		return Preview(c, p.game, p.order())
	}
	return propose(c, p.game, p.order())
}

func pressOffer(c *commands.Call, p picked) (chat.Reply, error) {
	if p.spent() {
		return Preview(c, p.game, p.draft.Orders[0])
	}
	played, err := c.Games.Play(p.spending(c), p.game, p.order())
	if err != nil {
		return chat.Reply{}, err
	}
	reply, err := Preview(c, played.After, p.draft.Orders[0])
	reply.Text = chat.Paragraphs(show.Narrate(games.Secrets(played.Events, p.game.Viewer())), reply.Text)
	return reply, err
}
