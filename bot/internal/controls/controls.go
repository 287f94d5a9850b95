// Package controls makes buttons and menus, and reads their ids when they are pressed.
package controls

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"umpire/bot/chat"
	"umpire/internal/text"
)

// What a chat service will show.
const (
	ButtonsInRow = 5
	LabelLength  = 80
	ItemLength   = 100
	ListLength   = 25
)

// Kind says what a button or a menu does. It starts the control's id.
type Kind string

// Args are what follows the kind in a control's id, and then a menu's picked values.
type Args []string

// ID makes the id of a control of this kind, which carries the arguments.
func (k Kind) ID(args ...any) chat.ControlID {
	id := string(k)
	for _, arg := range args {
		id += fmt.Sprint(":", arg)
	}
	return chat.ControlID(id)
}

// Word gives an argument, or "" if there are too few.
func (a Args) Word(i int) string {
	if i >= len(a) {
		return ""
	}
	return a[i]
}

// Number gives an argument as a number, or -1 if it is none.
func (a Args) Number(i int) int {
	n, err := strconv.Atoi(a.Word(i))
	if err != nil {
		return -1
	}
	return n
}

// Parse splits a pressed control's id, whose era is off.
func Parse(id chat.ControlID, picked []string) (Kind, Args) {
	parts := strings.Split(string(id), ":")
	return Kind(parts[0]), append(parts[1:], picked...)
}

// Button makes one whose label fits.
func Button(label string, tone chat.Tone, id chat.ControlID) chat.Button {
	return chat.Button{ID: id, Label: text.Clip(label, LabelLength), Tone: tone}
}

// Rows lays buttons out.
func Rows(buttons ...chat.Button) []chat.Row {
	var laid []chat.Row
	for row := range slices.Chunk(buttons, ButtonsInRow) {
		laid = append(laid, chat.Row{Buttons: row})
	}
	return laid
}

// Menu gives a row with as many of the items as fit, or no row if there are none.
func Menu(prompt string, id chat.ControlID, items []chat.Item) []chat.Row {
	if len(items) == 0 {
		return nil
	}
	items = items[:min(len(items), ListLength)]
	for i, item := range items {
		items[i].Label, items[i].Detail = text.Clip(item.Label, ItemLength), text.Clip(item.Detail, ItemLength)
	}
	return []chat.Row{{Menu: &chat.Menu{ID: id, Prompt: prompt, Items: items}}}
}

// CancelButton leaves things as they are.
func CancelButton() chat.Button { return Button("Cancel", chat.Quiet, Cancel.ID()) }
