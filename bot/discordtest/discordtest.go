// Package discordtest is a local Discord, for tests and the demo. It serves the
// REST API and the gateway on loopback, can send interactions by HTTP, holds a bot to Discord's limits, and
// lets a program act as the people who use it.
package discordtest

import (
	"cmp"
	"context"
	"fmt"
	"net"
	"net/http"
	"strconv"
	"strings"
	"sync"
	"time"
)

// Token is the only bot token that the stand-in accepts.
const Token = "MTAwMDAwMDAwMDAwMDAwMDAw.stand-in.not-a-real-token"

// BotID is the id of both the bot's user and its application.
const BotID ID = "100000000000000000"

// Epoch is when a stand-in's clock starts, unless it is given one.
var Epoch = time.Date(2026, time.January, 3, 12, 0, 0, 0, time.UTC)

// HoldsToken reports whether text gives away the bot's token, or an interaction's.
func HoldsToken(text string) bool {
	return strings.Contains(text, Token) || strings.Contains(text, TokenPrefix)
}

// Config sets a stand-in up. The zero value suits most tests.
type Config struct {
	// Clock is the time before any Advance. Without one, time stands still.
	Clock func() time.Time
	// RateLimits turns on the global, channel, webhook and Identify limits.
	RateLimits bool
	// Latency is how long each call takes to answer, in real time. It takes effect halfway.
	Latency time.Duration
	// DropFiles keeps the names and sizes of uploads, but not their bytes.
	DropFiles bool
	// Shards is the number that the gateway recommends, and the fewest that it accepts.
	Shards    int
	Heartbeat time.Duration
	// Inspect is shown the JSON of every request that has any.
	Inspect func(route Route, payload []byte)
}

// Discord is one stand-in. Its methods, and those of all that it holds, may be called concurrently.
type Discord struct {
	config    Config
	listener  net.Listener
	web       *http.Server
	transport *http.Transport
	// sender carries interactions to endpoints.
	sender *http.Client

	mu          sync.Mutex
	changed     signal
	advanced    time.Duration
	issued      map[idSeries]uint64
	violations  []string
	requests    map[Route]int
	faults      map[Route][]Fault
	outage      Fault
	windows     map[string]*window
	revoked     bool
	bannedUntil time.Time
	banInJSON   bool

	gateway      gateway
	endpoints    endpoints
	commands     map[ID][]command // by server; those for every server are under ""
	launches     []*launch
	entryPoint   []command
	servers      map[ID]*Server
	channels     map[ID]*Channel
	people       map[ID]*Person
	interactions map[string]*Interaction // by token
	uploads      map[ID]File
}

// New starts a stand-in on a loopback port.
func New(config Config) (*Discord, error) {
	listener, err := net.Listen("tcp", Port(0).address())
	if err != nil {
		return nil, fmt.Errorf("starting the stand-in Discord: %w", err)
	}
	if config.Clock == nil {
		config.Clock = func() time.Time { return Epoch }
	}
	config.Shards = max(config.Shards, 1)
	config.Heartbeat = cmp.Or(config.Heartbeat, 41250*time.Millisecond)
	d := &Discord{
		config: config, listener: listener,
		issued: map[idSeries]uint64{}, requests: map[Route]int{}, faults: map[Route][]Fault{},
		windows: map[string]*window{}, commands: map[ID][]command{},
		servers: map[ID]*Server{}, channels: map[ID]*Channel{}, people: map[ID]*Person{},
		interactions: map[string]*Interaction{}, uploads: map[ID]File{},
	}
	d.transport = d.Port().Transport()
	d.sender = &http.Client{Transport: &http.Transport{MaxIdleConnsPerHost: 256}}
	d.web = &http.Server{Handler: d.router(), ReadHeaderTimeout: time.Minute}
	go func() { _ = d.web.Serve(listener) }() // It ends only when closed.
	return d, nil
}

// Test is the part of *testing.T that ForTest needs.
type Test interface {
	Cleanup(func())
	Error(...any)
	Fatal(...any)
}

// ForTest starts a stand-in that lasts as long as the test, and fails it for any violation.
func ForTest(t Test, config Config) *Discord {
	d, err := New(config)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		d.Close()
		for _, violation := range d.TakeViolations() {
			t.Error("the bot broke a rule of Discord's:", violation)
		}
	})
	return d
}

// Close drops every connection and stops listening.
func (d *Discord) Close() {
	d.web.Close()
	d.transport.CloseIdleConnections()
	d.sender.CloseIdleConnections()
	d.Disrupt(Drop)
}

// Advance moves the stand-in's clock on.
func (d *Discord) Advance(by time.Duration) {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.advanced += by
}

func (d *Discord) now() time.Time { return d.config.Clock().Add(d.advanced) }

// TakeViolations gives, and forgets, what the bot did that a correct bot never would.
func (d *Discord) TakeViolations() []string {
	d.mu.Lock()
	defer d.mu.Unlock()
	taken := d.violations
	d.violations = nil
	return taken
}

func (d *Discord) violate(format string, args ...any) {
	d.violations = append(d.violations, fmt.Sprintf(format, args...))
}

// ID is a snowflake.
type ID string

// An idSeries numbers one kind of thing, so that the ids of interactions do not
// depend on how many messages the bot had posted by then.
type idSeries uint64

const (
	placeIDs idSeries = iota + 2
	threadIDs
	interactionIDs
	messageIDs
)

func (d *Discord) newID(s idSeries) ID {
	d.issued[s]++
	return ID(strconv.FormatUint((uint64(s)<<35+d.issued[s])<<22, 10))
}

// signal wakes those who wait for something to change. Discord.mu guards it.
type signal struct{ waiting []chan struct{} }

func (s *signal) raise() {
	for _, wake := range s.waiting {
		close(wake)
	}
	s.waiting = nil
}

// await calls done, under the lock, after each signal until it is satisfied.
func (d *Discord) await(ctx context.Context, on *signal, what string, done func() bool) error {
	d.mu.Lock()
	defer d.mu.Unlock()
	for !done() {
		if ctx.Err() != nil {
			return fmt.Errorf("waiting for %s: %w (violations: %q)", what, context.Cause(ctx), d.violations)
		}
		wake := make(chan struct{})
		on.waiting = append(on.waiting, wake)
		d.mu.Unlock()
		select {
		case <-wake:
		case <-ctx.Done():
		}
		d.mu.Lock()
	}
	return nil
}
