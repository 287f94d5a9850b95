package bot

import (
	"strings"
	"testing"

	"umpire/store"
)

func TestAForgottenPlayerLeavesResultsButNoName(t *testing.T) {
	skipIfShort(t)
	c := newClub(t)
	asManager := func(line string) {
		request := c.request(line)
		request.From.Manager = true
		c.accepted(c.send(request))
	}
	asManager("olive: /league create name:Cup rounds:3")
	c.do("zebedee: /league join")
	c.do("bob: /league join")
	asManager("olive: /league start")
	c.do("bob: /league report result:win")
	c.do("zebedee: /league report result:loss")
	c.do("zebedee: /league dispute reason:zebedee was robbed")

	c.must(c.Privacy.ForgetPerson(member("zebedee").ID))
	if table := c.do("bob: /league standings").Text.String(); !strings.Contains(table, "bob · 2 pts (0, 0, 0) · 1662?") || !strings.Contains(table, "Player 1") {
		t.Errorf("the standings are %s", table)
	}
	c.must(c.Store.View(func(tx store.Reader) error {
		for _, table := range []string{"league", "entrant", "rated", "fixture", "match-game"} {
			for key := range tx.Keys(table) {
				if value, _, _ := tx.Get(key); strings.Contains(key+string(value), "zebedee") {
					t.Errorf("%s holds %s", key, value)
				}
			}
		}
		return nil
	}))
}

func TestAGameFromAPositionIsUnrated(t *testing.T) {
	c := newClub(t)
	c.sitDown("ann", "bob")
	c.accepted(c.send(c.pressing("ann", c.do("ann: /game resign").Message, "Resign")))
	if record := c.do("bob: /me games").Text.String(); !strings.Contains(record, "1 won") || strings.Contains(record, "rating") {
		t.Errorf("the record is %s", record)
	}
}
