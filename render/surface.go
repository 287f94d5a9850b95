package render

import (
	"image"
	"image/color"
	"image/draw"
	"math"
	"slices"

	"github.com/fogleman/gg"
)

// surface is what a board is drawn on. It starts out the colour of the frame.
// Every shape is painted by a pen; a surface only decides what to remember.
type surface interface {
	// within gives the same surface, clipped.
	within(image.Rectangle) surface
	fill(image.Rectangle, color.RGBA)
	lay(ground) error
	stamper
	// sketch paints something that is unlikely to be seen again.
	sketch(bounds image.Rectangle, paint func(*pen))
}

type stamper interface {
	stamp(f figure, at image.Point)
}

// figure is a small drawing about its own origin. It must be comparable, and
// equal figures must look the same.
type figure interface {
	bounds() image.Rectangle
	paint(*pen)
}

// pen is a gg context that draws on an image in the image's own coordinates.
type pen struct {
	*gg.Context
	target *image.RGBA
	quick  bool
}

func newPen(target *image.RGBA) *pen {
	atOrigin := *target
	atOrigin.Rect = target.Rect.Sub(target.Rect.Min)
	p := &pen{Context: gg.NewContextForRGBA(&atOrigin), target: target}
	p.Translate(float64(-target.Rect.Min.X), float64(-target.Rect.Min.Y))
	return p
}

func (p *pen) stamp(f figure, at image.Point) {
	if p.quick {
		p.stampQuickly(f, at)
		return
	}
	p.Push()
	p.Translate(float64(at.X), float64(at.Y))
	f.paint(p)
	p.Pop()
}

func (p *pen) trace(points []gg.Point) {
	p.NewSubPath()
	for _, q := range points {
		p.LineTo(q.X, q.Y)
	}
}

func (p *pen) polygon(points []gg.Point) {
	p.trace(points)
	p.ClosePath()
}

func (p *pen) rectangle(r image.Rectangle) {
	p.DrawRectangle(float64(r.Min.X), float64(r.Min.Y), float64(r.Dx()), float64(r.Dy()))
}

// block fills whole pixels, far faster than a path. It ignores the pen's transform.
func (p *pen) block(r image.Rectangle, c color.RGBA) {
	if p.quick {
		p.blockQuickly(r, c)
	} else {
		draw.Draw(p.target, r, image.NewUniform(c), image.Point{}, draw.Over)
	}
}

// fillShapes fills polygons as one. Those that overlap must go round the same way.
func (p *pen) fillShapes(c color.RGBA, shapes ...[]gg.Point) {
	if p.quick && p.fillQuickly(c, shapes) {
		return
	}
	for _, shape := range shapes {
		p.polygon(shape)
	}
	p.fillWith(c)
}

// disc is a polygon, which gg fills faster than its own circles.
func (p *pen) disc(at gg.Point, r float64, c color.RGBA) {
	p.fillShapes(c, circlePoints(at, r, 8+int(r*0.6)))
}

func circlePoints(middle gg.Point, r float64, n int) []gg.Point {
	points := make([]gg.Point, n)
	for i := range points {
		sin, cos := math.Sincos(2 * math.Pi * float64(i) / float64(n))
		points[i] = gg.Point{X: middle.X + r*cos, Y: middle.Y + r*sin}
	}
	return points
}

func (p *pen) fillWith(c color.Color) {
	p.SetColor(c)
	p.Fill()
}

func (p *pen) strokeWith(c color.Color, width float64) {
	p.SetColor(c)
	p.SetLineWidth(width)
	p.Stroke()
}

// outlined fills the path and strokes its edge.
func (p *pen) outlined(fill, edge color.Color, width float64) {
	p.SetColor(fill)
	p.FillPreserve()
	p.strokeWith(edge, width)
}

// outlineShape fills a polygon and strokes its edge.
func (p *pen) outlineShape(shape []gg.Point, fill, edge color.RGBA, width float64) {
	p.fillShapes(fill, shape)
	p.strokeLine(append(slices.Clip(shape), shape[:min(1, len(shape))]...), edge, width)
}

// strokeLine has round ends and corners.
func (p *pen) strokeLine(line []gg.Point, c color.RGBA, width float64) {
	if !p.quick || !p.fillQuickly(c, strokeOf(line, width/2)) {
		p.trace(line)
		p.strokeWith(c, width)
	}
}

// haloed strokes the path over a wider white stroke, so that it shows on any ground.
func (p *pen) haloed(c color.Color, width float64) {
	p.SetColor(white)
	p.SetLineWidth(width + 3)
	p.StrokePreserve()
	p.strokeWith(c, width)
}

func (p *pen) paste(src image.Image) {
	draw.Draw(p.target, src.Bounds(), src, src.Bounds().Min, draw.Over)
}

// around gives the square that reaches r from p.
func around(p image.Point, r int) image.Rectangle {
	return image.Rect(p.X-r, p.Y-r, p.X+r, p.Y+r)
}

func centre(r image.Rectangle) image.Point { return r.Min.Add(r.Max).Div(2) }

// round takes halves up on both sides of zero, so that a shape is the same wherever the origin is.
func round(x float64) int { return int(math.Floor(x + 0.5)) }

func pixel(p gg.Point) image.Point { return image.Pt(round(p.X), round(p.Y)) }

func exact(p image.Point) gg.Point { return gg.Point{X: float64(p.X), Y: float64(p.Y)} }

func boundsOf(points []gg.Point) image.Rectangle {
	var r image.Rectangle
	for _, p := range points {
		r = r.Union(around(pixel(p), 1))
	}
	return r
}
