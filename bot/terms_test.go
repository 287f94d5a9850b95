package bot

import (
	"testing"

	"umpire/engine/game"
)

func TestBothPlayersSeeAGamesTermsAndARematchKeepsThem(t *testing.T) {
	c := newClub(t)
	terms := []string{game.ByLosses.Rule(), "House value: jailbreak.prisoner-spacing is 4, not"}
	c.refused(c.try("ann: /game new opponent:bob values:run-distance=4"), "a value of classic")
	c.do("ann: /game new opponent:bob tiebreak:losses values:prisoner spacing = 4")
	c.reads(c.news(1)[0].Text, terms...)
	c.do("bob: /game accept")
	c.reads(c.lastPost().Text, terms...)
	c.resigns("ann")
	c.do("bob: /game rematch")
	c.reads(c.lastPost().Text, terms...)
	c.do("ann: /game accept")
	if view := c.watch(2).View(); view.Tiebreak != game.ByLosses || len(view.Values) != 1 {
		t.Errorf("the rematch has the terms %+v", view.HouseTerms)
	}
}

func TestValuesAreSuggestedAfterThoseAlreadyTyped(t *testing.T) {
	c := newClub(t)
	c.reads(c.offers("ann: /game new rules:classic values:cover-save=5;run", "values"), "cover-save=5;run-distance=D6")
}
