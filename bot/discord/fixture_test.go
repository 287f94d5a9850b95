package discord

import (
	"bytes"
	"context"
	"errors"
	"log/slog"
	"strings"
	"sync"
	"testing"
	"time"

	"umpire/app"
	"umpire/app/delivery"
	"umpire/bot/chat"
	"umpire/bot/discordtest"
)

var table = []chat.Command{
	{Name: "say", About: strings.Repeat("Long. ", 40), Options: []chat.Option{
		{Name: "words", About: "Text", Suggested: true},
		{Name: "inches", About: "A number", Kind: chat.NumberOption, Suggested: true},
	}},
	{Name: "game new", About: "Every kind of option", Options: []chat.Option{
		{Name: "size", About: "A list", Values: []string{"quick", "standard"}},
		{Name: "opponent", About: "Required, though not first", Kind: chat.PersonOption, Required: true},
		{Name: "drag", About: "A number", Kind: chat.NumberOption},
		{Name: "preview", About: "A flag", Kind: chat.FlagOption},
		{Name: "where", About: "A channel", Kind: chat.ChannelOption},
		{Name: "team", About: "A role", Kind: chat.RoleOption},
		{Name: "force", About: "A file", Kind: chat.FileOption},
	}},
	{Name: "game purge", About: "For managers, beside one for all", ForManagers: true},
	{Name: "setup league open", About: "Nested", ForManagers: true},
}

// fixture is a client on a stand-in, with a handler that the test supplies.
type fixture struct {
	t       *testing.T
	ctx     context.Context
	discord *discordtest.Discord
	server  *discordtest.Server
	channel *discordtest.Channel
	ann     *discordtest.Person
	options Options
	client  *Client
	logged  logBuffer

	handle  func(context.Context, chat.Request) chat.Reply
	suggest func(chat.Request) []chat.Suggestion
	removed chan app.ServerID
	stop    context.CancelFunc
	// ended waits for Run, and gives its error.
	ended func() error
}

type logBuffer struct {
	mu sync.Mutex
	bytes.Buffer
}

func (b *logBuffer) Write(p []byte) (int, error) {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.Buffer.Write(p)
}

func (b *logBuffer) String() string {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.Buffer.String()
}

// newFixture also fails the test if a token reaches the log.
func newFixture(t *testing.T, config discordtest.Config) *fixture {
	t.Parallel()
	ctx, cancel := context.WithTimeout(context.Background(), time.Minute)
	t.Cleanup(cancel)
	r := &fixture{t: t, ctx: ctx, discord: discordtest.ForTest(t, config), removed: make(chan app.ServerID, 8)}
	r.server = r.discord.AddServer("Club")
	r.channel, r.ann = r.server.AddChannel("games"), r.server.AddPerson("Ann")
	r.options = Options{
		Token: discordtest.Token, Timing: LocalTiming(), Network: Network{Transport: r.discord.Transport(), Dial: r.discord.Dial},
		Log: slog.New(slog.NewTextHandler(&r.logged, &slog.HandlerOptions{Level: slog.LevelDebug})),
	}
	r.handle = func(_ context.Context, q chat.Request) chat.Reply { return reply(chat.Plain(q.Options["words"])) }
	t.Cleanup(func() { r.holdsNoToken(r.logged.String()) })
	return r
}

func running(t *testing.T) *fixture { return newFixture(t, discordtest.Config{}).start() }

func (r *fixture) Commands() []chat.Command                                    { return table }
func (r *fixture) Handle(ctx context.Context, q chat.Request) chat.Reply       { return r.handle(ctx, q) }
func (r *fixture) Suggest(_ context.Context, q chat.Request) []chat.Suggestion { return r.suggest(q) }

func (r *fixture) launch() *fixture {
	ctx, stop := context.WithCancel(r.ctx)
	client, result := New(r.options), make(chan error, 1)
	go func() {
		result <- client.Run(ctx, r, func(_ context.Context, id app.ServerID) { r.removed <- id })
	}()
	r.client, r.stop, r.ended = client, stop, sync.OnceValue(func() error { return <-result })
	r.t.Cleanup(func() {
		stop()
		if err := r.ended(); err != nil {
			r.holdsNoToken(err.Error())
		}
	})
	return r
}

func (r *fixture) start() *fixture {
	r.t.Helper()
	r.launch().ok(r.discord.AwaitBot(r.ctx))
	return r
}

func (r *fixture) ok(err error) {
	r.t.Helper()
	if err != nil {
		r.t.Fatalf("%v\nlog:\n%s", err, r.logged.String())
	}
}

func (r *fixture) holdsNoToken(text string) {
	r.t.Helper()
	if strings.Contains(text, r.options.Token) || strings.Contains(text, discordtest.TokenPrefix) {
		r.t.Errorf("a token leaked: %s", text)
	}
}

func (r *fixture) run(line string, files ...discordtest.File) discordtest.Message {
	r.t.Helper()
	m, err := r.ann.Run(r.ctx, r.channel, line, files...)
	r.ok(err)
	return m
}

// works fails the test unless a command is answered.
func (r *fixture) works() {
	r.t.Helper()
	if got := r.run("/say words:here").Text(); got != "here" {
		r.t.Fatalf("the reply is %q", got)
	}
}

func (r *fixture) tryPost(to *discordtest.Channel, key delivery.Key, m chat.Message) (app.MessageID, error) {
	return r.client.Post(r.ctx, app.ChannelID(to.ID), key, m)
}

func (r *fixture) post(to *discordtest.Channel, key delivery.Key, m chat.Message) app.MessageID {
	r.t.Helper()
	id, err := r.tryPost(to, key, m)
	r.ok(err)
	return id
}

func (r *fixture) thread() *discordtest.Channel {
	r.t.Helper()
	_, err := r.client.OpenThread(r.ctx, app.ChannelID(r.channel.ID), "Ann v Bea")
	r.ok(err)
	return r.channel.Threads()[0]
}

func (r *fixture) wantFault(err error, kind delivery.Kind, words string) (retryAfter time.Duration) {
	r.t.Helper()
	fault, ok := errors.AsType[*delivery.Fault](err)
	if !ok || fault.Kind != kind || !strings.Contains(fault.Why, words) {
		r.t.Fatalf("got %#v, want a fault of kind %d that says %q", err, kind, words)
	}
	r.holdsNoToken(fault.Why)
	return fault.RetryAfter
}

func reply(text chat.Text) chat.Reply { return chat.Reply{Message: chat.Message{Text: text}} }

func say(words string) chat.Message { return chat.Message{Text: chat.Plain(words)} }

func texts(messages []discordtest.Message) (all []string) {
	for _, m := range messages {
		all = append(all, m.Text())
	}
	return all
}
