package bot

import (
	"cmp"
	"context"
	"errors"
	"io"

	"umpire/bot/internal/clock"
	"umpire/bot/internal/discord"
	"umpire/bot/internal/monitor"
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
		wiring{Data: config.dataDir(), Backups: config.backups().Path, Clock: clock.System{}, Log: log, Secrets: randomSecret, Values: config.values, Allowance: config.allowance},
		discord.Options{Token: token, Shards: config.shards, Network: network, Tempo: tempo},
	)
	if err != nil {
		return err
	}
	s.Store.Limit(config.storeLimitMB << 20)
	if s.stopUpkeep, err = s.startUpkeep(config); err != nil {
		return errors.Join(err, s.Close())
	}
	return s.run(ctx)
}

// server is a core with Discord as its front end.
type server struct {
	*core
	client  *discord.Client
	tempo   discord.Tempo
	monitor *monitor.Monitor
	// stopUpkeep ends the backups and listeners, which must go before the store does.
	stopUpkeep func()
}

// openServer fills in the wiring's Platform and Link, and the link's Log and Now.
func openServer(w wiring, link discord.Options) (*server, error) {
	link.Log, link.Now = w.Log, w.Clock.Now
	client := discord.New(link)
	watch := monitor.New()
	w.Platform, w.Link, w.InServer = watch.Platform(client), client, client.InServer
	c, err := openCore(w)
	client.Watch(c)
	return &server{core: c, client: client, tempo: link.Tempo, monitor: watch, stopUpkeep: func() {}}, err
}

// run answers Discord until the context ends, then drains and closes the core.
func (s *server) run(ctx context.Context) error {
	err := s.client.Run(ctx, s.monitor.Handler(s.core), s.RemovedFrom)
	patience, cancel := context.WithTimeout(context.WithoutCancel(ctx), s.tempo.Drain)
	defer cancel()
	if s.Idle(patience) != nil {
		s.Log.Warn("some posts are left for the next start")
	}
	s.stopUpkeep()
	err = errors.Join(err, s.Close())
	s.Log.Info("stopped")
	return err
}
