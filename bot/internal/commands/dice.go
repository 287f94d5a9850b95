package commands

import (
	"slices"
	"sync/atomic"

	"umpire/bot/internal/records"
	"umpire/engine"
	"umpire/engine/game"
)

// dice are fair unless they have faces, which run on from one order to the next.
type dice struct {
	faces  []game.Face
	rolled atomic.Int64
}

func (d *dice) loaded() bool { return len(d.faces) > 0 }

// entropy gives an order's dice. Unspent are the events of orders that come before it and are not yet stored.
func (d *dice) entropy(secret engine.Secret, number records.OrderNumber, release string, unspent ...game.Event) game.Entropy {
	entropy := secret.Entropy(uint64(number), release)
	if d.loaded() {
		next := (int(d.rolled.Load()) + diceIn(unspent)) % len(d.faces)
		entropy.Faces = slices.Concat(d.faces[next:], d.faces[:next])
	}
	return entropy
}

func (d *dice) spend(events []game.Event) { d.rolled.Add(int64(diceIn(events))) }

func diceIn(events []game.Event) (count int) {
	for _, event := range events {
		for _, roll := range event.Rolls {
			count += len(roll.Faces)
		}
	}
	return count
}
