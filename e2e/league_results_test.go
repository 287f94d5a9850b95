package e2e

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"umpire/app/leagues/season"
	"umpire/bot/discordtest"
	"umpire/engine/game"
)

// playUntilBlueLeads has an order given in a game, and its score ruled to be 0–2.
func (c *leagueClub) playUntilBlueLeads(open tie) {
	c.t.Helper()
	for _, who := range []*discordtest.Person{open.red, open.blue} {
		reply := c.run(who, open.thread, "/deploy at:auto")
		if _, previewed := reply.Button("Confirm"); previewed {
			c.press(who, reply, "Confirm")
		}
	}
	for _, who := range []*discordtest.Person{open.red, open.blue} {
		c.run(who, open.thread, "/ruling change:score side:blue value:2 reason:Two turns")
	}
}

// firstGame starts a league of Ann and Bo, and gives its first game.
func (c *leagueClub) firstGame(format season.Format, options string) tie {
	c.t.Helper()
	c.found(fmt.Sprintf("Cup format:%s %s", format, options), "Ann", "Bo")
	c.do(c.organiser, "/league start", "has started")
	if format != season.Ladder {
		return c.ties()[0]
	}
	c.do(c.member("Ann"), "/league challenge opponent:@Bo", "Challenge sent")
	c.do(c.member("Bo"), "/game accept", "Game on")
	return tie{id: 1, red: c.member("Ann"), blue: c.member("Bo"), thread: c.channel.Threads()[0]}
}

func TestLeavingAGameUnderWayIsResigningIt(t *testing.T) {
	if testing.Short() {
		t.Skip("it plays several turns")
	}
	asked := func(line, label string) func(*leagueClub, tie) {
		return func(c *leagueClub, open tie) { c.press(open.red, c.do(open.red, line, ""), label) }
	}
	byOrganiser := func(line, label string) func(*leagueClub, tie) {
		return func(c *leagueClub, open tie) {
			c.press(c.organiser, c.do(c.organiser, line+" player:@"+open.red.Name, ""), label)
		}
	}
	both := []season.Format{season.Swiss, season.Ladder}
	for name, way := range map[string]struct {
		formats []season.Format
		leave   func(*leagueClub, tie)
	}{
		"forfeit":      {both, asked("/league forfeit", "Forfeit")},
		"drop":         {both, asked("/league drop", "Drop out")},
		"forget":       {both, asked("/me forget", "Forget me")},
		"be forfeited": {both, byOrganiser("/league forfeit", "Forfeit")},
		"be dropped":   {both, byOrganiser("/league drop", "Drop out")},
		"be set": {both[:1], func(c *leagueClub, _ tie) {
			c.do(c.organiser, "/league set-result match:1 result:red forfeits reason:Gone", "Match 1 is now")
		}},
		"be late": {both[:1], func(c *leagueClub, open tie) {
			c.advance(7 * 24 * time.Hour)
			c.click(c.organiser, c.posted("so far"), "1: "+open.red.Name+" forfeits", "is settled")
		}},
	} {
		for _, format := range way.formats {
			for _, played := range []bool{true, false} {
				t.Run(fmt.Sprint(name, " ", format, " played ", played), func(t *testing.T) {
					c := newLeagueClub(t)
					open := c.firstGame(format, "mission:contested-ground pace:none")
					want, rated := season.ForfeitBy(game.Red), 0
					if played {
						c.playUntilBlueLeads(open)
						want, rated = season.Result{Basis: season.Refereed, Winner: game.BlueWins, Score: game.Score{Blue: 2}}, 1
					}
					way.leave(c, open)
					if e := c.export(); len(e.Matches) != 1 || e.Matches[0].Result != want || e.row(open.blue.Name).Rating.Games != rated {
						t.Errorf("got %+v, want %+v", e, want)
					}
					if record := c.do(open.blue, "/me games", "1 won, 0 drawn, 0 lost").Text(); strings.Contains(record, "rating") != played {
						t.Errorf("the winner has %s", record)
					}
					ending := "The dice secret"
					if !played && format == "swiss" {
						ending = "settled this match by forfeit"
					}
					c.says(c.latest(open.thread), "beats", ending)
				})
			}
		}
	}
}

func TestBeingClaimedAgainstIsResigning(t *testing.T) {
	if testing.Short() {
		t.Skip("it plays several turns")
	}
	for _, format := range []season.Format{season.Swiss, season.Ladder} {
		t.Run(string(format), func(t *testing.T) {
			c := newLeagueClub(t)
			open := c.firstGame(format, "mission:contested-ground pace:1d")
			c.playUntilBlueLeads(open)
			for days := 0; c.export().Standings[0].Wins == 0; days++ {
				if days > 9 {
					t.Fatal("no win could be claimed")
				}
				c.advance(25 * time.Hour)
				c.run(open.red, open.thread, "/game claim")
				c.run(open.blue, open.thread, "/game claim")
			}
			if e := c.export(); e.Matches[0].Result.Score.Blue < 2 || e.Standings[0].Rating.Games != 1 {
				t.Errorf("the league came to %+v", e)
			}
		})
	}
}

func TestBeingForgottenRatesOnlyAFriendlyThatWasPlayed(t *testing.T) {
	skipIfShort(t)
	c := newLeagueClub(t)
	for _, played := range []bool{false, true} {
		red, blue := c.member(fmt.Sprint("Ann ", played)), c.member("Bo")
		open := tie{red: red, blue: blue, thread: c.duelBetween(red, blue, "mission:contested-ground").thread}
		if played {
			c.playUntilBlueLeads(open)
		}
		c.click(red, c.do(red, "/me forget", ""), "Forget me", "has forgotten you")
		if record := c.do(blue, "/me games", "0 lost").Text(); strings.Contains(record, "rating") != played {
			t.Errorf("the winner has %s", record)
		}
	}
}

func TestAReportedGameCannotBeDodged(t *testing.T) {
	skipIfShort(t)
	c := newLeagueClub(t)
	c.found("Cup rounds:1", "Ann", "Bo", "Cy", "Di")
	c.do(c.organiser, "/league start", "has started")
	ties := c.ties()
	for _, open := range ties {
		c.do(open.red, "/league report result:win score:3-1", "Reported")
	}
	c.click(ties[0].blue, c.do(ties[0].blue, "/league forfeit", "it is rated"), "Forfeit", "has forfeited")
	c.click(ties[1].red, c.do(ties[1].red, "/me forget", ""), "Forget me", "has forgotten you")
	c.do(ties[1].blue, "/league report result:loss", "now counts")
	for _, m := range c.export().Matches {
		if m.Result != (season.Result{Basis: season.RealTable, Winner: game.RedWins, Score: game.Score{Red: 3, Blue: 1}}) {
			t.Errorf("got %+v", m)
		}
	}
}

func TestALadderIsRankedByItsOwnGames(t *testing.T) {
	skipIfShort(t)
	c := newLeagueClub(t)
	c.found("Cup format:ladder", "Ann", "Bo")
	c.do(c.organiser, "/league start", "has started")
	ann, bo := c.member("Ann"), c.member("Bo")
	c.agree(ann, bo, "result:win opponent:@Bo")
	before := c.export().Standings
	c.resign(ann, c.duelBetween(ann, bo, "").thread)
	c.found("Shield format:ladder", "Ann", "Bo")
	c.do(c.organiser, "/league start league:Shield", "has started")
	c.agree(bo, ann, "result:win opponent:@Ann league:Shield")
	c.click(c.organiser, c.do(c.organiser, "/league end league:Shield", ""), "End the league", "has ended")
	if after := c.export().Standings; !slices.Equal(before, after) || after[0].Name != "Ann" {
		t.Errorf("other games moved the ladder from %+v to %+v", before, after)
	}
	c.do(bo, "/me games", "2 won, 0 drawn, 1 lost")
}

func TestNoRoundIsPairedOverADispute(t *testing.T) {
	skipIfShort(t)
	c := newLeagueClub(t)
	c.found("Cup rounds:2 pace:none", "Ann", "Bo", "Cy", "Di")
	c.do(c.organiser, "/league start", "has started")
	disputeOneOf := func(ties []tie) tie {
		c.resign(ties[0].red, ties[0].thread)
		c.do(ties[0].red, "/league dispute reason:A slip of the buttonPlayer", "is disputed")
		c.resign(ties[1].red, ties[1].thread)
		return ties[0]
	}
	disputed := disputeOneOf(c.ties())
	held := fmt.Sprintf("The next round is held up by the dispute over match 1 (%s v %s)", disputed.red.Name, disputed.blue.Name)
	c.restart()
	c.advance(7 * 24 * time.Hour)
	notices := slices.DeleteFunc(c.channel.Messages(), func(m discordtest.Message) bool {
		return !strings.Contains(m.Text(), held) || !slices.Contains(m.Pinged, c.organiser)
	})
	if len(notices) != 2 || c.export().Round != 1 {
		t.Fatalf("the organiser has %d notices, in round %d", len(notices), c.export().Round)
	}
	c.expect(c.pinned("Cup"), held)
	c.do(c.organiser, "/league set-result match:1 result:blue wins reason:It stands", "Match 1 is now")

	disputed = disputeOneOf(c.ties())
	c.posted("The title is held up by the dispute over match 3")
	c.do(disputed.blue, "/league dispute withdraw:true match:3", "no open dispute")
	if c.export().Stage != season.Running {
		t.Error("a champion was named over a dispute")
	}
	c.do(disputed.red, "/league dispute withdraw:true", "withdrawn")
	c.posted("Champion")
}

func TestACorrectedResultReachesEverything(t *testing.T) {
	skipIfShort(t)
	for _, format := range []season.Format{season.Swiss, season.Ladder} {
		t.Run(string(format), func(t *testing.T) {
			c := newLeagueClub(t)
			open := c.firstGame(format, "")
			c.resign(open.blue, open.thread)
			if format == season.Ladder {
				c.click(c.organiser, c.do(c.organiser, "/league end", ""), "End the league", "has ended")
			}
			c.do(c.organiser, "/league set-result match:1 result:blue wins score:1-3 reason:The wrong way round", "Match 1 is now")
			c.posted("changes the title. Champion: @" + open.blue.Name)
			c.says(c.do(open.blue, "/me games", ""), "1 won, 0 drawn, 0 lost", "rating: 1662")
			c.says(c.do(open.red, "/me games", ""), "0 won, 0 drawn, 1 lost", "rating: 1338")
			c.says(c.latest(open.thread), "changed this game's result", "@"+open.blue.Name+" (Blue) beats")
			var export game.Export
			c.ok(json.Unmarshal(c.do(open.red, "/game export", "").Files[0].Data, &export))
			if want := (game.Score{Red: 1, Blue: 3}); export.Winner != game.BlueWins || export.Score != want || export.Final.Score != want {
				t.Errorf("the game's export has %s, %v", export.Winner, export.Score)
			}
			if csv := string(c.do(c.organiser, "/league export", "").Files[0].Data); !strings.Contains(csv, ",0-1,1,3") {
				t.Errorf("exported %s", csv)
			}
		})
	}
}

func TestAScoreThatTheMissionCannotGiveIsRefused(t *testing.T) {
	skipIfShort(t)
	c := newLeagueClub(t)
	const refusal = "A side scores at most 3."
	c.found("Old")
	c.do(c.organiser, "/league import file:r.csv", refusal,
		discordtest.File{Name: "r.csv", Data: []byte("round,player_a,player_b,result,score_a,score_b\n1,Ann,Bo,1-0,4,0")})
	c.click(c.organiser, c.do(c.organiser, "/league end", ""), "End the league", "has ended")
	c.found("Cup", "Ann", "Bo")
	c.do(c.organiser, "/league start", "has started")
	ann := c.member("Ann")
	c.do(ann, "/league report result:win score:99-0", "cannot end 99–0, as given for Ann against Bo. "+refusal)
	c.do(ann, "/league report result:loss score:3-4", refusal)
	c.do(c.organiser, "/league set-result match:1 result:red wins score:4-0 reason:x", refusal)
	c.do(c.organiser, "/league set-result match:1 result:blue forfeits score:4-0 reason:x", refusal)
	c.do(ann, "/ruling change:score side:red value:4 reason:x", "at most 3")
	c.do(ann, "/league report result:win score:3-2", "Reported")
}

func TestEveryChangeIsInALeaguesHistory(t *testing.T) {
	skipIfShort(t)
	c := newLeagueClub(t)
	c.found("Cup format:ladder", "Ann", "Bo")
	ann, bo := c.member("Ann"), c.member("Bo")
	c.keepForces(bo, priced("Heirlooms", 1))
	c.do(ann, "/league join force:Dock Rats", "with Dock Rats")
	c.do(c.organiser, "/league start", "has started")
	c.do(ann, "/league join force:Slag Runners first:opponent", "with Slag Runners")
	c.do(ann, "/league join force:Slag Runners", "going second")
	c.do(ann, "/league challenge opponent:@Bo", "Challenge sent")
	c.do(bo, "/game accept force:Heirlooms", "Game on")
	c.do(c.organiser, "/league add player:@Bo force:Heirlooms", "with Heirlooms")
	c.channel = c.server.AddChannel("new")
	c.do(c.organiser, "/league move", "now runs")
	c.says(c.do(ann, "/league history", "Entries: 9."), "Ann changed force, to Dock Rats (", "Ann changed force, to Slag Runners (",
		"Ann will go second", "Bo changed force for one game, to Heirlooms", "points). Entered by Olive.", "moved to another channel")
	c.click(bo, c.do(bo, "/me forget", ""), "Forget me", "has forgotten you")
	if history := c.do(ann, "/league history", "Player 2 changed force.").Text(); strings.Contains(history, "Heirlooms") {
		t.Errorf("a forgotten player's force is in %s", history)
	}
}

func TestALeaguePlayerCanChooseToGoSecond(t *testing.T) {
	skipIfShort(t)
	c := newLeagueClub(t)
	ann, bo := c.member("Ann"), c.member("Bo")
	opened := func(want string) {
		t.Helper()
		threads := c.channel.Threads()
		c.says(threads[len(threads)-1].Messages()[1], "chooses to go "+want)
	}
	for _, options := range []string{"Cup", "Ladder format:ladder"} {
		name, _, _ := strings.Cut(options, " ")
		c.found(options + " rules:classic")
		c.do(ann, "/league join first:opponent league:"+name, "going second")
		c.do(c.organiser, "/league add player:@Bo first:opponent league:"+name, "going second")
		c.click(bo, c.pinned(name), "Join", "going second")
		c.do(c.organiser, "/league start league:"+name, "has started")
	}
	opened("second")
	for _, try := range [][2]string{{" first:me", "first"}, {"", "second"}} {
		c.do(ann, "/league challenge opponent:@Bo league:Ladder"+try[0], "Challenge sent")
		c.do(bo, "/game accept"+try[0], "Game on")
		opened(try[1])
	}
}

func TestARoundIsLongEnoughForItsPace(t *testing.T) {
	c := newLeagueClub(t)
	for i, try := range []struct {
		options string
		days    int
		short   bool
	}{
		{"", 50, false}, {"pace:1d", 25, false}, {"pace:3d", 75, false}, {"pace:live", 7, false}, {"pace:none", 7, false},
		{"days:7", 7, true}, {"days:24 pace:1d", 24, true}, {"days:1 pace:live", 1, false}, {"days:2 pace:none", 2, false},
	} {
		name, length := fmt.Sprint("Cup", i), fmt.Sprint("Days a round: ", try.days)
		if reply := c.do(c.organiser, "/league create name:"+name+" "+try.options, length).Text(); strings.Contains(reply, "too short") != try.short {
			t.Errorf("%s: %s", try.options, reply)
		}
		c.expect(c.pinned(name), length)
	}
}
