package server

import (
	"context"
	"errors"
	"sync"
	"time"

	"umpire/bot/discord"
	"umpire/bot/discordtest"
)

// rehearsal is the real bot on a stand-in Discord. The demo is one, and so is each end-to-end test.
type rehearsal struct {
	discord *discordtest.Discord
	wiring  wiring
	tempo   discord.Tempo

	// bot and stop belong to the latest start. stop drains the bot, and may be called again.
	bot  *Server
	stop func() error
}

func networkOf(d *discordtest.Discord) discord.Network {
	return discord.Network{Transport: d.Transport(), Dial: d.Dial}
}

// start runs the bot, and waits until people can use it.
func (r *rehearsal) start(ctx context.Context) error {
	s, err := openServer(r.wiring, discord.Options{Token: discordtest.Token, Network: networkOf(r.discord), Tempo: r.tempo})
	if err != nil {
		return err
	}
	running, cancel := context.WithCancel(ctx)
	ended := make(chan error, 1)
	go func() {
		defer cancel()
		ended <- s.run(running)
	}()
	r.bot, r.stop = s, sync.OnceValue(func() error {
		cancel()
		return errors.Join(<-ended, r.discord.AwaitOffline(context.WithoutCancel(ctx)))
	})
	if err := r.discord.AwaitBot(running); err != nil {
		return errors.Join(err, r.stop())
	}
	// Discord knows it a moment before the bot does, and until then the bot's clocks stand still.
	for !s.client.Connected() && running.Err() == nil {
		time.Sleep(time.Millisecond)
	}
	return nil
}
