package bot

import (
	"context"
	"errors"
	"sync"

	"umpire/bot/internal/discord"
	"umpire/bot/internal/standin"
)

// rehearsal is the real bot on a stand-in Discord. The demo is one, and so is each end-to-end test.
type rehearsal struct {
	discord *standin.Discord
	wiring  wiring
	tempo   discord.Tempo

	// bot and stop belong to the latest start. stop drains the bot, and may be called again.
	bot  *server
	stop func() error
}

func networkOf(d *standin.Discord) discord.Network {
	return discord.Network{Transport: d.Transport(), Dial: d.Dial}
}

// start runs the bot, and waits until people can use it.
func (r *rehearsal) start(ctx context.Context) error {
	s, err := openServer(r.wiring, discord.Options{Token: standin.Token, Network: networkOf(r.discord), Tempo: r.tempo})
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
	return nil
}
