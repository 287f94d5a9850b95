package e2e

import (
	"bytes"
	"encoding/hex"
	"fmt"
	"image/png"
	"slices"
	"strings"
	"testing"

	"umpire/app/games"
	"umpire/bot/discordtest"
	"umpire/engine"
	"umpire/engine/game"
)

func TestAGameSurvivesARestart(t *testing.T) {
	if testing.Short() {
		t.Skip("it plays a whole game")
	}
	d := newClub(t).duel("")
	d.playToTurn(2)
	acting, _ := d.toAct()
	preview := d.run(acting, d.thread, d.nextOrder())
	d.unchanged(d.restart)
	before := d.now().Head
	d.press(acting, preview, "Confirm")
	if d.now().Head == before {
		t.Error("a preview from before the restart could not be confirmed")
	}

	end := d.playOut()
	posts, secret := d.thread.Messages(), hex.EncodeToString(end.Secret[:])
	if end.Stage != games.Finished || len(d.channel.Threads()) != 1 {
		t.Errorf("the game is %s, in %d threads", end.Stage, len(d.channel.Threads()))
	}
	d.says(posts[0], end.Secret.Commitment())
	d.says(d.latest(d.thread), secret)
	if files := d.latest(d.thread).Files; len(files) != 2 || !bytes.HasPrefix(files[1].Data, []byte("GIF89a")) {
		t.Errorf("the last post has %d files, want a board and a replay", len(files))
	}
	boards := 0
	for i, post := range posts {
		if i < len(posts)-1 && strings.Contains(post.Content, secret) {
			t.Errorf("post %d gives the dice secret away", i)
		}
		for _, file := range post.Files[:min(len(post.Files), 1)] {
			boards++
			if _, err := png.DecodeConfig(bytes.NewReader(file.Data)); err != nil || file.Alt == "" {
				t.Errorf("post %d has a picture with alt text %q: %v", i, file.Alt, err)
			}
		}
	}
	if want := len(posts) - 1; boards != want {
		t.Errorf("%d boards, want %d: one for each post after the opening", boards, want)
	}
}

func TestOnePingAHandOff(t *testing.T) {
	if testing.Short() {
		t.Skip("it plays a whole game")
	}
	d := newClub(t).duel("")
	if !d.thread.Has(d.players.Red) || !d.thread.Has(d.players.Blue) {
		t.Error("the players were not brought into the thread")
	}
	handOffs := 0
	for d.now().Table.View(game.Nobody).Turn < 3 {
		acting, waiting := d.toAct()
		own, other := acting.Pings(), waiting.Pings()
		d.playOrder()
		if next, _ := d.toAct(); next == waiting {
			other++
			handOffs++
		}
		if acting.Pings() != own || waiting.Pings() != other {
			t.Fatalf("pings are %d and %d, want %d and %d, after:\n%s", acting.Pings(), waiting.Pings(), own, other, d.latest(d.thread).Text())
		}
	}
	if handOffs < 4 {
		t.Errorf("only %d hand-offs", handOffs)
	}
}

func TestOnlyThePlayerToActCanOrder(t *testing.T) {
	d := newClub(t).duel("")
	d.playToTurn(1)
	_, waiting := d.toAct()
	for _, who := range []*discordtest.Person{waiting, d.server.AddPerson("Onlooker"), d.server.AddManager("Boss")} {
		d.unchanged(func() {
			if reply := d.run(who, d.thread, d.nextOrder()+" preview:false"); reply.For != who {
				t.Errorf("%s was refused in public", who.Name)
			}
		})
	}
	acting, _ := d.toAct()
	d.says(d.run(acting, d.thread, d.nextOrder()+" preview:false"), "Played")
}

func TestARefusalIsPrivateAndChangesNothing(t *testing.T) {
	skipIfShort(t)
	d := newClub(t).duel("")
	d.playToTurn(1)
	acting, waiting := d.toAct()
	unit := d.now().Table.Choices(d.now().ToAct)[0].Order.Unit()
	for line, teaches := range map[string]string{
		"/move unit:99 to:F7":                            "99",
		fmt.Sprintf("/move unit:%d to:nowhere", unit):    "nowhere",
		fmt.Sprintf("/move unit:%d to:500,500", unit):    "table",
		fmt.Sprintf("/shoot unit:%d target:%[1]d", unit): "your own side",
	} {
		d.unchanged(func() {
			seen := len(d.thread.SeenBy(waiting))
			reply := d.run(acting, d.thread, line+" preview:false")
			d.says(reply, teaches)
			if reply.For != acting || len(d.thread.SeenBy(waiting)) != seen {
				t.Errorf("%s was refused in public", line)
			}
		})
	}
}

func TestAStaleOrDoubleClickedButtonDoesNothingTwice(t *testing.T) {
	d := newClub(t).duel("")
	d.playToTurn(1)
	acting, _ := d.toAct()
	var stale, fresh discordtest.Message
	d.unchanged(func() {
		stale = d.run(acting, d.thread, d.nextOrder())
		d.advance(screenLife)
		fresh = d.run(acting, d.thread, d.nextOrder())
	})

	before, posts := d.now().Head.Number, len(d.thread.Messages())
	clicks, err := acting.Click(fresh, "Confirm", 3)
	d.ok(err)
	clicks[0].Repeat()
	for _, click := range clicks {
		d.settled(click.Reply(d.ctx))
	}
	if orders, posted := d.now().Head.Number-before, len(d.thread.Messages())-posts; orders != 1 || posted != 1 {
		t.Errorf("three clicks gave %d orders and %d posts", orders, posted)
	}
	d.unchanged(func() { d.says(d.press(acting, stale, "Confirm"), "did nothing") })
}

func TestEachGameHasOneThread(t *testing.T) {
	skipIfShort(t)
	c := newClub(t)
	ann, bea := c.server.AddPerson("Ann"), c.server.AddPerson("Bea")
	c.run(ann, c.channel, "/game new")
	clicks, err := bea.Click(c.latest(c.channel), "Accept", 2)
	c.ok(err)
	for _, click := range clicks {
		c.settled(click.Reply(c.ctx))
	}
	second := c.duelBetween(ann, bea, "")
	first := c.channel.Threads()[0]
	posts := len(first.Messages())
	second.playToTurn(1)
	if len(c.channel.Threads()) != 2 || len(c.channel.Messages()) != 2 || len(first.Messages()) != posts {
		t.Errorf("two games made %d threads and %d posts in the channel, and the idle one has %d new posts",
			len(c.channel.Threads()), len(c.channel.Messages()), len(first.Messages())-posts)
	}
}

func TestAutocompleteOffersWhatIsLegalNow(t *testing.T) {
	skipIfShort(t)
	d := newClub(t).duel("")
	d.playToTurn(1)
	acting, waiting := d.toAct()
	if offered := d.suggest(waiting, d.thread, "/move unit:"); len(offered) > 0 {
		t.Errorf("the waiting player is offered %v", offered)
	}
	units := d.suggest(acting, d.thread, "/move unit:")
	if len(units) == 0 {
		t.Fatal("no unit is offered")
	}
	line := "/move unit:" + units[0].Value + " to:"
	places := d.suggest(acting, d.thread, line)
	if len(places) == 0 {
		t.Fatal("no place is offered")
	}
	var preview discordtest.Message
	for _, place := range places {
		preview = d.run(acting, d.thread, line+place.Value)
		d.says(preview, "Preview")
	}
	d.press(acting, preview, "Confirm")
	if again := d.suggest(acting, d.thread, "/move unit:"); slices.ContainsFunc(again, func(i discordtest.Item) bool { return i.Value == units[0].Value }) {
		t.Errorf("unit %s is offered after it has acted", units[0].Value)
	}
}

func TestNamesStayText(t *testing.T) {
	skipIfShort(t)
	c := newClub(t)
	onlooker := c.server.AddPerson("Onlooker")
	const odd = "**Bea** `x` [a](b)"
	d := c.duelBetween(c.server.AddPerson("@everyone"), c.server.AddPerson(odd), "")
	d.playToTurn(1)
	acting, _ := d.toAct()
	c.says(c.run(onlooker, d.thread, "/done"), "@everyone", odd)
	c.says(c.run(acting, d.thread, "/move unit:@here _x_ to:F7"), "@here _x_")
	for _, m := range slices.Concat(c.channel.Messages(), d.thread.SeenBy(onlooker), d.thread.SeenBy(acting)) {
		if strings.Contains(m.Content, "@everyone") || strings.Contains(m.Content, "@here") || strings.Contains(m.Content, odd) {
			t.Errorf("unescaped: %s", m.Content)
		}
	}
	if onlooker.Pings() > 0 {
		t.Error("an onlooker was pinged")
	}
}

func TestTheStandardForcesPlayEveryKindOfMission(t *testing.T) {
	if testing.Short() {
		t.Skip("it plays whole games")
	}
	t.Parallel()
	catalogue := engine.Catalogue()
	for _, ruleset := range catalogue.Rulesets {
		for _, mission := range []game.MissionID{"jailbreak", "contested-ground", "windfall"} {
			options := fmt.Sprintf("rules:%s mission:%s size:standard", ruleset.ID, mission)
			t.Run(options, func(t *testing.T) {
				d := newClub(t).duel(options)
				end := d.playOut()
				d.says(d.latest(d.thread), "Score", hex.EncodeToString(end.Secret[:]))
				if view := end.Table.View(game.Nobody); !view.Over || view.Rules != ruleset.ID || view.Mission != mission {
					t.Errorf("a game of %s and %s stopped in turn %d", view.Rules, view.Mission, view.Turn)
				}
			})
		}
	}
}

func TestAGameStartsFromAnAttachedPosition(t *testing.T) {
	c := newClub(t)
	ann, bea := c.server.AddPerson("Ann"), c.server.AddPerson("Bea")
	const position = `rules: edge
mission: none
table: [48, 48]
turn: 3
to_act: blue
units:
  - {id: 1, side: red, models: [{profile: &p {MV: 7, EVS: 4, SKL: 2, AV: 2, MAS: 2, FOR: 1, WP: 2}, at: [[10, 10]]}]}
  - {id: 11, side: blue, models: [{profile: *p, at: [[10, 40]]}]}
`
	const line = "/game new position:puzzle.yaml"
	c.says(c.run(ann, c.channel, line, discordtest.File{Name: "puzzle.yaml", Data: []byte(position + "colour: red")}), "line 9", "colour")
	c.run(ann, c.channel, line, discordtest.File{Name: "puzzle.yaml", Data: []byte(position)})
	c.press(bea, c.latest(c.channel), "Accept")
	c.says(c.latest(c.channel.Threads()[0]), "@Bea (Blue), your move", "Turn 3")
}
