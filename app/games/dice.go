package games

import (
	"encoding/hex"
	"slices"
	"sync/atomic"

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
func (d *dice) entropy(secret engine.Secret, number OrderNumber, nonce string, unspent ...game.Event) game.Entropy {
	entropy := secret.Entropy(uint64(number), nonce)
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

// diceSecrets are what fix a game's dice.
type diceSecrets struct {
	Secret engine.Secret `json:"secret,omitzero"`
	// Retired holds those before Secret, one for each restore.
	Retired []retiredSecret `json:"retired_secrets,omitempty"`
}

// retiredSecret fixed a game's dice until a backup was restored.
type retiredSecret struct {
	Secret engine.Secret `json:"secret"`
	// Last is the last entry that it fixed.
	Last OrderNumber `json:"last"`
}

// Commitments lists the hash of every secret that the game has had, the first first. Each has its secret once the game is over.
func (g Seen) Commitments() (all []game.LaterSecret) {
	var from OrderNumber
	for _, s := range append(slices.Clone(g.m.Retired), retiredSecret{Secret: g.m.Secret}) {
		span := game.LaterSecret{From: uint64(from), Commitment: s.Secret.Commitment()}
		if g.Stage == Finished {
			span.Secret = hex.EncodeToString(s.Secret[:])
		}
		all, from = append(all, span), s.Last+1
	}
	return all
}
