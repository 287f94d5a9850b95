package e2e

import (
	"encoding/json"
	"flag"
	"os"
	"slices"
	"strings"
	"testing"

	"umpire/app"
	"umpire/app/apptest"
	"umpire/app/games"
	"umpire/app/leagues"
	"umpire/app/leagues/season"
	"umpire/app/records"
	"umpire/bot/discordtest"
	"umpire/engine/game"
	"umpire/server/demo"
	"umpire/store"
)

var redrawGuide = flag.Bool("redraw-guide", false, "write the pictures of the organiser's guide")

// leagueClub is a server that has been set up, with an organiser who does not manage it.
type leagueClub struct {
	*club
	organiser *discordtest.Person
	members   map[string]*discordtest.Person
}

func newLeagueClub(t *testing.T) *leagueClub {
	c := &leagueClub{club: newClub(t), members: map[string]*discordtest.Person{}}
	c.organiser = c.server.AddPerson("Olive", c.server.AddRole("Organisers"))
	c.do(c.server.AddManager("Owner"), "/setup organisers:@Organisers", "I have every permission")
	return c
}

func (c *leagueClub) member(name string) *discordtest.Person {
	if c.members[name] == nil {
		c.members[name] = c.server.AddPerson(name)
	}
	return c.members[name]
}

// expect stops the test unless the message has the words, since each step builds on the last.
func (c *leagueClub) expect(m discordtest.Message, want string) discordtest.Message {
	c.t.Helper()
	if c.says(m, want); c.t.Failed() {
		c.t.FailNow()
	}
	return m
}

// do types a command in the league's channel, and checks the reply.
func (c *leagueClub) do(who *discordtest.Person, line, want string, files ...discordtest.File) discordtest.Message {
	c.t.Helper()
	return c.expect(c.run(who, c.channel, line, files...), want)
}

func (c *leagueClub) click(who *discordtest.Person, on discordtest.Message, label, want string) {
	c.t.Helper()
	c.expect(c.press(who, on, label), want)
}

// posted gives the channel's latest message that has the words.
func (c *leagueClub) posted(words string) discordtest.Message {
	c.t.Helper()
	for _, m := range slices.Backward(c.channel.Messages()) {
		if strings.Contains(m.Text(), words) {
			return m
		}
	}
	c.t.Fatalf("nothing was posted with %q", words)
	return discordtest.Message{}
}

// pinned gives the one pinned message of a league.
func (c *leagueClub) pinned(name string) discordtest.Message {
	c.t.Helper()
	pins := slices.DeleteFunc(c.channel.Messages(), func(m discordtest.Message) bool { return !m.Pinned || !strings.HasPrefix(m.Text(), name) })
	if len(pins) != 1 {
		c.t.Fatalf("%s has %d pinned messages", name, len(pins))
	}
	return pins[0]
}

// found creates a league and has the members join it.
func (c *leagueClub) found(options string, names ...string) {
	c.t.Helper()
	c.do(c.organiser, "/league create name:"+options, "open for sign-up")
	signUp := c.posted("Signing up")
	for _, name := range names {
		c.click(c.member(name), signUp, "Join", " is in ")
	}
}

// leagueExport is the part of league.json that tests read.
type leagueExport struct {
	Stage     season.Stage
	Round     int
	Players   season.Names
	Standings []season.Row
	Matches   []season.Match
}

func (c *leagueClub) export() (e leagueExport) {
	c.t.Helper()
	c.ok(json.Unmarshal(c.do(c.organiser, "/league export", "").Files[2].Data, &e))
	return e
}

func (e leagueExport) row(name string) season.Row {
	return e.Standings[slices.IndexFunc(e.Standings, func(r season.Row) bool { return r.Name == name })]
}

// tie is an unfinished match of the server's first league, with its game's thread.
type tie struct {
	id        season.MatchID
	red, blue *discordtest.Person
	thread    *discordtest.Channel
}

func (c *leagueClub) ties() (ties []tie) {
	c.t.Helper()
	e, threads := c.export(), c.channel.Threads()
	for _, m := range e.Matches {
		if !m.Open() {
			continue
		}
		open := tie{id: m.ID, red: c.members[e.Players.Of(m.Players.Red)], blue: c.members[e.Players.Of(m.Players.Blue)]}
		c.ok(c.Bot.Store.View(func(tx store.Reader) error {
			f := leagues.Fixture{League: leagues.ID{Server: app.ServerID(c.server.ID), Number: 1}, Match: m.ID}
			id, found, err := records.Table[games.ID]("match-game").Find(tx, f.Key())
			if !found {
				return err
			}
			g, err := apptest.Headings.Get(tx, id.Key())
			open.thread = threads[slices.IndexFunc(threads, func(t *discordtest.Channel) bool { return string(t.ID) == string(g.Thread) })]
			return err
		}))
		ties = append(ties, open)
	}
	return ties
}

func (c *leagueClub) resign(who *discordtest.Person, thread *discordtest.Channel) {
	c.t.Helper()
	c.click(who, c.run(who, thread, "/game resign"), "Resign", "You have resigned")
}

func (c *leagueClub) playOut(open tie) games.Result {
	c.t.Helper()
	return c.duelOf(open).playOut().Result
}

func (c *leagueClub) duelOf(open tie) duel {
	players := game.PerSide[*discordtest.Person]{Red: open.red, Blue: open.blue}
	s := &demo.Driver{Harness: c.Harness, Server: c.server, Channel: c.channel, Thread: open.thread, Players: players, Level: game.Random, Seed: 1}
	return duel{c.club, s, open.thread, players}
}

// agree has a game on a real table reported and confirmed.
func (c *leagueClub) agree(by, with *discordtest.Person, options string) {
	c.t.Helper()
	c.do(by, "/league report "+options, "Reported")
	c.click(with, c.posted("is that right?"), "Confirm", "now counts")
}

// illustrate keeps a message's picture for the guide, and shows the channel in a verbose run.
func (c *leagueClub) illustrate(m discordtest.Message, name string) {
	if *redrawGuide {
		c.ok(os.WriteFile("../docs/images/"+name, m.Files[0].Data, 0o600))
	}
	for _, m := range c.channel.SeenBy(c.organiser) {
		c.t.Log(m.Text())
	}
}
