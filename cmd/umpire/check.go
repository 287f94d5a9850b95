package main

import (
	"os"

	"umpire/cmd/umpire/internal/check"
)

type checkCommand struct {
	File    string `arg:"" help:"A force, roster, faction, map, mission, position, results or config file."`
	Faction string `placeholder:"FILE" help:"The faction file that a force is picked from, if that is not built in."`
	JSON    bool   `help:"Say it as JSON."`
}

func (c checkCommand) Run() error {
	return check.Run(check.Options{File: c.File, Faction: c.Faction, JSON: c.JSON, Out: os.Stdout})
}
