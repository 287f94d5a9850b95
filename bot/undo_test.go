package bot

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"umpire/app/apptest"
	"umpire/app/games"
	"umpire/bot/chat"
	"umpire/engine/game"
	"umpire/internal/clock"
)

// squads is a classic game, in which Red can give several orders without a roll.
const squads = `
rules: classic
mission: none
table: [48, 48]
units:
  - {side: red, models: [{profile: &p {WS: 3, BS: 3, S: 3, T: 3, W: 1, I: 3, A: 1, Ld: 9, Sv: 3}, weapons: [&w {name: Rifle, range: 24, S: 3, AP: 6, type: Assault 2}], at: [[10, 10], [11.5, 10]]}]}
  - {side: red, models: [{profile: *p, weapons: [*w], at: [[30, 10]]}]}
  - {side: blue, models: [{profile: *p, weapons: [*w], at: [[10, 30], [11.5, 30], [13, 30], [14.5, 30], [16, 30]]}]}
  - {side: blue, models: [{profile: *p, weapons: [*w], at: [[30, 30]]}]}
`

// script gives commands as a script does, with no preview or confirmation.
func (c *club) script(lines ...string) {
	c.t.Helper()
	for _, line := range lines {
		request := c.request(line)
		request.Scripted = true
		c.accepted(c.send(request))
	}
}

func (c *club) firstGame() *apptest.Game {
	c.t.Helper()
	m, err := c.load(games.ID{Server: c.server, Number: 1})
	c.must(err)
	return &m
}

func (c *club) lastPost() posted { return c.posts[len(c.posts)-1] }

func (c *club) answer(name string, to posted, label string) chat.Reply {
	c.t.Helper()
	return c.send(c.pressing(name, to.Message, label))
}

func (c *club) reads(text chat.Text, parts ...string) {
	c.t.Helper()
	for _, part := range parts {
		if !strings.Contains(text.String(), part) {
			c.t.Errorf("%q does not say %q", text, part)
		}
	}
}

func (c *club) tableIs(want game.View) {
	c.t.Helper()
	if diff := cmp.Diff(want, c.firstGame().Table.View(want.Viewer)); diff != "" {
		c.t.Error(diff)
	}
}

func TestUndoIsFreeUntilARollOrAHandOff(t *testing.T) {
	c := newClub(t)
	c.sitDownAt(squads, "ann", "bob")
	start := c.firstGame().Table.View(game.Red)
	c.refused(c.try("ann: /undo"), "no order to take back")
	c.script("ann: /move unit:1 to:3 north", "ann: /done", "ann: /undo", "ann: /undo")
	c.tableIs(start)
	c.pinged(c.lastPost())
	c.reads(c.lastPost().Text, "Taken back", "#1, Red")
	c.refused(c.try("ann: /undo"), "no order to take back")

	c.script("ann: /done through:turn", "ann: /undo")
	c.reads(c.lastPost().Text, "Play has passed")
	if m := c.firstGame(); m.Head.Number != 5 || m.ToAct != game.Blue {
		t.Errorf("the game is at %+v", m.Progress)
	}
	c.accepted(c.answer("bob", c.lastPost(), "Agree"))
	c.tableIs(start)
	c.pinged(c.lastPost(), "ann")
	c.reads(c.do("bob: /game log").Text, "#1 Red · taken back", "#3 Red · undo", "#6 · undo", "Agreed by both players")
}

func TestNobodyGetsASecondRollAlone(t *testing.T) {
	c := newClub(t)
	c.sitDownAt(squads, "ann", "bob")
	c.script("ann: /move unit:2 to:1 north", "ann: /done")
	before := c.firstGame().Table.View(game.Red)
	c.script("ann: /shoot unit:1 target:11", "ann: /undo reason:wrong target")
	rolled, request := c.firstGame().Head, c.lastPost()
	c.pinged(request, "bob")
	c.reads(request.Text, "Dice have been rolled", "wrong target")

	c.script("ann: /undo")
	c.accepted(c.answer("ann", request, "Agree"))
	organiser := c.pressing("olive", request.Message, "Agree")
	organiser.From.Manager = true
	c.refused(c.send(organiser), "Only the two players")
	c.restart()
	if c.firstGame().Head != rolled || c.lastPost().Text.String() != request.Text.String() {
		t.Fatal("something happened without bob")
	}

	c.accepted(c.answer("bob", request, "Agree"))
	c.tableIs(before)
	c.refused(c.answer("bob", request, "Agree"), "has been answered")

	// Ann has now seen a roll, so going further back needs consent again.
	c.script("ann: /undo")
	c.accepted(c.answer("bob", c.lastPost(), "Decline"))
	c.pinged(c.lastPost(), "ann")
	c.refused(c.try("ann: /undo"), "turned down")
	c.tableIs(before)
}

func TestARequestLapsesWhenTheGameMovesOn(t *testing.T) {
	c := newClub(t)
	c.sitDownAt(squads, "ann", "bob")
	c.script("bob: /game draw")
	offer := c.lastPost()
	c.script("ann: /move unit:1 to:1 north")
	c.refused(c.answer("ann", offer, "Agree"), "moved on")
}

func TestAnUndoKeepsSecretOrders(t *testing.T) {
	c := newClub(t)
	c.sitDown("ann", "bob")
	c.script("ann: /dig-in unit:1", "bob: /vanish unit:12", "ann: /vanish unit:3")
	red, blue := c.firstGame().Table.View(game.Red).Standing, c.firstGame().Table.View(game.Blue).Standing
	c.script("ann: /undo", "bob: /undo")
	m := c.firstGame()
	if m.ToAct != game.Red || len(blue) == 0 || !cmp.Equal(m.Table.View(game.Blue).Standing, blue) || !cmp.Equal(m.Table.View(game.Red).Standing, red) {
		t.Errorf("%s is to act, with secret orders %v and %v", m.ToAct, m.Table.View(game.Red).Standing, m.Table.View(game.Blue).Standing)
	}
}

func TestAnUndoDoesNotPlayEarlyPrisoners(t *testing.T) {
	c := newClub(t)
	c.script("ann: /game new opponent:bob", "bob: /game accept")
	name := c.firstGame().Players.Of(c.firstGame().ToAct).Name
	other := c.firstGame().Players.Of(c.firstGame().ToAct.Other()).Name
	c.script(name+": /prisoner at:F7", name+": /prisoner at:H7;K7", name+": /undo", other+": /undo")
	if placed := c.firstGame().Table.View(game.Nobody).Objectives; len(placed) > 0 {
		t.Errorf("%v are on the table", placed)
	}
	c.reads(c.do(name+": /board").Text, "/prisoner at:H7;K7 has lapsed")
}

func TestAnUndoHoldsTheQueueThatItTakesBack(t *testing.T) {
	c := newClub(t)
	c.sitDownAt(squads, "ann", "bob")
	start := c.firstGame().Table.View(game.Red)
	c.script("bob: /queue add order:move unit:12 to:2 north", "bob: /queue add order:done through:turn", "ann: /done through:turn", "ann: /undo")
	c.reads(c.lastPost().Text, "Play has passed", "#2, Blue")
	c.reads(c.accepted(c.answer("bob", c.lastPost(), "Agree")).Text, "Your queue is held")
	c.tableIs(start)
	c.script("ann: /done through:turn")
	if c.firstGame().ToAct != game.Blue {
		t.Error("the queue ran again by itself")
	}
	c.reads(c.do("bob: /queue list").Text, "Held", "/move unit:12", "/done")
}

func TestTheComputerNeverConsents(t *testing.T) {
	c := newClub(t)
	c.accepted(c.send(withPosition(c.request("ann: /game new level:easy"), squads)))
	c.script("ann: /move unit:1 to:1 north", "ann: /undo", "ann: /done", "ann: /shoot unit:1 target:11")
	c.refused(c.try("ann: /undo"), "the computer never gives it")
	c.script("ann: /ruling change:score side:red value:9 reason:I say so")
	c.reads(c.lastPost().Text, "an organiser who is not playing")
	c.refused(c.try("ann: /game substitute player:cat side:blue"), "keeps its side")
}

func TestAMissedDeadlineIsTakenBackWholeAndByConsent(t *testing.T) {
	c := newClub(t)
	c.accepted(c.send(withPosition(c.request("ann: /game new opponent:bob pace:1d"), squads)))
	c.script("bob: /game accept")
	start := c.firstGame().Table.View(game.Red)
	for range 4 {
		c.clock.Advance(clock.Day / 4)
		c.must(c.Queue.Idle(t.Context()))
	}
	c.script("ann: /undo")
	if c.firstGame().ToAct != game.Blue {
		t.Fatal("the defaults were not played, or were taken back for free")
	}
	c.accepted(c.answer("bob", c.lastPost(), "Agree"))
	c.tableIs(start)
}
