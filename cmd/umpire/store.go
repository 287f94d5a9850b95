package main

import (
	"fmt"

	"umpire/server"
)

type storeCommand struct {
	Copy storeCopyCommand `cmd:"" help:"Copy a whole store to an empty one, and verify the copy. Neither may be in use."`
}

type storeCopyCommand struct {
	From string `arg:"" help:"A data directory, or an address such as postgres://umpire@db/umpire."`
	To   string `arg:"" help:"The same, of a store that holds no data."`
}

func (c storeCopyCommand) Run() error {
	outcome, err := server.CopyStore(c.From, c.To)
	if err == nil {
		_, err = fmt.Println(outcome)
	}
	return err
}
