package web

import (
	"encoding/json"

	"umpire/app/games"
	"umpire/store"
)

// gameTopic names a game that has changed, for the boards that other processes serve.
const gameTopic store.Topic = "game"

// shareChanges has the boards of every process woken. What is lost, each finds at its next look.
func (b *Board) shareChanges() {
	b.app.Games.Listen(func(tx store.Tx, ch games.Change) error {
		tx.OnCommit(func() { b.announce(ch.After.ID) })
		return nil
	})
	b.app.Store.Hear(gameTopic, func(words string) {
		var id games.ID
		if json.Unmarshal([]byte(words), &id) == nil {
			b.changes.ring(id)
		}
	})
}

func (b *Board) announce(id games.ID) {
	words, _ := json.Marshal(id) // It is plain data.
	b.app.Store.Announce(gameTopic, string(words))
}
