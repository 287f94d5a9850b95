package server

import (
	"fmt"
	"os"
	"regexp"
	"slices"
	"testing"

	"umpire/engine"
	"umpire/engine/game"
	"umpire/internal/compattest"
)

func TestPromisedCommands(t *testing.T) {
	var offered []string
	for _, command := range newClub(t).bot.Chat.Commands() {
		offered = append(offered, "/"+string(command.Name))
		for _, option := range command.Options {
			// An option that turns required breaks whoever leaves it out.
			name := fmt.Sprintf("/%s %s:", command.Name, option.Name)
			if offered = append(offered, name); !option.Required {
				offered = append(offered, name+" may be left out")
			}
			for _, value := range option.Values {
				offered = append(offered, name+value)
			}
		}
	}
	compattest.Keep(t, "testdata/promised/commands.txt", offered)
}

func TestPromisedJSON(t *testing.T) {
	compattest.Keep(t, "testdata/promised/json.txt", slices.Concat(
		compattest.JSONFields[gameFile]("check"), compattest.JSONFields[configReport]("check config"), compattest.JSONFields[resultsReport]("check results"),
		compattest.JSONFields[balance]("simulate"), compattest.JSONFields[game.Export]("export"),
	))
}

var exampleKey = regexp.MustCompile(`(?m)^( *)(?:# )?([a-z_]+):(?: (\S+))?$`)

// The keys are read from the example, and each is tried, so the example cannot fall behind either.
func TestPromisedConfigKeys(t *testing.T) {
	example, err := os.ReadFile("../config.example.yaml")
	if err != nil {
		t.Fatal(err)
	}
	var offered []string
	section := ""
	for _, match := range exampleKey.FindAllStringSubmatch(string(example), -1) {
		key, file := match[2], match[2]+": "+match[3]
		if match[1] == "" {
			section = key
		} else {
			key, file = section+"."+key, section+":\n  "+file
		}
		if _, err := parseConfig([]byte(file), "."); err == nil {
			offered = append(offered, key)
		}
	}
	for _, tunable := range engine.Catalogue().Tunables {
		offered = append(offered, "values."+string(tunable.Name))
	}
	compattest.Keep(t, "testdata/promised/config.txt", offered)
}
