package e2e

import (
	"testing"

	"umpire/app/games"
	"umpire/engine/game"
)

func TestConsentIsAskedAndGivenThroughDiscord(t *testing.T) {
	d := newClub(t).fromPosition(yard)
	ann, bea := d.players.Red, d.players.Blue
	agreed := func(line string, words ...string) {
		t.Helper()
		d.pinging(0, 1, func() { d.run(ann, d.thread, line) })
		d.press(bea, d.latest(d.thread), "Agree")
		d.says(d.latest(d.thread), words...)
	}
	suppression := func() int {
		view := d.now().Table.View(game.Nobody)
		unit, _ := view.Unit(11)
		return unit.Suppression
	}

	agreed("/ruling change:suppression unit:11 value:2 reason:we forgot @everyone", "we forgot @everyone")
	d.give(ann, "/shoot unit:1 target:11")
	if suppression() == 2 {
		t.Fatal("the shot did nothing")
	}
	if agreed("/undo"); suppression() != 2 {
		t.Errorf("the undo left %d STs, want the ruling's 2", suppression())
	}
	d.says(d.run(bea, d.thread, "/game log"), "#2 Red · taken back")

	d.press(bea, d.run(bea, d.thread, "/me forget"), "Forget me")
	if now := d.now(); now.Stage != games.Finished || now.Result.Winner != game.RedWins {
		t.Errorf("the forgotten player's game is %s, won by %q", now.Stage, now.Result.Winner)
	}
}
