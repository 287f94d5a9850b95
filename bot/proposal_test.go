package bot

import (
	"fmt"
	"strings"
	"testing"

	"umpire/app/records"
	"umpire/bot/chat"
	"umpire/engine/game"
	"umpire/store"
)

// organising sends a request from an organiser, in the first game's thread if there is one.
func (c *club) organising(request chat.Request) chat.Reply {
	c.t.Helper()
	if request.From.Manager = true; len(c.threads) > 0 {
		request.Channel, request.Parent = c.threads[0], c.channel
	}
	return c.send(request)
}

func (c *club) ratedGames() int {
	rated, err := records.Read(c.Store, func(tx store.Reader) (n int, err error) {
		for range tx.Keys("rated/") {
			n++
		}
		return n, nil
	})
	c.must(err)
	return rated
}

func TestARulingNeedsBothPlayersOrAnOutsideOrganiser(t *testing.T) {
	c := newClub(t)
	c.sitDown("ann", "bob")
	suppression := func() int { view := c.firstGame().Table.View(game.Nobody); u, _ := view.Unit(11); return u.Suppression }
	c.refused(c.try("ann: /ruling change:suppression unit:11 value:3"), "needs the option reason")
	c.refused(c.try("ann: /ruling change:suppression unit:11 reason:x"), "needs the option value")
	c.refused(c.try("ann: /ruling change:restore unit:11 reason:x"), "no such casualty")
	c.refused(c.try("ann: /game draw reason:"+strings.Repeat("x", 301)), "the limit is 300")

	c.accepted(c.organising(c.request("ann: /ruling change:suppression unit:11 value:3 reason:we forgot @everyone")))
	request := c.lastPost()
	c.pinged(request, "bob")
	c.accepted(c.organising(c.pressing("ann", request.Message, "Agree")))
	c.refused(c.answer("cat", request, "Agree"), "Only an organiser")
	c.refused(c.answer("cat", request, "Decline"), "Only an organiser")
	if suppression() != 0 {
		t.Fatal("an organiser ruled in her own game")
	}
	c.accepted(c.answer("bob", request, "Agree"))
	c.pinged(c.lastPost(), "ann")
	c.reads(c.lastPost().Text, "goes from 0 to 3", "Agreed by both players", "we forgot @everyone")

	question := c.accepted(c.organising(c.request("olive: /ruling change:suppression unit:11 value:1 reason:only one")))
	if suppression() != 3 {
		t.Fatal("the ruling was not confirmed first")
	}
	c.accepted(c.organising(c.pressing("olive", question.Message, "Decide")))
	c.pinged(c.lastPost(), "ann", "bob")
	if suppression() != 1 {
		t.Error("the organiser's ruling was not applied")
	}
	c.reads(c.do("bob: /game log").Text, "#2 · ruling", "Decided by an organiser, olive", "only one")

	c.script("ann: /dig-in unit:1", "ann: /ruling change:move unit:2 to:F7 reason:a", "bob: /ruling change:move unit:2 to:F7 reason:b")
	c.refused(c.try("ann: /undo"), "past ruling #4")
	for value := range 5 {
		c.script(fmt.Sprintf("ann: /ruling change:score side:red value:%d reason:please", value))
	}
	c.refused(c.try("ann: /game draw"), "which is the limit")
}

func (c *club) startCup(players ...string) {
	c.t.Helper()
	c.accepted(c.organising(c.request("olive: /league create name:Cup rounds:1")))
	for _, name := range players {
		c.do(name + ": /league join")
	}
	c.accepted(c.organising(c.request("olive: /league start")))
}

func TestAnAgreedDrawCountsInALeague(t *testing.T) {
	c := newClub(t)
	c.startCup("ann", "bob")
	c.script("ann: /game draw", "bob: /game draw")
	if result := c.firstGame().Result; result.Winner != game.Draw || c.ratedGames() != 1 {
		t.Errorf("the result is %+v, and %d games are rated", result, c.ratedGames())
	}
	c.reads(c.do("ann: /league standings").Text, "ann · 0.5 pts", "bob · 0.5 pts")
}

func TestASubstituteMustAgreeAndIsNotRated(t *testing.T) {
	c := newClub(t)
	c.script("ann: /game new opponent:bob", "bob: /game accept")
	c.refused(c.try("ann: /game substitute player:bob"), "already playing")
	c.script("ann: /game substitute player:cat")
	request := c.lastPost()
	c.pinged(request, "cat", "bob")
	c.accepted(c.organising(c.pressing("cat", request.Message, "Agree")))
	if c.firstGame().Players.Red.Name != "ann" {
		t.Fatal("an organiser seated herself")
	}
	c.accepted(c.answer("bob", request, "Agree"))
	c.reads(c.lastPost().Text, "cat takes over Red from ann")
	c.refused(c.try("ann: /game resign"), "There is no game here")
	c.script("cat: /game resign")
	if c.ratedGames() != 0 {
		t.Error("the game was rated")
	}
}

func TestALeagueMatchStaysWithItsEntrants(t *testing.T) {
	c := newClub(t)
	c.startCup("ann", "bob")
	c.script("ann: /game substitute player:cat", "bob: /game substitute player:cat side:"+string(c.firstGame().Side(member("ann").ID)))
	request := c.lastPost()
	c.reads(c.accepted(c.answer("cat", request, "Agree")).Text, "waiting for an organiser")
	c.accepted(c.organising(c.pressing("olive", request.Message, "Agree")))
	c.script("bob: /game resign")
	standings := c.do("ann: /league standings").Text
	if c.reads(standings, "ann · 1 pt"); strings.Contains(standings.String(), "cat") || c.ratedGames() != 0 {
		t.Errorf("%d games are rated, and the standings are %s", c.ratedGames(), standings)
	}
}
