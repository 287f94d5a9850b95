package commands

import (
	"strings"
	"testing"

	"umpire/bot/internal/chat"
	"umpire/store"
)

func TestAPanicInOneGameChangesNothingAndHarmsNoOther(t *testing.T) {
	c := newClub(t)
	c.sitDown("ann", "bob")
	c.sitDown("cat", "dan")
	c.commands = append(c.commands, command{Command: chat.Command{Name: "boom"}, run: func(c *call) (chat.Reply, error) {
		m, side, err := c.seated()
		if err != nil {
			return chat.Reply{}, err
		}
		return c.give(m, submission{Side: side, Order: m.Table.Choices(side)[0].Order, Also: func(*store.Tx, *change) error { panic("boom") }})
	}})
	if reply := c.try("ann: /boom"); !reply.Refused || strings.Contains(reply.Text.String(), "boom") {
		t.Errorf("the reply is %q", reply.Text)
	}
	c.news(0)
	c.do("cat: /shoot unit:1 target:11 preview:false")
	c.do("ann: /shoot unit:1 target:11 preview:false")
	c.news(2)
}
