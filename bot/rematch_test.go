package bot

import (
	"reflect"
	"testing"

	"umpire/app/games"
	"umpire/engine/game"
)

func (c *club) watch(number int) games.Seen {
	c.t.Helper()
	g, err := c.Games.Watch(games.ID{Server: c.server, Number: number})
	c.must(err)
	return g
}

func (c *club) resigns(name string) {
	c.t.Helper()
	c.accepted(c.send(c.pressing(name, c.do(name+": /game resign").Message, "Resign")))
}

func (c *club) swapped(first, second int) {
	c.t.Helper()
	was, is := c.watch(first), c.watch(second)
	if is.Stage != games.Playing || is.Players.Red != was.Players.Blue || is.Players.Blue != was.Players.Red || is.Pace != was.Pace || is.Title != was.Title {
		c.t.Errorf("%+v is no rematch of %+v", is.Game, was.Game)
	}
	if a, b := was.View(), is.View(); !reflect.DeepEqual(a.Map, b.Map) || a.Forces != b.Forces || a.Mission != b.Mission || len(a.Units) != len(b.Units) {
		c.t.Errorf("the rematch has %v on %s, want %v on %s", b.Forces, b.Map.Name, a.Forces, a.Map.Name)
	}
}

func TestARematchSwapsSidesWhoeverAsks(t *testing.T) {
	skipIfShort(t)
	for asker, other := range map[string]string{"ann": "bob", "bob": "ann"} {
		for _, options := range []string{"rules:classic mission:contested-ground pace:1d", "map:random force:Slag Runners"} {
			c := newClub(t)
			c.do("ann: /game new opponent:bob " + options)
			c.do("bob: /game accept")
			c.refused(c.try(asker+": /game rematch"), "not over yet")
			c.resigns("ann")
			c.posts = nil
			c.reads(c.do(asker+": /game rematch").Text, "Rematch offered")
			challenge := c.news(1)[0]
			c.pinged(challenge, other)
			c.refused(c.send(c.pressing(asker, challenge.Message, "Accept")), "your own challenge")
			c.refused(c.send(c.pressing("cat", challenge.Message, "Accept")), "is for "+other)
			c.refused(c.try(other+": /game accept force:Dock Rats"), "keeps its forces")
			c.do(other + ": /game accept")
			c.swapped(1, 2)
		}
	}
}

func TestAskingForARematchThatIsOnOfferAcceptsIt(t *testing.T) {
	c := newClub(t)
	c.sitDown("ann", "bob")
	c.resigns("bob")
	c.do("ann: /game rematch")
	c.reads(c.do("bob: /game rematch").Text, "Game on. You play Red")
	c.swapped(1, 2)
}

func TestTheComputerTakesANamedForceAndThenRed(t *testing.T) {
	c := newClub(t)
	c.refused(c.try("ann: /game new opponent:bob opponent-force:Dock Rats"), "against the computer")
	c.refused(c.try("ann: /game new opponent-force:Nobody"), "Nobody")
	c.do("ann: /game new opponent-force:gutter choir")
	if got := c.watch(1).View().Forces.Blue; got != "The Gutter Choir" {
		t.Errorf("the computer has %s", got)
	}
	for number := 1; number <= 2; number++ {
		c.resigns("ann")
		c.reads(c.do("ann: /game rematch").Text, "Game on")
		c.swapped(number, number+1)
		g := c.watch(number + 1)
		if side := g.Side(member("ann").ID); g.ToAct != side || (side == game.Blue) != (number == 1) {
			t.Errorf("ann is %s in game %d, and %s is to act", side, number+1, g.ToAct)
		}
	}
}

func TestARematchKeepsAForceThatHasSinceBeenDeleted(t *testing.T) {
	c := newClub(t)
	c.keep("ann", "/force import", "{name: Mine, rules: edge, size: quick, units: ["+listedUnit+"]}")
	c.do("ann: /game new opponent-force:Mine")
	c.resigns("ann")
	c.accepted(c.send(c.pressing("ann", c.do("ann: /force delete name:Mine").Message, "Delete")))
	c.do("ann: /game rematch")
	c.swapped(1, 2)
}

func TestAChoiceToGoSecondFollowsItsPlayerIntoARematch(t *testing.T) {
	// The two sides agree, so it does not matter who wins the roll-off.
	for options, goesSecond := range map[string]bool{"level:expert": false, "level:hard first:opponent": true} {
		c := newClub(t)
		c.do("ann: /game new rules:classic " + options)
		for number := 1; number <= 3; number++ {
			// Whoever goes first places a captive first.
			if g := c.watch(number); g.ToAct != g.Side(member("ann").ID) || (len(g.View().Objectives) > 0) != goesSecond {
				t.Errorf("in game %d with %s, %s is to act after %v", number, options, g.ToAct, g.View().Objectives)
			}
			c.resigns("ann")
			c.do("ann: /game rematch")
		}
	}
}
