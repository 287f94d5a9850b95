package terminal

import (
	"errors"
	"strings"

	"umpire/app"
	"umpire/app/games"
	"umpire/app/records"
	"umpire/store"
)

// ForgetNames drops the names that only a terminal stores. In a store of format 1, a thread's id is its whole name.
func ForgetNames(tx store.Tx) error {
	return errors.Join(forgetControls(tx), games.RenameThreads(tx, server, threadID))
}

// forgetControls drops the buttons that were kept for the next run, since they name people.
func forgetControls(tx store.Tx) error {
	kept, _, err := savedSessions.Find(tx, records.KeyOf(server))
	if kept.Controls == nil {
		return err
	}
	kept.Controls = nil
	tx.Erase()
	return savedSessions.Put(tx, records.KeyOf(server), kept)
}

// threadID is the start of a thread's name, which has its game's number and nobody's name.
func threadID(name app.ChannelID) app.ChannelID {
	id, _, _ := strings.Cut(string(name), ":")
	return app.ChannelID(id)
}
