package commands

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"umpire/bot/internal/chat"
	"umpire/bot/internal/records"
)

// What a chat service will show.
const (
	buttonsInRow = 5
	labelLength  = 80
	itemLength   = 100
	listLength   = 25
)

// controlKind starts the id of a button or menu. Old messages keep their ids, so a kind is never renamed.
type controlKind string

// press answers a button or menu.
type press func(*call, arguments) (chat.Reply, error)

// arguments are what follows the kind in a control's id, and then a menu's picked values.
type arguments []string

// id makes a control's id. No argument may hold a colon.
func (k controlKind) id(args ...any) chat.ControlID {
	id := string(k)
	for _, arg := range args {
		id += fmt.Sprint(":", arg)
	}
	return chat.ControlID(id)
}

// word gives an argument, or "" if there are too few.
func (a arguments) word(i int) string {
	if i >= len(a) {
		return ""
	}
	return a[i]
}

// number gives an argument, or -1 if it is no number.
func (a arguments) number(i int) int {
	n, err := strconv.Atoi(a.word(i))
	if err != nil {
		return -1
	}
	return n
}

func (c *call) press() (chat.Reply, error) {
	if err := c.checkEra(); err != nil {
		return chat.Reply{}, err
	}
	parts := strings.Split(string(c.Control), ":")
	answer, known := c.presses[controlKind(parts[0])]
	if !known {
		return chat.Reply{}, refusef("That button no longer works. /help says what you can do now.")
	}
	return answer(c, append(parts[1:], c.Picked...))
}

// pressed loads the game whose number is a control's first argument.
func (c *call) pressed(args arguments) (*match, error) {
	return c.open(records.GameID{Server: c.Server, Number: args.number(0)})
}

func button(label string, tone chat.Tone, id chat.ControlID) chat.Button {
	return chat.Button{ID: id, Label: clip(label, labelLength), Tone: tone}
}

// rows lays buttons out.
func rows(buttons ...chat.Button) []chat.Row {
	var laid []chat.Row
	for row := range slices.Chunk(buttons, buttonsInRow) {
		laid = append(laid, chat.Row{Buttons: row})
	}
	return laid
}

// menu makes a row of as many of the items as fit, or none if there are none.
func menu(prompt string, id chat.ControlID, items []chat.Item) []chat.Row {
	if len(items) == 0 {
		return nil
	}
	items = items[:min(len(items), listLength)]
	for i, item := range items {
		items[i].Label, items[i].Detail = clip(item.Label, itemLength), clip(item.Detail, itemLength)
	}
	return []chat.Row{{Menu: &chat.Menu{ID: id, Prompt: prompt, Items: items}}}
}

const cancelControl controlKind = "cancel"

func cancelButton() chat.Button { return button("Cancel", chat.Quiet, cancelControl.id()) }

func pressCancel(*call, arguments) (chat.Reply, error) {
	return say(chat.Plain("Cancelled. Nothing has changed.")), nil
}
