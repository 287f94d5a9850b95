package discord

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"umpire/app"
	"umpire/app/delivery"
	"umpire/bot/chat"
	"umpire/bot/discordtest"
)

func TestOnlyThoseListedArePingedAndOnlyOnce(t *testing.T) {
	r := running(t)
	team := r.server.AddRole("Reds")
	bea, thread := r.server.AddPerson("Bea", team), r.thread()
	ann := chat.Mention(app.UserID(r.ann.ID), "Ann")
	r.post(thread, "k", chat.Message{Ping: []app.UserID{app.UserID(r.ann.ID)}, Text: chat.Lines(
		chat.Join(ann, chat.Mention(app.UserID(bea.ID), "Bea"), chat.RoleMention(app.RoleID(team))),
		chat.Plainf("@everyone <@%s> %s", bea.ID, strings.Repeat("long ", 500)), ann)})
	if r.ann.Pings() != 1 || bea.Pings() != 0 || !thread.Has(r.ann) || len(thread.Messages()) < 2 {
		t.Errorf("Ann has %d pings and Bea %d, from %d messages", r.ann.Pings(), bea.Pings(), len(thread.Messages()))
	}
}

func TestAnOversizedMessageArrivesWhole(t *testing.T) {
	r := running(t)
	long := strings.Repeat("🎲", 600)
	m := chat.Message{Text: chat.Plain(strings.Repeat("a line of the standings\n", 200))}
	menu := &chat.Menu{ID: "menu", Prompt: long}
	m.Rows = []chat.Row{{Menu: menu}, {Menu: &chat.Menu{ID: "empty"}}, {}}
	for i := range 30 {
		m.Files = append(m.Files, chat.File{Name: "board.png", Alt: long, Data: []byte{byte(i)}})
		m.Rows[2].Buttons = append(m.Rows[2].Buttons, chat.Button{ID: chat.ControlID(fmt.Sprint(i)), Label: long})
		menu.Items = append(menu.Items, chat.Item{Value: fmt.Sprint(i), Label: long, Detail: long})
	}
	id := r.post(r.channel, "k", m)
	var lines, files, controls int
	posted := r.channel.Messages()
	for _, part := range posted {
		lines, controls = lines+strings.Count(part.Text(), "a line of the standings"), controls+len(part.Controls)
		for _, f := range part.Files {
			if f.Data[0] != byte(files) || !strings.HasPrefix(f.Alt, "🎲") {
				t.Errorf("file %d is %+v", files, f)
			}
			files++
		}
	}
	if lines != 200 || files != 30 || controls != 31 || string(id) != string(posted[len(posted)-1].ID) {
		t.Errorf("%d lines, %d files and %d controls arrived", lines, files, controls)
	}
}

func TestAPostIsTriedOnceAndARetryDoesNotRepeatIt(t *testing.T) {
	r := running(t)
	faults := []discordtest.Fault{discordtest.RateLimited, discordtest.GloballyLimited, discordtest.BadGateway, discordtest.Unavailable, discordtest.LostReply}
	for i, fault := range faults {
		key := delivery.Key(strings.Repeat("a long key ", i+1))
		r.discord.Inject(discordtest.PostMessage, fault)
		_, err := r.tryPost(r.channel, key, say("move"))
		if wait := r.wantFault(err, delivery.Passing, "Discord"); (wait > 0) != (i < 2) {
			t.Errorf("fault %d asks for a wait of %v", fault, wait)
		}
		if first, again := r.post(r.channel, key, say("move")), r.post(r.channel, key, say("move")); first != again {
			t.Errorf("one key gave messages %s and %s", first, again)
		}
	}
	if posts, calls := len(r.channel.Messages()), r.discord.Requests(discordtest.PostMessage); posts != len(faults) || calls != 2*len(faults) {
		t.Errorf("%d posts from %d calls", posts, calls)
	}
}

func TestSilenceIsAPassingFault(t *testing.T) {
	r := newFixture(t, discordtest.Config{})
	r.options.Timing.Request = 20 * time.Millisecond
	r.client = New(r.options)
	r.discord.Inject(discordtest.PostMessage, discordtest.Silence)
	_, err := r.tryPost(r.channel, "k", say("move"))
	r.wantFault(err, delivery.Passing, "could not be reached")
}

func TestLastingFaults(t *testing.T) {
	for _, c := range []struct {
		name  string
		spoil func(*fixture, *discordtest.Channel)
		kind  delivery.Kind
		words string
	}{
		{"deleted", func(_ *fixture, c *discordtest.Channel) { c.Delete() }, delivery.ChannelGone, "deleted"},
		{"locked", func(_ *fixture, c *discordtest.Channel) { c.Lock() }, delivery.Forbidden, "locked"},
		{"hidden", func(_ *fixture, c *discordtest.Channel) { c.Deny(discordtest.ViewChannel) }, delivery.Forbidden, "View Channel"},
		{"muted", func(_ *fixture, c *discordtest.Channel) { c.Deny(discordtest.SendMessagesInThreads) }, delivery.Forbidden, "Send Messages in Threads"},
		{"removed", func(r *fixture, _ *discordtest.Channel) { r.server.RemoveBot() }, delivery.Forbidden, "cannot see"},
		{"blocked", func(r *fixture, _ *discordtest.Channel) {
			r.discord.Inject(discordtest.PostMessage, discordtest.AutoModBlock, discordtest.AutoModBlock, discordtest.AutoModBlock)
		}, delivery.Forbidden, "AutoMod"},
		{"token reset", func(r *fixture, _ *discordtest.Channel) { r.discord.RevokeToken() }, delivery.Passing, "Reset Token"},
	} {
		t.Run(c.name, func(t *testing.T) {
			r := running(t)
			thread := r.thread()
			c.spoil(r, thread)
			_, err := r.tryPost(thread, "k", say("move"))
			r.wantFault(err, c.kind, c.words)
		})
	}
}

func TestEditsAndPinsWakeAnArchivedThread(t *testing.T) {
	r := running(t)
	thread := r.thread()
	in := app.ChannelID(thread.ID)
	id := r.post(thread, "k", chat.Message{Files: []chat.File{{Name: "old.png"}}, Rows: []chat.Row{{Buttons: []chat.Button{{ID: "b", Label: "Old"}}}}})
	thread.Archive()
	standings := strings.Repeat("a line of the standings\n", 200)
	r.ok(r.client.Edit(r.ctx, in, id, say(standings)))
	thread.Archive()
	r.ok(r.client.Pin(r.ctx, in, id))
	if m := thread.Messages()[0]; !m.Pinned || len(m.Controls) > 0 || len(m.Files) != 1 || string(m.Files[0].Data) != standings {
		t.Errorf("the message became %+v", m)
	}
	thread.Deny(discordtest.PinMessages)
	r.wantFault(r.client.Pin(r.ctx, in, id), delivery.Forbidden, "Pin Messages")
	thread.DeleteMessage(discordtest.ID(id))
	r.wantFault(r.client.Edit(r.ctx, in, id, say("new")), delivery.MessageGone, "deleted")
}

func TestDirectMessages(t *testing.T) {
	r := running(t)
	id, err := r.client.DirectChannel(r.ctx, app.UserID(r.ann.ID))
	r.ok(err)
	if string(id) != string(r.ann.Direct().ID) {
		t.Errorf("the channel is %s", id)
	}
	r.ann.RefuseDirectMessages()
	_, err = r.tryPost(r.ann.Direct(), "k", say("Your move"))
	r.wantFault(err, delivery.Forbidden, "direct messages")
}

func TestALostAnswerMakesNoSecondThread(t *testing.T) {
	r := running(t)
	open := func() (app.ChannelID, error) {
		return r.client.OpenThread(r.ctx, app.ChannelID(r.channel.ID), strings.Repeat("Ann v Bea ", 20))
	}
	r.discord.Inject(discordtest.OpenThread, discordtest.LostReply)
	_, err := open()
	r.wantFault(err, delivery.Passing, "")
	r.works() // The gateway's events come in order, so the thread has been announced.
	first, err := open()
	r.ok(err)
	rematch, err := open()
	r.ok(err)
	if threads := r.channel.Threads(); len(threads) != 2 || string(first) != string(threads[0].ID) || string(rematch) != string(threads[1].ID) {
		t.Errorf("two games have %d threads", len(threads))
	}
}

func TestAPostMadeDuringARequestIsNeverTheDeferredReply(t *testing.T) {
	r := newFixture(t, discordtest.Config{})
	queued := make(chan error)
	r.handle = func(ctx context.Context, q chat.Request) chat.Reply {
		_, err := r.client.Post(ctx, q.Channel, "at once", say("at once"))
		go func() {
			_, err := r.tryPost(r.channel, "queued", say("queued"))
			queued <- err
		}()
		return reply(chat.Plainf("private %v", err))
	}
	private := r.start().run("/say")
	r.ok(<-queued)
	if public := texts(r.channel.Messages()); !slices.Equal(public, []string{"at once", "queued"}) || private.Text() != "private <nil>" {
		t.Errorf("everyone sees %q, and the reply is %q", public, private.Text())
	}
}

func TestAnExhaustedChannelIsLeftAlone(t *testing.T) {
	r := newFixture(t, discordtest.Config{RateLimits: true}).start()
	for i := range 5 {
		r.post(r.channel, delivery.Key(fmt.Sprint(i)), say("move"))
	}
	impatient, cancel := context.WithTimeout(r.ctx, 10*time.Millisecond)
	defer cancel()
	_, err := r.client.Post(impatient, app.ChannelID(r.channel.ID), "sixth", say("move"))
	r.wantFault(err, delivery.Passing, "")
	r.post(r.server.AddChannel("other"), "k", say("move"))
	if calls := r.discord.Requests(discordtest.PostMessage); calls != 6 {
		t.Errorf("six posts took %d calls", calls)
	}
}

func TestThePaceIsUnderFiftyASecondAndSharedBetweenServers(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p, began := newPacer(LiveTiming().Requests), time.Now()
		var busy sync.WaitGroup
		failures := make([]error, 500)
		for i := range failures {
			busy.Go(func() { failures[i] = p.wait(t.Context(), turn{server: "busy"}) })
		}
		synctest.Wait()
		err := p.wait(t.Context(), turn{server: "quiet"})
		quiet := time.Since(began)
		busy.Wait()
		if err := errors.Join(err, errors.Join(failures...)); err != nil {
			t.Fatal(err)
		}
		if all := time.Since(began); quiet > 50*time.Millisecond || all <= 10*time.Second {
			t.Errorf("the quiet server waited %v, and 500 calls took %v", quiet, all)
		}
	})
}

func TestHandOffsGoFirstAndALullComesLast(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p, done := newPacer(LiveTiming().Requests), make(chan string, 100)
		start := func(sort string, wait func() error) {
			go func() {
				if err := wait(); err != nil {
					t.Error(err)
				}
				done <- sort
			}()
			synctest.Wait()
		}
		for n := range 20 {
			start("o", func() error { return p.wait(t.Context(), turn{server: app.ServerID(rune(n))}) })
		}
		start("l", func() error { return p.awaitLull(t.Context()) })
		for n := range 20 {
			start("H", func() error { return p.wait(t.Context(), turn{app.ServerID(rune(n % 3)), true}) })
		}
		got := ""
		for range 41 {
			got += <-done
		}
		// Two had their places before any hand-off came. The last of a sort lets the next go in the same instant.
		if want := "oo" + strings.Repeat("H", 20) + strings.Repeat("o", 17); !strings.HasPrefix(got, want) {
			t.Errorf("the order was %s", got)
		}
	})
}
