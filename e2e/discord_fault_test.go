package e2e

import (
	"strings"
	"testing"
	"time"

	"umpire/bot/discordtest"
)

func TestAPostOutlastsPassingFaultsAndARestart(t *testing.T) {
	skipIfShort(t)
	d := newClub(t).duel("")
	posts := len(d.thread.Messages())
	d.Discord.Inject(discordtest.PostMessage, discordtest.BadGateway, discordtest.RateLimited, discordtest.LostReply)
	d.playOrder()
	d.advance(10 * time.Second)
	d.advance(10 * time.Second)
	d.restart()
	d.playOrder()
	if got := len(d.thread.Messages()) - posts; got != 2 {
		t.Errorf("two orders gave %d posts", got)
	}
}

func TestALostPermissionHoldsPostsUntilItIsMended(t *testing.T) {
	d := newClub(t).duel("")
	posts := len(d.thread.Messages())
	d.channel.Deny(discordtest.SendMessagesInThreads)
	d.playOrder()
	notice := d.latest(d.channel)
	d.says(notice, "Send Messages in Threads")
	d.channel.Allow(discordtest.SendMessagesInThreads)
	d.press(d.players.Red, notice, "Try again")
	if got := len(d.thread.Messages()) - posts; got != 1 {
		t.Errorf("the held order gave %d posts", got)
	}
}

func TestAGameOutlivesItsThread(t *testing.T) {
	d := newClub(t).duel("")
	for _, lose := range []func(){d.thread.Archive, d.thread.Delete} {
		acting, _ := d.toAct()
		line := d.nextOrder() + " preview:false"
		lose()
		d.says(d.run(acting, d.channel, line), "Played")
	}
	threads := d.channel.Threads()
	if len(threads) != 2 || !threads[1].Has(d.players.Red) || !threads[1].Has(d.players.Blue) {
		t.Errorf("the game has %d threads", len(threads))
	}
}

func TestAMissingPermissionIsNamedBeforeAGameStarts(t *testing.T) {
	c := newClub(t)
	c.channel.Deny(discordtest.CreatePublicThreads)
	c.says(c.run(c.server.AddPerson("Ann"), c.channel, "/game new"), "Create Public Threads")
}

func TestRemovalFromOneServerParksItsGamesAndNoOthers(t *testing.T) {
	skipIfShort(t)
	c := newClub(t)
	gone, goneFrom := c.duel(""), c.server
	c.server = c.Discord.AddServer("Another")
	c.channel = c.server.AddChannel("games")
	kept := c.duel("")
	goneFrom.RemoveBot()
	kept.playOrder()
	c.restart()
	if !strings.Contains(c.log.String(), "parked a lane") || len(kept.thread.Messages()) != 3 {
		t.Errorf("the other game has %d posts, and the log is:\n%s", len(kept.thread.Messages()), c.log.String())
	}
	goneFrom.ReturnBot()
	c.advance(time.Hour)
	c.says(c.latest(gone.thread), "your game is here")
	gone.playOrder()
}
