package server

import (
	"cmp"
	"context"
	"errors"
	"io"

	"umpire/app"
	"umpire/bot/discord"
	"umpire/internal/clock"
	"umpire/server/monitor"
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
	log.Info("starting", "config", cmp.Or(config.file, "none"), "data", config.DataDir(), "house_values", len(config.Values))
	s, err := Open(
		Wiring{
			Data: config.DataDir(), Backups: config.Backups().Path,
			Env: app.Env{Clock: clock.System{}, Log: log, Secrets: randomSecret, Values: config.Values, Allowance: config.Allowance},
		},
		discord.Options{Token: token, Shards: config.Shards, Network: network, Timing: timing},
	)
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
	Client  *discord.Client
	timing  discord.Timing
	monitor *monitor.Monitor
	// stopAdmin ends the backups and listeners, which must go before the store does.
	stopAdmin func()
}

// Open opens the store and starts its jobs. It fills in the wiring's Platform and Link, and the link's Log and Now.
func Open(w Wiring, link discord.Options) (*Server, error) {
	link.Log, link.Now = w.Log, w.Clock.Now
	client := discord.New(link)
	watch := monitor.New()
	w.Platform, w.Link, w.InServer = watch.Platform(client), client, client.InServer
	c, err := openCore(w)
	if err != nil {
		return nil, err
	}
	client.Watch(c.Chat)
	return &Server{core: c, Client: client, timing: link.Timing, monitor: watch, stopAdmin: func() {}}, nil
}

// Run answers Discord until the context ends, then drains and closes the core.
func (s *Server) Run(ctx context.Context) error {
	err := s.Client.Run(ctx, s.monitor.Handler(s.Chat), s.Privacy.RemovedFrom)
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
