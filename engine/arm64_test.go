package engine_test

import (
	"crypto/sha256"
	"encoding/json"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"umpire/engine"
	"umpire/engine/game"
)

var printDigests = flag.Bool("digests", false, "print the digests of the seeded games, for another build to compare")

// digests plays a game of each ruleset and kind of mission, and sums up every order, preview, odds, event and state.
func digests(t *testing.T) string {
	var lines strings.Builder
	for _, ruleset := range engine.Catalogue().Rulesets {
		for i, mission := range []game.MissionID{"jailbreak", "contested-ground", "lone-mast", "windfall"} {
			setup := game.Setup{Rules: ruleset.ID, Mission: mission, Size: []game.Size{game.Standard, game.Quick}[i%2], Map: "random"}
			g, _, err := engine.New(setup, engine.Secret{}.Entropy(0, ""))
			sum := sha256.New()
			for n := uint64(1); err == nil && !g.View(game.Nobody).Over; n++ {
				g, err = digestOrder(g, n, json.NewEncoder(sum))
			}
			if err != nil {
				t.Fatal(err)
			}
			fmt.Fprintf(&lines, "%s %s %x\n", ruleset.ID, mission, sum.Sum(nil))
		}
	}
	return lines.String()
}

func digestOrder(g engine.Game, n uint64, into *json.Encoder) (engine.Game, error) {
	side := g.View(game.Nobody).ToAct
	levels := game.PerSide[game.Level]{Red: game.Hard, Blue: game.Random}
	order, err := g.Suggest(*levels.Of(side), n)
	if err != nil {
		return g, err
	}
	preview, _ := g.Preview(side, order)
	next, events, err := g.Apply(side, order, engine.Secret{}.Entropy(n, ""))
	if err != nil {
		return g, err
	}
	saved, _ := next.Save()
	return next, into.Encode(struct {
		Order   game.Order
		Preview game.Preview
		Events  []game.Event
		Saved   json.RawMessage
	}{order, preview, events, saved})
}

func TestSeededGamesAreTheSameOnArm64(t *testing.T) {
	if testing.Short() {
		t.Skip("it builds the engine again")
	}
	if *printDigests {
		fmt.Print(digests(t))
		return
	}
	qemu, err := exec.LookPath("qemu-aarch64")
	if err != nil || runtime.GOARCH == "arm64" {
		t.Skip("this needs qemu-aarch64, on another architecture")
	}
	t.Parallel()
	binary := filepath.Join(t.TempDir(), "arm64.test")
	build := exec.CommandContext(t.Context(), "go", "test", "-c", "-vet=off", "-o", binary, ".")
	build.Env = append(os.Environ(), "GOOS=linux", "GOARCH=arm64", "CGO_ENABLED=0")
	if output, err := build.CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, output)
	}
	there, err := exec.CommandContext(t.Context(), qemu, binary, "-test.run", "^"+t.Name()+"$", "-digests").CombinedOutput()
	if here := digests(t); err != nil || !strings.HasPrefix(string(there), here) {
		t.Errorf("%v\non arm64:\n%shere:\n%s", err, there, here)
	}
}
