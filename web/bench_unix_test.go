//go:build unix

package web

import (
	"math/rand/v2"
	"net/http"
	"slices"
	"testing"
	"time"

	"golang.org/x/time/rate"

	"umpire/app"
	"umpire/engine/benchtest"
	"umpire/engine/game"
	"umpire/web/internal/wire"
)

// BenchmarkPreview drags units about, over loopback, at every moment of a standard game.
func BenchmarkPreview(b *testing.B) {
	benchtest.EachRuleset(b, func(b *testing.B, rules game.RulesetID) {
		var wall, cpu []time.Duration
		for b.Loop() {
			r, random := newRig(b, ""), rand.New(rand.NewPCG(1, 2))
			r.begin(game.Setup{Rules: rules, Size: game.Standard})
			names := game.PerSide[string]{Red: "Ann", Blue: "Bea"}
			seats := game.PerSide[visitor]{Red: r.visit(names.Red), Blue: r.visit(names.Blue)}
			for side := seats.Red.state().ToAct; side != game.Nobody; side = seats.Red.state().ToAct {
				who := member(*names.Of(side))
				r.limits.of(string(who.Key()), personPace).SetLimit(rate.Inf)
				g, err := r.app.Games.Open(who, 1)
				r.must(err)
				for _, drag := range drags(g.View(), g.Choices(), random) {
					began := time.Now()
					cpu = append(cpu, benchtest.CPU(func() { seats.Of(side).refused(http.StatusOK, "games/1/aim", drag) }))
					wall = append(wall, time.Since(began))
				}
				order, err := g.Suggest(game.Easy, 1)
				r.must(err)
				_, err = r.app.Games.Play(app.Request{Actor: who}, g, order)
				r.must(err)
			}
		}
		for name, times := range map[string][]time.Duration{"wall": wall, "cpu": cpu} {
			slices.Sort(times)
			benchtest.Report(b, name+"-p50", times[len(times)/2])
			benchtest.Report(b, name+"-p95", times[len(times)*95/100])
		}
		b.ReportMetric(float64(len(wall)), "previews")
	})
}

// drags gives what the page would ask during a drag of each unit that can move, to within six inches each way.
func drags(view game.View, choices []game.Choice, random *rand.Rand) (all []wire.Aiming) {
	for _, unit := range view.Units {
		if unit.Where != game.OnTable {
			continue
		}
		step := func() game.Length { return game.Length(random.Int64N(12000) - 6000) }
		to := unit.Models[0].At.Add(game.Point{X: step(), Y: step()}).Place()
		var drag wire.Aiming
		for _, choice := range choices {
			if choice.Order.To = to; choice.Movable && choice.Order.Unit() == unit.ID {
				drag.Orders = append(drag.Orders, choice.Order)
			}
		}
		if drag.Orders != nil {
			all = append(all, drag)
		}
	}
	return all
}
