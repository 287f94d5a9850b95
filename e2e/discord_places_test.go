package e2e

import (
	"strings"
	"testing"

	"umpire/bot/discordtest"
)

func TestAPlaceThatCannotHoldAGameIsRefusedAtOnce(t *testing.T) {
	c := newClub(t)
	ann := c.server.AddManager("Ann")
	forum, voice, readOnly := c.server.AddForum("looking"), c.server.AddVoiceChannel("voice"), c.server.AddChannel("notices")
	readOnly.Deny(discordtest.SendMessages | discordtest.CreatePublicThreads)
	for _, place := range []struct {
		home, in *discordtest.Channel
		why      string
	}{
		{forum, forum.AddThread("Anyone?"), "it is a forum"},
		{voice, voice, "it is a voice channel"},
		{readOnly, readOnly.AddThread("chat"), "Send Messages or Create Public Threads"},
	} {
		for _, line := range []string{"/game new", "/game new opponent:@Umpire", "/learn", "/league create name:Winter"} {
			c.says(c.run(ann, place.in, line), place.home.Name, place.why, "text channel")
		}
		c.says(c.run(ann, c.channel, "/league create name:Winter channel:#"+place.home.Name), place.why)
	}
	c.says(c.run(ann, c.channel, "/setup channel:#looking"), "it is a forum")
	c.says(c.run(ann, voice, "/setup"), "it is a voice channel")
	c.says(c.run(ann, c.channel, "/league create name:Winter"), "open for sign-up in #games")
	c.says(c.run(ann, voice, "/league move"), "it is a voice channel")
	if log := c.log.String(); log != "" {
		t.Errorf("something was tried and failed:\n%s", log)
	}
}

func TestAGameStartsFromAThreadOrAnAnnouncementChannel(t *testing.T) {
	skipIfShort(t)
	c := newClub(t)
	news := c.server.AddNewsChannel("news")
	for home, in := range map[*discordtest.Channel]*discordtest.Channel{c.channel: c.channel.AddThread("chat"), news: news} {
		before := len(home.Threads())
		c.run(c.server.AddPerson("Ann of "+home.Name), in, "/learn")
		if threads := home.Threads(); len(threads) != before+1 || len(threads[before].Messages()) == 0 {
			t.Errorf("nothing was posted under #%s", home.Name)
		}
	}
}

func TestAButtonReopensAnArchivedThread(t *testing.T) {
	skipIfShort(t)
	d := newClub(t).duel("")
	acting, _ := d.toAct()
	d.thread.Archive()
	if reply := d.press(acting, d.latest(d.thread), "Play"); len(reply.Controls) == 0 {
		t.Errorf("Play was answered %q", reply.Text())
	}
	d.playOrder()
}

func TestRefusedUploadsGiveWayToWords(t *testing.T) {
	d := newClub(t).duel("")
	acting, _ := d.toAct()
	d.server.LimitUploads()
	d.says(d.run(acting, d.thread, "/board"), "could not attach", "limited uploads")
	posts := len(d.thread.Messages())
	d.playOrder()
	d.says(d.latest(d.thread), "could not attach")
	if _, found := d.latest(d.thread).Button("Play"); !found || len(d.thread.Messages()) != posts+1 {
		t.Errorf("the order's post is missing, or has no Play button")
	}
}

func TestARefusedPostGivesWayToANotice(t *testing.T) {
	d := newClub(t).duel("")
	d.Discord.Inject(discordtest.PostMessage, discordtest.AutoModBlock)
	d.playOrder()
	d.says(d.latest(d.thread), "Discord refused a post", "AutoMod", "/game log")
}

func TestAPostIsHeldWhenEvenItsNoticeIsRefused(t *testing.T) {
	d := newClub(t).duel("")
	posts := len(d.thread.Messages())
	d.Discord.Inject(discordtest.PostMessage, discordtest.AutoModBlock, discordtest.AutoModBlock, discordtest.AutoModBlock, discordtest.AutoModBlock)
	d.playOrder()
	d.says(d.latest(d.channel), "I could not post", "AutoMod")
	d.press(d.players.Red, d.latest(d.channel), "Try again")
	if len(d.thread.Messages()) != posts+1 || strings.Contains(d.latest(d.thread).Text(), "refused") {
		t.Errorf("the thread ends with %q", d.latest(d.thread).Text())
	}
}

func TestAThreadWhoseNameIsRefusedGetsAPlainOne(t *testing.T) {
	c := newClub(t)
	c.Discord.Inject(discordtest.OpenThread, discordtest.AutoModBlock)
	d := c.duel("")
	d.says(d.latest(d.thread), "your move")
	if d.thread.Name != "Umpire game" {
		t.Errorf("the thread is called %q", d.thread.Name)
	}
}
