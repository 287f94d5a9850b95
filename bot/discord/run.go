package discord

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"runtime/debug"
	"sync"
	"time"

	"github.com/bwmarrin/discordgo"
	"golang.org/x/sync/errgroup"
	"golang.org/x/time/rate"

	"umpire/app"
	"umpire/app/delivery"
	"umpire/bot/chat"
)

// run is one call of Run.
type run struct {
	*Client
	handler    chat.Handler
	removed    func(context.Context, app.ServerID)
	identifies *rate.Limiter
	// application receives the application's id from the first READY.
	application chan string
	// quiet is put off by each event. Left alone, Go keeps the memory of a busy spell for minutes.
	quiet        *time.Timer
	clockWarning rate.Sometimes

	// work outlives Run's context by the drain.
	work     context.Context
	mu       sync.Mutex
	draining bool
	inHand   sync.WaitGroup
}

// Run connects, registers the handler's commands and answers them until the context ends. It then
// finishes the requests in hand. It calls removed when the bot is thrown out of a server.
// It reconnects by itself, and fails only for what the operator must mend.
func (c *Client) Run(ctx context.Context, handler chat.Handler, removed func(context.Context, app.ServerID)) error {
	work, abandon := context.WithCancel(context.WithoutCancel(ctx))
	defer abandon()
	r := &run{
		Client: c, handler: handler, removed: removed, work: work,
		identifies: rate.NewLimiter(rate.Every(c.options.Timing.IdentifyGap), 1), application: make(chan string, 1),
		clockWarning: rate.Sometimes{Interval: time.Minute},
	}
	r.quiet = time.AfterFunc(c.options.Timing.Quiet, debug.FreeOSMemory)
	defer r.quiet.Stop()
	err := r.connect(ctx)
	r.drain()
	if ctx.Err() != nil {
		return nil
	}
	return err
}

func (r *run) connect(ctx context.Context) error {
	if r.byHTTP() {
		return r.serveEndpoint(ctx)
	}
	var info discordgo.GatewayBotResponse
	if err := r.persist(ctx, "reaching Discord", gatewayInfo(&info)); err != nil {
		return err
	}
	count := cmp.Or(r.options.Shards, info.Shards, 1)
	r.shards.Store(int32(count))
	group, ctx := errgroup.WithContext(ctx)
	for id := range count {
		group.Go(func() error { return r.keepShard(ctx, shard{id, count}) })
	}
	group.Go(func() error { return r.register(ctx) })
	return group.Wait()
}

func (r *run) register(ctx context.Context) error {
	select {
	case <-ctx.Done():
		return ctx.Err()
	case application := <-r.application:
		path := "applications/" + application + "/commands"
		var registered []json.RawMessage
		if err := r.persist(ctx, "reading the commands", call{method: http.MethodGet, path: path + "?with_localizations=true", answer: &registered}); err != nil {
			return err
		}
		commands := entryPoints(registered)
		for _, command := range definitions(r.handler.Commands()) {
			commands = append(commands, command)
		}
		err := r.persist(ctx, "registering the commands", call{method: http.MethodPut, path: path, body: commands})
		if err == nil {
			r.log.Info("commands registered", "application", application, "commands", len(commands))
		}
		return err
	}
}

// persist repeats a call that the bot cannot start without, for as long as its failure may pass.
func (r *run) persist(ctx context.Context, doing string, request call) error {
	timing := r.options.Timing
	for wait := timing.FirstReconnect; ; wait = timing.reconnectWait(wait, 0) {
		failed := r.rest.do(ctx, request)
		switch {
		case failed == nil || ctx.Err() != nil:
			return ctx.Err()
		case failed.badToken:
			return ErrBadToken
		case failed.Kind != delivery.Passing:
			return fmt.Errorf("%s: %w", doing, failed.fault())
		}
		r.log.Warn(doing+" failed", "why", failed.Why, "retry_in", wait)
		if err := sleep(ctx, max(wait, failed.RetryAfter)); err != nil {
			return err
		}
	}
}

// start reports whether it has, which it does not while draining.
func (r *run) start(doing string, do func()) bool {
	r.mu.Lock()
	defer r.mu.Unlock()
	if !r.draining {
		r.inHand.Go(func() { r.survive(doing, do) })
	}
	return !r.draining
}

func (r *run) drain() {
	r.mu.Lock()
	r.draining = true
	r.mu.Unlock()
	patience, drained := context.WithCancel(r.work)
	go func() {
		r.inHand.Wait()
		drained()
	}()
	if sleep(patience, r.options.Timing.Drain) == nil {
		r.log.Warn("stopped with requests still in hand", "waited", r.options.Timing.Drain)
	}
}
