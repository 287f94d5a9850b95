// Package gamecmd has /game, and the commands that correct a game.
package gamecmd

import (
	"errors"
	"fmt"
	"slices"

	"umpire/app/games"
	"umpire/bot/chat"
	"umpire/bot/internal/commands"
	"umpire/bot/internal/controls"
	"umpire/bot/internal/show"
	"umpire/engine/game"
	"umpire/internal/lists"
)

// Family lists the commands of /game.
func Family() commands.Family {
	return commands.Family{
		Commands: []commands.Command{
			newCommand(),
			commands.New("game accept", "Take up a challenge, and open the game's thread", accept, commands.ForceOption, commands.FirstOption, commands.EdgeOption,
				chat.Option{Name: "opponent", About: "Whose challenge, if there are several", Kind: chat.PersonOption}).Suggesting(suggestAccept),
			commands.New("game rematch", "Play a finished game again, with the sides swapped", commands.With(lastFinished, rematch), numberOption),
			commands.New("game review", "See what decided a finished game, and the orders that could have been better", commands.With(lastFinished, review), numberOption),
			commands.New("game list", "List your games, and the challenges open in this channel", list),
			commands.New("game resign", "Give up this game, or call off your challenge", resign),
			commands.New("game draw", "Offer or accept a draw. An organiser can declare one", proposing(draw), reasonOption),
			commands.New("game substitute", "Hand a side to someone else, if both players agree or an organiser decides", proposing(substitute),
				chat.Option{Name: "player", About: "Who takes over. They must agree too", Kind: chat.PersonOption, Required: true},
				commands.WordOption("side", "The side that they take (default: yours)", game.Red, game.Blue), reasonOption),
			commands.New("game log", "Read what has happened in a game, with every undo and ruling", commands.With(remembered, showLog),
				commands.FlagOption("file", "Give the whole log, with every die, as a text file"), numberOption),
			commands.New("game replay", "Watch a game so far, as an animated picture", commands.With(remembered, replay), numberOption),
			commands.New("game export", "Download a finished game as JSON, or the present position as a position file", commands.With(remembered, export),
				commands.WordOption("as", "What to give (default: json for a finished game, and otherwise position)", asJSON, asPosition), numberOption),
			commands.New("game pause", fmt.Sprintf("Stop the clock. You have %d days a game, and more if your opponent agrees", games.PauseAllowance), commands.InSeat(pause),
				chat.Option{Name: "days", About: "For how many days (default: 1)", Kind: chat.NumberOption}),
			commands.New("game resume", "End your pause early, and get back its unused days", commands.InSeat(resume)),
			commands.New("game claim", "Take the win when your opponent has missed two deadlines in a row", commands.InSeat(claim)),
		},
		Presses: map[controls.Kind]commands.Handler{
			controls.Accept:       commands.InGame(pressAccept),
			controls.Withdraw:     commands.InGame(func(c *commands.Call, g games.Seen) (chat.Reply, error) { return callOff(c, g.ID) }),
			controls.AgreeForce:   commands.InGame(pressOnOffer(true)),
			controls.DeclineForce: commands.InGame(pressOnOffer(false)),
			controls.Review:       commands.InGame(review),
			controls.PlayOn:       commands.InGame(playOn),
			controls.Resign:       resign,
			controls.Recap:        commands.InGame(pressRecap),
			controls.Resume:       pressResume,
			controls.Log:          commands.InGame(showLog),
			controls.Claim:        commands.InGame(claim),
			controls.GrantPause:   commands.InGame(answerPause(true)),
			controls.DenyPause:    commands.InGame(answerPause(false)),
			controls.EndPause:     commands.InSeat(resume),
		},
	}
}

func list(c *commands.Call) (chat.Reply, error) {
	current, err := c.Games.Current(c.Actor())
	here, failure := c.Games.ChallengesIn(c.Server, c.Home())
	open := lists.Filter(here, func(g games.Game) bool { return g.Players.Blue.ID == "" && g.Players.Red.ID != c.From.ID })
	reply := chat.Say(chat.Plain("You have no game in play, and no challenge is open here. Start one with /game new."))
	if all := slices.Concat(current, open[max(0, len(open)-controls.ListLength):]); len(all) > 0 {
		reply.Message = c.ListGames(all)
	}
	return reply, errors.Join(err, failure)
}

// pressRecap posts in a game's thread, which wakes it if it was archived and makes it again if it was deleted.
func pressRecap(c *commands.Call, g games.Seen) (chat.Reply, error) {
	return chat.Say(chat.Plain("I will ping you in that game's thread.")), c.Games.Recall(c.Req(), g)
}

func pressResume(c *commands.Call) (chat.Reply, error) {
	g, err := c.Games.Get(games.ID{Server: c.Server, Number: c.Args.Number(0)})
	if g.Parked == "" {
		return chat.Say(chat.Join(chat.Plain("That is mended: I am posting in "), show.Link(g), chat.Plain(" again."))), err
	}
	c.Queue.Resume(g.ID.Lane())
	return chat.Say(chat.Join(chat.Plain("Trying again now. If it is mended, the posts will appear in "), show.Link(g), chat.Plain("."))), err
}

func resign(c *commands.Call) (chat.Reply, error) {
	g, err := c.Seated()
	if err != nil && c.About == nil && c.Control == "" {
		if current, _ := c.Games.Current(c.Actor()); len(current) == 1 && !current[0].Started() {
			return callOff(c, current[0].ID)
		}
	}
	if err != nil || !c.Sure() {
		return commands.Ask("Resign", controls.Resign.ID(g.ID.Number),
			chat.Join(chat.Plain("Resign "), show.Link(g.Game), chat.Plain("? Your opponent wins, and it cannot be undone."))), err
	}
	return chat.Say(chat.Plain("You have resigned. /game new starts another game.")), c.Games.Resign(c.Req(), g)
}
