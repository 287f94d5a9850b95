package discordtest

import (
	"encoding/json"
	"time"
)

// Disruption is a way for the gateway to go wrong.
type Disruption int

// The disruptions.
const (
	// Reconnect is op 7, and InvalidSession op 9.
	Reconnect Disruption = iota
	InvalidSession
	// StrayAck is op 11, which is harmless except in place of READY.
	StrayAck
	// BadToken closes with 4004.
	BadToken
	// RefusedIntents closes with 4014.
	RefusedIntents
	// Mute keeps the connection but says no more.
	Mute
	// Drop cuts the connection without a word.
	Drop
	// TimedOut closes with 4009, after which the session cannot be resumed.
	TimedOut
)

// Disrupt strikes every open session.
func (d *Discord) Disrupt(how Disruption) {
	d.mu.Lock()
	defer d.mu.Unlock()
	for _, s := range d.gateway.sessions {
		s.disrupt(how)
	}
}

// SpoilIdentifies answers the next Identifies with these, in place of READY.
func (d *Discord) SpoilIdentifies(how ...Disruption) {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.gateway.spoilt = append(d.gateway.spoilt, how...)
}

func (s *session) disrupt(how Disruption) {
	if how != StrayAck {
		s.release(how == Reconnect || how == Mute || how == Drop)
	}
	switch how {
	case Reconnect:
		s.send(object{"op": opReconnect})
	case InvalidSession:
		s.send(object{"op": opInvalidSession, "d": false})
	case StrayAck:
		s.send(object{"op": opHeartbeatAck})
	case BadToken:
		s.hangUp(closeBadToken)
	case RefusedIntents:
		s.hangUp(closePrivileged)
	case TimedOut:
		s.hangUp(closeTimedOut)
	case Mute:
		s.mute = true
	case Drop:
		s.socket.Close()
	}
}

// Dispatch sends the bot an event as it is written, such as one that the stand-in would never make.
func (s *Server) Dispatch(event string, data json.RawMessage) {
	s.d.mu.Lock()
	defer s.d.mu.Unlock()
	s.d.dispatch(s, event, data)
}

// Identifies counts those received, and the connections that they came over.
func (d *Discord) Identifies() (identifies, connections int) {
	d.mu.Lock()
	defer d.mu.Unlock()
	return d.gateway.identifies, d.gateway.dialled
}

// LeaveIdentifies spends the day's Identifies but for n, which all return after a while.
func (d *Discord) LeaveIdentifies(n int, resetAfter time.Duration) {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.windows[identifyWindow] = &window{ends: d.now().Add(resetAfter), used: dailyIdentifies - n}
}
