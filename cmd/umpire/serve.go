package main

import (
	"context"
	"os"
	"os/signal"
	"syscall"

	"umpire/server"
)

type configFlag struct {
	Config string `placeholder:"FILE" help:"The config file. The default is config.yaml, if there is one."`
}

type serveCommand struct{ configFlag }

func (c serveCommand) Run() error {
	config, err := server.ReadConfig(c.Config)
	if err != nil {
		return err
	}
	ctx, stop := untilSignalled()
	defer stop()
	return server.Serve(ctx, config, os.Stderr)
}

// untilSignalled ends at Ctrl-C or SIGTERM. A second signal kills the process.
func untilSignalled() (context.Context, context.CancelFunc) {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, stop)
	return ctx, stop
}
