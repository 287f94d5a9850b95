package main

import (
	"errors"
	"fmt"
	"os"

	"umpire/engine"
)

type verifyCommand struct {
	File string `arg:"" help:"The JSON file that /game export gave for a finished game."`
}

func (c verifyCommand) Run() error {
	file, err := os.Open(c.File)
	if err != nil {
		return err
	}
	defer file.Close()
	found, err := engine.Verify(file)
	if errors.Is(err, engine.ErrNotExport) {
		return fmt.Errorf("%s: %w: use the JSON file that /game export gives for a finished game", c.File, err)
	}
	if err != nil {
		return fmt.Errorf("%s: %w", c.File, err)
	}
	if found.Dice == 0 {
		return fmt.Errorf("%s holds no dice, so there is nothing to check", c.File)
	}
	fmt.Printf("Every die matches the secret. Dice: %d. Entries: %d.\nThis checks the dice in the file, not its result, nor that none was left out.\nCheck that the game's first post shows this SHA-256: %s\n",
		found.Dice, found.Entries, found.Commitment)
	for _, later := range found.Later {
		fmt.Printf("A backup was restored, and another secret fixes the dice from entry %d. Check that the post which says so shows: %s\n", later.From, later.Commitment)
	}
	return nil
}
