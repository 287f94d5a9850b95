package e2e

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"umpire/app/leagues/season"
	"umpire/bot/discordtest"
)

func TestSetupNamesMissingPermissions(t *testing.T) {
	c := newLeagueClub(t)
	manager := c.server.AddManager("Admin")
	c.channel.Deny(discordtest.CreatePublicThreads | discordtest.PinMessages)
	c.expect(c.do(manager, "/setup", "Create Public Threads"), "Pin Messages")
	c.do(c.organiser, "/league create name:Cup", "Create Public Threads")
	c.server.AddChannel("closed").Deny(discordtest.SendMessages)
	c.do(manager, "/setup channel:#closed", "Send Messages")
}

func TestLeaguesAndServersStayApart(t *testing.T) {
	skipIfShort(t)
	c := newLeagueClub(t)
	c.found("Cup", "Ann", "Bo")
	c.found("Shield format:round-robin mission:contested-ground rules:classic win:3 draw:1", "Ann", "Cy")
	c.do(c.organiser, "/league create name:cup", "already has a league")
	c.do(c.organiser, "/league create name:Bad win:1 draw:1", "more than a draw")
	c.do(c.organiser, "/league create name:Bad maps:Nowhere", "Nowhere")
	c.do(c.organiser, "/league start", "Shield or Cup")
	c.do(c.organiser, "/league start league:shield", "Shield has started")
	c.resign(c.member("Cy"), c.channel.Threads()[0])
	c.expect(c.pinned("Shield"), "1 Ann · 3 pts")
	c.expect(c.do(c.organiser, "/league standings", "Cup"), "Ann · 1500?")

	other := c.Discord.AddServer("Another Club")
	hall, stranger := other.AddChannel("league"), other.AddPerson("Olive", other.AddRole("Organisers"))
	c.says(c.run(stranger, hall, "/league standings"), "no league yet")
	c.says(c.run(stranger, hall, "/league create name:Cup"), "Only an organiser")
}

func TestAnOrganiserCannotDecideTheirOwnMatch(t *testing.T) {
	skipIfShort(t)
	c := newLeagueClub(t)
	c.members["Olive"] = c.organiser
	c.found("Cup", "Olive", "Bo")
	c.do(c.organiser, "/league start", "has started")
	const refusal = "another organiser must decide"
	c.do(c.organiser, "/league set-result match:1 result:draw reason:Why not", refusal)
	c.click(c.organiser, c.do(c.organiser, "/league forfeit player:@Bo", "unrated"), "Forfeit", refusal)
	c.click(c.organiser, c.do(c.organiser, "/league drop player:@Bo", "That forfeits"), "Drop out", refusal)
	c.do(c.member("Bo"), "/league drop player:@Olive", "Only an organiser")
	c.click(c.organiser, c.do(c.organiser, "/league forfeit", "unrated"), "Forfeit", "Olive has forfeited")
	c.posted("Champion: @Bo")
}

func TestACorrectionRedoesStandingsAndRatings(t *testing.T) {
	c := newLeagueClub(t)
	c.found("Cup", "Ann", "Bo")
	c.do(c.organiser, "/league start", "has started")
	open := c.ties()[0]
	c.do(open.red, "/league report result:win score:1-2", "does not fit")
	c.do(open.red, "/league report result:win", "Reported")
	c.do(open.blue, "/league report result:win", "different result")
	c.do(open.blue, "/league report result:loss", "now counts")
	won := c.export().row(open.red.Name)
	c.do(c.organiser, "/league set-result match:1 result:blue wins reason:Sides were swapped", "")
	if got := c.export().row(open.blue.Name); got.Rank != 1 || got.Rating != won.Rating || got.Rating.Rounded() <= 1500 {
		t.Errorf("the new winner has %+v, and the old one had %+v", got, won)
	}
	c.do(c.organiser, "/league set-result match:1 result:both forfeit reason:Never played", "both forfeited")
	if got := c.export().Standings[0]; got.Points != 0 || got.Rating.Games != 0 {
		t.Errorf("a double forfeit leaves %+v", got)
	}
}

func TestAwayDropAndAnEarlyEnd(t *testing.T) {
	skipIfShort(t)
	c := newLeagueClub(t)
	c.found("Cup rounds:3", "Ann", "Bo", "Cy", "Di", "Ed")
	c.do(c.member("Ed"), "/league away", "sit out round 1")
	c.do(c.organiser, "/league start", "has started")
	c.posted("Not playing in this round: Ed.")
	ties := c.ties()
	c.click(ties[0].red, c.do(ties[0].red, "/league drop", "That forfeits"), "Drop out", "has left")
	c.click(c.organiser, c.do(c.organiser, "/league end", "Unfinished matches (1)"), "End the league", "has ended")
	c.posted("Champion: @" + ties[0].blue.Name)
	c.expect(c.latest(ties[1].thread), "nobody wins")
	c.do(ties[1].red, "/league report result:win", "is over")
}

func TestALeagueMovesWhenItsChannelIsDeleted(t *testing.T) {
	c := newLeagueClub(t)
	c.found("Cup", "Ann", "Bo")
	c.channel.Delete()
	c.channel = c.server.AddChannel("new")
	c.do(c.organiser, "/league start", "has started")
	c.do(c.organiser, "/league pairings", "/league move")
	c.do(c.organiser, "/league move", "now runs in this channel")
	c.expect(c.pinned("Cup"), "Round 1")
	if len(c.channel.Threads()) != 1 {
		t.Error("the round's game did not follow the league")
	}
}

func TestALadder(t *testing.T) {
	skipIfShort(t)
	c := newLeagueClub(t)
	names := []string{"Ann", "Bo", "Cyrus", "Dee", "Émile"}
	c.found("Club Ladder format:ladder", names...)
	ann, bo := c.member("Ann"), c.member("Bo")
	c.do(ann, "/league challenge opponent:@Bo", "only on a ladder that is running")
	c.do(c.organiser, "/league start", "has started")
	c.do(ann, "/league challenge opponent:@Olive", "Olive is not in Club Ladder")
	force := c.suggest(bo, c.channel, "/league join force:")[0].Value
	c.do(bo, "/league join force:"+force, force)
	c.do(ann, "/league challenge opponent:@Bo", "Challenge sent")
	c.click(bo, c.posted("challenges"), "Accept", "Game on")
	c.says(c.channel.Threads()[0].Messages()[0], "@Bo (Blue) fields "+force)
	c.resign(ann, c.channel.Threads()[0])
	c.posted("Bo beat Ann")

	c.resign(ann, c.duelBetween(ann, bo, "").thread)
	if top := c.export().Standings[0]; top.Name != "Bo" || top.Wins != 1 || top.Rating.Games != 1 {
		t.Errorf("after a ladder game and a friendly, the top is %+v", top)
	}
	c.expect(c.pinned("Club Ladder"), "Bo · "+c.export().row("Bo").Rating.String())
	c.do(bo, "/me games", "Your edge rating: 1720 (provisional).")
	for i := range 9 {
		by, with := c.member(names[i%4]), c.member(names[(i+1+i/4)%4])
		c.agree(by, with, fmt.Sprintf("result:%s opponent:@%s", []string{"win", "loss", "win", "draw"}[i%4], with.Name))
	}
	if _, err := season.ReadResults(c.do(ann, "/league export", "").Files[0].Data); err != nil {
		t.Errorf("a ladder's export cannot be read back: %v", err)
	}
	c.illustrate(c.expect(c.pinned("Club Ladder"), "5 Émile"), "ladder.png")

	c.click(c.organiser, c.do(c.organiser, "/league end", "End Club Ladder"), "End the league", "has ended")
	final := c.export().row("Bo")
	c.advance(time.Hour)
	c.resign(ann, c.duelBetween(ann, bo, "").thread)
	if got := c.export().row("Bo"); got != final {
		t.Errorf("a later game moved the final table from %+v to %+v", final, got)
	}
}

func TestASeasonInProgressIsImported(t *testing.T) {
	skipIfShort(t)
	const sheet = "\uFEFFSpring;;;\r\nRound;Player A;Player B;Result\r\n1;ann;=1+1;1-0\r\n;;;\r\n1;@everyone;山田太郎;½-½\r\n"
	file := func(text string) discordtest.File { return discordtest.File{Name: "r.csv", Data: []byte(text)} }
	c := newLeagueClub(t)
	c.found("Spring rounds:2", "Ann")
	c.do(c.organiser, "/league import file:r.csv", "Row 6", file(sheet+"2;Ann;Ann;1-0"))
	if e := c.export(); len(e.Players) != 1 || len(e.Matches) != 0 {
		t.Fatalf("a refused file left %+v", e)
	}
	c.do(c.organiser, "/league import file:r.csv", "guests for now: =1+1, @everyone, 山田太郎.", file(sheet))
	c.do(c.member("山田太郎"), "/league join", "山田太郎 is in Spring, with")
	c.do(c.organiser, "/league start", "with 4 players")
	c.members["@everyone"], c.members["=1+1"] = c.member("Eve"), c.member("Sum")
	c.do(c.organiser, "/league add player:@Eve name:@everyone", "@everyone is in Spring, with")
	c.do(c.organiser, "/league add player:@Sum name:=1+1", "=1+1 is in Spring, with")
	for _, open := range c.ties() {
		c.resign(open.red, open.thread)
	}
	standings := c.pinned("Spring")
	for _, name := range []string{"=1+1", "@everyone", "山田太郎"} {
		c.expect(standings, " "+name+" · ")
	}
	if got := c.export().row("@everyone"); got.Rating.Games != 2 {
		t.Errorf("a guest's games did not follow their place: %+v", got)
	}
	if csv := string(c.do(c.organiser, "/league export", "Final").Files[0].Data); !strings.Contains(csv, "1,Ann,'=1+1,1-0") {
		t.Errorf("exported %s", csv)
	}
}

func TestALeagueDealsItsMapsAndForces(t *testing.T) {
	skipIfShort(t)
	c := newLeagueClub(t)
	first := c.suggest(c.organiser, c.channel, "/league create name:Cup maps:")[0].Value
	maps := c.suggest(c.organiser, c.channel, "/league create name:Cup maps:"+first+";")[1].Value
	c.found("Cup rounds:2 pace:1d maps:"+maps, "Ann")
	bo := c.member("Bo")
	force := c.suggest(bo, c.channel, "/league join force:")[0].Value
	c.do(bo, "/league join force:Nobody's Own", "Nobody's Own")
	c.expect(c.settled(bo.Pick(c.ctx, c.do(bo, "/league join", "Bo is in Cup"), force)), "with "+force)
	c.do(c.organiser, "/league start", "has started")
	for name := range strings.SplitSeq(maps, "; ") {
		open := c.ties()[0]
		side := map[bool]string{true: "Red", false: "Blue"}[open.red == bo]
		c.says(open.thread.Messages()[0], name, "1 day a move", "@Bo ("+side+") fields "+force)
		c.says(c.run(c.organiser, open.thread, "/league set-result result:draw reason:Agreed"), "drew with")
	}
	if got := c.suggest(bo, c.channel, "/league dispute match:"); len(got) != 2 || got[0].Value != "2" {
		t.Errorf("the matches offered are %v", got)
	}
}

func TestAWinClaimedOnTimeWithNoOrderPlayedIsAnUnratedForfeit(t *testing.T) {
	skipIfShort(t)
	c := newLeagueClub(t)
	c.found("Cup pace:1d", "Ann", "Bo")
	c.do(c.organiser, "/league start", "has started")
	open := c.ties()[0]
	// A queued order starts the clock, though this one is never played.
	for _, who := range []*discordtest.Person{open.red, open.blue} {
		c.run(who, open.thread, "/queue add order:done")
		c.run(who, open.thread, "/queue clear")
	}
	for hours := 0; c.export().Stage != season.Over; hours += 25 {
		if hours > 6*24 {
			t.Fatal("no win could be claimed")
		}
		c.advance(25 * time.Hour)
		c.run(open.red, open.thread, "/game claim")
		c.run(open.blue, open.thread, "/game claim")
	}
	if e := c.export(); e.Matches[0].Result.Basis != season.Forfeit || e.Standings[0].Wins != 1 || e.Standings[0].Rating.Games != 0 {
		t.Errorf("the league came to %+v", e)
	}
}
