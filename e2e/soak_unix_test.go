//go:build unix

package e2e

import (
	"flag"
	"log/slog"
	"math/rand/v2"
	"os"
	"os/exec"
	"slices"
	"strings"
	"sync/atomic"
	"syscall"
	"testing"
	"time"

	"umpire/app"
	"umpire/app/games"
	"umpire/app/records"
	"umpire/app/services"
	"umpire/bot/discordtest"
	"umpire/engine/game"
	"umpire/internal/clock"
	"umpire/internal/lists"
	"umpire/store"
	"umpire/store/postgres"
	"umpire/store/postgres/pgtest"
)

var soakKills = flag.Int("soak.kills", 12, "how often TestSoak kills a process")

const (
	soakPassword = "hunter2"
	// soakLease is short, to keep the wait for a frozen process short.
	soakLease = "8"
	// soakTimers is how many games are given no orders, and have a timer each.
	soakTimers = 24
)

// soak is three processes on a PostgreSQL of their own, with people playing all the while.
type soak struct {
	*fleet
	folder  string
	members []*member
	random  *rand.Rand
	// uses runs no jobs. It is how the test reads the store.
	uses *services.Services
	// onPost, if set, is called once, as a post arrives and before it takes effect.
	onPost atomic.Pointer[func()]
	crowd  crowd
	// dark is the time for which no process could play an order.
	dark time.Duration
}

func TestSoak(t *testing.T) {
	if pgtest.Need(t); testing.Short() {
		t.Skip("it starts a database and many processes")
	}
	s := newSoak(t)
	timed, played := s.games[:soakTimers], s.games[soakTimers:]
	lastTimer := s.setTimers(timed)
	for _, m := range s.members {
		m.launch()
	}
	s.awaitAll()
	watched := played[0]
	dueAtFirst := s.startClock(watched)
	s.crowd.start(s, played[1:])

	for kill := 1; kill <= *soakKills; kill++ {
		s.killOne()
		// A long soak does each of these several times.
		switch turn := min(*soakKills, 60); kill % turn {
		case turn / 4:
			s.freezeOne()
		case turn / 2:
			s.restartDatabase()
		case 3 * turn / 4:
			s.killAll()
		}
	}
	s.replaceOneByOne()

	orders := s.crowd.stop()
	time.Sleep(time.Until(lastTimer))
	s.await("every job is done", func() bool {
		return len(s.jobs()) == 0 && !slices.ContainsFunc(timed, func(g *fleetGame) bool { return g.timerPosts() == 0 })
	})
	given := s.due(watched).Sub(dueAtFirst)
	for _, m := range s.members {
		m.stop()
		m.checkLog(soakPassword)
	}
	t.Logf("%d kills; for %v no process could play, and clocks were given %v", *soakKills, s.dark.Round(time.Millisecond), given.Round(time.Millisecond))
	if given < s.dark {
		t.Error("someone lost time on their clock")
	}
	for _, g := range timed {
		if g.timerPosts() != 1 {
			t.Errorf("the timer of %s posted %q", g.thread.Name, textsOf(g.thread))
		}
	}
	s.auditOrders(orders, s.auditThreads(played))
}

func newSoak(t *testing.T) *soak {
	// PostgreSQL's own user must reach it, and a socket's path must be short.
	folder, err := os.MkdirTemp("", "soak")
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		// It is not running if the test failed in restarting it.
		_ = exec.Command("../.ci/postgres", "stop", folder).Run()
		os.RemoveAll(folder)
	})
	address := pgtest.With(t, strings.Replace(runPostgres(t, "start", folder), "postgres@", "postgres:"+soakPassword+"@", 1), "lease_seconds", soakLease)
	s := &soak{folder: folder, random: rand.New(rand.NewPCG(1, 2))}
	config := discordtest.Config{Clock: time.Now, Latency: 10 * time.Millisecond, Inspect: func(route discordtest.Route, _ []byte) {
		if route != discordtest.PostMessage {
			return
		}
		if do := s.onPost.Swap(nil); do != nil {
			(*do)()
		}
	}}
	s.fleet = newFleetIn(t, address, config, 4, soakTimers+2*soakPlayers+*soakKills/4, stripTables(t))
	// The full soak outlasts a fleet's usual patience, and each of its waits has a limit.
	s.ctx = t.Context()
	s.members = []*member{s.newMember(false), s.newMember(false), s.newMember(false)}
	db, err := postgres.Open(address, postgres.Tool)
	s.ok(err)
	t.Cleanup(func() { s.ok(db.Close()) })
	s.uses = services.New(app.Env{Store: db, Clock: clock.System{}, Log: slog.New(slog.DiscardHandler)}, nil)
	return s
}

func runPostgres(t testing.TB, args ...string) string {
	said, err := exec.Command("../.ci/postgres", args...).CombinedOutput()
	if err != nil {
		t.Fatalf("%v: %s", err, said)
	}
	return strings.TrimSpace(string(said))
}

// setTimers spreads them over the kills, and gives the time of the last.
func (s *soak) setTimers(timed []*fleetGame) (due time.Time) {
	for i, g := range timed {
		due = time.Now().Add(time.Duration(*soakKills*i) * time.Second / time.Duration(len(timed)))
		s.ok(s.uses.Change(g.id.Server, func(tx store.Tx) error {
			return games.RecallNews.Schedule(s.uses.Queue, tx, g.id.Lane(), due, games.Recall{Game: g.id, For: game.Red})
		}))
	}
	return due
}

func (g *fleetGame) timerPosts() int {
	return strings.Count(strings.Join(textsOf(g.thread), ""), "your game is here")
}

// startClock plays until a seeded game has a deadline, and gives that.
func (s *soak) startClock(g *fleetGame) time.Time {
	s.await("a clock runs", func() bool {
		s.crowd.play(s, g, s.random)
		return time.Until(s.due(g)) > clock.Day-time.Hour
	})
	return s.due(g)
}

func (s *soak) due(g *fleetGame) time.Time {
	now, err := s.uses.Games.Get(g.id)
	s.ok(err)
	left, err := s.uses.Games.Clock(now)
	s.ok(err)
	return left.Due
}

// jobs lists the keys of those that are waiting.
func (s *soak) jobs() []string {
	keys, err := records.Read(s.uses.Store, func(tx store.Reader) ([]string, error) { return slices.Collect(tx.Keys("job/")), nil })
	if err != nil {
		return []string{err.Error()}
	}
	return keys
}

func (s *soak) await(what string, holds func() bool) {
	s.t.Helper()
	// This is less than a lease can last, so work that waited for that would show.
	for began := time.Now(); !holds(); time.Sleep(20 * time.Millisecond) {
		if time.Since(began) > 2*time.Minute || s.ctx.Err() != nil {
			s.t.Fatalf("never came to pass: %s\njobs: %q\n%s", what, s.jobs(), lists.Map(s.members, func(m *member) string { return m.log.String() }))
		}
	}
}

func (s *soak) awaitOrders(count int) {
	s.t.Helper()
	before := s.crowd.confirmed.Load()
	s.await("orders are played", func() bool { return s.crowd.confirmed.Load() >= before+int64(count) })
}

func (s *soak) awaitAll() {
	for _, m := range s.members {
		m.awaitReady()
	}
	s.balance(s.members...)
}

func (s *soak) without(m *member) []*member {
	return lists.Filter(s.members, func(other *member) bool { return other != m })
}

// killOne sometimes kills its replacement too, as that starts.
func (s *soak) killOne() {
	pause := func(most time.Duration) { time.Sleep(time.Duration(s.random.Int64N(int64(most)))) }
	m := s.members[s.random.IntN(len(s.members))]
	s.awaitOrders(3)
	pause(100 * time.Millisecond)
	m.kill()
	s.balance(s.without(m)...)
	if m.launch(); s.random.IntN(10) == 0 {
		pause(200 * time.Millisecond)
		m.kill()
		m.launch()
	}
	s.awaitAll()
}

func (s *soak) killAll() {
	for _, m := range s.members {
		m.kill()
	}
	s.goDark()
	for _, m := range s.members {
		m.launch()
	}
	s.awaitAll()
}

func (s *soak) goDark() {
	began := time.Now()
	time.Sleep(2 * time.Second)
	s.dark += time.Since(began)
}

// freezeOne stops a process in the midst of a post, and thaws it only when the others have done all its jobs and played on.
func (s *soak) freezeOne() {
	m, frozen := s.members[s.random.IntN(len(s.members))], make(chan error, 1)
	s.balance(m)
	s.awaitOrders(2 * soakPlayers)
	s.onPost.Store(new(func() { frozen <- m.process.Process.Signal(syscall.SIGSTOP) }))
	s.await("a post is made", func() bool { return len(frozen) > 0 })
	s.ok(<-frozen)
	s.balance(s.without(m)...)
	inHand, began := s.jobs(), time.Now()
	s.await("the frozen process's jobs are taken over", func() bool {
		return !slices.ContainsFunc(s.jobs(), func(key string) bool { return slices.Contains(inHand, key) })
	})
	s.t.Logf("the %d jobs in hand at a freeze were done in %v", len(inHand), time.Since(began).Round(time.Millisecond))
	time.Sleep(time.Until(began.Add(9 * time.Second)))
	s.awaitOrders(2 * soakPlayers)
	s.ok(m.process.Process.Signal(syscall.SIGCONT))
	s.awaitAll()
}

// restartDatabase crashes it. No process is started again.
func (s *soak) restartDatabase() {
	runPostgres(s.t, "stop", s.folder)
	s.goDark()
	runPostgres(s.t, "start", s.folder)
	s.awaitAll()
	s.awaitOrders(soakPlayers)
}

// replaceOneByOne is an upgrade, in which every order that is acknowledged must be answered.
func (s *soak) replaceOneByOne() {
	s.crowd.quieten()
	unanswered := s.crowd.unanswered.Load()
	for _, m := range s.members {
		s.awaitOrders(soakPlayers)
		s.balance(s.without(m)...)
		m.stop()
		m.launch()
		s.awaitAll()
	}
	if s.crowd.quieten(); s.crowd.unanswered.Load() != unanswered {
		s.t.Errorf("%d orders were left unanswered by the upgrade", s.crowd.unanswered.Load()-unanswered)
	}
}
