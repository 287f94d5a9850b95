package bot

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"
	"unicode/utf8"

	"umpire/app/games"
	"umpire/app/leagues"
	"umpire/app/leagues/season"
	"umpire/bot/chat"
)

// olivePresses presses a button as an organiser.
func (c *club) olivePresses(on chat.Message, label string) chat.Reply {
	c.t.Helper()
	request := c.pressing("olive", on, label)
	request.From.Manager = true
	return c.send(request)
}

func (c *club) league(number int) *leagues.League {
	l, err := c.Leagues.Get(leagues.ID{Server: c.server, Number: number})
	c.must(err)
	return l
}

func (c *club) pass(length time.Duration) {
	c.clock.Advance(length)
	c.must(c.Queue.Idle(c.t.Context()))
}

func (c *club) joinAll(names ...string) {
	for _, name := range names {
		c.do(name + ": /league join")
	}
}

// redsWin sets every open match of a league.
func (c *club) redsWin(number int) {
	l := c.league(number)
	for _, m := range l.State.Unfinished() {
		c.organise(fmt.Sprintf("/league set-result league:%s match:%d result:red wins reason:seen", l.Name, m.ID))
	}
}

func TestAnEditIsToldAndKeptInTheHistory(t *testing.T) {
	c := newClub(t)
	c.organise("/league create name:Cup missions:jailbreak; windfall rounds:3 values:short-range=8 tiebreak:losses")
	c.reads(c.do("ann: /league standings").Text, "Round 2: Windfall\nRound 3: Jailbreak", "short-range is 8", "Tiebreak:")
	c.joinAll("ann")
	c.refused(c.try("ann: /league edit win:3"), "Only an organiser")
	c.reads(c.organise("/league edit name:Shield win:3 loss:0,5 rank-by:sos, head to head pace:1d values:none cap:8").Text,
		"name: Cup → Shield", "win: 1 → 3", "strength-of-schedule; head-to-head", "days: 50 → 25", "short-range=8 → none")
	c.postsWith("Changed win: 1 → 3", 1)
	c.reads(c.do("ann: /league history").Text, "loss: 0 → 0.5", "Entered by olive")
	c.reads(c.organise("/league edit cap:0").Text, "cap: 8 → none")
	for line, want := range map[string]string{
		"win:3": "changes nothing", "closes:1/2/2030": "takes a date such as", "closes:2001-01-01": "has passed", "days:3 minutes:90": "days or for minutes",
		"missions:windfal1": "Did you mean Windfall", "rank-by:luck": "luck", "rounds:2.5": "whole number", "format:knockout": "leave out rounds",
	} {
		c.refused(c.byOlive("/league edit "+line), want)
	}
	c.organise("/league create name:Next like:shi rounds:5")
	c.reads(c.do("ann: /league standings league:Next").Text, "Win 3, draw 0.5, loss 0.5", "Round 4: Windfall", "Rounds: 5")
}

func TestTheThreadOfALastSeasonLeadsOnToTheNext(t *testing.T) {
	c := newClub(t)
	c.organise("/league create name:Old", "/league add player:ann", "/league add player:bob", "/league start")
	c.redsWin(1)
	c.organise("/league create name:New like:Old")
	c.channel = c.threads[0]
	c.reads(c.do("ann: /league join").Text, "ann is in New")
	c.reads(c.do("ann: /league standings").Text, "Old · Swiss · Final standings")
}

func TestPairingAsksBeforeItThrowsAGameAway(t *testing.T) {
	c := newClub(t)
	c.organise("/league create name:Cup", "/league edit approve:true")
	c.joinAll("ann", "bob", "cy", "di", "ed", "flo")
	c.reads(c.organise("/league pair").Text, "a draft")
	stale := c.organise("/league pairings").Message
	c.refused(c.try("ann: /league pairings"), "no such matches yet")
	c.refused(c.send(c.pressing("ann", c.postsWith("review it", 1)[0].Message, "Review")), "Only an organiser")
	c.refused(c.byOlive("/league pair swap:ann"), "takes two players")
	c.refused(c.byOlive("/league pair bye:anne"), "Did you mean ann")
	c.organise("/league pair bye:ann")
	draft := c.organise("/league pair red:@ANN blue:Bo").Message
	c.refused(c.olivePresses(stale, "Post"), "posted or changed since")
	c.accepted(c.olivePresses(draft, "Post Round 1"))
	c.postsWith(": ann v bob", 1)
	c.refused(c.byOlive("/league pair"), "Unfinished matches: 3")

	c.channel = c.firstGame().Thread
	c.script(c.suggested())
	playing := c.league(1).State.Matches[0]
	// A draw may happen to leave that match alone.
	ask := c.byOlive("/league pair again:true")
	for draws := 0; !ask.Refused && draws < 10; draws++ {
		ask = c.byOlive("/league pair again:true")
	}
	c.refused(ask, "throw away 1 game in play:\nMatch 1:")
	c.accepted(c.olivePresses(ask.Message, "Pair only the rest"))
	c.refused(c.olivePresses(ask.Message, "Throw away"), "have changed since")
	ask = c.refused(c.byOlive("/league pair bye:"+c.league(1).Names.Of(playing.Players.Red)), "discard:true")
	c.reads(c.accepted(c.olivePresses(ask.Message, "Throw away")).Text, "has the bye")
	if g := c.firstGame(); g.Stage != games.Finished || g.Result.Winner != "" {
		t.Errorf("the game that was thrown away is %s, with %+v", g.Stage, g.Result)
	}
}

func TestAChangeToTheTableAsksBeforeItRemakesTheCut(t *testing.T) {
	c := newClub(t)
	c.organise("/league create name:Cup play:tables rounds:1 cut:2")
	c.joinAll("ann", "bob", "cy", "di")
	c.organise("/league start")
	c.redsWin(1)
	l := c.league(1)
	loser := l.Names.Of(l.State.Matches[0].Players.Blue)
	bonus := "/organise points points:2 reason:Painted name:" + loser
	c.refused(c.byOlive(bonus), "To go ahead, add discard:true")
	c.organise(bonus + " discard:true")
	c.reads(c.do("ann: /league pairings").Text, "Final", loser)
	c.refused(c.byOlive("/league edit win:5"), "once a knockout game has a result")
}

func TestACorrectionThatIsTooLateSaysWhoStillGoesOn(t *testing.T) {
	c := newClub(t)
	c.organise("/league create name:Cup play:tables format:knockout")
	c.joinAll("ann", "bob", "cy", "di")
	c.organise("/league start")
	c.redsWin(1)
	c.redsWin(1)
	l := c.league(1)
	c.reads(c.organise("/league set-result match:1 result:blue wins reason:x").Text, l.Names.Of(l.State.Matches[0].Players.Red)+" still goes on")
}

func TestAHiddenListIsInNoReplyPostOrFile(t *testing.T) {
	c := newClub(t)
	c.organise("/league create name:Cup lists:hidden, approved", "/league lists due:3 days")
	c.do("ann: /league join force:Slag Runners")
	c.do("olive: /league join")
	c.refused(c.byOlive("/league lists approve:all"), "hidden until they are due")
	told := func() string {
		all := fmt.Sprint(c.posts)
		for _, line := range []string{
			"/league lists", "/league lists name:ann", "/league history", "/league standings", "/league export", "/league add player:ann", "/organise desk", "/record player:ann",
		} {
			reply := c.byOlive(line)
			all += fmt.Sprint(reply.Text, reply.Rows)
			for _, file := range reply.Files {
				all += string(file.Data)
			}
		}
		return all
	}
	if all := told(); strings.Contains(all, "Slag") || strings.Contains(all, "Broken") {
		t.Errorf("a hidden list is told: %s", all)
	}
	c.reads(c.organise("/league start").Text, "Missing lists: olive", "Starting shows everyone else's")
	c.pass(72 * time.Hour)
	c.reads(chat.Plain(told()), "Slag Runners")
	c.postsWith("now shows them to all", 1)
	c.refused(c.byOlive("/league lists reject:ann"), "Add the option reason")
	c.organise("/league lists reject:ann reason:Too shiny")
	c.pinged(c.postsWith("had their list rejected", 1)[0], "ann")
	c.reads(c.do("ann: /league lists name:ann").Text, "rejected", "Too shiny")
}

func TestTheDeskNudgesAndSettlesAOneDayEvent(t *testing.T) {
	c := newClub(t)
	c.organise("/league create name:Open play:tables minutes:60 cap:3 rounds:2")
	c.joinAll("ann", "bob", "cy")
	c.reads(c.do("di: /league join").Text, "number 1 on the waiting list")
	c.do("cy: /league drop")
	c.pinged(c.postsWith("from the waiting list", 1)[0], "di")
	c.organise("/league edit check-in:true")
	call := c.postsWith("Check-in is open", 1)[0]
	c.pinged(call, "ann", "bob", "di")
	c.accepted(c.send(c.pressing("ann", call.Message, "Check in")))
	c.do("bob: /league check-in")
	c.accepted(c.olivePresses(c.organise("/league start").Message, "Start anyway"))
	c.postsWith("Table 1: ", 1)
	c.pass(time.Hour)
	desk := c.organise("/organise desk").Message
	c.reads(desk.Text, "Late games: 1", "past the deadline", "Not checked in: 1\ndi")
	c.refused(c.try("ann: /organise desk"), "Only an organiser")
	c.accepted(c.olivePresses(desk, "Nudge 3 players"))
	if nudge := c.postsWith("is waiting for you", 1)[0]; len(nudge.Ping) != 3 || len(c.threads) != 0 {
		t.Errorf("the nudge pings %v, and the threads are %v", nudge.Ping, c.threads)
	}
	c.accepted(c.olivePresses(desk, "1: bob forfeits"))
	c.organise("/organise points name:ann points:-0.5 reason:Slow play")
	c.reads(c.organise("/organise desk").Text, "Missed their last match, and still in: 1\nbob")
	c.reads(c.do("ann: /league standings").Text, "ann · 0.5 pts including −0.5")
}

func TestACampaignTakesOrdersByButtonAndByName(t *testing.T) {
	c := newClub(t)
	c.organise("/league create name:War format:campaign play:tables missions:Windfall", "/league create name:Other")
	c.do("ann: /league join league:war")
	c.do("bob: /league join league:war")
	c.organise("/league start league:war")
	round := c.postsWith("Choose your next attack", 1)[0]
	menu := c.accepted(c.send(c.pressing("ann", round.Message, "Choose an attack"))).Rows[0].Menu
	pick := c.from("ann")
	pick.Control, pick.Picked = menu.ID, []string{menu.Items[0].Value}
	c.reads(c.accepted(c.send(pick)).Text, "ann will attack "+menu.Items[0].Label)
	c.refused(c.try("bob: /campaign attack territory:"+menu.Items[0].Label), "cannot be attacked")
	c.reads(c.offers("ann: /campaign attack", "territory"), menu.Items[0].Label)
	c.reads(c.do("ann: /campaign map").Text, "Your next attack: "+menu.Items[0].Label)
	c.pass(7 * 24 * time.Hour)
	c.reads(c.do("bob: /league pairings league:war").Text, "Round 2", "ann attacks "+menu.Items[0].Label+": Windfall on ")
	c.postsWith("past its deadline", 0)
	if files := c.do("bob: /campaign map").Files; len(files) != 1 || len(round.Files) != 1 {
		t.Errorf("the map has %d pictures, and the round %d", len(files), len(round.Files))
	}
}

func TestEachFormatCarriesOnFromItsExport(t *testing.T) {
	if testing.Short() {
		t.Skip("it draws the standings of eight leagues")
	}
	for _, format := range []string{"rounds:1 cut:4", "format:knockout", "format:teams", "format:campaign rounds:3 missions:Windfall"} {
		c := newClub(t)
		c.organise("/league create name:First play:tables " + format)
		for i, name := range []string{"Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal"} {
			if format == "format:teams" {
				name += fmt.Sprint(" team:Side ", i/2)
			}
			c.organise("/league add name:" + name)
		}
		c.organise("/league start")
		c.redsWin(1)
		c.redsWin(1)
		file := c.organise("/league export").Files[0].Data
		c.organise("/league create name:Second like:First")
		c.accepted(c.byOlive("/league import league:Second", string(file)))
		c.organise("/league start league:Second")
		table := func(l *leagues.League) (lines []string) {
			for _, s := range l.State.Standings(nil) {
				lines = append(lines, fmt.Sprint(l.Names.Of(s.Player), s.Rank, s.Points, s.Territories, s.Out, l.State.TeamName(l.State.Entrant(s.Player).Team), l.Progress()))
			}
			return slices.Sorted(slices.Values(lines))
		}
		if first, second := table(c.league(1)), table(c.league(2)); !slices.Equal(first, second) {
			t.Errorf("%s: %v became %v", format, first, second)
		}
		c.redsWin(2)
		c.postsWith("Second is over. Champion: ", 1)
	}
}

func TestTheScreensOfALargeEventEachFitOneMessage(t *testing.T) {
	if testing.Short() {
		t.Skip("it enters 256 players")
	}
	const players, room = 256, 1850 // That leaves some of Discord's 2,000 for markup.
	c := newClub(t)
	c.organise("/league create name:Grand Tournament play:tables minutes:120 rounds:8 cut:16 missions:Jailbreak;Windfall;Reckoning maps:Millbrook;Blackfen lists:locked")
	file := "round,player_a,player_b,result\n"
	for i := 0; i < players; i += 2 {
		file += fmt.Sprintf("1,Wilhelmina Smith %d,Bartholomew Oak %d,1-0\n", i, i+1)
	}
	c.accepted(c.byOlive("/league import", file))
	c.organise("/league edit approve:true")
	fits := func(what string, reply chat.Reply) chat.Message {
		if length := utf8.RuneCountInString(reply.Text.String()); length > room || len(reply.Rows) > 5 {
			t.Errorf("%s has %d characters and %d rows", what, length, len(reply.Rows))
		}
		return reply.Message
	}
	draft := fits("the draft", c.olivePresses(fits("the question", c.organise("/league start")), "Start anyway"))
	c.accepted(c.olivePresses(draft, "Post"))
	if tables := strings.Count(c.postsWith("Table 1: ", 1)[0].Text.String(), "Table "); tables != players/2 || c.league(1).State.Stage != season.Running {
		t.Errorf("the round's post has %d tables", tables)
	}
	c.pass(2 * time.Hour)
	for _, line := range []string{"/league standings", "/league pairings", "/league lists", "/organise desk", "/league pair again:true"} {
		fits(line, c.byOlive(line))
	}
}

func TestMovingToRealTablesDoesNotLetAnOrganiserThrowAwayTheirOwnGame(t *testing.T) {
	skipIfShort(t)
	c := newClub(t)
	c.organise("/league create name:Cup")
	c.joinAll("olive", "ann", "bob", "cat")
	c.organise("/league start")
	l := c.league(1)
	own := l.OpenMatches(l.Player(member("olive").ID))[0]
	if c.try(l.Names.Of(own.Players.Red) + ": /prisoner at:auto preview:false").Refused {
		c.do(l.Names.Of(own.Players.Blue) + ": /prisoner at:auto preview:false")
	}
	c.organise("/league edit play:tables")
	other := l.State.Select(func(m season.Match) bool { return m.ID != own.ID })[0]
	swap := fmt.Sprintf("/league pair swap:%s with:%s discard:true", l.Names.Of(own.Players.Red), l.Names.Of(other.Players.Red))
	c.refused(c.byOlive(swap), "which you are playing")
}

func TestAFileFromTheMiddleOfARound(t *testing.T) {
	c := newClub(t)
	c.organise("/league create name:Swiss")
	file := "round,player_a,player_b,result\n1,Ann,Bo,1-0\n1,Cy,,bye\n"
	c.omits(c.accepted(c.byOlive("/league import", file)).Text, "no result")
	c.reads(c.accepted(c.byOlive("/league import", file+"2,Bo,,bye")).Text, "Round 2 has no result for Ann, Cy")

	c.organise("/league create name:Cup format:knockout")
	file = "round,player_a,player_b,result\n1,Ann,Bo,1-0\n1,Cy,Di,1-0\n1,Ed,Flo,1-0\n1,Gus,Hal,1-0\n2,Ann,Cy,1-0"
	c.omits(c.accepted(c.byOlive("/league import league:Cup", file)).Text, "no result")
	c.organise("/league start league:Cup")
	c.reads(c.postsWith("Semi-finals · Deadline", 1)[0].Text, "Ann v Cy · Ann beat Cy")
}

func TestATeamThatEveryoneLeftIsNotOffered(t *testing.T) {
	c := newClub(t)
	c.organise("/league create name:Clash format:teams")
	c.do("ann: /league join team:Wolfs")
	c.do("ann: /league join team:Wolves")
	if teams := c.do("bob: /league join").Rows[0].Menu.Items; len(teams) != 1 || teams[0].Label != "Wolves" {
		t.Error(teams)
	}
}

func TestAnOrganiserCannotComeByAByeThroughOthers(t *testing.T) {
	for _, approve := range []string{"true", "false"} {
		c := newClub(t)
		c.organise("/league create name:Cup play:tables")
		c.organise("/league edit minutes:90 approve:" + approve)
		c.joinAll("olive", "ann", "bob")
		c.organise("/league start")
		// This leaves olive against ann, whatever the draw was.
		c.byOlive("/league pair red:olive blue:ann discard:true")
		for _, way := range []string{"swap:olive with:bob", "red:ann blue:bob", "bye:olive"} {
			c.refused(c.byOlive("/league pair discard:true "+way), "another organiser must give you one")
		}
		c.organise("/league pair swap:ann with:bob discard:true")
	}
}
