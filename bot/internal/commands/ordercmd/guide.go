package ordercmd

import (
	"slices"

	"umpire/app/games"
	"umpire/bot/chat"
	"umpire/bot/internal/commands"
	"umpire/bot/internal/controls"
	"umpire/bot/internal/drafts"
	"umpire/bot/internal/show"
	"umpire/engine/game"
	"umpire/internal/lists"
)

// guide leads one side, a question at a time, to an order.
type guide struct {
	*commands.Call
	match games.Seen
	view  game.View
	// choices is empty until allChoices is asked.
	choices []game.Choice
}

func guideTo(c *commands.Call, g games.Seen) *guide { return &guide{Call: c, match: g, view: g.View()} }

// Start asks the first question of an order. It starts from the table as it stands, so it is never stale.
func Start(c *commands.Call, g games.Seen) (chat.Reply, error) {
	c.Trail = nil
	return guideTo(c, g).ask(drafts.Question{Asks: drafts.WhichUnit}, 0)
}

func pressPlan(c *commands.Call, g games.Seen) (chat.Reply, error) {
	c.Trail = []drafts.Question{{Asks: drafts.WhatToQueue, Obvious: true}}
	ahead, err := c.Games.Ahead(g)
	if err != nil {
		return chat.Reply{}, err
	}
	return guideTo(c, ahead).ask(drafts.Question{Asks: drafts.WhichUnit}, 0)
}

// planning reports whether the questions so far lead to an order for the queue.
func planning(c *commands.Call) bool {
	return len(c.Trail) > 0 && c.Trail[0].Asks == drafts.WhatToQueue
}

func pressAnswer(c *commands.Call, p picked) (chat.Reply, error) {
	if p.index >= len(p.draft.Next) {
		return chat.Reply{}, errStale
	}
	return guideTo(c, p.game).ask(p.draft.Next[p.index], 0)
}

func pressBack(c *commands.Call, p picked) (chat.Reply, error) {
	if p.index >= len(c.Trail) {
		return chat.Reply{}, errStale
	}
	question := c.Trail[p.index]
	c.Trail = c.Trail[:p.index]
	return guideTo(c, p.game).ask(question, max(c.Args.Number(4), 0))
}

func (g *guide) allChoices() []game.Choice {
	if g.choices == nil {
		g.choices = lists.Filter(g.match.Choices(), func(choice game.Choice) bool {
			return !planning(g.Call) || slices.Contains(games.QueueVerbs, choice.Order.Verb)
		})
		// A queue that has ended the turn is not offered the ending of it again.
		if g.match.EndQueued && !slices.ContainsFunc(g.choices, func(choice game.Choice) bool { return choice.Order.Verb != game.Done }) {
			g.choices = []game.Choice{}
		}
	}
	return g.choices
}

// ask shows a question or, if it has one answer, the question after that.
func (g *guide) ask(q drafts.Question, page int) (chat.Reply, error) {
	var s screen
	switch q.Asks {
	case drafts.WhichUnit:
		s = g.whichUnit()
	case drafts.WhichSecret:
		s = g.whichSecret()
	case drafts.WhichAction:
		s = g.whichAction(q.Order.Unit())
	case drafts.WhichPlace:
		s = g.whichPlace(q.Order)
	case drafts.WhichTarget:
		s = g.whichTarget(q.Order)
	default:
		return Preview(g.Call, g.match, q.Order)
	}
	answers := slices.Concat(s.answers, s.extras)
	q.Obvious = len(answers) == 1 && len(s.suggestions) == 0 && g.view.ToAct == g.view.Viewer
	g.Trail = append(slices.Clip(g.Trail), q)
	if q.Obvious {
		return g.ask(answers[0].next, 0)
	}
	return g.show(s, page)
}

func backButtons(draft drafts.Ref, trail []drafts.Question) []chat.Button {
	for i, q := range slices.Backward(trail) {
		if !q.Obvious {
			return []chat.Button{controls.Button("Back", chat.Quiet, draft.ID(controls.Back, i))}
		}
	}
	return nil
}

// goOn follows an order that was built by buttons with the first question of the next.
func goOn(c *commands.Call, played games.Played, done chat.Text) chat.Reply {
	reply, err := Start(c, played.After)
	if err != nil {
		// The order stands, so its player must not be told that nothing changed.
		c.Log.Error("cannot offer the next order", "error", err)
		reply = chat.Say(show.WhatNext(played.After))
	}
	reply.Text = chat.Paragraphs(chat.Lines(done, outcome(played.Events)), reply.Text)
	return reply
}

// outcome gives the last few lines of what an order did, without the dice. The thread has it all.
func outcome(events []game.Event) chat.Text {
	const lines = 4
	told := lists.Filter(games.Public(events), func(e game.Event) bool { return e.Kind != game.Detailed && e.Kind != game.Attacked })
	return show.Narrate(told[max(0, len(told)-lines):])
}
