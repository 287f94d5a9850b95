package gamecmd

import (
	"cmp"

	"umpire/app"
	"umpire/app/games"
	"umpire/bot/chat"
	"umpire/bot/internal/commands"
	"umpire/bot/internal/controls"
	"umpire/bot/internal/show"
	"umpire/engine/game"
	"umpire/engine/notation"
)

var reasonOption = chat.Option{Name: "reason", About: "Why. Everyone can read it"}

// Corrections lists /undo and /ruling, and the buttons of every proposal.
func Corrections() commands.Family {
	return commands.Family{
		Commands: []commands.Command{
			commands.New("undo", "Take back your last order. After a roll, or once play passes, your opponent must agree", commands.InGame(undo), reasonOption),
			commands.New("ruling", "Correct the table, if both players agree or an organiser decides", proposing(ruling),
				commands.Required(commands.WordOption("change", "Move a model, set suppression, restore a casualty or set a score",
					game.MoveModel, game.SetSuppression, game.RestoreModel, game.SetScore)),
				commands.Required(reasonOption),
				commands.SuggestedOption("unit", "The unit, of either side"),
				chat.Option{Name: "model", About: "The model's number (default: the leader to move, or the latest casualty to restore)"},
				commands.SuggestedOption("to", "Where the model goes: a square (F7), a point (30,18) or a step (2 north)"),
				commands.WordOption("side", "Whose score to set", game.Red, game.Blue),
				chat.Option{Name: "value", About: "The new suppression or score"},
			).Suggesting(suggestRuling),
		},
		Presses: map[controls.Kind]commands.Handler{
			controls.Agree: commands.InGame(func(c *commands.Call, g games.Seen) (chat.Reply, error) {
				return decided(c.Games.Agree(c.Req(), g, c.Args.Number(1)))
			}),
			controls.Disagree: commands.InGame(func(c *commands.Call, g games.Seen) (chat.Reply, error) {
				return chat.Say(chat.Plain("That request is off. The game is as it was.")), c.Games.Disagree(c.Req(), g, c.Args.Number(1))
			}),
		},
	}
}

func asking(c *commands.Call) games.Asking {
	return games.Asking{Reason: c.Option(reasonOption.Name), Sure: c.Scripted}
}

// proposing turns away those who may not ask before it looks at what they typed.
func proposing(ask func(*commands.Call, games.Seen) (games.Decision, error)) commands.Handler {
	return commands.InGame(func(c *commands.Call, g games.Seen) (chat.Reply, error) {
		if err := c.Games.MayPropose(c.Actor(), g); err != nil {
			return chat.Reply{}, err
		}
		return decided(ask(c, g))
	})
}

func decided(d games.Decision, err error) (chat.Reply, error) {
	switch {
	case err != nil:
		return chat.Reply{}, err
	case d.After != nil:
		return chat.Say(chat.Plain("Done, and in the log."), show.WhatNext(*d.After)), nil
	case d.Unsure:
		return commands.Ask("Decide", controls.Agree.ID(d.Game.ID.Number, d.Number), chat.Bold("Decide this as an organiser?"), show.Terms(d.Proposal)), nil
	}
	awaited, _ := show.Awaited(d.Proposal)
	return chat.Say(chat.Join(chat.Plain("The request is in "), show.Link(d.Game), chat.Plain(", waiting for "), awaited, chat.Plain(". It lapses if the game moves on."))), nil
}

func undo(c *commands.Call, g games.Seen) (chat.Reply, error) {
	d, err := c.Games.Undo(c.Req(), g, asking(c))
	switch {
	case err == nil && d.Unsure:
		question := show.Question(d.Proposal)
		question.Ping = nil
		return chat.Reply{Message: question}, nil
	case err == nil && d.Number == 0:
		return chat.Say(chat.Plainf("Order #%d is taken back.", d.Back), show.WhatNext(*d.After)), nil
	}
	return decided(d, err)
}

func draw(c *commands.Call, g games.Seen) (games.Decision, error) {
	return c.Games.Draw(c.Req(), g, asking(c))
}

func substitute(c *commands.Call, g games.Seen) (games.Decision, error) {
	seat, newcomer := cmp.Or(game.Side(c.Option("side")), g.Viewer()), c.People[app.UserID(c.Option("player"))]
	switch {
	case seat == game.Nobody:
		return games.Decision{}, commands.Refusef("Say which side changes hands, with the option side.")
	case newcomer.ID == "" || newcomer.Bot:
		return games.Decision{}, commands.Refusef("A substitute must be a member of this server, and not a bot.")
	}
	return c.Games.Substitute(c.Req(), g, asking(c), seat, newcomer.Person())
}

// rulingNeeds lists the options that each change cannot do without.
var rulingNeeds = map[game.RulingKind][]chat.OptionName{
	game.MoveModel:      {"unit", "to"},
	game.SetSuppression: {"unit", "value"},
	game.RestoreModel:   {"unit"},
	game.SetScore:       {"side", "value"},
}

func ruling(c *commands.Call, g games.Seen) (games.Decision, error) {
	order, err := notation.Order(g.Spectated().View(), game.MakeRuling, c.Typed())
	if err != nil {
		return games.Decision{}, err
	}
	for _, name := range rulingNeeds[order.Ruling.Kind] {
		if c.Option(name) == "" {
			return games.Decision{}, commands.Refusef("A ruling with change:%s needs the option %s.", order.Ruling.Kind, name)
		}
	}
	return c.Games.Rule(c.Req(), g, asking(c), order.Ruling)
}

func suggestRuling(c *commands.Call) ([]chat.Suggestion, error) {
	view, err := c.View()
	if c.Focused != "unit" {
		return commands.PlaceSuggestions(view), err
	}
	restoring := c.Option("change") == string(game.RestoreModel)
	return commands.UnitSuggestions(view, func(u game.Unit) bool {
		return restoring && u.Lost > 0 || !restoring && u.Where != game.Destroyed
	}), err
}
