// Package check says what a file holds, or what is wrong with it.
package check

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"

	"umpire/bot/terminal"
	"umpire/engine"
	"umpire/engine/game"
	"umpire/server"
)

// MaxBytes is above the limit of every kind of file, each of which holds its own.
const MaxBytes = 64 << 20

// Options are the settings of Run.
type Options struct {
	// File is the path of the file to read.
	File string
	// Faction is the path of a faction that a force may name, if any.
	Faction string
	JSON    bool
	Out     io.Writer
}

// Run says what a file holds. The error names every problem with it.
func Run(o Options) error {
	data, err := terminal.ReadFile(o.File, MaxBytes)
	if err != nil {
		return fmt.Errorf("%s: %w", o.File, err)
	}
	var faction []byte
	if o.Faction != "" {
		if faction, err = terminal.ReadFile(o.Faction, MaxBytes); err == nil {
			_, err = engine.OpenArmy("", faction, nil)
		}
		if err != nil {
			return fmt.Errorf("%s: %w", o.Faction, err)
		}
	}
	found, err := examine(o.File, data, faction)
	if _, foreign := errors.AsType[game.ForeignFileError](err); err != nil && !foreign {
		err = cmp.Or(unreadable(data), err)
	}
	if err != nil {
		return fmt.Errorf("%s: %w", o.File, err)
	}
	if o.JSON {
		return json.NewEncoder(o.Out).Encode(found)
	}
	_, err = fmt.Fprintln(o.Out, terminal.Printable(found.String()))
	return err
}

// examine gives what a file holds, as a value that has both words and JSON.
func examine(path string, data, faction []byte) (fmt.Stringer, error) {
	if isResults(path, data) {
		return checkResults(data)
	}
	found, err := engine.Import(data, game.ImportOptions{FactionFile: faction})
	if _, foreign := errors.AsType[game.ForeignFileError](err); foreign {
		return nil, err
	}
	if server.IsConfig(path, data) {
		return checkConfig(data)
	}
	if err != nil && bytes.Contains(data, []byte(`"commitment"`)) {
		return nil, errors.New(`it is an exported game, which "umpire verify" checks`)
	}
	return describe(found.Report), err
}
