package discord

import (
	"errors"
	"strings"
	"testing"
	"time"

	"umpire/bot/discordtest"
)

func (r *fixture) wantIdentifies(want int) {
	r.t.Helper()
	if identifies, connections := r.discord.Identifies(); identifies != want || connections != want {
		r.t.Errorf("%d Identifies over %d connections, want %d of each", identifies, connections, want)
	}
}

func TestALostSessionIsReplacedByAFreshOne(t *testing.T) {
	for name, how := range map[string]discordtest.Disruption{
		"op 9": discordtest.InvalidSession, "4009": discordtest.TimedOut, "4004 with a good token": discordtest.BadToken,
	} {
		t.Run(name, func(t *testing.T) {
			r := running(t)
			r.discord.Disrupt(how)
			r.ok(r.discord.AwaitBot(r.ctx))
			r.works()
			r.wantIdentifies(2)
		})
	}
}

func TestADeadConnectionIsNoticedAndItsSessionResumed(t *testing.T) {
	r := newFixture(t, discordtest.Config{Heartbeat: 50 * time.Millisecond}).start()
	r.discord.Disrupt(discordtest.Mute)
	r.works()
	if identifies, _ := r.discord.Identifies(); identifies != 1 || r.discord.Resumes() == 0 {
		t.Errorf("%d Identifies and %d resumes", identifies, r.discord.Resumes())
	}
}

func TestAnEarlyReconnectCostsOneIdentify(t *testing.T) {
	r := newFixture(t, discordtest.Config{})
	r.discord.SpoilIdentifies(discordtest.Reconnect)
	r.start().works()
	r.wantIdentifies(2)
}

func TestAStuckHandshakeIsAbandoned(t *testing.T) {
	for name, how := range map[string]discordtest.Disruption{"early op 11": discordtest.StrayAck, "silence": discordtest.Mute} {
		t.Run(name, func(t *testing.T) {
			r := newFixture(t, discordtest.Config{})
			r.options.Timing.Handshake = time.Second
			r.discord.SpoilIdentifies(how)
			r.start().works()
			if !strings.Contains(r.logged.String(), "did not finish its handshake") {
				t.Error(r.logged.String())
			}
		})
	}
}

func TestEndlessOp9CostsOneIdentifyAConnection(t *testing.T) {
	r := newFixture(t, discordtest.Config{})
	for range 10 {
		r.discord.SpoilIdentifies(discordtest.InvalidSession)
	}
	r.start().works()
	if identifies, connections := r.discord.Identifies(); identifies > connections {
		t.Errorf("%d Identifies over %d connections", identifies, connections)
	}
}

func TestNoLengthOfSessionSpendsTheDaysIdentifies(t *testing.T) {
	timing := LiveTiming()
	for lasted := time.Duration(0); lasted < time.Hour; lasted += 5 * time.Second {
		var elapsed, wait time.Duration
		sessions := 0
		for ; elapsed < 24*time.Hour; sessions++ {
			wait = timing.reconnectWait(wait, lasted)
			elapsed += lasted + wait
		}
		if sessions > 200 {
			t.Fatalf("sessions of %v come to %d a day", lasted, sessions)
		}
	}
}

func TestTheLastIdentifiesAreKept(t *testing.T) {
	r := newFixture(t, discordtest.Config{})
	r.discord.LeaveIdentifies(spareIdentifies, time.Millisecond)
	r.launch().ok(r.discord.AwaitRequests(r.ctx, discordtest.GatewayInfo, 5))
	r.wantIdentifies(0)
	r.discord.Advance(time.Second)
	r.ok(r.discord.AwaitBot(r.ctx))
}

func TestABadTokenStopsTheBot(t *testing.T) {
	for name, c := range map[string]struct {
		spoil      func(*fixture)
		identifies int
	}{
		"at the start": {func(r *fixture) { r.options.Token = "wrong.secret.token"; r.launch() }, 0},
		"close 4004":   {func(r *fixture) { r.discord.SpoilIdentifies(discordtest.BadToken); r.launch() }, 1},
		"while running": {func(r *fixture) {
			r.start().discord.RevokeToken()
			r.discord.Disrupt(discordtest.BadToken)
		}, 1},
	} {
		t.Run(name, func(t *testing.T) {
			r := newFixture(t, discordtest.Config{})
			c.spoil(r)
			if err := r.ended(); !errors.Is(err, ErrBadToken) {
				t.Errorf("Run gave %v", err)
			}
			r.wantIdentifies(c.identifies)
		})
	}
}

func TestStartingOutlastsAnOutage(t *testing.T) {
	r := newFixture(t, discordtest.Config{})
	r.discord.Inject(discordtest.GatewayInfo, discordtest.Unavailable, discordtest.RateLimited, discordtest.BadGateway)
	r.discord.Inject(discordtest.RegisterCommands, discordtest.BadGateway, discordtest.LostReply)
	r.start().works()
	r.wantIdentifies(1)
}

func TestEveryShardIsServed(t *testing.T) {
	r := newFixture(t, discordtest.Config{Shards: 3}).start()
	for range 3 {
		server := r.discord.AddServer("Another")
		r.channel, r.ann = server.AddChannel("games"), server.AddPerson("Bea")
		r.works()
	}
	r.wantIdentifies(3)
}

func TestShardsIdentifyOneAtATime(t *testing.T) {
	r := newFixture(t, discordtest.Config{Shards: 3, RateLimits: true})
	r.options.Timing.IdentifyGap = 20 * time.Second
	for r.launch(); !strings.Contains(r.logged.String(), "connected to Discord"); time.Sleep(time.Millisecond) {
		r.ok(r.ctx.Err())
	}
	r.stop()
	r.ok(r.ended())
	r.wantIdentifies(1)
}

func TestTooFewShardsStopsTheBot(t *testing.T) {
	r := newFixture(t, discordtest.Config{Shards: 2})
	r.options.Shards = 1
	if err := r.launch().ended(); err == nil || !strings.Contains(err.Error(), "raise shards") {
		t.Errorf("Run gave %v", err)
	}
}

func TestRemovalIsToldButAnOutageIsNot(t *testing.T) {
	r := running(t)
	other := r.discord.AddServer("Other")
	r.server.Outage()
	other.RemoveBot()
	r.works()
	r.stop()
	r.ok(r.ended())
	if len(r.removed) != 1 || string(<-r.removed) != string(other.ID) {
		t.Error("the handler was not told of the removal alone")
	}
}

func TestTheInviteLinkComesFromTheToken(t *testing.T) {
	application, err := ApplicationOf(discordtest.Token)
	link, _ := InviteLink(application)
	if want := "https://discord.com/oauth2/authorize?client_id=" + string(discordtest.BotID) +
		"&scope=bot+applications.commands&permissions=2252126231317504"; link != want {
		t.Errorf("got %q, %v", link, err)
	}
	if _, err := ApplicationOf("aClientSecret"); err == nil || strings.Contains(err.Error(), "aClientSecret") {
		t.Errorf("a client secret gave %v", err)
	}
}
