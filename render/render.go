// Package render draws what a game.View holds: a board or a card as a PNG, and a
// whole game as an animated GIF.
package render

import (
	"image"
	"slices"

	"umpire/engine/game"
)

// Scene is everything that one board shows.
type Scene struct {
	View  game.View
	Marks []game.Mark
	// Caption says what just happened.
	Caption string
	// Focus asks for a close-up that holds these points. With none, a hand-off is framed on
	// its action, and any other scene shows the whole table.
	Focus []game.Point
	// Whole asks for the whole table, even of a hand-off.
	Whole bool
	// FullKey asks for a key to every sign, and not only to those that are new.
	FullKey bool
	// Odds adds a small chart under the board.
	Odds *game.Odds

	// story is set by HandOff.
	story *story
}

// Picture is an encoded image, with words for those who cannot see it.
type Picture struct {
	Data []byte
	// Alt is at most 1,024 characters.
	Alt string
}

const maxBoardBytes = 150_000

// Board draws a scene as a PNG. It is safe for concurrent use.
func Board(s Scene) (Picture, error) {
	drawingSlots <- struct{}{}
	defer func() { <-drawingSlots }()
	b, err := layOut(s)
	if err != nil {
		return Picture{}, err
	}
	f := newUnfilledFrame(b.size)
	defer f.release()
	if err := b.draw(f); err != nil {
		return Picture{}, err
	}
	data := f.png()
	if len(data) > maxBoardBytes {
		data = f.tightPNG()
	}
	return Picture{Data: data, Alt: describe(s, b.view)}, nil
}

// board is a scene with everything measured and placed, ready to draw.
type board struct {
	Scene
	view   viewport
	pieces []piece
	trays  []placedTray
	labels []label
	footer footer
	size   image.Point
}

// layOut draws back from a close-up until every unit, objective and spot has room for its label.
func layOut(s Scene) (*board, error) {
	focus, across := s.framing()
	for {
		view, err := newViewport(s.View.Map, focus, across)
		if err != nil {
			return nil, err
		}
		if b, crowded := layOutIn(view, s); !crowded || !view.closeUp {
			return b, nil
		}
		across = round(tableWidth/view.span(game.SquareSize)) + 1
	}
}

func layOutIn(view viewport, s Scene) (_ *board, crowded bool) {
	b := &board{Scene: s, view: view, pieces: piecesOf(&s, view)}
	b.trays = traysOf(b.pieces)
	p := newPlacer(view.table)
	for i := range b.pieces {
		p.taken.add(b.pieces[i].box())
	}
	for _, t := range b.trays {
		p.taken.add(boundsOf(t.nose()).Add(t.at).Inset(2))
	}
	b.protectMarks(p)
	var unplaced []label
	b.labels, unplaced = p.place(b.wantedLabels())
	b.footer = b.newFooter(unplaced)
	b.size = image.Pt(pictureWidth, b.footer.bottom())
	return b, slices.ContainsFunc(unplaced, func(l label) bool { return l.name != "" })
}

// framing gives the points that the board must hold, and the fewest squares across. No points is the whole table.
func (s *Scene) framing() (points []game.Point, across int) {
	switch {
	case s.Whole:
		return nil, 0
	case len(s.Focus) > 0:
		return s.Focus, zooms[0]
	case s.story == nil || s.View.Turn == 0:
		return nil, 0
	}
	points = slices.Clone(s.story.places)
	if s.View.Over {
		for _, o := range s.View.Objectives {
			points = append(points, o.At)
		}
	}
	for _, m := range s.Marks {
		points = append(points, m.Points...)
	}
	// The action is shown with some of the table round it.
	return points, zooms[1]
}

func positionsOf(u game.Unit) (points []game.Point) {
	for _, m := range u.Models {
		points = append(points, m.At)
	}
	return points
}

// draw covers every pixel.
func (b *board) draw(s surface) error {
	t := b.view.table
	for _, border := range [...]image.Rectangle{
		image.Rect(0, headerHeight, b.size.X, t.Min.Y), image.Rect(0, t.Max.Y, b.size.X, b.footer.top),
		image.Rect(0, t.Min.Y, t.Min.X, t.Max.Y), image.Rect(t.Max.X, t.Min.Y, b.size.X, t.Max.Y),
	} {
		s.fill(border, slate)
	}
	b.drawHeader(s)
	b.view.drawRulers(s)
	b.footer.draw(s)
	if b.view.closeUp {
		if err := b.drawInset(s); err != nil {
			return err
		}
	}

	table := s.within(b.view.table)
	if err := table.lay(ground{b.View.Map, b.View.Zones, b.view}); err != nil {
		return err
	}
	b.drawAreas(table)
	b.drawGhosts(table)
	b.drawMarksBelow(table)
	// A unit's leader runs under the models, and a pin's over them.
	b.drawLeaders(table, false)
	for _, t := range b.trays {
		table.stamp(t.tray, t.at)
	}
	b.drawMarksAmong(table)
	for i := range b.pieces {
		b.pieces[i].draw(table)
	}
	for i := range b.pieces {
		b.pieces[i].drawNumber(table)
	}
	b.drawLeaders(table, true)
	for _, l := range b.labels {
		l.draw(table)
	}
	return nil
}

func (b *board) drawLeaders(s surface, pinned bool) {
	for _, l := range b.labels {
		if (l.pin != nil) == pinned {
			l.drawLeader(s)
		}
	}
}
