package engine_test

import (
	"fmt"
	"math"
	"strings"
	"testing"

	"umpire/engine"
	"umpire/engine/game"
	"umpire/engine/internal/dice"
)

var shootOrder = game.Order{Verb: game.Shoot, Units: []game.UnitID{1}, Target: 11}

// firingRange stands red's models 5" from a target, clear of one another's templates.
func firingRange(t testing.TB, firers, target string) engine.Game {
	g, _, err := engine.New(game.Setup{Position: []byte(`
rules: edge
mission: none
terrain: [{name: Scrub, polygon: [[0, 15], [30, 15], [30, 20], [0, 20]], traits: [cover]}]
units:
  - {id: 1, side: red, models: [` + firers + `]}
  - {id: 2, side: red, models: [{type: Rabble, at: [[60, 2]]}]}
  - {id: 11, side: blue, ` + target + `}
  - {id: 12, side: blue, models: [{type: Rabble, at: [[60, 46]]}]}
`)}, game.Entropy{})
	if err != nil {
		t.Fatal(err)
	}
	return g
}

var oddsTargets = map[string]string{
	"rabble in cover": `models: [{type: Rabble, at: [[9, 16], [10.25, 16], [11.5, 16], [12.75, 16]]}, {type: Forsaken Chieftain, at: [[10, 17.25]]}]`,
	"walker's rear":   `facing: north, models: [{type: Scrap Walker, at: [[11, 16.5]]}]`,
}

func TestRolledFireAgreesWithExactOdds(t *testing.T) {
	if testing.Short() {
		t.Skip("it rolls each volley many times")
	}
	loads := []string{
		"Auto Slugger", "Beam Pistol", "Beam Blastgun", "Chem Launcher", "Chem Pistol", "Cluster Grenades", "EMP Harpoon", "Glue Carbine",
		"Glue Rifle", "Longbeam Rifle", "Massive Torch", "Molotov Bombs", "Slug Pistol", "Slug Rifle", "Torch",
		"Torch|Chem Pistol|Longbeam Rifle", "EMP Harpoon|Auto Slugger|Glue Rifle",
	}
	for _, load := range loads {
		for name, target := range oddsTargets {
			t.Run(load+" at "+name, func(t *testing.T) {
				t.Parallel()
				var firers []string
				for i, weapon := range strings.Split(load+"|"+load, "|")[:max(2, strings.Count(load, "|")+1)] {
					firers = append(firers, fmt.Sprintf("{type: Rabble, weapons: [%s], at: [[%d, 10]]}", weapon, 9+2*i))
				}
				compareWithRolls(t, firingRange(t, strings.Join(firers, ", "), target))
			})
		}
	}
}

func compareWithRolls(t *testing.T, g engine.Game) {
	const rolls = 1500
	preview, err := g.Preview(game.Red, shootOrder)
	if err != nil || preview.Odds.Sampled {
		t.Fatalf("no exact odds: %v", err)
	}
	var casualties, suppression dice.Distribution
	for n := range uint64(rolls) {
		after, _, _ := g.Apply(game.Red, shootOrder, engine.Secret{}.Entropy(n, t.Name()))
		view := after.View(game.Red)
		target, _ := view.Unit(11)
		casualties.Add(target.Lost, 1.0/rolls)
		suppression.Add(target.Suppression, 1.0/rolls)
	}
	agree(t, "casualties", preview.Odds.Casualties, casualties, rolls)
	agree(t, "suppression", preview.Odds.Suppression, suppression, rolls)
}

// agree allows each frequency four standard errors, and a result that the odds rule out none.
func agree(t *testing.T, what string, exact, rolled dice.Distribution, rolls float64) {
	t.Helper()
	exact.Add(len(rolled), 0)
	rolled.Add(len(exact)-1, 0)
	for n, p := range exact {
		slack := 4 * math.Sqrt(p*(1-p)/rolls)
		if p > 0 {
			slack += 2 / rolls
		}
		if math.Abs(rolled[n]-p) > slack {
			t.Errorf("%s %d: rolled %.4f, but the odds are %.4f", what, n, rolled[n], p)
		}
	}
}

// The two weapons that only fight have no round of fire, so their fights are compared with a binomial.
func TestRolledFightsAgreeWithTheirDice(t *testing.T) {
	if testing.Short() {
		t.Skip("it rolls thousands of fights")
	}
	for weapon, c := range map[string]struct {
		target string
		// injured is the chance that one model's 4 attacks injure the target at all.
		injured float64
	}{
		"Beam Blastgun":          {`facing: north, models: [{type: Rabble, at: [[10, 16]]}]`, atLeastTwoOfFour(3.0 / 6 * 4 / 6)},
		"Overcharged Powercells": {`facing: north, models: [{type: Gnolti, at: [[10, 16]]}]`, atLeastTwoOfFour(5.0 / 6 * 4 / 6)},
	} {
		t.Run(weapon, func(t *testing.T) {
			const rolls = 1500
			g := firingRange(t, "{type: Rabble, weapons: ["+weapon+"], at: [[10, 10]]}", c.target)
			var injured dice.Distribution
			for n := range uint64(rolls) {
				after, _, err := g.Apply(game.Red, game.Order{Verb: game.Charge, Units: []game.UnitID{1}, Target: 11}, engine.Secret{}.Entropy(n, weapon))
				if err != nil {
					t.Fatal(err)
				}
				view := after.View(game.Red)
				if target, _ := view.Unit(11); target.Lost > 0 || target.Models[0].Injuries > 0 {
					injured.Add(1, 1.0/rolls)
				} else {
					injured.Add(0, 1.0/rolls)
				}
			}
			agree(t, "injured", dice.Distribution{1 - c.injured, c.injured}, injured, rolls)
		})
	}
}

func atLeastTwoOfFour(p float64) float64 { return dice.Distribution{1 - p, p}.Times(4).AtLeast(2) }

// matchsticks is the largest ready-made unit, where every weapon is at its best.
func matchsticks(t testing.TB) engine.Game {
	return firingRange(t, `
      {type: Forsaken Chieftain, weapons: [Beam Pistol, Scrap Maul], at: [[8, 11]]},
      {type: Rabble, weapons: [Beam Pistol, Beam Pistol], at: [[7, 12]]},
      {type: Rabble, weapons: [Massive Torch], at: [[10, 11]]}, {type: Rabble, weapons: [Torch], at: [[11, 11]]},
      {type: Rabble, weapons: [Beam Blastgun], at: [[13, 11], [14, 12]]},
      {type: Rabble, weapons: [Slug Pistol, Grenade Harness], at: [[12, 10.5]]}`,
		`models: [{type: Rabble, at: [[9.5, 16], [10.5, 16], [11.5, 16], [10, 17], [11, 17], [10.5, 18]]}, {type: Forsaken Chieftain, at: [[9, 17]]}]`)
}

func TestTheLargestUnitHasExactOdds(t *testing.T) {
	if testing.Short() {
		t.Skip("it rolls thousands of rounds")
	}
	g := matchsticks(t)
	_, events, _ := g.Apply(game.Red, shootOrder, game.Entropy{Faces: []game.Face{2}})
	if shots := len(facesOf(events)); shots < 70 {
		t.Errorf("it threw %d dice, want at least 70", shots)
	}
	compareWithRolls(t, g)
}

func BenchmarkOddsOfTheLargestUnit(b *testing.B) {
	g := matchsticks(b)
	for b.Loop() {
		if _, err := g.Odds(game.Red, 1, 11, game.Place{}); err != nil {
			b.Fatal(err)
		}
	}
}
