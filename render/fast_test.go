package render

import (
	"bytes"
	"image"
	"image/png"
	"math"
	"math/rand/v2"
	"sync"
	"testing"

	"umpire/engine/game"
)

const minPSNR = 40

func psnr(want *image.RGBA, got *image.Paletted) float64 {
	colours, sum := palette().entries, 0
	for y := range want.Rect.Dy() {
		for x := range want.Rect.Dx() {
			sum += difference(want.RGBAAt(x, y), colours[got.ColorIndexAt(x, y)])
		}
	}
	return 10 * math.Log10(255*255*3*float64(want.Rect.Dx()*want.Rect.Dy())/float64(sum))
}

func checkAgainstBaseline(t *testing.T, name string, s Scene) {
	t.Helper()
	p := drawn(t, s)
	save(t, name+".png", p)
	want, got := drawAfresh(t, s), decoded(t, p)
	if want.Rect != got.Rect {
		t.Fatalf("%s is %v, and its baseline %v", name, got.Rect, want.Rect)
	}
	quality := psnr(want, got)
	t.Logf("%s: %d bytes, %.1f dB", name, len(p.Data), quality)
	if len(p.Data) > maxBoardBytes || quality < minPSNR {
		t.Errorf("%s: want at most %d bytes and at least %d dB", name, maxBoardBytes, minPSNR)
	}
}

func TestBoardsAreSmallAndMatchTheBaseline(t *testing.T) {
	checkAgainstBaseline(t, "battle", battle())
	checkAgainstBaseline(t, "choosing", choosing())
	checkAgainstBaseline(t, "crowd", crowd(2, 48, 48, 16))
}

func TestThePaletteHasRoomForBlends(t *testing.T) {
	flat, _ := boardColours()
	if len(flat) > 180 || len(palette().entries) != transparentIndex {
		t.Errorf("%d flat colours, in a palette of %d", len(flat), len(palette().entries))
	}
}

// A stale ground or sprite would leave the picture as it was.
func TestEveryChangeShows(t *testing.T) {
	skipIfShort(t)
	changes := map[string]func(*Scene){
		"terrain's shape": func(s *Scene) { s.View.Map.Terrain[11].Polygon[0].X -= game.Inch },
		"terrain's kind":  func(s *Scene) { s.View.Map.Terrain[11].BlocksSight = true },
		"zone":            func(s *Scene) { s.View.Zones[0].Polygon[2].Y += game.Inch },
		"picture":         func(s *Scene) { s.View.Map.Picture = photograph(t) },
		"facing":          func(s *Scene) { s.View.Units[0].Facing = game.West },
		"hull's facing":   func(s *Scene) { s.View.Units[3].Facing += 180 },
		"acted":           func(s *Scene) { s.View.Units[0].Acted = true },
		"suppression":     func(s *Scene) { s.View.Units[0].Suppression++ },
		"injuries":        func(s *Scene) { s.View.Units[0].Models[2].Injuries++ },
		"role":            func(s *Scene) { s.View.Units[0].Models[4].Role = game.HeavyRole },
		"unknown badge":   func(s *Scene) { s.View.Units[0].Badges = []game.Badge{{Name: "new", Icon: "new"}} },
		"holder":          func(s *Scene) { s.View.Objectives[2].Holder = game.Red },
		"control":         func(s *Scene) { s.View.Objectives[2].State = game.Controlled },
		"owner":           func(s *Scene) { s.View.Objectives[0].Owner = game.Nobody },
		"home":            func(s *Scene) { s.View.Objectives[1].Home = true },
	}
	for _, kind := range markKinds {
		changes[string(kind)] = func(s *Scene) {
			s.Marks = append(s.Marks, game.Mark{Kind: kind, Points: []game.Point{at(30, 44), at(36, 46)}, Radius: game.Inch, Label: "7"})
		}
	}
	table := func(s Scene) []byte {
		r, img := laidOut(t, s).view.table, decoded(t, drawn(t, s))
		return img.Pix[r.Min.Y*img.Stride : r.Max.Y*img.Stride]
	}
	before := table(battle())
	for name, change := range changes {
		s := battle()
		if change(&s); bytes.Equal(before, table(s)) {
			t.Errorf("a change of %s does not show on the table", name)
		}
	}
}

func TestBoardsDrawnTogetherMatchThoseDrawnAlone(t *testing.T) {
	scenes := []Scene{crowd(11, 51, 48, 8), crowd(12, 36, 48, 8), battle()}
	together := make([]Picture, 3*len(scenes))
	var all sync.WaitGroup
	for i := range together {
		all.Go(func() {
			var err error
			if together[i], err = Board(scenes[i%len(scenes)]); err != nil {
				t.Error(err)
			}
		})
	}
	all.Wait()
	for i, p := range together {
		if !bytes.Equal(p.Data, drawn(t, scenes[i%len(scenes)]).Data) {
			t.Errorf("board %d differs", i)
		}
	}
}

func TestCacheDropsTheLeastRecentlyUsed(t *testing.T) {
	c := newCache[string](2*(100+entryOverhead), func(size int) int { return size })
	c.keep("a", 100)
	c.keep("b", 100)
	c.Get("a")
	c.keep("c", 100)
	c.keep("too large", 1000)
	for key, want := range map[string]bool{"a": true, "b": false, "c": true, "too large": false} {
		if _, got := c.Get(key); got != want {
			t.Errorf("holds %q: %v, want %v", key, got, want)
		}
	}
}

func TestABusyBoardOnANoisyPictureIsSmall(t *testing.T) {
	skipIfShort(t)
	noise := image.NewGray(image.Rect(0, 0, 600, 600))
	must(rand.NewChaCha8([32]byte{}).Read(noise.Pix))
	var picture bytes.Buffer
	if err := png.Encode(&picture, noise); err != nil {
		t.Fatal(err)
	}
	s := crowd(2, 48, 48, 16)
	s.View.Map.Picture, s.FullKey, s.Caption = picture.Bytes(), true, battle().Caption
	checkAgainstBaseline(t, "noise", s)
}

func TestBothEncodingsHoldTheSamePicture(t *testing.T) {
	b := laidOut(t, battle())
	f := newFrame(b.size)
	defer f.release()
	if err := b.draw(f); err != nil {
		t.Fatal(err)
	}
	quick, tight := Picture{Data: f.png()}, Picture{Data: f.tightPNG()}
	if !bytes.Equal(decoded(t, quick).Pix, decoded(t, tight).Pix) || len(tight.Data) >= len(quick.Data) {
		t.Errorf("the pictures differ, or %d bytes is not fewer than %d", len(tight.Data), len(quick.Data))
	}
}
