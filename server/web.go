package server

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"net"
	"net/url"
	"os"
	"slices"
	"strconv"

	"umpire/app"
	"umpire/app/games"
	"umpire/app/library"
	"umpire/app/privacy"
	"umpire/app/records"
	"umpire/bot/terminal"
	"umpire/engine/game"
	"umpire/internal/clock"
	"umpire/store"
	"umpire/store/postgres"
	"umpire/web"
)

const (
	// guestServer is the one that holds the games of umpire web.
	guestServer    app.ServerID = "web"
	defaultWebData              = "umpire-web"
	maxPosition                 = 8 << 20
)

// WebOptions are the settings of Web.
type WebOptions struct {
	Listen string
	// Public, if set, is the address that a reverse proxy serves it at.
	Public string
	// Data is the store's directory. If it is empty, a game from a position is forgotten at the end.
	Data string
	// Database, if set, is the address of the store, which takes the place of the one in Data.
	Database string
	// Position, Dice and Seed are as in PlayOptions.
	Position string
	Dice     []game.Face
	Seed     *uint64
	JSON     bool
	// Out is told the address, and Err all else.
	Out, Err io.Writer
}

// webOpening is what Web says when it is ready.
type webOpening struct {
	URL   string        `json:"url"`
	Links positionLinks `json:"links,omitzero"`
}

type positionLinks struct {
	Red   string `json:"red"`
	Blue  string `json:"blue"`
	Watch string `json:"watch"`
}

// Web serves the board to guests, with no Discord, until the context ends.
func Web(ctx context.Context, o WebOptions) (err error) {
	listener, err := net.Listen("tcp", o.Listen)
	if err != nil {
		return fmt.Errorf("%w; name another address with --listen, as in 127.0.0.1:8081", err)
	}
	defer listener.Close()
	public, err := o.address(listener)
	if err != nil {
		return err
	}
	switch {
	case o.Data == "" && o.Position == "":
		o.Data = defaultWebData
	case o.Data == "":
		if o.Data, err = os.MkdirTemp("", "umpire-"); err != nil {
			return err
		}
		defer os.RemoveAll(o.Data)
	}
	c, err := o.open(public)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, c.Close()) }()
	opening := webOpening{URL: public.String() + "/"}
	if o.Position != "" {
		if opening.Links, err = c.seatAt(o.Position); err != nil {
			return fmt.Errorf("%s: %w", o.Position, err)
		}
	}
	if err := o.announce(opening); err != nil {
		return err
	}
	return c.Board.Serve(ctx, listener)
}

// address gives the one for links. On every interface, that is this computer's address on its network.
func (o WebOptions) address(listener net.Listener) (*url.URL, error) {
	if o.Public != "" {
		return parsePublic(o.Public)
	}
	bound := listener.Addr().(*net.TCPAddr)
	host, _, err := net.SplitHostPort(o.Listen)
	if bound.IP.IsUnspecified() {
		var own []net.Addr
		own, err = net.InterfaceAddrs()
		host = "127.0.0.1"
		for _, address := range slices.Backward(own) {
			if network, ok := address.(*net.IPNet); ok && network.IP.To4() != nil && network.IP.IsGlobalUnicast() {
				host = network.IP.String()
			}
		}
	}
	return &url.URL{Scheme: "http", Host: net.JoinHostPort(host, strconv.Itoa(bound.Port))}, err
}

func (o WebOptions) open(public *url.URL) (*core, error) {
	if err := (Config{Data: o.Data, Database: o.Database}).refuseToStartEmpty(); err != nil {
		return nil, err
	}
	secrets := randomSecret
	if o.Seed != nil {
		secrets = SeededSecrets(*o.Seed)
	}
	c, err := openIdleCore(Wiring{
		Data: o.Data, Database: o.Database, Web: &web.Options{Public: public, Guests: guestServer, Repeatable: o.Seed != nil},
		Env: app.Env{Clock: clock.System{}, Secrets: secrets, Faces: o.Dice, UsualPace: app.Untimed, Log: slog.New(slog.NewTextHandler(o.Err, &slog.HandlerOptions{Level: slog.LevelWarn}))},
	}, postgres.Guests)
	if err != nil {
		return nil, err
	}
	known, err := records.Read(c.Store, func(tx store.Reader) ([]app.ServerID, error) { return privacy.KnownServers(tx), nil })
	if slices.ContainsFunc(known, func(server app.ServerID) bool { return server != guestServer }) {
		err = errors.New("that store holds games from Discord or the terminal, whose posts would be lost: give umpire web a store of its own")
	}
	if err != nil {
		return nil, errors.Join(err, c.Store.Close())
	}
	return c, c.start()
}

// seatAt seats red and blue at a position, unless their latest game began from the same file.
func (c *core) seatAt(path string) (links positionLinks, err error) {
	position, err := terminal.ReadFile(path, maxPosition)
	if err != nil {
		return links, err
	}
	guest := func(id app.UserID, name string) app.Actor {
		return app.Actor{Person: app.Person{ID: id, Name: name}, Server: guestServer}
	}
	red, blue := guest("red", "Red"), guest("blue", "Blue")
	setup, err := c.Library.Playable(red, game.Setup{Position: position})
	if err != nil {
		return links, err
	}
	channel := app.ChannelID(records.DigestOf(string(position)))
	played, err := c.Games.Played(red)
	var id games.ID
	if len(played) > 0 && played[len(played)-1].Channel == channel {
		id = played[len(played)-1].ID
	} else if err == nil {
		err = c.Change(guestServer, func(tx store.Tx) (err error) {
			id, err = c.Games.In(tx).Start(games.Plan{
				Server: guestServer, Channel: channel, Setup: setup, Pace: app.Untimed, Title: library.Title(setup),
				Players: game.PerSide[app.Person]{Red: red.Person, Blue: blue.Person},
			}, "position")
			return err
		})
	}
	for link, who := range map[*string]app.Actor{&links.Red: red, &links.Blue: blue, &links.Watch: guest("watcher", "Watcher")} {
		if err == nil {
			*link, err = c.Board.Link(who, id.Number, web.InvitationLife)
		}
	}
	return links, err
}

func (o WebOptions) announce(opening webOpening) error {
	if o.JSON {
		return json.NewEncoder(o.Out).Encode(opening)
	}
	words := fmt.Sprintf("Umpire is ready. Open %s in a browser. Ctrl-C stops it.\n", opening.URL)
	if links := opening.Links; o.Position != "" {
		words += fmt.Sprintf("Each of these works once, within an hour.\nRed:   %s\nBlue:  %s\nWatch: %s\n", links.Red, links.Blue, links.Watch)
	} else if o.Database != "" {
		words += "Games are kept in the database.\n"
	} else {
		words += fmt.Sprintf("Games are kept in %s.\n", o.Data)
	}
	_, err := io.WriteString(o.Out, words)
	return err
}
