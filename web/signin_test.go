package web

import (
	"net/http"
	"strings"
	"testing"
	"time"

	"umpire/app"
	"umpire/app/games"
	"umpire/app/sessions"
	"umpire/engine/game"
	"umpire/internal/clock"
	"umpire/web/internal/wire"
)

func TestALinkWorksOnceAndBriefly(t *testing.T) {
	r, red, _ := newSkirmish(t)
	stranger, link := visitor{rig: r}, r.linkFor("Ann")
	if !strings.HasPrefix(link, "https://umpire.example/#link=") || len(link) > 512 {
		t.Errorf("the link is %s", link)
	}
	token := tokenIn(link)
	r.do(stranger.request("/?link="+string(token), nil))
	stranger.send("sign-in?link="+string(token), nil)
	visitor{r, token}.refused(http.StatusUnauthorized, "games/1", nil)
	claim, _, _ := strings.Cut(string(tokenIn(r.linkFor("Bea"))), ".")
	_, signature, _ := strings.Cut(string(token), ".")
	for _, bad := range []sessions.Token{sessions.Token(claim + "." + signature), sessions.Token(claim), "nonsense", red.token, ""} {
		stranger.refused(http.StatusForbidden, "sign-in", wire.SignIn{Link: bad})
	}
	if seat := r.follow(link).state().Seat; seat != game.Red {
		t.Errorf("the link seats %q", seat)
	}
	r.restart()
	stranger.refused(http.StatusForbidden, "sign-in", wire.SignIn{Link: token})

	late := r.linkFor("Ann")
	r.clock.Advance(sessions.LinkLife)
	stranger.refused(http.StatusForbidden, "sign-in", wire.SignIn{Link: tokenIn(late)})
}

func TestSessionsEnd(t *testing.T) {
	for name, c := range map[string]struct {
		end   func(*rig, visitor)
		alone bool
	}{
		"signing out":            {func(_ *rig, v visitor) { ask[none](v, "sign-out", wire.SignOut{}) }, true},
		"signing out everywhere": {func(_ *rig, v visitor) { ask[none](v, "sign-out", wire.SignOut{Everywhere: true}) }, false},
		"a week":                 {func(r *rig, _ visitor) { r.clock.Advance(7 * clock.Day) }, false},
		"being forgotten":        {func(r *rig, _ visitor) { r.must(r.app.Privacy.ForgetPerson("Ann")) }, false},
		"a substitute": {func(r *rig, _ visitor) {
			for _, name := range []string{"Ann", "Bea", "Cat"} {
				g, err := r.app.Games.Open(member(name), 1)
				r.must(err)
				if req := (app.Request{Actor: member(name)}); name == "Ann" {
					_, err = r.app.Games.Substitute(req, g, games.Asking{}, game.Red, member("Cat").Person)
				} else {
					_, err = r.app.Games.Agree(req, g, 1)
				}
				r.must(err)
			}
		}, false},
	} {
		t.Run(name, func(t *testing.T) {
			r, red, _ := newSkirmish(t)
			other, unused := r.visit("Ann"), r.linkFor("Ann")
			c.end(r, red)
			red.refused(http.StatusUnauthorized, "games/1", nil)
			if c.alone {
				other.state()
				return
			}
			// Coming back must not revive what was ended.
			r.visit("Ann")
			other.refused(http.StatusUnauthorized, "games/1", nil)
			red.refused(http.StatusForbidden, "sign-in", wire.SignIn{Link: tokenIn(unused)})
		})
	}
}

func TestAWatcherSeesOneGameAndChangesNothing(t *testing.T) {
	r, _, _ := newSkirmish(t)
	r.begin(game.Setup{})
	watcher := r.visit("Cat")
	if s := watcher.state(); s.Seat != game.Nobody || len(s.Table.Choices) > 0 {
		t.Errorf("a watcher has the seat %q and %d choices", s.Seat, len(s.Table.Choices))
	}
	watcher.refused(http.StatusNotFound, "games/2", nil)
	watcher.refused(http.StatusForbidden, "games/1", watcher.meant(play(shoot(1, 11))))
	watcher.refused(http.StatusForbidden, "games/1/link", wire.LinkRequest{For: wire.Self})
	watcher.refused(http.StatusForbidden, "games", wire.NewGame{Key: "a", Lesson: true})
}

func TestAHostCannotKeepTheFriendsSeat(t *testing.T) {
	r := newRig(t, club)
	host := r.follow("")
	for range 2 {
		ask[wire.Heading](host, "games", wire.NewGame{Key: "once"})
	}
	if home := ask[wire.Home](host, "home", nil); len(home.Games) != 1 {
		t.Fatalf("one key started %d games", len(home.Games))
	}
	invite := func() string { return ask[wire.Link](host, "games/1/link", wire.LinkRequest{For: wire.Friend}).URL }
	spy := r.follow(invite())
	friend := r.follow(invite())
	if s := friend.change(wire.Change{Deed: wire.Accept}); s.Seat != game.Blue || s.Stage != games.Playing {
		t.Errorf("the friend is %q in a game that is %s", s.Seat, s.Stage)
	}
	spy.refused(http.StatusUnauthorized, "games/1", nil)
	host.refused(http.StatusForbidden, "games/1/link", wire.LinkRequest{For: wire.Friend})
}

func TestOtherHostsAndOriginsAreRefused(t *testing.T) {
	r, red, _ := newSkirmish(t)
	for _, c := range []struct {
		host, origin string
		want         int
	}{
		{"umpire.example", "https://umpire.example", http.StatusOK},
		{"localhost:9", "http://localhost:9", http.StatusOK},
		{"other.example", "", http.StatusForbidden},
		{"localhost.other.example", "", http.StatusForbidden},
		{"umpire.example", "https://other.example", http.StatusForbidden},
		{"localhost:9", "http://localhost:10", http.StatusForbidden},
		{"umpire.example", "null", http.StatusForbidden},
	} {
		for _, path := range []string{"/", "/api/games/1"} {
			request := red.request(path, nil)
			request.Host = c.host
			request.Header.Set("Origin", c.origin)
			got := r.do(request)
			if policy := got.header.Get("Content-Security-Policy"); got.status != c.want || !strings.Contains(policy, "frame-ancestors 'none'") {
				t.Errorf("%s at %s from %q: got %d under %q", path, c.host, c.origin, got.status, policy)
			}
		}
	}
}

func TestLimits(t *testing.T) {
	r, red, _ := newSkirmish(t)
	red.refused(http.StatusUnprocessableEntity, "games/1/look", map[string]string{"overlay": strings.Repeat("x", maxBody)})
	red.refused(http.StatusUnprocessableEntity, framesUpTo(maxFrames), nil)
	red.refused(http.StatusUnprocessableEntity, "games/1/aim", wire.Aiming{Orders: make([]game.Order, maxAimed+1)})
	red.refused(http.StatusUnprocessableEntity, "games/1/table", wire.Where{Sandbox: &games.Sandbox{Moves: make([]games.Move, games.MaxSandboxMoves+1)}})

	person := r.limits.of(string(member("Ann").Key()), personPace)
	for range maxInHand {
		person.enter()
	}
	red.refused(http.StatusTooManyRequests, "games/1", nil)

	stranger := r.stranger(&http.Request{RemoteAddr: "127.0.0.1:1"})
	for range 100 {
		stranger.ReserveN(time.Now(), strangerPace.burst)
	}
	red.refused(http.StatusTooManyRequests, "site", nil)
}
