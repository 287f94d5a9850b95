package recordcmd

import (
	"cmp"
	"fmt"

	"umpire/app"
	"umpire/app/leagues"
	"umpire/bot/chat"
	"umpire/bot/internal/commands"
	"umpire/bot/internal/controls"
	"umpire/bot/internal/show"
	"umpire/internal/lists"
	"umpire/internal/text"
	"umpire/render"
	"umpire/render/leaguechart"
)

// A page has several lists, so each is short. A head-to-head has only one.
const (
	listLines     = 5
	meetingsLines = 15
)

func record(c *commands.Call) (chat.Reply, error) {
	who := c.From
	if c.Option(playerOption.Name) != "" {
		who = c.Person(playerOption.Name)
	}
	career, err := c.Leagues.Career(c.Actor(), who.ID)
	if err != nil {
		return chat.Reply{}, err
	}
	career.Name = cmp.Or(who.Name, career.Name)
	var reply chat.Reply
	opponent := c.Person(opponentOption.Name)
	switch {
	case opponent.ID == who.ID:
		return reply, commands.Refusef("A head-to-head takes two players. Name someone else as the opponent.")
	case career.Record == leagues.Record{} && who.ID != c.From.ID:
		return chat.Say(chat.Plainf("%s has not finished a league match here, or a game with you.", career.Name)), nil
	case career.Record == leagues.Record{}:
		return chat.Say(chat.Plainf("%s has not finished a game on this server yet.", career.Name)), nil
	case opponent.ID != "":
		reply = chat.Say(headToHead(career, opponent.Person()))
	default:
		reply = chat.Say(page(career))
		reply.Files = show.Pictures(c.Log, "rating", func() ([]render.Picture, error) {
			return lists.Map(leaguechart.Ratings(career), render.DrawRatings), nil
		})
	}
	if who.ID != c.From.ID && opponent.ID != c.From.ID {
		reply.Text = chat.Paragraphs(reply.Text, chat.Plain("This counts only league matches, and games with you."))
	}
	reply.Rows = controls.Rows(c.WebButtons(controls.RecordWeb.ID(who.ID))...)
	return reply, nil
}

func page(c leagues.Career) chat.Text {
	head := chat.Join(chat.Bold(c.Name), chat.Plain(" · "+tallyWords(c.People)))
	if c.Computer.Played() > 0 {
		head = chat.Lines(head, chat.Plain("Against the computer: "+tallyWords(c.Computer)))
	}
	return chat.Paragraphs(
		chat.Lines(head, chat.Lines(lists.Map(c.Ratings, ratingLine)...)),
		list(leaguesHeading(c.Finishes), c.Finishes, listLines, finishWords),
		list("Playing as", c.With, listLines, factionWords),
		list("Playing against", c.Against, listLines, factionWords),
		list("Head-to-head", c.Rivals, listLines, func(r leagues.Rival) string { return text.Dotted(leagues.NameOf(r.Person), tallyWords(r.Tally)) }),
	)
}

func headToHead(c leagues.Career, opponent app.Person) chat.Text {
	met, tally := c.Facing(opponent.ID)
	if met == nil {
		return chat.Plainf("%s has not played %s yet.", c.Name, opponent.Name)
	}
	head := chat.Join(chat.Bold(c.Name+" against "+opponent.Name), chat.Plain(" · "+tallyWords(tally)))
	return chat.Paragraphs(head, list("Latest first", met, meetingsLines, meetingWords))
}

// list gives the first few items under a heading, or nothing if there are none.
func list[T any](heading string, items []T, most int, word func(T) string) chat.Text {
	if len(items) == 0 {
		return nil
	}
	lines := chat.Bold(heading)
	for _, item := range items[:min(len(items), most)] {
		lines = chat.Lines(lines, chat.Plain("• "+word(item)))
	}
	if more := len(items) - most; more > 0 {
		lines = chat.Lines(lines, chat.Plainf("…and %d more.", more))
	}
	return lines
}

func tallyWords(t leagues.Tally) string {
	return fmt.Sprintf("won %d, drew %d, lost %d", t.Won, t.Drawn, t.Lost)
}

func factionWords(t leagues.FactionTally) string { return text.Dotted(t.Faction, tallyWords(t.Tally)) }

func ratingLine(h leagues.RatingHistory) chat.Text {
	note := "provisional"
	if best, found := h.Best(); found {
		note = fmt.Sprint("best ", best)
	}
	return chat.Plainf("Rating in %s: %d (%s), from %s", h.Rules, h.Now().Rounded(), note, text.Count(len(h.After), "game"))
}

func leaguesHeading(all []leagues.Finish) string {
	if titles := len(lists.Filter(all, func(f leagues.Finish) bool { return f.Champion })); titles > 0 {
		return text.Dotted("Leagues", text.Count(titles, "title"))
	}
	return "Leagues"
}

func finishWords(f leagues.Finish) string {
	place := fmt.Sprintf("place %d of %d", f.Rank, f.Of)
	switch {
	case f.Champion:
		place = "🏆 champion"
	case f.Dropped:
		place = "dropped out"
	case !f.League.Over:
		place += " so far"
	}
	return text.Dotted(f.League.Name, place)
}

var outcomeWords = map[leagues.Outcome]string{leagues.Won: "Won", leagues.Drawn: "Drew", leagues.Lost: "Lost"}

func meetingWords(m leagues.Meeting) string {
	words := outcomeWords[m.Outcome]
	switch {
	case m.Forfeit:
		words += " by forfeit"
	case m.Scored != 0 || m.Conceded != 0:
		words += fmt.Sprintf(" %d–%d", m.Scored, m.Conceded)
	}
	return text.Dotted(words, cmp.Or(m.League, "friendly"), m.At.UTC().Format("2 Jan 2006"))
}
