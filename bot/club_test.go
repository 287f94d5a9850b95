package bot

import (
	"cmp"
	"context"
	"fmt"
	"log/slog"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"umpire/app"
	"umpire/app/apptest"
	"umpire/app/delivery"
	"umpire/app/games"
	"umpire/app/records"
	"umpire/app/services"
	"umpire/bot/chat"
	"umpire/engine"
	"umpire/engine/notation"
	"umpire/internal/clock"
	"umpire/store"
	"umpire/store/bolt"
)

// skirmish is a small game with ann's Red to act, in range of bob's Blue.
const skirmish = `
rules: edge
mission: none
table: [48, 36]
turn: 1
to_act: red
units:
  - {id: 1, side: red, models: [{profile: &p {MV: 7, EVS: 4, SKL: 2, AV: 2, MAS: 2, FOR: 1, WP: 2}, weapons: [Slug Rifle], at: [[10, 10], [11.5, 10]]}]}
  - {id: 2, side: red, models: [{profile: *p, weapons: [Slug Rifle], at: [[30, 10]]}]}
  - {id: 3, side: red, models: [{profile: *p, weapons: [Slug Rifle], at: [[40, 10]]}]}
  - {id: 11, side: blue, models: [{profile: *p, weapons: [Slug Rifle], at: [[10, 22], [11.5, 22], [13, 22]]}]}
  - {id: 12, side: blue, models: [{profile: *p, weapons: [Slug Rifle], at: [[30, 22]]}]}
  - {id: 13, side: blue, models: [{profile: *p, weapons: [Slug Rifle], at: [[40, 22]]}]}
`

// club is a server whose members use the commands with no front end between.
type club struct {
	*Bot
	*services.Services
	*hall
	t        testing.TB
	clock    *clock.Manual
	data     string
	server   app.ServerID
	channel  app.ChannelID
	requests int
	// platform, if set, takes the place of the hall.
	platform chat.Platform
}

// hall is a chat.Platform that keeps what is posted.
type hall struct {
	mu      sync.Mutex
	posts   []posted
	threads []app.ChannelID
	faults  map[app.ChannelID]error
}

type posted struct {
	chat.Message
	in app.ChannelID
}

func (h *hall) Post(_ context.Context, to app.ChannelID, key delivery.Key, m chat.Message) (app.MessageID, error) {
	h.mu.Lock()
	defer h.mu.Unlock()
	if err := h.faults[to]; err != nil {
		return "", err
	}
	h.posts = append(h.posts, posted{m, to})
	return app.MessageID(key), nil
}

func (h *hall) OpenThread(context.Context, app.ChannelID, string) (app.ChannelID, error) {
	h.mu.Lock()
	defer h.mu.Unlock()
	thread := app.ChannelID(fmt.Sprint("thread-", len(h.threads)+1))
	h.threads = append(h.threads, thread)
	return thread, nil
}

func (*hall) Venue(context.Context, app.ChannelID) (chat.Venue, error) { return chat.Venue{}, nil }

func (*hall) Edit(context.Context, app.ChannelID, app.MessageID, chat.Message) error { return nil }
func (*hall) AwaitLull(context.Context, app.ChannelID) error                         { return nil }
func (*hall) CanEdit() bool                                                          { return false }
func (*hall) ClearControls(context.Context, app.ChannelID, app.MessageID) error      { return nil }
func (*hall) Pin(context.Context, app.ChannelID, app.MessageID) error                { return nil }
func (*hall) DirectChannel(_ context.Context, with app.UserID) (app.ChannelID, error) {
	return app.ChannelID(with), nil
}

func newClub(t testing.TB) *club {
	c := &club{
		hall: &hall{faults: map[app.ChannelID]error{}}, t: t, clock: clock.NewManual(time.Unix(1e9, 0)),
		data: t.TempDir(), server: "club", channel: "games",
	}
	c.start()
	t.Cleanup(c.stop)
	return c
}

func (c *club) must(err error) {
	c.t.Helper()
	if err != nil {
		c.t.Fatal(err)
	}
}

func (c *club) start() {
	db, err := bolt.Open(filepath.Join(c.data, "store"))
	c.must(err)
	log := slog.New(slog.NewTextHandler(c.t.Output(), nil))
	c.Services = services.New(app.Env{Store: db, Clock: c.clock, Log: log, Secrets: func() engine.Secret { return engine.Secret{1} }}, nil)
	c.Bot = New(c.Services, cmp.Or[chat.Platform](c.platform, c.hall))
	c.must(c.Start())
}

func (c *club) stop() {
	c.Stop()
	c.must(c.Store.Close())
}

func (c *club) restart() {
	c.stop()
	c.start()
}

func (c *club) load(id games.ID) (apptest.Game, error) {
	return records.Read(c.Store, func(tx store.Reader) (apptest.Game, error) { return apptest.Read(tx, id) })
}

func member(name string) chat.Person {
	return chat.Person{ID: app.UserID("id-of-" + name), Name: name}
}

func (c *club) from(name string) chat.Request {
	c.requests++
	return chat.Request{ID: app.RequestID(fmt.Sprint(c.requests)), Server: c.server, Channel: c.channel, From: member(name)}
}

// request reads a line such as "ann: /move unit:1 to:F7".
func (c *club) request(text string) chat.Request {
	c.t.Helper()
	line, err := notation.ParseLine(text, func(name string) (options []string) {
		if cmd, known := c.parts.Find(chat.CommandName(name)); known {
			options = []string{}
			for _, o := range cmd.Options {
				options = append(options, string(o.Name))
			}
		}
		return options
	})
	c.must(err)
	request := c.from(line.Speaker)
	request.Command, request.Options = chat.CommandName(line.Command), map[chat.OptionName]string{}
	for name, value := range line.Options {
		request.Options[chat.OptionName(name)] = value
	}
	for _, option := range []chat.OptionName{"opponent", "player"} {
		if name, given := request.Options[option]; given {
			who := member(name)
			request.Options[option], request.People = string(who.ID), map[app.UserID]chat.Person{who.ID: who}
		}
	}
	return request
}

// send handles a request, and waits for its posts.
func (c *club) send(request chat.Request) chat.Reply {
	c.t.Helper()
	reply := c.Handle(c.t.Context(), request)
	c.must(c.Queue.Idle(c.t.Context()))
	return reply
}

func (c *club) accepted(reply chat.Reply) chat.Reply {
	c.t.Helper()
	if reply.Refused {
		c.t.Fatalf("refused: %s", reply.Text)
	}
	return reply
}

func (c *club) refused(reply chat.Reply, want string) chat.Reply {
	c.t.Helper()
	if !reply.Refused || !strings.Contains(reply.Text.String(), want) {
		c.t.Fatalf("got %q, want a refusal with %q", reply.Text, want)
	}
	return reply
}

func (c *club) try(line string) chat.Reply {
	c.t.Helper()
	return c.send(c.request(line))
}

func (c *club) do(line string) chat.Reply {
	c.t.Helper()
	return c.accepted(c.try(line))
}

// pressing makes a press of the button whose label starts so.
func (c *club) pressing(name string, message chat.Message, label string) chat.Request {
	c.t.Helper()
	request := c.from(name)
	for _, row := range message.Rows {
		if i := slices.IndexFunc(row.Buttons, func(b chat.Button) bool { return strings.HasPrefix(b.Label, label) }); i >= 0 {
			request.Control = row.Buttons[i].ID
			return request
		}
	}
	c.t.Fatalf("no button %q under %q", label, message.Text)
	return request
}

// sitDown starts the skirmish, and gives its opening post.
func (c *club) sitDown(red, blue string) posted {
	c.t.Helper()
	return c.sitDownAt(skirmish, red, blue)
}

func withPosition(challenge chat.Request, position string) chat.Request {
	challenge.Files = map[chat.OptionName]chat.Attachment{
		"position": {Read: func(context.Context, int64) ([]byte, error) { return []byte(position), nil }},
	}
	return challenge
}

func (c *club) sitDownAt(position, red, blue string) posted {
	c.t.Helper()
	c.accepted(c.send(withPosition(c.request(red+": /game new opponent:"+blue), position)))
	c.do(blue + ": /game accept")
	return c.news(2)[1]
}

// news gives the posts since it was last called, of which there must be so many.
func (c *club) news(want int) []posted {
	c.t.Helper()
	posts := c.posts
	c.posts = nil
	if len(posts) != want {
		for _, post := range posts {
			c.t.Log(post.Text)
		}
		c.t.Fatalf("got %d posts, want %d", len(posts), want)
	}
	return posts
}

func (c *club) pinged(post posted, names ...string) {
	c.t.Helper()
	var want []app.UserID
	for _, name := range names {
		id := member(name).ID
		want = append(want, id)
		if !slices.ContainsFunc(post.Text, func(s chat.Span) bool { return s.Ref == string(id) }) {
			c.t.Errorf("%q does not mention %s", post.Text, name)
		}
	}
	if !slices.Equal(post.Ping, want) {
		c.t.Errorf("%q pings %v, want %v", post.Text, post.Ping, want)
	}
}
