package e2e

import (
	"strings"
	"testing"

	"umpire/bot/discordtest"
)

func (c *leagueClub) keepUnevenMap() {
	c.t.Helper()
	const file = `{name: Ridge, table: [48, 48], terrain: [{name: Wood, polygon: [[4, 4], [10, 4], [10, 10], [4, 10]], traits: [cover]}]}`
	c.click(c.organiser, c.do(c.organiser, "/map import file:m.yaml", "", discordtest.File{Name: "m.yaml", Data: []byte(file)}), "Save", "")
}

// opening gives the first post of the newest game.
func (c *leagueClub) opening() discordtest.Message {
	threads := c.channel.Threads()
	return threads[len(threads)-1].Messages()[1]
}

func TestAChallengeOffersAnEdgeOnlyOfAnUnevenMap(t *testing.T) {
	c := newLeagueClub(t)
	ann, bo := c.member("Ann"), c.member("Bo")
	c.keepUnevenMap()
	c.do(ann, "/game new map:Millbrook edge:north", "no edge to choose")
	if text := c.posted("challenges anyone").Text(); strings.Contains(text, "edges differ") {
		t.Errorf("an even map's challenge reads %s", text)
	}

	c.do(ann, "/game new map:Ridge edge:north", "you take the map's north edge")
	challenge := c.posted("The map's edges differ")
	if len(challenge.Files) != 1 {
		t.Error("the challenge does not show the map")
	}
	c.click(bo, challenge, "Accept, south edge", "you take the map's south edge")
	c.says(c.opening(), "the map is turned half round")

	c.do(ann, "/game new map:Ridge rules:classic edge:north", "Challenge sent")
	c.do(bo, "/game accept edge:south", "Game on")
	c.says(c.opening(), "the map is turned half round")

	c.do(ann, "/game new map:Ridge", "Challenge sent")
	c.do(bo, "/game accept", "Game on")
	if text := c.opening().Text(); !strings.Contains(text, "chooses the map's") || strings.Contains(text, "turned") {
		t.Errorf("with no preference the game opens with %s", text)
	}
}

func TestALeaguePlayerCanPreferAnEdge(t *testing.T) {
	c := newLeagueClub(t)
	ann, bo := c.member("Ann"), c.member("Bo")
	c.keepUnevenMap()
	c.found("Ladder format:ladder maps:Ridge")
	c.do(ann, "/league join", "a map whose edges differ")
	c.do(ann, "/league join edge:north", "preferring the north edge")
	c.do(c.organiser, "/league add player:@Bo edge:south", "preferring the south edge")
	c.click(bo, c.pinned("Ladder"), "Join", "preferring the south edge")
	c.do(c.organiser, "/league start", "has started")
	c.do(ann, "/league history", "Ann will take the north edge")
	c.do(ann, "/league challenge opponent:@Bo", "Challenge sent")
	c.click(bo, c.posted("Accept asks for the south edge"), "Accept", "Game on")
	c.says(c.opening(), "the map is turned half round")
}
