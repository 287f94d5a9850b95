package bot

import (
	"strings"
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

func TestTheResultSaysThatLossesDecidedIt(t *testing.T) {
	c := newClub(t)
	request := c.request("ann: /game new opponent:bob tiebreak:losses")
	position := strings.Replace(lastChance, "at: [[3, 46]]}", "at: [[3, 46]]}, {type: Rabble Trooper, casualty: 1}", 1)
	c.accepted(c.send(withPosition(request, position)))
	c.do("bob: /game accept")
	c.reads(c.do("ann: /board").Text, "Red wins 0–0 on losses, 0% against 50%")
	c.reads(c.do("ann: /game export").Text, "tiebreak:losses")
	c.script("ann: /dig-in unit:1", "bob: /dig-in unit:11")
	c.reads(c.lastPost().Text, "beats bob (Blue) on losses", "The tiebreak on losses decides it: Red lost 0% of its force, and Blue 50%.")
}
