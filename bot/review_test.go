package bot

import (
	"testing"

	"umpire/app/games"
	"umpire/engine/game"
)

// lastChance is the last turn. Red wins by walking up to A, and draws by standing still.
const lastChance = `{rules: edge, mission: contested-ground, table: [48, 48], turn: 4, to_act: red, markers: [{id: A, at: [40, 24]}], units: [
  {id: 1, side: red, name: Rescuers, models: [{type: Rabble Trooper, at: [[40, 18], [38.5, 18], [41.5, 18]]}]},
  {id: 11, side: blue, name: Guards, models: [{type: Rabble Trooper, at: [[3, 46]]}]}]}`

func TestAReviewLeadsToAGameThatAHintWins(t *testing.T) {
	if testing.Short() {
		t.Skip("searches for better orders")
	}
	c := newClub(t)
	c.sitDownAt(lastChance, "ann", "bob")
	c.refused(c.try("ann: /game review"), "not over yet")
	c.script("ann: /dig-in unit:1", "bob: /dig-in unit:11")
	review := c.answer("ann", c.lastPost(), "Review")
	c.reads(review.Text, "Review of game 1.", "decisions gave Blue", "1. Red in turn 4", "Played: 1 Rescuers: dig in.", "Better: 1 Rescuers: ")
	if len(review.Files) < 2 || review.Files[0].Name != "review.png" || review.Files[1].Name != "decision-1.png" {
		t.Errorf("the review has %d pictures", len(review.Files))
	}
	c.reads(c.do("bob: /game review").Text, review.Text.String())

	c.reads(c.accepted(c.send(c.pressing("ann", review.Message, "Play on from 1"))).Text, "You play Red")
	hint := c.do("ann: /hint")
	if c.reads(hint.Text, "Hint.", "Your chance would be", "Preview of /"); len(hint.Files) != 1 {
		t.Errorf("the hint has %d pictures", len(hint.Files))
	}
	c.accepted(c.send(c.pressing("ann", hint.Message, "Confirm")))
	if g := c.watch(2); g.Stage != games.Finished || g.Result.Winner != game.RedWins {
		t.Errorf("after the hint, the game is %+v", g.Progress)
	}
}

func TestARatedGameInPlayHasNoHintOrReview(t *testing.T) {
	c := newClub(t)
	c.script("ann: /game new opponent:bob", "bob: /game accept")
	for _, line := range []string{"ann: /hint", "bob: /hint", "ann: /game review"} {
		c.refused(c.try(line), "is rated")
	}
	c.resigns("ann")
	c.refused(c.try("ann: /game review"), "nothing to review")
}

func TestTheExpertCanBeChallenged(t *testing.T) {
	c := newClub(t)
	c.do("ann: /game new level:expert")
	if g := c.watch(1); g.Computer != game.Expert || g.ToAct != game.Red {
		t.Errorf("the game is %+v", g.Heading)
	}
}
