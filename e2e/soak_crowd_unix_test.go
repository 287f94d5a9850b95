//go:build unix

package e2e

import (
	"context"
	"math/rand/v2"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"umpire/app/apptest"
	"umpire/app/games"
	"umpire/app/records"
	"umpire/bot/discordtest"
	"umpire/engine/game"
	"umpire/server/demo"
	"umpire/store"
)

const (
	// soakPlayers is how many orders are in hand at once.
	soakPlayers = 8
	// soakPatience is how long someone waits for an answer before going on. One that is slow may still come.
	soakPatience = 5 * time.Second
)

// crowd is the people who play during a soak.
type crowd struct {
	confirmed, unanswered atomic.Int64
	// giving is read-locked for each order, and patient is set while no answer should be missing.
	giving  sync.RWMutex
	patient bool
	stopped atomic.Bool
	playing sync.WaitGroup

	mu     sync.Mutex
	orders []*typedOrder
}

// start has each player keep to one game for a while, so that its orders come to different processes on each other's heels.
func (c *crowd) start(s *soak, all []*fleetGame) {
	s.t.Cleanup(func() { c.stop() })
	for player := range soakPlayers {
		c.playing.Go(func() {
			for random := rand.New(rand.NewPCG(3, uint64(player))); !c.stopped.Load(); {
				g := all[random.IntN(len(all)/soakPlayers)*soakPlayers+player]
				for n := 0; n < 6 && !c.stopped.Load(); n++ {
					c.play(s, g, random)
					time.Sleep(time.Duration(random.Int64N(int64(300 * time.Millisecond))))
				}
			}
		})
	}
}

// quieten waits for the orders in hand. From then on people wait long for an answer.
func (c *crowd) quieten() {
	c.giving.Lock()
	defer c.giving.Unlock()
	c.patient = true
}

func (c *crowd) stop() []*typedOrder {
	c.stopped.Store(true)
	c.playing.Wait()
	return c.orders
}

// play gives a game a legal, public order, if it can think of one.
func (c *crowd) play(s *soak, g *fleetGame, random *rand.Rand) {
	c.giving.RLock()
	defer c.giving.RUnlock()
	now, err := records.Read(s.uses.Store, func(tx store.Reader) (apptest.Game, error) { return apptest.Read(tx, g.id) })
	if err != nil || now.Stage != games.Playing {
		return
	}
	order, err := now.Table.Suggest(game.Random, random.Uint64())
	if err != nil || isSecret(order) {
		return
	}
	typed := &typedOrder{fleetGame: g, side: now.ToAct, line: demo.CommandFor(now.Table.View(now.ToAct), order) + " preview:false"}
	if typed.sent, err = (*g.players.Of(now.ToAct)).Send(g.thread, typed.line); err != nil {
		s.t.Error(err)
		return
	}
	c.mu.Lock()
	c.orders = append(c.orders, typed)
	c.mu.Unlock()
	ctx, cancel := context.WithTimeout(s.ctx, map[bool]time.Duration{false: soakPatience, true: time.Minute}[c.patient])
	defer cancel()
	if _, err := typed.sent.Acknowledged(ctx); err != nil {
		return
	}
	// A load balancer may send a request again, to another process.
	if random.IntN(10) == 0 {
		typed.sent.Repeat()
	}
	if reply, err := typed.sent.Reply(ctx); err != nil {
		c.unanswered.Add(1)
	} else if strings.HasPrefix(reply.Text(), "Played") {
		c.confirmed.Add(1)
	}
}

// auditThreads holds each thread against its game's log, and counts how often each request is in a log.
func (s *soak) auditThreads(all []*fleetGame) map[discordtest.ID]int {
	recorded, posts, finished := map[discordtest.ID]int{}, 0, 0
	for _, g := range all {
		now := s.auditThread(s.uses.Store, g, recorded)
		shown := g.thread.Messages()
		if g.repeats() > 0 {
			s.t.Errorf("%s has a post twice: %q", g.thread.Name, textsOf(g.thread))
		}
		if posts += len(shown); now.Stage == games.Finished {
			finished++
		} else if len(shown) > 0 && len(shown[len(shown)-1].Controls) == 0 {
			s.t.Errorf("the last post of %s has no buttons: %q", g.thread.Name, textsOf(g.thread))
		}
	}
	s.t.Logf("%d games, of which %d finished, have %d posts", len(all), finished, posts)
	return recorded
}

// auditOrders holds what players were told against the logs.
func (s *soak) auditOrders(orders []*typedOrder, recorded map[discordtest.ID]int) {
	over, cancel := context.WithCancel(s.ctx)
	cancel()
	outcomes := map[string]int{}
	for _, order := range orders {
		_, unacknowledged := order.sent.Acknowledged(over)
		reply, unanswered := order.sent.Reply(over)
		outcome, least, most := "refused", 0, 0
		switch {
		case unacknowledged != nil:
			outcome = "never acknowledged"
		case unanswered != nil:
			outcome, most = "cut off", 1
		case strings.HasPrefix(reply.Text(), "Played"):
			outcome, least, most = "confirmed", 1, 1
		case strings.Contains(reply.Text(), "may not have been done"):
			outcome, most = "told of the database", 1
		}
		times := recorded[order.sent.ID]
		if times < least || times > most {
			s.t.Errorf("%s was %s with %q, and is in the log %d times", order.line, outcome, reply.Text(), times)
		}
		if least < most && times == 1 {
			outcome += ", and played"
		}
		outcomes[outcome]++
	}
	s.t.Logf("of %d orders: %v", len(orders), outcomes)
}
