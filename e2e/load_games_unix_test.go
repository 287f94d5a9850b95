//go:build unix

package e2e

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"umpire/app"
	"umpire/app/games"
	"umpire/app/records"
	"umpire/bot/discordtest"
	"umpire/engine"
	"umpire/engine/benchtest"
	"umpire/engine/game"
	"umpire/internal/lists"
	"umpire/server/demo"
	"umpire/store"
)

var (
	loadTables  = flag.Int("load.tables", 400, "how many pairs are playing in BenchmarkLoad")
	loadRate    = flag.Int("load.rate", 120, "orders a second in BenchmarkLoad")
	loadSeconds = flag.Int("load.seconds", 30, "how long BenchmarkLoad lasts")
)

// longestPost is when a table gives up.
const longestPost = 40 * time.Second

// loadSecret is every game's, so that with no nonce a script's dice always fall the same way.
var loadSecret = engine.Secret{1}

// script is a whole game. It has one more entry than it has orders.
type script struct {
	setup  game.Setup
	tables []engine.Game
	seed   fleetSeed
	lines  []string
}

// newScripts gives as many quick games of edge as standard ones of classic, by turns.
func newScripts(b *testing.B) (scripts []*script) {
	quick := lists.Filter(engine.Catalogue().Maps, func(m game.MapEntry) bool { return m.Size == game.Quick })
	for i, standard := range benchtest.StandardGames("classic") {
		scripts = append(scripts, newScript(b, game.Setup{Rules: "edge", Size: game.Quick, Map: quick[i%len(quick)].Name}), newScript(b, standard))
	}
	return scripts
}

func newScript(b *testing.B, setup game.Setup) *script {
	s := &script{setup: setup}
	table, events, err := engine.New(setup, loadSecret.Entropy(0, ""))
	for entry := (games.Entry{Kind: games.Started, Events: events}); err == nil; {
		var saved []byte
		if saved, err = table.SaveBare(); s.tables == nil {
			saved, err = table.Save()
		}
		s.tables, s.seed.entries, s.seed.states = append(s.tables, table), append(s.seed.entries, entry), append(s.seed.states, saved)
		view := table.View(game.Nobody)
		if view.Over || err != nil {
			break
		}
		last := entry.Step
		entry = games.Entry{Kind: games.Ordered, Side: view.ToAct, Step: games.Step{Number: last.Number + 1}}
		if entry.Order, err = table.Suggest(game.Easy, uint64(len(s.lines))); err == nil {
			s.lines = append(s.lines, demo.CommandFor(table.View(view.ToAct), entry.Order)+" preview:false")
			table, entry.Events, err = table.Apply(view.ToAct, entry.Order, loadSecret.Entropy(uint64(entry.Step.Number), ""))
		}
		if len(entry.Events) > 0 && len(games.Public(entry.Events)) == 0 {
			entry.Step = games.Step{Number: last.Number, Aside: last.Aside + 1}
		}
	}
	if err != nil {
		b.Fatal(err)
	}
	return s
}

// until gives the game as it stood after so many orders.
func (s *script) until(orders int) fleetSeed {
	return fleetSeed{s.tables[orders].View(game.Nobody), s.seed.entries[:orders+1], s.seed.states[:orders+1]}
}

// loadTable is a pair who play one script after another.
type loadTable struct {
	fleetGame
	*fleet
	scripts []*script
	// script and given say where they are, and seen is the last post that they waited for.
	script, given int
	seen          discordtest.ID
	channel       *discordtest.Channel
	// number is their game's, for the board that follows it.
	number atomic.Int64
	waits
}

// waits are how long after an order was due it was acknowledged, and posted if it hands play on or ends the game.
type waits struct{ acknowledged, handOffs, results []time.Duration }

// seatTables spreads the tables evenly over all the scripts' orders, so that from the first moment whole games are being played.
func (f *fleet) seatTables(scripts []*script) (tables []*loadTable) {
	var places [][2]int
	for i, s := range scripts {
		for given := range s.lines {
			places = append(places, [2]int{i, given})
		}
	}
	f.withStore(func(db store.Store) {
		for n := range *loadTables {
			// Neighbours give their orders one after the other, so they must not be at like points of play.
			const stride = 149
			place, server := places[n*stride%*loadTables*len(places) / *loadTables], f.servers[n%len(f.servers)]
			t := &loadTable{fleet: f, scripts: scripts, script: place[0], given: place[1], channel: server.AddChannel(fmt.Sprint("table-", n))}
			t.thread = t.channel.AddThread("The first game")
			t.players.Red, t.players.Blue = server.AddPerson(fmt.Sprint("Cal", n)), server.AddPerson(fmt.Sprint("Dee", n))
			f.ok(db.Update(store.Everything, func(tx store.Tx) error { return t.seat(tx, app.ServerID(server.ID)) }))
			tables = append(tables, t)
		}
	})
	return tables
}

func (t *loadTable) seat(tx store.Tx, server app.ServerID) error {
	type threadState struct {
		Told games.OrderNumber `json:"told"`
	}
	seed := t.scripts[t.script].until(t.given)
	err := t.write(tx, server, t.channel, seed)
	t.number.Store(int64(t.id.Number))
	lastActed := seed.lastActed()
	return errors.Join(err, records.Table[threadState]("thread-state").Put(tx, t.id.Key(), threadState{*lastActed.Of(seed.ToAct.Other())}))
}

// play gives the next order, waits for its post if someone is called to it, and starts the next game if that was the last.
func (t *loadTable) play(due time.Time) error {
	s := t.scripts[t.script]
	line, side := s.lines[t.given], s.seed.entries[t.given+1].Side
	sent, err := t.send(*t.players.Of(side), t.thread, line, "Played")
	if err != nil {
		return err
	}
	at, err := sent.Acknowledged(t.ctx)
	t.acknowledged = append(t.acknowledged, at.Sub(due))
	switch t.given++; {
	case err != nil:
	case t.given == len(s.lines):
		at, err = t.await(" is over.")
		t.results = append(t.results, at.Sub(due))
		err = errors.Join(err, t.startNext())
	case s.seed.entries[t.given+1].Side != side:
		at, err = t.await("your move")
		t.handOffs = append(t.handOffs, at.Sub(due))
	}
	return err
}

func (t *loadTable) send(who *discordtest.Person, in *discordtest.Channel, line, want string) (*discordtest.Interaction, error) {
	sent, err := who.Send(in, line)
	if err != nil {
		return nil, err
	}
	if reply, err := sent.Reply(t.ctx); err != nil || !strings.Contains(reply.Text(), want) {
		return nil, errors.Join(err, fmt.Errorf("%s was answered %q", line, reply.Text()))
	}
	return sent, nil
}

func (t *loadTable) await(words string) (time.Time, error) {
	ctx, cancel := context.WithTimeout(t.ctx, longestPost)
	defer cancel()
	post, err := t.thread.Await(ctx, t.seen, func(m discordtest.Message) bool { return strings.Contains(m.Content, words) })
	if posts := t.thread.Messages(); err != nil && len(posts) > 0 {
		err = fmt.Errorf("%w, and the last is not %q: %s", err, words, posts[len(posts)-1].Content)
	}
	t.seen = post.ID
	return post.Posted, err
}

func (t *loadTable) startNext() error {
	t.script, t.given = (t.script+1)%len(t.scripts), 0
	setup, threads := t.scripts[t.script].setup, len(t.channel.Threads())
	challenge := fmt.Sprintf("/game new opponent:%s rules:%s size:%s map:%s", t.players.Blue.Name, setup.Rules, setup.Size, setup.Map)
	_, err := t.send(t.players.Red, t.channel, challenge, "")
	if err == nil {
		_, err = t.channel.Await(t.ctx, t.seen, func(discordtest.Message) bool { return true })
	}
	if err == nil {
		_, err = t.send(t.players.Blue, t.channel, "/game accept", "")
	}
	if err == nil {
		t.thread, err = t.channel.AwaitThread(t.ctx, threads)
	}
	if err != nil {
		return err
	}
	var number int64
	if _, err = fmt.Sscanf(t.thread.Name, "Game %d", &number); err == nil {
		t.number.Store(number)
		_, err = t.await("your move")
	}
	return err
}

// playAll has the tables give so many orders between them, each when it is due or as soon after as the table is free.
func playAll(tables []*loadTable, orders, rate int) (all waits, err error) {
	var playing sync.WaitGroup
	began, failures := time.Now(), make([]error, len(tables))
	for i, t := range tables {
		playing.Go(func() {
			for n := i; n < orders && failures[i] == nil; n += len(tables) {
				due := began.Add(time.Duration(n) * time.Second / time.Duration(rate))
				time.Sleep(time.Until(due))
				failures[i] = t.play(due)
			}
		})
	}
	playing.Wait()
	for _, t := range tables {
		all = waits{append(all.acknowledged, t.acknowledged...), append(all.handOffs, t.handOffs...), append(all.results, t.results...)}
		t.waits = waits{}
	}
	return all, errors.Join(failures...)
}

// BenchmarkLoad plays whole games at a steady rate, within Discord's limits, while boards are open on the web.
func BenchmarkLoad(b *testing.B) {
	// Each table's first order is not measured. It gives the thread a post, which takes a request whatever the order.
	const warmUpRate = 40
	orders, scripts := *loadRate**loadSeconds, newScripts(b)
	for b.Loop() {
		l := newLoad(b, loadServers, *loadGames, true)
		tables := l.seatTables(scripts)
		visitors := l.signIn(tables)
		bot := l.startLoaded(childSetup{Live: true, Scripted: true})
		l.awaitAnswer()
		visitors.open(bot.web)
		_, err := playAll(tables, len(tables), min(warmUpRate, *loadRate))
		if err != nil {
			bot.kill()
			b.Fatal(err, bot.log.String())
		}
		var took waits
		before := l.pacedRequests()
		visitors.drag()
		bot.measure(b, orders, func() { took, err = playAll(tables, orders, *loadRate) })
		for name, count := range l.pacedRequests() {
			b.ReportMetric(float64(count-before[name])/float64(orders), name+"/order")
		}
		l.ok(errors.Join(err, visitors.leave(b)))
		bot.stop()
		b.ReportMetric(float64(len(took.handOffs))/float64(orders), "hand-offs/order")
		b.ReportMetric(float64(len(took.results)), "results")
		reportWaits(b, map[string][]time.Duration{"ack": took.acknowledged, "hand-off": took.handOffs, "result": took.results})
	}
}

func (f *fleet) pacedRequests() map[string]int {
	return map[string]int{
		"posts": f.discord.Requests(discordtest.PostMessage), "edits": f.discord.Requests(discordtest.EditMessage), "threads": f.discord.Requests(discordtest.OpenThread),
	}
}

func reportWaits(b *testing.B, all map[string][]time.Duration) {
	for name, times := range all {
		if len(times) > 0 {
			benchtest.Report(b, name+"-p50", benchtest.Percentile(times, 50))
			benchtest.Report(b, name+"-p99", benchtest.Percentile(times, 99))
		}
	}
}
