package referee

import (
	"bytes"
	plain "encoding/json"
	"math/rand/v2"
	"reflect"
	"testing"

	"github.com/goccy/go-json"

	"umpire/engine/game"
)

// moments gives each ruleset and mission at every tenth order of a random game.
func moments(t testing.TB) (games []Game) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, ruleset := range rulesets() {
		for _, mission := range []game.MissionID{"jailbreak", "black-box"} {
			g, _, err := New(game.Setup{Rules: ruleset.ID, Mission: mission}, game.Entropy{})
			for n := 0; err == nil && !g.state.Over(); n++ {
				if n%10 == 0 {
					games = append(games, g)
				}
				choices := g.Choices(g.state.ToAct)
				g, _, err = g.Apply(g.state.ToAct, choices[random.IntN(len(choices))].Order, game.Entropy{Seed: [32]byte{byte(n)}})
			}
			if err != nil {
				t.Fatal(err)
			}
		}
	}
	return games
}

func TestTheQuickJSONIsThePlainJSON(t *testing.T) {
	for _, g := range moments(t) {
		for _, part := range []any{g.state, g.state.Ruleset, g.state.Mission} {
			want, _ := plain.Marshal(part)
			if got, err := json.Marshal(part); err != nil || !bytes.Equal(got, want) {
				t.Fatalf("wrote %s (%v), and not %s", got, err, want)
			}
			kind := reflect.TypeOf(part).Elem()
			quick, slow := reflect.New(kind).Interface(), reflect.New(kind).Interface()
			if err := json.Unmarshal(want, quick); err != nil || plain.Unmarshal(want, slow) != nil || !reflect.DeepEqual(quick, slow) {
				t.Fatalf("read %+v (%v), and not %+v", quick, err, slow)
			}
		}
	}
}

func TestASavedGameThatIsCutShortIsRefused(t *testing.T) {
	whole, err := moments(t)[2].Save()
	if err != nil {
		t.Fatal(err)
	}
	for length := 0; length < len(whole); length += 7 {
		if _, err := Open(whole[:length]); err == nil {
			t.Fatalf("%d bytes of %d were opened", length, len(whole))
		}
	}
}
