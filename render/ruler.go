package render

import (
	"image"
	"strconv"

	"umpire/engine/game"
)

// drawRulers names the squares along the north and west sides, skipping some where they are too small.
func (v viewport) drawRulers(s surface) {
	const square = game.SquareSize
	t, side := v.table, v.span(square)
	widest := 0
	for x := v.low.X; x < v.high.X; x += square {
		widest = max(widest, smallText.width(game.ColumnName(int(x/square))))
	}
	for x := v.low.X; x < v.high.X; x += square {
		if column := int(x / square); column%(int(float64(widest+2)/side)+1) == 0 {
			middle := min(v.pixel(game.Point{X: x + square/2}).X, t.Max.X-widest/2)
			smallText.writeCentred(s, game.ColumnName(column), image.Pt(middle, t.Min.Y-rulerHeight/2), silver)
		}
	}
	for y := v.low.Y; y < v.high.Y; y += square {
		if row := int(y / square); row%(int(float64(smallText)/side)+1) == 0 {
			middle := max(v.pixel(game.Point{Y: y + square/2}).Y, t.Min.Y)
			smallText.writeCentred(s, strconv.Itoa(row+1), image.Pt(t.Min.X-rulerWidth/2, middle), silver)
		}
	}
}

// inchLabels give coordinates along the south and east edges, where there is room.
func (v viewport) inchLabels() (labels []label) {
	step := 2 * game.SquareSize
	for v.span(step) < 220 {
		step *= 2
	}
	add := func(inches game.Length, edge game.Point, inward image.Point) {
		l := label{rows: []row{{words(inches.String(), over(translucent(umber, 0.55), sand))}}, inside: true}
		half := l.measure().Div(2).Add(image.Pt(3, 3))
		l.anchors = []image.Rectangle{around(v.pixel(edge).Add(image.Pt(inward.X*half.X, inward.Y*half.Y)), 1)}
		labels = append(labels, l)
	}
	for x := (v.low.X/step + 1) * step; x < v.high.X; x += step {
		add(x, game.Point{X: x, Y: v.low.Y}, image.Pt(0, -1))
	}
	for y := (v.low.Y/step + 1) * step; y < v.high.Y; y += step {
		add(y, game.Point{X: v.high.X, Y: y}, image.Pt(-1, -1))
	}
	return labels
}
