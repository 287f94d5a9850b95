package e2e

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"umpire/bot/discordtest"
	"umpire/engine/game"
	"umpire/server/demo"
)

// yard has Red to act, with a prisoner to escort, cover in reach and a unit in reserve.
const yard = `rules: edge
mission: jailbreak
table: [48, 48]
turn: 2
to_act: red
terrain:
  - {name: Old Mill, polygon: [[24, 20], [30, 20], [30, 25], [24, 25]], traits: [cover]}
  - {name: Copse, polygon: [[9, 36], [15, 36], [15, 41], [9, 41]], traits: [cover]}
units:
  - {id: 1, side: red, name: Crane Gang, models: [{type: &t Rabble Trooper, weapons: [Slug Rifle, Slug Pistol], at: [[28, 17]]}]}
  - {id: 2, side: red, name: Night Shift, models: [{type: *t, at: [[17, 16]]}]}
  - {id: 3, side: red, name: Latecomers, where: reserve, models: [{type: *t, count: 2}]}
  - {id: 11, side: blue, name: Clinkers, models: [{type: *t, at: [[28, 38]]}]}
  - {id: 12, side: blue, name: Rivet Crew, models: [{type: *t, at: [[12, 38]]}]}
prisoners:
  - {id: A, at: [17, 17]}
`

func (d duel) play(who *discordtest.Person, labels ...string) discordtest.Message {
	d.t.Helper()
	return d.taps(who, d.press(who, d.latest(d.thread), "Play"), labels...)
}

// place finds the label of a destination, whatever its number.
func (d duel) place(on discordtest.Message, name string) string {
	d.t.Helper()
	i := slices.IndexFunc(labels(on), func(label string) bool { return strings.Contains(label, name) })
	if i < 0 {
		d.t.Fatalf("no %q among %q", name, labels(on))
	}
	return labels(on)[i]
}

func TestBackRetracesEveryStep(t *testing.T) {
	skipIfShort(t)
	d := newClub(t).fromPosition(yard)
	ann := d.players.Red
	d.unchanged(func() {
		screen := d.play(ann)
		var seen []discordtest.Message
		for _, label := range []string{"1 Crane Gang", "Advance", "NW", "Clinkers"} {
			seen = append(seen, screen)
			screen = d.tap(ann, screen, label)
		}
		screen = d.taps(ann, screen, "↓", "→")
		d.says(screen, "Preview", "shoot:11")
		for _, want := range slices.Backward(seen) {
			if screen = d.press(ann, screen, "Back"); screen.Text() != want.Text() || !slices.Equal(labels(screen), labels(want)) {
				t.Fatalf("Back gave\n%s\n%q\nwant\n%s\n%q", screen.Text(), labels(screen), want.Text(), labels(want))
			}
		}
		if screen.For != ann || slices.Contains(labels(screen), "Back") {
			t.Errorf("the first screen is public, or has Back")
		}
	})
}

func TestNudgesStopAtTheEndOfTheMove(t *testing.T) {
	skipIfShort(t)
	d := newClub(t).fromPosition(yard)
	ann := d.players.Red
	preview := d.play(ann, "1 Crane Gang", "Advance", "E", "Do not shoot")
	if d.says(preview, "(35,17)"); slices.Contains(labels(preview), `→ 1"`) {
		t.Errorf("a whole move east can be nudged further: %q", labels(preview))
	}
	d.taps(ann, preview, "←", "←", "↑", "Confirm")
	view := d.now().Table.View(game.Nobody)
	if unit, _ := view.Unit(1); unit.Models[0].At != (game.Point{X: 33 * game.Inch, Y: 18 * game.Inch}) {
		t.Errorf("the unit is at %v", unit.Models[0].At)
	}
}

func TestButtonsEscortTakeCoverAndBringOnReserves(t *testing.T) {
	skipIfShort(t)
	d := newClub(t).fromPosition(yard)
	ann := d.players.Red
	for _, c := range []struct{ unit, place, want string }{
		{"2 Night Shift", "Escort A homeward", "(17,12): home"},
		{"1 Crane Gang", "Into Old Mill", "in Old Mill"},
		{"3 Latecomers", "Toward prisoner A", "Latecomers (3)"},
	} {
		places := d.play(ann, c.unit, "Advance")
		screen := d.tap(ann, places, d.place(places, c.place))
		if !isPreview(screen) {
			screen = d.press(ann, screen, "Do not shoot")
		}
		d.says(screen, "Preview", c.want)
	}
}

func TestButtonsHoldEveryKindOfReserveAndBringItOn(t *testing.T) {
	skipIfShort(t)
	t.Parallel()
	for _, hold := range []struct{ rules, way string }{
		{"edge", "Hold for Shadow Strike"}, {"classic", "Hold in reserve"}, {"classic", "Hold for Deep Strike"}, {"classic", "Hold to outflank"},
	} {
		t.Run(hold.way, func(t *testing.T) {
			t.Parallel()
			high := func(h *demo.Harness) { h.Wiring.Faces = []game.Face{6, 5} }
			d := openClub(t, discordtest.Config{DropFiles: true}, high).duel("size:standard mission:contested-ground rules:" + hold.rules)
			var held game.Unit
			for held.Where != game.OnTable {
				now := d.now()
				who, view, choices := *d.players.Of(now.ToAct), now.Table.View(now.ToAct), now.Table.Choices(now.ToAct)
				i := slices.IndexFunc(choices, func(c game.Choice) bool {
					if held.ID == 0 {
						return c.Label == hold.way
					}
					return view.Turn > 0 && c.Order.Unit() == held.ID && c.Order.Verb == game.Deploy
				})
				switch {
				case view.Turn > 3:
					t.Fatalf("unit %d has not come on", held.ID)
				case i >= 0:
					held, _ = view.Unit(choices[i].Order.Unit())
					d.byFirstAnswers(who, fmt.Sprint(held.ID, " ", held.Name), choices[i].Label)
				case view.Turn == 0:
					d.run(who, d.thread, setUpOrder(choices)+" preview:false")
				default:
					d.run(who, d.thread, "/done through:turn preview:false")
				}
				view = d.now().Table.View(game.Nobody)
				held, _ = view.Unit(held.ID)
			}
			if order := d.lastOrder(); order.Unit() != held.ID || order.To.Kind == game.AtAuto {
				t.Errorf("unit %d came on by %+v, not at a place that was picked", held.ID, order)
			}
		})
	}
}

// setUpOrder is the command that gets through this part of the set-up soonest.
func setUpOrder(choices []game.Choice) string {
	if choices[0].Order.Verb == game.Deploy {
		return "/deploy at:auto"
	}
	return "/done"
}

// byFirstAnswers presses Play, those of the labels that it is asked for, and otherwise the first answer, up to Confirm.
func (d duel) byFirstAnswers(who *discordtest.Person, wanted ...string) {
	d.t.Helper()
	screen := d.play(who)
	for !isPreview(screen) {
		offered := labels(screen)
		screen = d.tap(who, screen, offered[max(0, slices.IndexFunc(offered, func(label string) bool { return slices.Contains(wanted, label) }))])
	}
	d.says(d.press(who, screen, "Confirm"), "Played")
}

func TestAStaleMenuNeverActs(t *testing.T) {
	skipIfShort(t)
	d := newClub(t).fromPosition(yard)
	ann, bea := d.players.Red, d.players.Blue
	ann.Lags = true
	left := func(answers ...string) discordtest.Message {
		defer d.advance(screenLife)
		return d.play(ann, answers...)
	}
	units, places, preview := left(), left("1 Crane Gang", "Dash"), left("1 Crane Gang", "Dig In")
	back, opening := left("1 Crane Gang"), d.latest(d.thread)
	d.run(ann, d.thread, "/dig-in unit:2 preview:false")
	d.run(bea, d.thread, "/done through:turn preview:false")
	d.unchanged(func() {
		for label, screen := range map[string]discordtest.Message{"1 Crane Gang": units, "N": places, "Confirm": preview, "Back": back} {
			refusal := d.tap(ann, screen, label)
			d.says(refusal, "did nothing")
			d.says(d.press(ann, refusal, "Play"), "Your move")
		}
		if now := labels(d.press(ann, opening, "Play")); slices.Contains(now, "2 Night Shift") || !slices.Contains(now, "1 Crane Gang") {
			t.Errorf("an old Play button offers %q", now)
		}
	})
}

func TestPlayOutOfTurnOffersOnlyWhatIsSecret(t *testing.T) {
	d := newClub(t).fromPosition(yard)
	bea, posts := d.players.Blue, len(d.thread.Messages())
	waiting := d.play(bea)
	if d.says(waiting, "Waiting for @Ann"); slices.Contains(labels(waiting), "11 Clinkers") {
		t.Errorf("the waiting player is offered %q", labels(waiting))
	}
	d.says(d.taps(bea, waiting, "Shadow Strike out: Rivet Crew", "Confirm"), "Noted in secret: /vanish unit:12")
	d.says(d.play(d.server.AddPerson("Onlooker")), "Only Ann and Bea")
	if len(d.thread.Messages()) != posts {
		t.Errorf("it was posted: %s", d.latest(d.thread).Text())
	}
}

func TestPlayOutOfTurnLeadsToTheQueue(t *testing.T) {
	skipIfShort(t)
	d := newClub(t).duel("rules:classic")
	d.playToTurn(1)
	_, waiting := d.toAct()
	d.unchanged(func() {
		d.says(d.play(waiting, "Queue an order", "End the turn", "Queue it", "Queue another"), "nothing more to queue")
	})
}

// The stand-in fails the test for any message that is beyond Discord's limits.
func TestEveryUnitOfAHugeArmyCanBeReached(t *testing.T) {
	skipIfShort(t)
	t.Parallel()
	const units = 40
	for rules, model := range map[string]string{
		"edge": "type: Rabble Trooper",
		"classic\nphase: shooting": "profile: {WS: 3, BS: 3, S: 3, T: 3, W: 1, I: 3, A: 1, Ld: 7, Sv: 5}, " +
			"weapons: [{name: Rifle, range: 48, S: 3, AP: 5, type: Assault 1}]",
	} {
		t.Run(rules, func(t *testing.T) {
			position := "rules: " + rules + "\nmission: none\ntable: [96, 48]\nturn: 1\nto_act: red\nunits:\n"
			for i := range units {
				for side, row := range []string{"red", "blue"} {
					position += fmt.Sprintf("  - {id: %d, side: %s, name: %s, models: [{%s, at: [[%d, %d]]}]}\n",
						1+i+50*side, row, strings.Repeat("𝔘_", 20), model, 35+i%10*3, 8+i/10*2+20*side)
				}
			}
			d := newClub(t).fromPosition(position)
			ann := d.players.Red
			var screen discordtest.Message
			// count pages through the screen's menu, and leaves it on the last page.
			count := func() int {
				listed := func() []discordtest.Item {
					return screen.Controls[slices.IndexFunc(screen.Controls, func(c discordtest.Control) bool { return c.Items != nil })].Items
				}
				first := len(listed())
				screen = d.press(ann, screen, "Next page")
				return first + len(listed())
			}
			screen = d.play(ann)
			if n := count(); n != units {
				t.Errorf("%d units are offered", n)
			}
			screen = d.tap(ann, screen, "40 ")
			screen = d.tap(ann, screen, d.place(screen, " at…"))
			if n := count(); n != units {
				t.Errorf("%d targets are offered", n)
			}
			screen = d.taps(ann, screen, labels(screen)[0], "Confirm")
			if order := d.lastOrder(); order.Verb != game.Shoot || order.Unit() != units {
				t.Errorf("played %+v: %s", order, screen.Text())
			}
		})
	}
}

func TestSpellingsHoldThroughTheCommands(t *testing.T) {
	skipIfShort(t)
	d := newClub(t).fromPosition(yard)
	d.unchanged(func() {
		for line, want := range map[string]string{
			"/move unit:2 to:f7":                         "/move unit:2 to:F7\n",
			"/move unit:night shift to: F 7 ":            "/move unit:2 to:F7\n",
			`/move unit:1 to:6" North`:                   "/move unit:1 to:6 north\n",
			"/move unit:CRANE GANG to:6” n":              "/move unit:1 to:6 north\n",
			"/move unit:1 to:30, 18":                     "/move unit:1 to:30,18\n",
			"/move unit:1 to:30.5 18":                    "/move unit:1 to:30.5,18\n",
			"/move unit:1 to:old  mill":                  "/move unit:1 to:Old Mill\n",
			"/shoot unit:1 target:11 weapons:slugpistol": "Slug Pistol",
			"/measure from:f 7 to:30, 18":                "F7",

			"/move unit:Crain Gang to:F7":                 "Did you mean Crane Gang?",
			"/shoot unit:1 target:Clinkres":               "Did you mean Clinkers?",
			"/shoot unit:1 target:11 weapons:Slug Pistle": "Did you mean Slug Pistol?",
			"/move unit:1 to:Old Mull":                    "Did you mean Old Mill?",
			"/move unit:1 to:6 nroth":                     "Did you mean 6 north?",
			"/board focus:Old Mull":                       "Did you mean Old Mill?",
			"/unit unit:Rivit Crew":                       "Did you mean Rivet Crew?",
			"/odds unit:1 target:Clinkres":                "Did you mean Clinkers?",
			"/shoot unit:1 target:11 weapons:slug":        "Slug Rifle or Slug Pistol",
			"/move unit:1 to:30,5,18":                     "not one place",
			"/move unit:1 to:north":                       "Say how far",
		} {
			d.says(d.run(d.players.Red, d.thread, line), want)
		}
	})
}
