//go:build unix

package e2e

import (
	"errors"
	"flag"
	"fmt"
	"math"
	"math/rand/v2"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"umpire/bot/discord"
	"umpire/bot/discordtest"
	"umpire/engine"
	"umpire/engine/benchtest"
	"umpire/engine/game"
	"umpire/server/demo"
)

const (
	loadServers = 100
	loadGames   = 10_000
	// warmUp orders come first, one at a time, and are not measured. They have the bot see each map.
	warmUp = 50
)

var (
	loadRate    = flag.Int("load.rate", 40, "orders a second in BenchmarkLoad")
	loadSeconds = flag.Int("load.seconds", 60, "how long BenchmarkLoad lasts")
	loadLatency = flag.Duration("load.latency", 0, "how long the stand-in takes to answer each call")
)

// load is a fleet of standard games of both rulesets, at every point of play, with the next order of each.
type load struct {
	*fleet
	steps []benchtest.Step
	lines []string
	// unplayed holds the number of each game, in a random order. None is given two orders, so none is ever in a cache.
	unplayed chan int
}

// standardSteps is kept, because thinking of the orders is slow.
var standardSteps []benchtest.Step

func newLoad(b *testing.B, servers, games int) *load {
	if standardSteps == nil {
		for _, rules := range engine.Catalogue().Rulesets {
			for _, setup := range benchtest.StandardGames(rules.ID) {
				standardSteps = append(standardSteps, benchtest.Play(b, setup, game.Easy, math.MaxInt)...)
			}
		}
		standardSteps = slices.DeleteFunc(standardSteps, func(s benchtest.Step) bool { return isSecret(s.Order) })
	}
	l := &load{steps: standardSteps, unplayed: make(chan int, games)}
	var tables []engine.Game
	for _, step := range l.steps {
		tables = append(tables, step.Before)
		l.lines = append(l.lines, demo.CommandFor(step.Before.View(step.Side), step.Order)+" preview:false")
	}
	l.fleet = newFleet(b, discordtest.Config{Clock: time.Now, RateLimits: true, Latency: *loadLatency}, servers, games, tables)
	for _, n := range rand.New(rand.NewPCG(1, 2)).Perm(games) {
		l.unplayed <- n
	}
	close(l.unplayed)
	return l
}

// order gives one more game its order, and says how long after a time that was acknowledged and posted.
func (l *load) order(due time.Time) (acknowledged, posted time.Duration, err error) {
	n, left := <-l.unplayed
	if !left {
		return 0, 0, errors.New("there are more orders than games")
	}
	g, step := l.games[n], n%len(l.steps)
	sent, err := (*g.players.Of(l.steps[step].Side)).Send(g.thread, l.lines[step])
	if err != nil {
		return 0, 0, err
	}
	if reply, err := sent.Reply(l.ctx); err != nil || !strings.HasPrefix(reply.Text(), "Played") {
		return 0, 0, errors.Join(err, fmt.Errorf("%s was answered %q", l.lines[step], reply.Text()))
	}
	at, err := sent.Acknowledged(l.ctx)
	post, notPosted := g.awaitPost(l.ctx, "")
	return at.Sub(due), post.Posted.Sub(due), errors.Join(err, notPosted)
}

// measure starts a bot at the live timing, and reports what it uses while give has it take so many orders.
func (l *load) measure(b *testing.B, orders int, give func()) {
	bot := l.startChild(true)
	for range warmUp {
		_, _, err := l.order(time.Now())
		l.ok(err)
	}
	before, ownBefore, began, done := bot.usage(), benchtest.Used(), time.Now(), make(chan struct{})
	go func() {
		defer close(done)
		give()
	}()
	for running := true; running; bot.usage() {
		select {
		case <-done:
			running = false
		case <-time.After(20 * time.Millisecond):
		}
	}
	after := bot.usage()
	b.ReportMetric(float64(orders)/time.Since(began).Seconds(), "orders/s")
	b.ReportMetric(float64(after.PeakHeap)/1e6, "peak-heap-MB")
	b.ReportMetric(float64(l.discord.Requests(discordtest.PostMessage)), "paced-posts")
	benchtest.Report(b, "bot-cpu", (after.CPU-before.CPU)/time.Duration(orders))
	benchtest.Report(b, "stand-in-cpu", (benchtest.Used()-ownBefore)/time.Duration(orders))
	bot.stop()
}

// BenchmarkLoad gives orders at a steady rate, however far behind the bot is.
func BenchmarkLoad(b *testing.B) {
	orders := *loadRate * *loadSeconds
	acknowledged, posted, failures := make([]time.Duration, orders), make([]time.Duration, orders), make([]error, orders)
	for b.Loop() {
		l := newLoad(b, loadServers, loadGames)
		l.measure(b, orders, func() {
			var players sync.WaitGroup
			for i, began := 0, time.Now(); i < orders; i++ {
				due := began.Add(time.Duration(i) * time.Second / time.Duration(*loadRate))
				time.Sleep(time.Until(due))
				players.Go(func() { acknowledged[i], posted[i], failures[i] = l.order(due) })
			}
			players.Wait()
		})
		l.ok(errors.Join(failures...))
	}
	benchtest.Report(b, "ack-p50", benchtest.Percentile(acknowledged, 50))
	benchtest.Report(b, "ack-p99", benchtest.Percentile(acknowledged, 99))
	benchtest.Report(b, "post-p50", benchtest.Percentile(posted, 50))
	benchtest.Report(b, "post-p99", benchtest.Percentile(posted, 99))
}

// BenchmarkCeiling keeps a number of orders in hand, giving another as soon as one is posted.
func BenchmarkCeiling(b *testing.B) {
	const inHand, each = 100, 25
	for b.Loop() {
		l, failures := newLoad(b, loadServers, loadGames), make([]error, inHand)
		l.measure(b, inHand*each, func() {
			var players sync.WaitGroup
			for i := range inHand {
				players.Go(func() {
					for n := 0; n < each && failures[i] == nil; n++ {
						_, _, failures[i] = l.order(time.Now())
					}
				})
			}
			players.Wait()
		})
		l.ok(errors.Join(failures...))
	}
}

// BenchmarkIdle times a start, from the process's launch until people can use it, and weighs it when it has settled.
func BenchmarkIdle(b *testing.B) {
	for _, size := range []struct{ servers, games int }{{0, 0}, {loadServers, loadGames}} {
		b.Run(fmt.Sprint(size.games, " games"), func(b *testing.B) {
			for b.Loop() {
				l := newLoad(b, size.servers, size.games)
				began := time.Now()
				bot := l.startChild(true)
				benchtest.Report(b, "ready", time.Since(began))
				time.Sleep(discord.LiveTiming().Quiet + 2*time.Second)
				b.ReportMetric(bot.megabytes("VmRSS"), "resident-MB")
				b.ReportMetric(bot.megabytes("RssAnon"), "private-MB")
				bot.stop()
			}
		})
	}
}

// megabytes reads a figure of the process. VmRSS includes the pages of the program and of the store that are mapped in.
func (c *child) megabytes(figure string) float64 {
	status, err := os.ReadFile(fmt.Sprintf("/proc/%d/status", c.process.Process.Pid))
	if err != nil {
		c.t.Skip("resident memory is read from /proc")
	}
	kibibytes, err := strconv.ParseFloat(string(regexp.MustCompile(figure + `:\s*(\d+)`).FindSubmatch(status)[1]), 64)
	c.ok(err)
	return kibibytes * 1024 / 1e6
}
