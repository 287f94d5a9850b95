package discord

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"runtime"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/bwmarrin/discordgo"
	"github.com/gorilla/websocket"
)

type opcode int

const (
	opDispatch       opcode = 0
	opHeartbeat      opcode = 1
	opIdentify       opcode = 2
	opResume         opcode = 6
	opReconnect      opcode = 7
	opInvalidSession opcode = 9
	opHello          opcode = 10
)

var (
	errInvalidSession = errors.New("the gateway invalidated the session")
	errReconnect      = errors.New("the gateway asked for a new connection")
	errHandshake      = errors.New("the gateway did not finish its handshake")
)

// session is what outlives a connection. discordgo's own, as of v0.29.0, ignores the address
// to resume at, and after a drop closes with the code that destroys a session.
type session struct {
	shard   shard
	address string
	// id is empty until READY.
	id       string
	sequence atomic.Int64
}

type packet struct {
	Op       opcode          `json:"op"`
	Sequence int64           `json:"s"`
	Event    string          `json:"t"`
	Data     json.RawMessage `json:"d"`
}

// connection is one websocket of a session.
type connection struct {
	*run
	session *session
	socket  *websocket.Conn
	writing sync.Mutex
	// handshake is stopped, and opened set, by READY or RESUMED.
	handshake *time.Timer
	opened    bool
	// heartbeat is 0 until Hello.
	heartbeat time.Duration
}

// attend starts or resumes a session on a new connection, and reads it until that is lost.
func (r *run) attend(running context.Context, s *session) (opened bool, err error) {
	ctx, end := context.WithCancelCause(running)
	defer end(nil)
	c := &connection{run: r, session: s, handshake: time.AfterFunc(r.options.Timing.Handshake, func() { end(errHandshake) })}
	defer c.handshake.Stop()
	dialer := websocket.Dialer{Proxy: r.options.Network.Proxy, NetDialContext: r.options.Network.Dial, HandshakeTimeout: r.options.Timing.Handshake}
	address := strings.TrimSuffix(s.address, "/") + "/?v=" + discordgo.APIVersion + "&encoding=json"
	if c.socket, _, err = dialer.DialContext(ctx, address, nil); err != nil { //nolint:bodyclose // The socket is the body.
		return false, fmt.Errorf("opening the gateway: %w", err)
	}
	context.AfterFunc(ctx, func() {
		if running.Err() != nil {
			// Only a shutdown says goodbye, since that destroys the session.
			_ = c.socket.WriteControl(websocket.CloseMessage, websocket.FormatCloseMessage(websocket.CloseNormalClosure, ""), time.Now().Add(time.Second))
		}
		c.socket.Close()
	})
	for err == nil {
		err = c.read(ctx)
	}
	if c.opened {
		r.ready.Add(-1)
	}
	end(err)
	return c.opened, context.Cause(ctx)
}

func (c *connection) read(ctx context.Context) error {
	if c.heartbeat > 0 {
		// Each heartbeat is answered, so a longer silence means that the connection is dead.
		if err := c.socket.SetReadDeadline(time.Now().Add(c.heartbeat * 3 / 2)); err != nil {
			return err
		}
	}
	var p packet
	if err := c.socket.ReadJSON(&p); err != nil {
		return err
	}
	switch p.Op {
	case opHello:
		return c.greet(ctx, p.Data)
	case opDispatch:
		return c.dispatch(p)
	case opHeartbeat:
		c.beat()
	case opReconnect:
		return errReconnect
	case opInvalidSession:
		if string(p.Data) == "true" {
			return errReconnect
		}
		return errInvalidSession
	default:
	}
	return nil
}

func (c *connection) greet(ctx context.Context, data json.RawMessage) error {
	var hello struct {
		Interval int64 `json:"heartbeat_interval"`
	}
	if json.Unmarshal(data, &hello) != nil || hello.Interval <= 0 || c.heartbeat > 0 {
		return errors.New("the gateway's Hello made no sense")
	}
	c.heartbeat = time.Duration(hello.Interval) * time.Millisecond
	if s, token := c.session, "Bot "+c.options.Token; s.id != "" {
		c.send(opResume, map[string]any{"token": token, "session_id": s.id, "seq": s.sequence.Load()})
	} else {
		c.send(opIdentify, map[string]any{
			"token": token, "intents": discordgo.IntentsGuilds, "shard": []int{s.shard.id, s.shard.count},
			"properties": map[string]string{"os": runtime.GOOS, "browser": "Umpire", "device": "Umpire"},
		})
	}
	go func() {
		for wait := rand.N(c.heartbeat); sleep(ctx, wait) == nil; wait = c.heartbeat {
			c.beat()
		}
	}()
	return nil
}

func (c *connection) dispatch(p packet) error {
	c.session.sequence.Store(p.Sequence)
	if p.Event == "READY" {
		var ready struct {
			ID      string `json:"session_id"`
			Address string `json:"resume_gateway_url"`
		}
		if err := json.Unmarshal(p.Data, &ready); err != nil {
			return err
		}
		c.session.id, c.session.address = ready.ID, ready.Address
	}
	if err := c.members.note(c.session.shard, p.Event, p.Data); err != nil {
		c.log.Error("cannot tell which servers the bot is in", "event", p.Event, "why", err)
	}
	if !c.opened && (p.Event == "READY" || p.Event == "RESUMED") {
		c.handshake.Stop()
		c.opened = true
		c.ready.Add(1)
		c.log.Info("connected to Discord", "shard", c.session.shard.id, "shards", c.session.shard.count, "resumed", p.Event == "RESUMED")
	}
	c.survive("reading "+p.Event, func() {
		if err := c.onEvent(p.Event, p.Data); err != nil {
			c.log.Error("an event could not be read", "event", p.Event, "why", err)
		}
	})
	return nil
}

func (c *connection) beat() {
	if sequence := c.session.sequence.Load(); sequence > 0 {
		c.send(opHeartbeat, sequence)
	} else {
		c.send(opHeartbeat, nil)
	}
}

// send leaves a failure for read to find, which may have the gateway's reason for it.
func (c *connection) send(op opcode, data any) {
	c.writing.Lock()
	defer c.writing.Unlock()
	_ = c.socket.WriteJSON(map[string]any{"op": op, "d": data})
}
