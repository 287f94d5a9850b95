package bot

import (
	"fmt"
	"testing"
)

const (
	homeMadeForce = `{name: %s, rules: edge, units: [{points: %d, models: [{count: 5, profile: {MV: 12, EVS: 6, SKL: 6, AV: 9, MAS: 5, FOR: 5, WP: 6}, weapons: [Slug Rifle]}]}]}`
	listedUnit    = `{type: Broken Rabble, models: [{type: Rabble Boss, weapons: [Slug Rifle]}, {type: Rabble Trooper, count: 4, weapons: [Slug Rifle]}]}`
)

func (c *club) keepsForces(name string) {
	c.t.Helper()
	for _, file := range []string{
		fmt.Sprintf(homeMadeForce, "Gods", 0), fmt.Sprintf(homeMadeForce, "Fair", 400), fmt.Sprintf(homeMadeForce, "Huge", 2060),
		"{name: Listed, rules: edge, units: [" + listedUnit + "]}",
		"{name: Horde, rules: edge, size: standard, units: [" + listedUnit + "," + listedUnit + "," + listedUnit + "," + listedUnit + "]}",
	} {
		c.keep(name, "/force import", file)
	}
}

func TestALeagueTakesOnlyTheForcesThatItAllows(t *testing.T) {
	skipIfShort(t)
	c := newClub(t)
	c.keepsForces("ann")
	c.organise("/league create name:Usual", "/league create name:Strict forces:ready-made", "/league create name:Open forces:any points:400")
	for _, try := range []struct {
		league, force, want string
		refused             bool
	}{
		{"Usual", "Gods", "cannot work out its points", true},
		{"Usual", "Fair", "cannot work out its points", true},
		{"Usual", "Horde", "“Horde” cannot be fielded: the force costs", true},
		{"Usual", "Listed", " points).", false},
		{"Strict", "Listed", "not ready-made", true},
		{"Open", "Gods", "states no points", true},
		{"Open", "Huge", "costs 2060 points", true},
		{"Open", "Fair", "with Fair (400 points, as its list states)", false},
	} {
		options := fmt.Sprintf(" league:%s force:%s", try.league, try.force)
		joined, added := c.try("ann: /league join"+options), c.byOlive("/league add player:ann"+options)
		if joined.Refused != try.refused || added.Refused != try.refused {
			t.Errorf("%s in %s: %q, %q", try.force, try.league, joined.Text, added.Text)
		}
		c.reads(joined.Text, try.want)
	}
	c.organise("/league add player:bob league:Open", "/league start league:Open")
	c.reads(c.postsWith("fields Fair (400 points, as its list states):", 1)[0].Text, " points):")

	c.refused(c.byOlive("/league create name:Bad forces:any"), "give the option points")
	c.refused(c.byOlive("/league create name:Bad points:1"), "Set points to that or more")
	c.refused(c.byOlive("/league create name:Bad forces:ready-made points:900"), "nothing to limit")
}

func TestALadderChallengeIsAcceptedOnlyWithAnAllowedForce(t *testing.T) {
	c := newClub(t)
	c.keepsForces("bob")
	c.organise("/league create name:Lad format:ladder", "/league add player:ann", "/league add player:bob", "/league start")
	c.do("ann: /league challenge opponent:bob")
	c.refused(c.try("bob: /game accept force:Gods"), "cannot be fielded in Lad")
	c.do("bob: /game accept force:Listed")
}
