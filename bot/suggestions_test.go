package bot

import (
	"strings"
	"testing"
)

const ruinedSkirmish = skirmish + `terrain: [{name: Ruin, cover: 1, polygon: [[7, 12], [14, 12], [14, 16], [7, 16]]}]`

func TestAMoveAndAShotTakeThreePresses(t *testing.T) {
	c := newClub(t)
	opening := c.sitDownAt(ruinedSkirmish, "ann", "bob")
	play := c.accepted(c.send(c.pressing("ann", opening.Message, "Play")))
	c.reads(play.Text, "b) Unit 1: move into Ruin and shoot Unit 11", "for a casualty", "in cover, can be shot by", "Which unit?")
	preview := c.accepted(c.send(c.pressing("ann", play.Message, "b) Move to cover and shoot")))
	c.reads(preview.Text, "It ends in cover.", "can shoot back.", "Unit 11 could charge it.")
	c.reads(c.accepted(c.send(c.pressing("ann", preview.Message, "Confirm"))).Text, "Played /move unit:1 to:Ruin shoot:11")
}

func TestASuggestionCanBeQueued(t *testing.T) {
	c := newClub(t)
	c.sitDown("ann", "bob")
	queue := c.accepted(c.send(c.pressing("bob", c.do("bob: /play").Message, "Queue an order")))
	preview := c.accepted(c.send(c.pressing("bob", queue.Message, "b) Shoot")))
	c.accepted(c.send(c.pressing("bob", preview.Message, "Queue it")))
	c.reads(c.do("bob: /queue list").Text, "/shoot unit:1")
}

func TestPlacesAndPreviewsGiveTheRisks(t *testing.T) {
	c := newClub(t)
	c.sitDownAt(strings.Replace(ruinedSkirmish, "id: 1, side: red,", "id: 1, side: red, suppression: 2,", 1), "ann", "bob")
	reply := c.do("ann: /play")
	for _, label := range []string{"1", "Advance & Fire"} {
		reply = c.accepted(c.send(c.pressing("ann", reply.Message, strings.Replace(label, "1", "Unit 1", 1))))
	}
	c.reads(reply.Text, "Into Ruin: D5, in cover, can shoot and be shot by units 11 and 12")
	c.reads(c.do("ann: /run unit:1 to:6 south preview:true").Text, "It ends in the open. Unit 11 can shoot back.", "50% chance of being Shaken")
}

func TestADashIntoCoverSaysThatItGivesItUp(t *testing.T) {
	c := newClub(t)
	c.sitDownAt(ruinedSkirmish, "ann", "bob")
	c.reads(c.do("ann: /run unit:1 to:Ruin preview:true").Text, "Dashing gives up the cover there", "It has no cover there.")
}
