package commands

import (
	"umpire/bot/internal/chat"
	"umpire/engine/game"
	"umpire/internal/notation"
)

// orderCommands lists the commands that give an order. They differ only in
// their verb, because the engine alone knows what each one means.
func orderCommands() []command {
	return []command{
		orderCommand(game.PlacePrisoners, "Place the prisoners that you hold captive"),
		orderCommand(game.Deploy, "Set a unit up, hold it in reserve, or bring it on"),
		orderCommand(game.Move, "Move a unit, and shoot with it if you name a target"),
		orderCommand(game.Run, "Move a unit further, at the cost of its aim or its shots (Dash or Run)"),
		orderCommand(game.Shoot, "Fire at an enemy unit from where you stand"),
		orderCommand(game.Charge, "Charge an enemy unit and fight it"),
		orderCommand(game.DigIn, "Have a unit stay put and take cover"),
		orderCommand(game.Wait, "Keep a unit in reserve for this turn"),
		orderCommand(game.Hold, "Keep your last activation for later"),
		orderCommand(game.Embark, "Board a transport"),
		orderCommand(game.Disembark, "Leave a transport"),
		orderCommand(game.Vanish, "Secretly list the units that will leave by Shadow Strike"),
		orderCommand(game.Done, "End this phase or activation, or your whole turn"),
	}
}

func orderCommand(verb game.Verb, about string) command {
	return command{
		Command: chat.Command{Name: chat.CommandName(verb), About: about, Options: orderOptions(verb)},
		run:     func(c *call) (chat.Reply, error) { return c.order(verb) },
		suggest: func(c *call) ([]chat.Suggestion, error) { return c.suggestOrder(verb) },
	}
}

func (c *call) order(verb game.Verb) (chat.Reply, error) {
	m, side, err := c.seated()
	if err != nil {
		return chat.Reply{}, err
	}
	order, err := notation.Order(m.view(side), verb, c.typed())
	if err != nil {
		return chat.Reply{}, err
	}
	reply, err := c.propose(m, side, order)
	if err != nil {
		return c.offerQueue(m, side, order, err)
	}
	return reply, nil
}

// typed gives the options in the form that notation reads.
func (c *call) typed() map[string]string {
	options := make(map[string]string, len(c.Options))
	for name := range c.Options {
		options[string(name)] = c.option(name)
	}
	return options
}

// propose previews an order or plays it, as the caller prefers.
func (c *call) propose(m *match, side game.Side, order game.Order) (chat.Reply, error) {
	preferred, err := c.preferences(c.Server, c.From.ID)
	if err != nil {
		return chat.Reply{}, err
	}
	if c.flag(previewOption.Name, !c.Scripted && !preferred.NoPreview) {
		return c.preview(m, side, order)
	}
	return c.give(m, submission{Side: side, Order: order})
}

// submit plays an order that this request sets off.
func (c *call) submit(m *match, sub submission) (*change, error) {
	sub.Release, sub.Receipt = string(c.ID), c.receipt()
	return c.play(m, sub)
}

// give submits an order, and tells the caller how it was read and what comes next.
func (c *call) give(m *match, sub submission) (chat.Reply, error) {
	ch, err := c.submit(m, sub)
	if err != nil {
		return chat.Reply{}, err
	}
	done := chat.Plain("Played ")
	if ch.Entry.Step.Secret() {
		done = chat.Plain("Noted in secret: ")
	}
	var elsewhere chat.Text
	if m.Thread != "" && c.Channel != m.Thread {
		elsewhere = chat.Join(chat.Plain(" in "), m.link())
	}
	done = chat.Lines(
		chat.Join(done, chat.Code(notation.Format(m.view(sub.Side), sub.Order)), elsewhere),
		narrate(secrets(ch.Entry.Events, sub.Side)),
		relayNote(ch),
	)
	if m.Lesson != "" {
		// The post that follows says what the order showed, and what comes next.
		return say(done), nil
	}
	if len(c.trail) > 0 && ch.After.ToAct == sub.Side {
		return c.goOn(ch, sub.Side, done)
	}
	reply := say(done, whatNext(ch.After, sub.Side))
	if ch.After.ToAct != sub.Side {
		reply.Rows = rows(planButtons(ch.After, "Queue your next order")...)
	}
	return reply, nil
}

// whatNext tells a side, or a spectator, what the game waits for.
func whatNext(m *match, side game.Side) chat.Text {
	switch view := m.view(side); {
	case view.Over:
		return chat.Plain("The game is over.")
	case view.ToAct == side:
		return chat.Join(chat.Bold("Your move."), chat.Plain(" "+view.Prompt))
	default:
		return chat.Join(chat.Plain("Waiting for "), m.player(view.ToAct), chat.Plain("."))
	}
}
