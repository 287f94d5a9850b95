package discord

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"umpire/app"
	"umpire/app/delivery"
	"umpire/bot/chat"
	"umpire/bot/discordtest"
)

func (r *fixture) requests() chan chat.Request {
	got := make(chan chat.Request, 64)
	r.handle = func(_ context.Context, q chat.Request) chat.Reply {
		got <- q
		return chat.Reply{}
	}
	return got
}

func TestACommandBecomesARequest(t *testing.T) {
	r := newFixture(t, discordtest.Config{})
	got := r.requests()
	team := r.server.AddRole("Reds")
	boss, bea := r.server.AddManager("Boss"), r.server.AddPerson("Bea", team)
	thread := r.start().thread()
	thread.Deny(discordtest.AttachFiles | discordtest.SendMessages)

	sent, err := boss.Send(thread, "/game new opponent:@Bea size:quick drag:2.5 preview:false where:#games team:@Reds")
	r.ok(err)
	want := chat.Request{
		ID: app.RequestID(sent.ID), Server: app.ServerID(r.server.ID), Channel: app.ChannelID(thread.ID), Parent: app.ChannelID(r.channel.ID),
		Kind: chat.Thread, From: chat.Person{ID: app.UserID(boss.ID), Name: "Boss", Manager: true}, Missing: []chat.Permission{"Attach Files"},
		Command: "game new",
		Options: map[chat.OptionName]string{
			"opponent": string(bea.ID), "size": "quick", "drag": "2.5", "preview": "false", "where": string(r.channel.ID), "team": string(team),
		},
		People: map[app.UserID]chat.Person{app.UserID(bea.ID): {ID: app.UserID(bea.ID), Name: "Bea", Roles: []app.RoleID{app.RoleID(team)}}},
	}
	if diff := cmp.Diff(want, <-got, cmpopts.EquateEmpty()); diff != "" {
		t.Error(diff)
	}
	r.run("/game purge")
	if q := <-got; q.Command != "game purge" || q.Parent != "" || !slices.Equal(q.Missing, []chat.Permission{"Send Messages", "Attach Files"}) {
		t.Errorf("in the channel: %+v", q)
	}
	if _, err := r.ann.Send(r.channel, "/setup league open"); err == nil {
		t.Error("a member who is no manager was offered /setup")
	}
	_, err = boss.Run(r.ctx, r.channel, "/setup league open")
	r.ok(err)
	if q := <-got; q.Command != "setup league open" {
		t.Errorf("the nested command came as %q", q.Command)
	}
}

func TestALongReplyIsPrivateThroughout(t *testing.T) {
	r := running(t)
	r.run("/say words:" + strings.Repeat("*", 3000))
	r.stop()
	r.ok(r.ended()) // It waits for the whole reply.
	r.post(r.channel, "k", say("public"))
	if public := texts(r.channel.Messages()); !slices.Equal(public, []string{"public"}) {
		t.Errorf("everyone sees %q", public)
	}
	if seen := strings.Join(texts(r.channel.SeenBy(r.ann)), ""); seen != strings.Repeat("*", 3000)+"public" {
		t.Errorf("Ann sees %q", seen)
	}
}

func TestAPressReplacesAPrivateMessageButNotAPublicOne(t *testing.T) {
	r := newFixture(t, discordtest.Config{})
	offer := chat.Message{Text: chat.Plain("Well?"), Files: []chat.File{{Name: "board.png", Data: []byte("png")}}, Rows: []chat.Row{
		{Buttons: []chat.Button{{ID: "yes", Label: "Confirm"}}},
		{Menu: &chat.Menu{ID: "unit", Items: []chat.Item{{Value: "3", Label: "Mob"}}}},
	}}
	r.handle = func(_ context.Context, q chat.Request) chat.Reply {
		if q.Command != "" {
			return chat.Reply{Message: offer}
		}
		return reply(chat.Plainf("%s%v", q.Control, q.Picked))
	}
	private := r.start().run("/say")
	after, err := r.ann.Press(r.ctx, private, "Confirm")
	r.ok(err)
	if after.ID != private.ID || after.Text() != "yes[]" || len(after.Files)+len(after.Controls) > 0 {
		t.Errorf("the private message became %+v", after)
	}

	r.post(r.channel, "k", offer)
	public := r.channel.Messages()[0]
	after, err = r.ann.Pick(r.ctx, public, "Mob")
	r.ok(err)
	if after.For != r.ann || after.Text() != "unit[3]" || r.channel.Messages()[0].Text() != "Well?" {
		t.Errorf("the answer to a public menu is %+v", after)
	}

	r.post(r.ann.Direct(), "k", offer)
	after, err = r.ann.Press(r.ctx, r.ann.Direct().Messages()[0], "Confirm")
	r.ok(err)
	if after.Text() != "yes[]" {
		t.Errorf("the answer in a DM is %q", after.Text())
	}
}

func TestASlowHandlerIsAcknowledgedFirstAndDrainedAtShutdown(t *testing.T) {
	r := newFixture(t, discordtest.Config{})
	release := make(chan struct{})
	r.handle = func(ctx context.Context, _ chat.Request) chat.Reply {
		<-release
		return reply(chat.Plainf("cancelled: %v", ctx.Err()))
	}
	r.start()
	sent, err := r.ann.Send(r.channel, "/say")
	r.ok(err)
	_, err = sent.Acknowledged(r.ctx)
	r.ok(err)
	r.discord.Advance(time.Minute)
	r.stop()
	r.ok(r.discord.AwaitOffline(r.ctx))
	close(release)
	r.ok(r.ended())
	if seen := texts(r.channel.SeenBy(r.ann)); !slices.Equal(seen, []string{"cancelled: <nil>"}) {
		t.Errorf("when Run returned, Ann had %q", seen)
	}
}

func TestARepeatedInteractionIsHandledOnce(t *testing.T) {
	r := newFixture(t, discordtest.Config{})
	got := r.requests()
	r.start()
	sent, err := r.ann.Send(r.channel, "/say")
	r.ok(err)
	sent.Repeat()
	_, err = sent.Reply(r.ctx)
	r.ok(err)
	r.run("/say")
	r.stop()
	r.ok(errors.Join(r.ended(), r.discord.AwaitOffline(r.ctx)))

	r.start() // A new process remembers nothing, and must go by Discord's 40060.
	sent.Repeat()
	r.run("/say")
	r.stop()
	r.ok(r.ended())
	if len(got) != 3 {
		t.Errorf("three commands were handled %d times", len(got))
	}
}

func TestALateInteractionChangesNothing(t *testing.T) {
	var seconds atomic.Int64
	r := newFixture(t, discordtest.Config{Clock: func() time.Time { return time.Unix(seconds.Add(4), 0) }})
	got := r.requests()
	r.start()
	if _, err := r.ann.Run(r.ctx, r.channel, "/say"); !errors.Is(err, discordtest.ErrLate) {
		t.Fatal(err)
	}
	r.stop()
	r.ok(r.ended())
	if len(got) > 0 || r.discord.Requests(discordtest.Callback) != 1 {
		t.Errorf("handled %d times after %d callbacks", len(got), r.discord.Requests(discordtest.Callback))
	}
}

func TestAReplySurvivesPassingFaults(t *testing.T) {
	r := running(t)
	for _, route := range []discordtest.Route{discordtest.Callback, discordtest.EditReply} {
		for _, fault := range []discordtest.Fault{discordtest.RateLimited, discordtest.BadGateway, discordtest.Unavailable, discordtest.LostReply} {
			r.discord.Inject(route, fault)
			r.works()
			r.post(r.channel, delivery.Key(fmt.Sprint(route, fault)), say("after"))
		}
	}
	if seen := r.channel.SeenBy(r.ann); len(seen) != 16 {
		t.Errorf("8 replies and 8 posts came as %q", texts(seen))
	}
}

func TestABlockedReplySaysSo(t *testing.T) {
	r := running(t)
	r.discord.Inject(discordtest.EditReply, discordtest.AutoModBlock)
	if got := r.run("/say words:rude").Text(); !strings.Contains(got, "AutoMod") {
		t.Errorf("the reply is %q", got)
	}
}

func TestAStuckReplyHoldsUpNoOther(t *testing.T) {
	r := newFixture(t, discordtest.Config{})
	r.options.Timing.Drain = time.Millisecond
	r.start().discord.Inject(discordtest.EditReply, discordtest.Silence)
	_, err := r.ann.Send(r.channel, "/say words:stuck")
	r.ok(errors.Join(err, r.discord.AwaitRequests(r.ctx, discordtest.EditReply, 1)))
	r.works()
}

func TestAPanicHarmsNoOtherRequest(t *testing.T) {
	r := newFixture(t, discordtest.Config{})
	echo := r.handle
	r.handle = func(ctx context.Context, q chat.Request) chat.Reply {
		if q.Options["words"] == "boom" {
			panic("boom")
		}
		return echo(ctx, q)
	}
	r.suggest = func(chat.Request) []chat.Suggestion { panic("boom") }
	if got := r.start().run("/say words:boom").Text(); got != panicWords {
		t.Errorf("the reply is %q", got)
	}
	offered, err := r.ann.Suggest(r.ctx, r.channel, "/say words:")
	r.ok(err)
	r.works()
	if len(offered) > 0 || strings.Count(r.logged.String(), "cause=boom") != 2 {
		t.Errorf("offered %v, and logged %s", offered, r.logged.String())
	}
}

func TestSuggestionsFitDiscord(t *testing.T) {
	r := newFixture(t, discordtest.Config{})
	r.suggest = func(q chat.Request) []chat.Suggestion {
		all := []chat.Suggestion{{Label: "too long to send", Value: strings.Repeat("v", 101)}, {Label: "typed", Value: q.Options[q.Focused]}}
		for i := range 40 {
			all = append(all, chat.Suggestion{Label: strings.Repeat("🎲", 60), Value: fmt.Sprint(i)})
		}
		return all
	}
	r.start()
	for line, first := range map[string]string{"/say words:mo": "mo", "/say words:x inches:2.5": "2.5", "/say inches:abc": "0"} {
		offered, err := r.ann.Suggest(r.ctx, r.channel, line)
		r.ok(err)
		if len(offered) != 25 || offered[0].Value != first {
			t.Errorf("%s offers %v", line, offered)
		}
	}
}

func TestOnePersonCannotFloodTheBot(t *testing.T) {
	r := newFixture(t, discordtest.Config{})
	r.options.Timing.Commands = 0
	r.start()
	for range floodBurst {
		r.works()
	}
	if m := r.run("/say words:more"); m.Text() != floodWords || m.For != r.ann {
		t.Errorf("past the limit: %+v", m)
	}
	r.ann = r.server.AddPerson("Bea")
	r.works()
}

func TestAttachments(t *testing.T) {
	r := newFixture(t, discordtest.Config{})
	got := r.requests()
	r.start().run("/game new opponent:@Ann force:my force.yaml", discordtest.File{Name: "my force.yaml", Data: make([]byte, 2048)})
	file := (<-got).Files["force"]
	if data, err := file.Read(r.ctx, 2048); err != nil || len(data) != 2048 || file.Name != "my force.yaml" {
		t.Errorf("read %d bytes of %q: %v", len(data), file.Name, err)
	}
	if _, err := file.Read(r.ctx, 1024); err == nil || !strings.Contains(err.Error(), "limit of 1 kB") {
		t.Errorf("past the limit: %v", err)
	}
	r.discord.Advance(25 * time.Hour)
	if _, err := file.Read(r.ctx, 2048); err == nil || !strings.Contains(err.Error(), "attach it again") {
		t.Errorf("after the link expired: %v", err)
	}
}
