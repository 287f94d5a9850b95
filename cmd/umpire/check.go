package main

import (
	"os"

	"umpire/cmd/umpire/internal/check"
)

type checkCommand struct {
	File string `arg:"" help:"A force, roster, map, position, results or config file."`
	JSON bool   `help:"Say it as JSON."`
}

func (c checkCommand) Run() error {
	return check.Run(check.Options{File: c.File, JSON: c.JSON, Out: os.Stdout})
}
