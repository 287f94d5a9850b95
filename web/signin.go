package web

import (
	"crypto/rand"
	"net/http"
	"time"

	"umpire/app"
	"umpire/app/games"
	"umpire/app/sessions"
	"umpire/engine/game"
	"umpire/internal/clock"
	"umpire/render"
	"umpire/web/internal/wire"
)

// InvitationLife is how long a link that is meant for someone else works.
const InvitationLife = time.Hour

// hostName is for a guest who walked in, where others came by invitation.
const hostName = "Host"

// activityLife is short, since an Activity signs in each time that it opens.
const activityLife = clock.Day

func (b *Board) site(*http.Request, none) (wire.Site, error) {
	site := wire.Site{Guests: b.options.Guests != "", Theme: render.BoardTheme()}
	if b.options.Activity != nil {
		site.Client = b.options.Activity.Client()
	}
	return site, nil
}

func (b *Board) signIn(r *http.Request, in wire.SignIn) (out wire.SignedIn, err error) {
	switch {
	case in.Link != "":
		out.Token, out.Game, err = b.app.Sessions.Redeem(in.Link, b.sessionLife())
	case in.Code != "" && b.options.Activity != nil:
		return b.signInByDiscord(r, in)
	case b.options.Guests == "":
		err = app.Forbidden.Errorf("You need a link to come in.")
	case !b.limits.of("newcomers", newcomerPace).Allow():
		err = errTooFast
	default:
		out.Token, err = b.app.Sessions.Begin(b.guest(hostName), 0, b.sessionLife())
	}
	return out, err
}

func (b *Board) signInByDiscord(r *http.Request, in wire.SignIn) (out wire.SignedIn, err error) {
	who, channel, err := b.options.Activity.Identify(r.Context(), in.Code, in.Instance)
	if err != nil {
		return out, err
	}
	id, err := b.app.Games.InThread(who.Server, channel)
	if err != nil {
		return out, err
	}
	token, err := b.app.Sessions.Begin(who, id.Number, activityLife)
	return wire.SignedIn{Token: token, Game: id.Number}, err
}

func (b *Board) guest(name string) app.Actor {
	return app.Actor{Person: app.Person{ID: app.UserID(rand.Text()), Name: name}, Server: b.options.Guests}
}

func (b *Board) signOut(c call, in wire.SignOut) (none, error) {
	if in.Everywhere {
		return none{}, b.app.Sessions.EndAll(c.Actor)
	}
	return none{}, b.app.Sessions.End(c.Session)
}

func (b *Board) link(c call, in wire.LinkRequest) (wire.Link, error) {
	g, err := b.app.Sessions.Open(c.Session, c.number())
	if err != nil {
		return wire.Link{}, err
	}
	who, life := c.Actor, InvitationLife
	switch guests := b.options.Guests != ""; {
	case in.For == wire.Self && guests:
		life = sessions.LinkLife
	case in.For == wire.Watcher && guests && g.Viewer() != game.Nobody:
		if who = b.guest("Watcher"); !b.limits.of("newcomers", newcomerPace).Allow() {
			err = errTooFast
		}
	case in.For == wire.Friend && guests && g.Viewer() == game.Red && g.Stage == games.Offered:
		// Only the latest link seats anyone, so the host cannot keep a way into the friend's seat.
		who.Person = g.Players.Blue
		err = b.app.Sessions.EndAll(who)
	default:
		err = app.Forbidden.Errorf("You cannot make that link.")
	}
	if err != nil {
		return wire.Link{}, err
	}
	address, err := b.Link(who, g.ID.Number, life)
	return wire.Link{URL: address, Minutes: int(life.Minutes()), Local: isLoopback(b.options.Public.Hostname())}, err
}
