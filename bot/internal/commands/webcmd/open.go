// Package webcmd gives people their way to the web board.
package webcmd

import (
	"umpire/app/games"
	"umpire/app/sessions"
	"umpire/bot/chat"
	"umpire/bot/internal/commands"
	"umpire/bot/internal/controls"
	"umpire/engine/game"
)

// Family lists the command and its buttons.
func Family() commands.Family {
	return commands.Family{
		Commands: []commands.Command{commands.New("open", "Get a private link to this game's web board, where you move models by touch", commands.InGame(open))},
		Presses:  map[controls.Kind]commands.Handler{controls.OpenBoard: commands.InGame(open), controls.SignOut: signOut},
	}
}

func open(c *commands.Call, g games.Seen) (chat.Reply, error) {
	if c.Links == nil {
		return chat.Reply{}, commands.Refusef("This Umpire has no web board. Whoever runs it can set one up. /board shows the table here.")
	}
	link, err := c.Links.Link(c.Actor(), g.ID.Number, sessions.LinkLife)
	if err != nil {
		return chat.Reply{}, err
	}
	label := "Watch the game"
	if g.Viewer() != game.Nobody {
		label = "Take " + g.Viewer().Title() + "'s seat"
	}
	return commands.LinkReply(label, link), nil
}

func signOut(c *commands.Call) (chat.Reply, error) {
	return chat.Say(chat.Plain("All your links and sessions for this server's web board have ended.")), c.Sessions.EndAll(c.Actor())
}
