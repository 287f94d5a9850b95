// Package show words and draws what several commands and posts have in common.
package show

import (
	"fmt"

	"umpire/app"
	"umpire/app/accounts"
	"umpire/app/games"
	"umpire/bot/chat"
	"umpire/engine/game"
	"umpire/internal/lists"
)

// Mention names a person, or an empty seat by its side.
func Mention(p app.Person) chat.Text {
	if p.ID == "" {
		return chat.Plain(p.Name)
	}
	return chat.Mention(p.ID, p.Name)
}

// Ping gives the ids of those who have one.
func Ping(people ...app.Person) []app.UserID {
	var ids []app.UserID
	for _, p := range people {
		if p.ID != "" {
			ids = append(ids, p.ID)
		}
	}
	return ids
}

// Narrate gives each event a line.
func Narrate(events []game.Event) chat.Text {
	return chat.Lines(lists.Map(events, func(e game.Event) chat.Text {
		if e.Text != "" && (e.Kind == game.Began || e.Kind == game.Ended || e.Kind == game.Rescued) {
			return chat.Bold(e.Text)
		}
		return chat.Line(e.Line())
	})...)
}

// Moment says where a game stands, as in "Turn 2, movement".
func Moment(view game.View) string {
	when := "Set-up"
	if view.Turn > 0 {
		when = fmt.Sprint("Turn ", view.Turn)
	}
	if view.Phase == "" {
		return when
	}
	return when + ", " + string(view.Phase)
}

// ScoreLine gives both scores.
func ScoreLine(score game.Score) string { return fmt.Sprintf("Red %d, Blue %d", score.Red, score.Blue) }

// PaceWords says what a pace allows, or nothing where it sets no deadline.
func PaceWords(pace app.Pace) string {
	return map[app.Pace]string{
		app.Live: "10 minutes a move", app.OneDay: "1 day a move", app.TwoDays: "2 days a move", app.ThreeDays: "3 days a move",
	}[pace]
}

// Whereabouts says where a unit is, on the table or off it.
func Whereabouts(unit game.Unit) string {
	if unit.Where != game.OnTable || len(unit.Models) == 0 {
		return string(unit.Where)
	}
	var sum game.Point
	for _, model := range unit.Models {
		sum = sum.Add(model.At)
	}
	count := game.Length(len(unit.Models))
	return game.Point{X: sum.X / count, Y: sum.Y / count}.Square()
}

// ChannelLink points at a channel.
func ChannelLink(id app.ChannelID) chat.Text { return chat.Link(id, string(id)) }

// Organisers says who a server's are.
func Organisers(server accounts.Server) chat.Text {
	if server.Organisers == "" {
		return chat.Plain("those who manage the server, until /setup names a role")
	}
	return chat.Join(chat.RoleMention(server.Organisers), chat.Plain(" and those who manage the server"))
}

// Notices words a side's private news.
func Notices(news []games.Notice) chat.Text {
	if len(news) == 0 {
		return nil
	}
	lines := []chat.Text{chat.Bold("For your eyes only")}
	for _, notice := range news {
		if notice.Held {
			notice.Text += " /queue list has your orders."
		}
		lines = append(lines, chat.Plain("• "+notice.Text))
	}
	return chat.Lines(lines...)
}
