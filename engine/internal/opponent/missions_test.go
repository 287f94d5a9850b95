package opponent_test

import "testing"

func TestItPlaysForWhateverAMissionScores(t *testing.T) {
	const relic = "markers: [{id: A, at: [24, 24], carried: true}], "
	for name, c := range map[string]struct {
		mission string
		least   int
	}{
		"the marker that pays most": {"markers: [[8, 20], [40, 20]], scoring: [{for: marker, id: A}, {for: marker, id: B, points: 20, when: end}]", 20},
		"the one marker that pays":  {"markers: [[8, 20], [28, 20]], scoring: [{for: marker, id: A, side: red, when: end}]", 1},
		"the enemy's zone":          {"scoring: [{for: unit-in-enemy-zone, points: 3}]", 3},
		"a zone at a short edge":    {"deployment: short-edges, scoring: [{for: unit-in-enemy-zone, points: 3}]", 3},
		"a marker carried home":     {relic + "scoring: [{for: marker-in-own-zone, points: 5}]", 5},
		"a marker carried west":     {relic + "deployment: short-edges, scoring: [{for: marker-in-own-zone, points: 5}]", 5},
	} {
		for rules, models := range troops {
			t.Run(rules+"/"+name, func(t *testing.T) {
				t.Parallel()
				setup := position(rules, "{turns: 5, "+c.mission+"}", 1, screen, unit(1, models, 4, 24, 18), unit(11, models, 1, 3, 46))
				if got := playUntil(t, setup, 6, true); got.Score.Red < c.least {
					t.Errorf("it scored %d, and could have had %d:\n%s", got.Score.Red, c.least, got.story)
				}
			})
		}
	}
}

func TestItHuntsWhereOnlyKillsScore(t *testing.T) {
	for rules, models := range troops {
		setup := position(rules, "{scoring: [{for: unit-destroyed}]}", 1, "", unit(1, models, 8, 6, 6), unit(11, models, 1, 32, 32))
		if got := playUntil(t, setup, 6, true); got.Score.Red != 1 {
			t.Errorf("%s: it scored %d:\n%s", rules, got.Score.Red, got.story)
		}
	}
}
