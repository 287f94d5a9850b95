package opponent_test

import (
	"fmt"
	"os"
	"reflect"
	"runtime"
	"strings"
	"testing"

	"umpire/engine"
	"umpire/engine/game"
)

func simulate(t *testing.T, s engine.Simulation) engine.Tally {
	t.Helper()
	tally, err := engine.Simulate(t.Context(), s)
	if err != nil {
		t.Fatal(err)
	}
	return tally
}

// The floors are below the measured strength by what chance allows in so few games.
func TestHardBeatsTheOtherPlayers(t *testing.T) {
	if testing.Short() {
		t.Skip("it plays many games")
	}
	for rival, match := range map[game.Level]struct{ games, percent int }{game.Random: {4, 85}, game.Easy: {12, 60}} {
		halves, games := 0, 0
		for _, rules := range engine.Catalogue().Rulesets {
			for _, mission := range []game.MissionID{"jailbreak", "contested-ground"} {
				tally := simulate(t, engine.Simulation{
					Setup: game.Setup{Rules: rules.ID, Mission: mission}, Players: game.PerSide[game.Level]{Red: game.Hard, Blue: rival}, Games: match.games, Swap: true,
				})
				halves, games = halves+2*tally.PlayerWins.Red+tally.Draws, games+tally.Games
			}
		}
		if percent := 50 * halves / games; percent < match.percent {
			t.Errorf("hard took %d%% of the points against %s, and should take %d%%", percent, rival, match.percent)
		}
	}
}

func TestASeedGivesOneTallyOnAnyNumberOfCores(t *testing.T) {
	if testing.Short() {
		t.Skip("it plays many games")
	}
	s := engine.Simulation{Players: game.PerSide[game.Level]{Red: game.Hard, Blue: game.Random}, Games: 5, Seed: 3, Swap: true}
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	alone := simulate(t, s)
	runtime.GOMAXPROCS(4)
	if together := simulate(t, s); !reflect.DeepEqual(alone, together) || len(alone.Fallen) == 0 {
		t.Errorf("one core gave %+v, and four %+v", alone, together)
	}
}

func TestTheEnemysSecretsChangeNoOrder(t *testing.T) {
	g, _, err := engine.New(position("classic", "none", 2, "", unit(1, raiders, 5, 24, 10), unit(11, raiders, 3, 24, 24), unit(12, raiders, 3, 30, 24)), game.Entropy{})
	if err != nil {
		t.Fatal(err)
	}
	for _, option := range engine.Catalogue().Rulesets[1].Standing {
		told, _, err := g.Apply(game.Blue, game.Order{Verb: game.SetStanding, Standing: game.StandingOrder{Kind: option.Kind, Value: option.Values[1]}}, game.Entropy{})
		before, _ := g.Suggest(game.Hard, 1)
		if after, _ := told.Suggest(game.Hard, 1); err != nil || !reflect.DeepEqual(before, after) {
			t.Errorf("%s: %+v became %+v: %v", option.Kind, before, after, err)
		}
	}
}

// hosts is a game between two armies of 3,000 points.
func hosts(t testing.TB) game.Setup {
	force, err := os.ReadFile("../ruleset/classic/testdata/host.yaml")
	if err != nil {
		t.Fatal(err)
	}
	return game.Setup{Rules: "classic", Size: game.Standard, Seats: game.PerSide[game.Seat]{Red: game.Seat{ForceFile: force}, Blue: game.Seat{ForceFile: force}}}
}

// warren is a table of 6" rooms, each with a gap in its walls, which are built of 2,000 short pieces.
func warren(rules game.RulesetID) game.Setup {
	var file strings.Builder
	file.WriteString("name: Warren\ntable: [72, 48]\nterrain:\n")
	wall := func(x, y, width, depth float64) {
		east, north := x+width, y+depth
		fmt.Fprintf(&file, "  - {polygon: [[%.1f, %.1f], [%.1f, %.1f], [%.1f, %.1f], [%.1f, %.1f]], traits: [impassable, blocks-sight]}\n", x, y, east, y, east, north, x, north)
	}
	const pieces, piece = 16, 0.2
	for x := 3.0; x < 69; x += 6 {
		for y := 8.0; y < 42; y += 6 {
			for i := range pieces {
				wall(x+piece*float64(i), y, piece, piece)
				wall(x, y+piece*float64(i), piece, piece)
			}
		}
	}
	return game.Setup{Rules: rules, Size: game.Standard, MapFile: []byte(file.String())}
}

func TestItCopesWithGreatArmiesAndManyWalls(t *testing.T) {
	if testing.Short() {
		t.Skip("it plays the largest games")
	}
	for name, setup := range map[string]game.Setup{"hosts": hosts(t), "warren": warren("edge")} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			playUntil(t, setup, 2, false).says(t, "Turn 2")
		})
	}
}
