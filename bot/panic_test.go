package bot

import (
	"strings"
	"testing"

	"umpire/app/games"
	"umpire/bot/chat"
	"umpire/bot/internal/commands"
	"umpire/store"
)

func TestAPanicInOneGameChangesNothingAndHarmsNoOther(t *testing.T) {
	c := newClub(t)
	c.sitDown("ann", "bob")
	c.sitDown("cat", "dan")
	c.parts.Commands = append(c.parts.Commands, commands.New("boom", "", commands.InSeat(func(c *commands.Call, g games.Seen) (chat.Reply, error) {
		req := c.Req()
		req.Also = func(store.Tx) error { panic("boom") }
		_, err := c.Games.Play(req, g, g.Choices()[0].Order)
		return chat.Reply{}, err
	})))
	if reply := c.try("ann: /boom"); !reply.Refused || strings.Contains(reply.Text.String(), "boom") {
		t.Errorf("the reply is %q", reply.Text)
	}
	c.news(0)
	c.do("cat: /shoot unit:1 target:11 preview:false")
	c.do("ann: /shoot unit:1 target:11 preview:false")
	c.news(2)
}
