package e2e

import (
	"fmt"
	"testing"

	"umpire/internal/compattest"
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
			for _, value := range option.Values {
				offered = append(offered, name+value)
			}
		}
	}
	compattest.Keep(t, "testdata/promised/commands.txt", offered)
}
