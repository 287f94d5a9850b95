package e2e

import (
	"strings"
	"testing"
)

func TestWebCaptivesStayOnTheirLine(t *testing.T) {
	p := newPhone(t)
	p.open(serveWeb(t, "").URL)
	p.press("Play the computer")
	p.sees("[aria-label='Your force'] button", " · ")
	p.snap("form")
	p.press("Start the game")
	p.sees(".game[data-idle=true] .prompt", "glowing line")
	p.sees(".score .red", "You")
	if ends := read[string](p, "(box => [box.x, box.x + box.width].join())(document.querySelector('.spot-line').getBBox())"); ends != "12,36" {
		t.Errorf("on a table 48 inches wide the line glows between %s", ends)
	}
	for _, x := range []float64{3, 24, 45} {
		p.tap(p.onTable(x, 12))
		p.answered()
	}
	p.sees(".panel", "(12,12)")
	p.sees(".panel", "(36,12)")
	p.targetsAreLarge()
	p.snap("captives")
	p.drag(p.onTable(24, 12), p.onTable(3, 12))
	p.press("Read the rule")
	p.sees("dialog li", "short edge")
	p.snap("rule")
}

const webBog = `
rules: edge
mission: none
table: [48, 48]
turn: 1
to_act: red
terrain:
  - {name: Bog, polygon: [[1, 12], [30, 12], [30, 20], [1, 20]], traits: [difficult]}
units:
  - {id: 1, side: red, models: [{type: Rabble, at: [[8, 8]]}]}
  - {id: 11, side: blue, models: [{type: Rabble, at: [[40, 40]]}]}
`

func TestWebRulerAndLegendAgreeWithThePanel(t *testing.T) {
	p := newPhone(t)
	p.open(serveWeb(t, webBog).Links.Red)
	p.sees(".game[data-idle=true]", "")
	p.drag(p.onTable(8, 8), p.onTable(8, 32))
	p.sees(".refusal", "difficult ground")
	ruler := read[string](p, "document.querySelector('.over .harm').textContent")
	if !strings.HasSuffix(ruler, `"`) || !p.has(".refusal", "takes "+ruler) {
		t.Errorf("the ruler says %s, and the panel:\n%s", ruler, read[string](p, "document.querySelector('.panel').innerText"))
	}
	p.press("Read the rule")
	p.sees("dialog code", "paths")
	p.snap("rule")
	p.press("Close")
	p.press("Cancel")
	p.sees(".legend", "Dash")
	p.sees(".legend", "Advance")
}

func TestWebSaysWhyItIsStillYourMove(t *testing.T) {
	p := newPhone(t)
	p.open(serveWeb(t, "").URL)
	p.press("Play the computer")
	p.press("Start the game")
	for acted := map[string]bool{}; ; {
		if p.sees(".game[data-idle=true] .turn", "Your move"); p.has(".panel .wrap button", "Pass") {
			break
		}
		p.playOne(new(tally), acted)
	}
	if prompt := read[string](p, "document.querySelector('.prompt').textContent"); !strings.HasPrefix(prompt, "Pass, or activate") {
		t.Errorf("beside Pass the prompt is %q", prompt)
	}
	p.snap("pass")
}
