//go:build unix

package e2e

import (
	"context"
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"umpire/app/apptest"
	"umpire/app/games"
	"umpire/app/records"
	"umpire/bot/discordtest"
	"umpire/engine"
	"umpire/engine/game"
	"umpire/server/demo"
	"umpire/store"
)

// strip is a table whose board is quick to draw, for a ruleset and a kind of model.
const strip = `
rules: %s
mission: none
table: [200, 30]
units:
  - {side: red, models: [{%[2]s, at: [[90, 5], [91.5, 5], [93, 5]]}]}
  - {side: red, models: [{%[2]s, at: [[110, 5], [111.5, 5], [113, 5]]}]}
  - {side: blue, models: [{%[2]s, at: [[90, 25], [91.5, 25], [93, 25]]}]}
  - {side: blue, models: [{%[2]s, at: [[110, 25], [111.5, 25], [113, 25]]}]}
`

func stripTables(t *testing.T) (tables []engine.Game) {
	for _, kit := range [][]any{{"edge", "type: Rabble, weapons: [Slug Rifle]"}, {"classic", "type: Regular, weapons: [Rifle]"}} {
		table, _, err := engine.New(game.Setup{Position: fmt.Appendf(nil, strip, kit...)}, game.Entropy{})
		if err != nil {
			t.Fatal(err)
		}
		tables = append(tables, table)
	}
	return tables
}

// typedOrder is an order that a player has typed, or is about to.
type typedOrder struct {
	*fleetGame
	side game.Side
	line string
	// shown is what the thread's posts said before it.
	shown map[discordtest.ID]string
	sent  *discordtest.Interaction
}

func TestKillingTheBotLosesNothing(t *testing.T) {
	if testing.Short() {
		t.Skip("it starts 200 processes")
	}
	t.Parallel()
	const kills, servers, games, ordersAtOnce = 200, 3, 60, 4
	f, random := newFleet(t, discordtest.Config{}, servers, games, stripTables(t)), rand.New(rand.NewPCG(1, 2))
	var all, round []*typedOrder
	for range kills {
		previous := round
		round = f.thinkOfOrders(ordersAtOnce, random)
		bot := f.startChild(false)
		// Discord may deliver again whatever a lost session was sent.
		for _, order := range previous {
			order.sent.Repeat()
		}
		for _, order := range round {
			var err error
			order.sent, err = (*order.players.Of(order.side)).Send(order.thread, order.line)
			f.ok(err)
		}
		f.ok(round[random.IntN(len(round))].awaitAnyStage(f.ctx, random))
		time.Sleep(time.Duration(random.Int64N(int64(3 * time.Millisecond))))
		bot.kill()
		all = append(all, round...)
	}
	f.startChild(false).stop()
	f.withStore(func(db store.Store) { f.audit(db, all) })
}

// thinkOfOrders gives a legal, public order for each of a few games.
func (f *fleet) thinkOfOrders(count int, random *rand.Rand) (orders []*typedOrder) {
	f.withStore(func(db store.Store) {
		for _, n := range random.Perm(len(f.games)) {
			g := f.games[n]
			now, err := records.Read(db, func(tx store.Reader) (apptest.Game, error) { return apptest.Read(tx, g.id) })
			f.ok(err)
			if now.Stage != games.Playing {
				continue
			}
			order, err := now.Table.Suggest(game.Random, random.Uint64())
			f.ok(err)
			if isSecret(order) {
				continue
			}
			next := &typedOrder{fleetGame: g, side: now.ToAct, line: demo.CommandFor(now.Table.View(now.ToAct), order) + " preview:false"}
			next.shown = map[discordtest.ID]string{}
			for _, post := range g.thread.Messages() {
				next.shown[post.ID] = post.Content
			}
			if orders = append(orders, next); len(orders) == count {
				return
			}
		}
	})
	return orders
}

// awaitAnyStage picks the moment by what has happened, so that a slow machine is killed in the same places as a fast one.
func (g *typedOrder) awaitAnyStage(ctx context.Context, random *rand.Rand) (err error) {
	switch stage := random.IntN(10); {
	case stage < 1:
	case stage < 5:
		_, err = g.sent.Acknowledged(ctx)
	case stage < 8:
		_, err = g.sent.Reply(ctx)
	default:
		_, err = g.thread.Await(ctx, "", func(post discordtest.Message) bool { return post.Content != g.shown[post.ID] })
	}
	return err
}

// audit holds what players were told, and what they were shown, against the games' logs.
func (f *fleet) audit(db store.Store, orders []*typedOrder) {
	recorded, repeats := map[discordtest.ID]int{}, 0
	for _, g := range f.games {
		f.auditThread(db, g, recorded)
		repeats += g.repeats()
	}
	over, cancel := context.WithCancel(f.ctx)
	cancel()
	var confirmed, keptUnanswered, lostUnanswered int
	for _, order := range orders {
		reply, err := order.sent.Reply(over)
		switch played, times := strings.HasPrefix(reply.Text(), "Played"), recorded[order.sent.ID]; {
		case times > 1 || err == nil && played != (times == 1):
			f.t.Errorf("%s was answered %q, and is in the log %d times", order.line, reply.Text(), times)
		case played:
			confirmed++
		case times == 1:
			keptUnanswered++
		case err != nil:
			lostUnanswered++
		}
	}
	f.t.Logf("of %d orders, %d were confirmed; %d were cut off after their commit and %d before; %d posts were repeated",
		len(orders), confirmed, keptUnanswered, lostUnanswered, repeats)
	if confirmed == 0 || keptUnanswered == 0 || lostUnanswered == 0 {
		f.t.Error("the kills missed a stage of an order")
	}
}

// auditThread checks that every order is posted in its place, and counts how often each request is in the log.
func (f *fleet) auditThread(db store.Store, g *fleetGame, recorded map[discordtest.ID]int) apptest.Game {
	entries, err := records.Read(db, func(tx store.Reader) ([]games.Entry, error) { return apptest.Log.All(tx, g.id.Key()) })
	f.ok(err)
	now, err := records.Read(db, func(tx store.Reader) (apptest.Game, error) { return apptest.Read(tx, g.id) })
	f.ok(err)
	if len(entries) != int(now.Head.Number)+1 {
		f.t.Errorf("%s is at order %d, and its log has %d entries", g.thread.Name, now.Head.Number, len(entries))
	}
	posts := g.thread.Messages()
	for _, entry := range entries[seededEntries:] {
		recorded[discordtest.ID(entry.DiceNonce)]++
		at := slices.IndexFunc(posts, func(post discordtest.Message) bool { return tells(post, entry) })
		if at < 0 {
			f.t.Fatalf("%s: order %d was not posted in its place: %v\n%s", g.thread.Name, entry.Step.Number, entry.Events, strings.Join(textsOf(g.thread), "\n--\n"))
		}
		posts = posts[at:]
	}
	return now
}

// repeats counts the posts that say what the one before does.
func (g *fleetGame) repeats() int {
	posts := g.thread.Messages()
	return len(posts) - len(slices.CompactFunc(posts, func(a, b discordtest.Message) bool { return a.Content == b.Content }))
}

// tells reports whether a post has the first line of an entry, or says that it had no room for some. The end of a phase needs no line.
func tells(post discordtest.Message, entry games.Entry) bool {
	i := slices.IndexFunc(entry.Events, func(e game.Event) bool { return !e.Secret && e.Text != "" && e.Kind != game.Detailed })
	if i < 0 || entry.Order.Verb == game.Done || strings.Contains(post.Text(), " more, under Dice") {
		return true
	}
	// A post gives squares without coordinates, and a long one lists its moves on one line.
	e := entry.Events[i]
	return strings.Contains(post.Text(), coordinates.ReplaceAllString(e.Text, "$1")) ||
		e.Act == game.ActMove && strings.Contains(post.Text(), fmt.Sprintf("(%d) to %s", e.Unit, e.At.Square()))
}

var coordinates = regexp.MustCompile(`\b([A-Z]{1,2}\d+) \([\d.]+,[\d.]+\)`)
