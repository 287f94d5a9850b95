package render

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"math"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"umpire/engine/game"
)

var markKinds = []game.MarkKind{
	game.PathMark, game.ShotMark, game.FightMark, game.CasualtyMark,
	game.TemplateMark, game.AreaMark, game.SpotMark, game.RulerMark,
}

func TestThePictureIsBounded(t *testing.T) {
	skipIfShort(t)
	long := strings.Repeat("Nguyễn 東京 ", 200)
	s := dungeon(t)
	save(t, "dungeon.png", drawn(t, s))
	s.Caption, s.View.Title, s.View.Map.Terrain[0].Name, s.Odds = long, long, long, choosing().Odds
	for i := range 200 {
		s.View.Units = append(s.View.Units, game.Unit{ID: game.UnitID(100 + i), Side: game.Red, Name: long, Where: game.InReserve})
		s.View.Units[i%12].Badges = append(s.View.Units[i%12].Badges, game.Badge{Name: long[:i*16]})
	}
	p := drawn(t, s)
	save(t, "overfull.png", p)
	if size := decoded(t, p).Rect.Size(); size.X != pictureWidth || size.Y > 2000 || len(p.Data) > maxBoardBytes {
		t.Errorf("the picture is %v pixels and %d bytes", size, len(p.Data))
	}
	if n := utf8.RuneCountInString(p.Alt); n > maxAlt {
		t.Errorf("the alt text has %d characters", n)
	}
}

func TestDegenerateMarksAreHarmless(t *testing.T) {
	s := battle()
	far := game.Point{X: math.MaxInt32, Y: math.MinInt32}
	for _, kind := range markKinds {
		for _, points := range [][]game.Point{nil, {at(5, 5)}, {at(5, 5), at(5, 5)}, {at(5, 5), far}} {
			s.Marks = append(s.Marks, game.Mark{Kind: kind, Points: points})
		}
	}
	s.Odds, s.Focus = &game.Odds{}, []game.Point{far}
	s.View.Map.Terrain = append(s.View.Map.Terrain, game.Terrain{Name: "nothing"})
	if got, want := decoded(t, drawn(t, s)).Rect.Size(), laidOut(t, s).size; got != want {
		t.Errorf("the picture is %v, want %v", got, want)
	}
}

func TestWhatCannotBeDrawnSaysWhy(t *testing.T) {
	var huge bytes.Buffer
	if err := png.Encode(&huge, image.NewGray(image.Rect(0, 0, 4097, 4096))); err != nil {
		t.Fatal(err)
	}
	table := func(picture []byte) game.Map {
		return game.Map{Name: "Cave", Width: inches(48), Depth: inches(48), Picture: picture}
	}
	for want, m := range map[string]game.Map{
		`a table of 0" by 0"`:     {},
		`picture of map "Cave"`:   table([]byte("not a picture")),
		"is 4097 by 4096 pixels,": table(huge.Bytes()),
	} {
		if _, err := Board(Scene{View: game.View{Map: m}}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestAMapsPictureIsUprightAndMuted(t *testing.T) {
	s := Scene{View: game.View{Map: game.Map{Width: inches(72), Depth: inches(48), Picture: photograph(t)}}}
	for _, s.Focus = range [][]game.Point{nil, {at(4, 44), at(66, 44)}} {
		view, img := laidOut(t, s).view, decoded(t, drawn(t, s))
		colourAt := func(p game.Point) color.RGBA {
			px := view.pixel(p)
			return palette().entries[img.ColorIndexAt(px.X, px.Y)]
		}
		if black := colourAt(at(4, 46)); black.G < 135 || black.G > 170 {
			t.Errorf("black in the north-west became %v", black)
		}
		if red := colourAt(at(67, 46)); red.R <= red.G || red.R-red.G > 50 {
			t.Errorf("red in the north-east became %v", red)
		}
	}
}

func TestACloseUpHoldsItsPointsInWholeSquares(t *testing.T) {
	m := game.Map{Width: inches(70), Depth: inches(47)}
	for _, focus := range [][]game.Point{{at(0, 0)}, {at(70, 47)}, {at(35, 3), at(36, 30)}, {at(10, 20), at(50, 21)}} {
		v, err := newViewport(m, focus, zooms[0])
		if err != nil {
			t.Fatal(err)
		}
		inside := v.low.X >= 0 && v.low.Y >= 0 && v.high.X <= m.Width && v.high.Y <= m.Depth
		whole := v.low.X%game.SquareSize == 0 && v.low.Y%game.SquareSize == 0
		if !v.closeUp || !inside || !whole || slices.ContainsFunc(focus, func(p game.Point) bool { return !v.shows(p) }) {
			t.Errorf("the close-up of %v runs from %v to %v", focus, v.low, v.high)
		}
	}
}

func TestAltTextTellsThePosition(t *testing.T) {
	won := battle()
	won.View.Over, won.View.Winner = true, game.BlueWins
	for _, c := range []struct {
		scene Scene
		want  []string
	}{
		{battle(), []string{"Turn 3, shooting. Red to act. Score: Red 1, Blue 0.", "Red's prisoner C at T12, guarded by Blue", "suppression 2, dug in", "aboard 4", "in reserve."}},
		{choosing(), []string{"Close-up of F5 to L9", "25 at J7", "About 1.5 casualties."}},
		{won, []string{"Game over, turn 3. Blue wins."}},
		{crowd(1, 72, 48, 40), []string{"; 40 at "}},
	} {
		alt := describe(c.scene, laidOut(t, c.scene).view)
		for _, want := range c.want {
			if !strings.Contains(alt, want) {
				t.Errorf("%q lacks %q", alt, want)
			}
		}
	}
}

func TestWrapKeepsWithinItsBox(t *testing.T) {
	width := plainText.width("one two three")
	for text, want := range map[string][]string{
		"":                                 nil,
		" one\ntwo three four ":            {"one two three", "four"},
		"one two three one two three four": {"one two three", "one two thr…"},
	} {
		if got := plainText.wrap(text, width, 2); !slices.Equal(got, want) {
			t.Errorf("%q wraps to %q, want %q", text, got, want)
		}
	}
}

func TestBarsGatherTheTails(t *testing.T) {
	var got []string
	for _, b := range barsOf([]float64{0, .001, .002, .1, .2, .25, .2, .1, .07, .05, .02, .007, 0}, 8) {
		got = append(got, b.name+" "+percent(b.chance))
	}
	if want := []string{"≤3 10%", "4 20%", "5 25%", "6 20%", "7 10%", "8 7%", "9 5%", "10+ 3%"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
	if got := percent(.001) + percent(.999) + percent(1); got != "<1%>99%100%" {
		t.Errorf("the extremes read %s", got)
	}
}

func TestTablesOfAnyShapeAreDrawn(t *testing.T) {
	for _, table := range []game.Point{at(1, 1), at(1, 240), at(240, 1), at(36, 48), at(50.5, 31.2)} {
		s := battle()
		s.View.Map.Width, s.View.Map.Depth = table.X, table.Y
		p := drawn(t, s)
		save(t, table.String()+".png", p)
		if width := decoded(t, p).Rect.Dx(); width != pictureWidth {
			t.Errorf("a table of %v is drawn %d pixels wide", table, width)
		}
	}
}

func TestBondsTakeTheShortestLines(t *testing.T) {
	a, b, c, d := image.Pt(0, 0), image.Pt(30, 0), image.Pt(10, 0), image.Pt(10, 15)
	if got, want := spanningTree([]image.Point{a, b, c, d}), []link{{a, c}, {c, d}, {c, b}}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}
