package e2e

import (
	"testing"

	"github.com/chromedp/chromedp"
)

// newTab opens an address with nothing of the last tab's but what the browser keeps.
func (p *phone) newTab(address string) {
	p.t.Helper()
	read[bool](p, "(sessionStorage.clear(), true)")
	p.open("about:blank")
	p.open(address)
}

// invite starts a game for a friend, and gives the link to their seat.
func (p *phone) invite() string {
	p.t.Helper()
	p.press("Play a friend")
	p.press("Start the game")
	p.press("Make the link")
	return until[string](p, "document.querySelector('input')?.value")
}

func TestWebKeepsEverySeat(t *testing.T) {
	address, host, friend := serveWeb(t, "").URL, newPhone(t), newPhone(t)
	friend.open(address)
	friend.press("Take the tutorial")
	friend.sees(".lesson", "Step 1")
	host.open(address)
	link := host.invite()

	friend.newTab(link)
	friend.press("Sit down")
	friend.sees(".top", "Set-up")
	friend.press("Your games")
	friend.sees("a.card", "#1")
	for _, way := range []string{link, address + "#/game/2"} {
		friend.newTab(way)
		friend.sees(".top", "Set-up")
	}
	friend.newTab(address)
	friend.sees("a.card", "as Blue")
	friend.press("#1")
	friend.sees(".lesson", "Step 1")

	// Someone else's spent link seats nobody.
	host.newTab(link)
	host.sees(".toasts", "has been used")
	host.sees("a.card", "as Red")
	if host.has("a.card", "as Blue") {
		t.Error("a spent link gave the host the friend's seat")
	}

	friend.press("Your games")
	friend.sees("a.card", "#1")
	read[bool](friend, "(sessionStorage.kept = JSON.stringify(Object.values(localStorage).map(held => JSON.parse(held).token)), true)")
	friend.press("Sign out…")
	friend.press("Sign out here")
	friend.ok(chromedp.Do(friend.ctx, chromedp.WaitReady("main:not(:has(a.card)) .masthead")))
	statuses := read[string](friend, `Promise.all(JSON.parse(sessionStorage.kept).map(token =>
		fetch('api/home', {headers: {Authorization: 'Bearer ' + token}}).then(answer => answer.status))).then(String)`)
	if statuses != "401,401" {
		t.Errorf("after signing out, the two sessions get %s", statuses)
	}
}

func TestWebHoldsBothSidesOfAGame(t *testing.T) {
	opening, p := serveWeb(t, webSkirmish), newPhone(t)
	p.open(opening.Links.Red)
	p.sees(".turn", "Your move")
	red := read[string](p, "location.href")
	for _, link := range []string{opening.Links.Blue, opening.Links.Watch} {
		p.newTab(link)
		p.sees(".turn", "Red to act")
	}
	p.press("Your games")
	p.sees("a.card", "as Red")
	p.press("as Blue")
	p.sees(".turn", "Red to act")
	p.newTab(red)
	p.sees(".turn", "Your move")
}

func TestWebKeepsTwoServersApart(t *testing.T) {
	c, p := newWebClub(t), newPhone(t)
	for i, rival := range []string{"Bea", "Cat"} {
		if i > 0 {
			c.server = c.Discord.AddServer("Another")
			c.channel = c.server.AddChannel("games")
		}
		d := c.duelBetween(c.server.AddPerson("Ann"), c.server.AddPerson(rival), "")
		p.open("about:blank")
		p.open(d.linkIn(d.run(d.players.Red, d.thread, "/open"), "Take Red's seat"))
		p.sees(".top", "Set-up")
	}
	for _, players := range []string{"Ann v Bea", "Ann v Cat"} {
		p.press("Your games")
		p.press(players)
		p.press("Menu")
		p.sees("dialog", players)
		p.press("Close")
	}
}
