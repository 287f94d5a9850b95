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
	return serveOver(ctx, config, log, discord.Internet(), discord.LiveTempo())
}

func serveOver(ctx context.Context, config Config, logTo io.Writer, network discord.Network, tempo discord.Tempo) error {
	token, err := config.token()
	if err != nil {
		return err
	}
	if err := config.refuseToStartEmpty(); err != nil {
		return err
	}
	log := config.logger(logTo)
	log.Info("starting", "config", cmp.Or(config.file, "none"), "data", config.dataDir(), "house_values", len(config.values))
	s, err := openServer(
		wiring{
			Data: config.dataDir(), Backups: config.backups().Path,
			Env: app.Env{Clock: clock.System{}, Log: log, Secrets: randomSecret, Values: config.values, Allowance: config.allowance},
		},
		discord.Options{Token: token, Shards: config.shards, Network: network, Tempo: tempo},
	)
	if err != nil {
		return err
	}
	s.Store.Limit(config.storeLimitMB << 20)
	if s.stopAdmin, err = s.startAdmin(config); err != nil {
		return errors.Join(err, s.Close())
	}
	return s.run(ctx)
}

// Server is a core with Discord as its front end.
type Server struct {
	*core
	client  *discord.Client
	tempo   discord.Tempo
	monitor *monitor.Monitor
	// stopAdmin ends the backups and listeners, which must go before the store does.
	stopAdmin func()
}

// openServer fills in the wiring's Platform and Link, and the link's Log and Now.
func openServer(w wiring, link discord.Options) (*Server, error) {
	link.Log, link.Now = w.Log, w.Clock.Now
	client := discord.New(link)
	watch := monitor.New()
	w.Platform, w.Link, w.InServer = watch.Platform(client), client, client.InServer
	c, err := openCore(w)
	if err != nil {
		return nil, err
	}
	client.Watch(c.Chat)
	return &Server{core: c, client: client, tempo: link.Tempo, monitor: watch, stopAdmin: func() {}}, nil
}

// run answers Discord until the context ends, then drains and closes the core.
func (s *Server) run(ctx context.Context) error {
	err := s.client.Run(ctx, s.monitor.Handler(s.core.Chat), s.Privacy.RemovedFrom)
	patience, cancel := context.WithTimeout(context.WithoutCancel(ctx), s.tempo.Drain)
	defer cancel()
	if s.Idle(patience) != nil {
		s.Log.Warn("some posts are left for the next start")
	}
	s.stopAdmin()
	err = errors.Join(err, s.Close())
	s.Log.Info("stopped")
	return err
}
