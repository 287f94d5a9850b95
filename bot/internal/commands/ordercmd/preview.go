package ordercmd

import (
	"slices"
	"strconv"

	"umpire/app/games"
	"umpire/bot/chat"
	"umpire/bot/internal/commands"
	"umpire/bot/internal/controls"
	"umpire/bot/internal/drafts"
	"umpire/bot/internal/show"
	"umpire/engine/game"
	"umpire/engine/notation"
	"umpire/internal/lists"
)

// Preview shows an order played as far as it goes without dice, with buttons to go on.
func Preview(c *commands.Call, m games.Seen, order game.Order) (chat.Reply, error) {
	preview, err := m.Preview(order)
	if err != nil {
		return chat.Reply{}, err
	}
	offers := preview.Offers[:min(len(preview.Offers), 2*controls.ButtonsInRow)]
	confirm, confirms := "Confirm", controls.Confirm
	if planning(c) {
		confirm, confirms, offers = "Queue it", controls.Queue, nil
	}
	nudges := m.Nudges(order)
	variations := m.Options(order)
	variations = variations[:min(len(variations), controls.ListLength)]
	draft, err := c.Keep(m, draftOf(slices.Concat([]game.Choice{{Order: order}}, offers, nudges, variations)))
	if err != nil {
		return chat.Reply{}, err
	}

	view := m.View()
	reply := show.Forecast(c.Log, preview, show.CloseUp(view, preview, order))
	reply.Text = chat.Lines(chat.Join(chat.Bold("Preview"), chat.Plain(" of "), chat.Code(notation.Format(view, order))), reply.Text)

	offered := make([]chat.Button, len(offers))
	for i, offer := range offers {
		offered[i] = controls.Button(offer.Label, chat.Quiet, draft.ID(controls.Offer, 1+i))
	}
	nudging := make([]chat.Button, len(nudges))
	for i, nudge := range nudges {
		nudging[i] = controls.Button(nudge.Label, chat.Quiet, draft.ID(controls.Vary, 1+len(offers)+i))
	}
	leave := backButtons(draft, c.Trail)
	if leave == nil {
		leave = []chat.Button{controls.CancelButton()}
	}
	items := make([]chat.Item, len(variations))
	for i, v := range variations {
		items[i] = chat.Item{Value: strconv.Itoa(1 + len(offers) + len(nudges) + i), Label: v.Label, Detail: v.Detail}
	}
	reply.Rows = slices.Concat(
		controls.Rows(controls.Button(confirm, chat.Primary, draft.ID(confirms, 0)), leave[0]),
		controls.Rows(nudging...),
		controls.Rows(offered...),
		controls.Menu("Change something…", draft.ID(controls.Vary), items),
	)
	return reply, nil
}

func draftOf(choices []game.Choice) drafts.Draft {
	return drafts.Draft{Orders: lists.Map(choices, func(choice game.Choice) game.Order { return choice.Order })}
}
