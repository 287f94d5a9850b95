package gamecmd

import (
	"cmp"
	"strconv"
	"strings"

	"umpire/app"
	"umpire/app/games"
	"umpire/bot/chat"
	"umpire/bot/internal/commands"
	"umpire/bot/internal/show"
	"umpire/engine/game"
	"umpire/internal/lists"
)

const (
	asJSON     = "json"
	asPosition = "position"
)

var numberOption = chat.Option{Name: "game", About: "The number of one of your games (default: this thread's, or your latest)"}

// remembered loads a game to look back on, which may be over.
func remembered(c *commands.Call) (games.Seen, error) {
	typed := c.Option(numberOption.Name)
	if typed == "" {
		return hereOrLatest(c)
	}
	number, err := strconv.Atoi(strings.TrimPrefix(typed, "#"))
	if err != nil {
		return games.Seen{}, commands.Refusef("The option game takes the number in a thread's name, such as 12.")
	}
	g, err := c.Games.Review(c.Actor(), number, c.Channel)
	if err == nil {
		c.About = &g
	}
	return g, err
}

func hereOrLatest(c *commands.Call) (games.Seen, error) {
	g, refusal := c.Game()
	if !app.IsRefusal(refusal) {
		return g, refusal
	}
	played, err := c.Games.Played(c.Actor())
	if played = lists.Filter(played, games.Game.Started); len(played) == 0 {
		return g, cmp.Or(err, refusal)
	}
	return c.Open(played[len(played)-1].ID.Number)
}

func replay(c *commands.Call, g games.Seen) (reply chat.Reply, err error) {
	reply = chat.Say(chat.Join(chat.Plain("The replay of "), show.Link(g.Game), chat.Plain(".")))
	if reply.Files, err = c.Poster.Replay(c.Context, g); err == nil && reply.Files == nil {
		err = commands.Refusef("Nothing has moved yet, so there is no replay. /board shows the table.")
	}
	return reply, err
}

func export(c *commands.Call, g games.Seen) (chat.Reply, error) {
	if as := c.Option("as"); as == asJSON || as == "" && g.Stage == games.Finished {
		data, err := c.Games.Export(g)
		name := show.FileName(g.ID, ".json")
		reply := chat.Say(chat.Join(chat.Plain("The record of "), show.Link(g.Game), chat.Plain(". Anyone can check its dice with "), chat.Code("umpire verify "+name), chat.Plain(".")))
		reply.Files = []chat.File{{Name: name, Data: data}}
		return reply, err
	}
	position, err := g.Position()
	reply := chat.Say(chat.Join(chat.Plain("The position in "), show.Link(g.Game), chat.Plain(", without anyone's secret orders. Play on from it with "),
		chat.Code("/game new position:"), chat.Plain(".")))
	if options := termsOptions(g.View().HouseTerms); options != "" {
		reply.Text = chat.Lines(reply.Text, chat.Join(chat.Plain("The file does not hold this game's house values or tiebreak. To keep them, add "), chat.Code(options), chat.Plain(".")))
	}
	reply.Files = []chat.File{{Name: show.FileName(g.ID, "-position.yaml"), Data: position}}
	return reply, err
}

// termsOptions writes the options of /game new that ask for some terms.
func termsOptions(terms game.HouseTerms) string {
	var options []string
	if terms.Tiebreak != "" {
		options = append(options, "tiebreak:"+string(terms.Tiebreak))
	}
	if len(terms.Values) > 0 {
		options = append(options, "values:"+strings.Join(lists.Map(terms.Values, func(t game.Tunable) string { return string(t.Name) + "=" + t.Value }), ";"))
	}
	return strings.Join(options, " ")
}
