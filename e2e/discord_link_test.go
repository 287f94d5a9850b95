package e2e

import (
	"testing"
	"time"

	"umpire/bot/discordtest"
	"umpire/server/demo"
)

func TestAPublicPostNeverFollowsUpAPrivateCommand(t *testing.T) {
	skipIfShort(t)
	d := newClub(t).duel("pace:live")
	d.run(d.server.AddPerson("Cat"), d.thread, "/me settings")
	posts, sent := len(d.thread.Messages()), d.Discord.Requests(discordtest.PostMessage)
	d.playOrder()
	for range 16 {
		d.advance(30 * time.Second)
	}
	posts, sent = len(d.thread.Messages())-posts, d.Discord.Requests(discordtest.PostMessage)-sent
	if followUps := d.Discord.Requests(discordtest.FollowUp); posts < 2 || sent != posts || followUps != 0 {
		t.Errorf("an order and a reminder gave %d posts, by %d channel messages and %d follow-ups", posts, sent, followUps)
	}
}

func TestRoutineReconnectsCostNoLoginAndNoCommand(t *testing.T) {
	skipIfShort(t)
	d := newClub(t).duel("")
	for _, how := range []discordtest.Disruption{discordtest.Reconnect, discordtest.Reconnect, discordtest.Drop, discordtest.Reconnect} {
		acting, _ := d.toAct()
		line := d.nextOrder() + " preview:false"
		d.Discord.Disrupt(how)
		d.says(d.run(acting, d.thread, line), "Played")
		d.ok(d.Discord.AwaitBot(d.ctx))
	}
	if logins, _ := d.Discord.Identifies(); logins != 1 || d.Discord.Resumes() != 4 {
		t.Errorf("%d logins and %d resumes", logins, d.Discord.Resumes())
	}
}

func TestABanIsWaitedOutOnEveryRoute(t *testing.T) {
	skipIfShort(t)
	for name, inJSON := range map[string]bool{"text": false, "JSON": true} {
		t.Run(name, func(t *testing.T) {
			d := newClub(t).duel("pace:live")
			acting, _ := d.toAct()
			calls := func() (n int) {
				for _, route := range []discordtest.Route{discordtest.Callback, discordtest.PostMessage, discordtest.FollowUp, discordtest.GatewayInfo, "GET /gateway"} {
					n += d.Discord.Requests(route)
				}
				return n
			}
			head, before := d.now().Head, calls()
			d.Discord.Ban(time.Hour, inJSON)
			for range 59 {
				d.advance(time.Minute)
			}
			if d.Bot.Client.Trouble() == nil {
				t.Error("the ban does not count as trouble")
			}
			if made := calls() - before; made != 1 {
				t.Errorf("%d calls during the ban, and only the first could not know of it", made)
			}
			d.advance(3 * time.Minute)
			if d.now().Head != head {
				t.Error("the game moved on during the ban")
			}
			d.says(d.run(acting, d.thread, d.nextOrder()+" preview:false"), "Played")
		})
	}
}

func TestRegisteringKeepsAnActivitysEntryPoint(t *testing.T) {
	t.Parallel()
	c := openClub(t, discordtest.Config{}, func(h *demo.Harness) { h.Discord.EnableActivities() })
	c.says(c.run(c.server.AddPerson("Ann"), c.channel, "/help"), "/game new")
}
