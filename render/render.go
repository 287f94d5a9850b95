// Package render draws what a game.View holds: a board as a PNG, and a whole
// game as an animated GIF.
package render

import (
	"image"

	"umpire/engine/game"
)

// Scene is everything that one board shows.
type Scene struct {
	View  game.View
	Marks []game.Mark
	// Caption says what just happened.
	Caption string
	// Focus asks for a close-up that holds these points. None is the whole table.
	Focus []game.Point
	// Odds adds a small chart under the board.
	Odds *game.Odds
}

// Picture is an encoded image, with words for those who cannot see it.
type Picture struct {
	Data []byte
	// Alt is at most 1,024 characters.
	Alt string
}

// Board draws a scene as a PNG. It is safe for concurrent use.
func Board(s Scene) (Picture, error) {
	easels <- struct{}{}
	defer func() { <-easels }()
	b, err := layOut(s)
	if err != nil {
		return Picture{}, err
	}
	f := newFrame(b.size)
	defer f.release()
	if err := b.draw(f); err != nil {
		return Picture{}, err
	}
	return Picture{Data: f.png(), Alt: describe(s, b.view)}, nil
}

// board is a scene with everything measured and placed, ready to draw.
type board struct {
	Scene
	view   viewport
	pieces []piece
	labels []label
	footer footer
	size   image.Point
}

func layOut(s Scene) (*board, error) {
	view, err := newViewport(s.View.Map, s.Focus)
	if err != nil {
		return nil, err
	}
	b := &board{Scene: s, view: view, pieces: piecesOf(&s.View, view)}
	wanted, key := b.wantedLabels()
	p := newPlacer(view.table)
	for _, piece := range b.pieces {
		p.taken.add(piece.box())
	}
	b.protectMarks(p)
	var unplaced []label
	b.labels, unplaced = p.place(wanted)
	b.footer = newFooter(s, key, unplaced, view.width)
	b.size = image.Pt(view.width, view.bottom()+b.footer.height())
	return b, nil
}

func (b *board) draw(s surface) error {
	b.drawHeader(s)
	b.view.drawRulers(s)
	b.footer.draw(s, b.view.bottom())

	table := s.within(b.view.table)
	if err := table.lay(ground{b.View.Map, b.View.Boundaries, b.view}); err != nil {
		return err
	}
	b.drawAreas(table)
	b.drawMarksBelow(table)
	// A unit's leader runs under the models, and a pin's over them.
	b.drawLeaders(table, false)
	drawBonds(table, b.pieces)
	for _, p := range b.pieces {
		p.draw(table)
	}
	b.drawMarksAbove(table)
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
