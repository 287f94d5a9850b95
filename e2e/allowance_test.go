package e2e

import (
	"strings"
	"testing"

	"umpire/app"
	"umpire/bot/discordtest"
	"umpire/server/demo"
)

func TestAtTheStorageLimitNothingStartsAndPlayGoesOn(t *testing.T) {
	skipIfShort(t)
	t.Parallel()
	for key, allowance := range map[string]app.Allowance{"person_limit_mb": {Person: 1000}, "server_limit_mb": {Server: 1000}} {
		t.Run(key, func(t *testing.T) {
			c := openClub(t, discordtest.Config{}, func(h *demo.Harness) { h.Wiring.Allowance = allowance })
			d, ann, _ := c.ranked("")
			d.give(ann, "/dig-in unit:1")
			c.restart()
			c.says(c.run(ann, c.channel, "/game new level:easy"), key)
			other := c.run(c.server.AddPerson("Cat"), c.channel, "/game new").Text()
			if strings.Contains(other, "limit_mb") != (allowance.Server > 0) {
				t.Errorf("another member was told:\n%s", other)
			}
			elsewhere := c.Discord.AddServer("Another")
			c.says(c.run(elsewhere.AddPerson("Ann"), elsewhere.AddChannel("games"), "/game new level:easy"), "Game on")
		})
	}
}
