package e2e

import (
	"bytes"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"umpire/app/apptest"
	"umpire/app/games"
	"umpire/app/records"
	"umpire/bot/discordtest"
	"umpire/engine"
	"umpire/engine/game"
	"umpire/server/demo"
	"umpire/store"
)

// labels lists a message's buttons and the lines of its menus.
func labels(m discordtest.Message) (all []string) {
	for _, control := range m.Controls {
		if control.Items == nil {
			all = append(all, control.Label)
		}
		for _, item := range control.Items {
			all = append(all, item.Label)
		}
	}
	return all
}

// tap uses a button or, if none has the label, a line of a menu.
func (c *club) tap(who *discordtest.Person, on discordtest.Message, label string) discordtest.Message {
	c.t.Helper()
	if _, isButton := on.Button(label); isButton {
		return c.press(who, on, label)
	}
	return c.settled(who.Pick(c.ctx, on, label))
}

func (c *club) taps(who *discordtest.Person, on discordtest.Message, labels ...string) discordtest.Message {
	c.t.Helper()
	for _, label := range labels {
		on = c.tap(who, on, label)
	}
	return on
}

func isPreview(m discordtest.Message) bool {
	_, found := m.Button("Confirm")
	return found
}

// fromPosition starts a game at a position file.
func (c *club) fromPosition(position string) duel {
	c.t.Helper()
	s := &demo.Driver{Harness: c.Harness, Server: c.server, Channel: c.channel}
	s.Players = game.PerSide[*discordtest.Person]{Red: c.server.AddPerson("Ann"), Blue: c.server.AddPerson("Bea")}
	c.says(c.run(s.Players.Red, c.channel, "/game new position:p.yaml", discordtest.File{Name: "p.yaml", Data: []byte(position)}), "Challenge sent")
	c.press(s.Players.Blue, c.latest(c.channel), "Accept")
	s.Thread = c.channel.Threads()[len(c.channel.Threads())-1]
	return duel{c, s, s.Thread, s.Players}
}

// lastOrder is the latest order of the log.
func (d duel) lastOrder() game.Order {
	d.t.Helper()
	now := d.now()
	entry, err := records.Read(d.Bot.Store, func(tx store.Reader) (games.Entry, error) { return apptest.Log.Get(tx, apptest.At(now.ID, now.Head)) })
	d.ok(err)
	return entry.Order
}

// buttonPlayer plays a game knowing only what is on its screen.
type buttonPlayer struct {
	duel
	random *rand.Rand
	// screen is the private message that it has open, if any.
	screen discordtest.Message
	// given counts the orders by verb, and mostPresses the longest way from Play to Confirm.
	given       map[game.Verb]int
	mostPresses int
}

// toPreview picks at random until it is shown a preview. It seldom ends a phase while a unit could act.
func (th *buttonPlayer) toPreview(who *discordtest.Person) {
	th.t.Helper()
	if th.screen.For != who || len(th.screen.Controls) == 0 {
		notice := th.latest(th.thread)
		if len(notice.Files) == 0 {
			th.t.Errorf("no board with:\n%s", notice.Text())
		}
		th.screen = th.press(who, notice, "Play")
	}
	presses := 2
	for ; !isPreview(th.screen); presses++ {
		onward := slices.DeleteFunc(labels(th.screen), func(label string) bool { return label == "Back" || strings.HasPrefix(label, "Queue") })
		if len(onward) == 0 || presses > 10 {
			th.t.Fatalf("no way on from:\n%s", th.screen.Text())
		}
		// The lesser of two draws favours what is listed first.
		pick := min(th.random.IntN(len(onward)), th.random.IntN(len(onward)))
		// Chances to shoot are few, so the first is not let go.
		if shot := slices.IndexFunc(onward, func(label string) bool { return strings.Contains(label, "hoot at") }); shot >= 0 && th.given[game.Shoot] == 0 {
			pick = shot
		}
		th.screen = th.tap(who, th.screen, onward[pick])
	}
	th.mostPresses = max(th.mostPresses, presses)
}

func (th *buttonPlayer) playOrder(before func(who *discordtest.Person)) {
	th.t.Helper()
	who, _ := th.toAct()
	head := th.now().Head
	th.toPreview(who)
	var variations []string
	for _, control := range th.screen.Controls {
		if strings.HasPrefix(control.ID, "vary:") {
			variations = append(variations, labels(discordtest.Message{Controls: []discordtest.Control{control}})...)
		}
	}
	if len(variations) > 0 && th.random.IntN(3) == 0 {
		th.screen = th.tap(who, th.screen, variations[th.random.IntN(len(variations))])
	}
	before(who)
	if th.screen = th.press(who, th.screen, "Confirm"); th.now().Head == head {
		th.t.Fatalf("nothing was played:\n%s", th.screen.Text())
	}
	th.given[th.lastOrder().Verb]++
	if next := th.now().ToAct; next != game.Nobody && *th.players.Of(next) == who && len(th.screen.Controls) == 0 {
		th.t.Errorf("it is still %s's go, but there are no buttons under:\n%s", who.Name, th.screen.Text())
	}
}

func newButtonPlayer(d duel) *buttonPlayer {
	return &buttonPlayer{duel: d, random: rand.New(rand.NewPCG(1, 2)), given: map[game.Verb]int{}}
}

func TestEachRulesetIsPlayedByButtonsAlone(t *testing.T) {
	if testing.Short() {
		t.Skip("it plays whole games")
	}
	t.Parallel()
	for _, ruleset := range engine.Catalogue().Rulesets {
		t.Run(string(ruleset.ID), func(t *testing.T) {
			th := newButtonPlayer(newClub(t).duel("rules:" + string(ruleset.ID)))
			for th.now().Stage == games.Playing {
				th.playOrder(func(*discordtest.Person) {})
			}
			for _, verb := range []game.Verb{game.PlacePrisoners, game.Deploy, game.Move, game.Run, game.Shoot, game.Done} {
				if th.given[verb] == 0 {
					t.Errorf("no /%s among %v", verb, th.given)
				}
			}
			// Play, the unit, the action, the place, the target and Confirm.
			if th.mostPresses > 6 {
				t.Errorf("an order took %d presses", th.mostPresses)
			}
			if len(th.latest(th.thread).Files) == 0 || slices.Contains(labels(th.latest(th.thread)), "Play") {
				t.Errorf("the last post has no picture, or has Play:\n%s", th.latest(th.thread).Text())
			}
			t.Log(th.given)
		})
	}
}

func TestButtonsAndTypingBuildTheSameOrders(t *testing.T) {
	if testing.Short() {
		t.Skip("it plays whole games")
	}
	t.Parallel()
	for _, ruleset := range engine.Catalogue().Rulesets {
		t.Run(string(ruleset.ID), func(t *testing.T) {
			// Twins at two clubs: one is played by buttons, and the other by typing what its previews name.
			options := "size:standard rules:" + string(ruleset.ID)
			loaded := func(h *demo.Harness) { h.Wiring.Faces = []game.Face{5, 2, 6, 3, 4, 1, 4} }
			th, twin := newButtonPlayer(openClub(t, discordtest.Config{}, loaded).duel(options)), openClub(t, discordtest.Config{}, loaded).duel(options)
			for range 14 {
				var typed discordtest.Message
				typist, _ := twin.toAct()
				th.playOrder(func(*discordtest.Person) {
					_, preview, _ := strings.Cut(th.screen.Text(), "Preview of ")
					line, _, _ := strings.Cut(preview, "\n")
					typed = twin.run(typist, twin.thread, line)
					if typed.Text() != "Preview of "+preview || !bytes.Equal(typed.Files[0].Data, th.screen.Files[0].Data) {
						t.Fatalf("by buttons:\n%s\ntyped:\n%s", th.screen.Text(), typed.Text())
					}
				})
				twin.press(typist, typed, "Confirm")
				if diff := cmp.Diff(th.lastOrder(), twin.lastOrder()); diff != "" {
					t.Fatalf("-by buttons +typed\n%s", diff)
				}
			}
		})
	}
}
