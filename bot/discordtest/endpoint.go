package discordtest

import (
	"bytes"
	"crypto/ed25519"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"slices"
	"strconv"
	"time"
)

// signingKey is the application's. It is no secret, like the stand-in's token.
var signingKey = ed25519.NewKeyFromSeed(make([]byte, ed25519.SeedSize))

// Sign gives the headers with which the stand-in would send a body at a time.
func Sign(body []byte, at time.Time) http.Header {
	timestamp := strconv.FormatInt(at.Unix(), 10)
	return http.Header{
		"Content-Type":          {"application/json"},
		"X-Signature-Timestamp": {timestamp},
		"X-Signature-Ed25519":   {hex.EncodeToString(ed25519.Sign(signingKey, append([]byte(timestamp), body...)))},
	}
}

// endpoints is the ports on loopback to which interactions go in turn, as through a load balancer.
type endpoints struct {
	ports []Port
	next  int
}

// SetEndpoints has interactions sent by HTTP to each port in turn. With none, they go by the gateway.
func (d *Discord) SetEndpoints(ports ...Port) {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.endpoints.ports = slices.Clone(ports)
}

// CheckEndpoint tries one as Discord does when its address is saved: it must answer a ping, and refuse a false one.
func (d *Discord) CheckEndpoint(port Port) error {
	ping := []byte(`{"type":1}`)
	d.mu.Lock()
	now := d.now()
	d.mu.Unlock()
	status, body, err := d.post(port, Sign(ping, now), ping)
	var pong struct{ Type int }
	if err != nil || status != http.StatusOK || json.Unmarshal(body, &pong) != nil || pong.Type != 1 {
		return errors.Join(err, fmt.Errorf("a ping got status %d and %q", status, body))
	}
	if status, _, err = d.post(port, Sign(nil, now), ping); err != nil || status != http.StatusUnauthorized {
		return errors.Join(err, fmt.Errorf("a bad signature got status %d", status))
	}
	return nil
}

func (d *Discord) post(to Port, header http.Header, body []byte) (status int, answer []byte, err error) {
	request, err := http.NewRequest(http.MethodPost, "http://"+to.address()+"/interactions", bytes.NewReader(body))
	if err != nil {
		return 0, nil, err
	}
	request.Header = header
	response, err := d.sender.Do(request)
	if err != nil {
		return 0, nil, err
	}
	defer response.Body.Close()
	answer, err = io.ReadAll(response.Body)
	return response.StatusCode, answer, err
}

// deliver sends an interaction one way or the other, and reports whether there was a way.
func (d *Discord) deliver(i *Interaction) bool {
	e := &d.endpoints
	if len(e.ports) == 0 {
		return d.dispatch(i.channel.server, "INTERACTION_CREATE", i.event)
	}
	if i.channel.server != nil && i.channel.server.removed {
		return false
	}
	e.next++
	port, header := e.ports[e.next%len(e.ports)], Sign(i.event, d.now())
	go func() {
		status, _, err := d.post(port, header, i.event)
		d.mu.Lock()
		defer d.mu.Unlock()
		if err == nil && status != http.StatusAccepted && status != http.StatusServiceUnavailable {
			d.violate("a signed interaction got status %d", status)
		}
		if i.acknowledged.IsZero() {
			i.late = true
			i.changed.raise()
		}
	}()
	return true
}

func (d *Discord) getApplication(*call) (any, *apiError) {
	application := object{"id": BotID, "bot": object{"id": BotID}, "verify_key": hex.EncodeToString(signingKey.Public().(ed25519.PublicKey))}
	if len(d.endpoints.ports) > 0 {
		application["interactions_endpoint_url"] = "http://" + d.endpoints.ports[0].address() + "/interactions"
	}
	return application, nil
}

func (d *Discord) listServers(c *call) (any, *apiError) {
	const longestPage = 200
	limit, err := strconv.Atoi(c.URL.Query().Get("limit"))
	if err != nil || limit < 1 || limit > longestPage {
		return nil, invalid("the limit must be from 1 to %d", longestPage)
	}
	listed := []object{}
	for _, s := range d.serversInOrder() {
		if !s.removed && s.ID > ID(c.URL.Query().Get("after")) && len(listed) < limit {
			listed = append(listed, object{"id": s.ID, "name": s.Name})
		}
	}
	return listed, nil
}

func listActiveThreads(s *Server) any {
	return object{"threads": s.wire()["threads"], "members": []object{}}
}
