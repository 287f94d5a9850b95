package render

import (
	"fmt"
	"image"
	"image/color"
	"math"
	"slices"
	"strconv"

	"github.com/fogleman/gg"

	"umpire/engine/game"
)

const (
	chartLeft    = 96
	chartRight   = pictureWidth - 2*margin
	chartHeight  = 400
	swingHeight  = 190
	numberRadius = 25
)

var drawnGrey, diceGreen = rgb(0x7d8591), rgb(0x4fd6a0)

// reviewChart draws each entry at an equal step from the last.
type reviewChart struct {
	game.Review
	players game.PerSide[string]
}

// DrawReview charts each side's chance of winning through a game, over the swings that moved it.
func DrawReview(r game.Review, players game.PerSide[string]) Picture {
	c := reviewChart{r, players}
	totals := r.Totals()
	alt := fmt.Sprintf("A chart of each side's chance of winning over %d orders. Red gained %s points by decisions and %s by dice, and Blue %s and %s.",
		len(r.Swings)-1, signed(totals.Red.Decision), signed(totals.Red.Dice), signed(totals.Blue.Decision), signed(totals.Blue.Dice))
	return drawPage([]band{
		{height: 70, draw: c.drawTitle},
		{height: chartHeight + 50, draw: c.drawChances},
		{height: swingHeight + 20, draw: c.drawSwings},
		{height: 170, draw: c.drawTotals},
	}, alt, false)
}

func signed(share float64) string {
	switch points := round(share * 100); {
	case points > 0:
		return "+" + strconv.Itoa(points)
	case points < 0:
		return "−" + strconv.Itoa(-points)
	default:
		return "0"
	}
}

func (c reviewChart) x(i int) float64 {
	return chartLeft + float64(i*(chartRight-chartLeft))/float64(max(len(c.Swings)-1, 1))
}

func (c reviewChart) drawTitle(s surface, top int) {
	largeText.write(s, "Chance of winning", image.Pt(margin, top+36), white)
	x := chartRight - 400
	for _, key := range []tableCell{{text: "Red", pad: red.strong}, {text: "Draw", pad: drawnGrey}, {text: "Blue", pad: blue.strong}} {
		s.fill(image.Rect(x, top+22, x+28, top+50), key.pad)
		plainText.write(s, key.text, image.Pt(x+38, top+36), white)
		x += plainText.width(key.text) + 78
	}
}

// drawChances stacks Red's chance from the bottom, as Red sits, and Blue's from the top.
func (c reviewChart) drawChances(s surface, top int) {
	box := image.Rect(chartLeft, top, chartRight, top+chartHeight)
	y := func(share game.Chance) float64 { return float64(box.Max.Y) - float64(share)*chartHeight }
	s.fill(box, blue.strong)
	area := func(share func(game.Prospects) game.Chance, colour color.RGBA) {
		points := []gg.Point{{X: chartRight, Y: y(0)}, {X: chartLeft, Y: y(0)}}
		for i := range max(len(c.Swings), 2) {
			points = append(points, gg.Point{X: c.x(i), Y: y(share(c.Swings[min(i, len(c.Swings)-1)].After))})
		}
		s.sketch(box, func(p *pen) {
			p.polygon(points)
			p.fillWith(colour)
		})
	}
	area(func(p game.Prospects) game.Chance { return p.Red + p.Draw }, drawnGrey)
	area(func(p game.Prospects) game.Chance { return p.Red }, red.strong)
	s.fill(image.Rect(chartLeft, round(y(0.5))-1, chartRight, round(y(0.5))+1), white)
	for i, label := range []string{"100%", "50%", "0%"} {
		smallText.write(s, label, image.Pt(chartLeft-12-smallText.width(label), top+14+i*(chartHeight-28)/2), silver)
	}
	c.drawTurns(s, box)
	c.drawPins(s, box)
}

func (c reviewChart) drawTurns(s surface, box image.Rectangle) {
	for from := 1; from < len(c.Swings); {
		turn, to := c.Swings[from].Turn, from
		for to < len(c.Swings) && c.Swings[to].Turn == turn {
			to++
		}
		left, right := round(c.x(from-1)), round(c.x(to-1))
		if from > 1 {
			s.fill(image.Rect(left-1, box.Min.Y, left+1, box.Max.Y+40), slate)
		}
		labels := []string{fmt.Sprint("Turn ", turn), strconv.Itoa(turn)}
		if turn == 0 {
			labels = []string{"Set-up"}
		}
		if i := slices.IndexFunc(labels, func(l string) bool { return smallText.width(l)+6 <= right-left }); i >= 0 {
			smallText.writeCentred(s, labels[i], image.Pt((left+right)/2, box.Max.Y+24), silver)
		}
		from = to
	}
}

// drawPins numbers the mistakes, each on its own row at its side's edge, so that none hides another.
func (c reviewChart) drawPins(s surface, box image.Rectangle) {
	pins := make([]image.Point, len(c.Mistakes))
	for n, m := range c.Mistakes {
		x := round(c.x(slices.IndexFunc(c.Swings, func(s game.Swing) bool { return s.Number == m.Number })))
		s.fill(image.Rect(x-2, box.Min.Y, x+1, box.Max.Y), white)
		inset := numberRadius + 8 + n*(2*numberRadius+4)
		if pins[n] = image.Pt(x, box.Max.Y-inset); m.Side == game.Blue {
			pins[n].Y = box.Min.Y + inset
		}
	}
	for n, at := range pins {
		s.sketch(around(at, numberRadius+2), func(p *pen) { p.disc(exact(at), numberRadius, white) })
		largeText.writeCentred(s, strconv.Itoa(n+1), at, ink)
	}
}

// drawSwings gives each order a bar, upwards for what it gave Red.
func (c reviewChart) drawSwings(s surface, top int) {
	middle, tallest := top+swingHeight/2, 0.1
	for _, swing := range c.Swings {
		tallest = max(tallest, math.Abs(swing.Decision), math.Abs(swing.Dice), math.Abs(swing.Decision+swing.Dice))
	}
	s.fill(image.Rect(chartLeft, top, chartRight, top+swingHeight), ink)
	s.fill(image.Rect(chartLeft, middle, chartRight, middle+1), drawnGrey)
	smallText.write(s, "Red", image.Pt(margin+8, top+24), red.faded())
	smallText.write(s, "Blue", image.Pt(margin+8, top+swingHeight-24), blue.faded())
	for i := 1; i < len(c.Swings); i++ {
		right := round(c.x(i))
		left, gains := max(min(round(c.x(i-1))+1, right-3), right-24), c.Swings[i].ForRed()
		decision, dice := round(gains.Decision/tallest*swingHeight/2), round(gains.Dice/tallest*swingHeight/2)
		s.fill(image.Rect(left, middle, right, middle-decision), gold)
		base := middle
		if decision*dice > 0 {
			base -= decision
		}
		s.fill(image.Rect(left, base, right, base-dice), diceGreen)
	}
}

func (c reviewChart) drawTotals(s surface, top int) {
	const decisions, dice, row = 660, 870, 54
	plainText.write(s, "Points of chance gained by", image.Pt(margin, top+24), silver)
	plainText.writeCentred(s, "Decisions", image.Pt(decisions, top+24), gold)
	plainText.writeCentred(s, "Dice", image.Pt(dice, top+24), diceGreen)
	totals := c.Totals()
	for i, side := range []game.Side{game.Red, game.Blue} {
		y, name := top+24+(i+1)*row, side.Title()
		if player := oneLine(*c.players.Of(side)); player != "" {
			name += ": " + player
		}
		s.fill(image.Rect(margin, y-14, margin+28, y+14), liveryOf(side).strong)
		largeText.write(s, largeText.shorten(name, decisions-160), image.Pt(margin+40, y), white)
		largeText.writeCentred(s, signed(totals.Of(side).Decision), image.Pt(decisions, y), gold)
		largeText.writeCentred(s, signed(totals.Of(side).Dice), image.Pt(dice, y), diceGreen)
	}
}
