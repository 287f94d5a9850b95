package bot

import (
	"strings"
	"testing"

	"umpire/app/delivery"
	"umpire/bot/chat"
)

func TestOnlyThePlayerChallengedCanAccept(t *testing.T) {
	c := newClub(t)
	c.refused(c.try("ann: /game new opponent:ann"), "yourself")
	c.do("ann: /game new opponent:bob")
	challenge := c.news(1)[0].Message
	c.refused(c.send(c.pressing("ann", challenge, "Accept")), "your own")
	c.refused(c.send(c.pressing("eve", challenge, "Accept")), "for bob")
	c.refused(c.send(c.pressing("eve", challenge, "Decline")), "Only the challenger")
	c.refused(c.try("eve: /game accept"), "no challenge")
	c.accepted(c.send(c.pressing("bob", challenge, "Decline")))
	c.refused(c.send(c.pressing("bob", challenge, "Accept")), "no longer open")
	c.news(0)
}

func TestAnOpenChallengeGoesToTheFirstTaker(t *testing.T) {
	c := newClub(t)
	c.do("ann: /game new")
	c.do("ann: /game new size:standard")
	c.do("cat: /game new")
	posts := c.news(3)
	c.refused(c.send(c.pressing("bob", posts[0].Message, "Accept")), "no longer open")
	c.refused(c.try("bob: /game accept"), "Several challenges")
	c.do("bob: /game accept opponent:ann")
	c.refused(c.send(c.pressing("eve", posts[1].Message, "Accept")), "no longer open")
	if opening := c.news(1)[0]; !strings.Contains(opening.Text.String(), "standard") {
		t.Errorf("the game opened with %q", opening.Text)
	}
}

func TestAThreadSaysWhichGameIsMeant(t *testing.T) {
	c := newClub(t)
	c.sitDown("ann", "bob")
	c.sitDown("ann", "cat")
	c.refused(c.try("ann: /dig-in unit:1"), "several games")
	c.channel = "thread-2"
	c.do("ann: /dig-in unit:1 preview:false")
	if post := c.news(1)[0]; post.in != "thread-2" {
		t.Errorf("posted in %s", post.in)
	}
	c.do("bob: /board")
	c.refused(c.try("bob: /dig-in unit:11"), "Only ann and cat")
}

func TestNothingCrossesBetweenServers(t *testing.T) {
	c := newClub(t)
	c.sitDown("ann", "bob")
	preview := c.do("ann: /dig-in unit:1")
	c.server, c.channel = "another club", "thread-1"
	c.refused(c.try("ann: /board"), "no game here")
	c.refused(c.send(c.pressing("ann", preview.Message, "Confirm")), "no such game")
	c.news(0)
}

func TestADeletedThreadIsMadeAgain(t *testing.T) {
	c := newClub(t)
	c.sitDown("ann", "bob")
	c.faults["thread-1"] = &delivery.Fault{Kind: delivery.ChannelGone}
	c.do("ann: /dig-in unit:1 preview:false")
	posts := c.news(2)
	c.pinged(posts[1], "ann", "bob")
	if posts[0].in != "thread-2" || len(posts[0].Files) != 1 {
		t.Errorf("the order went to %s with %d pictures", posts[0].in, len(posts[0].Files))
	}
	c.channel = "thread-2"
	c.do("eve: /board")
}

func TestALockedThreadIsReportedAndCatchesUp(t *testing.T) {
	c := newClub(t)
	c.sitDown("ann", "bob")
	c.faults["thread-1"] = &delivery.Fault{Kind: delivery.Forbidden, Why: "The thread is locked."}
	c.do("ann: /dig-in unit:1 preview:false")
	notice := c.news(1)[0]
	c.pinged(notice, "ann", "bob")
	for _, text := range []chat.Text{notice.Text, c.do("bob: /board").Text} {
		if !strings.Contains(text.String(), "The thread is locked.") {
			t.Errorf("%q does not say what is wrong", text)
		}
	}
	c.news(0)
	clear(c.faults)
	c.accepted(c.send(c.pressing("eve", notice.Message, "Try again")))
	if post := c.news(1)[0]; post.in != "thread-1" {
		t.Errorf("posted in %s", post.in)
	}
}

func TestAChallengeNeedsThePermissionsToRunIt(t *testing.T) {
	c := newClub(t)
	request := c.request("ann: /game new")
	request.Missing = []chat.Permission{"Attach Files"}
	c.refused(c.send(request), "Attach Files")
	c.news(0)
}
