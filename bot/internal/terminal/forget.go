package terminal

import (
	"errors"
	"strings"

	"umpire/bot/internal/chat"
	"umpire/bot/internal/records"
	"umpire/store"
)

// ForgetNames drops the names that only a terminal stores.
func ForgetNames(tx *store.Tx) error { return errors.Join(forgetControls(tx), renameThreads(tx)) }

// forgetControls drops the buttons that were kept for the next run, since they name people.
func forgetControls(tx *store.Tx) error {
	kept, _, err := memories.Find(tx, records.KeyOf(server))
	if kept.Controls == nil {
		return err
	}
	kept.Controls = nil
	tx.Erase()
	return memories.Put(tx, records.KeyOf(server), kept)
}

// threadID is the start of a thread's name, which has its game's number and nobody's name.
func threadID(name string) chat.ChannelID {
	id, _, _ := strings.Cut(name, ":")
	return chat.ChannelID(id)
}

// renameThreads is for stores of the first release, where a thread's id was its whole name.
func renameThreads(tx *store.Tx) (err error) {
	for key, g := range records.Games.Readable(tx, records.KeyOf(server)) {
		old := g.Thread
		if g.Thread = threadID(string(old)); g.Thread == old {
			continue
		}
		tx.Erase()
		err = errors.Join(err, records.Games.Put(tx, key, g),
			records.Threads.Delete(tx, records.ChannelKey(server, old)), records.Threads.Put(tx, records.ChannelKey(server, g.Thread), g.ID))
	}
	return err
}
