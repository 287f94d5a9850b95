package main

import (
	"os"

	"umpire/engine/game"
	"umpire/server"
)

type webCommand struct {
	Listen    string      `placeholder:"ADDR" default:"127.0.0.1:8080" help:"The address to listen on. :8080 lets your network in, and port 0 picks one."`
	PublicURL string      `placeholder:"URL" help:"The address that a reverse proxy serves it at."`
	Data      string      `placeholder:"DIR" help:"Keep the games here. The default is the database that UMPIRE_DATABASE_URL names, or else umpire-web or, with --position, nowhere."`
	Position  string      `placeholder:"FILE" help:"Seat red and blue at this position, and print a link for each."`
	Dice      []game.Face `placeholder:"3,4" help:"Roll these faces in order, repeating. A D3 is half a D6, rounded up."`
	Seed      *uint64     `placeholder:"N" help:"Roll the same fair dice on every run."`
	JSON      bool        `help:"When ready, print the address and any links as one line of JSON."`
}

func (c webCommand) Validate() error { return playCommand{Dice: c.Dice}.Validate() }

func (c webCommand) Run() error {
	ctx, stop := untilSignalled()
	defer stop()
	var database string
	if c.Data == "" {
		database = os.Getenv(server.DatabaseVariable)
	}
	return server.Web(ctx, server.WebOptions{
		Listen: c.Listen, Public: c.PublicURL, Data: c.Data, Database: database, Position: c.Position, Dice: c.Dice, Seed: c.Seed, JSON: c.JSON,
		Out: os.Stdout, Err: os.Stderr,
	})
}
