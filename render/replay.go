package render

import (
	"errors"
	"fmt"
	"image"
	"image/color"
	"time"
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
			return Picture{Data: data, Alt: clip(alt, maxAlt)}, nil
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
	film := newAnimation(size.Div(2))
	delay := min(max(replayLength/time.Duration(len(scenes)), shortestFrame), longestFrame)
	for i, b := range boards {
		if i == len(boards)-1 {
			delay = finalFrame
		}
		f := newFrame(size)
		if err = b.draw(f); err == nil {
			err = film.add(halve(f), delay)
		}
		f.release()
		if err != nil || film.size() > maxBytes {
			return nil, i, err
		}
	}
	return film.finish(), len(scenes), nil
}

// halve averages each block of four pixels.
func halve(f frame) *image.Paletted {
	colours := palette()
	out := image.NewPaletted(image.Rectangle{Max: f.Rect.Max.Div(2)}, nil)
	for y := range out.Rect.Dy() {
		upper, lower := f.Pix[2*y*f.Stride:], f.Pix[(2*y+1)*f.Stride:]
		pixels := out.Pix[y*out.Stride:][:out.Stride]
		for x := range pixels {
			a, b, c, d := upper[2*x], upper[2*x+1], lower[2*x], lower[2*x+1]
			if a == b && b == c && c == d {
				pixels[x] = a
				continue
			}
			var red, green, blue int
			for _, i := range [...]uint8{a, b, c, d} {
				e := colours.entries[i]
				red, green, blue = red+int(e.R), green+int(e.G), blue+int(e.B)
			}
			pixels[x] = colours.index(color.RGBA{R: uint8(red / 4), G: uint8(green / 4), B: uint8(blue / 4)})
		}
	}
	return out
}
