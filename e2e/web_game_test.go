package e2e

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"umpire/server"
	"umpire/store/postgres/pgtest"
)

type webOpening struct {
	URL   string
	Links struct{ Red, Blue, Watch string }
}

// serveWeb runs umpire web, from a position if one is given, until the test ends.
func serveWeb(t testing.TB, position string) (opening webOpening) {
	t.Helper()
	ready, out := io.Pipe()
	var log sharedBuffer
	options := server.WebOptions{Listen: "127.0.0.1:0", Data: t.TempDir(), Database: pgtest.Address(t), Seed: new(uint64(1)), JSON: true, Out: out, Err: &log}
	if position != "" {
		options.Position = filepath.Join(t.TempDir(), "position.yaml")
		if err := os.WriteFile(options.Position, []byte(position), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	ctx, stop := context.WithCancel(context.Background())
	ended := make(chan error, 1)
	go func() {
		err := server.Web(ctx, options)
		out.CloseWithError(err)
		ended <- err
	}()
	t.Cleanup(func() {
		stop()
		if err := <-ended; err != nil || log.String() != "" {
			t.Errorf("umpire web ended with %v, and logged %q", err, log.String())
		}
	})
	if err := json.NewDecoder(ready).Decode(&opening); err != nil {
		t.Fatal(err)
	}
	return opening
}

// tally counts what a toucher has done.
type tally struct{ drags, shots int }

// playOne gives an order by touch, as a simple player would: in each phase one unit goes north and fires if it can.
func (p *phone) playOne(done *tally, acted map[string]bool) {
	p.t.Helper()
	moment := read[string](p, "document.querySelector('.top small').textContent")
	first := !acted[moment]
	acted[moment] = true
	switch {
	case first && p.has(".spot-line", ""):
		for _, x := range []float64{14, 24, 34} {
			p.tap(p.onTable(x, 13))
		}
	case first && p.has(".tray .ready", "to deploy"):
		p.tap(p.find(".tray .ready", "to deploy"))
		p.sees(".profile", "")
		p.tap(p.onTable(24, 7))
	case first && p.has(".prompt", "Drag a unit") && p.has("[data-unit].ready", ""):
		from := p.find("[data-unit].ready .tag", "")
		p.drag(from, spot{from.X + 4, from.Y - 30})
		done.drags++
		if p.has("[aria-label=Targets] button", "") {
			p.tap(p.find("[aria-label=Targets] button", ""))
			done.shots++
		}
	default:
		p.tap(p.find(".panel .wrap button", firstOf(p, "for me", "End the turn", "nd the")))
	}
	p.confirm()
}

func firstOf(p *phone, labels ...string) string {
	for _, label := range labels {
		if p.has(".panel .wrap button", label) {
			return label
		}
	}
	return ""
}

// inPlay waits for the player's move, and is false once there is a result.
func (p *phone) inPlay() bool {
	p.t.Helper()
	return strings.Contains(until[string](p, `document.querySelector('.game[data-idle=true] .turn')?.textContent.match(/Your move|You win|You lose|A draw/)?.[0]`), "move")
}

func TestWebWholeGameAgainstTheComputer(t *testing.T) {
	for _, rules := range []string{"Edge", "Classic"} {
		t.Run(rules, func(t *testing.T) {
			address, p := serveWeb(t, "").URL, newPhone(t)
			p.open(address)
			p.press("Play the computer")
			p.press(rules)
			p.targetsAreLarge()
			p.press("Start the game")
			var done tally
			for acted := map[string]bool{}; p.inPlay(); {
				p.playOne(&done, acted)
			}
			if t.Logf("%+v", done); done.drags < 2 || done.shots < 1 {
				t.Error("too little was done by touch")
			}
			p.press("Replay")
			p.sees(".turn", "Replay 0/")
			p.tap(p.find("input[type=range]", ""))
			p.sees(".top small", "Turn")
			p.targetsAreLarge()
			p.press("Try moves here")
			p.sees(".turn", "Sandbox")
			p.press("Your games")
			p.sees(".list", "Finished")
		})
	}
}

const webSkirmish = `rules: edge
mission: jailbreak
table: [48, 48]
turn: 1
to_act: red
terrain:
  - {name: Barn, polygon: [[4, 11], [8, 11], [8, 13], [4, 13]], traits: [impassable, blocks-sight]}
  - {name: Trench, polygon: [[18, 23], [27, 23], [27, 28], [18, 28]], traits: [cover]}
units:
  - {id: 1, side: red, name: "<img src=x>", models: [{type: Rabble Trooper, at: [[22, 21], [20.5, 21], [23.5, 21]]}]}
  - {id: 2, side: red, name: Rescuers, models: [{type: Rabble Trooper, at: [[40, 22], [38.5, 22], [41.5, 22]]}]}
  - {id: 3, side: red, name: Scout, models: [{type: Rabble Trooper, at: [[6, 9]]}]}
  - {id: 11, side: blue, name: Guards, models: [{type: Rabble Trooper, at: [[24, 36], [22.5, 36], [25.5, 36]]}]}
prisoners:
  - {id: A, at: [40, 20]}
`

func TestWebGestures(t *testing.T) {
	opening, p := serveWeb(t, webSkirmish), newPhone(t)
	p.open(opening.Links.Red)
	p.sees(".tray", "<img src=x>")
	if p.has("img", "") || strings.Contains(read[string](p, "location.href"), "link") {
		t.Error("a name became markup, or the link stayed in the address bar")
	}
	head := func() string { return read[string](p, "document.querySelector('.game').dataset.head") }

	// An illegal spot says why, and a path bends round what is in the way.
	p.drag(p.onTable(6, 9), p.onTable(6, 12))
	p.sees(".refusal", "impassable")
	p.press("Read the rule")
	p.sees("dialog .prose", "")
	p.press("Close")
	p.tap(p.onTable(6, 15))
	p.sees("[data-fresh=true] .heading", "used")
	if corners := read[int](p, "document.querySelector('.over .path .stroke').getAttribute('d').split('L').length"); corners < 3 {
		t.Errorf("the path round the barn has %d points", corners)
	}
	p.press("Cancel")

	// An escort, with a waypoint, a facing, one model and the prisoner each set by hand.
	p.drag(p.onTable(40, 22), p.onTable(40, 19))
	for _, step := range []struct {
		tool string
		do   func()
	}{
		{"Waypoints", func() { p.tap(p.onTable(41, 20.5)) }},
		{"Facing", func() { p.tap(p.onTable(30, 19)) }},
		{"Models", func() { p.drag(p.find(".over .handle", "2"), p.onTable(38.3, 19.8)) }},
		{"Escorted", func() { p.tap(p.onTable(40.5, 17)) }},
	} {
		p.press(step.tool)
		p.sees(".panel .note", "Done")
		step.do()
		p.sees("[data-fresh=true] .note", "Reset")
		p.press("Done")
	}
	p.press("All options")
	p.targetsAreLarge()
	if p.has(".refusal", "") || head() != "0" {
		t.Fatalf("the preview is refused, or was played:\n%s", read[string](p, "document.body.innerText"))
	}
	p.press("Cancel")

	// Moving and shooting: a drag, a tap and Confirm, which is tapped twice.
	p.motion("no-preference")
	p.hold(p.onTable(22, 21), p.onTable(22, 25))
	p.sees(".over .ruler", `4" · 3" left`)
	p.sees(".over .target", "%")
	p.sees(".heading", "in cover")
	p.touch(up)
	p.answered()
	p.tap(p.onTable(24, 36))
	p.sees("[data-fresh=true] .odds", "")
	confirm := p.find(".bar .primary", "Confirm")
	p.tap(confirm)
	p.tap(confirm)
	p.sees(".game[data-idle=true] .turn", "Blue to act")
	if head() != "1" {
		t.Errorf("the game has had %s orders", head())
	}

	// A queued order, then a pinch and a pan.
	p.press("Queue orders")
	p.sees(".turn", "Queueing")
	p.drag(p.onTable(6, 9), p.onTable(10, 8))
	p.confirm()
	p.sees("[aria-label='Your queue']", "3 Scout: move to D3")
	before := p.onTable(30, 24).X - p.onTable(20, 24).X
	p.touch(down, spot{150, 200}, spot{210, 200})
	p.touch(slide, spot{120, 200}, spot{240, 200})
	p.touch(up)
	p.sees("button", "Whole table")
	if ratio := (p.onTable(30, 24).X - p.onTable(20, 24).X) / before; ratio < 1.9 || ratio > 2.1 {
		t.Errorf("fingers spread to twice their gap zoomed by %.2f", ratio)
	}
	from := p.onTable(30, 30)
	p.hold(from, spot{from.X - 40, from.Y})
	p.touch(up)
	until[bool](p, fmt.Sprintf("Math.abs(new DOMPoint(30, -30).matrixTransform(document.querySelector('svg.table').getScreenCTM()).x - %v) < 2", from.X-40))

	// Blue, on opening, is shown what Red did.
	p.open("about:blank")
	p.open(opening.Links.Blue)
	p.sees(".turn", "Red plays")
	p.sees(".told.fresh .shot", "")
	p.sees(".turn", "Your move")
}

// loseAnswers has the page's next few requests arrive, but their answers go astray.
const loseAnswers = `(real => {
	let left = 3
	window.fetch = async (...asked) => {
		const answer = await real(...asked)
		if (left-- > 0) throw new TypeError('dropped')
		return answer
	}
	return true
})(fetch)`

func TestWebMenusKeysAndABadConnection(t *testing.T) {
	opening, p := serveWeb(t, webSkirmish), newPhone(t)
	menu := func(steps ...string) {
		for _, words := range append([]string{"Menu"}, steps...) {
			p.press(words)
			p.targetsAreLarge()
		}
	}
	p.open(opening.Links.Red)
	p.tap(p.find(".tray button", "Scout"))
	p.sees(".profile", "")
	p.ok(chromedp.Do(p.ctx, chromedp.KeyEvent(kb.ArrowRight+kb.ArrowRight)))
	p.sees("[data-fresh=true] .heading", `2" used`)
	read[bool](p, loseAnswers)
	p.ok(chromedp.Do(p.ctx, chromedp.KeyEvent(kb.Enter)))
	p.sees(".game[data-head='1'][data-idle=true]", "Blue to act")

	menu("Standing orders", "Nearest first")
	p.sees("dialog [aria-pressed=true]", "Nearest first")
	p.press("Close")
	menu("Measure")
	p.hold(p.onTable(10, 30), p.onTable(20, 30))
	p.touch(up)
	p.sees(".panel [role=status]", "in sight")
	p.press("Done")
	menu("Sandbox")
	p.sees(".turn", "Sandbox: Blue")
	p.drag(p.onTable(24, 36), p.onTable(24, 32))
	p.confirm()
	p.sees(".turn", "Sandbox: Red")
	p.press("Back to the game")
	menu("Ask for a ruling", "Set suppression", "More", "Ask your opponent")
	p.sees(".game[data-head='1'] .note", "Red asks for a ruling")

	p.open("about:blank")
	p.open(opening.Links.Blue)
	p.press("Agree")
	p.sees(".tray button", "suppression 1")
	menu("Resign", "Resign the game")
	p.sees(".result", "You lose")
}

func TestWebInvitationAndTutorial(t *testing.T) {
	address, p := serveWeb(t, "").URL, newPhone(t)
	p.open(address)
	p.press("Take the tutorial")
	for step := 1; step <= 4; step++ {
		p.sees(".game[data-idle=true] .lesson", fmt.Sprint("Step ", step))
		p.press("Show me")
		p.confirm()
	}
	p.sees(".result", "Lesson over")
	p.press("Your games")
	link := p.invite()
	p.snap("invitation")
	p.open("about:blank")
	p.open(link)
	p.press("Sit down")
	p.sees(".top", "Set-up")
}

// BenchmarkWebDrag gives the page's own time for each step of a drag among 200 models: scripts, style, layout and paint.
func BenchmarkWebDrag(b *testing.B) {
	position := "rules: classic\nmission: jailbreak\ntable: [72, 48]\nturn: 1\nto_act: red\nprisoners: [{id: A, at: [40, 36]}]\nunits:\n"
	for i := range 20 {
		side, x, y := []string{"red", "blue"}[i/10], 3+7*(i%10), 10+18*(i/10)
		var spots []string
		for n := range 10 {
			spots = append(spots, fmt.Sprintf("[%v, %v]", float64(x)+1.2*float64(n%4), float64(y)+1.2*float64(n/4)))
		}
		position += fmt.Sprintf("  - {id: %d, side: %s, models: [{type: Regular, weapons: [Rifle], at: [%s]}]}\n", i+1, side, strings.Join(spots, ", "))
	}
	opening, p := serveWeb(b, position), newPhone(b)
	p.open(opening.Links.Red)
	from := p.find("[data-unit='5'] .tag", "")
	p.hold(from, spot{from.X, from.Y - 12})
	p.answered()
	began, step := p.threadTime(), 0
	for b.Loop() {
		step++
		p.touch(slide, spot{from.X + float64(step%20) - 10, from.Y - 12 - float64(step%13)})
		until[bool](p, "true")
	}
	b.ReportMetric((p.threadTime()-began)*1000/float64(step), "page-ms/step")
	b.ReportMetric(0, "ns/op")
}
