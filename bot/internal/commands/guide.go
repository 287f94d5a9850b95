package commands

import (
	"slices"

	"umpire/bot/internal/chat"
	"umpire/bot/internal/records"
	"umpire/engine/game"
)

const (
	// playControl's argument is a game. It starts from the table as it stands, so it is never stale.
	playControl controlKind = "play"
	// answerControl goes on to one of a draft's next questions. Its arguments are confirmControl's.
	answerControl controlKind = "answer"
	// backControl asks a question of a draft's trail again. A page follows its index.
	backControl controlKind = "back"
)

func playCommand() command {
	return command{
		Command: chat.Command{Name: "play", About: "Give an order by buttons, with no typing"},
		run:     inSeat(startGuide),
	}
}

// playButtons gives the Play button, while there is a game to play.
func playButtons(m *match) []chat.Button {
	if m.Stage != records.Playing {
		return nil
	}
	return []chat.Button{button("Play", chat.Primary, playControl.id(m.ID.Number))}
}

func startGuide(c *call, m *match, side game.Side) (chat.Reply, error) {
	return c.guide(m, side).start()
}

func pressAnswer(c *call, args arguments) (chat.Reply, error) {
	p, err := c.pickDraft(args)
	if err != nil {
		return chat.Reply{}, err
	}
	if p.index < 0 || p.index >= len(p.draft.Next) {
		return chat.Reply{}, errStale
	}
	return c.guide(p.match, p.side).ask(p.draft.Next[p.index], 0)
}

func pressBack(c *call, args arguments) (chat.Reply, error) {
	p, err := c.pickDraft(args)
	if err != nil {
		return chat.Reply{}, err
	}
	if p.index < 0 || p.index >= len(c.trail) {
		return chat.Reply{}, errStale
	}
	question := c.trail[p.index]
	c.trail = c.trail[:p.index]
	return c.guide(p.match, p.side).ask(question, max(args.number(4), 0))
}

// guide leads one side, a question at a time, to an order.
type guide struct {
	*call
	match *match
	side  game.Side
	view  game.View
	// choices is empty until allChoices is asked.
	choices []game.Choice
}

func (c *call) guide(m *match, side game.Side) *guide {
	return &guide{call: c, match: m, side: side, view: m.view(side)}
}

func (g *guide) allChoices() []game.Choice {
	if g.choices == nil {
		g.choices = filter(g.match.Table.Choices(g.side), func(choice game.Choice) bool {
			return !g.planning() || slices.Contains(queueVerbs, choice.Order.Verb)
		})
		// A queue that has ended the turn is not offered the ending of it again.
		if g.match.endQueued && !slices.ContainsFunc(g.choices, func(choice game.Choice) bool { return choice.Order.Verb != game.Done }) {
			g.choices = []game.Choice{}
		}
	}
	return g.choices
}

func (g *guide) start() (chat.Reply, error) {
	g.trail = nil
	return g.ask(records.Question{Asks: records.WhichUnit}, 0)
}

// ask shows a question or, if it has one answer, the question after that.
func (g *guide) ask(q records.Question, page int) (chat.Reply, error) {
	var s screen
	switch q.Asks {
	case records.WhichUnit:
		s = g.whichUnit()
	case records.WhichSecret:
		s = g.whichSecret()
	case records.WhichAction:
		s = g.whichAction(q.Order.Unit())
	case records.WhichPlace:
		s = g.whichPlace(q.Order)
	case records.WhichTarget:
		s = g.whichTarget(q.Order)
	default:
		return g.preview(g.match, g.side, q.Order)
	}
	answers := slices.Concat(s.answers, s.extras)
	q.Obvious = len(answers) == 1 && g.view.ToAct == g.side
	g.trail = append(slices.Clip(g.trail), q)
	if q.Obvious {
		return g.ask(answers[0].next, 0)
	}
	return g.show(s, page)
}

// backButtons gives the way to the last question of a trail that was shown, if any was.
func backButtons(draft draftRef, trail []records.Question) []chat.Button {
	for i, q := range slices.Backward(trail) {
		if !q.Obvious {
			return []chat.Button{button("Back", chat.Quiet, draft.id(backControl, i))}
		}
	}
	return nil
}

// goOn follows an order that was built by buttons with the first question of the next, if the go is still the side's.
func (c *call) goOn(ch *change, side game.Side, done chat.Text) (chat.Reply, error) {
	reply, err := c.guide(ch.After, side).start()
	if err != nil {
		// The order stands, so its player must not be told that nothing changed.
		c.Log.Error("cannot offer the next order", "error", err)
		reply = say(whatNext(ch.After, side))
	}
	reply.Text = paragraphs(chat.Lines(done, outcome(ch.Entry.Events)), reply.Text)
	return reply, nil
}

// outcome gives the last few lines of what an order did, without the dice. The thread has it all.
func outcome(events []game.Event) chat.Text {
	const lines = 4
	told := filter(public(events), func(e game.Event) bool { return e.Kind != game.Detailed && e.Kind != game.Attacked })
	return narrate(told[max(0, len(told)-lines):])
}
