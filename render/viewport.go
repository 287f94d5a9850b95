package render

import (
	"fmt"
	"image"

	"github.com/fogleman/gg"

	"umpire/engine/game"
)

// The layout, in pixels.
const (
	pictureWidth = 990
	margin       = 16
	headerHeight = 86
	rulerWidth   = 42
	rulerHeight  = 38
	// The part of the table on show is at most tableWidth by tableHeight.
	tableWidth  = 936
	tableHeight = 1020
)

const (
	maxTableSide = 1000 * game.Inch
	// A close-up shows focusMargin round its points.
	focusMargin = 2 * game.Inch
)

// zooms are the widths of close-ups, in squares. They are few, so that what is painted for one serves the next.
var zooms = []int{7, 9, 12, 16, 20, 28, 40, 56}

// viewport maps the part of the table on show to the picture.
type viewport struct {
	// low and high are the south-west and north-east corners on show.
	low, high game.Point
	closeUp   bool
	// scale is in pixels to the inch.
	scale float64
	table image.Rectangle
	// corner is where the whole table's north-west corner would be, and depth how far that is from its south edge.
	corner image.Point
	depth  game.Length
}

// newViewport holds the focus in a close-up at least so many squares across, or else shows the whole table.
func newViewport(m game.Map, focus []game.Point, across int) (viewport, error) {
	if min(m.Width, m.Depth) < game.Inch || max(m.Width, m.Depth) > maxTableSide {
		return viewport{}, fmt.Errorf("cannot draw a table of %v by %v: each side must be from %v to %v",
			m.Width, m.Depth, game.Inch, maxTableSide)
	}
	v := wholeTable(m, image.Pt(tableWidth, tableHeight))
	if len(focus) > 0 {
		v.closeOn(focus, across)
	}
	world := image.Rect(round(v.span(v.low.X)), round(v.span(m.Depth-v.high.Y)), round(v.span(v.high.X)), round(v.span(m.Depth-v.low.Y)))
	v.corner = image.Pt(rulerWidth+(tableWidth-world.Dx())/2, headerHeight+rulerHeight).Sub(world.Min)
	v.table = world.Add(v.corner)
	return v, nil
}

// wholeTable fits a table in a box at the origin.
func wholeTable(m game.Map, box image.Point) viewport {
	v := viewport{high: game.Point{X: m.Width, Y: m.Depth}, depth: m.Depth}
	v.scale = min(float64(box.X)/m.Width.Inches(), float64(box.Y)/m.Depth.Inches())
	v.table.Max = image.Pt(max(round(v.span(m.Width)), 1), max(round(v.span(m.Depth)), 1))
	return v
}

// closeOn takes the closest zoom that holds the points, if that is worth more than seeing the whole table.
func (v *viewport) closeOn(focus []game.Point, across int) {
	const square, worthwhile = game.SquareSize, 1.2
	low, high := focus[0], focus[0]
	for _, p := range focus {
		low = game.Point{X: min(low.X, p.X), Y: min(low.Y, p.Y)}
		high = game.Point{X: max(high.X, p.X), Y: max(high.Y, p.Y)}
	}
	for _, columns := range zooms {
		width := game.Length(columns) * square
		scale := tableWidth / width.Inches()
		if scale < v.scale*worthwhile {
			return
		}
		west, east := window(low.X, high.X, width, v.high.X)
		south, north := window(low.Y, high.Y, game.Length(columns*3/4)*square, v.high.Y)
		if columns >= across && east-west <= width && (north-south).Inches()*scale <= tableHeight {
			v.low, v.high, v.scale, v.closeUp = game.Point{X: west, Y: south}, game.Point{X: east, Y: north}, scale, true
			return
		}
	}
}

// window widens a span to whole squares and to the least length, within the table.
func window(from, to, least, limit game.Length) (low, high game.Length) {
	const square = game.SquareSize
	from, to = min(max(from, 0), limit), min(max(to, 0), limit)
	low = max(from-focusMargin, 0) / square * square
	high = min((to+focusMargin+square-1)/square*square, limit)
	// A table's last square may be short, and counts as whole.
	for high-low <= least-square && high-low < limit {
		if low > 0 && (high == limit || from-low < high-to) {
			low -= square
		} else {
			high = min(high+square, limit)
		}
	}
	return low, high
}

func (v viewport) span(l game.Length) float64 { return l.Inches() * v.scale }

// farthest bounds a shape, since gg takes as long over one outside the picture as inside.
const farthest = 16 * tableWidth

func (v viewport) point(p game.Point) gg.Point {
	x, y := float64(v.corner.X)+v.span(p.X), float64(v.corner.Y)+v.span(v.depth-p.Y)
	return gg.Point{X: min(max(x, -farthest), farthest), Y: min(max(y, -farthest), farthest)}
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

// roomy says that the table is drawn large enough for labels to use words in place of signs.
func (v viewport) roomy() bool { return v.scale > 30 }
