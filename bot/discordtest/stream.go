package discordtest

import (
	"encoding/json"
	"slices"
	"strconv"
)

const (
	resumePath = "/resume"
	// keptEvents is how far back a resume can reach.
	keptEvents = 1024
)

// stream is the events that follow one Identify. It outlives its socket, so that another can resume it.
type stream struct {
	name     string
	shard    [2]uint64
	socket   *session
	ended    bool
	sequence int
	recent   []object
}

// newStream takes the place of any that a lost socket left on the same shard.
func (d *Discord) newStream(s *session, shard [2]uint64) *stream {
	d.gateway.streams = slices.DeleteFunc(d.gateway.streams, func(old *stream) bool {
		return old.ended || old.socket == nil && old.shard == shard
	})
	s.stream = &stream{name: s.name, shard: shard, socket: s}
	d.gateway.streams = append(d.gateway.streams, s.stream)
	return s.stream
}

// release parts a socket from its stream.
func (s *session) release(resumable bool) {
	if s.stream != nil {
		s.stream.socket, s.stream.ended = nil, !resumable
		s.stream = nil
	}
}

func (s *stream) emit(event string, data any) {
	s.sequence++
	packet := object{"op": opDispatch, "s": s.sequence, "t": event, "d": data}
	s.recent = append(s.recent[max(0, len(s.recent)-keptEvents):], packet)
	if s.socket != nil {
		s.socket.send(packet)
	}
}

func (d *Discord) resume(s *session, data []byte) {
	var p struct {
		Token    string
		Name     string `json:"session_id"`
		Sequence int    `json:"seq"`
	}
	if json.Unmarshal(data, &p) != nil || d.revoked || p.Token != "Bot "+Token {
		s.hangUp(closeBadToken)
		return
	}
	at := slices.IndexFunc(d.gateway.streams, func(old *stream) bool { return old.name == p.Name && !old.ended })
	if at < 0 || !s.forResuming {
		s.disrupt(InvalidSession)
		return
	}
	resumed := d.gateway.streams[at]
	missed := resumed.sequence - p.Sequence
	if missed < 0 || missed > len(resumed.recent) {
		s.hangUp(closeBadSequence)
		return
	}
	if resumed.socket != nil {
		resumed.socket.release(true)
	}
	d.gateway.resumes++
	s.stream, resumed.socket = resumed, s
	for _, packet := range resumed.recent[len(resumed.recent)-missed:] {
		s.send(packet)
	}
	resumed.emit("RESUMED", object{})
}

// Resumes counts those that succeeded.
func (d *Discord) Resumes() int {
	d.mu.Lock()
	defer d.mu.Unlock()
	return d.gateway.resumes
}

// carries reports whether a server's events go to this stream. DMs, which have none, go to shard 0.
func (s *stream) carries(server *Server) bool {
	if server == nil {
		return !s.ended && s.shard[0] == 0
	}
	id, _ := strconv.ParseUint(string(server.ID), 10, 64)
	return !s.ended && !server.removed && (id>>22)%s.shard[1] == s.shard[0]
}

// dispatch adds an event to the newest stream for the server, and reports whether there was one.
func (d *Discord) dispatch(server *Server, event string, data any) bool {
	for _, s := range slices.Backward(d.gateway.streams) {
		if s.carries(server) {
			s.emit(event, data)
			return true
		}
	}
	return false
}
