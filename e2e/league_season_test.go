package e2e

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"umpire/app/leagues/season"
	"umpire/bot/discordtest"
	"umpire/engine/game"
)

func TestASwissSeasonFromSignUpToChampion(t *testing.T) {
	if testing.Short() {
		t.Skip("it plays whole games")
	}
	c := newLeagueClub(t)
	c.found("Winter League rounds:4 days:7 pace:none", "Ann", "Bo", "Cyrus", "Dee", "Émile", "Farah", "Gus", "Hana", "Ivo", "Jun")
	c.do(c.member("Ann"), "/league start", "Only an organiser")
	c.do(c.organiser, "/league add player:@"+c.member("Kit").Name, "Kit is in Winter League")
	c.do(c.organiser, "/league start", "with 11 players")
	for name, member := range c.members {
		if member.Pings() != 1 {
			t.Errorf("%s was pinged %d times for round 1", name, member.Pings())
		}
	}
	roundWithANoShow(c)
	roundWithRealTables(c)
	roundWithARestart(c)
	for i, open := range c.ties() {
		c.agree(open.red, open.blue, []string{"result:win score:3-1", "result:draw score:1-1", "result:loss score:0-2"}[i%3])
	}

	e := c.export()
	met := map[[2]season.Player]bool{}
	for _, m := range e.Matches {
		pair := [2]season.Player{min(m.Players.Red, m.Players.Blue), max(m.Players.Red, m.Players.Blue)}
		if met[pair] || m.Open() {
			t.Errorf("%+v is a repeat, or unfinished", m)
		}
		met[pair] = true
	}
	if e.Stage != season.Over || len(e.Matches) != 24 || e.row("Lou").Played() != 2 {
		t.Errorf("the season came to %+v", e)
	}
	if champion := c.members[e.Standings[0].Name]; !slices.Contains(c.posted("Champion").Pinged, champion) {
		t.Errorf("%s was not named champion", champion.Name)
	}
	c.do(c.member("Max"), "/league join", "is over")
	c.illustrate(c.expect(c.pinned("Winter League"), "Final standings"), "standings.png")
}

func roundWithANoShow(c *leagueClub) {
	ties := c.ties()
	played, absent := ties[0], ties[1]
	result := c.playOut(played)
	if got := c.export().Matches[played.id-1].Result; got != (season.Result{Basis: season.Refereed, Winner: result.Winner, Score: result.Score}) {
		c.t.Errorf("the game ended %+v, and the league has %+v", result, got)
	}
	c.posted(fmt.Sprintf("Match %d: ", played.id))
	for _, open := range ties[2:] {
		c.resign(open.blue, open.thread)
	}

	c.advance(7 * 24 * time.Hour)
	overdue := c.posted("past its deadline")
	c.click(c.organiser, overdue, "Extend", "Round 1 was extended")
	c.click(c.organiser, overdue, "Extend", "dealt with")
	c.advance(2 * 24 * time.Hour)
	if c.organiser.Pings() != 2 {
		c.t.Errorf("the organiser was pinged %d times for two deadlines", c.organiser.Pings())
	}
	late, noShow := c.posted("0–0 so far"), fmt.Sprintf("%d: %s forfeits", absent.id, absent.red.Name)
	c.click(absent.blue, late, noShow, "Only an organiser")
	c.click(c.organiser, late, noShow, "by forfeit")
	c.click(c.organiser, late, fmt.Sprintf("%d: Both", absent.id), "no longer waiting")
	if e := c.export(); e.Round != 2 || e.row(absent.blue.Name).Points != season.OnePoint || e.row(absent.blue.Name).Rating.Games != 0 {
		c.t.Errorf("after the forfeit: round %d, %+v", e.Round, e.row(absent.blue.Name))
	}
	c.expect(c.latest(absent.thread), "settled this match by forfeit")
}

func roundWithRealTables(c *leagueClub) {
	ties := c.ties()
	disputed, silent := ties[0], ties[1]
	for _, open := range ties[2:] {
		c.agree(open.blue, open.red, "result:win score:2-1")
	}
	c.do(disputed.red, "/league report result:win score:3-0", "Reported")
	report := c.posted("is that right?")
	c.click(disputed.red, report, "Confirm", "Your opponent must confirm")
	c.do(disputed.blue, "/league dispute reason:It was 2-2, @everyone saw", "disputed")
	c.do(silent.red, "/league report result:draw score:1-1", "Reported")
	c.do(c.member("Lou"), "/league join", "next round")

	c.advance(season.ConfirmWithin - time.Minute)
	if len(c.ties()) != 2 {
		c.t.Error("a report counted early")
	}
	c.advance(time.Minute)
	if left := c.ties(); len(left) != 1 || left[0].id != disputed.id {
		c.t.Fatalf("after 48 hours %v are open, want the disputed match alone", left)
	}
	c.do(c.organiser, "/league pairings", "disputed")
	c.do(c.organiser, fmt.Sprintf("/league set-result match:%d result:draw score:2-2 reason:Both sent photos", disputed.id), "drew with")
	c.do(c.organiser, "/league history player:@"+disputed.red.Name, "Entered by Olive. Reason: “Both sent photos”")
}

func roundWithARestart(c *leagueClub) {
	ties := c.ties()
	c.channel.DeleteMessage(c.pinned("Winter League").ID)
	c.do(ties[0].red, "/league report result:win score:2-0", "Reported")
	c.expect(c.pinned("Winter League"), "Round 3 of 4")

	c.restart()
	c.advance(season.ConfirmWithin)
	for _, open := range ties[2:] {
		c.resign(open.red, open.thread)
	}
	c.advance(5 * 24 * time.Hour)
	c.click(c.organiser, c.posted("0–0 so far"), fmt.Sprintf("%d: As it stands", ties[1].id), "drew with")
	if e := c.export(); e.Round != 4 || e.Matches[ties[0].id-1].Result.Winner != game.RedWins {
		c.t.Fatalf("after the restart: %+v", e)
	}
}

func TestTheLargestNamesLoseNoRow(t *testing.T) {
	if testing.Short() {
		t.Skip("it fills a league")
	}
	const players = 256
	name := func(i int) string { return fmt.Sprintf("%s%03d", strings.Repeat("_🎲*", 20), i) + "@" }
	csv := "round,player_a,player_b,result\n"
	for round := 1; round <= 8; round++ {
		for i := range players {
			if other := i ^ 1<<(round-1); i < other {
				csv += fmt.Sprintf("%d,%s,%s,1-0\n", round, name(i), name(other))
			}
		}
	}
	c := newLeagueClub(t)
	c.found(strings.Repeat("W", season.LongestName) + " rounds:9 days:7")
	c.do(c.organiser, "/league import file:big.csv", "", discordtest.File{Name: "big.csv", Data: []byte(csv)})
	before := len(c.channel.Messages())
	c.do(c.organiser, "/league start", "with 256 players")
	everyoneIn := func(what string, messages []discordtest.Message) {
		t.Helper()
		var text strings.Builder
		for _, m := range messages {
			text.WriteString(m.Text())
		}
		for i := range players {
			if n := strings.Count(text.String(), name(i)); n != 1 {
				t.Fatalf("player %d is in %s %d times", i, what, n)
			}
		}
	}
	everyoneIn("the round's post", c.channel.Messages()[before:])

	before = len(c.channel.Messages())
	c.advance(7 * 24 * time.Hour)
	everyoneIn("the deadline's posts", c.channel.Messages()[before:])

	reader := c.member("Reader")
	for page := 1; page <= 13; page++ {
		c.do(reader, fmt.Sprint("/league standings page:", page), "")
	}
	c.restart() // Stopping waits for the later parts of a long reply.
	everyoneIn("the standings", slices.DeleteFunc(c.channel.SeenBy(reader), func(m discordtest.Message) bool { return m.For == nil }))
	if _, more := c.pinned("WWW").Button("Next: page 2 of 13"); !more || len(c.export().Standings) != players {
		t.Error("the pinned message or the export leaves players out")
	}
}
