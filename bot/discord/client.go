// Package discord connects the commands to Discord: it registers them, turns
// interactions into requests, and sends messages.
package discord

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"net/url"
	"runtime/debug"
	"sync/atomic"
	"time"

	"umpire/app"
	"umpire/bot/chat"
	"umpire/internal/cache"
	"umpire/store"
)

// ErrBadToken means that Discord does not accept the bot's token.
var ErrBadToken = errors.New("the bot token was rejected by Discord: open your application at " +
	"https://discord.com/developers/applications, press Reset Token on its Bot page, and give Umpire the new token")

// Network is the way to Discord.
type Network struct {
	Transport http.RoundTripper
	// Dial opens the gateway's connection, through Proxy if there is one.
	Dial  func(ctx context.Context, network, address string) (net.Conn, error)
	Proxy func(*http.Request) (*url.URL, error)
}

// Internet leads to the real Discord.
func Internet() Network {
	transport := http.DefaultTransport.(*http.Transport).Clone()
	transport.MaxIdleConnsPerHost = 64
	return Network{Transport: transport, Dial: transport.DialContext, Proxy: transport.Proxy}
}

// Options set a Client up.
type Options struct {
	Token string
	// Shards is the number of gateway connections, or 0 for Discord's recommendation.
	Shards int
	// Endpoint, if it has a listener, takes the place of the gateway.
	Endpoint Endpoint
	Network  Network
	Timing   Timing
	Log      *slog.Logger
	// Now times bans and tokens, by the clock of whoever waits on them. Without it, the system's is used.
	Now func() time.Time
}

// Client is the bot's link with Discord. It is a chat.Platform, whether or not it is running.
type Client struct {
	members membership
	listed  serverList
	peers   store.Peers
	options Options
	log     *slog.Logger
	rest    *rest
	flood   *requestLimiter
	threads *lostThreads
	watcher Watcher
	// shards is how many gateway sessions there should be, and ready how many there are.
	shards, ready atomic.Int32
	// self is the bot's own user, from READY.
	self atomic.Pointer[app.UserID]

	// seen holds the ids of recent interactions, which a replay delivers again.
	seen *cache.Cache[app.RequestID, struct{}]
	// servers says whose share of the request rate a channel draws on.
	servers *cache.Cache[app.ChannelID, app.ServerID]
	// news holds the announcement channels that the bot has heard of.
	news *cache.Cache[app.ChannelID, struct{}]
	// sent holds recent posts by nonce. Discord's own memory of a nonce lasts only minutes.
	sent *cache.Cache[string, app.MessageID]
	// screens holds the private screens that a later one will replace.
	screens *cache.Cache[screenKey, *screen]
}

var _ chat.Platform = (*Client)(nil)

// New makes a client. It does not connect.
func New(options Options) *Client {
	if options.Now == nil {
		options.Now = time.Now
	}
	return &Client{
		options: options,
		peers:   store.Alone{},
		log:     options.Log,
		rest:    newREST(options),
		flood:   newRequestLimiter(options.Timing),
		threads: newLostThreads(),
		seen:    newCache[app.RequestID, struct{}](),
		servers: newCache[app.ChannelID, app.ServerID](),
		news:    newCache[app.ChannelID, struct{}](),
		screens: newCache[screenKey, *screen](),
		sent:    newCache[string, app.MessageID](),
	}
}

func (c *Client) byHTTP() bool { return c.options.Endpoint.Listener != nil }

// Connected reports whether every shard has a session, or the endpoint is served.
func (c *Client) Connected() bool { return c.ready.Load() >= max(c.shards.Load(), 1) }

// newCache bounds whatever the client remembers. Forgetting costs only a slower or a repeated post.
func newCache[K comparable, V any]() *cache.Cache[K, V] {
	return cache.New[K, V](1<<14, 0)
}

// survive runs do, and logs a panic instead of dying of it.
func (c *Client) survive(doing string, do func()) {
	defer func() {
		if cause := recover(); cause != nil {
			c.log.Error("panic", "doing", doing, "cause", fmt.Sprint(cause), "stack", string(debug.Stack()))
		}
	}()
	do()
}

// sleep waits, unless the context ends first.
func sleep(ctx context.Context, wait time.Duration) error {
	if wait > 0 {
		select {
		case <-time.After(wait):
		case <-ctx.Done():
		}
	}
	return ctx.Err()
}
