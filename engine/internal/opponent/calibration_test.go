package opponent_test

import (
	"flag"
	"fmt"
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	"umpire/engine"
	"umpire/engine/game"
)

var (
	calibrationGames = flag.Int("calibration.games", 120, "games whose positions are compared with how they ended")
	calibrationSeed  = flag.Uint64("calibration.seed", 5000, "seed of those games")
	calibrationLevel = flag.String("calibration.level", "hard", "who plays them")
)

// tenth is the positions that were given about the same chance.
type tenth struct{ count, given, got float64 }

// sampleGame plays a game, and gives the prospects at a few moments and who won.
func sampleGame(t *testing.T, n uint64) (sampled []game.Prospects, winner game.Winner) {
	t.Helper()
	random, catalogue := rand.New(rand.NewPCG(*calibrationSeed, n)), engine.Catalogue()
	setup := game.Setup{Rules: catalogue.Rulesets[n%2].ID, Mission: "jailbreak", Size: game.Quick}
	if random.IntN(2) == 0 {
		setup.Mission = catalogue.Missions[random.IntN(len(catalogue.Missions))].ID
	}
	if random.IntN(4) == 0 {
		setup.Size = game.Standard
	}
	dice := func(order uint64) game.Entropy {
		return engine.Secret{}.Entropy(order, fmt.Sprint(*calibrationSeed, " ", n))
	}
	g, _, err := engine.New(setup, dice(0))
	for number := uint64(1); err == nil; number++ {
		view := g.View(game.Nobody)
		if view.Over {
			return sampled, view.Winner
		}
		if view.Turn > 0 && random.IntN(len(view.Units)*2) == 0 {
			sampled = append(sampled, g.Chance())
		}
		var order game.Order
		if order, err = g.Suggest(game.Level(*calibrationLevel), random.Uint64()); err == nil {
			g, _, err = g.Apply(view.ToAct, order, dice(number))
		}
	}
	t.Fatal(err)
	return nil, ""
}

// With -v it prints the table of docs/balance.md.
func TestTheChanceIsCalibrated(t *testing.T) {
	if testing.Short() {
		t.Skip("it plays many games")
	}
	var wins, points [10]tenth
	note := func(table *[10]tenth, given game.Chance, got float64) {
		row := &table[min(int(given*10), 9)]
		*row = tenth{row.count + 1, row.given + float64(given), row.got + got}
	}
	for n := range uint64(*calibrationGames) {
		sampled, winner := sampleGame(t, n)
		won := map[game.Winner]game.PerSide[float64]{game.RedWins: {Red: 1}, game.BlueWins: {Blue: 1}}[winner]
		for _, p := range sampled {
			note(&wins, p.Red, won.Red)
			note(&wins, p.Blue, won.Blue)
			note(&points, p.Of(game.Red), (1+won.Red-won.Blue)/2)
			note(&points, p.Of(game.Blue), (1+won.Blue-won.Red)/2)
		}
	}
	for name, table := range map[string][10]tenth{"won": wins, "points": points} {
		var rows strings.Builder
		off, count := 0.0, 0.0
		for i, row := range table {
			off, count = off+math.Abs(row.given-row.got), count+row.count
			fmt.Fprintf(&rows, "\n| %d-%d%% | %.0f | %.0f%% | %.0f%% |", i*10, i*10+10, row.count, 100*row.given/row.count, 100*row.got/row.count)
		}
		t.Logf("\n| given | positions | mean given | %s |%s", name, rows.String())
		if off/count > 0.08 {
			t.Errorf("%s: the chance is %.0f points out on average", name, 100*off/count)
		}
	}
}
