package discord

import (
	"context"
	"fmt"
	"testing"
	"testing/synctest"

	"umpire/app"
	"umpire/bot/chat"
	"umpire/bot/discordtest"
)

func TestABusyPersonOrServerLeavesRoomForOthers(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		gate, working := newRequestLimiter(LiveTiming()), make(chan struct{}, 1000)
		ctx, release := context.WithCancel(t.Context())
		send := func(server app.ServerID, person app.UserID, requests int) (begun int) {
			before := len(working)
			for range requests {
				go func() {
					_ = gate.inTurn(ctx, chat.Request{Server: server, From: chat.Person{ID: person}}, func() {
						working <- struct{}{}
						<-ctx.Done()
					})
				}()
			}
			synctest.Wait()
			return len(working) - before
		}
		flooder, crowd := send("busy", "ann", floodBurst), 0
		for person := range 100 {
			crowd += send("busy", app.UserID(fmt.Sprint(person)), 1)
		}
		if quiet := send("quiet", "bea", 1); flooder != personAtOnce || flooder+crowd != serverAtOnce || quiet != 1 {
			t.Errorf("at work: %d of one person's, %d of the rest of the server's, %d of another server's", flooder, crowd, quiet)
		}
		release()
		synctest.Wait()
		if kept := len(gate.byPerson.queues) + len(gate.byServer.queues); kept > 0 {
			t.Errorf("%d queues are kept with nobody in them", kept)
		}
	})
}

func TestACommandThatWaitsItsTurnIsAcknowledgedAtOnce(t *testing.T) {
	r := newFixture(t, discordtest.Config{})
	echo, release := r.handle, make(chan struct{})
	r.handle = func(ctx context.Context, q chat.Request) chat.Reply {
		if q.Options["words"] == "slow" {
			<-release
		}
		return echo(ctx, q)
	}
	r.start()
	var waiting []*discordtest.Interaction
	for range 2 * serverAtOnce {
		sent, err := r.ann.Send(r.channel, "/say words:slow")
		r.ok(err)
		_, err = sent.Acknowledged(r.ctx)
		r.ok(err)
		waiting = append(waiting, sent)
	}
	r.ann = r.server.AddPerson("Bea")
	r.works()
	close(release)
	for _, sent := range waiting {
		if got, err := sent.Reply(r.ctx); err != nil || got.Text() != "slow" {
			t.Errorf("got %q, %v", got.Text(), err)
		}
	}
}
