//go:build unix

package engine_test

import (
	"flag"
	"fmt"
	"testing"
	"time"

	"umpire/engine"
	"umpire/engine/benchtest"
	"umpire/engine/game"
	"umpire/engine/internal/roster"
)

var (
	limitsSeed     = flag.Uint("limits.seed", 0, "the seed of BenchmarkLimits' games")
	limitsPatience = flag.Duration("limits.patience", time.Minute, "the processor time after which BenchmarkLimits leaves a game")
)

// BenchmarkLimits has hard play games on the costliest maps and with the costliest forces that an
// import accepts. It gives the processor time of the slowest step of each kind, in milliseconds.
func BenchmarkLimits(b *testing.B) {
	squads := army{units: 6, models: 10, guns: 1, base: 25, shots: 1}
	const mobsASide = roster.MaxNewModels / roster.MaxUnitModels
	crowd := army{units: roster.MaxNewUnits, models: roster.MaxNewModels / roster.MaxNewUnits, guns: 1, base: 25, shots: 1}
	mobs := army{units: mobsASide, models: roster.MaxUnitModels, guns: 1, base: 25, shots: 1}
	warren, dungeon := rooms(11, 6, 2), rooms(15, 16, 1)
	colonnade := pillars(72, 48, roster.MaxNewTerrain, 0.1, 4)
	forest := woods(72, 48, roster.MaxNewTerrain, 2, roster.MaxNewCorners/roster.MaxNewTerrain)
	boulders := pillars(72, 48, 50, 2, 100)
	for _, c := range []struct {
		name   string
		ground []byte
		force  army
	}{
		{"units", nil, crowd},
		{"mobs", nil, mobs},
		{"giants", nil, army{units: mobsASide, models: roster.MaxUnitModels, guns: 1, base: roster.MaxUnitBase, shots: 1}},
		{"titans", nil, army{units: crowd.units, models: crowd.models, guns: 1, base: 150, shots: 1}},
		{"guns", nil, army{units: mobsASide, models: roster.MaxUnitModels, guns: 10, base: 25, shots: 1}},
		{"shots", nil, army{units: 10, models: 30, guns: 1, base: 25, shots: 20}},
		{"markers", nil, army{units: 20, models: 15, guns: 2, base: 25, markers: true, shots: 1}},
		{"woods", forest, squads},
		{"outlines", woods(72, 48, roster.MaxNewCorners/200, 3, 200), squads},
		{"pillars", colonnade, squads},
		{"boulders", boulders, squads},
		{"warren", warren, squads},
		{"units-in-warren", warren, crowd},
		{"units-in-pillars", colonnade, crowd},
		{"units-in-dungeon", dungeon, crowd},
		{"units-in-woods", forest, crowd},
		{"mobs-in-warren", warren, mobs},
		{"mobs-in-pillars", colonnade, mobs},
		{"mobs-in-boulders", boulders, mobs},
		{"mobs-in-woods", forest, mobs},
	} {
		for _, rules := range []game.RulesetID{"edge", "classic"} {
			b.Run(c.name+"/"+string(rules), func(b *testing.B) {
				seat := game.Seat{ForceFile: c.force.file(rules)}
				slowest := stopwatch{}
				for b.Loop() {
					slowest.play(b, game.Setup{Rules: rules, Size: game.Standard, MapFile: c.ground, Seats: game.PerSide[game.Seat]{Red: seat, Blue: seat}})
				}
				slowest.report(b)
			})
		}
	}
}

// stopwatch keeps the slowest time of each kind of step.
type stopwatch map[string]time.Duration

func (s stopwatch) time(step string, f func()) { s[step] = max(s[step], benchtest.CPU(f)) }

func (s stopwatch) play(b *testing.B, setup game.Setup) {
	var g engine.Game
	var err error
	must := func(step string, f func()) {
		if s.time(step, f); err != nil {
			b.Fatalf("%s: %v", step, err)
		}
	}
	for _, file := range [][]byte{setup.MapFile, setup.Seats.Red.ForceFile} {
		if file != nil {
			must("import", func() { _, err = engine.Import(file, game.ImportOptions{}) })
		}
	}
	secret, began := engine.Secret{byte(*limitsSeed)}, benchtest.Used()
	must("start", func() { g, _, err = engine.New(setup, secret.Entropy(0, "")) })
	n, lastAsked := uint64(1), ""
	for ; !g.View(game.Nobody).Over && benchtest.Used()-began < *limitsPatience; n++ {
		var view game.View
		var order game.Order
		s.time("view", func() { view = g.View(game.Nobody) })
		side := view.ToAct
		must("think", func() { order, err = g.Suggest(game.Hard, n+uint64(*limitsSeed)<<16) })
		if view.Turn == 0 && order.Verb == game.Deploy {
			order = game.Order{Verb: game.Deploy, To: game.Place{Kind: game.AtAuto}}
		}
		must("preview", func() { _, err = g.Preview(side, order) })
		if asked := fmt.Sprint(view.Turn, view.Phase); asked != lastAsked {
			lastAsked = asked
			s.ask(g, side, order)
		}
		must("order", func() { g, _, err = g.Apply(side, order, secret.Entropy(n, "")) })
	}
	b.ReportMetric(float64(n), "orders")
	b.ReportMetric(float64(g.View(game.Nobody).Turn), "turns")
}

// ask times what a player may ask for besides an order.
func (s stopwatch) ask(g engine.Game, side game.Side, order game.Order) {
	s.time("menu", func() { g.Choices(side) })
	if order.Unit() == 0 {
		return
	}
	s.time("places", func() { g.Destinations(side, order) })
	for _, show := range []game.Overlay{game.Reach, game.Sight, game.Threat} {
		s.time("overlay", func() { _, _ = g.Overlay(show, order.Unit()) })
	}
	far := order
	far.To = game.Place{Kind: game.AtObjective, Objective: g.View(side).Objectives[0].ID}
	s.time("far", func() { _, _ = g.Preview(side, far) })
	for _, all := range []game.Order{{Verb: game.Move, All: true, To: far.To}, {Verb: game.Shoot, All: true}} {
		s.time(string(all.Verb)+"-all", func() { _, _ = g.Preview(side, all) })
		s.time(string(all.Verb)+"-all", func() { _, _, _ = g.Apply(side, all, game.Entropy{}) })
	}
}

// BenchmarkLimitsFight has the largest unit attack its like, in each way that its menu offers.
func BenchmarkLimitsFight(b *testing.B) {
	for _, rules := range []game.RulesetID{"edge", "classic"} {
		b.Run(string(rules), func(b *testing.B) {
			g, _, err := engine.New(game.Setup{Position: faceToFace(rules, roster.MaxUnitModels)}, game.Entropy{})
			if err != nil {
				b.Fatal(err)
			}
			side := g.View(game.Nobody).ToAct
			target := g.View(side).Units[1].ID
			slowest := stopwatch{}
			for b.Loop() {
				for _, verb := range []game.Verb{game.Shoot, game.Charge} {
					order := game.Order{Verb: verb, Units: []game.UnitID{1}, Target: target}
					slowest.time(string(verb)+"-preview", func() { _, err = g.Preview(side, order) })
					if err != nil {
						b.Fatal(err)
					}
					slowest.time(string(verb), func() {
						after, _, _ := g.Apply(side, order, game.Entropy{})
						_, _, _ = after.Apply(side, game.Order{Verb: game.Done}, game.Entropy{})
					})
				}
			}
			slowest.report(b)
		})
	}
}

// faceToFace is a position with two blocks of models 3" apart.
func faceToFace(rules game.RulesetID, models int) []byte {
	const files = 12
	kind := map[game.RulesetID]string{"edge": "Rabble Trooper", "classic": "Regular, weapons: [Sidearm]"}[rules]
	file := fmt.Sprintf("rules: %s\nmission: none\nturn: 2\ntable: [48, 48]\nunits:\n", rules)
	for i, side := range []string{"red", "blue"} {
		file += fmt.Sprintf("  - {side: %s, models: [{type: %s, at: [", side, kind)
		for n := range models {
			file += fmt.Sprintf("[%.1f, %.1f], ", 17+1.1*float64((n+files/2)%files), 24+float64(2*i-1)*(2+1.1*float64(n/files)))
		}
		file += "]}]}\n"
	}
	return []byte(file)
}

func (s stopwatch) report(b *testing.B) {
	for step, cpu := range s {
		b.ReportMetric(float64(cpu.Milliseconds()), step)
	}
}
