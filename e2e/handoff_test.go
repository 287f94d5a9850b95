package e2e

import (
	"slices"
	"strings"
	"testing"
	"time"

	"umpire/app/games"
	"umpire/bot/discordtest"
	"umpire/engine/game"
	"umpire/internal/lists"
)

// screenLife is how long Discord lets the bot delete a private screen.
const screenLife = 15 * time.Minute

func TestAThreadHasOnePostForEachHandOff(t *testing.T) {
	if testing.Short() {
		t.Skip("it plays whole games")
	}
	for _, options := range []string{"rules:edge size:quick", "rules:classic size:quick"} {
		t.Run(options, func(t *testing.T) {
			d := newClub(t).duel(options)
			handOffs := 1
			for d.now().Stage == games.Playing {
				acting, waiting := d.toAct()
				pings := waiting.Pings()
				d.playOrder()
				posts := d.thread.Messages()
				if slices.ContainsFunc(posts[:len(posts)-1], func(m discordtest.Message) bool { return len(m.Controls) > 0 }) {
					t.Fatalf("an earlier post still has buttons at order %d", d.now().Head.Number)
				}
				if next, _ := d.toAct(); next == acting || d.now().Stage != games.Playing {
					continue
				}
				handOffs++
				first, _, _ := strings.Cut(d.latest(d.thread).Text(), "\n")
				if waiting.Pings() != pings+1 || !strings.Contains(first, "@"+waiting.Name) || !strings.Contains(first, "your move in Game 1") {
					t.Fatalf("the notification reads %q", first)
				}
			}
			// The other two are the opening and the result.
			if posts := len(d.thread.Messages()); posts != handOffs+2 {
				t.Errorf("%d posts for %d hand-offs", posts, handOffs)
			}
		})
	}
}

const firingLine = `
rules: classic
mission: none
table: [48, 36]
turn: 1
to_act: red
units:
  - {id: 1, side: red, name: Left, models: [{type: Regular, weapons: [Rifle], at: [[10, 10], [11.5, 10], [13, 10], [14.5, 10]]}]}
  - {id: 2, side: red, name: Right, models: [{type: Regular, weapons: [Rifle], at: [[30, 10]]}]}
  - {id: 11, side: blue, name: Foes, models: [{type: Regular, weapons: [Rifle], at: [[10, 18], [11.5, 18], [13, 18]]}]}
`

func TestARunIsEditedInAndThenHandedOver(t *testing.T) {
	d := newClub(t).fromPosition(firingLine)
	ann, bea := d.players.Red, d.players.Blue
	called := d.latest(d.thread)
	d.give(ann, "/move unit:2 to:3 north")
	d.give(ann, "/shoot unit:1 target:11")
	run := d.latest(d.thread)
	if d.says(run, "Right (2) moves", "Left (1) fires"); run.ID != called.ID || run.Files[0].Alt == called.Files[0].Alt {
		t.Errorf("the run is not drawn in the post that called for it:\n%s", run.Text())
	}

	d.give(ann, "/done through:turn")
	handOff := d.latest(d.thread)
	d.says(handOff, "Right (2) moves", "Left (1) fires")
	if outcome := strings.Split(handOff.Text(), "\n")[1]; !strings.HasPrefix(outcome, "Blue lost") && outcome != "Nobody fell." {
		t.Errorf("the post leads with %q", outcome)
	}
	if alt := handOff.Files[0].Alt; !strings.Contains(alt, "Right (2)") || !strings.Contains(alt, "Left (1) shoots") {
		t.Errorf("the picture shows only: %s", alt)
	}
	if old := d.thread.Messages()[1]; strings.Contains(old.Text(), "fires") || len(old.Controls) > 0 || old.Files[0].Alt != called.Files[0].Alt {
		t.Errorf("the earlier post was left as:\n%s", old.Text())
	}

	log, err := d.Bot.Games.History(d.now().ID, 1, d.now().Head.Number)
	d.ok(err)
	dice := d.press(bea, handOff, "Dice")
	for _, entry := range log {
		for _, event := range entry.Events {
			if d.says(dice, event.Text); event.Kind == game.Detailed && strings.Contains(handOff.Text(), event.Text) {
				t.Errorf("the post has the working %q", event.Text)
			}
		}
	}
	d.says(d.press(bea, dice, "Earlier"), "#0")
	if whole := d.press(d.server.AddPerson("Onlooker"), handOff, "Whole table"); len(whole.Files) != 1 {
		t.Errorf("the whole table is %q", whole.Text())
	}
}

func TestARunGoesOnInANewPostWhereTheOldOneIsLost(t *testing.T) {
	skipIfShort(t)
	for name, lose := range map[string]func(duel){
		"deleted":              func(d duel) { d.thread.DeleteMessage(d.latest(d.thread).ID) },
		"buried by a reminder": func(d duel) { d.advance(36 * hour) },
	} {
		t.Run(name, func(t *testing.T) {
			d := newClub(t).fromPosition(firingLine)
			lose(d)
			posts := len(d.thread.Messages())
			d.give(d.players.Red, "/move unit:2 to:3 north")
			d.give(d.players.Red, "/shoot unit:1 target:11")
			d.says(d.latest(d.thread), "Right (2) moves", "Left (1) fires")
			all := d.thread.Messages()
			if armed := lists.Filter(all, func(m discordtest.Message) bool { return len(m.Controls) > 0 }); len(all) != posts+1 || len(armed) != 1 {
				t.Errorf("%d new posts, and %d with buttons", len(all)-posts, len(armed))
			}
		})
	}
}

func TestPrivateScreensReplaceOneAnother(t *testing.T) {
	skipIfShort(t)
	d := newClub(t).fromPosition(firingLine)
	ann := d.players.Red
	private := func() (texts []string) {
		for _, m := range lists.Filter(d.thread.SeenBy(ann), func(m discordtest.Message) bool { return m.For == ann }) {
			texts = append(texts, m.Text())
		}
		return texts
	}
	d.run(ann, d.thread, "/rules topic:cover")
	d.play(ann)
	d.run(ann, d.thread, "/board")
	d.run(ann, d.thread, "/move unit:99 to:F7")
	preview := d.run(ann, d.thread, "/move unit:2 to:3 north")
	card := d.run(ann, d.thread, "/unit unit:1")
	if len(card.Files) != 1 || card.Files[0].Alt == "" {
		t.Errorf("the card has %d pictures", len(card.Files))
	}
	d.says(d.press(ann, preview, "Confirm"), "Played")
	d.play(ann)
	d.run(ann, d.thread, "/help")
	// A screen is deleted just after its successor is shown, and stopping waits for that.
	d.restart()
	if left := private(); len(left) != 4 {
		t.Errorf("want the rule, the card, the latest order's screen and the help, and have:\n%s", strings.Join(left, "\n--\n"))
	}
}
