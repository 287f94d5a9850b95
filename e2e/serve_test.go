package e2e

import (
	"context"
	"encoding/json"
	"errors"
	"io"
	"strings"
	"testing"
	"time"

	"umpire/bot/discord"
	"umpire/bot/discordtest"
	"umpire/engine/game"
	"umpire/server"
	"umpire/server/demo"
)

func TestServeUsesItsConfigAndDrains(t *testing.T) {
	t.Setenv(server.TokenVariable, discordtest.Token)
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
	defer cancel()
	local := discordtest.ForTest(t, discordtest.Config{})
	club := local.AddServer("The Club")
	channel, ann, bea := club.AddChannel("games"), club.AddPerson("Ann"), club.AddPerson("Bea")
	config := server.Config{Data: t.TempDir(), LogFormat: server.JSONLog, Shards: 2, Values: game.Values{"edge.short-range": "7"}}
	var log sharedBuffer
	ok := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatalf("%v\n%s", err, log.String())
		}
	}
	running, stop := context.WithCancel(ctx)
	defer stop()
	ended := make(chan error, 1)
	go func() { ended <- server.ServeOver(running, config, &log, demo.NetworkOf(local), discord.LocalTiming()) }()
	ok(local.AwaitBot(ctx))

	if err := server.ServeOver(ctx, config, io.Discard, demo.NetworkOf(local), discord.LocalTiming()); err == nil || !strings.Contains(err.Error(), server.StoreFile) {
		t.Errorf("a second bot on the same store gave %v", err)
	}
	_, err := ann.Run(ctx, channel, "/game new")
	ok(err)
	challenge, err := channel.Await(ctx, "", func(m discordtest.Message) bool { return len(m.Controls) > 0 })
	ok(err)
	accept, err := bea.Click(challenge, "Accept", 1)
	ok(err)
	_, err = accept[0].Acknowledged(ctx)
	ok(err)
	stop()
	ok(<-ended)

	thread, err := channel.AwaitThread(ctx, 0)
	ok(err)
	if posts := thread.Messages(); len(posts) == 0 || !strings.Contains(posts[0].Text(), "edge.short-range is 7") {
		t.Errorf("the game accepted at shutdown was not posted with its house value\n%s", log.String())
	}
	if identifies, _ := local.Identifies(); identifies != 2 {
		t.Errorf("two shards made %d Identifies", identifies)
	}
	for line := range strings.Lines(log.String()) {
		if !json.Valid([]byte(line)) || discordtest.HoldsToken(line) {
			t.Errorf("logged %s", line)
		}
	}
}

func TestServeStopsForABadTokenAndFreesTheStore(t *testing.T) {
	t.Setenv(server.TokenVariable, discordtest.Token)
	local, config := discordtest.ForTest(t, discordtest.Config{}), server.Config{Data: t.TempDir()}
	local.RevokeToken()
	for range 2 {
		if err := server.ServeOver(t.Context(), config, io.Discard, demo.NetworkOf(local), discord.LocalTiming()); !errors.Is(err, discord.ErrBadToken) {
			t.Fatalf("got %v", err)
		}
	}
}
