package discord

import (
	"context"
	"fmt"
	"strings"
	"testing"

	"umpire/app"
	"umpire/bot/discordtest"
)

// dispatch sends an interaction of a type, which the stand-in will not know when it is acknowledged.
func (r *fixture) dispatch(kind int, fields string) {
	r.server.Dispatch("INTERACTION_CREATE", fmt.Appendf(nil, `{"id": "%d", "token": "none", "type": %[1]d, %s}`, kind, fields))
}

func TestAnInteractionOfAnotherTypeIsPassedOver(t *testing.T) {
	r := running(t)
	r.dispatch(1, `"data": null`)
	r.dispatch(5, `"data": {"custom_id": "form", "components": []}`)
	r.works()
	r.stop()
	r.ok(r.ended())
	if log := r.logged.String(); strings.Count(log, "unknown type") != 2 || strings.Contains(log, "panic") {
		t.Error(log)
	}
}

func TestAPressIsReadThoughDiscordgoCannotDecodeItsMessage(t *testing.T) {
	r := running(t)
	r.dispatch(3, `"data": {"custom_id": "b", "component_type": 2}, "message": {"components": [{"type": 17}]}`)
	r.ok(r.discord.AwaitRequests(r.ctx, discordtest.Callback, 1))
	r.works()
}

func TestARefusalOfIntentsIsNotTriedAgain(t *testing.T) {
	r := newFixture(t, discordtest.Config{})
	r.discord.SpoilIdentifies(discordtest.RefusedIntents)
	if err := r.launch().ended(); err == nil || !strings.Contains(err.Error(), "intents") {
		t.Errorf("Run gave %v", err)
	}
	r.wantIdentifies(1)
}

func TestAPanicOnRemovalHarmsNoOtherServer(t *testing.T) {
	r := newFixture(t, discordtest.Config{})
	ctx, stop := context.WithCancel(r.ctx)
	defer stop()
	ended := make(chan error)
	go func() { ended <- New(r.options).Run(ctx, r, func(context.Context, app.ServerID) { panic("boom") }) }()
	r.ok(r.discord.AwaitBot(r.ctx))
	r.discord.AddServer("Other").RemoveBot()
	r.works()
	stop()
	r.ok(<-ended)
	if !strings.Contains(r.logged.String(), "cause=boom") {
		t.Error(r.logged.String())
	}
}
