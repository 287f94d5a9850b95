package web

import (
	"bytes"
	"crypto/rand"
	"encoding/json"
	"fmt"
	"io"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"net/url"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"umpire/app"
	"umpire/app/games"
	"umpire/app/services"
	"umpire/app/sessions"
	"umpire/engine"
	"umpire/engine/game"
	"umpire/internal/clock"
	"umpire/store"
	"umpire/store/bolt"
	"umpire/web/internal/wire"
)

const club app.ServerID = "club"

// skirmish has Red to act, with a unit in range of Blue's.
const skirmish = `rules: edge
mission: jailbreak
table: [48, 48]
turn: 1
to_act: red
units:
  - {id: 1, side: red, name: Rifles, models: [{type: Rabble Trooper, at: [[22, 21], [20.5, 21], [23.5, 21]]}]}
  - {id: 2, side: red, name: Scouts, models: [{type: Rabble Trooper, at: [[6, 8], [4.5, 8]]}]}
  - {id: 11, side: blue, name: Guards, models: [{type: Rabble Trooper, at: [[24, 34], [22.5, 34], [25.5, 34]]}]}
  - {id: 12, side: blue, name: Sentries, models: [{type: Rabble Trooper, at: [[6.5, 42], [5, 42]]}]}
prisoners:
  - {id: A, at: [40, 36]}
`

// rig is a board on a new store and a manual clock. The test fails if anything is logged.
type rig struct {
	*Board
	t      testing.TB
	clock  *clock.Manual
	file   string
	server *httptest.Server
	stop   func()
}

func newRig(t testing.TB, guests app.ServerID) *rig {
	r := &rig{t: t, clock: clock.NewManual(time.Unix(2e9, 0)), file: filepath.Join(t.TempDir(), "store")}
	r.start(guests)
	t.Cleanup(func() { r.stop() })
	return r
}

func (r *rig) Write(line []byte) (int, error) {
	r.t.Errorf("logged: %s", line)
	return len(line), nil
}

func (r *rig) start(guests app.ServerID) {
	db, err := bolt.Open(r.file)
	r.must(err)
	uses := services.New(app.Env{
		Store: db, Clock: r.clock, Secrets: func() engine.Secret { return engine.Secret{1} }, Faces: []game.Face{3, 5, 6, 2},
		Log: slog.New(slog.NewTextHandler(r, &slog.HandlerOptions{Level: slog.LevelWarn})),
	}, nil)
	uses.Queue.DropUnknown = true
	r.Board = New(uses, Options{Public: &url.URL{Scheme: "https", Host: "umpire.example"}, Guests: guests})
	r.must(uses.Start())
	r.server = httptest.NewServer(r.Handler())
	r.stop = func() {
		r.server.Close()
		uses.Stop()
		r.must(db.Close())
	}
}

func (r *rig) restart() {
	r.stop()
	r.start(r.options.Guests)
}

func (r *rig) must(err error) {
	r.t.Helper()
	if err != nil {
		r.t.Fatal(err)
	}
}

func member(name string) app.Actor {
	return app.Actor{Person: app.Person{ID: app.UserID(name), Name: name}, Server: club}
}

// begin starts the next game, between Ann and Bea.
func (r *rig) begin(setup game.Setup) {
	r.must(r.app.Change(club, func(tx store.Tx) error {
		players := game.PerSide[app.Person]{Red: member("Ann").Person, Blue: member("Bea").Person}
		_, err := r.app.Games.In(tx).Start(games.Plan{Server: club, Players: players, Setup: setup, Pace: app.Untimed}, "start")
		return err
	}))
}

// newSkirmish gives a rig with game 1 in play, and its two players.
func newSkirmish(t testing.TB) (r *rig, red, blue visitor) {
	r = newRig(t, "")
	r.begin(game.Setup{Position: []byte(skirmish)})
	return r, r.visit("Ann"), r.visit("Bea")
}

func tokenIn(link string) sessions.Token {
	_, token, _ := strings.Cut(link, "#link=")
	return sessions.Token(token)
}

func (r *rig) linkFor(name string) string {
	link, err := r.Link(member(name), 1, sessions.LinkLife)
	r.must(err)
	return link
}

func (r *rig) visit(name string) visitor { return r.follow(r.linkFor(name)) }

func (r *rig) follow(link string) visitor {
	return visitor{r, ask[wire.SignedIn](visitor{rig: r}, "sign-in", wire.SignIn{Link: tokenIn(link)}).Token}
}

// visitor is one browser.
type visitor struct {
	*rig
	token sessions.Token
}

type answer struct {
	status int
	body   string
	header http.Header
}

func (r *rig) do(request *http.Request) answer {
	response, err := r.server.Client().Do(request)
	if err != nil {
		r.t.Error(err)
		return answer{}
	}
	defer response.Body.Close()
	body, err := io.ReadAll(response.Body)
	if err != nil {
		r.t.Error(err)
	}
	return answer{response.StatusCode, string(body), response.Header}
}

// request is a GET if it has no body.
func (v visitor) request(path string, body any) *http.Request {
	method := http.MethodPost
	if body == nil {
		method = http.MethodGet
	}
	words, err := json.Marshal(body)
	v.must(err)
	request, err := http.NewRequest(method, v.server.URL+path, bytes.NewReader(words))
	v.must(err)
	request.Header.Set("Authorization", "Bearer "+string(v.token))
	return request
}

func (v visitor) send(path string, body any) answer { return v.do(v.request("/api/"+path, body)) }

func ask[Out any](v visitor, path string, body any) (out Out) {
	v.t.Helper()
	got := v.send(path, body)
	if got.status != http.StatusOK {
		v.t.Fatalf("%s: %d %s", path, got.status, got.body)
	}
	v.must(json.Unmarshal([]byte(got.body), &out))
	return out
}

func (v visitor) refused(status int, path string, body any) {
	v.t.Helper()
	if got := v.send(path, body); got.status != status {
		v.t.Errorf("%s: got %d %.200s, want %d", path, got.status, got.body, status)
	}
}

func (v visitor) state() wire.State { return ask[wire.State](v, "games/1", nil) }

// meant ties a change to game 1 as it stands.
func (v visitor) meant(change wire.Change) wire.Change {
	s := v.state()
	change.Key, change.Head, change.Queue = sessions.RetryKey(rand.Text()), s.Head, s.Queue.Revision
	return change
}

func (v visitor) change(change wire.Change) wire.State {
	v.t.Helper()
	return ask[wire.Changed](v, "games/1", v.meant(change)).State
}

func play(order game.Order) wire.Change { return wire.Change{Deed: wire.Play, Order: order} }

func shoot(unit, target game.UnitID) game.Order {
	return game.Order{Verb: game.Shoot, Units: []game.UnitID{unit}, Target: target}
}

func move(unit game.UnitID, x, y game.Length) game.Order {
	return game.Order{Verb: game.Move, Units: []game.UnitID{unit}, To: game.Point{X: x * game.Inch, Y: y * game.Inch}.Place()}
}

func framesUpTo(head games.OrderNumber) string { return fmt.Sprint("games/1/frames?from=0&to=", head) }
