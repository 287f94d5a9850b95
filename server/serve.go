package server

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"sync"
	"time"

	"umpire/app"
	"umpire/bot/discord"
	"umpire/internal/clock"
	"umpire/server/monitor"
	"umpire/store"
	"umpire/store/postgres"
	"umpire/web"
)

// Serve runs the Discord bot, and writes its log. When the context ends, it finishes the
// commands and posts in hand and returns nil. It fails only for what the operator must mend.
func Serve(ctx context.Context, config Config, log io.Writer) error {
	return ServeOver(ctx, config, log, discord.Internet(), discord.LiveTiming())
}

// ServeOver is Serve with another way to Discord.
func ServeOver(ctx context.Context, config Config, logTo io.Writer, network discord.Network, timing discord.Timing) error {
	token, err := config.token()
	if err != nil {
		return err
	}
	if err := config.refuseToStartEmpty(); err != nil {
		return err
	}
	log := config.Logger(logTo)
	log.Info("starting", "config", cmp.Or(config.file, "none"), "data", config.DataDir(), "database", config.Database != "", "house_values", len(config.Values))
	w := Wiring{
		Data: config.DataDir(), Database: config.Database, Backups: config.Backups().Path,
		Env: app.Env{Clock: clock.System{}, Log: log, Secrets: randomSecret, Values: config.Values, Allowance: config.Allowance},
	}
	if config.Web.Public != nil {
		if w.ClientSecret, err = config.Web.clientSecret(); err != nil {
			return err
		}
		if w.Listener, err = net.Listen("tcp", config.Web.address()); err != nil {
			return fmt.Errorf("cannot serve the web board: %w", err)
		}
		defer w.Listener.Close()
		w.Web = &web.Options{Public: config.Web.Public}
		log.Info("serving the web board", "listen", w.Listener.Addr(), "public", config.Web.Public, "activity", w.ClientSecret != "")
	}
	link := discord.Options{Token: token, Shards: config.Shards, Network: network, Timing: timing}
	if address := config.InteractionsAddress(); address != "" {
		if link.Endpoint.Listener, err = net.Listen("tcp", address); err != nil {
			return fmt.Errorf("cannot take interactions; change interactions in the config: %w", err)
		}
		defer link.Endpoint.Listener.Close()
	}
	s, err := Open(w, link)
	if err != nil {
		return err
	}
	s.Store.Limit(config.StoreLimitMB << 20)
	if err := s.StartAdmin(config); err != nil {
		return errors.Join(err, s.Close())
	}
	return s.Run(ctx)
}

// Server is a core with Discord as its front end.
type Server struct {
	*core
	Client   *discord.Client
	timing   discord.Timing
	monitor  *monitor.Monitor
	listener net.Listener
	// stopAdmin ends the backups and listeners, which must go before the store does.
	stopAdmin func()
}

// Open opens the store and starts its jobs. It fills in the wiring's Platform and Link, and the link's Log and Now.
func Open(w Wiring, link discord.Options) (*Server, error) {
	tuneRuntime()
	var c *core
	link.Log, link.Now = w.Log, w.Clock.Now
	link.Endpoint.Trouble = func() error {
		if err := c.Store.Trouble(); !errors.Is(err, store.ErrFull) && !errors.Is(err, store.ErrDamaged) {
			return err
		}
		// Another process would fare no better, and this one can say what is wrong.
		return nil
	}
	client := discord.New(link)
	watch := monitor.New()
	w.Platform, w.Link, w.InServer = watch.Platform(client), client, client.InServer
	if w.ClientSecret != "" {
		activity, err := client.Activity(w.ClientSecret)
		if err != nil {
			return nil, err
		}
		w.Web = &web.Options{Public: w.Web.Public, Activity: activity}
	}
	var err error
	c, err = openIdleCore(w, postgres.Bot)
	if err != nil {
		return nil, err
	}
	if db, shared := c.Store.(database); shared {
		client.Share(db, db.Pace(time.Duration(float64(time.Second)/float64(link.Timing.Requests))))
	}
	if err := c.start(); err != nil {
		return nil, err
	}
	client.Watch(c.Chat)
	return &Server{core: c, Client: client, timing: link.Timing, monitor: watch, listener: w.Listener, stopAdmin: func() {}}, nil
}

// Run answers Discord until the context ends, then drains and closes the core.
func (s *Server) Run(ctx context.Context) error {
	stopBoard := s.startBoard(ctx)
	err := s.Client.Run(ctx, s.monitor.Handler(s.Chat), s.Privacy.RemovedFrom)
	stopBoard()
	patience, cancel := context.WithTimeout(context.WithoutCancel(ctx), s.timing.Drain)
	defer cancel()
	if s.Idle(patience) != nil {
		s.Log.Warn("some posts are left for the next start")
	}
	s.stopAdmin()
	err = errors.Join(err, s.Close())
	s.Log.Info("stopped")
	return err
}

// startBoard serves the web board, if there is one. Stopping it waits for the requests in hand.
func (s *Server) startBoard(ctx context.Context) (stop func()) {
	ctx, cancel := context.WithCancel(ctx)
	var serving sync.WaitGroup
	if s.listener != nil {
		serving.Go(func() {
			if err := s.Board.Serve(ctx, s.listener); err != nil {
				s.Log.Error("the web board has stopped", "error", err)
			}
		})
	}
	return func() {
		cancel()
		serving.Wait()
	}
}
