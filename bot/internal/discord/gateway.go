package discord

import (
	"context"
	"errors"
	"fmt"
	"net"
	"net/http"
	"sync"
	"sync/atomic"
	"time"

	"github.com/bwmarrin/discordgo"
	"github.com/gorilla/websocket"
)

// spareIdentifies are never used. Discord resets the token of a bot that spends all 1,000 in a day.
const spareIdentifies = 50

type shard struct{ id, count int }

// fatalCloses are the gateway's reasons that no reconnection will mend.
var fatalCloses = map[int]error{
	4004: ErrBadToken,
	4010: errors.New("the gateway refused the shard numbers: take shards out of the config, and Umpire will use Discord's figure"),
	4011: errors.New("the bot is in too many servers for its shards: raise shards in the config or take it out, and restart"),
	4012: errors.New("the gateway no longer speaks this version of Discord's API: upgrade Umpire"),
	4013: errors.New("the gateway refused Umpire's intents as invalid: upgrade Umpire"),
	4014: errors.New("the gateway refused Umpire's intents as privileged: upgrade Umpire"),
}

func gatewayInfo(into *discordgo.GatewayBotResponse) call {
	return call{method: http.MethodGet, path: "gateway/bot", answer: into}
}

// keepShard opens one fresh session after another. discordgo's own reconnection never gives up and never waits.
func (r *run) keepShard(ctx context.Context, s shard) error {
	var wait time.Duration
	for {
		if err := r.awaitIdentify(ctx, s); err != nil {
			return err
		}
		began := time.Now()
		err := r.session(ctx, s)
		if closed, ok := errors.AsType[*websocket.CloseError](err); ok && fatalCloses[closed.Code] != nil {
			return fatalCloses[closed.Code]
		}
		if ctx.Err() != nil {
			return ctx.Err()
		}
		wait = r.options.Tempo.reconnectWait(wait, time.Since(began))
		r.log.Warn("the gateway session ended", "shard", s.id, "why", redact(err, r.options.Token), "retry_in", wait)
		if err := sleep(ctx, wait); err != nil {
			return err
		}
	}
}

// awaitIdentify goes by Discord's own count, which also holds across restarts of the process.
func (r *run) awaitIdentify(ctx context.Context, s shard) error {
	for {
		var info discordgo.GatewayBotResponse
		if err := r.persist(ctx, "reaching Discord", gatewayInfo(&info)); err != nil {
			return err
		}
		limit := info.SessionStartLimit
		if limit.Remaining >= spareIdentifies+s.count {
			return r.identifies.Wait(ctx)
		}
		wait := max(time.Duration(limit.ResetAfter)*time.Millisecond, r.options.Tempo.FirstReconnect)
		r.log.Error("nearly all of today's gateway logins are spent, so Umpire waits; is it being restarted in a loop?",
			"shard", s.id, "remaining", limit.Remaining, "retry_in", wait)
		if err := sleep(ctx, wait); err != nil {
			return err
		}
	}
}

// session runs until its connection is lost, and says why. It never calls Close,
// which needs the lock that a stuck Open holds; it cuts the connection instead.
func (r *run) session(ctx context.Context, s shard) error {
	ctx, end := context.WithCancelCause(ctx)
	defer end(nil)
	handshake := time.AfterFunc(r.options.Tempo.Handshake, func() { end(errors.New("the gateway did not finish its handshake")) })
	defer handshake.Stop()

	line := &line{end: end}
	session := newSession(r.options)
	session.SyncEvents = true
	session.ShardID, session.ShardCount = s.id, s.count
	session.Identify.Intents = discordgo.IntentsGuilds
	session.Dialer = &websocket.Dialer{Proxy: r.options.Network.Proxy, NetDial: func(network, address string) (net.Conn, error) {
		conn, err := r.options.Network.Dial(ctx, network, address)
		if err != nil {
			return nil, err
		}
		line.Conn = conn
		context.AfterFunc(ctx, func() { conn.Close() })
		return line, nil
	}}
	session.AddHandler(func(*discordgo.Session, *discordgo.Connect) { line.identified.Store(true) })
	session.AddHandler(func(*discordgo.Session, *discordgo.Disconnect) { end(errors.New("the connection was closed")) })
	ready := sync.OnceFunc(func() {
		handshake.Stop()
		r.ready.Add(1)
		context.AfterFunc(ctx, func() { r.ready.Add(-1) })
		r.log.Info("connected to Discord", "shard", s.id, "shards", s.count)
	})
	session.AddHandler(func(_ *discordgo.Session, event *discordgo.Event) {
		if event.Type == "READY" {
			ready()
		}
		r.survive("reading "+event.Type, func() { r.onEvent(event) })
	})
	go r.survive("opening the gateway", func() {
		if err := session.Open(); err != nil {
			end(fmt.Errorf("opening the gateway: %w", err))
		}
	})
	<-ctx.Done()
	return context.Cause(ctx)
}

// longestHeartbeat is above the size of a heartbeat or a close, even under TLS, and far below an Identify's.
const longestHeartbeat = 160

// line is a session's connection. discordgo answers op 9 with an Identify at once, however often
// it comes, and tells nobody. Once a session is open, line ends it rather than carry another.
type line struct {
	net.Conn
	identified atomic.Bool
	end        context.CancelCauseFunc
}

func (l *line) Write(data []byte) (int, error) {
	if l.identified.Load() && len(data) > longestHeartbeat {
		err := errors.New("the gateway invalidated the session")
		l.end(err)
		return 0, err
	}
	return l.Conn.Write(data)
}
