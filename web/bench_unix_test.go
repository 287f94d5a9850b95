//go:build unix

package web

import (
	"fmt"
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

// BenchmarkTenTimesTheViewers times an order until every board that is open on its game has the news.
func BenchmarkTenTimesTheViewers(b *testing.B) {
	const orders = 30
	var cpu [2]time.Duration
	for b.Loop() {
		for i, count := range []int{10, 100} {
			r := newRig(b, "")
			r.begin(game.Setup{Size: game.Standard})
			var viewers []visitor
			for n := range count {
				token, err := r.app.Sessions.Begin(member(fmt.Sprint("Viewer ", n)), 1, time.Hour)
				r.must(err)
				viewers = append(viewers, visitor{r, token})
			}
			for range orders {
				cpu[i] += r.orderWatchedBy(viewers)
			}
		}
	}
	benchtest.Report(b, "each-viewer", (cpu[1]-cpu[0])/time.Duration(90*orders*b.N))
	b.ReportMetric(float64(cpu[1])/float64(cpu[0]), "times-whole-order")
}

func (r *rig) orderWatchedBy(viewers []visitor) time.Duration {
	before := viewers[0].state()
	who := member(map[game.Side]string{game.Red: "Ann", game.Blue: "Bea"}[before.ToAct])
	g, err := r.app.Games.Open(who, 1)
	r.must(err)
	order, err := g.Suggest(game.Easy, 1)
	r.must(err)
	return benchtest.CPU(func() {
		played, err := r.app.Games.Play(app.Request{Actor: who}, g, order)
		if r.must(err); played.Secret {
			return
		}
		for _, viewer := range viewers {
			viewer.refused(http.StatusOK, "games/1?after="+before.Revision, nil)
		}
	})
}
