package main

import (
	"fmt"
	"os"
	"runtime/debug"
	"slices"

	"umpire/cmd/umpire/internal/simulate"
	"umpire/engine"
	"umpire/engine/game"
	"umpire/internal/names"
)

type simulateCommand struct {
	Games     int            `placeholder:"N" default:"100" help:"How many games to play. The default is ${default}."`
	Rules     game.RulesetID `placeholder:"R" help:"The ruleset."`
	Mission   string         `placeholder:"M" help:"A built-in mission, or a mission file."`
	Size      game.Size      `placeholder:"S" help:"quick or standard."`
	Map       string         `placeholder:"MAP" help:"A built-in map, random, or a map file. Without it, each game draws a built-in map."`
	Red       game.Level     `placeholder:"P" default:"hard" help:"Red's player: random, easy, hard, expert, or a script: sit-and-shoot, raid-late, rush-flank or all-reserve. The default is ${default}."`
	Blue      game.Level     `placeholder:"P" default:"hard" help:"Blue's player."`
	RedForce  string         `placeholder:"FORCE" help:"Red's force: a ready-made one, a faction for its first of the size, or a file of either."`
	BlueForce string         `placeholder:"FORCE" help:"Blue's force."`
	Swap      bool           `help:"Have the players change seats, and so forces, in every second game."`
	Set       game.Values    `placeholder:"NAME=VALUE" help:"Change a tunable value. It may be repeated."`
	Seed      uint64         `placeholder:"N" default:"1" help:"The same seed gives the same games. The default is ${default}."`
	Tiebreak  game.Tiebreak  `placeholder:"T" help:"What decides level scores: losses, or none for a draw."`
	Heat      string         `placeholder:"FILE.png" help:"Draw where the casualties fell. All games are then on one map."`
	JSON      bool           `help:"Say it as JSON."`
}

func (c simulateCommand) Validate() error {
	if c.Games < 1 {
		return fmt.Errorf("--games: play at least 1, not %d", c.Games)
	}
	levels := engine.Levels()
	for _, player := range []game.Level{c.Red, c.Blue} {
		if !slices.ContainsFunc(levels, func(l game.Level) bool { return names.Same(string(l), string(player)) }) {
			return fmt.Errorf("there is no computer player %s: choose %s", names.Quote(string(player)), names.Or(levels))
		}
	}
	setup := game.Setup{Rules: c.Rules, Size: c.Size, Tiebreak: c.Tiebreak}
	if !simulate.IsFile(c.Mission) {
		setup.Mission = game.MissionID(c.Mission)
	}
	return engine.CheckSetup(setup)
}

func (c simulateCommand) Run() error {
	ctx, stop := untilSignalled()
	defer stop()
	// Games keep little and discard much, so by default the collector would run several times in each.
	debug.SetGCPercent(400)
	return simulate.Run(ctx, simulate.Options{
		Games: c.Games, Seed: c.Seed, Swap: c.Swap, Rules: c.Rules, Mission: c.Mission, Size: c.Size, Map: c.Map, Values: c.Set, Tiebreak: c.Tiebreak,
		Players: game.PerSide[game.Level]{Red: c.Red, Blue: c.Blue}, Forces: game.PerSide[string]{Red: c.RedForce, Blue: c.BlueForce},
		Heat: c.Heat, JSON: c.JSON, Out: os.Stdout, Err: os.Stderr,
	})
}
