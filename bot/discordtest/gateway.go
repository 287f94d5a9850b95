package discordtest

import (
	"context"
	"encoding/json"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/gorilla/websocket"
)

const (
	opDispatch       = 0
	opHeartbeat      = 1
	opIdentify       = 2
	opResume         = 6
	opReconnect      = 7
	opInvalidSession = 9
	opHello          = 10
	opHeartbeatAck   = 11

	closeDecodeError = 4002
	closeBadToken    = 4004
	closeRateLimited = 4008
	closeBadSequence = 4007
	closeTimedOut    = 4009
	closeBadShard    = 4010
	closeNeedsShards = 4011
	closePrivileged  = 4014

	privilegedIntents = 1<<1 | 1<<8 | 1<<15
	dailyIdentifies   = 1000
	identifyWindow    = "identifies"
)

type gateway struct {
	sessions   []*session
	streams    []*stream
	resumes    int
	spoilt     []Disruption
	identifies int
	dialled    int
}

// session is one websocket. Discord.mu guards it.
type session struct {
	name   string
	socket *websocket.Conn
	// outbox lets the bot read slowly without holding up the stand-in.
	outbox chan frame
	// stream is set while the socket carries one.
	stream *stream
	// forResuming marks a socket opened at the resume_gateway_url.
	forResuming bool
	mute        bool
}

type frame struct {
	kind int
	data []byte
}

type packet struct {
	Op   int             `json:"op"`
	Data json.RawMessage `json:"d"`
}

func (d *Discord) gatewayInfo(*call) (any, *apiError) {
	left, reset := dailyIdentifies, 24*time.Hour
	if w := d.windows[identifyWindow]; w != nil && d.now().Before(w.ends) {
		left, reset = left-w.used, w.ends.Sub(d.now())
	}
	return object{"url": d.gatewayURL(), "shards": d.config.Shards, "session_start_limit": object{
		"total": dailyIdentifies, "remaining": left, "reset_after": reset.Milliseconds(), "max_concurrency": 1,
	}}, nil
}

func (d *Discord) gatewayURL() string { return "ws://" + d.listener.Addr().String() + "/gateway" }

func (d *Discord) serveGateway(w http.ResponseWriter, r *http.Request) {
	socket, err := new(websocket.Upgrader).Upgrade(w, r, nil)
	if err != nil {
		return
	}
	s := &session{socket: socket, outbox: make(chan frame, 1<<14), forResuming: strings.Contains(r.URL.Path, resumePath)}
	go s.write()
	d.mu.Lock()
	d.gateway.dialled++
	s.name = "session" + strconv.Itoa(d.gateway.dialled)
	d.gateway.sessions = append(d.gateway.sessions, s)
	s.send(object{"op": opHello, "d": object{"heartbeat_interval": d.config.Heartbeat.Milliseconds()}})
	d.mu.Unlock()
	for err == nil {
		var data []byte
		if _, data, err = socket.ReadMessage(); err == nil {
			d.receive(s, data)
		}
	}
	d.mu.Lock()
	defer d.mu.Unlock()
	s.release(!websocket.IsCloseError(err, websocket.CloseNormalClosure, websocket.CloseGoingAway))
	d.gateway.sessions = slices.DeleteFunc(d.gateway.sessions, func(other *session) bool { return other == s })
	close(s.outbox)
	socket.Close()
	d.changed.raise()
}

func (s *session) write() {
	for f := range s.outbox {
		if s.socket.WriteMessage(f.kind, f.data) != nil {
			s.socket.Close()
		}
	}
}

func (s *session) send(o object) {
	if !s.mute {
		s.outbox <- frame{websocket.TextMessage, o.encode()}
	}
}

func (s *session) hangUp(code int) {
	s.release(false)
	s.mute = true
	s.outbox <- frame{websocket.CloseMessage, websocket.FormatCloseMessage(code, "")}
}

func (d *Discord) receive(s *session, data []byte) {
	d.mu.Lock()
	defer d.mu.Unlock()
	defer d.changed.raise()
	var p packet
	if len(data) > 4096 || json.Unmarshal(data, &p) != nil {
		d.violate("a gateway packet of %d bytes is too long or malformed", len(data))
		s.hangUp(closeDecodeError)
		return
	}
	if left, _ := d.spend(s.name, 120, time.Minute); left < 0 && d.config.RateLimits {
		d.violate("more than 120 gateway packets in a minute")
		s.hangUp(closeRateLimited)
		return
	}
	switch p.Op {
	case opHeartbeat:
		s.send(object{"op": opHeartbeatAck})
	case opIdentify:
		d.identify(s, p.Data)
	case opResume:
		d.resume(s, p.Data)
	}
}

func (d *Discord) identify(s *session, data []byte) {
	p := struct {
		Token   string
		Intents int
		Shard   [2]uint64
	}{Shard: [2]uint64{0, 1}}
	malformed := json.Unmarshal(data, &p) != nil
	d.gateway.identifies++
	if left, _ := d.spend(identifyWindow, dailyIdentifies, 24*time.Hour); left <= 0 {
		d.violate("the day's Identifies are used up, so the token was reset")
		d.revoked = true
	}
	if left, _ := d.spend("identify gap", 1, 5*time.Second); left < 0 && d.config.RateLimits {
		d.violate("two Identifies within five seconds")
	}
	switch {
	case len(d.gateway.spoilt) > 0:
		s.disrupt(d.gateway.spoilt[0])
		d.gateway.spoilt = d.gateway.spoilt[1:]
	case malformed:
		s.hangUp(closeDecodeError)
	case d.revoked || p.Token != "Bot "+Token:
		s.hangUp(closeBadToken)
	case p.Shard[0] >= p.Shard[1]:
		s.hangUp(closeBadShard)
	case p.Shard[1] < uint64(d.config.Shards):
		s.hangUp(closeNeedsShards)
	case p.Intents&privilegedIntents != 0:
		s.hangUp(closePrivileged)
	default:
		d.welcome(d.newStream(s, p.Shard))
	}
}

func (d *Discord) welcome(s *stream) {
	servers := slices.DeleteFunc(d.serversInOrder(), func(server *Server) bool { return !s.carries(server) })
	listed := []object{}
	for _, server := range servers {
		listed = append(listed, object{"id": server.ID, "unavailable": true})
	}
	s.emit("READY", object{
		"v": 9, "session_id": s.name, "resume_gateway_url": d.gatewayURL() + resumePath, "guilds": listed,
		"user": object{"id": BotID, "username": "Umpire", "bot": true}, "application": object{"id": BotID},
	})
	for _, server := range servers {
		s.emit("GUILD_CREATE", server.wire())
	}
}

// AwaitBot waits until the bot has registered its commands and every shard is connected, or it has an endpoint.
func (d *Discord) AwaitBot(ctx context.Context) error {
	return d.await(ctx, &d.changed, "the bot to connect", func() bool {
		shards, wanted := map[uint64]bool{}, uint64(1)
		for _, s := range d.gateway.sessions {
			if s.stream != nil {
				shards[s.stream.shard[0]], wanted = true, s.stream.shard[1]
			}
		}
		return len(d.commands) > 0 && (uint64(len(shards)) == wanted || len(d.endpoints.ports) > 0)
	})
}

// AwaitOffline waits until the bot has no connection to the gateway.
func (d *Discord) AwaitOffline(ctx context.Context) error {
	return d.await(ctx, &d.changed, "the bot to disconnect", func() bool { return len(d.gateway.sessions) == 0 })
}
