package e2e

import (
	"bytes"
	"context"
	"log/slog"
	"strings"
	"sync"
	"testing"
	"time"

	"umpire/app"
	"umpire/app/apptest"
	"umpire/app/games"
	"umpire/app/records"
	"umpire/bot/discord"
	"umpire/bot/discordtest"
	"umpire/engine/game"
	"umpire/internal/clock"
	"umpire/server"
	"umpire/server/demo"
	"umpire/store"
	"umpire/store/postgres/pgtest"
)

// club is the harness of the end-to-end tests: the real bot on a stand-in, with one server and one
// channel. Its clocks stand still until advance. Its methods return once the bot has posted all that
// it can. Its store is in PostgreSQL if pgtest.Variable is set. The test fails if the bot breaks a rule of Discord's, or logs a token or an unexpected error.
type club struct {
	*demo.Harness
	t       testing.TB
	ctx     context.Context
	clock   *clock.Manual
	server  *discordtest.Server
	channel *discordtest.Channel
	log     sharedBuffer
	// expectsErrors lets the bot log errors.
	expectsErrors bool
}

func newClub(t *testing.T) *club {
	t.Parallel()
	return openClub(t, discordtest.Config{}, func(*demo.Harness) {})
}

// openClub lets adjust change the wiring and the timing before the bot starts.
func openClub(t testing.TB, config discordtest.Config, adjust func(*demo.Harness)) *club {
	t.Helper()
	ctx, cancel := context.WithTimeout(context.Background(), 8*time.Minute)
	t.Cleanup(cancel)
	c := &club{t: t, ctx: ctx, clock: clock.NewManual(discordtest.Epoch)}
	c.Harness = &demo.Harness{Discord: discordtest.ForTest(t, config), Timing: discord.LocalTiming(), Wiring: server.Wiring{
		Data: t.TempDir(), Database: pgtest.Address(t),
		Env: app.Env{Clock: c.clock, Secrets: server.SeededSecrets(1), Log: server.Config{LogLevel: slog.LevelWarn}.Logger(&c.log)},
	}}
	c.server = c.Discord.AddServer("The Club")
	c.channel = c.server.AddChannel("games")
	adjust(c.Harness)
	c.ok(c.Start(ctx))
	t.Cleanup(func() {
		c.ok(c.Stop())
		log := c.log.String()
		if discordtest.HoldsToken(log) || !c.expectsErrors && strings.Contains(log, "level=ERROR") {
			t.Errorf("the log:\n%s", log)
		}
	})
	return c
}

func (c *club) ok(err error) {
	c.t.Helper()
	if err != nil {
		c.t.Fatalf("%v\nthe log:\n%s", err, c.log.String())
	}
}

// restart stops the bot and starts another on the same store.
func (c *club) restart() {
	c.t.Helper()
	c.ok(c.Stop())
	c.ok(c.Start(c.ctx))
	c.idle()
}

// advance moves both the bot's clock and Discord's.
func (c *club) advance(by time.Duration) {
	c.t.Helper()
	c.Discord.Advance(by)
	c.clock.Advance(by)
	c.idle()
}

func (c *club) idle() {
	c.t.Helper()
	c.ok(c.Bot.Idle(c.ctx))
}

func (c *club) settled(reply discordtest.Message, err error) discordtest.Message {
	c.t.Helper()
	c.ok(err)
	c.idle()
	return reply
}

func (c *club) run(who *discordtest.Person, in *discordtest.Channel, line string, files ...discordtest.File) discordtest.Message {
	c.t.Helper()
	return c.settled(who.Run(c.ctx, in, line, files...))
}

func (c *club) press(who *discordtest.Person, on discordtest.Message, label string) discordtest.Message {
	c.t.Helper()
	return c.settled(who.Press(c.ctx, on, label))
}

func (c *club) suggest(who *discordtest.Person, in *discordtest.Channel, line string) []discordtest.Item {
	c.t.Helper()
	items, err := who.Suggest(c.ctx, in, line)
	c.ok(err)
	return items
}

// says fails the test unless the message holds all of the words.
func (c *club) says(m discordtest.Message, words ...string) {
	c.t.Helper()
	for _, want := range words {
		if !strings.Contains(m.Text(), want) {
			c.t.Errorf("want %q in:\n%s", want, m.Text())
		}
	}
}

// latest is the newest public message of a channel.
func (c *club) latest(in *discordtest.Channel) discordtest.Message {
	c.t.Helper()
	all := in.Messages()
	if len(all) == 0 {
		c.t.Fatalf("nothing is posted in #%s", in.Name)
	}
	return all[len(all)-1]
}

// duel is one game at a club.
type duel struct {
	*club
	driver  *demo.Driver
	thread  *discordtest.Channel
	players game.PerSide[*discordtest.Person]
}

// duel starts a game between two new members, with more options of /game new.
func (c *club) duel(options string) duel {
	c.t.Helper()
	return c.duelBetween(c.server.AddPerson("Ann"), c.server.AddPerson("Bea"), options)
}

func (c *club) duelBetween(red, blue *discordtest.Person, options string) duel {
	c.t.Helper()
	s := &demo.Driver{
		Harness: c.Harness, Server: c.server, Channel: c.channel, Level: game.Easy, Seed: 1,
		Players: game.PerSide[*discordtest.Person]{Red: red, Blue: blue},
	}
	c.ok(s.Begin(c.ctx, options))
	return duel{c, s, s.Thread, s.Players}
}

func (d duel) now() apptest.Game {
	d.t.Helper()
	now, err := records.Read(d.Bot.Store, func(tx store.Reader) (apptest.Game, error) {
		id, err := apptest.Threads.Get(tx, records.KeyOf(d.driver.Server.ID)+records.KeyOf(d.driver.Thread.ID))
		if err != nil {
			return apptest.Game{}, err
		}
		return apptest.Read(tx, id)
	})
	d.ok(err)
	return now
}

// seen is the game as the side to act knows it.
func (d duel) seen() games.Seen {
	d.t.Helper()
	now, err := d.driver.Game()
	d.ok(err)
	return now
}

// toAct gives the player whose move it is, and the other.
func (d duel) toAct() (acting, waiting *discordtest.Person) {
	side := d.now().ToAct
	return *d.players.Of(side), *d.players.Of(side.Other())
}

// nextOrder is a legal command for the side to act.
func (d duel) nextOrder() string {
	d.t.Helper()
	line, err := d.driver.NextCommand(d.seen())
	d.ok(err)
	return line
}

// playOrder has the side to act type an order and confirm it.
func (d duel) playOrder() {
	d.t.Helper()
	d.ok(d.driver.PlayOrder(d.ctx, d.seen()))
}

// playToTurn plays until that turn has begun.
func (d duel) playToTurn(turn int) {
	d.t.Helper()
	_, err := d.driver.PlayUntil(d.ctx, func(now games.Seen) bool { return now.View().Turn >= turn })
	d.ok(err)
}

func (d duel) playOut() apptest.Game {
	d.t.Helper()
	_, err := d.driver.PlayUntil(d.ctx, nil)
	d.ok(err)
	return d.now()
}

// unchanged fails the test if do changes the game, posts in its thread or pings a player.
func (d duel) unchanged(do func()) {
	d.t.Helper()
	snapshot := func() (state string, counts [3]int) {
		saved, err := d.now().Table.Save()
		d.ok(err)
		return string(saved), [3]int{len(d.thread.Messages()), d.players.Red.Pings(), d.players.Blue.Pings()}
	}
	state, counts := snapshot()
	do()
	if after, countsAfter := snapshot(); after != state || countsAfter != counts {
		d.t.Errorf("the game changed: %t; posts and pings went from %v to %v", after != state, counts, countsAfter)
	}
}

type sharedBuffer struct {
	mu     sync.Mutex
	buffer bytes.Buffer
}

func (b *sharedBuffer) Write(p []byte) (int, error) {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.buffer.Write(p)
}

func (b *sharedBuffer) String() string {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.buffer.String()
}
