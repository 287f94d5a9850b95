//go:build unix

package e2e

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"io"
	"math/rand/v2"
	"net/http"
	"regexp"
	"sync"
	"testing"
	"time"

	"umpire/app"
	"umpire/app/services"
	"umpire/app/sessions"
	"umpire/bot/discordtest"
	"umpire/engine/game"
)

const (
	// A drag asks so often, for so long.
	dragRate   = 30
	dragLength = time.Second
	// boardsOpenIn spreads the boards' first requests, as people's arrivals are.
	boardsOpenIn = 10 * time.Second
)

var (
	loadBoards = flag.Int("load.boards", 2000, "boards that are open in BenchmarkLoad")
	loadDrags  = flag.Int("load.drags", 4, "how many of them are dragging a unit at any moment")
)

// visitor has a board open. The first ones follow the tables, and the rest are at games where someone is thinking.
type visitor struct {
	who    app.Actor
	token  sessions.Token
	number func() int
	// move is what they have in mind, if it is a move.
	move game.Order
}

type visitors struct {
	all     []*visitor
	client  *http.Client
	address string
	ctx     context.Context
	stop    context.CancelFunc
	running sync.WaitGroup

	mu       sync.Mutex
	previews []time.Duration
	failure  error
}

func (l *load) signIn(tables []*loadTable) *visitors {
	v := &visitors{client: &http.Client{Transport: &http.Transport{MaxIdleConnsPerHost: *loadBoards + *loadDrags}}}
	v.ctx, v.stop = context.WithCancel(l.ctx)
	actor := func(g *fleetGame, p *discordtest.Person) app.Actor {
		return app.Actor{Server: g.id.Server, Person: app.Person{ID: app.UserID(p.ID), Name: p.Name}}
	}
	for n := range *loadBoards {
		if n < len(tables) {
			t := tables[n]
			v.all = append(v.all, &visitor{who: actor(&t.fleetGame, t.players.Red), number: func() int { return int(t.number.Load()) }})
			continue
		}
		g, step := l.games[n], l.steps[n%len(l.steps)]
		v.all = append(v.all, &visitor{who: actor(g, *g.players.Of(step.Side)), number: func() int { return g.id.Number }, move: step.Order})
	}
	l.withServices(func(uses *services.Services) {
		for _, one := range v.all {
			v.running.Go(func() {
				var err error
				one.token, err = uses.Sessions.Begin(one.who, 0, time.Hour)
				v.note(err)
			})
		}
		v.running.Wait()
	})
	return v
}

func (v *visitors) note(err error) {
	v.mu.Lock()
	defer v.mu.Unlock()
	if v.failure == nil && v.ctx.Err() == nil {
		v.failure = err
	}
}

func (v *visitors) ask(ctx context.Context, one *visitor, method, path string, body []byte) ([]byte, error) {
	request, err := http.NewRequestWithContext(ctx, method, v.address+"/api/games/"+path, bytes.NewReader(body))
	if err != nil {
		return nil, err
	}
	request.Header.Set("Authorization", "Bearer "+string(one.token))
	response, err := v.client.Do(request)
	if err != nil {
		return nil, err
	}
	defer response.Body.Close()
	answer, err := io.ReadAll(response.Body)
	if response.StatusCode != http.StatusOK {
		err = fmt.Errorf("%s was answered %s", path, answer)
	}
	return answer, err
}

func (v *visitors) pause(length time.Duration) bool {
	select {
	case <-time.After(length):
	case <-v.ctx.Done():
	}
	return v.ctx.Err() == nil
}

var revisionField = regexp.MustCompile(`"revision":"(\w+)"`)

// open has each board await news, as the page does.
func (v *visitors) open(address string) {
	v.address = address
	for i, one := range v.all {
		v.running.Go(func() {
			v.pause(boardsOpenIn * time.Duration(i) / time.Duration(len(v.all)))
			for revision := ""; v.ctx.Err() == nil; {
				number := one.number()
				state, err := v.ask(v.ctx, one, http.MethodGet, fmt.Sprintf("%d?after=%s", number, revision), nil)
				if err != nil {
					v.note(err)
					return
				}
				revision = string(revisionField.FindSubmatch(state)[1])
				for bytes.Contains(state, []byte(`"stage":"finished"`)) && one.number() == number && v.pause(time.Second) {
					revision = ""
				}
			}
		})
	}
}

// drag has one visitor after another drag a unit about the place where they mean to move it.
func (v *visitors) drag() {
	var movers []*visitor
	for _, one := range v.all {
		if one.move.Verb == game.Move && one.move.To.Kind == game.AtPoint {
			movers = append(movers, one)
		}
	}
	for n := range min(*loadDrags, len(movers)) {
		v.running.Go(func() {
			random, frames := rand.New(rand.NewPCG(uint64(n), 0)), time.Tick(time.Second/dragRate)
			for v.ctx.Err() == nil {
				one := movers[random.IntN(len(movers))]
				for range dragRate * dragLength / time.Second {
					<-frames
					v.note(v.preview(one, game.Point{X: game.Length(random.IntN(2000) - 1000), Y: game.Length(random.IntN(2000) - 1000)}))
				}
			}
		})
	}
}

func (v *visitors) preview(one *visitor, aside game.Point) error {
	order := game.Order{Verb: game.Move, Units: one.move.Units, To: one.move.To.Point.Add(aside).Place()}
	body, err := json.Marshal(map[string][]game.Order{"orders": {order}})
	began := time.Now()
	if err == nil {
		_, err = v.ask(v.ctx, one, http.MethodPost, fmt.Sprint(one.number(), "/aim"), body)
	}
	if err == nil {
		v.mu.Lock()
		defer v.mu.Unlock()
		v.previews = append(v.previews, time.Since(began))
	}
	return err
}

func (v *visitors) leave(b *testing.B) error {
	v.stop()
	v.running.Wait()
	v.client.CloseIdleConnections()
	if len(v.previews) == 0 && *loadDrags > 0 && len(v.all) > *loadTables {
		return errors.Join(v.failure, errors.New("nothing was previewed"))
	}
	b.ReportMetric(float64(len(v.previews)), "previews")
	reportWaits(b, map[string][]time.Duration{"preview": v.previews})
	return v.failure
}
