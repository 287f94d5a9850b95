package e2e

import (
	"bytes"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/klauspost/compress/zstd"

	"umpire/app/apptest"
	"umpire/app/games"
	"umpire/app/records"
	"umpire/bot/discordtest"
	"umpire/engine/game"
	"umpire/internal/clock"
	"umpire/server"
	"umpire/store"
	"umpire/store/bolt"
	"umpire/store/postgres/pgtest"
)

// traces lists which of the words are in a file's bytes, or in any compressed value that can be found among them.
func traces(t testing.TB, path string, words ...string) (found []string) {
	t.Helper()
	raw, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	// With this base an entry is read whole, and of a state, all that it adds to an earlier one.
	base := append(make([]byte, 1<<20), apptest.Log.Samples...)
	unpacker, _ := zstd.NewReader(nil, zstd.WithDecoderConcurrency(1), zstd.WithDecoderDictRaw(1, base), zstd.IgnoreChecksum(true))
	defer unpacker.Close()
	all, magic := bytes.Clone(raw), []byte{0x28, 0xb5, 0x2f, 0xfd}
	for at := range raw {
		if !bytes.HasPrefix(raw[at:], magic) {
			continue
		}
		// What follows a value is no part of it, so an error is expected.
		value, _ := unpacker.DecodeAll(raw[at:], nil)
		all = append(all, value...)
	}
	all = bytes.ToLower(all)
	return slices.DeleteFunc(words, func(word string) bool { return !bytes.Contains(all, []byte(strings.ToLower(word))) })
}

// nowhere fails the test if a word is in any file of the data directory but those that a restore set aside and the earlier backups.
func nowhere(t testing.TB, config server.Config, earlier []string, words ...string) {
	t.Helper()
	if config.Database != "" {
		if found := traces(t, storeFile(t, config), slices.Clone(words)...); len(found) > 0 {
			t.Errorf("the database holds %v", found)
		}
	}
	err := filepath.WalkDir(config.DataDir(), func(path string, entry fs.DirEntry, err error) error {
		if err == nil && entry.Type().IsRegular() && !slices.Contains(earlier, path) && !strings.Contains(path, ".replaced-") {
			if found := traces(t, path, slices.Clone(words)...); len(found) > 0 {
				t.Errorf("%s holds %v", path, found)
			}
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
}

// zebedee has a game in play, a league place, a typed reason and a force that is long enough to be compressed.
func (c *club) zebedee() (d duel, words []string) {
	who := c.server.AddManager("Zebedee")
	d = c.duelBetween(who, c.server.AddPerson("Bea"), "")
	c.run(who, d.thread, "/game draw reason:"+strings.Repeat("quokka ", 30))
	c.run(who, c.channel, "/league create name:Cup")
	c.run(who, c.channel, "/league join")
	force := "name: Wombat Lads\nrules: edge\nunits:\n" + strings.Repeat("  - {models: [{type: Rabble Trooper, count: 5}]}\n", 6)
	c.press(who, c.run(who, c.channel, "/force import file:f.yaml", discordtest.File{Name: "f.yaml", Data: []byte(force)}), "Save")
	return d, []string{string(who.ID), "Zebedee", "quokka", "Wombat"}
}

func TestTheForgottenLeaveTheFileAndLaterBackups(t *testing.T) {
	skipIfShort(t)
	t.Parallel()
	for name, forget := range map[string]func(*club, server.Config, duel){
		"by themselves": func(c *club, _ server.Config, d duel) {
			c.press(d.players.Red, c.run(d.players.Red, c.channel, "/me forget"), "Forget me")
			// The bot does it unasked, in the background.
			for !c.Bot.Store.Scrubbed() && c.ctx.Err() == nil {
				time.Sleep(time.Millisecond)
			}
			c.ok(c.Bot.Store.Scrub())
		},
		"through the bot": func(c *club, config server.Config, d duel) {
			_, err := server.ForgetUser(c.ctx, config, "<@"+string(d.players.Red.ID)+">")
			c.ok(err)
		},
		"with the bot stopped": func(c *club, config server.Config, d duel) {
			c.whileStopped(config, func() {
				_, err := server.ForgetUser(c.ctx, config, string(d.players.Red.ID))
				c.ok(err)
				nowhere(c.t, config, nil, "Zebedee")
			})
		},
	} {
		t.Run(name, func(t *testing.T) {
			c, config := newAdminClub(t, server.Config{})
			d, words := c.zebedee()
			other := c.fromPosition(yard)
			if found := traces(t, storeFile(t, config), append(slices.Clone(words), "Clinkers")...); len(found) != len(words)+1 {
				t.Fatalf("the search finds only %v", found)
			}
			forget(c, config, d)
			c.backUp(config)
			nowhere(t, config, nil, words...)
			// On a database, the command leaves its posts for a bot to find.
			c.eventually("the result is posted", func() bool { return strings.Contains(c.latest(d.thread).Text(), "beats Red") })
			other.give(other.players.Red, "/shoot unit:1 target:11")
		})
	}
}

func TestTheForgottenStayForgotten(t *testing.T) {
	skipIfShort(t)
	eachRestore(t, func(c *club, config server.Config, restore func(string)) {
		d, words := c.zebedee()
		named := c.fromPosition(strings.ReplaceAll(yard, "Crane Gang", "Ugly Word"))
		named.give(named.players.Red, "/shoot unit:1 target:11")
		here, channel := c.server, c.channel
		c.server = c.Discord.AddServer("Another")
		c.channel = c.server.AddChannel("games")
		c.duelBetween(c.server.AddPerson("Xavier"), c.server.AddPerson("Yolanda"), "")
		path := c.backUp(config)

		c.press(d.players.Red, c.run(d.players.Red, channel, "/me forget"), "Forget me")
		_, err := server.ForgetServer(c.ctx, config, string(c.server.ID))
		c.ok(err)
		_, err = server.RemoveName(c.ctx, config, string(here.ID), named.now().ID.Number, "", "Ugly Word")
		c.ok(err)
		restore(path)
		c.ok(c.Bot.Store.Scrub())
		nowhere(c.t, config, []string{path}, append(words, string(c.server.ID), "Xavier", "Ugly Word")...)
		if d.now().Stage != games.Finished {
			c.t.Error("the forgotten player's game is in play")
		}
	})
}

func TestSomeoneWhoCameBackIsNotForgottenAgain(t *testing.T) {
	skipIfShort(t)
	c, config := newAdminClub(t, server.Config{})
	ann, bea := c.server.AddPerson("Ann"), c.server.AddPerson("Bea")
	forget := func() { c.press(ann, c.run(ann, c.channel, "/me forget"), "Forget me") }
	forget()
	d := c.duelBetween(ann, bea, "")
	path := c.backUp(config)
	c.restore(config, path)
	d.playOrder()
	forget()
	if c.restore(config, path); d.now().Stage != games.Finished {
		t.Error("being forgotten for the second time did not outlast the restore")
	}
}

func TestAReplacedStoreGoesWithTheBackupsOfItsTime(t *testing.T) {
	c, config := newAdminClub(t, server.Config{BackupsKept: 2})
	c.restore(config, c.backUp(config))
	for day, want := range []int{1, 0} {
		_, err := config.Backups().Take(c.Bot.Store, later(time.Now(), c.clock.Now()).AddDate(0, 0, day+1))
		c.ok(err)
		if asides, _ := filepath.Glob(config.StorePath() + ".replaced-*"); len(asides) != want {
			t.Errorf("after %d backups there are %v", day+1, asides)
		}
	}
}

func later(a, b time.Time) time.Time { return slices.MaxFunc([]time.Time{a, b}, time.Time.Compare) }

func TestAServerThatRemovedTheBotIsDeletedAfterThirtyDays(t *testing.T) {
	skipIfShort(t)
	c, config := newAdminClub(t, server.Config{})
	games := map[string]duel{}
	for _, name := range []string{"Removed", "Missed", "Returned", "Stayed"} {
		c.server = c.Discord.AddServer(name)
		c.channel = c.server.AddChannel("games")
		games[name] = c.duelBetween(c.server.AddPerson(name+"Red"), c.server.AddPerson(name+"Blue"), "pace:none")
	}
	server := func(name string) *discordtest.Server { return games[name].driver.Server }
	oldPost := c.latest(games["Removed"].thread)
	server("Removed").RemoveBot()
	server("Returned").RemoveBot()
	games["Stayed"].playOrder()
	c.whileStopped(config, server("Missed").RemoveBot)
	games["Stayed"].playOrder()
	c.advance(time.Hour)
	c.advance(29 * clock.Day)
	for _, d := range games {
		d.now()
	}
	server("Returned").ReturnBot()
	games["Stayed"].playOrder()
	c.advance(25 * time.Hour)
	c.ok(c.Bot.Store.Scrub())
	nowhere(t, config, nil, "RemovedRed", "MissedRed", string(server("Removed").ID), string(server("Missed").ID))
	games["Returned"].playOrder()

	gone := games["Removed"]
	c.server, c.channel = gone.driver.Server, gone.driver.Channel
	c.server.ReturnBot()
	c.duelBetween(gone.players.Red, gone.players.Blue, "")
	c.says(c.press(gone.players.Red, oldPost, "Play"), "no such game")
	c.says(c.run(gone.players.Red, gone.thread, "/game resign"), "This thread has no game")
}

func TestShowingAPersonsData(t *testing.T) {
	c, config := newAdminClub(t, server.Config{})
	d, words := c.zebedee()
	show := func() string {
		shown, err := server.ShowUser(c.ctx, config, string(d.players.Red.ID))
		c.ok(err)
		return shown
	}
	running := show()
	for _, word := range append(words, "Cup", "Jailbreak", "bytes_stored", "Rabble Trooper") {
		if !strings.Contains(running, word) {
			t.Errorf("%s is not in:\n%s", word, running)
		}
	}
	if strings.Contains(running, "Bea") || strings.Contains(running, string(d.players.Blue.ID)) || strings.Contains(running, "secret") {
		t.Errorf("it shows too much:\n%s", running)
	}
	if c.ok(c.Stop()); show() != running {
		t.Error("it differs with the bot stopped")
	}
}

func TestRemovingANameFromAGame(t *testing.T) {
	if testing.Short() {
		t.Skip("it plays several turns")
	}
	c, config := newAdminClub(t, server.Config{})
	d, other := c.fromPosition(yard), c.fromPosition(strings.ReplaceAll(yard, "Old Mill", "New Mill"))
	d.give(d.players.Red, "/shoot unit:1 target:11")
	remove := func(game int, name string) error {
		_, err := server.RemoveName(c.ctx, config, string(c.server.ID), game, "", name)
		return err
	}
	// The game must play on without the names of a weapon and a profile.
	for _, name := range []string{"crane GANG", "Old Mill", "Slug Rifle", "Rabble Trooper"} {
		c.ok(remove(1, name))
	}
	if remove(1, "Clink") == nil || remove(9, "Copse") == nil || remove(1, " ") == nil {
		t.Error("part of a word, a missing game or no name was accepted")
	}
	nowhere(t, config, nil, "Old Mill")
	if log := c.run(d.players.Red, d.thread, "/game log").Text(); strings.Contains(log, "Crane") || !strings.Contains(log, "Removed") {
		t.Errorf("the log is:\n%s", log)
	}
	if view := other.now().Table.View(game.Nobody); view.Units[0].Name != "Crane Gang" {
		t.Errorf("the other game's unit is %s", view.Units[0].Name)
	}
	d.driver.Level = game.Easy
	d.playToTurn(4)
}

func TestRemovingANameFromALeague(t *testing.T) {
	skipIfShort(t)
	kept, config := newAdminClub(t, server.Config{})
	c := &leagueClub{club: kept, organiser: kept.server.AddManager("Olive"), members: map[string]*discordtest.Person{}}
	c.found("Zebedee's Cup", "Ann", "Bea")
	c.do(c.organiser, "/league start", "")
	c.do(c.organiser, "/league set-result match:1 result:draw reason:zebedee saw it", "")
	_, err := server.RemoveName(c.ctx, config, string(c.server.ID), 0, "zebedee's cup", "Zebedee")
	c.ok(err)
	c.eventually("the standings are edited", func() bool {
		return slices.ContainsFunc(c.channel.Messages(), func(m discordtest.Message) bool { return strings.Contains(m.Text(), "Removed's Cup") })
	})
	nowhere(t, config, nil, "Zebedee")
	c.pinned("Removed's Cup")
	c.do(c.organiser, "/league history", "Removed saw it")
}

func TestATerminalForgetsToo(t *testing.T) {
	t.Parallel()
	config := server.Config{Data: t.TempDir(), Database: pgtest.Address(t)}
	script := "zebedee: /game new opponent:bob\nbob: /game accept\nzebedee: /game list\nzebedee: /me forget\n"
	if err := server.Play(t.Context(), server.PlayOptions{Data: config.Data, Database: config.Database, In: strings.NewReader(script), Out: io.Discard, Err: io.Discard}); err != nil {
		t.Fatal(err)
	}
	nowhere(t, config, nil, "zebedee")
}

func TestATerminalForgetsTheNamesInOldThreads(t *testing.T) {
	t.Parallel()
	config := server.Config{Data: t.TempDir()}
	play := func(script string) {
		if err := server.Play(t.Context(), server.PlayOptions{Data: config.Data, In: strings.NewReader(script), Out: io.Discard, Err: io.Discard}); err != nil {
			t.Fatal(err)
		}
	}
	play("zebedee: /game new opponent:bob\nbob: /game accept\n")
	stopped, err := bolt.Open(config.StorePath())
	if err != nil {
		t.Fatal(err)
	}
	id := games.ID{Server: "terminal", Number: 1}
	err = stopped.Update(store.Everything, func(tx store.Tx) error {
		g, err := apptest.Headings.Edit(tx, id.Key(), func(g *apptest.Heading) { g.Thread += ": zebedee v bob" })
		return errors.Join(err, apptest.Threads.Put(tx, records.KeyOf(id.Server)+records.KeyOf(g.Thread), id))
	})
	if err := errors.Join(err, stopped.Close()); err != nil {
		t.Fatal(err)
	}
	play("zebedee: /me forget\nbob: /game log\n")
	nowhere(t, config, nil, "zebedee")
}
