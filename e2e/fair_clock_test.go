package e2e

import (
	"strings"
	"testing"
	"time"

	"umpire/bot/discordtest"
	"umpire/engine/game"
	"umpire/internal/clock"
)

// pass lets time go by in steps, as the bot would see it go.
func (c *club) pass(length, step time.Duration) {
	c.t.Helper()
	for ; length > 0; length -= step {
		c.advance(step)
	}
}

// eventually waits for what follows a gateway event, which has no answer to wait for.
func (c *club) eventually(what string, holds func() bool) {
	c.t.Helper()
	for !holds() {
		if c.ctx.Err() != nil {
			c.t.Fatalf("never came to pass: %s", what)
		}
		time.Sleep(time.Millisecond)
	}
	c.idle()
}

func (d duel) nobodyMissed() {
	d.t.Helper()
	for _, m := range d.thread.Messages() {
		if strings.Contains(m.Text(), "missed the deadline") {
			d.t.Fatalf("the defaults were played:\n%s", m.Text())
		}
	}
}

func TestFailingCallsStopTheClockAndFailHealth(t *testing.T) {
	skipIfShort(t)
	d, _, _ := newClub(t).ranked("pace:live")
	d.pass(8*time.Minute, 30*time.Second)
	mend := d.Discord.FailEveryCall()
	d.pass(time.Hour, time.Minute)
	if d.Bot.Health() == nil {
		t.Error("health says that all is well")
	}
	mend()
	d.pass(2*time.Minute, 30*time.Second)
	d.ok(d.Bot.Health())
	d.nobodyMissed()
	d.pass(6*time.Minute, 30*time.Second)
	d.says(d.latest(d.thread), "Red missed the deadline")
}

func TestAnOrderThatDiscordLosesEarnsFreshNotice(t *testing.T) {
	skipIfShort(t)
	d, ann, _ := newClub(t).ranked("")
	d.advance(36 * hour)
	d.advance(11 * hour)
	d.Discord.Inject(discordtest.Callback, discordtest.Unavailable, discordtest.Unavailable, discordtest.Unavailable, discordtest.Unavailable)
	_, err := ann.Send(d.thread, "/dig-in unit:1")
	d.ok(err)
	d.eventually("the order is lost", func() bool { return strings.Contains(d.log.String(), "could not be acknowledged") })
	d.pass(2*hour, 10*time.Minute)
	d.says(d.latest(d.thread), "you have longer")
	d.pass(10*hour, hour)
	d.nobodyMissed()
	d.pass(2*hour, hour)
	d.says(d.latest(d.thread), "Red missed the deadline")
}

func TestAFullStoreStopsTheClock(t *testing.T) {
	skipIfShort(t)
	d, ann, _ := newClub(t).ranked("")
	d.expectsErrors = true
	d.advance(36 * hour)
	d.Bot.Store.Limit(1)
	// The file has some room to spare, which this uses up.
	for n := 0; !d.Bot.Store.Full(); n++ {
		d.run(ann, d.thread, "/standing order:defensive-fire set:"+[]string{"never", "default"}[n%2])
	}
	d.pass(5*clock.Day, 6*hour)
	if d.Bot.Health() == nil {
		t.Error("health says that all is well")
	}
	d.Bot.Store.Limit(0)
	d.pass(11*hour, 10*time.Minute)
	d.ok(d.Bot.Health())
	d.nobodyMissed()
	d.pinging(0, 1, func() { d.give(ann, "/dig-in unit:1") })
}

func TestALockedThreadStopsTheClockThoughTheBotCanPostInIt(t *testing.T) {
	skipIfShort(t)
	for name, lock := range map[string]func(duel){
		"while it runs": func(d duel) {
			d.thread.Lock()
			d.eventually("the lock is noticed", func() bool { return strings.Contains(d.log.String(), "parked a lane") })
		},
		"while it is down": func(d duel) {
			d.ok(d.Stop())
			d.thread.Lock()
			d.ok(d.Start(d.ctx))
			d.run(d.players.Red, d.channel, "/me settings")
		},
	} {
		t.Run(name, func(t *testing.T) {
			c := newClub(t)
			c.channel.Allow(discordtest.ManageThreads)
			d, _, bea := c.ranked("")
			d.advance(36 * hour)
			lock(d)
			d.pass(10*clock.Day, 6*hour)
			d.says(d.latest(d.channel), "locked")
			d.says(d.run(bea, d.channel, "/game claim"), "clock is stopped")
			d.thread.Reopen()
			d.pass(11*hour, 30*time.Minute)
			d.nobodyMissed()
			d.pass(2*hour, 30*time.Minute)
			d.says(d.latest(d.thread), "Red missed the deadline")
		})
	}
}

func TestARejectedReminderDoesNotStopTheClock(t *testing.T) {
	skipIfShort(t)
	d, ann, _ := newClub(t).ranked("")
	d.expectsErrors = true
	d.give(ann, "/dig-in unit:1")
	d.missDeadline()
	d.give(ann, "/dig-in unit:2")
	d.give(ann, "/dig-in unit:3")
	d.Discord.Inject(discordtest.PostMessage, discordtest.AutoModBlock, discordtest.AutoModBlock)
	d.missDeadline()
	d.say(ann, "/game claim", "You have claimed")
}

func TestTheEndOfAnOutageIsNotTheEndOfTheMove(t *testing.T) {
	skipIfShort(t)
	d, _, _ := newClub(t).ranked("")
	d.advance(36 * hour)
	d.advance(12*hour - time.Minute)
	d.downFor(3 * clock.Day)
	d.pinging(1, 0, func() { d.advance(time.Minute) })
	d.says(d.latest(d.thread), "you have longer")
	d.quietFor(12*hour - time.Second)
	d.pinging(0, 1, func() { d.advance(time.Second) })
}

func TestAPauseIsEndedEarlyByWhoeverTookIt(t *testing.T) {
	skipIfShort(t)
	d, ann, bea := newClub(t).ranked("")
	d.say(ann, "/game resume", "not paused")
	d.quietFor(30 * hour)
	d.say(bea, "/game pause days:5", "2 days left")
	pause := d.latest(d.thread)
	d.says(d.press(ann, pause, "End my pause"), "only they can end it")
	d.say(ann, "/game pause days:2")
	d.quietFor(36 * hour)
	d.pinging(1, 0, func() { d.says(d.press(bea, pause, "End my pause"), "5 days left") })
	// Ann's two days stand, and then she has a whole allowance.
	d.quietFor(2*clock.Day + 36*hour - time.Second)
	d.pinging(1, 0, func() { d.advance(time.Second) })
}

// pairedClub has a league of two, in its first round.
func pairedClub(t *testing.T, options string) duel {
	c := newClub(t)
	boss, ann, bea := c.server.AddManager("Boss"), c.server.AddPerson("Ann"), c.server.AddPerson("Bea")
	c.run(boss, c.channel, "/league create name:Winter rounds:1 "+options)
	c.run(ann, c.channel, "/league join")
	c.run(bea, c.channel, "/league join")
	c.run(boss, c.channel, "/league start")
	players := game.PerSide[*discordtest.Person]{Red: ann, Blue: bea}
	if !strings.Contains(c.channel.Threads()[0].Name, "Ann v") {
		players.Red, players.Blue = bea, ann
	}
	return c.joinLatest(players)
}

func TestALeagueGameHasNoClockUntilSomeoneGivesAnOrder(t *testing.T) {
	skipIfShort(t)
	d := pairedClub(t, "mission:contested-ground")
	d.says(d.latest(d.thread), "The clock starts with the first order")
	d.unchanged(func() { d.pass(6*clock.Day, 12*hour) })
	acting, waiting := d.toAct()
	d.say(acting, "/game claim", "Nobody has given an order")
	d.say(waiting, "/game claim", "Nobody has given an order")

	d.say(waiting, "/queue add order:deploy at:auto", "Queued")
	d.says(d.latest(d.thread), "the clock has started")
	d.missDeadline()
	if all := d.thread.Messages(); !strings.Contains(all[4].Text(), "missed the deadline") {
		t.Errorf("after the reminder came:\n%s", all[4].Text())
	}
}

func TestDowntimeIsNotTimeToObjectToAReport(t *testing.T) {
	skipIfShort(t)
	d := pairedClub(t, "")
	d.run(d.players.Red, d.channel, "/league report result:win")
	d.advance(8 * hour)
	d.downFor(3 * clock.Day)
	d.pass(39*hour, 13*hour)
	d.says(d.latest(d.channel), "is that right?")
	d.advance(hour)
	d.says(d.latest(d.channel), "Champion")
}

func TestDowntimeIsNotPartOfARound(t *testing.T) {
	skipIfShort(t)
	d := pairedClub(t, "pace:none days:7")
	posts := len(d.channel.Messages())
	d.advance(6 * clock.Day)
	d.downFor(3 * clock.Day)
	d.pass(23*hour, hour)
	if all := d.channel.Messages(); len(all) != posts {
		t.Errorf("too soon:\n%s", all[posts].Text())
	}
	d.advance(hour)
	d.says(d.channel.Messages()[posts], "past its deadline")
}
