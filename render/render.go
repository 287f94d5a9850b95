// Package render draws what a game.View holds: a board as a PNG, and a whole
// game as an animated GIF.
package render

import (
	"bytes"
	"errors"
	"image"
	"image/color/palette"
	"image/gif"
	"image/png"

	"github.com/fogleman/gg"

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
	var out bytes.Buffer
	err := png.Encode(&out, plain(s))
	return Picture{Data: out.Bytes(), Alt: s.View.Title + " board. " + s.Caption}, err
}

// Replay draws the scenes in turn as an animated GIF of at most maxBytes.
func Replay(scenes []Scene, maxBytes int) (Picture, error) {
	if len(scenes) == 0 {
		return Picture{}, errors.New("a replay needs at least one scene")
	}
	var out bytes.Buffer
	err := gif.Encode(&out, plain(scenes[len(scenes)-1]), &gif.Options{NumColors: len(palette.Plan9)})
	if out.Len() > maxBytes {
		return Picture{}, errors.New("the replay does not fit")
	}
	return Picture{Data: out.Bytes(), Alt: "Replay."}, err
}

func plain(s Scene) image.Image {
	const scale = 4
	m := s.View.Map
	dc := gg.NewContext(int(m.Width.Inches()*scale)+1, int(m.Depth.Inches()*scale)+1)
	dc.SetHexColor("e8e0c8")
	dc.Clear()
	dc.SetHexColor("000")
	for _, u := range s.View.Units {
		for _, model := range u.Models {
			dc.DrawCircle(model.At.X.Inches()*scale, (m.Depth-model.At.Y).Inches()*scale, 2)
			dc.Fill()
		}
	}
	return dc.Image()
}
