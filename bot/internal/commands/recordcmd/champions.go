package recordcmd

import (
	"fmt"
	"strings"

	"umpire/app"
	"umpire/app/leagues"
	"umpire/bot/chat"
	"umpire/bot/internal/commands"
	"umpire/bot/internal/controls"
	"umpire/internal/lists"
	"umpire/internal/text"
)

// championsNamed bounds a line, since everyone can share a title.
const championsNamed = 4

func champions(c *commands.Call, page int) (chat.Reply, error) {
	h, err := c.Leagues.Champions(c.Server, page)
	if len(h.Titles) == 0 {
		return chat.Say(chat.Plain("No league has finished on this server yet. /league list shows those that are running.")), err
	}
	reply := chat.Say(chat.Paragraphs(chat.Bold("Champions"), chat.Lines(lists.Map(h.Titles, titleLine)...)))
	var buttons []chat.Button
	if h.Page > 1 {
		buttons = append(buttons, controls.Button("Later", chat.Quiet, controls.Champions.ID(h.Page-1)))
	}
	if h.Page < h.Pages {
		buttons = append(buttons, controls.Button(fmt.Sprintf("Earlier: page %d of %d", h.Page+1, h.Pages), chat.Quiet, controls.Champions.ID(h.Page+1)))
	}
	reply.Rows = controls.Rows(append(buttons, c.WebButtons(controls.ChampionsWeb.ID())...)...)
	return reply, err
}

func titleLine(t leagues.Title) chat.Text {
	about := text.Dotted(t.League.Name, t.Finished.UTC().Format("January 2006"))
	if len(t.Champions) == 0 {
		return chat.Plain(text.Dotted("No champion", about))
	}
	who, members := someOf(lists.Map(t.Champions, func(p app.Person) string { return p.Name })), ""
	if len(t.Teams) > 0 {
		who, members = someOf(t.Teams), " ("+who+")"
	}
	return chat.Join(chat.Plain("🏆 "), chat.Bold(who), chat.Plain(members+" · "+text.Dotted(about, text.Count(t.Players, "player"))))
}

func someOf(all []string) string {
	named := strings.Join(all[:min(len(all), championsNamed)], ", ")
	if more := len(all) - championsNamed; more > 0 {
		named += fmt.Sprintf(" and %d more", more)
	}
	return named
}
