package leaguecmd

import (
	"umpire/app/sessions"
	"umpire/bot/chat"
	"umpire/bot/internal/commands"
)

func webCommand() commands.Command {
	return command("web", "Get a private link to the league's standings, rounds and lists on the web", openOnWeb)
}

func openOnWeb(c call) (chat.Reply, error) {
	return c.LinkTo(sessions.LeaguePage(c.League.ID.Number), "Open the league")
}
