package e2e

import (
	"bytes"
	"encoding/json"
	"errors"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"umpire/bot/discordtest"
	"umpire/engine"
	"umpire/engine/game"
	"umpire/server"
)

const earlierEra = "gone back to a backup"

// backUp takes a backup of the running bot, a moment after any other.
func (c *club) backUp(config server.Config) string {
	c.t.Helper()
	c.advance(time.Second)
	path, err := config.Backups().Take(c.Bot.Store, c.clock.Now())
	c.ok(err)
	return path
}

// whileStopped stops the bot, does something, and starts it with its admin socket.
func (c *club) whileStopped(config server.Config, do func()) {
	c.t.Helper()
	c.ok(c.Stop())
	do()
	c.restart()
	c.ok(c.Bot.StartAdmin(config))
}

// restores are the ways in which a backup comes to be the store.
var restores = map[string]func(c *club, config server.Config, path string) error{
	"over the store": func(_ *club, config server.Config, path string) error {
		_, err := server.Restore(config, path)
		return err
	},
	"over a damaged store": func(c *club, config server.Config, path string) error {
		c.wreckStore(config)
		_, err := server.Restore(config, path)
		return err
	},
	"on a machine with only the backups' folder": func(c *club, config server.Config, path string) error {
		carried := filepath.Join(c.t.TempDir(), "carried")
		c.ok(os.CopyFS(carried, os.DirFS(config.Backups().Path)))
		loseStore(c.t, config)
		c.ok(os.RemoveAll(config.DataDir()))
		_, err := server.Restore(config, filepath.Join(carried, filepath.Base(path)))
		return errors.Join(err, os.CopyFS(config.Backups().Path, os.DirFS(carried)))
	},
	"by hand": func(c *club, config server.Config, path string) error {
		data, err := os.ReadFile(path)
		c.ok(err)
		if config.Database == "" {
			return os.WriteFile(config.StorePath(), data, 0o600)
		}
		folder := server.Config{Data: c.t.TempDir()}
		c.ok(os.WriteFile(folder.StorePath(), data, 0o600))
		loseStore(c.t, config)
		_, err = server.CopyStore(folder.Data, config.Database)
		return err
	},
}

func (c *club) restore(config server.Config, path string) {
	c.t.Helper()
	c.whileStopped(config, func() { c.ok(restores["over the store"](c, config, path)) })
}

func eachRestore(t *testing.T, test func(c *club, config server.Config, restore func(path string))) {
	t.Parallel()
	for name, way := range restores {
		t.Run(name, func(t *testing.T) {
			c, config := newAdminClub(t, server.Config{})
			test(c, config, func(path string) { c.whileStopped(config, func() { c.ok(way(c, config, path)) }) })
		})
	}
}

func TestNoLostButtonOrThreadReachesAnotherGame(t *testing.T) {
	if testing.Short() {
		t.Skip("it restores in every way")
	}
	eachRestore(t, func(c *club, config server.Config, restore func(string)) {
		kept := c.fromPosition(yard)
		keptPost, path := c.latest(kept.thread), c.backUp(config)
		cat, dan, owner := c.server.AddPerson("Cat"), c.server.AddPerson("Dan"), c.server.AddManager("Owner")
		// Each time, the game and the league have the numbers of those that were lost before.
		var lost []duel
		var signUps []discordtest.Message
		var lostResignation discordtest.Message
		for range 3 {
			d := c.duelBetween(cat, dan, "")
			c.run(owner, c.channel, "/league create name:Cup")
			signUp, resignation := c.latest(c.channel), c.run(cat, d.thread, "/game resign")
			for i, old := range lost {
				d.unchanged(func() {
					c.says(c.press(cat, c.latest(old.thread), "Play"), earlierEra)
					c.says(c.press(cat, signUps[i], "Join"), earlierEra)
					c.says(c.run(cat, old.thread, "/game resign"), "This thread has no game")
					acting, _ := d.toAct()
					c.says(c.run(acting, old.thread, d.nextOrder()+" preview:false"), "This thread has no game")
				})
			}
			if lost != nil {
				d.unchanged(func() { c.says(c.press(cat, lostResignation, "Resign"), earlierEra) })
			}
			d.playOrder()
			c.says(c.press(cat, signUp, "Join"), " is in ")
			if lost, signUps, lostResignation = append(lost, d), append(signUps, signUp), resignation; len(lost) < 3 {
				restore(path)
			}
		}
		kept.players.Red.Lags = true
		if reply := c.press(kept.players.Red, keptPost, "Play"); len(reply.Controls) == 0 {
			c.t.Errorf("the Play button of a game that was kept gave: %s", reply.Text())
		}
	})
}

func TestNoLostButtonActsOnAnotherProposalOrOrder(t *testing.T) {
	skipIfShort(t)
	c, config := newAdminClub(t, server.Config{})
	d := c.fromPosition(yard)
	ann, bea := d.players.Red, d.players.Blue
	c.run(ann, d.thread, "/ruling change:suppression unit:11 value:2 reason:kept")
	path := c.backUp(config)
	c.run(ann, d.thread, "/game draw")
	draw, shot := c.latest(d.thread), c.run(ann, d.thread, "/shoot unit:1 target:11")

	c.restore(config, path)
	askedAgain := c.latest(d.thread)
	c.run(ann, d.thread, "/ruling change:score side:red value:3 reason:why not")
	c.run(ann, d.thread, "/move unit:2 to:2 north")
	d.unchanged(func() {
		c.says(c.press(bea, draw, "Agree"), earlierEra)
		c.says(c.press(ann, shot, "Confirm"), earlierEra)
	})
	c.press(bea, askedAgain, "Agree")
	c.says(c.latest(d.thread), "kept")
}

func TestNumbersThatAreKnownToBeUsedAreSkipped(t *testing.T) {
	skipIfShort(t)
	c, config := newAdminClub(t, server.Config{})
	path := c.backUp(config)
	c.fromPosition(yard)
	c.restore(config, path)
	if number := c.fromPosition(yard).now().ID.Number; number != 2 {
		t.Errorf("the new game is number %d", number)
	}
}

func TestARestoredGameHasAFreshSecretAndVerifies(t *testing.T) {
	if testing.Short() {
		t.Skip("it plays several turns")
	}
	c, config := newAdminClub(t, server.Config{})
	d := c.fromPosition(yard)
	ann := d.players.Red
	resign := func() { c.press(ann, c.run(ann, d.thread, "/game resign"), "Resign") }
	d.give(ann, "/shoot unit:1 target:11")
	secrets := []engine.Secret{d.now().Secret}
	var posted []string
	for range 2 {
		path := c.backUp(config)
		resign()
		d.pinging(1, 1, func() { c.restore(config, path) })
		notice, fresh := c.latest(d.thread), d.now().Secret
		if c.says(notice, "restored from a backup", "your move", fresh.Commitment()); slices.Contains(secrets, fresh) || len(notice.Files) != 1 {
			t.Fatalf("the secret is not fresh, or there is no board: %s", notice.Text())
		}
		secrets, posted = append(secrets, fresh), append(posted, fresh.Commitment())
	}
	// Starting again is no restore.
	d.unchanged(c.restart)
	d.driver.Level = game.Easy
	d.playToTurn(4)
	resign()
	if shown := regexp.MustCompile(`[0-9a-f]{64}`).FindAllString(c.latest(d.thread).Text(), -1); len(shown) != 3 {
		t.Errorf("the last post shows the secrets %v", shown)
	}

	file := c.run(ann, d.thread, "/game export").Files[0].Data
	found, err := engine.Verify(bytes.NewReader(file))
	if err != nil || found.Commitment != secrets[0].Commitment() || len(found.Later) != 2 || found.Later[0].Commitment != posted[0] || found.Later[1].Commitment != posted[1] {
		t.Fatalf("verified %+v: %v", found, err)
	}
	for name, alter := range map[string]func(*game.Export){
		"no later secret":        func(e *game.Export) { e.LaterSecrets = nil },
		"another later secret":   func(e *game.Export) { e.LaterSecrets[1].Secret = e.Secret },
		"a later secret earlier": func(e *game.Export) { e.LaterSecrets[0].From, e.LaterSecrets[1].From = 1, 1 },
		"a secret from nowhere":  func(e *game.Export) { e.LaterSecrets[0].From = 0 },
	} {
		var export game.Export
		c.ok(json.Unmarshal(file, &export))
		alter(&export)
		altered, _ := json.Marshal(export)
		if _, err := engine.Verify(bytes.NewReader(altered)); err == nil {
			t.Errorf("an export with %s verifies", name)
		}
	}
}

func TestARestoredChallengeHasAFreshSecret(t *testing.T) {
	c, config := newAdminClub(t, server.Config{})
	ann, bea := c.server.AddPerson("Ann"), c.server.AddPerson("Bea")
	c.run(ann, c.channel, "/game new")
	path := c.backUp(config)
	var commitments []string
	for i := range 2 {
		c.says(c.press(bea, c.channel.Messages()[0], "Accept"), "Game on")
		commitments = append(commitments, regexp.MustCompile(`[0-9a-f]{64}`).FindString(c.channel.Threads()[i].Messages()[0].Text()))
		c.restore(config, path)
	}
	if commitments[0] == commitments[1] {
		t.Errorf("both games have the secret of %q", commitments[0])
	}
}

func TestARestoredGamesClockStartsAfresh(t *testing.T) {
	skipIfShort(t)
	c, config := newAdminClub(t, server.Config{})
	d := c.duel("pace:1d")
	c.advance(23 * time.Hour)
	path, head := c.backUp(config), d.now().Head
	c.advance(72 * time.Hour)
	c.restore(config, path)
	wait := func(hours int) {
		for range hours {
			c.advance(time.Hour)
		}
	}
	if wait(23); d.now().Head != head {
		t.Error("the defaults were played within a day of the restore")
	}
	if wait(3); d.now().Head == head {
		t.Error("the clock does not run")
	}
}

func TestARestoredLeagueIsToldAndItsReportsCanBeAnswered(t *testing.T) {
	skipIfShort(t)
	kept, config := newAdminClub(t, server.Config{})
	c := &leagueClub{club: kept, organiser: kept.server.AddManager("Olive"), members: map[string]*discordtest.Person{}}
	c.found("Cup", "Ann", "Bea")
	c.do(c.organiser, "/league start", "")
	c.do(c.member("Ann"), "/league report result:win", "Reported")
	before := c.posted("is that right?")
	c.advance(47 * time.Hour)
	c.restore(config, c.backUp(config))
	c.posted("Cup has been restored")
	for range 47 {
		c.advance(time.Hour)
	}
	c.click(c.member("Bea"), before, "Confirm", earlierEra)
	c.click(c.member("Bea"), c.posted("is that right?"), "Confirm", "Confirmed")
}

func TestOneDamagedRecordEndsNoBackups(t *testing.T) {
	skipIfShort(t)
	c, config := newAdminClub(t, server.Config{BackupsKept: 2})
	c.expectsErrors = true
	spoilt, sound := c.duelBetween(c.server.AddPerson("Quentin"), c.server.AddPerson("Rae"), ""), c.duel("")
	lastSound := c.backUp(config)
	c.whileStopped(config, func() { c.spoilStore(config, `"Quentin"`, `"Qu#ntin"`) })
	var newest string
	for range 4 {
		sound.playOrder()
		newest = c.backUp(config)
	}
	if copies := config.Backups().List(); len(copies) != 3 || copies[0].Path != lastSound || copies[2].Path != newest {
		t.Errorf("the backups are %v", copies)
	}
	for range 2 {
		sound.playOrder()
		if err := server.Health(c.ctx, config); err == nil || !strings.Contains(err.Error(), "damaged") {
			t.Errorf("health is %v", err)
		}
		c.whileStopped(config, func() {})
	}

	newest, head := c.backUp(config), sound.now().Head
	if c.restore(config, newest); sound.now().Head != head {
		t.Error("the backup of the damaged store lacks the sound game's orders")
	}
	c.restore(config, "")
	spoilt.playOrder()
	c.ok(server.Health(c.ctx, config))
}
