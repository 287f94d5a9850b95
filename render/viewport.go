package render

import (
	"fmt"
	"image"
	"strconv"

	"github.com/fogleman/gg"

	"umpire/engine/game"
)

// The layout, in pixels.
const (
	headerHeight = 80
	rulerWidth   = 52
	rulerHeight  = 44
	// A table fills maxTable across, and goes past usualDepth only to keep usualScale.
	maxTable   = 1296
	usualDepth = 1008
	usualScale = 18
	minWidth   = usualDepth + 2*rulerWidth
)

const (
	maxTableSide = 1000 * game.Inch
	// A close-up shows focusMargin round its points, and is never narrower than minCloseUp.
	focusMargin = 2 * game.Inch
	minCloseUp  = 7 * game.SquareSize
)

// viewport maps the part of the table on show to the picture.
type viewport struct {
	// low and high are the south-west and north-east corners on show.
	low, high game.Point
	closeUp   bool
	// scale is in pixels to the inch.
	scale float64
	table image.Rectangle
	width int
}

func newViewport(m game.Map, focus []game.Point) (viewport, error) {
	if min(m.Width, m.Depth) < game.Inch || max(m.Width, m.Depth) > maxTableSide {
		return viewport{}, fmt.Errorf("cannot draw a table of %v by %v: each side must be from %v to %v",
			m.Width, m.Depth, game.Inch, maxTableSide)
	}
	v := viewport{high: game.Point{X: m.Width, Y: m.Depth}}
	if len(focus) > 0 {
		low, high := focus[0], focus[0]
		for _, p := range focus {
			low = game.Point{X: min(low.X, p.X), Y: min(low.Y, p.Y)}
			high = game.Point{X: max(high.X, p.X), Y: max(high.Y, p.Y)}
		}
		v.low.Y, v.high.Y = window(low.Y, high.Y, minCloseUp-2*game.SquareSize, m.Depth)
		v.low.X, v.high.X = window(low.X, high.X, max(minCloseUp, v.high.Y-v.low.Y), m.Width)
	}
	shown := v.high.Sub(v.low)
	v.closeUp = shown.X < m.Width || shown.Y < m.Depth
	w, d := shown.X.Inches(), shown.Y.Inches()
	v.scale = min(maxTable/w, maxTable/d, max(usualDepth/d, usualScale))
	if v.closeUp {
		v.scale = min(v.scale, max(usualDepth/w, usualScale))
	}
	size := image.Pt(round(w*v.scale), round(d*v.scale))
	v.width = max(minWidth, size.X+2*rulerWidth)
	v.table = image.Rectangle{Max: size}.Add(image.Pt((v.width-size.X)/2, headerHeight+rulerHeight))
	return v, nil
}

// window widens a span to whole squares and to the least length, within the table.
func window(from, to, least, limit game.Length) (low, high game.Length) {
	const square = game.SquareSize
	from, to = min(max(from, 0), limit), min(max(to, 0), limit)
	low = max(from-focusMargin, 0) / square * square
	high = min((to+focusMargin+square-1)/square*square, limit)
	for high-low < min(least, limit) {
		if low > 0 && (high == limit || from-low < high-to) {
			low -= square
		} else {
			high = min(high+square, limit)
		}
	}
	return low, high
}

// bottom is where the lower ruler ends.
func (v viewport) bottom() int { return v.table.Max.Y + rulerHeight }

// span gives a length in pixels. It is bounded, since gg takes as long over a
// shape outside the picture as inside.
func (v viewport) span(l game.Length) float64 {
	const limit = 12 * maxTable
	return min(max(l.Inches()*v.scale, -limit), limit)
}

func (v viewport) point(p game.Point) gg.Point {
	return gg.Point{X: float64(v.table.Min.X) + v.span(p.X-v.low.X), Y: float64(v.table.Max.Y) - v.span(p.Y-v.low.Y)}
}

func (v viewport) pixel(p game.Point) image.Point { return pixel(v.point(p)) }

func (v viewport) points(ps []game.Point) []gg.Point {
	out := make([]gg.Point, len(ps))
	for i, p := range ps {
		out[i] = v.point(p)
	}
	return out
}

func (v viewport) rectangle(a, b game.Point) image.Rectangle {
	return image.Rectangle{v.pixel(a), v.pixel(b)}.Canon()
}

func (v viewport) shows(p game.Point) bool {
	return v.low.X <= p.X && p.X <= v.high.X && v.low.Y <= p.Y && p.Y <= v.high.Y
}

// drawRulers names the squares on all four sides, skipping some where they are too small.
func (v viewport) drawRulers(s surface) {
	const square, tick = game.SquareSize, 7
	t, side := v.table, v.span(square)
	size := plainText
	if side < 36 {
		size = smallText
	}
	widest := 0
	for x := v.low.X; x < v.high.X; x += square {
		widest = max(widest, size.width(game.ColumnName(int(x/square))))
	}
	for x := v.low.X; x < v.high.X; x += square {
		cell := v.rectangle(game.Point{X: x}, game.Point{X: min(x+square, v.high.X)})
		s.fill(image.Rect(cell.Min.X-1, t.Min.Y-tick, cell.Min.X+1, t.Min.Y), silver)
		s.fill(image.Rect(cell.Min.X-1, t.Max.Y, cell.Min.X+1, t.Max.Y+tick), silver)
		if column := int(x / square); column%(int(float64(widest+2)/side)+1) == 0 {
			for _, y := range []int{t.Min.Y - rulerHeight/2 - 2, t.Max.Y + rulerHeight/2 + 2} {
				size.writeCentred(s, game.ColumnName(column), image.Pt(cell.Min.X+int(side/2), y), white)
			}
		}
	}
	for y := v.low.Y; y < v.high.Y; y += square {
		cell := v.rectangle(game.Point{Y: y}, game.Point{Y: min(y+square, v.high.Y)})
		s.fill(image.Rect(t.Min.X-tick, cell.Max.Y-1, t.Min.X, cell.Max.Y+1), silver)
		s.fill(image.Rect(t.Max.X, cell.Max.Y-1, t.Max.X+tick, cell.Max.Y+1), silver)
		if row := int(y / square); row%(int(float64(size)/side)+1) == 0 {
			for _, x := range []int{t.Min.X - rulerWidth/2 - 2, t.Max.X + rulerWidth/2 + 2} {
				size.writeCentred(s, strconv.Itoa(row+1), image.Pt(x, cell.Max.Y-int(side/2)), white)
			}
		}
	}
}
