package e2e

import (
	"fmt"
	"slices"
	"testing"

	"umpire/app/leagues/season"
)

func TestASwissSeasonWithACutFromDraftToFinal(t *testing.T) {
	if testing.Short() {
		t.Skip("it plays a whole game")
	}
	c := newLeagueClub(t)
	c.found("Spring Cup rounds:2 cut:4 pace:none missions:Jailbreak;Windfall lists:hidden;locked", "Ann", "Bo", "Cyrus", "Dee", "Émile", "Farah")
	for _, member := range c.members {
		c.do(member, "/league join force:Dock Rats", "with Dock Rats")
	}
	c.click(c.member("Ann"), c.pinned("Spring Cup"), "Lists", "Bo · hidden")
	c.do(c.organiser, "/league edit approve:true", "off → on")
	c.do(c.organiser, "/league start", "a draft")
	c.do(c.organiser, "/league pair bye:emile", "Émile has the bye")
	c.click(c.organiser, c.do(c.organiser, "/league pair red:Ann blue:Émile", "Ann v Émile"), "Post", "is posted")
	c.do(c.organiser, "/league edit approve:false", "on → off")
	c.do(c.member("Ann"), "/league join force:Slag Runners", "Lists are locked")
	redsWin := func() []tie {
		round := c.ties()
		for _, open := range round {
			c.resign(open.blue, open.thread)
		}
		return round
	}
	redsWin()
	c.expect(c.posted("Spring Cup · Round 2"), "Windfall")
	c.restart()
	redsWin()
	c.posted("Seeded for the knockout")
	semis := redsWin()

	// The final has begun when a semi-final turns out to have gone the other way.
	first := c.ties()[0]
	c.duelOf(first).playOrder()
	correction := fmt.Sprintf("/league set-result match:%d result:blue wins reason:Resigned the wrong game", semis[0].id)
	c.do(c.organiser, correction, "throw away 1 game in play")
	c.do(c.organiser, correction+" discard:true", "is paired again")
	c.expect(c.latest(first.thread), "counts for nothing")
	final := c.ties()[0]
	if final.red != semis[0].blue && final.blue != semis[0].blue {
		t.Errorf("the final is %s v %s, without %s", final.red.Name, final.blue.Name, semis[0].blue.Name)
	}
	result := c.playOut(final)

	e, crowning := c.export(), c.posted("Champion")
	if last := e.Matches[len(e.Matches)-1]; e.Stage != season.Over || len(e.Matches) != 9 || last.Result.Winner != result.Winner {
		t.Errorf("the final ended %+v, and the season came to %+v", result, e)
	}
	if champion := c.members[e.Standings[0].Name]; !slices.Contains(crowning.Pinged, champion) || champion != final.red && champion != final.blue {
		t.Errorf("%s leads the table, and the post is %q", champion.Name, crowning.Text())
	}
	if crowning.Files[0].Name != "bracket.png" {
		t.Errorf("the champion's post leads with %s", crowning.Files[0].Name)
	}
	c.illustrate(crowning, "bracket.png")
}
