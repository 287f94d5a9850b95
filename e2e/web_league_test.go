package e2e

import (
	"fmt"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"

	"umpire/app"
	"umpire/app/leagues"
	"umpire/bot/discordtest"
)

// looksRight checks a screen at 360 pixels, and keeps pictures of it at 390, in both themes.
func (p *phone) looksRight(name string) {
	p.t.Helper()
	until[bool](p, "!document.querySelector('[aria-busy]')")
	p.targetsAreLarge()
	if p.has("main u", "") {
		p.t.Error("a name became markup")
	}
	p.ok(chromedp.Do(p.ctx, chromedp.EmulateViewport(390, 900, chromedp.EmulateMobile, chromedp.EmulateTouch)))
	read[bool](p, "(scrollTo(0, 0), true)")
	for _, theme := range []string{"dark", "light"} {
		features := []*emulation.MediaFeature{{Name: "prefers-color-scheme", Value: theme}, {Name: "prefers-reduced-motion", Value: "reduce"}}
		_, err := chromedp.Call(p.ctx, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Features: features})
		p.ok(err)
		p.snap(name + "-" + theme)
	}
	p.ok(chromedp.Do(p.ctx, chromedp.EmulateViewport(360, 700, chromedp.EmulateMobile, chromedp.EmulateTouch)))
}

func TestWebLeaguePages(t *testing.T) {
	p, c := newPhone(t), newWebClub(t)
	olive, ann := c.server.AddManager("Olive"), c.server.AddPerson("Ann")
	players := []*discordtest.Person{ann}
	for _, name := range []string{"<u>Bea", "Bartholomew Featherstonehaugh", "Nguyễn Hương", "محمد الأمين", "Zoë", "Дмитрий"} {
		players = append(players, c.server.AddPerson(name))
	}
	// open makes a league in a channel of its own, and gives a way to decide its next matches.
	open := func(options string, entry func(player int) string) (in *discordtest.Channel, decide func(matches ...int)) {
		in = c.server.AddChannel(strings.Fields(options)[0])
		c.run(olive, in, "/league create name:"+options)
		for i, who := range players {
			c.run(who, in, "/league join force:"+[]string{"Dock Rats", "Karist Enclave", "Epirian Foundation"}[i%3]+entry(i))
		}
		return in, func(matches ...int) {
			for _, match := range matches {
				c.says(c.run(olive, in, fmt.Sprintf("/league set-result match:%d result:%s reason:played", match, []string{"red wins score:2-1", "red wins score:2-0", "blue wins score:1-2"}[match%3])), "beat")
			}
			if t.Failed() {
				t.FailNow()
			}
		}
	}
	alone := func(int) string { return "" }
	visit := func(in *discordtest.Channel, title string) {
		p.open("about:blank")
		p.open(c.linkIn(c.run(ann, in, "/league web"), "Open the league"))
		p.sees("h1", title)
	}

	cup, decide := open("Winter Cup rounds:1 cut:6 lists:hidden", alone)
	c.run(olive, cup, "/league edit third-place:true")
	visit(cup, "Winter Cup")
	p.press("Lists")
	p.sees(".card", "Hidden until")
	p.looksRight("hidden")
	p.press("Dock Rats")
	p.sees("dialog", "Rabble Trooper")
	p.looksRight("list")
	c.run(olive, cup, "/league start")
	decide(c.openMatches(1)...)
	visit(cup, "Winter Cup")
	decide(c.openMatches(1)...)
	read[bool](p, "document.dispatchEvent(new Event('visibilitychange'))")
	p.sees(".bracket .won", "2")
	p.looksRight("bracket")
	p.press("Standings")
	p.sees(".standings", "<u>Bea")
	p.looksRight("standings")
	p.press("Rounds")
	p.sees(".match", "To play")
	p.looksRight("rounds")
	decide(c.openMatches(1)...)
	decide(c.openMatches(1)...)

	teams, decide := open("Team Day format:teams play:tables minutes:90", func(i int) string { return " team:" + []string{"Night Owls", "Bats", "Moths"}[i%3] })
	c.run(olive, teams, "/league start")
	decide(c.openMatches(2)...)
	visit(teams, "Team Day")
	p.sees(".standings", "Night Owls")
	p.looksRight("teams")
	p.press("Rounds")
	p.press("Round 1")
	p.sees(".tie", "Table 1")
	p.looksRight("ties")

	war, decide := open("The Long War format:campaign", alone)
	c.run(olive, war, "/league start")
	decide(c.openMatches(3)...)
	visit(war, "The Long War")
	until[bool](p, "document.querySelector('img.campaign')?.naturalWidth > 0")
	p.sees(".attacked", "Attacked by")
	p.looksRight("map")
	p.press("Rounds")
	p.press("Play")
	p.press("Menu")
	p.press("League")
	p.sees("h1", "The Long War")
	p.press("Past champions")
	p.sees(".crowned", "")
	p.looksRight("champions")
	p.press("Winter Cup")
	p.sees(".winners", "")
	p.looksRight("finished")

	p.open("about:blank")
	p.open(c.linkIn(c.press(ann, c.run(ann, war, "/record"), "Open on the web"), "Open the player's page"))
	p.sees(".rating polyline", "")
	p.sees(".rows", "Broken")
	p.looksRight("player")
	p.press("Your games")
	p.sees("a", "Your record")
	p.looksRight("home")
}

func (c *club) openMatches(league int) (numbers []int) {
	l, err := c.Bot.Leagues.Get(leagues.ID{Server: app.ServerID(c.server.ID), Number: league})
	c.ok(err)
	for _, m := range l.State.Unfinished() {
		numbers = append(numbers, int(m.ID))
	}
	return numbers
}
