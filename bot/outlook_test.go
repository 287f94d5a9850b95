package bot

import (
	"fmt"
	"strings"
	"testing"
)

func TestPlayersAreToldHowTheGameWouldEndNow(t *testing.T) {
	skipIfShort(t)
	const prisoners = "prisoners: [{id: A, at: [10, 12]}, {id: X, at: [20, 14]}]"
	for _, test := range []struct {
		mission, pieces string
		turn            int
		want            string
	}{
		{"jailbreak", prisoners, 2, "If it ended now: Red wins 1–0. It can end from turn 5."},
		{"jailbreak", prisoners, 5, "If it ended now: Red wins 1–0. 33% chance that this turn is the last."},
		{"jailbreak", prisoners, 6, "50% chance that this turn is the last."},
		{"jailbreak", prisoners, 7, "This is the last turn."},
		{"contested-ground", "markers: [{id: A, at: [11, 22]}]", 1, "If it ended now: Blue wins 1–0. It ends after turn "},
		{"none", "", 1, "If it ended now: a draw, 0–0. It ends after turn 20."},
	} {
		c := newClub(t)
		position := strings.NewReplacer("[48, 36]", "[48, 48]", "mission: none", "mission: "+test.mission, "turn: 1", fmt.Sprint("turn: ", test.turn), "side: blue,", "side: blue, scoring: true,", "side: red,", "side: red, scoring: true,")
		c.sitDownAt(position.Replace(skirmish)+test.pieces, "ann", "bob")
		for _, line := range []string{"ann: /board", "ann: /help", "ann: /play", "bob: /play"} {
			if got := c.do(line).Text.String(); !strings.Contains(got, test.want) {
				t.Errorf("%s in turn %d of %s gives %q, want %q", line, test.turn, test.mission, got, test.want)
			}
		}
	}
}
