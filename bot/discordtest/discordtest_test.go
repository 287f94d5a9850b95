package discordtest_test

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"github.com/bwmarrin/discordgo"
	"github.com/gorilla/websocket"

	"umpire/bot/discordtest"
)

// fixture is a stand-in with plain discordgo as its bot.
type fixture struct {
	*testing.T
	ctx      context.Context
	discord  *discordtest.Discord
	channel  *discordtest.Channel
	ann, bea *discordtest.Person
	bot      *discordgo.Session
}

const quiet = `"allowed_mentions":{"parse":[]}`

func newFixture(t *testing.T, config discordtest.Config) *fixture {
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
	t.Cleanup(cancel)
	w := &fixture{T: t, ctx: ctx, discord: discordtest.ForTest(t, config)}
	server := w.discord.AddServer("Club")
	w.channel, w.ann, w.bea = server.AddChannel("games"), server.AddPerson("Ann"), server.AddPerson("Bea")
	w.bot, _ = discordgo.New("Bot " + discordtest.Token)
	w.bot.Client = &http.Client{Transport: w.discord.Transport()}
	w.bot.Dialer = &websocket.Dialer{NetDialContext: w.discord.Dial}
	w.bot.ShouldReconnectOnError, w.bot.ShouldRetryOnRateLimit = false, false
	return w
}

func (w *fixture) ok(err error) {
	w.Helper()
	if err != nil {
		w.Fatal(err)
	}
}

// want makes a call and checks its error code, which is 0 for success and 429 for a rate limit.
func (w *fixture) want(code int, method, path, body string) (id string) {
	w.Helper()
	w.bot.Ratelimiter = discordgo.NewRatelimiter()
	answer, err := w.bot.Request(method, discordgo.EndpointAPI+path, json.RawMessage(body))
	var got struct {
		Code int
		ID   string
	}
	_ = json.Unmarshal(answer, &got) // Not every answer is an object.
	if _, limited := errors.AsType[*discordgo.RateLimitError](err); limited {
		got.Code = http.StatusTooManyRequests
	}
	if got.Code != code || (err == nil) != (code == 0) {
		w.Errorf("%s %s %.200s: got %v, want code %d", method, path, body, err, code)
	}
	return got.ID
}

func (w *fixture) post(code int, fields string) string {
	w.Helper()
	return w.want(code, "POST", "channels/"+string(w.channel.ID)+"/messages", "{"+quiet+","+fields+"}")
}

func (w *fixture) wantViolations(n int) {
	w.Helper()
	if got := w.discord.TakeViolations(); len(got) != n {
		w.Errorf("violations %q, want %d", got, n)
	}
}

// interaction has Ann send a command, and gives the paths of its callback and its webhook.
func (w *fixture) interaction() (callback, hook string) {
	if w.bot.State.SessionID == "" {
		w.ok(w.bot.Open())
		w.want(0, "PUT", "applications/"+string(discordtest.BotID)+"/commands", `[{"name":"go","description":"Go"}]`)
	}
	arrived := make(chan *discordgo.InteractionCreate, 1)
	w.bot.AddHandlerOnce(func(_ *discordgo.Session, i *discordgo.InteractionCreate) { arrived <- i })
	_, err := w.ann.Send(w.channel, "/go")
	w.ok(err)
	i := <-arrived
	return "interactions/" + i.ID + "/" + i.Token + "/callback", "webhooks/" + i.AppID + "/" + i.Token
}

func repeat(format string, n int) string {
	var all []string
	for i := range n {
		all = append(all, strings.ReplaceAll(format, "#", fmt.Sprint(i)))
	}
	return strings.Join(all, ",")
}

func TestEachLimitIsExact(t *testing.T) {
	w := newFixture(t, discordtest.Config{})
	x := func(n int) string { return `"` + strings.Repeat("x", n) + `"` }
	const button = `{"type":2,"style":1,"label":"b","custom_id":"#"}`
	row := func(of string) string { return `"components":[{"type":1,"components":[` + of + `]}]` }
	for _, c := range []struct {
		most   int
		fields func(n int) string
	}{
		{2000, func(n int) string { return `"content":` + x(n) }},
		{1000, func(n int) string { return `"content":"` + strings.Repeat("🎲", n) + `"` }},
		{25, func(n int) string { return `"content":"a","nonce":` + x(n) }},
		{10, func(n int) string { return `"embeds":[` + repeat(`{"title":"t"}`, n) + `]` }},
		{1904, func(n int) string { return `"embeds":[{"description":` + x(4096) + `},{"description":` + x(n) + `}]` }},
		{5, func(n int) string { return `"components":[` + repeat(`{"type":1,"components":[`+button+`]}`, n) + `]` }},
		{5, func(n int) string { return row(repeat(button, n)) }},
		{1, func(n int) string { return row(repeat(`{"type":2,"style":1,"label":"b","custom_id":"same"}`, n)) }},
		{80, func(n int) string { return row(`{"type":2,"style":1,"custom_id":"b","label":` + x(n) + `}`) }},
		{100, func(n int) string { return row(`{"type":2,"style":1,"label":"b","custom_id":` + x(n) + `}`) }},
		{25, func(n int) string {
			return row(`{"type":3,"custom_id":"m","options":[` + repeat(`{"label":"l","value":"#"}`, n) + `]}`)
		}},
	} {
		w.post(0, c.fields(c.most))
		w.post(50035, c.fields(c.most+1))
		w.wantViolations(1)
	}
	w.post(50006, `"content":" "`)
	w.post(50035, `"content":"a","allowed_mentions":{"parse":["users"],"users":["1"]}`)
	w.wantViolations(2)
}

func TestBadCommandsAreRefused(t *testing.T) {
	w := newFixture(t, discordtest.Config{})
	with := func(options string) string { return `{"name":"a","description":"d","options":[` + options + `]}` }
	const text = `{"type":3,"name":"o#","description":"d"`
	for _, commands := range []string{
		`{"name":"Move","description":"d"}`,
		`{"name":"move","description":""}`,
		repeat(`{"name":"c#","description":"d"}`, 101),
		with(repeat(text+`}`, 26)),
		with(`{"type":3,"name":"a","description":"d"},{"type":3,"name":"b","description":"d","required":true}`),
		with(repeat(text+`,"autocomplete":true,"choices":[{"name":"a","value":"a"}]}`, 1)),
		with(repeat(text+`,"choices":[`+repeat(`{"name":"#","value":"`+strings.Repeat("v", 100)+`"}`, 25)+`]}`, 4)),
		with(`{"type":1,"name":"s","description":"d","options":[{"type":1,"name":"t","description":"d"}]}`),
	} {
		w.want(50035, "PUT", "applications/"+string(discordtest.BotID)+"/commands", "["+commands+"]")
		w.wantViolations(1)
	}
}

func TestBothDeadlines(t *testing.T) {
	w := newFixture(t, discordtest.Config{})
	callback, _ := w.interaction()
	w.discord.Advance(3*time.Second + 1)
	w.want(10062, "POST", callback, `{"type":5}`)

	callback, hook := w.interaction()
	w.discord.Advance(3 * time.Second)
	w.want(50035, "POST", callback, `{"type":6}`)
	w.want(0, "POST", callback, `{"type":5}`)
	w.want(40060, "POST", callback, `{"type":5}`)
	w.discord.Advance(15*time.Minute - 3*time.Second)
	w.want(0, "PATCH", hook+"/messages/@original", `{"content":"in time",`+quiet+`}`)
	w.discord.Advance(1)
	w.want(50027, "POST", hook, `{"content":"late",`+quiet+`}`)
	w.wantViolations(1)
	if _, err := w.ann.Send(w.channel, "/unregistered"); err == nil {
		t.Error("an unregistered command was sent")
	}
}

func TestAFollowUpFillsInADeferredReply(t *testing.T) {
	w := newFixture(t, discordtest.Config{})
	callback, hook := w.interaction()
	w.want(0, "POST", callback, `{"type":5,"data":{"flags":64}}`)
	w.want(0, "POST", hook, `{"content":"trapped","components":[{"type":1,"components":[{"type":2,"style":1,"label":"Go","custom_id":"g"}]}],`+quiet+`}`)
	w.want(0, "POST", hook, `{"content":"public",`+quiet+`}`)
	w.wantViolations(1)
	ann, bea := w.channel.SeenBy(w.ann), w.channel.SeenBy(w.bea)
	if len(ann) != 2 || ann[0].Text() != "trapped" || len(bea) != 1 || bea[0].Text() != "public" {
		t.Fatalf("Ann sees %v and Bea %v", ann, bea)
	}
	if _, err := w.bea.Click(ann[0], "Go", 1); err == nil {
		t.Error("Bea pressed Ann's private button")
	}
	w.want(0, "PATCH", hook+"/messages/@original", `{"components":[],`+quiet+`}`)
	if _, err := w.ann.Click(ann[0], "Go", 1); err == nil || w.channel.SeenBy(w.ann)[0].Text() != "trapped" {
		t.Error("the edit did not clear the button alone")
	}
}

func TestPingsNoncesAndEdits(t *testing.T) {
	w := newFixture(t, discordtest.Config{DropFiles: true})
	messages := "channels/" + string(w.channel.ID) + "/messages"
	w.want(0, "POST", messages, `{"content":"@everyone"}`)
	w.wantViolations(1)
	hail := fmt.Sprintf(`"content":"<@%s> <@%s>","allowed_mentions":{"users":["%[1]s"]},"nonce":"n","enforce_nonce":true`, w.ann.ID, w.bea.ID)
	id := w.post(0, hail)
	if w.post(0, hail) != id {
		t.Error("a nonce was posted twice")
	}
	w.want(0, "PATCH", messages+"/"+id, "{"+hail+"}")
	if w.ann.Pings() != 2 || w.bea.Pings() != 1 {
		t.Errorf("Ann has %d pings and Bea %d", w.ann.Pings(), w.bea.Pings())
	}
	for range 2 {
		_, err := w.bot.ChannelMessageEditComplex(&discordgo.MessageEdit{
			Channel: string(w.channel.ID), ID: id, AllowedMentions: &discordgo.MessageAllowedMentions{},
			Files: []*discordgo.File{{Name: "a.png", Reader: strings.NewReader("png")}},
		})
		w.ok(err)
	}
	if files := w.channel.Messages()[1].Files; len(files) != 2 || files[1].Size != 3 || files[1].Data != nil {
		t.Errorf("the files are %+v", files)
	}
}

func TestThreads(t *testing.T) {
	w := newFixture(t, discordtest.Config{})
	threads := "channels/" + string(w.channel.ID) + "/threads"
	w.want(50013, "POST", threads, `{"name":"private by default"}`)
	thread := "channels/" + w.want(0, "POST", threads, `{"name":"game","type":11}`)
	w.channel = w.channel.Threads()[0]
	w.channel.Archive()
	w.want(50083, "PUT", thread+"/thread-members/"+string(w.ann.ID), `{}`)
	w.post(0, `"content":"wakes it"`)
	w.want(0, "PUT", thread+"/thread-members/"+string(w.ann.ID), `{}`)
	w.channel.Lock()
	w.post(160005, `"content":"a"`)
	w.channel.Allow(discordtest.ManageThreads)
	w.post(0, `"content":"a"`)
}

func TestRateLimits(t *testing.T) {
	w := newFixture(t, discordtest.Config{RateLimits: true})
	for range 5 {
		w.post(0, `"content":"a"`)
	}
	w.post(429, `"content":"a"`)
	w.discord.Advance(5 * time.Second)
	w.post(0, `"content":"a"`)
	for range 49 {
		w.want(0, "GET", "gateway/bot", `{}`)
	}
	w.want(429, "GET", "gateway/bot", `{}`)
	w.wantViolations(1)
}

func TestNothingElseIsReachable(t *testing.T) {
	w := newFixture(t, discordtest.Config{})
	other := httptest.NewServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) { t.Error("another server was reached") }))
	defer other.Close()
	address := other.Listener.Addr().String()
	_, plain := w.bot.Request("GET", "http://"+address, nil)
	_, secure := w.bot.Request("GET", "https://"+address, nil)
	_, socket := w.discord.Dial(w.ctx, "tcp", address)
	for _, err := range []error{plain, secure, socket} {
		if err == nil || !strings.Contains(err.Error(), "refuses to dial") {
			t.Errorf("got %v", err)
		}
	}
	if _, err := w.bot.Guild("1"); err == nil {
		t.Error("an unknown route was answered")
	}
	w.wantViolations(1)
}
