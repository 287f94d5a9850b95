package bot

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"umpire/bot/chat"
)

func (c *club) omits(text chat.Text, words string) {
	c.t.Helper()
	if strings.Contains(text.String(), words) {
		c.t.Errorf("%q says %q", text, words)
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
	skipIfShort(t)
	c := newClub(t)
	c.reads(c.do("ann: /record").Text, "ann has not finished a game")
	c.reads(c.do("ann: /champions").Text, "No league has finished")
	c.playCup("Cup")
	c.clock.Advance(time.Hour)
	c.do("ann: /game new opponent:zebedee force:Epirian Foundation")
	c.do("zebedee: /game accept")
	c.accepted(c.send(c.pressing("ann", c.do("ann: /game resign").Message, "Resign")))

	page := c.do("zebedee: /record player:ann")
	c.reads(page.Text, "ann · won 1, drew 0, lost 1", "(provisional), from 2 games", "1 title", "Cup · 🏆 champion", "zebedee · won 1, drew 0, lost 1",
		"Karist Enclave · won 1, drew 0, lost 0", "Epirian Foundation · won 0, drew 0, lost 1", "Broken · won 1, drew 0, lost 1")
	if len(page.Files) != 1 || !strings.Contains(page.Files[0].Alt, "From 1662") || len(page.Rows) > 0 {
		t.Errorf("the page has %d pictures, and the buttons %v", len(page.Files), page.Rows)
	}
	c.reads(c.do("zebedee: /record opponent:ann").Text, "Lost 1–2 · Cup", "Won · friendly")
	c.reads(c.do("zebedee: /record opponent:cat").Text, "zebedee has not played cat")
	c.refused(c.try("ann: /record opponent:ann"), "two players")
	c.reads(c.do("cat: /champions").Text, "🏆 ann · Cup · September 2001 · 2 players")

	loser := "red"
	if strings.Contains(c.do("ann: /league pairings").Text.String(), "ann v zebedee") {
		loser = "blue"
	}
	c.organise("/league set-result match:1 result:" + loser + " wins score:2-0 reason:misread")
	c.told(c.do("cat: /champions"), "\n\n🏆 zebedee · Cup")
	page = c.do("ann: /record")
	if c.reads(page.Text, "won 0, drew 0, lost 2", "Cup · place 2 of 2", "Karist Enclave · won 0, drew 0, lost 1"); !strings.Contains(page.Files[0].Alt, "From 1338") {
		t.Error(page.Files[0].Alt)
	}

	c.must(c.Privacy.ForgetPerson(member("zebedee").ID))
	c.reads(c.do("ann: /record").Text, "A former player · won 0, drew 0, lost 2")
	c.omits(c.do("ann: /record").Text, "title")
	c.reads(c.do("ann: /champions").Text, "🏆 Player 2")
	c.reads(c.do("ann: /record player:zebedee").Text, "has not finished a league match")
	c.server = "elsewhere"
	c.reads(c.do("ann: /record").Text, "has not finished a game")
	c.reads(c.do("ann: /champions").Text, "No league has finished")
}

func TestARecordShowsAFriendlyOnlyToItsPlayers(t *testing.T) {
	skipIfShort(t)
	c := newClub(t)
	for _, opponent := range []string{"zebedee", "bob"} {
		c.do("ann: /game new force:Epirian Foundation opponent:" + opponent)
		c.do(opponent + ": /game accept")
		c.accepted(c.send(c.pressing("ann", c.do("ann: /game resign").Message, "Resign")))
		c.clock.Advance(time.Hour)
	}
	c.reads(c.do("cat: /record player:ann").Text, "ann has not finished a league match here, or a game with you.")
	c.playCup("Cup")

	page := c.do("cat: /record player:ann")
	c.reads(page.Text, "ann · won 1, drew 0, lost 0", "from 1 game", "zebedee · won 1, drew 0, lost 0", "only league matches")
	c.omits(page.Text, "bob")
	c.omits(page.Text, "Epirian")
	if len(page.Files) > 0 {
		t.Errorf("the chart gives the friendlies away: %s", page.Files[0].Alt)
	}
	c.omits(c.do("cat: /record player:ann opponent:zebedee").Text, "friendly")
	c.reads(c.do("bob: /record player:ann").Text, "ann · won 1, drew 0, lost 1", "from 2 games", "bob · won 0, drew 0, lost 1")
	c.reads(c.do("ann: /record").Text, "ann · won 1, drew 0, lost 2", "from 3 games")
}

func TestChampionsComeTenToAPage(t *testing.T) {
	c := newClub(t)
	for n := range 11 {
		c.organise(fmt.Sprint("/league create name:Season ", n+1))
		end := c.pressing("olive", c.organise("/league end").Message, "End")
		end.From.Manager = true
		c.accepted(c.send(end))
	}
	first := c.do("ann: /champions")
	c.reads(first.Text, "No champion · Season 11", "Season 2 ")
	c.omits(first.Text, "Season 1 ")
	c.reads(c.send(c.pressing("ann", first.Message, "Earlier")).Text, "Season 1 ")
	c.reads(c.do("ann: /champions page:99").Text, "Season 1 ")
}
