package commands

import (
	"slices"
	"strconv"

	"umpire/bot/internal/chat"
	"umpire/engine/game"
	"umpire/internal/notation"
	"umpire/render"
)

// preview shows an order played as far as it goes without dice, with buttons to go on.
func (c *call) preview(m *match, side game.Side, order game.Order) (chat.Reply, error) {
	preview, err := m.Table.Preview(side, order)
	if err != nil {
		return chat.Reply{}, err
	}
	offers := preview.Offers[:min(len(preview.Offers), 2*buttonsInRow)]
	confirm, confirms := "Confirm", confirmControl
	if c.planning() {
		confirm, confirms, offers = "Queue it", queueControl, nil
	}
	nudges := m.Table.Nudges(side, order)
	variations := m.Table.Options(side, order)
	variations = variations[:min(len(variations), listLength)]
	draft, err := c.keepDraft(m, side, slices.Concat([]game.Choice{{Order: order}}, offers, nudges, variations))
	if err != nil {
		return chat.Reply{}, err
	}

	view := m.view(side)
	reply := c.forecast(preview, closeUp(view, preview, order))
	reply.Text = chat.Lines(chat.Join(chat.Bold("Preview"), chat.Plain(" of "), chat.Code(notation.Format(view, order))), reply.Text)

	offered := make([]chat.Button, len(offers))
	for i, offer := range offers {
		offered[i] = button(offer.Label, chat.Quiet, draft.id(offerControl, 1+i))
	}
	nudging := make([]chat.Button, len(nudges))
	for i, nudge := range nudges {
		nudging[i] = button(nudge.Label, chat.Quiet, draft.id(varyControl, 1+len(offers)+i))
	}
	leave := backButtons(draft, c.trail)
	if leave == nil {
		leave = []chat.Button{cancelButton()}
	}
	items := make([]chat.Item, len(variations))
	for i, v := range variations {
		items[i] = chat.Item{Value: strconv.Itoa(1 + len(offers) + len(nudges) + i), Label: v.Label, Detail: v.Detail}
	}
	reply.Rows = slices.Concat(
		rows(button(confirm, chat.Primary, draft.id(confirms, 0)), leave[0]),
		rows(nudging...),
		rows(offered...),
		menu("Change something…", draft.id(varyControl), items),
	)
	return reply, nil
}

// forecast words a preview and draws it: what happens, then the odds, then what it gives up.
func (c *call) forecast(preview game.Preview, focus []game.Point) chat.Reply {
	warned := func(e game.Event) bool { return e.Kind == game.Warned }
	var odds chat.Text
	if preview.Odds != nil {
		odds = chat.Bold(preview.Odds.Summary)
	}
	reply := say(narrate(slices.DeleteFunc(slices.Clone(preview.Events), warned)), odds, narrate(filter(preview.Events, warned)))
	reply.Odds = preview.Odds
	reply.Files = c.draw(render.Scene{
		View: preview.View, Marks: marksOf(preview.Events), Caption: "Preview: nothing has happened yet",
		Focus: focus, Odds: preview.Odds,
	})
	return reply
}

// closeUp gives the points that matter to an order: its units before and after, its target and its marks.
func closeUp(before game.View, preview game.Preview, order game.Order) []game.Point {
	points := markedPoints(marksOf(preview.Events))
	for _, id := range append(slices.Clone(order.Units), order.Target) {
		points = slices.Concat(points, unitPoints(before, id), unitPoints(preview.View, id))
	}
	return points
}
