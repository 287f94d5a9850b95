// Package ordercmd has the commands that give orders: typed, by buttons, queued and standing.
package ordercmd

import (
	"slices"

	"umpire/bot/chat"
	"umpire/bot/internal/commands"
	"umpire/bot/internal/controls"
)

// Family lists them. Those that give an order differ only in their verb, because the engine alone knows what each one means.
func Family() commands.Family {
	return commands.Family{
		Commands: slices.Concat(
			[]commands.Command{
				commands.New("play", "Give an order by buttons, with no typing", commands.InSeat(Start)),
				commands.New("hint", "Have the computer suggest an order and say why, in an unrated game", commands.InSeat(hint)),
			},
			orderCommands(), queueCommands(), []commands.Command{standingCommand()},
		),
		Presses: map[controls.Kind]commands.Handler{
			controls.Play:       commands.InSeat(Start),
			controls.Plan:       commands.InSeat(pressPlan),
			controls.Answer:     onDraft(pressAnswer),
			controls.Back:       onDraft(pressBack),
			controls.Confirm:    onOrder(pressConfirm),
			controls.Queue:      onOrder(pressQueue),
			controls.Instead:    onOrder(pressInstead),
			controls.Vary:       onOrder(func(c *commands.Call, p picked) (chat.Reply, error) { return Preview(c, p.game, p.order()) }),
			controls.Offer:      onOrder(pressOffer),
			controls.ListQueue:  commands.InSeat(queueList),
			controls.ClearQueue: commands.InSeat(queueClear),
			controls.Held:       commands.InSeat(pressHeld),
		},
	}
}
