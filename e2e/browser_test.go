package e2e

import (
	"context"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/cdproto/performance"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/chromedp"
)

// phone is a browser, 360 pixels wide, that is worked by real touch events. The test fails if its page throws or breaks its content policy.
type phone struct {
	t   testing.TB
	ctx context.Context
}

// spot is a place on the screen, or in inches on the table.
type spot struct{ X, Y float64 }

const noteTroubles = `window.troubles = []
for (const kind of ['error', 'unhandledrejection', 'securitypolicyviolation']) addEventListener(kind, e => troubles.push(String(e.message ?? e.reason ?? e.violatedDirective)))`

// newPhone skips the test without a browser.
func newPhone(t testing.TB) *phone {
	t.Helper()
	names := []string{"chromium", "chromium-browser", "google-chrome"}
	i := slices.IndexFunc(names, func(name string) bool { _, err := exec.LookPath(name); return err == nil })
	if i < 0 || testing.Short() {
		t.Skip("needs Chromium, and not -short")
	}
	ctx, cancel := context.WithTimeout(context.Background(), 8*time.Minute)
	t.Cleanup(cancel)
	ctx, cancel = chromedp.NewExecAllocator(ctx, append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.ExecPath(names[i]), chromedp.DisableGPU, chromedp.Flag("disable-component-update", true),
		chromedp.Flag("host-resolver-rules", "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"))...)
	t.Cleanup(cancel)
	ctx, cancel = chromedp.NewContext(ctx)
	t.Cleanup(cancel)
	p := &phone{t, ctx}
	p.ok(chromedp.Do(ctx, chromedp.EmulateViewport(360, 700, chromedp.EmulateMobile, chromedp.EmulateTouch)))
	_, err := chromedp.Call(ctx, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: noteTroubles})
	p.ok(err)
	p.motion("reduce")
	t.Cleanup(func() {
		if troubles := read[[]string](p, "troubles"); len(troubles) > 0 {
			t.Errorf("the page had trouble: %q", troubles)
		}
	})
	return p
}

func (p *phone) motion(preference string) {
	_, err := chromedp.Call(p.ctx, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Features: []*emulation.MediaFeature{{Name: "prefers-reduced-motion", Value: preference}}})
	p.ok(err)
}

// ok says what was on the screen at a failure. It leaves a picture in the test's ArtifactDir.
func (p *phone) ok(err error) {
	p.t.Helper()
	if err != nil {
		p.snap("failure")
		words, _ := chromedp.Run(p.ctx, chromedp.Evaluate[string]("(document.querySelector('dialog, .panel') ?? document.body).innerText"))
		p.t.Fatalf("%v\nthe page says:\n%s", err, words)
	}
}

func (p *phone) snap(name string) {
	picture, err := chromedp.Run(p.ctx, chromedp.CaptureScreenshot())
	if err == nil {
		err = os.WriteFile(filepath.Join(p.t.ArtifactDir(), name+".png"), picture, 0o600)
	}
	if err != nil {
		p.t.Log(err)
	}
}

func (p *phone) open(address string) {
	p.t.Helper()
	p.ok(chromedp.Do(p.ctx, chromedp.Navigate(address)))
}

func read[T any](p *phone, script string) T {
	p.t.Helper()
	value, err := chromedp.Run(p.ctx, chromedp.Evaluate[T](script, func(params *runtime.EvaluateParams) { params.AwaitPromise = new(true) }))
	if err != nil {
		p.ok(fmt.Errorf("%s: %w", script, err))
	}
	return value
}

// until waits for a script to give something, and gives that.
func until[T any](p *phone, script string) T {
	p.t.Helper()
	return read[T](p, `(async () => {
		for (const end = Date.now() + 45000; Date.now() < end; ) {
			await new Promise(wake => requestAnimationFrame(() => setTimeout(wake)))
			const value = `+script+`
			if (value) return value
			await new Promise(wake => setTimeout(wake, 20))
		}
		throw new Error('it never happened')
	})()`)
}

// finding is a script for the first element of a kind that has some words in it or its label.
func finding(selector, words string) string {
	quoted, _ := json.Marshal([]string{selector, words})
	return fmt.Sprintf("(([s, w]) => [...document.querySelectorAll(s)].find(e => (e.textContent + e.ariaLabel).includes(w)))(%s)", quoted)
}

func (p *phone) sees(selector, words string) {
	p.t.Helper()
	until[bool](p, "!!"+finding(selector, words))
}

func (p *phone) has(selector, words string) bool { return read[bool](p, "!!"+finding(selector, words)) }

// find scrolls to an element, and gives its middle. It waits for whatever is loading, which would move it.
func (p *phone) find(selector, words string) spot {
	p.t.Helper()
	return until[spot](p, `(e => {
		if (!e || e.disabled || document.querySelector('dialog')?.getAnimations().length) return
		if (document.querySelector('p[aria-busy]') || [...document.images].some(image => !image.complete)) return
		if (e instanceof HTMLElement) e.scrollIntoView({block: 'center', inline: 'center'})
		const box = e.getBoundingClientRect()
		return {X: box.x + box.width / 2, Y: box.y + box.height / 2}
	})(`+finding(selector, words)+")")
}

func (p *phone) onTable(x, y float64) spot {
	return read[spot](p, fmt.Sprintf("(q => ({X: q.x, Y: q.y}))(new DOMPoint(%v, %v).matrixTransform(document.querySelector('svg.table').getScreenCTM()))", x, -y))
}

// touch puts fingers down, or moves them, or with none lifts them.
func (p *phone) touch(kind input.DispatchTouchEventType, fingers ...spot) {
	p.t.Helper()
	points := []*input.TouchPoint{}
	for i, finger := range fingers {
		points = append(points, &input.TouchPoint{X: finger.X, Y: finger.Y, ID: new(float64(i))})
	}
	_, err := chromedp.Call(p.ctx, input.DispatchTouchEvent, input.DispatchTouchEventParams{Type: kind, TouchPoints: points})
	p.ok(err)
}

const (
	down  = input.DispatchTouchEventTypeTouchStart
	slide = input.DispatchTouchEventTypeTouchMove
	up    = input.DispatchTouchEventTypeTouchEnd
)

func (p *phone) tap(at spot) {
	p.t.Helper()
	p.touch(down, at)
	p.touch(up)
}

func (p *phone) press(words string) {
	p.t.Helper()
	p.tap(p.find("body:not(:has(dialog)) :is(button, a), dialog button", words))
}

func (p *phone) hold(from, to spot) {
	p.touch(down, from)
	p.touch(slide, spot{(from.X + to.X) / 2, (from.Y + to.Y) / 2})
	p.touch(slide, to)
	// A finger that lifts while moving flings, and the browser spends the next tap on stopping that.
	time.Sleep(100 * time.Millisecond)
}

func (p *phone) drag(from, to spot) {
	p.hold(from, to)
	p.touch(up)
	p.answered()
}

func (p *phone) answered() {
	p.t.Helper()
	p.sees("[data-fresh=true]", "")
}

// confirm gives the order in hand, or the nearest legal one, if there is one.
func (p *phone) confirm() {
	p.t.Helper()
	if p.answered(); p.has(".bar .other", "") {
		p.tap(p.find(".bar .other", ""))
		p.answered()
	}
	if p.has(".refusal", "") {
		p.press("Cancel")
		p.press("Put the unit down")
		return
	}
	p.tap(p.find(".bar .primary", ""))
	p.sees(".game[data-idle=true]:not(:has([data-order]))", "")
}

// targetsAreLarge fails the test if anything that can be pressed is under 44 pixels, or has no name, or if the page is too wide.
func (p *phone) targetsAreLarge() {
	p.t.Helper()
	faults := read[[]string](p, `[...document.querySelectorAll('button, a, input, summary')]
		.filter(e => e.offsetWidth && (Math.min(e.offsetWidth, e.offsetHeight) < 44 || !(e.textContent || e.ariaLabel)))
		.map(e => e.outerHTML).concat(document.documentElement.scrollWidth > 360 ? ['the page is too wide'] : [])`)
	if len(faults) > 0 {
		p.t.Errorf("on a phone: %q", faults)
	}
}

// threadTime is the processor time, in seconds, that the page's main thread has used.
func (p *phone) threadTime() float64 {
	_, err := chromedp.Call(p.ctx, performance.Enable, performance.EnableParams{})
	p.ok(err)
	all, err := chromedp.Call(p.ctx, performance.GetMetrics, cdp.Empty{})
	p.ok(err)
	return all.Metrics[slices.IndexFunc(all.Metrics, func(m *performance.Metric) bool { return m.Name == "ThreadTime" })].Value
}
