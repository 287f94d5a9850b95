package demo

import (
	"context"
	"errors"
	"net"
	"sync"
	"time"

	"umpire/bot/discord"
	"umpire/bot/discordtest"
	"umpire/server"
)

// Harness is the real bot on a stand-in Discord. The demo is one, and so is each end-to-end test.
type Harness struct {
	Discord *discordtest.Discord
	Wiring  server.Wiring
	Timing  discord.Timing
	// ByHTTP has the bot take interactions at Port, which the caller must give to the stand-in.
	ByHTTP bool
	Port   discordtest.Port

	// Bot and Stop belong to the latest Start. Stop drains the bot, and may be called again.
	Bot  *server.Server
	Stop func() error
}

// NetworkOf reaches the stand-in, and nothing else.
func NetworkOf(d *discordtest.Discord) discord.Network {
	return discord.Network{Transport: d.Transport(), Dial: d.Dial}
}

// Start runs the bot, and waits until people can use it.
func (h *Harness) Start(ctx context.Context) error {
	registered := h.Discord.Requests(discordtest.RegisterCommands)
	link := discord.Options{Token: discordtest.Token, Network: NetworkOf(h.Discord), Timing: h.Timing}
	await := h.Discord.AwaitBot
	if h.ByHTTP {
		listener, err := net.Listen("tcp", "127.0.0.1:0")
		if err != nil {
			return err
		}
		link.Endpoint.Listener, h.Port = listener, discordtest.Port(listener.Addr().(*net.TCPAddr).Port)
		await = func(context.Context) error { return h.Discord.CheckEndpoint(h.Port) }
	}
	s, err := server.Open(h.Wiring, link)
	if err != nil {
		return err
	}
	running, cancel := context.WithCancel(ctx)
	ended := make(chan error, 1)
	go func() {
		defer cancel()
		ended <- s.Run(running)
	}()
	h.Bot, h.Stop = s, sync.OnceValue(func() error {
		cancel()
		return errors.Join(<-ended, h.Discord.AwaitOffline(context.WithoutCancel(ctx)))
	})
	// After a restart Discord still has the commands, so AwaitBot alone would return in the midst of starting.
	if err := errors.Join(await(running), h.Discord.AwaitRequests(running, discordtest.RegisterCommands, registered+1)); err != nil {
		return errors.Join(err, h.Stop())
	}
	// Discord knows it a moment before the bot does, and until then the bot's clocks stand still.
	for !s.Client.Connected() && running.Err() == nil {
		time.Sleep(time.Millisecond)
	}
	return nil
}
