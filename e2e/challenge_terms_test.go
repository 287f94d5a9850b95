package e2e

import (
	"fmt"
	"strings"
	"testing"

	"umpire/bot/discordtest"
)

const pricedUnit = `{type: Broken Rabble, models: [{type: Rabble Boss, weapons: [Slug Rifle]}, {type: Rabble Trooper, count: 4, weapons: [Slug Rifle]}]}`

func homeMade(name string, points int) string {
	return fmt.Sprintf(`{name: %s, rules: edge, units: [{name: Titans, points: %d, models: [{count: 5, `+
		`profile: {MV: 12, EVS: 9, SKL: 9, AV: 9, MAS: 9, FOR: 9, WP: 9}, weapons: [Slug Rifle]}]}]}`, name, points)
}

func priced(name string, units int) string {
	return fmt.Sprintf("{name: %s, rules: edge, units: [%s]}", name, strings.Repeat(pricedUnit+",", units))
}

func (c *leagueClub) keepForces(who *discordtest.Person, files ...string) {
	c.t.Helper()
	for _, file := range files {
		c.click(who, c.do(who, "/force import file:f.yaml", "", discordtest.File{Name: "f.yaml", Data: []byte(file)}), "Save", "")
	}
}

func TestAForceOutsideAChallengesTermsNeedsAgreement(t *testing.T) {
	skipIfShort(t)
	c := newLeagueClub(t)
	ann, bo, cy := c.member("Ann"), c.member("Bo"), c.member("Cy")
	c.keepForces(ann, priced("Few", 1))
	c.keepForces(bo, homeMade("Gods", 1), priced("Many", 2), priced("Level", 1))
	c.keepForces(cy, homeMade("Imps", 5))
	c.do(ann, "/game new force:Few", "Challenge sent")
	c.posted("Any other needs Red's agreement")

	c.do(bo, "/game accept force:Many", "costs more than Red's")
	replaced := c.posted("accepts your challenge with Many")
	c.do(bo, "/game accept force:Gods", "cannot work out its points")
	gods := c.expect(c.posted("accepts your challenge with Gods"), "Titans ×5")
	c.expect(gods, "against your ")
	c.do(ann, "/game list", "accepts with Gods, if you agree")
	c.do(ann, "/me games", "Waiting for you")
	if len(gods.Pinged) != 1 || gods.Pinged[0] != ann || !strings.Contains(string(gods.Files[0].Data), "SKL: 9") {
		t.Errorf("the challenger is not shown the force: %+v", gods)
	}
	c.click(ann, replaced, "Agree", "no longer on offer")
	c.click(bo, gods, "Agree", "Only Ann")
	c.do(ann, "/game accept", "accepts your challenge with Gods")
	c.click(ann, gods, "Decline", "still open")
	c.posted("@Bo, Ann has declined Gods")
	c.click(ann, gods, "Agree", "no longer on offer")
	c.do(bo, "/game accept force:Gods", "has declined that force")

	c.do(bo, "/game accept force:Many", "I have asked Ann")
	c.click(bo, c.do(bo, "/me forget", ""), "Forget me", "has forgotten you")
	c.click(ann, replaced, "Agree", "no longer on offer")
	c.do(cy, "/game accept force:Imps", "I have asked Ann")
	if len(c.channel.Threads()) != 0 {
		t.Fatal("a game began unasked")
	}
	c.click(ann, c.posted("accepts your challenge with Imps"), "Agree", "Game on")
	c.says(c.channel.Threads()[0].Messages()[0], "@Cy (Blue) fields Imps")

	c.keepForces(bo, priced("Level", 1))
	c.do(ann, "/game new force:Few", "Challenge sent")
	c.do(bo, "/game accept force:Level", "Game on")
}
