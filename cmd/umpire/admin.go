package main

import (
	"fmt"

	"umpire/server"
)

type backupCommand struct{ configFlag }

func (c backupCommand) Run() error {
	ctx, stop := untilSignalled()
	defer stop()
	return c.report(func(config server.Config) (string, error) { return server.Backup(ctx, config) })
}

type restoreCommand struct {
	configFlag
	File string `arg:"" optional:"" help:"The backup. The default is the newest sound one."`
}

func (c restoreCommand) Run() error {
	return c.report(func(config server.Config) (string, error) { return server.Restore(config, c.File) })
}

type healthCommand struct{ configFlag }

func (c healthCommand) Run() error {
	ctx, stop := untilSignalled()
	defer stop()
	return c.report(func(config server.Config) (string, error) { return "ok", server.Health(ctx, config) })
}

// report reads the config, does one thing with it, and prints the outcome.
func (c configFlag) report(do func(server.Config) (string, error)) error {
	config, err := server.ReadConfig(c.Config)
	if err != nil {
		return err
	}
	outcome, err := do(config)
	if err == nil {
		_, err = fmt.Println(outcome)
	}
	return err
}
