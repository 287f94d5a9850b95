package e2e

import (
	"bytes"
	"encoding/json"
	"fmt"
	"log"
	"net"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"strings"
	"testing"

	"umpire/bot/discordtest"
	"umpire/engine/game"
	"umpire/server/demo"
	"umpire/web"
)

// newWebClub is a club whose bot serves the board, as an Activity too.
func newWebClub(t *testing.T) *club {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	return openClub(t, discordtest.Config{}, func(h *demo.Harness) {
		h.Wiring.Web = &web.Options{Public: &url.URL{Scheme: "http", Host: listener.Addr().String()}}
		h.Wiring.Listener, h.Wiring.ClientSecret = listener, discordtest.ClientSecret
	})
}

func (c *club) linkIn(reply discordtest.Message, label string) string {
	c.t.Helper()
	button, found := reply.Button(label)
	if !found || reply.For == nil {
		c.t.Fatalf("no private button %q under:\n%s", label, reply.Text())
	}
	return button.URL
}

func (c *club) signInStatus(proof map[string]string) int {
	c.t.Helper()
	body, err := json.Marshal(proof)
	c.ok(err)
	response, err := http.Post(c.Wiring.Web.Public.String()+"/api/sign-in", "application/json", bytes.NewReader(body))
	c.ok(err)
	defer response.Body.Close()
	return response.StatusCode
}

func TestOpenNeedsAPublicAddress(t *testing.T) {
	d := newClub(t).duel("")
	d.says(d.run(d.players.Red, d.thread, "/open"), "no web board")
	for _, post := range d.thread.Messages() {
		if _, found := post.Button("Open board"); found {
			t.Errorf("a post offers the board:\n%s", post.Text())
		}
	}
}

func TestOpenGivesAnyoneALinkThatCanBeEnded(t *testing.T) {
	t.Parallel()
	d := newWebClub(t).duel("")
	watcher := d.server.AddPerson("Cat")
	signIn := func(reply discordtest.Message, label string) int {
		_, token, _ := strings.Cut(d.linkIn(reply, label), "#link=")
		return d.signInStatus(map[string]string{"link": token})
	}
	if status := signIn(d.run(watcher, d.thread, "/open"), "Watch the game"); status != http.StatusOK {
		t.Errorf("a watcher's link got %d", status)
	}
	reply := d.run(d.players.Blue, d.thread, "/open")
	d.press(d.players.Blue, reply, "Sign out everywhere")
	if status := signIn(reply, "Take Blue's seat"); status != http.StatusForbidden {
		t.Errorf("an ended link got %d", status)
	}
}

func TestWebRedAgainstBlueInDiscord(t *testing.T) {
	c := newWebClub(t)
	p, d := newPhone(t), c.duelBetween(c.server.AddPerson("<b>Ann"), c.server.AddPerson("Bea"), "")
	p.open(d.linkIn(d.press(d.players.Red, d.latest(d.thread), "Open board"), "Take Red's seat"))
	var done tally
	for acted := map[string]bool{}; d.seen().ToAct != game.Nobody; d.idle() {
		p.sees(fmt.Sprintf(".game[data-head='%d'][data-idle=true]", d.seen().Head.Number), "")
		if d.seen().ToAct == game.Red {
			p.playOne(&done, acted)
		} else {
			d.playOrder()
		}
	}
	p.sees(".result", "")
	if done.drags < 2 || !strings.Contains(fmt.Sprint(textsOf(d.thread)), d.seen().View().Units[0].Name) {
		t.Errorf("Red made %d drags, or its unit is never posted of", done.drags)
	}

	organiser := d.server.AddManager("Org")
	d.run(organiser, d.channel, "/league create name:Spring")
	d.run(d.players.Red, d.channel, "/league join")
	d.run(d.players.Blue, d.channel, "/league join")
	d.run(organiser, d.channel, "/league start")
	p.press("Your games")
	p.sees(".card", "<b>Ann v Bea")
	p.snap("games")
	p.press("Standings and pairings")
	p.sees(".standings", "<b>Ann")
	p.press("Rounds")
	p.sees("a.card", "Play")
	p.targetsAreLarge()
	p.snap("league")
}

func textsOf(in *discordtest.Channel) (all []string) {
	for _, m := range in.Messages() {
		all = append(all, m.Text())
	}
	return all
}

func TestActivityBelievesOnlyDiscord(t *testing.T) {
	t.Parallel()
	d := newWebClub(t).duel("")
	instance, code := d.Discord.Launch(d.players.Red, d.thread)
	_, outsider := d.Discord.Launch(d.server.AddPerson("Cat"), d.channel)
	for _, c := range []struct {
		instance, code string
		want           int
	}{
		{instance, "made-up", http.StatusForbidden},
		{"made-up", code, http.StatusForbidden},
		{"../commands", code, http.StatusForbidden},
		{instance, outsider, http.StatusForbidden},
		{instance, code, http.StatusOK},
		{instance, code, http.StatusForbidden},
	} {
		if got := d.signInStatus(map[string]string{"instance": c.instance, "code": c.code}); got != c.want {
			t.Errorf("%+v: got %d", c, got)
		}
	}
}

// activityParent does as Discord's client does: it frames the page, greets it, and gives it a code.
const activityParent = `<meta name="viewport" content="width=device-width"><body style="margin: 0">
<iframe style="border: 0; width: 360px; height: 700px" src="/?frame_id=f&platform=mobile&instance_id=%s"></iframe>
<script>addEventListener('message', ({data: [opcode, asked], source}) => source.postMessage([1, opcode === 0
	? {cmd: 'DISPATCH', evt: 'READY', nonce: null, data: {v: 1, config: {api_endpoint: '', environment: 'test'}}}
	: {cmd: asked.cmd, evt: null, nonce: asked.nonce, data: {code: '%s'}}], '*'))</script>`

func TestWebActivityOpensItsThreadsGame(t *testing.T) {
	d := newWebClub(t).duel("")
	acting, _ := d.toAct()
	instance, code := d.Discord.Launch(acting, d.thread)
	proxy := http.NewServeMux()
	board := httputil.NewSingleHostReverseProxy(d.Wiring.Web.Public)
	board.ErrorLog = log.New(t.Output(), "", 0)
	proxy.Handle("/", board)
	proxy.HandleFunc("/parent", func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Type", "text/html")
		fmt.Fprintf(w, activityParent, instance, code)
	})
	parent := httptest.NewServer(proxy)
	t.Cleanup(parent.Close)
	p := newPhone(t)
	p.open(parent.URL + "/parent")
	inFrame := func(selector, words string) {
		p.tap(until[spot](p, "(document => (e => e && !e.disabled && (box => ({X: box.x + 20, Y: box.y + 20}))(e.getBoundingClientRect()))("+finding(selector, words)+"))(frames[0].document)"))
	}
	before := d.seen().Head
	inFrame("button", "Place captives for me")
	inFrame("button", "Confirm")
	until[bool](p, fmt.Sprintf("frames[0].document.querySelector('.game').dataset.head > %d", before.Number))
}
