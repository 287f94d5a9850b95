package ordercmd

import (
	"umpire/app"
	"umpire/app/games"
	"umpire/bot/chat"
	"umpire/bot/internal/commands"
	"umpire/bot/internal/controls"
	"umpire/bot/internal/show"
	"umpire/engine/game"
	"umpire/engine/notation"
)

func orderCommands() []commands.Command {
	return []commands.Command{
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

func orderCommand(verb game.Verb, about string) commands.Command {
	run := commands.InSeat(func(c *commands.Call, g games.Seen) (chat.Reply, error) {
		order, err := notation.Order(g.View(), verb, c.Typed())
		if err != nil {
			return chat.Reply{}, err
		}
		reply, err := propose(c, g, order)
		if err != nil {
			return offerQueue(c, g, order, err)
		}
		return reply, nil
	})
	return commands.New(chat.CommandName(verb), about, run, orderOptions(verb)...).
		Suggesting(func(c *commands.Call) ([]chat.Suggestion, error) { return suggestOrder(c, verb) })
}

// propose previews an order or plays it, as the caller prefers.
func propose(c *commands.Call, g games.Seen, order game.Order) (chat.Reply, error) {
	preferred, err := c.Accounts.Preferences(c.Server, c.From.ID)
	if err != nil {
		return chat.Reply{}, err
	}
	if c.Flag(previewOption.Name, !c.Scripted && !preferred.NoPreview) {
		return Preview(c, g, order)
	}
	return give(c, c.Req(), g, order)
}

// give plays an order, and tells the caller how it was read and what comes next.
func give(c *commands.Call, req app.Request, g games.Seen, order game.Order) (chat.Reply, error) {
	played, err := c.Games.Play(req, g, order)
	if err != nil {
		return chat.Reply{}, err
	}
	done := chat.Plain("Played ")
	if played.Secret {
		done = chat.Plain("Noted in secret: ")
	}
	var elsewhere chat.Text
	if g.Thread != "" && c.Channel != g.Thread {
		elsewhere = chat.Join(chat.Plain(" in "), show.Link(g.Game))
	}
	done = chat.Lines(
		chat.Join(done, chat.Code(notation.Format(g.View(), order)), elsewhere),
		show.Narrate(games.Secrets(played.Events, g.Viewer())),
		followedNote(played.Followed),
	)
	goesOn := played.After.ToAct == g.Viewer()
	switch {
	case g.Lesson != "":
		// The post that follows says what the order showed, and what comes next.
		return chat.Say(done), nil
	case goesOn && len(c.Trail) > 0:
		return goOn(c, played, done), nil
	case !goesOn && g.Computer != "" && played.After.Stage == games.Playing:
		// The computer may have answered by the time that this is read.
		return chat.Say(done), nil
	}
	reply := chat.Say(done, show.WhatNext(played.After))
	if !goesOn {
		reply.Rows = controls.Rows(show.PlanButtons(played.After.Game, "Queue your next order")...)
	}
	return reply, nil
}

// followedNote tells whoever gave an order that queued ones have followed it.
func followedNote(followed int) chat.Text {
	switch followed {
	case 0:
		return nil
	case 1:
		return chat.Plain("A queued order followed. It is posted in the thread.")
	default:
		return chat.Plainf("%d queued orders followed. They are posted in the thread.", followed)
	}
}
