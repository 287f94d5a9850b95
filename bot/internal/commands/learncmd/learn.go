// Package learncmd has /learn.
package learncmd

import (
	"errors"

	"umpire/app/games"
	"umpire/app/tutorial"
	"umpire/bot/chat"
	"umpire/bot/internal/commands"
	"umpire/bot/internal/commands/ordercmd"
	"umpire/bot/internal/controls"
	"umpire/bot/internal/show"
)

// Family lists it.
func Family() commands.Family {
	return commands.Family{
		Commands: []commands.Command{commands.New("learn", "Learn to play in a short guided game", learn,
			commands.WordOption("topic", "Start afresh at this step", tutorial.Topics()...))},
		Presses: map[controls.Kind]commands.Handler{controls.Learn: start, controls.ShowMe: commands.InSeat(showMe)},
	}
}

func learn(c *commands.Call) (chat.Reply, error) {
	g, _, err := c.Tutorial.InPlay(c.Actor())
	p, failure := c.Tutorial.Progress(g)
	switch {
	case err != nil || failure != nil:
		return chat.Reply{}, errors.Join(err, failure)
	case len(p.Left) == 0 || c.Option("topic") != "":
		return start(c)
	}
	reply := chat.Say(chat.Paragraphs(chat.Join(chat.Plain("Your lesson is in "), show.Link(g), chat.Plain(". /game resign there ends it.")), show.Instruction(p)))
	reply.Rows = controls.Rows(append(show.LessonButtons(g), show.StartAgainButton())...)
	return reply, nil
}

func start(c *commands.Call) (chat.Reply, error) {
	if err := c.MayPostIn(c.Home()); err != nil {
		return chat.Reply{}, err
	}
	return chat.Say(chat.Plain("Your lesson has begun, in a thread of its own.")), c.Tutorial.Start(c.Req(), c.Home(), games.LessonTopic(c.Option("topic")))
}

// showMe previews an order that does the step in hand on the table as it now is.
func showMe(c *commands.Call, g games.Seen) (chat.Reply, error) {
	p, err := c.Tutorial.Progress(g.Game)
	if err != nil {
		return chat.Reply{}, err
	}
	if len(p.Left) == 0 || g.ToAct != g.Viewer() {
		return ordercmd.Start(c, g)
	}
	if order, found := p.Left[0].Example(g); found {
		return ordercmd.Preview(c, g, order)
	}
	reply := chat.Say(show.Reminder(p), chat.Plain("No unit of yours can do that just now. "+p.Left[0].Otherwise))
	reply.Rows = controls.Rows(append(show.PlayButtons(g.Game), show.StartAgainButton())...)
	return reply, nil
}
