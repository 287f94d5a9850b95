package render

import (
	"image"
	"image/color"
	"strconv"

	"umpire/engine/game"
)

const (
	oddsHeight = 170
	barPitch   = 64
)

func drawOdds(s surface, odds *game.Odds, box image.Rectangle) {
	charts := []struct {
		title   string
		chances []float64
		colour  color.RGBA
	}{{"Casualties", odds.Casualties, gold}, {"Suppression", odds.Suppression, silver}}
	// A ruleset without suppression gives a certainty of none, which needs no chart.
	if len(odds.Suppression) < 2 {
		charts = charts[:1]
	}
	width := box.Dx() / len(charts)
	for i, chart := range charts {
		if odds.Sampled {
			chart.title += " (about)"
		}
		left := box.Min.X + i*width
		smallText.write(s, chart.title, image.Pt(left, box.Min.Y+19), chart.colour)
		drawBars(s, barsOf(chart.chances, (width-margin)/barPitch), image.Rect(left, box.Min.Y+70, left+width-margin, box.Max.Y-36), chart.colour)
	}
}

type bar struct {
	name   string
	chance float64
}

// barsOf keeps the likeliest run of outcomes, and gathers the rest into its two ends.
func barsOf(chances []float64, maxBars int) []bar {
	for len(chances) > 1 && chances[len(chances)-1] == 0 {
		chances = chances[:len(chances)-1]
	}
	count := min(len(chances), maxBars)
	first, most := 0, 0.0
	for start := 0; start+count <= len(chances); start++ {
		sum := 0.0
		for _, chance := range chances[start : start+count] {
			sum += chance
		}
		if sum > most {
			first, most = start, sum
		}
	}
	bars := make([]bar, count)
	for outcome, chance := range chances {
		i := min(max(outcome-first, 0), count-1)
		bars[i] = bar{strconv.Itoa(first + i), bars[i].chance + chance}
	}
	if first > 0 {
		bars[0].name = "≤" + bars[0].name
	}
	if first+count < len(chances) {
		bars[count-1].name += "+"
	}
	return bars
}

func drawBars(s surface, bars []bar, box image.Rectangle, c color.RGBA) {
	tallest := 0.01
	for _, b := range bars {
		tallest = max(tallest, b.chance)
	}
	pitch := min(box.Dx()/max(len(bars), 1), 82)
	for i, b := range bars {
		x := box.Min.X + i*pitch
		top := box.Max.Y - max(round(b.chance/tallest*float64(box.Dy())), 2)
		s.fill(image.Rect(x+4, top, x+pitch-4, box.Max.Y), c)
		smallText.writeCentred(s, percent(b.chance), image.Pt(x+pitch/2, top-16), white)
		smallText.writeCentred(s, b.name, image.Pt(x+pitch/2, box.Max.Y+18), c)
	}
}

// percent never rounds a possibility to nothing, or a risk to a certainty.
func percent(chance float64) string {
	switch n := round(chance * 100); {
	case n == 0 && chance > 0:
		return "<1%"
	case n == 100 && chance < 1-1e-9:
		return ">99%"
	default:
		return strconv.Itoa(n) + "%"
	}
}
