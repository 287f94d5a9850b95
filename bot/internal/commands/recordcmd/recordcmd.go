// Package recordcmd has /record and /champions: what a server's players have done.
package recordcmd

import (
	"strings"

	"umpire/app"
	"umpire/app/sessions"
	"umpire/bot/chat"
	"umpire/bot/internal/commands"
	"umpire/bot/internal/controls"
)

var (
	playerOption   = chat.Option{Name: "player", About: "The member, if not you", Kind: chat.PersonOption}
	opponentOption = chat.Option{Name: "opponent", About: "Show only their games against this member", Kind: chat.PersonOption}
	pageOption     = chat.Option{Name: "page", About: "Which page, where 1 has the latest leagues", Kind: chat.NumberOption}
)

const mostPages = 9999

// Family lists them.
func Family() commands.Family {
	return commands.Family{
		Commands: []commands.Command{
			commands.New("record", "See a player's record, rating history, leagues, results by faction and head-to-head", record, playerOption, opponentOption),
			commands.New("champions", "See who has won this server's leagues", func(c *commands.Call) (chat.Reply, error) {
				page, err := c.WholeNumber(pageOption.Name, 1, mostPages)
				if err != nil {
					return chat.Reply{}, err
				}
				return champions(c, page)
			}, pageOption),
		},
		Presses: map[controls.Kind]commands.Handler{
			controls.Champions: func(c *commands.Call) (chat.Reply, error) { return champions(c, c.Args.Number(0)) },
			controls.ChampionsWeb: func(c *commands.Call) (chat.Reply, error) {
				return c.LinkTo(sessions.ChampionsPage, "Open the champions")
			},
			controls.RecordWeb: func(c *commands.Call) (chat.Reply, error) {
				return c.LinkTo(sessions.PlayerPage(app.UserID(strings.Join(c.Args, ":"))), "Open the player's page")
			},
		},
	}
}
