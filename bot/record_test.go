package bot

import (
	"fmt"
	"strings"
	"testing"

	"umpire/bot/chat"
)

func (c *club) organise(line string) chat.Reply {
	c.t.Helper()
	request := c.request("olive: " + line)
	request.From.Manager = true
	return c.accepted(c.send(request))
}

func (c *club) reads(reply chat.Reply, want ...string) {
	c.t.Helper()
	for _, words := range want {
		absent, unwanted := strings.CutPrefix(words, "no ")
		if strings.Contains(reply.Text.String(), absent) == unwanted {
			c.t.Errorf("want %q in:\n%s", words, reply.Text)
		}
	}
}

// playCup has ann beat zebedee on a real table, in a league of one round.
func (c *club) playCup(name string) {
	c.t.Helper()
	c.organise("/league create rounds:1 name:" + name)
	c.do("ann: /league join force:Karist Enclave")
	c.do("zebedee: /league join force:Dock Rats")
	c.organise("/league start")
	c.do("ann: /league report result:win score:2-1")
	c.do("zebedee: /league report result:loss score:1-2")
}

func TestARecordAndTheChampionsFollowACorrection(t *testing.T) {
	c := newClub(t)
	c.reads(c.do("ann: /record"), "ann has not finished a game")
	c.reads(c.do("ann: /champions"), "No league has finished")
	c.playCup("Cup")
	c.do("ann: /game new opponent:zebedee force:Epirian Foundation")
	c.do("zebedee: /game accept")
	c.accepted(c.send(c.pressing("ann", c.do("ann: /game resign").Message, "Resign")))

	page := c.do("cat: /record player:ann")
	t.Log(page.Text)
	c.reads(page, "ann · won 1, drew 0, lost 1", "(provisional), from 2 games", "1 title", "Cup · 🏆 champion", "zebedee · won 1, drew 0, lost 1",
		"Karist Enclave · won 1, drew 0, lost 0", "Epirian Foundation · won 0, drew 0, lost 1", "Broken · won 1, drew 0, lost 1")
	if len(page.Files) != 1 || !strings.Contains(page.Files[0].Alt, "From 1662") || page.Rows != nil {
		t.Errorf("the page has %d pictures, and the buttons %v", len(page.Files), page.Rows)
	}
	c.reads(c.do("zebedee: /record opponent:ann"), "Lost 1–2 · Cup", "Won · friendly")
	c.reads(c.do("zebedee: /record opponent:cat"), "zebedee has not played cat")
	c.refused(c.try("ann: /record opponent:ann"), "two players")
	c.reads(c.do("cat: /champions"), "🏆 ann · Cup · September 2001 · 2 players")

	c.organise("/league set-result match:1 winner:zebedee score:2-0 reason:misread")
	c.reads(c.do("cat: /champions"), "🏆 zebedee", "no ann")
	page = c.do("ann: /record")
	if c.reads(page, "won 0, drew 0, lost 2", "Cup · place 2 of 2", "no title", "Karist Enclave · won 0, drew 0, lost 1"); !strings.Contains(page.Files[0].Alt, "From 1338") {
		t.Error(page.Files[0].Alt)
	}

	c.must(c.Privacy.ForgetPerson(member("zebedee").ID))
	c.reads(c.do("ann: /record"), "A former player · won 0, drew 0, lost 2", "no zebedee")
	c.reads(c.do("ann: /champions"), "🏆 Player 2", "no zebedee")
	c.reads(c.do("ann: /record player:zebedee"), "has not finished a game")
	c.server = "elsewhere"
	c.reads(c.do("ann: /record"), "has not finished a game")
	c.reads(c.do("ann: /champions"), "No league has finished")
}

func TestChampionsComeTenToAPage(t *testing.T) {
	c := newClub(t)
	for n := range 11 {
		c.organise(fmt.Sprint("/league create name:Season ", n+1))
		c.organise("/league end")
	}
	first := c.do("ann: /champions")
	c.reads(first, "No champion · Season 11", "Season 2 ", "no Season 1 ")
	c.reads(c.send(c.pressing("ann", first.Message, "Earlier")), "Season 1 ", "no Season 2")
	c.reads(c.do("ann: /champions page:99"), "Season 1 ")
}
