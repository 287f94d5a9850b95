package bot

import (
	"encoding/json"
	"flag"
	"os"
	"slices"
	"strings"
	"testing"

	"umpire/bot/internal/chat"
	"umpire/bot/internal/league"
	"umpire/bot/internal/records"
	"umpire/bot/internal/standin"
	"umpire/engine"
	"umpire/engine/game"
	"umpire/store"
)

var redrawGuide = flag.Bool("redraw-guide", false, "write the pictures of the organiser's guide")

// leagueClub is a server that has been set up, with an organiser who does not manage it.
type leagueClub struct {
	*club
	organiser *standin.Person
	members   map[string]*standin.Person
}

func newLeagueClub(t *testing.T) *leagueClub {
	c := &leagueClub{club: newClub(t), members: map[string]*standin.Person{}}
	c.organiser = c.server.AddPerson("Olive", c.server.AddRole("Organisers"))
	c.do(c.server.AddManager("Owner"), "/setup organisers:@Organisers", "I have every permission")
	return c
}

func (c *leagueClub) member(name string) *standin.Person {
	if c.members[name] == nil {
		c.members[name] = c.server.AddPerson(name)
	}
	return c.members[name]
}

// expect stops the test unless the message has the words, since each step builds on the last.
func (c *leagueClub) expect(m standin.Message, want string) standin.Message {
	c.t.Helper()
	if c.says(m, want); c.t.Failed() {
		c.t.FailNow()
	}
	return m
}

// do types a command in the league's channel, and checks the reply.
func (c *leagueClub) do(who *standin.Person, line, want string, files ...standin.File) standin.Message {
	c.t.Helper()
	return c.expect(c.run(who, c.channel, line, files...), want)
}

func (c *leagueClub) click(who *standin.Person, on standin.Message, label, want string) {
	c.t.Helper()
	c.expect(c.press(who, on, label), want)
}

// posted gives the channel's latest message that has the words.
func (c *leagueClub) posted(words string) standin.Message {
	c.t.Helper()
	for _, m := range slices.Backward(c.channel.Messages()) {
		if strings.Contains(m.Text(), words) {
			return m
		}
	}
	c.t.Fatalf("nothing was posted with %q", words)
	return standin.Message{}
}

// pinned gives the one pinned message of a league.
func (c *leagueClub) pinned(name string) standin.Message {
	c.t.Helper()
	pins := slices.DeleteFunc(c.channel.Messages(), func(m standin.Message) bool { return !m.Pinned || !strings.HasPrefix(m.Text(), name) })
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
	Stage     league.Stage
	Round     int
	Players   league.Names
	Standings []league.Row
	Matches   []league.Match
}

func (c *leagueClub) export() (e leagueExport) {
	c.t.Helper()
	c.ok(json.Unmarshal(c.do(c.organiser, "/league export", "").Files[2].Data, &e))
	return e
}

func (e leagueExport) row(name string) league.Row {
	return e.Standings[slices.IndexFunc(e.Standings, func(r league.Row) bool { return r.Name == name })]
}

// tie is an unfinished match of the server's first league, with its game's thread.
type tie struct {
	id        league.MatchID
	red, blue *standin.Person
	thread    *standin.Channel
}

func (c *leagueClub) ties() (ties []tie) {
	c.t.Helper()
	e, threads := c.export(), c.channel.Threads()
	for _, m := range e.Matches {
		if !m.Open() {
			continue
		}
		open := tie{id: m.ID, red: c.members[e.Players.Of(m.Players.Red)], blue: c.members[e.Players.Of(m.Players.Blue)]}
		c.ok(c.bot.Store.View(func(tx *store.Tx) error {
			f := records.Fixture{League: records.LeagueID{Server: chat.ServerID(c.server.ID), Number: 1}, Match: m.ID}
			id, found, err := records.MatchGames.Find(tx, f.Key())
			if !found {
				return err
			}
			g, err := records.Games.Get(tx, id.Key())
			open.thread = threads[slices.IndexFunc(threads, func(t *standin.Channel) bool { return string(t.ID) == string(g.Thread) })]
			return err
		}))
		ties = append(ties, open)
	}
	return ties
}

func (c *leagueClub) resign(who *standin.Person, thread *standin.Channel) {
	c.t.Helper()
	c.click(who, c.run(who, thread, "/game resign"), "Resign", "You have resigned")
}

func (c *leagueClub) playOut(open tie) records.Result {
	c.t.Helper()
	players := game.PerSide[*standin.Person]{Red: open.red, Blue: open.blue}
	s := &sitting{rehearsal: c.rehearsal, server: c.server, channel: c.channel, thread: open.thread, players: players, level: engine.Random, seed: 1}
	return duel{c.club, s, open.thread, players}.playOut().Result
}

// agree has a game on a real table reported and confirmed.
func (c *leagueClub) agree(by, with *standin.Person, options string) {
	c.t.Helper()
	c.do(by, "/league report "+options, "Reported")
	c.click(with, c.posted("is that right?"), "Confirm", "now counts")
}

// illustrate keeps a message's picture for the guide, and shows the channel in a verbose run.
func (c *leagueClub) illustrate(m standin.Message, name string) {
	if *redrawGuide {
		c.ok(os.WriteFile("../docs/images/"+name, m.Files[0].Data, 0o600))
	}
	for _, m := range c.channel.SeenBy(c.organiser) {
		c.t.Log(m.Text())
	}
}
