package main

import (
	"os"

	"umpire/server"
)

type checkCommand struct {
	File string `arg:"" help:"A force, roster, map, position, results or config file."`
	JSON bool   `help:"Say it as JSON."`
}

func (c checkCommand) Run() error {
	return server.Check(server.CheckOptions{File: c.File, JSON: c.JSON, Out: os.Stdout})
}
