package main

import (
	"os"

	"umpire/engine"
	"umpire/engine/game"
	"umpire/server/demo"
)

type demoCommand struct {
	Out   string         `placeholder:"DIR" default:"umpire-demo" help:"Write transcript.md and its boards here. The default is ${default}."`
	Rules game.RulesetID `placeholder:"R" help:"The ruleset to play."`
	Seed  *uint64        `placeholder:"N" help:"Play another game. The same seed gives the same game."`
}

func (c demoCommand) Validate() error { return engine.CheckSetup(game.Setup{Rules: c.Rules}) }

func (c demoCommand) Run() error {
	ctx, stop := untilSignalled()
	defer stop()
	return demo.Run(ctx, demo.Options{Dir: c.Out, Rules: c.Rules, Seed: c.Seed, Out: os.Stdout, Err: os.Stderr})
}
