package main

import (
	"testing"

	"github.com/alecthomas/kong"

	"umpire/engine/game"
	"umpire/internal/compattest"
)

func TestPromisedFlags(t *testing.T) {
	var offered []string
	for _, command := range kong.Must(&cli{}).Model.Children {
		offered = append(offered, command.Name)
		for _, flag := range command.Flags {
			offered = append(offered, command.Name+" --"+flag.Name)
		}
		for _, argument := range command.Positional {
			offered = append(offered, command.Name+" <"+argument.Name+">")
		}
	}
	compattest.Keep(t, "testdata/promised/flags.txt", offered)
}

func TestPromisedExport(t *testing.T) {
	compattest.Keep(t, "testdata/promised/export.txt", compattest.JSONFields[game.Export]("export"))
}
