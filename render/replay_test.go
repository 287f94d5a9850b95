package render

import (
	"bytes"
	"image"
	"image/draw"
	"image/gif"
	"testing"

	"umpire/engine/game"
)

// advanced is the battle with one unit moved and turned, differently for each i.
func advanced(i int) Scene {
	s := battle()
	u := &s.View.Units[i%3]
	u.Facing = game.Bearing(i * 7 % 360)
	for m := range u.Models {
		u.Models[m].At.X += game.Length(i * 137 % 5000)
	}
	s.View.Turn, s.Caption = 1+i/60, s.Caption[i%20:]
	return s
}

func campaign(orders int) (scenes []Scene) {
	for i := range orders {
		scenes = append(scenes, advanced(i))
	}
	return scenes
}

// watch plays a replay, and gives its length in frames and what is left on the screen.
func watch(t *testing.T, scenes []Scene, maxBytes int) (frames, size int, screen *image.RGBA) {
	t.Helper()
	p, err := Replay(scenes, maxBytes)
	if err != nil {
		t.Fatal(err)
	}
	film, err := gif.DecodeAll(bytes.NewReader(p.Data))
	if err != nil {
		t.Fatal(err)
	}
	screen = image.NewRGBA(film.Image[0].Rect)
	for _, frame := range film.Image {
		draw.Draw(screen, screen.Rect, frame, image.Point{}, draw.Over)
	}
	return len(film.Image), len(p.Data), screen
}

func TestAReplayFitsAndEndsOnTheLastBoard(t *testing.T) {
	scenes := campaign(12)
	_, _, last := watch(t, scenes[11:], megabyte)
	frames, size, screen := watch(t, scenes, megabyte)
	if frames != len(scenes) || !bytes.Equal(screen.Pix, last.Pix) {
		t.Errorf("with room to spare: %d frames, or the wrong ending", frames)
	}
	frames, smaller, screen := watch(t, scenes, size-1)
	if frames < 6 || smaller >= size || !bytes.Equal(screen.Pix, last.Pix) {
		t.Errorf("within %d bytes: %d frames in %d bytes, or the wrong ending", size-1, frames, smaller)
	}
}

func TestAnImpossibleReplayIsRefused(t *testing.T) {
	if _, err := Replay(nil, megabyte); err == nil {
		t.Error("a replay of nothing was made")
	}
	if _, err := Replay(campaign(3), 1000); err == nil {
		t.Error("a replay was made in 1,000 bytes")
	}
}

func BenchmarkReplayOf400Orders(b *testing.B) {
	scenes := campaign(400)
	for b.Loop() {
		p, err := Replay(scenes, 8*megabyte)
		if err != nil {
			b.Fatal(err)
		}
		b.ReportMetric(float64(len(p.Data))/megabyte, "MiB")
	}
}
