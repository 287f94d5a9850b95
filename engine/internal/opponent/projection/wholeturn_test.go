package projection

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"umpire/engine/game"
	"umpire/engine/internal/referee"
)

// row writes models side by side. Numbers above 10 are blue's.
func row(id int, models string, count int, x, y float64, more string) string {
	side, spots := game.Red, make([]string, count)
	if id > 10 {
		side = game.Blue
	}
	for i := range spots {
		spots[i] = fmt.Sprintf("[%.1f, %.1f]", x+1.1*float64(i), y)
	}
	return fmt.Sprintf("{id: %d, side: %s, %s models: [{%s, at: [%s]}]}", id, side, more, models, strings.Join(spots, ", "))
}

// lastTurn is the seventh of a classic game, with red to act and its prisoner at 24,30.
func lastTurn(t *testing.T, phase string, units ...string) referee.Game {
	t.Helper()
	g, _, err := referee.NewStarter(game.Setup{Position: fmt.Appendf(nil,
		"rules: classic\nmission: jailbreak\ntable: [48, 48]\nturn: 7\nto_act: red\nphase: %s\nprisoners: [{id: A, at: [24, 30]}]\nunits: [%s]", phase, strings.Join(units, ", "),
	)}).New(game.Entropy{})
	if err != nil {
		t.Fatal(err)
	}
	return g
}

func given(t *testing.T, g referee.Game, seed byte, orders ...game.Order) referee.Game {
	t.Helper()
	for i, order := range orders {
		var err error
		if g, _, err = g.Apply(game.Red, order, game.Entropy{Seed: [32]byte{seed, byte(i)}}); err != nil {
			t.Fatal(err)
		}
	}
	return g
}

// sampled gives the share of playouts, in percent, in which something comes true.
func sampled(g referee.Game, comesTrue func(*playout) bool) (percent int) {
	const count = 2000
	p := New(g.State()).Reduce(g.State())
	for number := range uint64(count) {
		if comesTrue(&playout{Position: p, units: slices.Clone(p.units), goals: slices.Clone(p.goals), turn: 7, number: number}) {
			percent++
		}
	}
	return percent * 100 / count
}

func (o *playout) find(id game.UnitID) *unit { return (&Position{units: o.units}).unit(id) }

func near(got, want, within int) bool { return got >= want-within && got <= want+within }

func TestAPlayoutTestsTheNerveOfAUnitThatHasBeenShot(t *testing.T) {
	const sure = `type: Marshal, weapons: [{name: Gun, range: 24, S: 10, AP: 1, type: "Assault 1, Twin-linked"}]`
	// Ld 7 fails 15 rolls in 36. One loss is a quarter of four, but not of five.
	for name, c := range map[string]struct {
		count, runs int
		more        string
	}{"four": {4, 42, ""}, "five": {5, 0, ""}, "fearless": {4, 0, "abilities: [Fearless],"}} {
		g := lastTurn(t, "shooting", row(1, sure, 1, 24, 10, ""), row(11, "type: Regular", c.count, 23, 28, c.more), row(2, "type: Regular", 1, 40, 2, ""))
		if g = given(t, g, 1, game.Order{Verb: game.Shoot, Units: []game.UnitID{1}, Target: 11}); WoundsOf(g.State(), 11) != c.count-1 {
			t.Fatal("the shot missed")
		}
		if runs := sampled(g, func(o *playout) bool { o.playSide(0, false); return o.find(11).routed }); !near(runs, c.runs, 3) {
			t.Errorf("%s: it ran %d%% of the time, not %d%%", name, runs, c.runs)
		}
	}
}

func TestAUnitThatIsRunningRescuesNobodyAndIsLostUnlessItRallies(t *testing.T) {
	const running = "status: [falling back],"
	g := lastTurn(t, "shooting", row(1, "type: Regular", 3, 23, 29, running), row(2, "type: Regular", 1, 5, 1, running), row(3, "type: Regular", 1, 40, 2, ""), row(11, "type: Regular", 1, 24, 35, ""))
	nextTurn := func(o *playout) *playout {
		for i := range o.units {
			o.units[i].moves = true
		}
		o.playSide(0, false)
		return o
	}
	for name, c := range map[string]struct {
		percent   int
		comesTrue func(*playout) bool
	}{
		"it rescues":                     {0, func(o *playout) bool { return o.lead() > 0 }},
		"it runs again in this turn":     {0, func(o *playout) bool { o.playSide(0, false); return o.find(1).at.Y < 28*game.Inch }},
		"beside an enemy, it runs on":    {100, func(o *playout) bool { return nextTurn(o).find(1).at.Y < 28*game.Inch }},
		"at the edge, it fails and dies": {42, func(o *playout) bool { return nextTurn(o).find(2).wounds == 0 }},
	} {
		if got := sampled(g, c.comesTrue); !near(got, c.percent, 3) {
			t.Errorf("%s: %d%% of the time, not %d%%", name, got, c.percent)
		}
	}
}

func TestAPlayoutFightsAsTheRefereeDoes(t *testing.T) {
	const blades = "type: Raider, weapons: [Sidearm, Blade]"
	charge := func(id game.UnitID) game.Order {
		return game.Order{Verb: game.Charge, Units: []game.UnitID{id}, Target: 11}
	}
	start := lastTurn(t, "assault", row(1, blades, 4, 23, 27.5, ""), row(2, blades, 4, 23, 32.5, "scoring: false,"), row(11, "type: Raider, weapons: [Rifle]", 5, 22.5, 30, ""))
	for _, charges := range [][]game.Order{{charge(1)}, {charge(1), charge(2)}} {
		const fights = 250
		g, broken := given(t, start, 0, charges...), 0
		for seed := range byte(fights) {
			after := given(t, g, seed, game.Order{Verb: game.Done}).State()
			if after.Table.Unit(11).Where == game.Destroyed || after.Ruleset.Counts(after, 11).Routed {
				broken++
			}
		}
		guess := sampled(g, func(o *playout) bool { o.fightAll(0); return o.find(11).wounds == 0 || o.find(11).routed })
		if truth := broken * 100 / fights; !near(guess, truth, 10) {
			t.Errorf("%d charges break the enemy %d%% of the time, but %d%% in playouts", len(charges), truth, guess)
		}
	}
}
