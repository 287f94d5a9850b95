package e2e

import (
	"slices"
	"testing"
	"time"

	"umpire/bot/discordtest"
	"umpire/engine"
	"umpire/engine/game"
	"umpire/internal/clock"
)

const hour = time.Hour

// quietFor fails the test if anything happens in that time.
func (d duel) quietFor(length time.Duration) {
	d.t.Helper()
	d.unchanged(func() { d.advance(length) })
}

// downFor restarts the bot after that time, and fails the test if anything comes of it.
func (d duel) downFor(length time.Duration) {
	d.t.Helper()
	d.unchanged(func() {
		d.ok(d.Stop())
		d.Discord.Advance(length)
		d.clock.Advance(length)
		d.ok(d.Start(d.ctx))
		// Until it has answered, the bot may count itself as still out of reach.
		d.run(d.players.Red, d.channel, "/me settings")
	})
}

// missDeadline lets a whole two-day allowance pass, reminder and all.
func (d duel) missDeadline() {
	d.t.Helper()
	d.advance(36 * hour)
	d.advance(12 * hour)
}

func TestOneReminderAndBothTimeoutsAcrossRestarts(t *testing.T) {
	skipIfShort(t)
	d, ann, bea := newClub(t).ranked("")
	d.says(d.thread.Messages()[0], "2 days a move")
	d.says(d.latest(d.thread), "Due")
	d.pinging(0, 1, func() { d.give(ann, "/dig-in unit:1") })

	d.quietFor(36*hour - time.Second)
	d.downFor(0)
	d.pinging(0, 1, func() { d.advance(time.Second) })
	d.says(d.latest(d.thread), "a reminder", "I play the defaults")
	d.downFor(0)
	d.quietFor(12*hour - time.Second)
	d.say(ann, "/game claim", "two deadlines in a row")
	d.pinging(1, 0, func() { d.advance(time.Second) })
	d.says(d.latest(d.thread), "Blue missed the deadline", "@Ann (Red), your move")
	if left := d.resting(game.Blue); len(left) != 1 {
		t.Errorf("the defaults left Blue %v, and should have used only the two activations missed", left)
	}

	d.give(ann, "/dig-in unit:2")
	d.pinging(0, 1, func() { d.give(ann, "/dig-in unit:3") })
	d.pinging(0, 1, func() { d.advance(36 * hour) })
	d.says(d.latest(d.thread), "may claim the game")
	d.downFor(0)
	d.pinging(1, 0, func() { d.advance(12 * hour) })
	offer := d.latest(d.thread)
	d.downFor(0)
	d.quietFor(30 * clock.Day)
	d.unchanged(func() { d.says(d.press(bea, offer, "Claim the win"), "your own move") })
	d.says(d.press(ann, offer, "Claim the win"), "claimed")
	d.says(d.latest(d.thread), "beats", "by timeout")
	d.quietFor(30 * clock.Day)
	d.says(d.run(ann, d.channel, "/me games"), "1 won, 0 drawn, 0 lost")
	d.says(d.run(bea, d.channel, "/me games"), "0 won, 0 drawn, 1 lost")
}

func TestAMoveWipesOutAMiss(t *testing.T) {
	d, ann, bea := newClub(t).ranked("")
	d.missDeadline()
	d.give(bea, "/dig-in unit:11")
	d.give(bea, "/dig-in unit:12")
	d.missDeadline()
	d.say(ann, "/game pause", "asked your opponent")
	d.give(ann, "/dig-in unit:2")
	d.say(bea, "/game claim", "two deadlines in a row")
	d.missDeadline()
	d.says(d.latest(d.thread), "Red missed the deadline")
}

func TestEachPaceHasItsDeadline(t *testing.T) {
	skipIfShort(t)
	t.Parallel()
	for pace, limit := range map[string]time.Duration{"live": 10 * time.Minute, "1d": 24 * hour, "3d": 72 * hour, "none": 0} {
		t.Run(pace, func(t *testing.T) {
			d, ann, _ := newClub(t).ranked("pace:" + pace)
			if limit == 0 {
				d.quietFor(400 * clock.Day)
				d.say(ann, "/game pause", "no deadlines")
				return
			}
			d.say(ann, "/me settings reminders:false", "reminders is off")
			d.quietFor(limit - time.Second)
			d.pinging(0, 1, func() { d.advance(time.Second) })
		})
	}
}

func TestTheDefaultsPlayPastEveryStepOfEveryRuleset(t *testing.T) {
	if testing.Short() {
		t.Skip("it plays whole games")
	}
	t.Parallel()
	for _, ruleset := range engine.Catalogue().Rulesets {
		for _, mission := range engine.Catalogue().Missions {
			table, _, err := engine.New(game.Setup{Rules: ruleset.ID, Mission: mission.ID, Size: game.Standard}, game.Entropy{})
			for n := uint64(0); err == nil && !table.View(game.Nobody).Over; n++ {
				if table, _, err = table.Apply(table.View(game.Nobody).ToAct, table.Default(), engine.Secret{}.Entropy(n, "")); n > 500 {
					t.Fatalf("%s, %s does not end", ruleset.ID, mission.ID)
				}
			}
			if err != nil {
				t.Errorf("%s, %s: %v", ruleset.ID, mission.ID, err)
			}
		}
	}
}

func TestDowntimeCountsAgainstNobody(t *testing.T) {
	d, _, _ := newClub(t).ranked("")
	d.quietFor(30 * hour)
	d.downFor(5 * clock.Day)
	d.quietFor(6*hour - time.Second)
	d.pinging(1, 0, func() { d.advance(time.Second) })
	d.downFor(13 * hour)
	d.quietFor(12*hour - time.Second)
	d.pinging(0, 1, func() { d.advance(time.Second) })
}

func TestAParkedThreadCountsAgainstNobody(t *testing.T) {
	d, ann, _ := newClub(t).ranked("")
	d.channel.Deny(discordtest.SendMessagesInThreads)
	d.give(ann, "/dig-in unit:1")
	notice := d.latest(d.channel)
	d.quietFor(10 * clock.Day)
	d.channel.Allow(discordtest.SendMessagesInThreads)
	d.pinging(0, 1, func() { d.press(ann, notice, "Try again") })
	d.quietFor(36*hour - time.Second)
	d.pinging(0, 1, func() { d.advance(time.Second) })
}

func TestEachPlayerHasSevenDaysOfPauseAndMoreByConsent(t *testing.T) {
	d, ann, bea := newClub(t).ranked("")
	d.pinging(0, 0, func() {
		d.say(ann, "/game pause days:7", "0 days left")
		d.say(bea, "/game pause", "6 days left")
	})
	d.say(ann, "/game pause days:1000", "60")
	d.pinging(0, 1, func() { d.say(ann, "/game pause days:3", "asked your opponent") })
	d.pinging(1, 0, func() { d.press(bea, d.latest(d.thread), "Decline") })
	d.say(ann, "/game pause days:2", "asked your opponent")
	request := d.latest(d.thread)
	d.unchanged(func() { d.says(d.press(ann, request, "Agree"), "not waiting for an answer from you") })
	d.press(bea, request, "Agree")
	d.unchanged(func() { d.press(bea, request, "Agree") })

	// A move in the pause starts the other side's time from its end.
	d.give(ann, "/dig-in unit:1")
	d.downFor(0)
	d.quietFor(10*clock.Day + 36*hour - time.Second)
	d.pinging(0, 1, func() { d.advance(time.Second) })
}

func TestMeShowsWhatWaitsAndKeepsSettings(t *testing.T) {
	d, ann, bea := newClub(t).ranked("")
	d.say(ann, "/me games", "Waiting for you", "Due")
	d.say(bea, "/me games", "Waiting for others")
	d.say(bea, "/me settings", "reminders is on", "preview is on", "direct-messages is off")
	d.say(ann, "/me settings preview:false direct-messages:true")
	d.say(bea, "/me settings direct-messages:true")
	ann.RefuseDirectMessages()
	d.downFor(0)
	d.say(ann, "/dig-in unit:1", "Played")
	d.says(d.latest(bea.Direct()), "Your move")
	d.advance(36 * hour)
	d.says(d.latest(bea.Direct()), "Your move is due")
	d.say(bea, "/dig-in unit:11", "Preview")
	d.advance(12 * hour)
	d.says(d.latest(d.thread), "@Ann (Red), your move")
}

func TestTheComputerPlaysEveryRulesetAndMission(t *testing.T) {
	if testing.Short() {
		t.Skip("it plays whole games")
	}
	t.Parallel()
	for _, options := range []string{
		"opponent:@Umpire rules:edge mission:jailbreak", "level:hard rules:edge mission:contested-ground",
		"opponent:@Umpire level:hard rules:classic mission:jailbreak", "level:easy rules:classic mission:contested-ground",
	} {
		t.Run(options, func(t *testing.T) {
			c := newClub(t)
			ann := c.server.AddPerson("Ann")
			c.says(c.run(ann, c.channel, "/game new "+options), "Game on")
			d := c.joinLatest(game.PerSide[*discordtest.Person]{Red: ann, Blue: ann})
			d.quietFor(30 * clock.Day)
			// The bot stops with the computer's turn still to come.
			d.Bot.Queue.Stop()
			d.driver.Level = game.Easy
			_, err := ann.Run(c.ctx, d.thread, d.nextOrder()+" preview:false")
			d.ok(err)
			d.restart()
			for d.view().Turn < 2 && !d.view().Over {
				if d.now().ToAct != game.Red {
					t.Fatalf("the computer has stalled after:\n%s", d.latest(d.thread).Text())
				}
				if d.view().Turn == 0 {
					d.playOrder()
				} else {
					d.give(ann, "/done through:turn")
				}
			}
			if !slices.ContainsFunc(d.view().Units, func(u game.Unit) bool { return u.Side == game.Blue && u.Where == game.OnTable }) {
				t.Error("the computer has nothing on the table")
			}
			d.press(ann, d.say(ann, "/game resign"), "Resign")
			d.says(d.latest(d.thread), "Computer (Blue) beats")
			d.says(d.run(ann, c.channel, "/me games"), "Against the computer: 0 won, 0 drawn, 1 lost")
		})
	}
}

func TestALeaguesGamesKeepItsPace(t *testing.T) {
	c := newClub(t)
	boss := c.server.AddManager("Boss")
	c.run(boss, c.channel, "/league create name:Winter pace:1d")
	c.run(boss, c.channel, "/league join")
	ann := c.server.AddPerson("Ann")
	c.run(ann, c.channel, "/league join")
	c.run(boss, c.channel, "/league start")
	thread := c.channel.Threads()[0]
	c.says(thread.Messages()[0], "1 day a move")
	c.advance(3 * clock.Day)
	c.run(boss, thread, "/prisoner at:auto preview:false")
	c.run(ann, thread, "/prisoner at:auto preview:false")
	c.advance(18 * hour)
	c.says(c.latest(thread), "a reminder")
}

func TestARequestForAPauseLapsesWithTheNextOrder(t *testing.T) {
	d, ann, bea := newClub(t).ranked("")
	d.say(ann, "/game pause days:60", "asked your opponent")
	request := d.latest(d.thread)
	d.playOrder()
	bea.Lags = true
	d.says(d.press(bea, request, "Agree"), "not waiting")
	for range 2 {
		d.say(ann, "/game pause days:60", "asked your opponent")
		d.press(bea, d.latest(d.thread), "Decline")
	}
	d.say(ann, "/game pause days:60", "may ask again after the next")
}
