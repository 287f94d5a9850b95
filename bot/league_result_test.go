package bot

import (
	"context"
	"strings"
	"testing"
	"time"

	"umpire/app/leagues/season"
	"umpire/bot/chat"
	"umpire/internal/lists"
)

// byOlive sends a line as an organiser, with a file if one is given.
func (c *club) byOlive(line string, file ...string) chat.Reply {
	c.t.Helper()
	request := c.request("olive: " + line)
	request.From.Manager = true
	return c.send(withFile(request, file...))
}

func withFile(request chat.Request, file ...string) chat.Request {
	for _, text := range file {
		request.Files = map[chat.OptionName]chat.Attachment{
			"file": {Name: "file", Read: func(context.Context, int64) ([]byte, error) { return []byte(text), nil }},
		}
	}
	return request
}

func (c *club) organise(lines ...string) (last chat.Reply) {
	c.t.Helper()
	for _, line := range lines {
		last = c.accepted(c.byOlive(line))
	}
	return last
}

// postsWith gives the posts that hold the words, of which there must be so many.
func (c *club) postsWith(words string, want int) []posted {
	c.t.Helper()
	found := lists.Filter(c.posts, func(p posted) bool { return strings.Contains(p.Text.String(), words) })
	if len(found) != want {
		c.t.Fatalf("%d posts have %q, want %d", len(found), words, want)
	}
	return found
}

func TestACorrectionAnnouncesOnlyANewChampion(t *testing.T) {
	c := newClub(t)
	c.organise("/league create name:Cup rounds:1", "/league add player:ann", "/league add name:Bo", "/league start")
	c.organise("/league set-result match:1 result:red wins reason:x", "/league set-result match:1 result:red wins score:1-1 reason:x")
	first := c.postsWith("Champion: ", 1)[0]
	c.organise("/league set-result match:1 result:blue wins reason:x")
	second := c.postsWith("changes the title. Champion: ", 1)[0]
	if len(first.Ping)+len(second.Ping) != 1 {
		t.Errorf("the title did not change hands: %q, then %q", first.Text, second.Text)
	}
}

func TestABareDisputeIsOfTheCallersOwnMatch(t *testing.T) {
	c := newClub(t)
	c.organise("/league create name:Lad format:ladder", "/league add player:ann", "/league add player:bob", "/league add player:cy", "/league start")
	c.do("ann: /league challenge opponent:bob")
	c.do("bob: /game accept")
	c.channel = c.threads[0]
	c.accepted(c.send(c.pressing("bob", c.do("bob: /game resign").Message, "Resign")))
	c.refused(c.try("cy: /league dispute"), "You have no result or report")
	c.do("ann: /league report result:win opponent:cy")
	c.do("cy: /league report result:win opponent:bob")
	c.reads(c.do("cy: /league dispute").Text, "Match 2 is disputed")
	c.reads(c.do("bob: /league dispute").Text, "Match 1 is disputed")
}

func TestSettingAResultKeepsTheKnownScore(t *testing.T) {
	c := newClub(t)
	c.organise("/league create name:Lad format:ladder", "/league add player:ann", "/league add player:bob", "/league start")
	c.do("ann: /league report result:win score:2-1 opponent:bob")
	c.do("bob: /league dispute")
	c.reads(c.organise("/league set-result match:1 result:red wins reason:x").Text, "ann beat bob 2–1")
	c.refused(c.byOlive("/league set-result match:1 result:blue wins reason:x"), "has the score 2–1")
	c.reads(c.organise("/league set-result match:1 result:red forfeits reason:x").Text, "bob beat ann by forfeit")
}

func TestAnImportSaysWhatItAssumed(t *testing.T) {
	c := newClub(t)
	c.organise("/league create name:Cup")
	reply := c.accepted(c.byOlive("/league import", "round,player_a,player_b,result\n1,Zoë,Bo,1-0\n5,Zoe,Bo,1-0"))
	c.reads(reply.Text, "“Zoë” and “Zoe” count as two players", "will end at round 6")
	c.accepted(c.byOlive("/league import", "round,player_a,player_b,result\n5,Zoe,Bo,1-0"))
	c.reads(c.organise("/league history").Text, "A file of 2 results was imported", "A file of 1 result replaced the one before")
	c.refused(c.byOlive("/league start rounds:4"), "up to round 5")
	c.reads(c.organise("/league start rounds:7").Text, "round 6 of 7")
}

func TestGuestsTiesAndForfeitsReadTrue(t *testing.T) {
	c := newClub(t)
	c.organise("/league create name:Cup rounds:2")
	c.accepted(c.byOlive("/league import", "round,player_a,player_b,result\n1,Ann,Bo,1-0\n1,Cy,Di,1-0 forfeit"))
	table := c.do("ann: /league standings")
	c.reads(table.Text, "1= Ann", "1= Cy", "3= Bo", "3= Di")
	c.reads(chat.Plain(table.Files[0].Alt), "No. 1 W3", "No. 2 +4", "No. 4 –2")

	c.do("ann: /league join")
	c.postsWith("has claimed their place", 1)
	c.organise("/league start")
	c.reads(c.do("ann: /league report result:win").Text, "A guest cannot confirm")
	if report := c.postsWith("A guest cannot confirm", 1)[0]; report.Rows != nil {
		t.Errorf("a guest is offered %v", report.Rows)
	}

	c.organise("/league add player:bob name:Bo", "/league add player:dee name:Di", "/league set-result match:4 result:red forfeits reason:x")
	c.postsWith("dee now plays as Di", 1)
	if last := c.postsWith("in the league's results.", 1)[0].Text.String(); strings.Contains(last, "Score") || strings.Contains(last, "every die") {
		t.Errorf("a game that was never played ends with %q", last)
	}
	c.postsWith("by settled", 0)
}

func (c *club) ladder() {
	c.organise("/league create name:Lad format:ladder", "/league add player:ann", "/league add player:bob", "/league start")
}

func TestEachReportOnALadderIsAMatchOfItsOwn(t *testing.T) {
	c := newClub(t)
	c.ladder()
	c.do("ann: /league report result:win score:2-0 opponent:bob")
	c.reads(c.do("ann: /league report result:loss score:0-3 opponent:bob").Text, "a new match", "match 1, that ann beat bob 2–0", "dispute match:1")
	c.refused(c.try("bob: /league report result:draw opponent:ann"), "different result for match 1")
	c.reads(c.do("bob: /league report result:win opponent:ann").Text, "Confirmed")
	c.postsWith("Match 2: bob beat ann 3–0 on a real table. Confirmed", 1)
	c.clock.Advance(season.ConfirmWithin)
	c.must(c.Queue.Idle(t.Context()))
	c.reads(c.do("ann: /league standings").Text, "won 1, drew 0, lost 1")
}

func TestASecondReportOfARoundsMatchSaysThatItReplacesTheFirst(t *testing.T) {
	c := newClub(t)
	c.organise("/league create name:Cup", "/league add player:ann", "/league add player:bob", "/league start")
	c.do("ann: /league report result:win score:2-0")
	c.reads(c.do("ann: /league report result:draw").Text, "replaces your earlier report, that ann beat bob 2–0")
	c.postsWith("replaces their earlier report", 1)
}

func TestEndingNamesUnsettledReportsWhichCanStillBeRated(t *testing.T) {
	c := newClub(t)
	c.ladder()
	c.do("ann: /league report result:win score:2-0 opponent:bob")
	c.do("ann: /league report result:draw opponent:bob")
	c.do("bob: /league dispute match:2")
	named := []string{"Match 1: ann beat bob 2–0 on a real table (not confirmed)", "Match 2: ann drew with bob on a real table (disputed)", "/league set-result"}
	question := c.organise("/league end")
	c.reads(question.Text, named...)
	press := c.pressing("olive", question.Message, "End the league")
	press.From.Manager = true
	c.reads(c.accepted(c.send(press)).Text, named...)

	c.clock.Advance(time.Hour)
	c.organise("/league set-result match:1 result:red wins reason:late")
	c.reads(c.do("ann: /league standings").Text, "1 ann · 1662?", "2 bob · 1338?")
}
