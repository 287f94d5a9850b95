//go:build unix

package e2e

import (
	"errors"
	"flag"
	"fmt"
	"math"
	"math/rand/v2"
	"net"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"umpire/app/services"
	"umpire/bot/discord"
	"umpire/bot/discordtest"
	"umpire/engine"
	"umpire/engine/benchtest"
	"umpire/engine/game"
	"umpire/server/demo"
)

const (
	loadServers = 100
	// warmUp orders come first, one at a time, and are not measured. They have the bot see each map.
	warmUp = 50
)

var (
	loadGames   = flag.Int("load.games", 10_000, "how many games the store starts with")
	loadProfile = flag.String("load.profile", "", "a file for a profile of the bot's process")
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

func newLoad(b *testing.B, servers, games int, limited bool) *load {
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
	l.fleet = newFleet(b, discordtest.Config{Clock: time.Now, RateLimits: limited, Latency: *loadLatency}, servers, games, tables)
	for _, n := range rand.New(rand.NewPCG(1, 2)).Perm(games) {
		l.unplayed <- n
	}
	close(l.unplayed)
	return l
}

// order gives one more game its order, and waits for its post.
func (l *load) order() error {
	n, left := <-l.unplayed
	if !left {
		return errors.New("there are more orders than games")
	}
	g, step := l.games[n], n%len(l.steps)
	sent, err := (*g.players.Of(l.steps[step].Side)).Send(g.thread, l.lines[step])
	if err != nil {
		return err
	}
	if reply, err := sent.Reply(l.ctx); err != nil || !strings.HasPrefix(reply.Text(), "Played") {
		return errors.Join(err, fmt.Errorf("%s was answered %q", l.lines[step], reply.Text()))
	}
	_, err = g.awaitPost(l.ctx, "")
	return err
}

// startLoaded starts a bot that has a web board.
func (l *load) startLoaded(setup childSetup) *child {
	free, err := net.Listen("tcp", "127.0.0.1:0")
	l.ok(err)
	setup.Web, setup.Profile = free.Addr().(*net.TCPAddr).Port, *loadProfile
	l.ok(free.Close())
	return l.startChildWith(setup)
}

// awaitAnswer waits until the bot has got through the gateway's news of every thread.
func (l *load) awaitAnswer() {
	for g := l.games[0]; ; {
		if _, err := g.players.Red.Run(l.ctx, g.thread, "/help"); !errors.Is(err, discordtest.ErrLate) {
			l.ok(err)
			return
		}
	}
}

// measure reports what the bot uses while give has it take so many orders.
func (c *child) measure(b *testing.B, orders int, give func()) {
	before, ownBefore, began, done := c.usage(), benchtest.Used(), time.Now(), make(chan struct{})
	go func() {
		defer close(done)
		give()
	}()
	for running := true; running; c.usage() {
		select {
		case <-done:
			running = false
		case <-time.After(20 * time.Millisecond):
		}
	}
	after := c.usage()
	b.ReportMetric(float64(orders)/time.Since(began).Seconds(), "orders/s")
	b.ReportMetric(float64(after.PeakHeap)/1e6, "peak-heap-MB")
	benchtest.Report(b, "bot-cpu", (after.CPU-before.CPU)/time.Duration(orders))
	benchtest.Report(b, "stand-in-cpu", (benchtest.Used()-ownBefore)/time.Duration(orders))
}

// BenchmarkCeiling keeps a number of orders in hand, giving another as soon as one is posted. Discord's limits are lifted.
func BenchmarkCeiling(b *testing.B) {
	const inHand, each = 100, 25
	for b.Loop() {
		l, failures := newLoad(b, loadServers, *loadGames, false), make([]error, inHand)
		l.withServices(func(*services.Services) {})
		bot := l.startLoaded(childSetup{})
		l.awaitAnswer()
		for range warmUp {
			l.ok(l.order())
		}
		bot.measure(b, inHand*each, func() {
			var players sync.WaitGroup
			for i := range inHand {
				players.Go(func() {
					for n := 0; n < each && failures[i] == nil; n++ {
						failures[i] = l.order()
					}
				})
			}
			players.Wait()
		})
		bot.stop()
		l.ok(errors.Join(failures...))
	}
}

// BenchmarkIdle times a start, from the process's launch until people can use it, and weighs it when it has settled.
// The first start on a seeded store makes every migration, as on one from an earlier release, and is reported apart.
func BenchmarkIdle(b *testing.B) {
	for _, size := range []struct{ servers, games int }{{0, 0}, {loadServers, *loadGames}} {
		b.Run(fmt.Sprint(size.games, " games"), func(b *testing.B) {
			for b.Loop() {
				l := newLoad(b, size.servers, size.games, true)
				for _, start := range []string{"migrating-", ""} {
					began := time.Now()
					bot := l.startLoaded(childSetup{Live: true})
					benchtest.Report(b, start+"ready", time.Since(began))
					benchtest.Report(b, start+"cpu", bot.usage().CPU)
					time.Sleep(discord.LiveTiming().Quiet + 2*time.Second)
					b.ReportMetric(bot.megabytes("VmRSS"), start+"resident-MB")
					b.ReportMetric(bot.megabytes("RssAnon"), start+"private-MB")
					bot.stop()
				}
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
