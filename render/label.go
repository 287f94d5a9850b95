package render

import (
	"image"
	"image/color"

	"github.com/fogleman/gg"
)

// label is rows of chips that belong beside something on the table.
type label struct {
	// name is set on labels that the reader must be told of if they find no room.
	name string
	rows []row
	// briefer are tried in turn where there is no room for rows.
	briefer [][]row
	// terrain marks the name of a piece of terrain, which gives way to every line and arrow.
	terrain bool
	// anchors are the parts of the label's subject.
	anchors []image.Rectangle
	// inside lets the label lie on its subject.
	inside bool
	// reach is how far from the subject it may stray. With none, it lies on the middle or nowhere.
	reach int
	// lean is -1 to prefer lying above the subject, and 1 below.
	lean int
	// pin marks the exact point when the label cannot sit on it.
	pin    figure
	leader color.RGBA
	// box is where the label was placed.
	box image.Rectangle
}

const (
	anywhere  = 2 * tableHeight
	pinRadius = 8
)

var noLeader color.RGBA

// prefer gives the label a fuller form, and keeps the present one in reserve.
func (l *label) prefer(rows ...row) {
	l.rows, l.briefer = rows, append([][]row{l.rows}, l.briefer...)
}

func (l label) measure() image.Point {
	var total image.Point
	for _, r := range l.rows {
		size := r.measure()
		total = image.Pt(max(total.X, size.X), total.Y+size.Y)
	}
	return total
}

func (l label) draw(s surface) {
	if l.pin != nil {
		s.stamp(l.pin, centre(l.anchors[0]))
	}
	y := l.box.Min.Y
	for _, r := range l.rows {
		size := r.measure()
		r.draw(s, image.Pt(l.box.Min.X+(l.box.Dx()-size.X)/2, y+size.Y/2))
		y += size.Y
	}
}

// tether gives the ends of the line from the subject to the label, were it in box.
func (l label) tether(box image.Rectangle) (from, to image.Point) {
	anchor, _ := nearest(l.anchors, around(centre(box), 1))
	from, inner := centre(anchor), box.Inset(14)
	return from, image.Pt(min(max(from.X, inner.Min.X), inner.Max.X), min(max(from.Y, inner.Min.Y), inner.Max.Y))
}

func (l label) drawLeader(s surface) {
	if _, gap := nearest(l.anchors, l.box); l.leader == noLeader || l.inside && gap == 0 {
		return
	}
	from, to := l.tether(l.box)
	s.stamp(leader{to.Sub(from), l.leader}, from)
}

// leader is the line from a subject to its label.
type leader struct {
	to     image.Point
	colour color.RGBA
}

func (l leader) bounds() image.Rectangle { return image.Rectangle{Max: l.to}.Canon().Inset(-5) }

func (l leader) paint(p *pen) {
	line := []gg.Point{{}, exact(l.to)}
	p.strokeLine(line, white, 7)
	p.strokeLine(line, l.colour, 4)
}

// dot is a small disc with a rim.
type dot struct {
	radius    int
	fill, rim color.RGBA
}

func (d dot) bounds() image.Rectangle { return around(image.Point{}, d.radius+1) }

func (d dot) paint(p *pen) {
	p.DrawCircle(0, 0, float64(d.radius)-1.5)
	p.outlined(d.fill, d.rim, min(3, float64(d.radius)/3))
}
