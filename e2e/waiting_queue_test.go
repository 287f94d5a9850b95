package e2e

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"umpire/app/apptest"
	"umpire/app/games"
	"umpire/bot/discordtest"
	"umpire/engine/game"
	"umpire/server/demo"
	"umpire/store"
)

// ranks has three units a side, far apart, with Ann's Red to act. Unit 1 faces unit 11.
const ranks = `rules: edge
mission: none
table: [72, 48]
turn: 1
to_act: red
units:
  - {id: 1, side: red, models: [{profile: &p {MV: 7, EVS: 4, SKL: 2, AV: 2, MAS: 2, FOR: 1, WP: 2}, weapons: [Slug Rifle], at: [[10, 10]]}]}
  - {id: 2, side: red, models: [{profile: *p, weapons: [Slug Rifle], at: [[35, 10]]}]}
  - {id: 3, side: red, models: [{profile: *p, weapons: [Slug Rifle], at: [[60, 10]]}]}
  - {id: 11, side: blue, models: [{profile: *p, weapons: [Slug Rifle], at: [[10, 22]]}]}
  - {id: 12, side: blue, models: [{profile: *p, weapons: [Slug Rifle], at: [[35, 40]]}]}
  - {id: 13, side: blue, models: [{profile: *p, weapons: [Slug Rifle], at: [[60, 40]]}]}
`

// ranked starts a game at ranks, with more options of /game new.
func (c *club) ranked(options string) (d duel, ann, bea *discordtest.Person) {
	c.t.Helper()
	ann, bea = c.server.AddPerson("Ann"), c.server.AddPerson("Bea")
	c.run(ann, c.channel, "/game new position:ranks.yaml "+options, discordtest.File{Name: "ranks.yaml", Data: []byte(ranks)})
	c.press(bea, c.latest(c.channel), "Accept")
	return c.joinLatest(game.PerSide[*discordtest.Person]{Red: ann, Blue: bea}), ann, bea
}

// joinLatest gives the duel in the newest thread.
func (c *club) joinLatest(players game.PerSide[*discordtest.Person]) duel {
	threads := c.channel.Threads()
	s := &demo.Driver{Harness: c.Harness, Server: c.server, Channel: c.channel, Level: game.Easy, Players: players, Thread: threads[len(threads)-1]}
	return duel{c, s, s.Thread, players}
}

func (d duel) say(who *discordtest.Person, line string, words ...string) discordtest.Message {
	d.t.Helper()
	reply := d.run(who, d.thread, line)
	d.says(reply, words...)
	return reply
}

// give plays an order with no preview.
func (d duel) give(who *discordtest.Person, line string) discordtest.Message {
	d.t.Helper()
	return d.say(who, line+" preview:false", "Played")
}

// pinging fails the test unless do pings each player so many times.
func (d duel) pinging(red, blue int, do func()) {
	d.t.Helper()
	wasRed, wasBlue := d.players.Red.Pings(), d.players.Blue.Pings()
	do()
	if r, b := d.players.Red.Pings()-wasRed, d.players.Blue.Pings()-wasBlue; r != red || b != blue {
		d.t.Errorf("Red and Blue had %d and %d pings, want %d and %d; the last post is:\n%s", r, b, red, blue, d.latest(d.thread).Text())
	}
}

func (d duel) pings() int { return d.players.Red.Pings() + d.players.Blue.Pings() }

func (d duel) view() game.View { return d.now().Table.View(game.Nobody) }

func TestAQueueCarriesPlayBackWithNoPingAcrossARestart(t *testing.T) {
	skipIfShort(t)
	d, ann, bea := newClub(t).ranked("")
	d.unchanged(func() {
		d.say(bea, "/queue add order:move unit:12 to:3 south", "Queued in secret for turn 1")
		refusal := d.say(bea, "/move unit:13 to:3 south", "red's turn")
		d.says(d.press(bea, refusal, "Queue it"), "Queued in secret")
		d.say(bea, "/queue list", "1. /move unit:12", "2. /move unit:13")
		d.say(ann, "/queue list", "empty")
		d.restart()
	})
	d.pinging(0, 0, func() { d.says(d.give(ann, "/dig-in unit:2"), "2 queued orders followed", "Your move") })
	d.says(d.latest(d.thread), "From Blue's queue", "@Ann (Red), your move")
	d.say(bea, "/queue list", "empty")
	d.give(ann, "/dig-in unit:1")
	d.pinging(0, 1, func() { d.give(ann, "/dig-in unit:3") })
}

func TestAnOrderIsCheckedWhenItIsQueued(t *testing.T) {
	d, _, bea := newClub(t).ranked("")
	for line, words := range map[string]string{
		"/queue add order:move unit:12 to:30 south": `7"`,
		"/queue add order:move unit:1 to:stay":      "Unit 1",
		"/queue add order:dig-in unit:12 target:1":  "no option target",
		"/queue add order:charge unit:13 target:1":  `"`,
		"/move unit:12 to:30 south":                 "cannot be queued",
		"/queue clear number:1":                     "no order 1",
	} {
		d.say(bea, line, words)
		d.say(bea, "/queue list", "empty")
	}
	d.say(bea, "/queue add order:dig-in unit:12", "turn 1")
	d.say(bea, "/queue add order:move unit:12 to:3 south", "turn 2")
	d.say(bea, "/queue add order:dig-in unit:12", "no further than turn 2")
	d.say(bea, "/queue add order:dig-in unit:13", "turn 1")
	d.say(bea, "/queue clear number:1", "1. /dig-in unit:13 for turn 1", "2. /move unit:12")
	d.say(bea, "/queue clear", "empty")
}

func TestAQueueIsHeldAndOnlyItsOwnerIsToldWhy(t *testing.T) {
	skipIfShort(t)
	t.Parallel()
	for _, c := range []struct{ name, queued, meanwhile, why string }{
		{"its target moves", "shoot unit:11 target:1", "/move unit:1 to:1 west", "Unit 1 has moved."},
		{"an enemy comes near", "dig-in unit:11", "/move unit:1 to:6.5 north", `Unit 1 has moved, within 6"`},
		{"an enemy nears where it is going", "move unit:11 to:5 south", "/move unit:1 to:2 north", `Unit 1 has moved, within 6"`},
		{"the unit is shot", "dig-in unit:11", "/shoot unit:1 target:11", "Unit 11 has"},
	} {
		t.Run(c.name, func(t *testing.T) {
			t.Parallel()
			var seen [2][]string
			for i := range seen {
				d, ann, bea := openClub(t, discordtest.Config{}, func(h *demo.Harness) { h.Wiring.Faces = []game.Face{6} }).ranked("")
				if i == 1 {
					d.say(bea, "/me settings direct-messages:true")
					d.say(bea, "/queue add order:"+c.queued, "Queued")
				}
				seen[i] = []string{d.give(ann, c.meanwhile).Text()}
				d.say(ann, "/queue list")
				d.restart() // Stopping waits for the screen that the list replaces to be deleted.
				for _, m := range d.thread.SeenBy(ann) {
					seen[i] = append(seen[i], fmt.Sprint(m.Text(), m.Controls, len(m.Pinged)))
				}
				if i == 1 {
					d.says(d.latest(bea.Direct()), "Your queue is held", c.why)
					d.says(d.press(bea, d.latest(d.thread), "Play"), "For your eyes only", c.why)
					d.say(bea, "/queue list", "Held.", c.why)
				}
			}
			if !slices.Equal(seen[0], seen[1]) {
				t.Errorf("Red can tell that Blue has a queue:\n%q\n%q", seen[0], seen[1])
			}
		})
	}
}

func TestAHeldOrderCanBePlayedAfterAll(t *testing.T) {
	d, ann, bea := newClub(t).ranked("")
	d.say(bea, "/queue add order:shoot unit:11 target:1")
	d.pinging(0, 1, func() { d.give(ann, "/move unit:1 to:1 west") })
	preview := d.settled(bea.Pick(d.ctx, d.say(bea, "/queue list"), "/shoot unit:11 target:1"))
	d.says(d.press(bea, preview, "Confirm"), "Played /shoot unit:11")
	d.say(bea, "/queue list", "empty")
}

func TestAQueuedOrdersDiceCanBeVerified(t *testing.T) {
	d, ann, bea := newClub(t).ranked("")
	d.say(bea, "/queue add order:shoot unit:11 target:1", "Queued")
	d.give(ann, "/dig-in unit:3")
	now := d.now()
	d.ok(d.Bot.Store.View(func(tx store.Reader) error {
		log, err := apptest.Log.All(tx, now.ID.Key())
		d.ok(err)
		before, err := apptest.State(tx, now.ID, log[1].Step)
		d.ok(err)
		// What released it is Red's request, which Blue could not know, and which Red sent knowing nothing of it.
		_, events, err := before.Apply(game.Blue, log[2].Order, now.Secret.Entropy(2, log[1].DiceNonce))
		if diff := cmp.Diff(events, log[2].Events); diff != "" || log[2].Source != games.FromQueue {
			t.Errorf("the order came from %q:\n%s", log[2].Source, diff)
		}
		return err
	}))
}

// resting lists the side's units that have still to act.
func (d duel) resting(side game.Side) (units []game.UnitID) {
	for _, u := range d.view().Units {
		if u.Side == side && u.Where == game.OnTable && u.Joined == 0 && !u.Acted {
			units = append(units, u.ID)
		}
	}
	return units
}

// A player here acts only when pinged or told that it is still their move.
func TestQueuesKeepAQuickEdgeGameToTwoHandOffsATurn(t *testing.T) {
	if testing.Short() {
		t.Skip("it plays whole games")
	}
	d := newClub(t).duel("rules:edge size:quick")
	d.playToTurn(1)
	handOffs, planned, queued := map[int]int{}, game.PerSide[int]{}, 0
	for d.now().Stage == games.Playing {
		view := d.view()
		who, units := *d.players.Of(view.ToAct), d.resting(view.ToAct)
		if *planned.Of(view.ToAct) < view.Turn {
			if len(units) != 3 {
				t.Fatalf("%s has %d activations, not three", view.ToAct, len(units))
			}
			*planned.Of(view.ToAct) = view.Turn
			for _, id := range units[1:] {
				d.say(who, fmt.Sprintf("/queue add order:move unit:%d to:stay", id), "Queued")
				queued++
			}
		}
		before := d.pings()
		if reply := d.give(who, fmt.Sprintf("/dig-in unit:%d", units[0])); strings.Contains(reply.Text(), "held") {
			t.Fatal(reply.Text())
		}
		if after := d.view(); !after.Over {
			handOffs[after.Turn] += d.pings() - before
		}
	}
	t.Log("hand-offs by turn:", handOffs)
	for turn, count := range handOffs {
		if count > 2 {
			t.Errorf("turn %d took %d hand-offs", turn, count)
		}
	}
	log, err := d.Bot.Games.History(d.now().ID, 0, d.now().Head.Number)
	d.ok(err)
	if ran := len(slices.DeleteFunc(log, func(e games.PastEntry) bool { return e.Source != games.FromQueue })); ran < queued/2 {
		t.Errorf("only %d of %d queued orders ran by themselves", ran, queued)
	}
}

func TestAClassicGameTakesOneHandOffForEachSidesTurn(t *testing.T) {
	if testing.Short() {
		t.Skip("it plays whole games")
	}
	t.Parallel()
	for _, size := range []game.Size{game.Quick, game.Standard} {
		t.Run(string(size), func(t *testing.T) {
			d := newClub(t).duel("rules:classic size:" + string(size))
			// The opening post calls whoever acts first.
			handOffs := map[int]int{0: 1}
			for d.now().Stage == games.Playing {
				before := d.pings()
				if acting, _ := d.toAct(); d.view().Turn < 2 {
					d.playOrder()
				} else {
					d.give(acting, "/done through:turn")
				}
				if view := d.view(); !view.Over {
					handOffs[view.Turn] += d.pings() - before
				}
			}
			t.Log("hand-offs by turn:", handOffs)
			for turn, count := range handOffs {
				if turn == 0 && count > 6 || turn > 0 && count > 2 {
					t.Errorf("turn %d took %d hand-offs", turn, count)
				}
			}
		})
	}
}

func TestSetUpAndAWholeClassicTurnCanBeQueued(t *testing.T) {
	skipIfShort(t)
	d := newClub(t).duel("rules:classic")
	first, second := d.toAct()
	d.say(second, "/prisoner at:auto preview:false")
	d.say(second, "/queue add order:deploy at:auto", "Queued in secret for set-up")
	d.give(first, "/prisoner at:auto")
	d.says(d.give(first, "/deploy at:auto"), "queued order")
	d.playToTurn(1)

	acting, waiting := d.toAct()
	d.say(waiting, "/queue add order:move unit:all to:1 east", "for turn 1")
	d.say(waiting, "/queue add order:done through:turn", "for turn 1")
	d.pinging(0, 0, func() { d.give(acting, "/done through:turn") })
	if again, _ := d.toAct(); again != acting || d.view().Turn != 2 {
		t.Errorf("%s is to act in turn %d", again.Name, d.view().Turn)
	}
}

func TestStandingOrdersHaveThreeScopes(t *testing.T) {
	skipIfShort(t)
	c := newClub(t)
	d, ann, bea := c.ranked("")
	standing := func(d duel) []game.StandingOrder { return d.now().Table.View(game.Blue).Standing }
	d.unchanged(func() { d.say(bea, "/standing", "defensive-fire", "always or never") })
	posts := len(d.thread.Messages())
	d.say(bea, "/standing order:defensive-fire set:never unit:11", "Noted in secret")
	d.say(bea, "/standing order:shadow-strike set:always", "Noted in secret")
	d.say(bea, "/standing order:Casualties set:nearest first scope:all-games", "all your games")
	d.say(bea, "/standing order:seize set:never scope:all-games", "all your games")
	d.say(bea, "/standing order:casualties set:1;2 scope:all-games", "takes cheapest-first")
	d.say(bea, "/standing order:casualty set:x", "casualties")
	d.say(bea, "/standing", "defensive-fire for Unit 11: never", "shadow-strike: always", "seize: never")
	if told := d.say(ann, "/standing").Text(); strings.Contains(told, "Yours") || len(d.thread.Messages()) != posts || len(standing(d)) != 3 {
		t.Errorf("Blue has %v, there are %d new posts, and Red is told:\n%s", standing(d), len(d.thread.Messages())-posts, told)
	}
	if offered := d.suggest(bea, d.thread, "/standing order:defensive-fire set:n"); len(offered) == 0 || offered[0].Value != "never" {
		t.Errorf("autocomplete offers %v", offered)
	}
	for rules, want := range map[string]game.StandingOrder{"edge": {Kind: "casualties", Value: "nearest-first"}, "classic": {Kind: "seize", Value: "never"}} {
		if got := standing(c.duelBetween(ann, bea, "rules:"+rules)); !slices.Equal(got, []game.StandingOrder{want}) {
			t.Errorf("a later %s game starts with %v", rules, got)
		}
	}
}

func TestALapsedStandingOrderIsToldToItsOwnerAlone(t *testing.T) {
	d, ann, bea := openClub(t, discordtest.Config{}, func(h *demo.Harness) { h.Wiring.Faces = []game.Face{6} }).ranked("")
	d.say(bea, "/standing order:defensive-fire set:never unit:11")
	d.give(ann, "/shoot unit:1 target:11")
	d.restart()
	d.say(ann, "/board")
	for _, m := range d.thread.SeenBy(ann) {
		if regexp.MustCompile("lapsed|defensive-fire").MatchString(m.Text()) {
			t.Errorf("Red sees: %s", m.Text())
		}
	}
	d.say(bea, "/board", "defensive-fire for Unit 11 has lapsed")
	if again := d.say(bea, "/board").Text(); strings.Contains(again, "lapsed") || len(bea.Direct().Messages()) > 0 {
		t.Errorf("Blue is told twice, or directly without asking: %s", again)
	}
}

func TestAnOrderCanBeQueuedByButtonsAlone(t *testing.T) {
	skipIfShort(t)
	d, ann, bea := newClub(t).ranked("")
	screen := d.latest(d.thread)
	d.unchanged(func() {
		for _, label := range []string{"Queue", "Unit 12", "Dig In", "Queue it", "Queue another", "Unit 13", "Dash", "S", "Do not shoot", "Queue it"} {
			if _, asked := screen.Button(label); asked || label != "Do not shoot" {
				screen = d.press(bea, screen, label)
			}
		}
	})
	d.says(d.press(bea, screen, "My queue"), "1. /dig-in unit:12", "2. /run unit:13")
	d.pinging(0, 0, func() { d.give(ann, "/dig-in unit:1") })
}
