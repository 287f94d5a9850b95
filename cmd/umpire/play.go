package main

import (
	"context"
	"fmt"
	"os"

	"umpire/engine/game"
	"umpire/server"
)

type playCommand struct {
	Script   string      `arg:"" optional:"" default:"-" help:"A file of lines such as \"red: /move unit:1 to:F7\". The default is standard input."`
	Data     string      `placeholder:"DIR" help:"Keep the store and the pictures here. A second run goes on with the same game."`
	Database string      `placeholder:"URL" help:"As --data, with the store in PostgreSQL at this address."`
	Position string      `placeholder:"FILE" help:"Seat red and blue at this position."`
	Dice     []game.Face `placeholder:"3,4" help:"Roll these faces in order, repeating. A D3 is half a D6, rounded up."`
	Seed     *uint64     `placeholder:"N" help:"Roll the same fair dice on every run."`
	JSON     bool        `help:"Answer each line with one line of JSON."`
}

func (c playCommand) Validate() error {
	for _, face := range c.Dice {
		if face < 1 || face > 6 {
			return fmt.Errorf("--dice: a die shows 1 to 6, not %d", face)
		}
	}
	return nil
}

func (c playCommand) Run() (err error) {
	script := os.Stdin
	if c.Script != "-" {
		if script, err = os.Open(c.Script); err != nil {
			return err
		}
		defer script.Close()
	}
	return server.Play(context.Background(), server.PlayOptions{
		Data: c.Data, Database: c.Database, Position: c.Position, Dice: c.Dice, Seed: c.Seed, JSON: c.JSON,
		In: script, Out: os.Stdout, Err: os.Stderr,
	})
}
