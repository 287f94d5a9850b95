package e2e

import "testing"

func TestWebHintReviewAndPlayOn(t *testing.T) {
	address, p := serveWeb(t, "").URL, newPhone(t)
	p.open(address)
	p.press("Play the computer")
	p.press("Fewer losses win")
	p.tap(p.find("summary", "House values"))
	p.snap("form")
	p.targetsAreLarge()
	p.press("Start the game")
	var done tally
	for acted, hinted := map[string]bool{}, false; p.inPlay(); {
		if !hinted && p.has(".top small", "Turn 2") {
			p.press("Hint")
			p.sees(".note", "Your chance would be")
			p.answered()
			p.snap("hint")
			p.confirm()
			hinted = true
			continue
		}
		p.playOne(&done, acted)
	}
	p.snap("result")
	p.press("Review")
	p.sees(".review", "Counting a draw as half")
	p.snap("summary")
	p.targetsAreLarge()

	p.tap(p.find(".chances input", ""))
	p.sees(".review", "decision")
	p.sees(".top small", "Turn")
	p.snap("entry")

	p.tap(p.find("[aria-label='Decision 1']", ""))
	p.sees(".turn", "A better order")
	p.sees(".review", "Red gave up")
	p.snap("better")
	p.press("See played")
	p.sees(".turn", "Review")
	p.snap("played")
	p.targetsAreLarge()

	p.press("Play on as Red")
	p.sees(".turn", "Your move")
	p.press("Menu")
	p.sees("dialog", "from game 1")
}

func TestWebOddsNeedNoScrolling(t *testing.T) {
	links, p := serveWeb(t, webSkirmish).Links, newPhone(t)
	p.open(links.Red)
	p.tap(p.find("[data-pick='1']", ""))
	p.sees(".profile", "")
	p.tap(p.onTable(22, 25))
	p.answered()
	p.tap(p.find("[aria-label=Targets] button", ""))
	p.sees(".odds", "Suppression")
	p.answered()
	hidden := read[float64](p, `(panel => {
		panel.scrollTop = 0
		return panel.querySelector('.odds .wrap').getBoundingClientRect().bottom - panel.getBoundingClientRect().bottom
	})(document.querySelector('.panel .scroll'))`)
	if p.snap("odds"); hidden > 0 {
		t.Errorf("%.0f pixels of the chart are out of sight", hidden)
	}
}
