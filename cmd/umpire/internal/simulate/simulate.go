// Package simulate reports how games between computer players went.
package simulate

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/schollz/progressbar/v3"
	"golang.org/x/term"

	"umpire/bot/terminal"
	"umpire/cmd/umpire/internal/check"
	"umpire/engine"
	"umpire/engine/game"
	"umpire/internal/names"
	"umpire/render"
)

// Options are the settings of Run. Empty ones take a new game's defaults.
type Options struct {
	Games   int
	Seed    uint64
	Players game.PerSide[game.Level]
	// Swap has the players change seats in every second game.
	Swap  bool
	Rules game.RulesetID
	Size  game.Size
	// Mission, Map and Forces are each a built-in name or the path of a file.
	Mission  string
	Map      string
	Forces   game.PerSide[string]
	Values   game.Values
	Tiebreak game.Tiebreak
	// Heat is the path of a PNG to write, if any.
	Heat string
	JSON bool
	// Out is given the report. Err shows progress if it is a terminal.
	Out, Err io.Writer
}

// Run plays computer against computer, and reports how the games went.
func Run(ctx context.Context, o Options) error {
	setup, err := o.setup()
	if err != nil {
		return err
	}
	simulation := engine.Simulation{Setup: setup, Players: o.Players, Games: o.Games, Seed: o.Seed, Swap: o.Swap}
	if screen, isFile := o.Err.(*os.File); isFile && term.IsTerminal(int(screen.Fd())) {
		bar := progressbar.NewOptions(o.Games, progressbar.OptionSetWriter(screen), progressbar.OptionShowCount(),
			progressbar.OptionClearOnFinish(), progressbar.OptionThrottle(time.Second/10), progressbar.OptionSetDescription("Playing"))
		// A bar that cannot be drawn is no reason to stop.
		simulation.Progress = func() { _ = bar.Add(1) }
	}
	tally, err := engine.Simulate(ctx, simulation)
	if ctx.Err() != nil {
		return fmt.Errorf("stopped after %d of %d games", tally.Games, o.Games)
	}
	if err != nil {
		return err
	}
	if report := newBalance(o, tally); o.JSON {
		err = json.NewEncoder(o.Out).Encode(report)
	} else {
		_, err = fmt.Fprintln(o.Out, terminal.Printable(report.String()))
	}
	if err != nil || o.Heat == "" {
		return err
	}
	picture, err := render.HeatMap(tally.Start, tally.Fallen, tally.Games)
	if err != nil {
		return err
	}
	return os.WriteFile(o.Heat, picture.Data, 0o644)
}

func (o Options) setup() (game.Setup, error) {
	setup := game.Setup{Rules: o.Rules, Size: o.Size, Values: o.Values, Tiebreak: o.Tiebreak}
	var mapErr, redErr, blueErr error
	setup.Map, setup.MapFile, mapErr = nameOrFile(o.Map)
	setup.Seats.Red.Force, setup.Seats.Red.ForceFile, redErr = nameOrFile(o.Forces.Red)
	setup.Seats.Blue.Force, setup.Seats.Blue.ForceFile, blueErr = nameOrFile(o.Forces.Blue)
	var missionErr error
	setup.Mission, setup.MissionFile, missionErr = readMission(o.Mission)
	problems := []error{missionErr, mapErr, redErr, blueErr}
	for _, name := range slices.Sorted(maps.Keys(o.Values)) {
		problems = append(problems, engine.CheckValue(name, o.Values[name]))
	}
	if err := errors.Join(problems...); err != nil || o.Heat == "" {
		return setup, err
	}
	if folder, err := os.Stat(filepath.Dir(o.Heat)); err != nil || !folder.IsDir() {
		return setup, fmt.Errorf("%s: there is no such folder for the heat map", filepath.Dir(o.Heat))
	}
	if names.Same(setup.Map, "random") {
		return setup, errors.New("a heat map needs one map for all its games, and random makes a new one for each")
	}
	g, _, err := engine.New(setup, game.Entropy{})
	if err == nil && o.Map == "" {
		setup.Map = g.View(game.Nobody).Map.Name
	}
	return setup, err
}

// readMission checks a file as an import would, so that a problem comes with its line.
func readMission(option string) (game.MissionID, []byte, error) {
	name, file, err := nameOrFile(option)
	if file == nil {
		return game.MissionID(name), nil, err
	}
	if _, err := engine.Check(file); err != nil {
		return "", nil, fmt.Errorf("%s: %w", option, err)
	}
	return game.MissionID(strings.TrimSuffix(filepath.Base(option), filepath.Ext(option))), file, nil
}

// IsFile reports whether an option has a folder or an extension, as no built-in name does.
func IsFile(option string) bool { return strings.ContainsAny(option, `./\`) }

func nameOrFile(option string) (name string, data []byte, err error) {
	if !IsFile(option) {
		return option, nil, nil
	}
	if data, err = terminal.ReadFile(option, check.MaxBytes); err != nil {
		return "", nil, fmt.Errorf("%s: %w", option, err)
	}
	return "", data, nil
}
