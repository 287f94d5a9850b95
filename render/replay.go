package render

import (
	"errors"
	"fmt"
	"image"
	"time"

	"umpire/internal/text"
)

// A replay aims to last replayLength, within these bounds on each frame.
const (
	replayLength  = 90 * time.Second
	shortestFrame = 400 * time.Millisecond
	longestFrame  = 1500 * time.Millisecond
	finalFrame    = 5 * time.Second
	maxFrames     = 500
)

// Replay draws the scenes in turn as an animated GIF of at most maxBytes, at half
// the size of a board and always of the whole table. If they do not all fit, it
// leaves some out evenly, but never the last.
func Replay(scenes []Scene, maxBytes int) (Picture, error) {
	if len(scenes) == 0 {
		return Picture{}, errors.New("a replay needs at least one scene")
	}
	for count := min(len(scenes), maxFrames); count > 0; {
		data, fitted, err := animate(spread(scenes, count), maxBytes)
		if err != nil {
			return Picture{}, err
		}
		if fitted == count {
			alt := fmt.Sprintf("An animated replay in %d steps. At the end: %s", count, headline(&scenes[len(scenes)-1].View))
			return Picture{Data: data, Alt: text.Clip(alt, maxAlt)}, nil
		}
		// Frames further apart differ more, so fewer will fit than just did.
		count = min(max(fitted*3/4, 1), count-1)
	}
	return Picture{}, fmt.Errorf("even one frame of the replay needs more than %d bytes", maxBytes)
}

// spread picks count scenes evenly, ending with the last.
func spread(scenes []Scene, count int) []Scene {
	picked := make([]Scene, count)
	last := len(scenes) - 1
	for i := range picked {
		picked[i] = scenes[last-(count-1-i)*last/max(count-1, 1)]
		picked[i].Whole, picked[i].Odds = true, nil
	}
	return picked
}

// animate encodes scenes until they run out or pass maxBytes, and says how many fitted.
func animate(scenes []Scene, maxBytes int) (data []byte, fitted int, err error) {
	boards := make([]*board, len(scenes))
	var size image.Point
	for i, s := range scenes {
		if boards[i], err = layOut(s); err != nil {
			return nil, 0, err
		}
		size = image.Pt(max(size.X, boards[i].size.X), max(size.Y, boards[i].size.Y))
	}
	film, boardsShown := newAnimation(size.Div(2)), newProjector(size)
	delay := min(max(replayLength/time.Duration(len(scenes)), shortestFrame), longestFrame)
	for i, b := range boards {
		if i == len(boards)-1 {
			delay = finalFrame
		}
		changes, err := boardsShown.show(b)
		if err != nil {
			return nil, 0, err
		}
		if film.add(changes, delay); film.size() > maxBytes {
			return nil, i, nil
		}
	}
	return film.finish(), len(scenes), nil
}
