package e2e

import (
	"fmt"
	"testing"

	"umpire/engine"
	"umpire/engine/game"
	"umpire/internal/compattest"
	"umpire/internal/lists"
)

func TestPromisedCommands(t *testing.T) {
	var offered []string
	for _, command := range newClub(t).Bot.Chat.Commands() {
		offered = append(offered, "/"+string(command.Name))
		for _, option := range command.Options {
			// An option that turns required breaks whoever leaves it out.
			name := fmt.Sprintf("/%s %s:", command.Name, option.Name)
			if offered = append(offered, name); !option.Required {
				offered = append(offered, name+" may be left out")
			}
			values := option.Values
			if option.Name == "mission" {
				// These are suggested, since a server may add its own.
				values = lists.Map(engine.Catalogue().Missions, func(m game.MissionEntry) string { return string(m.ID) })
			}
			for _, value := range values {
				offered = append(offered, name+value)
			}
		}
	}
	compattest.Keep(t, "testdata/promised/commands.txt", offered)
}
