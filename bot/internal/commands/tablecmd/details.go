package tablecmd

import (
	"fmt"
	"slices"
	"strings"

	"umpire/app/games"
	"umpire/bot/chat"
	"umpire/bot/internal/commands"
	"umpire/bot/internal/controls"
	"umpire/bot/internal/show"
	"umpire/internal/lists"
	"umpire/internal/text"
)

const (
	// diceRoom leaves room in one message for the heading, and for escapes.
	diceRoom = 1400
	// diceEntries is more than ever fit.
	diceEntries = 40
	// backward asks for the page that ends at an entry, and not the one that starts there.
	backward = "back"
)

// pressDice shows every roll and its working, from an entry on.
func pressDice(c *commands.Call, g games.Seen) (chat.Reply, error) {
	at, back := min(games.OrderNumber(max(c.Args.Number(1), 0)), g.Head.Number), c.Args.Word(2) == backward
	first, last := at, min(at+diceEntries, g.Head.Number)
	if back {
		first, last = at-min(at, diceEntries), at
	}
	h, err := c.Games.History(g.ID, first, last)
	if err != nil {
		return chat.Reply{}, err
	}
	if back {
		slices.Reverse(h)
	}
	room := diceRoom
	if full := slices.IndexFunc(h, func(e games.PastEntry) bool { room -= len(working(e).String()); return room < 0 }); full >= 0 {
		h = h[:max(full, 1)]
	}
	if back {
		slices.Reverse(h)
	}
	var buttons []chat.Button
	if first = h[0].Step.Number; first > 0 {
		buttons = append(buttons, controls.Button("Earlier", chat.Quiet, controls.Dice.ID(g.ID.Number, first-1, backward)))
	}
	if last = h[len(h)-1].Step.Number; last < g.Head.Number {
		buttons = append(buttons, controls.Button("Later", chat.Quiet, controls.Dice.ID(g.ID.Number, last+1)))
	}
	reply := chat.Say(chat.Bold("Dice and working"), chat.Lines(lists.Map(h, working)...))
	reply.Rows = controls.Rows(buttons...)
	return reply, nil
}

func working(e games.PastEntry) chat.Text {
	heading := strings.TrimSpace(fmt.Sprint("#", e.Step.Number, " ", e.Side.Title()))
	if e.TakenBack {
		heading = text.Dotted(heading, "taken back")
	}
	return chat.Lines(chat.Code(heading), show.SourceNote(e.Entry), show.Narrate(e.Events))
}

// pressTable draws a post's picture again, with the whole table and every sign's meaning.
func pressTable(c *commands.Call, g games.Seen) (chat.Reply, error) {
	last := min(games.OrderNumber(max(c.Args.Number(2), 0)), g.Head.Number)
	story, err := show.Tell(c.Games, g.ID, show.Span{After: games.OrderNumber(max(c.Args.Number(1), 0)), Last: last})
	if err != nil {
		return chat.Reply{}, err
	}
	scene := story.Scene()
	scene.Whole, scene.FullKey = true, true
	reply := chat.Say(show.Standing(g, g.View()))
	reply.Files = c.Draw(scene)
	return reply, nil
}
