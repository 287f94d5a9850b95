// Package apptest is for tests alone. It runs the use-cases with no front end, and reads and writes
// games as they are stored, with nothing left out.
package apptest

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"strings"

	"umpire/app"
	"umpire/app/games"
	"umpire/app/records"
	"umpire/engine"
	"umpire/engine/game"
	"umpire/store"
)

// Heading is a game's record.
type Heading struct {
	games.Heading
	Secret engine.Secret `json:"secret,omitzero"`
}

// The tables of games.
const (
	Headings records.Table[Heading]  = "game"
	Threads  records.Table[games.ID] = "thread"
	States   records.Series          = "state"
)

// Log is the table of entries.
var Log = games.StoredLog()

// Plain gives any record, unpacked.
func Plain(tx store.Reader, key string) ([]byte, error) {
	stored, _, err := tx.Get(key)
	switch parts := strings.SplitAfter(key, "/"); {
	case err != nil:
	case parts[0] == "log/":
		return Log.Unpack(stored)
	case parts[0] == "state/":
		return States.Unpack(tx, records.Key(parts[1]+parts[2]), stored)
	}
	return stored, err
}

// At gives the key of an entry.
func At(id games.ID, step games.Step) records.Key {
	return id.Key() + records.Numbered(step.Number) + records.Numbered(step.Aside)
}

// Game is a game with its whole table, and the count of its secret entries.
type Game struct {
	games.Game
	Secret engine.Secret
	Table  engine.Game
}

// Read gives a game as it stands.
func Read(tx store.Reader, id games.ID) (g Game, err error) {
	if g.Game, err = games.Read(tx, id); err != nil {
		return g, err
	}
	stored, err := Headings.Get(tx, id.Key())
	if g.Head, g.Secret = stored.Head, stored.Secret; err == nil && g.Started() {
		g.Table, err = State(tx, id, g.Head)
	}
	return g, err
}

// State opens a game as it stood after an entry.
func State(tx store.Reader, id games.ID, step games.Step) (engine.Game, error) {
	first, err := States.Get(tx, id.Key(), records.Version{})
	if err != nil {
		return engine.Game{}, err
	}
	start, err := engine.Open(first)
	if err != nil || step == (games.Step{}) {
		return start, err
	}
	saved, err := States.Get(tx, id.Key(), records.Version{Major: uint64(step.Number), Minor: step.Aside})
	if err != nil {
		return engine.Game{}, err
	}
	return start.Reopen(saved)
}

// PutState stores what the engine saved after an entry.
func PutState(tx store.Tx, id games.ID, step games.Step, saved []byte) (err error) {
	if step == (games.Step{}) {
		err = records.Table[string]("start").Put(tx, id.Key(), fmt.Sprintf("%x", sha256.Sum256(saved)))
	}
	_, failure := States.Put(tx, id.Key(), records.Version{Major: uint64(step.Number), Minor: step.Aside}, saved)
	return errors.Join(err, failure)
}

// Seat stores a game's players.
func Seat(tx store.Tx, id games.ID, red, blue app.Person) error {
	err := records.Table[game.PerSide[app.UserID]]("seats").Put(tx, id.Key(), game.PerSide[app.UserID]{Red: red.ID, Blue: blue.ID})
	for _, who := range []app.Person{red, blue} {
		key := app.PersonKey(id.Server, who.ID)
		err = errors.Join(err, records.Table[app.Person]("person").Put(tx, key, who),
			records.Table[games.ID]("played").Put(tx, key+records.Numbered(id.Number), id),
			records.Table[games.ID]("current").Put(tx, key+records.Numbered(id.Number), id))
	}
	return err
}
