// Package web is the browser's front end. It signs people in, turns JSON into calls of the use-cases, and serves the page.
package web

//go:generate go run ./internal/bundle/generate

import (
	"context"
	"errors"
	"log/slog"
	"net"
	"net/http"
	"net/url"
	"time"

	"github.com/klauspost/compress/gzhttp"
	"golang.org/x/net/netutil"

	"umpire/app"
	"umpire/app/games"
	"umpire/app/services"
	"umpire/app/sessions"
	"umpire/internal/cache"
	"umpire/internal/clock"
)

// Options say how the board is reached.
type Options struct {
	// Public is the address that links start with. It has no path.
	Public *url.URL
	// Guests, if set, is the server on which anyone may walk in and start games.
	Guests app.ServerID
	// Repeatable keeps chance out of the dice of a request, so that a seed fixes them.
	Repeatable bool
	// Activity, if set, lets the page run inside Discord.
	Activity Activity
}

// Activity is Discord's sign-in.
type Activity interface {
	// Client is the application's id.
	Client() string
	// Identify asks Discord who was given a code, and in which channel they have this instance open.
	Identify(ctx context.Context, code, instance string) (app.Actor, app.ChannelID, error)
}

// Board is the web board.
type Board struct {
	app     *services.Services
	options Options
	limits  *limits
	changes changes
	seen    *cache.Cache[viewing, lastSeen]
}

// New makes the board, and joins it to the use-cases, which must not have started.
func New(uses *services.Services, options Options) *Board {
	b := &Board{app: uses, options: options, limits: newLimits(), seen: cache.New[viewing, lastSeen](remembered, 0)}
	uses.Games.Listen(b.changes.hear)
	b.shareChanges()
	return b
}

// Handler answers every request.
func (b *Board) Handler() http.Handler {
	mux := http.NewServeMux()
	mux.HandleFunc("GET /", servePage)
	mux.HandleFunc("GET /icons/{name}", serveIcon)
	mux.Handle("GET /api/site", anyone(b, b.site))
	mux.Handle("POST /api/sign-in", anyone(b, b.signIn))
	mux.Handle("POST /api/sign-out", signedIn(b, b.signOut))
	mux.Handle("GET /api/home", signedIn(b, b.home))
	mux.Handle("GET /api/leagues/{number}", inLeague(b, league))
	mux.Handle("GET /api/leagues/{number}/rounds/{part}", inLeague(b, b.round))
	mux.Handle("GET /api/leagues/{number}/map", inLeague(b, campaignMap))
	mux.Handle("GET /api/leagues/{number}/lists", inLeague(b, b.lists))
	mux.Handle("GET /api/leagues/{number}/lists/{part}", inLeague(b, b.list))
	mux.Handle("GET /api/champions/{number}", signedIn(b, b.champions))
	mux.Handle("GET /api/players/{user}", signedIn(b, b.career))
	mux.Handle("GET /api/rules/{rules}/{slug}", signedIn(b, rule))
	mux.Handle("POST /api/games", signedIn(b, b.newGame))
	mux.Handle("GET /api/games/{number}", signedIn(b, b.await))
	mux.Handle("POST /api/games/{number}", signedIn(b, b.change))
	mux.Handle("GET /api/games/{number}/scenery", inGame(b, b.scenery))
	mux.Handle("GET /api/games/{number}/frames", inGame(b, b.frames))
	mux.Handle("POST /api/games/{number}/notices", inGame(b, b.notices))
	mux.Handle("POST /api/games/{number}/link", signedIn(b, b.link))
	mux.Handle("POST /api/games/{number}/hint", inGame(b, b.hint))
	mux.Handle("POST /api/games/{number}/review", inGame(b, b.review))
	mux.Handle("POST /api/games/{number}/play-on", inGame(b, b.playOn))
	mux.Handle("POST /api/games/{number}/table", inGame(b, b.table))
	mux.Handle("POST /api/games/{number}/aim", inGame(b, b.aim))
	mux.Handle("POST /api/games/{number}/places", aboutOrder(b, games.Seen.Destinations))
	mux.Handle("POST /api/games/{number}/odds", aboutOrder(b, games.Seen.RatedTargets))
	mux.Handle("POST /api/games/{number}/look", inGame(b, b.look))
	mux.Handle("POST /api/games/{number}/measure", inGame(b, b.measure))
	return b.guard(gzhttp.GzipHandler(mux))
}

// Serve answers on a listener until the context ends, and then finishes the requests in hand.
func (b *Board) Serve(ctx context.Context, listener net.Listener) error {
	server := &http.Server{
		Handler: b.Handler(), BaseContext: func(net.Listener) context.Context { return ctx },
		ReadHeaderTimeout: 10 * time.Second, ReadTimeout: time.Minute, WriteTimeout: time.Minute, IdleTimeout: time.Minute,
		MaxHeaderBytes: maxHeader, ErrorLog: slog.NewLogLogger(b.app.Log.Handler(), slog.LevelWarn),
	}
	stopped := make(chan struct{})
	stop := context.AfterFunc(ctx, func() {
		defer close(stopped)
		patience, cancel := context.WithTimeout(context.WithoutCancel(ctx), 3*time.Second)
		defer cancel()
		if server.Shutdown(patience) != nil {
			server.Close()
		}
	})
	if err := server.Serve(netutil.LimitListener(listener, maxConnections)); !errors.Is(err, http.ErrServerClosed) {
		stop()
		return err
	}
	<-stopped
	return nil
}

// Link gives an address that signs the actor in once, at a game. Its secret is in the fragment, which browsers do not send.
func (b *Board) Link(who app.Actor, number int, life time.Duration) (string, error) {
	token, err := b.app.Sessions.Link(who, number, life)
	return b.address(token), err
}

// PageLink is Link, for a page that is no game's.
func (b *Board) PageLink(who app.Actor, page sessions.Page) (string, error) {
	link, err := b.Link(who, 0, sessions.LinkLife)
	return link + "&page=" + string(page), err
}

func (b *Board) address(token sessions.Token) string {
	return b.options.Public.String() + "/#link=" + string(token)
}

// sessionLife is long for a guest, who has no other way back in.
func (b *Board) sessionLife() time.Duration {
	if b.options.Guests != "" {
		return 365 * clock.Day
	}
	return 7 * clock.Day
}
