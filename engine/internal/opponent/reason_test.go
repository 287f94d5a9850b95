package opponent_test

import (
	"fmt"
	"regexp"
	"strings"
	"testing"

	"umpire/engine"
	"umpire/engine/game"
)

var staysBeside = regexp.MustCompile(`keeps the unit beside ([A-Z](?:(?:, | and )[A-Z]\b)*)`)

// contradiction names what a reason says that the preview under it would deny.
func contradiction(reason string, preview game.Preview) string {
	if strings.Contains(reason, "in cover") && (preview.Footing == nil || !preview.Footing.InCover) {
		return "the unit is not in cover"
	}
	if strings.Contains(reason, " along") && strings.Contains(reason, "nearer to") {
		return "an escort is not heading for another objective"
	}
	if kept := staysBeside.FindStringSubmatch(reason); kept != nil {
		for _, id := range strings.Fields(strings.NewReplacer(",", "", "and", "").Replace(kept[1])) {
			if strings.Contains(fmt.Sprint(preview.Events), "captive "+id+" untended") {
				return "it leaves " + id
			}
		}
	}
	return ""
}

func TestAReasonAgreesWithItsPreview(t *testing.T) {
	if testing.Short() {
		t.Skip("it follows the hints through whole games")
	}
	for _, setup := range []game.Setup{{Rules: "classic"}, {Rules: "edge"}} {
		g := start(t, setup)
		for n := uint64(1); !g.View(game.Nobody).Over; n++ {
			side := g.View(game.Nobody).ToAct
			advice, err := g.Advise(n)
			if err != nil {
				t.Fatal(err)
			}
			preview, err := g.Preview(side, advice.Order)
			if err != nil {
				t.Fatal(err)
			}
			t.Log(advice.Order.Verb, advice.Reason)
			if fault := contradiction(advice.Reason, preview); fault != "" {
				t.Errorf("%s, order %d: %q, but %s", setup.Rules, n, advice.Reason, fault)
			}
			if g, _, err = g.Apply(side, advice.Order, engine.Secret{}.Entropy(n, "")); err != nil {
				t.Fatal(err)
			}
		}
	}
}

func TestAReasonSaysWhenARunMayFallShort(t *testing.T) {
	for y, want := range map[float64]string{21: "It takes control of A only if the dice are kind.", 25: "It takes control of A."} {
		advice, err := start(t, position("classic", "jailbreak", 7, screen+"phase: shooting\nprisoners: [{id: A, at: [24, 28.7]}]",
			unit(1, raiders, 1, 24, y), unit(11, raiders, 1, 2, 46))).Advise(1)
		if err != nil || !strings.HasPrefix(advice.Reason, want) {
			t.Errorf("from %v: %q, %v", y, advice.Reason, err)
		}
	}
}
