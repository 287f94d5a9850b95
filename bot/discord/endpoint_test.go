package discord

import (
	"bytes"
	"context"
	"fmt"
	"net"
	"net/http"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"umpire/app"
	"umpire/app/delivery"
	"umpire/bot/chat"
	"umpire/bot/discordtest"
	"umpire/store"
)

// startByHTTP gives the endpoint's address.
func (r *fixture) startByHTTP() string {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	r.ok(err)
	port := discordtest.Port(listener.Addr().(*net.TCPAddr).Port)
	r.options.Endpoint.Listener, r.options.Now = listener, func() time.Time { return discordtest.Epoch }
	r.discord.SetEndpoints(port)
	r.launch().ok(r.discord.CheckEndpoint(port))
	r.ok(r.discord.AwaitBot(r.ctx))
	return "http://" + listener.Addr().String()
}

func (r *fixture) status(method, address string, header http.Header, body []byte) int {
	request, err := http.NewRequestWithContext(r.ctx, method, address, bytes.NewReader(body))
	r.ok(err)
	request.Header = header
	response, err := (&http.Transport{DisableKeepAlives: true}).RoundTrip(request)
	r.ok(err)
	defer response.Body.Close()
	return response.StatusCode
}

func TestInteractionsComeByHTTP(t *testing.T) {
	r := newFixture(t, discordtest.Config{})
	var cutOff atomic.Bool
	r.options.Endpoint.Trouble = func() error { return map[bool]error{true: store.ErrUnavailable}[cutOff.Load()] }
	r.suggest = func(chat.Request) []chat.Suggestion { return []chat.Suggestion{{Label: "Some", Value: "some"}} }
	address := r.startByHTTP()
	r.works()
	if items, err := r.ann.Suggest(r.ctx, r.channel, "/say words:"); err != nil || len(items) != 1 {
		t.Errorf("the suggestions are %v: %v", items, err)
	}
	if venue, err := r.client.Venue(r.ctx, app.ChannelID(r.channel.ID)); err != nil || len(venue.Missing) > 0 {
		t.Errorf("the channel is %+v: %v", venue, err)
	}
	if _, connections := r.discord.Identifies(); connections != 0 || r.client.Trouble() != nil {
		t.Errorf("it dialled the gateway %d times, and its trouble is %v", connections, r.client.Trouble())
	}
	for _, want := range []int{http.StatusOK, http.StatusServiceUnavailable} {
		if got := r.status(http.MethodGet, address+"/ready", http.Header{}, nil); got != want {
			t.Errorf("/ready gave %d, want %d", got, want)
		}
		cutOff.Store(true)
	}
	r.stop()
	r.ok(r.ended())
}

func TestOnlyWhatDiscordSignedJustNowIsTaken(t *testing.T) {
	r := newFixture(t, discordtest.Config{})
	r.handle = func(context.Context, chat.Request) chat.Reply {
		t.Error("a refused interaction was answered")
		return chat.Reply{}
	}
	address, now := r.startByHTTP()+"/interactions", discordtest.Epoch
	command := []byte(`{"id":"1","type":2,"token":"t","data":{"name":"say"}}`)
	large := []byte(`{"type":1,"padding":"` + strings.Repeat("x", largestInteraction) + `"}`)
	with := func(name, value string) http.Header {
		header := discordtest.Sign(command, now)
		header.Set(name, value)
		return header
	}
	for name, c := range map[string]struct {
		header http.Header
		body   []byte
		want   int
	}{
		"unsigned":            {http.Header{}, command, http.StatusUnauthorized},
		"of another body":     {discordtest.Sign([]byte(`{"type":1}`), now), command, http.StatusUnauthorized},
		"a short signature":   {with("X-Signature-Ed25519", "abcd"), command, http.StatusUnauthorized},
		"not hex":             {with("X-Signature-Ed25519", "signed"), command, http.StatusUnauthorized},
		"another timestamp":   {with("X-Signature-Timestamp", fmt.Sprint(now.Unix()+1)), command, http.StatusUnauthorized},
		"old":                 {discordtest.Sign(command, now.Add(-oldestInteraction-time.Second)), command, http.StatusUnauthorized},
		"from the future":     {discordtest.Sign(command, now.Add(oldestInteraction+time.Second)), command, http.StatusUnauthorized},
		"large":               {discordtest.Sign(large, now), large, http.StatusRequestEntityTooLarge},
		"not JSON":            {discordtest.Sign([]byte("ping"), now), []byte("ping"), http.StatusBadRequest},
		"a ping, rather late": {discordtest.Sign([]byte(`{"type":1}`), now.Add(-time.Minute)), []byte(`{"type":1}`), http.StatusOK},
	} {
		if got := r.status(http.MethodPost, address, c.header, c.body); got != c.want {
			t.Errorf("%s: status %d, want %d", name, got, c.want)
		}
	}
	if r.discord.Requests(discordtest.Callback) != 0 || !strings.Contains(r.logged.String(), "clock") {
		t.Errorf("something was acknowledged, or the log does not doubt the clock:\n%s", r.logged.String())
	}
}

func TestWithNoGatewayTheServersAreListed(t *testing.T) {
	r := newFixture(t, discordtest.Config{})
	var last *discordtest.Server
	for range serversPage + 5 {
		last = r.discord.AddServer("Another")
	}
	r.server.RemoveBot()
	r.startByHTTP()
	for server, want := range map[*discordtest.Server]bool{last: true, r.server: false} {
		if member, known := r.client.InServer(app.ServerID(server.ID)); member != want || !known {
			t.Errorf("in %s: %v, known: %v", server.Name, member, known)
		}
	}
}

func TestWithNoGatewayALostThreadIsFoundByAnyProcess(t *testing.T) {
	r := newFixture(t, discordtest.Config{})
	news := r.server.AddNewsChannel("news")
	r.startByHTTP()
	open := func() (app.ChannelID, error) {
		return New(r.options).OpenThread(r.ctx, app.ChannelID(news.ID), "Ann v Bea")
	}
	r.discord.Inject(discordtest.OpenThread, discordtest.LostReply)
	_, err := open()
	r.wantFault(err, delivery.Passing, "could not be reached")
	id, err := open()
	if r.ok(err); len(news.Threads()) != 1 || id != app.ChannelID(news.Threads()[0].ID) {
		t.Fatalf("there are %d threads, and the second try gave %s", len(news.Threads()), id)
	}
	r.post(news.Threads()[0], "key", say("In use"))
	if again, err := open(); err != nil || again == id {
		t.Errorf("a thread that is in use was taken for a lost one: %v", err)
	}
}
