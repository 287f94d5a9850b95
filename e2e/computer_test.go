package e2e

import (
	"context"
	"fmt"
	"testing"

	"umpire/app/games"
	"umpire/app/jobs"
	"umpire/bot/discordtest"
	"umpire/engine/game"
	"umpire/store"
)

func TestAComputerThatIsThinkingDelaysNoOtherGame(t *testing.T) {
	if testing.Short() {
		t.Skip("it has the computer think long")
	}
	c := newClub(t)
	thinking, finish := make(chan struct{}, 4), make(chan struct{})
	// This job stands in the computer's lanes for a turn that takes as long as the test likes.
	const longThought jobs.Kind[int] = "long-thought"
	longThought.Handle(c.Bot.Queue, func(ctx context.Context, _ jobs.Job, _ int) error {
		thinking <- struct{}{}
		select {
		case <-finish:
		case <-ctx.Done():
		}
		return nil
	})
	ann, bea, cal := c.server.AddPerson("Ann"), c.server.AddPerson("Bea"), c.server.AddPerson("Cal")
	c.run(cal, c.channel, "/game new level:hard")
	solo, other := c.joinLatest(game.PerSide[*discordtest.Person]{Red: cal, Blue: cal}), c.duelBetween(ann, bea, "")
	// That is as many as any machine runs at once. The rest wait ahead of the real turn.
	const thinkers = 4
	for lane := range thinkers {
		c.ok(c.Bot.Store.Update(store.Everything, func(tx store.Tx) error {
			return longThought.Add(c.Bot.Queue, tx, jobs.Lane(fmt.Sprint("computer/", c.server.ID, "/", lane)), 0)
		}))
	}
	<-thinking
	for solo.now().ToAct == game.Red {
		_, err := cal.Run(c.ctx, solo.thread, solo.nextOrder()+" preview:false")
		c.ok(err)
	}
	acting, _ := other.toAct()
	before := c.latest(other.thread).ID
	_, err := acting.Run(c.ctx, other.thread, other.nextOrder()+" preview:false")
	c.ok(err)
	_, err = other.thread.Await(c.ctx, before, func(m discordtest.Message) bool { return len(m.Files) > 0 })
	c.ok(err)
	if solo.now().ToAct != game.Blue {
		t.Error("the computer was not held up, so the test showed nothing")
	}
	close(finish)
	c.idle()
	for solo.now().Stage == games.Playing {
		solo.give(cal, solo.nextOrder())
	}
	c.says(c.latest(solo.thread), "Computer (Blue)", "dice secret")
}
