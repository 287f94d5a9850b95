package e2e

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net"
	"net/http"
	"net/url"
	"os"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"golang.org/x/sync/errgroup"

	"umpire/app"
	"umpire/app/delivery"
	"umpire/bot/chat"
	"umpire/bot/discord"
	"umpire/bot/discordtest"
	"umpire/engine/game"
	"umpire/internal/clock"
	"umpire/server"
	"umpire/server/demo"
	"umpire/store/postgres/pgtest"
	"umpire/web"
)

// newHTTPClub is a club whose bot takes interactions by HTTP, and serves the board.
func newHTTPClub(t *testing.T, adjust ...func(*demo.Harness)) *club {
	c := openClub(t, discordtest.Config{}, func(h *demo.Harness) {
		h.ByHTTP, h.Wiring.Listener = true, listen(t)
		h.Wiring.Web = &web.Options{Public: &url.URL{Scheme: "https", Host: "umpire.example"}}
		for _, do := range adjust {
			do(h)
		}
	})
	c.Discord.SetEndpoints(c.Port)
	c.ok(c.Discord.AwaitBot(c.ctx))
	return c
}

func listen(t testing.TB) net.Listener {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { listener.Close() })
	return listener
}

func newClusterClub(t *testing.T, adjust ...func(*demo.Harness)) *club {
	pgtest.Need(t)
	t.Parallel()
	return newHTTPClub(t, adjust...)
}

// another starts one more bot on the club's database.
func (c *club) another() *demo.Harness {
	h := *c.Harness
	h.Wiring.Data, h.Wiring.Listener = c.t.TempDir(), listen(c.t)
	c.ok(h.Start(c.ctx))
	c.t.Cleanup(func() { c.ok(h.Stop()) })
	c.ok(h.Bot.Idle(c.ctx))
	return &h
}

// handOver leaves the club to another bot.
func (c *club) handOver(to *demo.Harness) {
	c.Discord.SetEndpoints(to.Port)
	c.ok(c.Stop())
	*c.Harness = *to
}

func (d duel) due() time.Time {
	left, err := d.Bot.Games.Clock(d.seen().Game)
	d.ok(err)
	return left.Due
}

func TestProcessesThatTakeTurnsPostWhatOneWould(t *testing.T) {
	if testing.Short() {
		t.Skip("it plays two games")
	}
	shared := newClusterClub(t).duel("")
	alone := newHTTPClub(t, func(h *demo.Harness) { h.Wiring.Database = "" }).duel("")
	other := shared.another()
	// An order is a preview and a press, so each of them comes to both.
	shared.Discord.SetEndpoints(shared.Port, other.Port, other.Port)
	for alone.seen().ToAct != game.Nobody && alone.seen().View().Turn < 3 {
		alone.playOrder()
		shared.playOrder()
		shared.ok(other.Bot.Idle(shared.ctx))
	}
	if got, want := textsOf(shared.thread), textsOf(alone.thread); !slices.Equal(got, want) {
		t.Errorf("two processes posted:\n%s\n\none posted:\n%s", strings.Join(got, "\n"), strings.Join(want, "\n"))
	}
}

func TestOnlyTimeWithNoProcessIsGivenBack(t *testing.T) {
	d, _, _ := newClusterClub(t).ranked("")
	due := d.due()
	for range 2 {
		d.advance(50 * time.Second)
		d.handOver(d.another())
	}
	if moved := d.due().Sub(due); moved != 0 {
		t.Errorf("replacing processes moved the deadline by %v", moved)
	}
	d.ok(d.Stop())
	d.clock.Advance(hour)
	d.Discord.Advance(hour)
	d.another()
	d.handOver(d.another())
	if moved := d.due().Sub(due); moved != hour {
		t.Errorf("an hour with no process moved the deadline by %v", moved)
	}
}

func TestATimerRingsOnceAndKnowsWhoWasTurnedAwayElsewhere(t *testing.T) {
	d, ann, _ := newClusterClub(t).ranked("")
	other := d.another()
	pings := ann.Pings()
	d.advance(36 * hour)
	if d.ok(other.Bot.Idle(d.ctx)); ann.Pings() != pings+1 {
		t.Errorf("two processes gave %d reminders", ann.Pings()-pings)
	}
	d.advance(11 * hour)
	heard := make(chan string, 1)
	other.Bot.Store.Hear("turned-away", func(words string) { heard <- words })
	d.Bot.Chat.TurnedAway(app.ServerID(d.server.ID), app.UserID(ann.ID))
	<-heard
	d.handOver(other)
	d.pass(2*hour, 10*time.Minute)
	d.says(d.latest(d.thread), "you have longer")
}

func TestAScreenIsTidiedAwayByTheProcessThatShowedIt(t *testing.T) {
	d := newClusterClub(t).duel("")
	ann := d.players.Red
	old := d.run(ann, d.thread, "/board")
	d.Discord.SetEndpoints(d.another().Port)
	d.run(ann, d.thread, "/board")
	d.eventually("the old board is deleted", func() bool {
		return !slices.ContainsFunc(d.thread.SeenBy(ann), func(m discordtest.Message) bool { return m.ID == old.ID })
	})
}

// askBoard calls one process's board, and decodes its answer.
func (c *club) askBoard(h *demo.Harness, method, path, token string, sent map[string]string) (answer struct{ Token, Revision string }, err error) {
	body, _ := json.Marshal(sent) // They are strings.
	request, err := http.NewRequestWithContext(c.ctx, method, "http://"+h.Wiring.Listener.Addr().String()+path, bytes.NewReader(body))
	if err != nil {
		return answer, err
	}
	request.Header = http.Header{"Content-Type": {"application/json"}, "Authorization": {"Bearer " + token}}
	response, err := (&http.Transport{DisableKeepAlives: true}).RoundTrip(request)
	if err != nil {
		return answer, err
	}
	defer response.Body.Close()
	if response.StatusCode != http.StatusOK {
		return answer, errors.New(response.Status)
	}
	return answer, json.NewDecoder(response.Body).Decode(&answer)
}

func TestABoardHearsOfOrdersPlayedElsewhere(t *testing.T) {
	d := newClusterClub(t).duel("")
	other := d.another()
	_, link, _ := strings.Cut(d.linkIn(d.run(d.players.Red, d.thread, "/open"), "Take Red's seat"), "#link=")
	in, err := d.askBoard(other, http.MethodPost, "/api/sign-in", "", map[string]string{"link": link})
	d.ok(err)
	if _, err := d.askBoard(d.Harness, http.MethodPost, "/api/sign-in", "", map[string]string{"link": link}); err == nil {
		t.Error("a link worked once in each process")
	}
	before, err := d.askBoard(d.Harness, http.MethodGet, "/api/games/1", in.Token, nil)
	d.ok(err)

	// A board also looks for itself now and then, which would hide a lack of news.
	told := make(chan string, 16)
	other.Bot.Store.Hear("game", func(words string) { told <- words })
	var waiting sync.WaitGroup
	waiting.Go(func() {
		if after, err := d.askBoard(other, http.MethodGet, "/api/games/1?after="+url.QueryEscape(before.Revision), in.Token, nil); err != nil || after.Revision == before.Revision {
			t.Errorf("the board stayed at revision %s: %v", after.Revision, err)
		}
	})
	d.playOrder()
	waiting.Wait()
	d.eventually("the other process is told", func() bool { return len(told) > 0 })
}

func TestProcessesShareDiscordsRate(t *testing.T) {
	const rate, each = 50, 15
	c := newClusterClub(t, func(h *demo.Harness) { h.Timing.Requests = rate })
	bots, began := []*server.Server{c.Bot, c.another().Bot, c.another().Bot}, time.Now()
	var posting sync.WaitGroup
	for i := range each * len(bots) {
		posting.Go(func() {
			if _, err := bots[i%len(bots)].Client.Post(c.ctx, app.ChannelID(c.channel.ID), delivery.Key(fmt.Sprint(i)), chat.Message{Text: chat.Plain("Hello")}); err != nil {
				t.Error(err)
			}
		})
	}
	// A slow machine cannot make this fail.
	if posting.Wait(); time.Since(began) < time.Duration(each*len(bots)-1)*time.Second/rate {
		t.Errorf("%d posts took only %v", each*len(bots), time.Since(began))
	}
}

func TestWithNoGatewayARemovalIsFound(t *testing.T) {
	t.Parallel()
	d := newHTTPClub(t).duel("pace:1d")
	d.server.RemoveBot()
	d.pass(3*clock.Day, 6*hour)
	if d.seen().Parked == "" {
		t.Error("the game is not on hold")
	}
	d.nobodyMissed()
	d.advance(28 * clock.Day)
	if known, err := d.Bot.Privacy.KnowsServer(app.ServerID(d.server.ID)); known || err != nil {
		t.Errorf("after a month the server is kept: %v", err)
	}
}

func TestProcessesServeFromAConfigAndShareTheirBackups(t *testing.T) {
	t.Setenv(server.TokenVariable, discordtest.Token)
	database, backups := pgtest.Need(t), t.TempDir()
	ctx, cancel := context.WithTimeout(t.Context(), 4*time.Minute)
	defer cancel()
	c := &club{t: t, ctx: ctx}
	local := discordtest.ForTest(t, discordtest.Config{Clock: time.Now})
	running, stop := context.WithCancel(ctx)
	var serving errgroup.Group
	defer func() {
		stop()
		c.ok(serving.Wait())
	}()
	var configs []server.Config
	for range 2 {
		// A socket's path must be short, which a test's own directory is not.
		data, err := os.MkdirTemp("", "umpire")
		c.ok(err)
		t.Cleanup(func() { os.RemoveAll(data) })
		free := listen(t)
		config, err := server.ParseConfig(fmt.Appendf(nil, "data: %s\nbackups: {directory: %s}\ninteractions: {port: %d}", data, backups, free.Addr().(*net.TCPAddr).Port), "")
		c.ok(errors.Join(err, free.Close()))
		config.Database = database
		configs = append(configs, config)
		serving.Go(func() error {
			defer stop()
			return server.ServeOver(running, config, &c.log, demo.NetworkOf(local), discord.LocalTiming())
		})
	}
	for _, config := range configs {
		for server.Health(ctx, config) != nil || !strings.Contains(c.log.String(), "backed up") {
			c.ok(running.Err())
			time.Sleep(10 * time.Millisecond)
		}
		c.ok(local.CheckEndpoint(discordtest.Port(config.InteractionsPort)))
	}
	stop()
	if c.ok(serving.Wait()); strings.Count(c.log.String(), "backed up") != 1 || strings.Contains(c.log.String(), "level=ERROR") {
		t.Errorf("the log:\n%s", c.log.String())
	}
}
