package render

import (
	"bytes"
	"flag"
	"fmt"
	"image"
	"image/color"
	"image/jpeg"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"umpire/engine/game"
)

var gallery = flag.String("gallery", "", "a directory to save the tests' pictures in, to look at")

func save(t *testing.T, name string, p Picture) {
	t.Helper()
	if *gallery == "" {
		return
	}
	if err := os.WriteFile(filepath.Join(*gallery, name), p.Data, 0o600); err != nil {
		t.Fatal(err)
	}
}

func inches(n float64) game.Length { return game.Length(math.Round(n * 1000)) }

func at(x, y float64) game.Point { return game.Point{X: inches(x), Y: inches(y)} }

func block(x, y, w, d float64) []game.Point {
	return []game.Point{at(x, y), at(x+w, y), at(x+w, y+d), at(x, y+d)}
}

func oval(x, y, rx, ry float64) (outline []game.Point) {
	for i := range 16 {
		sin, cos := math.Sincos(float64(i) * math.Pi / 8)
		outline = append(outline, at(x+rx*cos, y+ry*sin))
	}
	return outline
}

func squad(id game.UnitID, side game.Side, x, y float64, models int, facing game.Bearing) game.Unit {
	u := game.Unit{ID: id, Side: side, Name: "Rifle Squad", Where: game.OnTable, Facing: facing}
	for i := range models {
		role := []game.Role{game.LeaderRole, game.SpecialRole, game.HeavyRole, game.TrooperRole}[min(i, 3)]
		u.Models = append(u.Models, game.Model{Number: i + 1, At: at(x+float64(i%3)*1.4, y+float64(i/3)*1.4), Radius: 492, Role: role})
	}
	return u
}

// battle is a standard table in mid-game, with one of everything on it.
func battle() Scene {
	v := game.View{
		Title: "Jailbreak", Turn: 3, Phase: "shooting", ToAct: game.Red, Score: game.Score{Red: 1}, ScoreOutOf: 3,
		Zones: []game.Zone{
			{Side: game.Red, Polygon: []game.Point{{}, {X: inches(72)}, {X: inches(72), Y: inches(12)}, {Y: inches(12)}}},
			{Side: game.Blue, Polygon: []game.Point{{Y: inches(36)}, {X: inches(72), Y: inches(36)}, {X: inches(72), Y: inches(48)}, {Y: inches(48)}}},
		},
		Map: game.Map{Name: "Crossroads", Width: inches(72), Depth: inches(48), Terrain: []game.Terrain{
			{Name: "West Wood", Polygon: oval(8, 31, 5.5, 4.5), Cover: 1, Difficult: true, BlocksSight: true},
			{Name: "Copse", Polygon: oval(63, 16, 6, 4.5), Cover: 1, Difficult: true, BlocksSight: true},
			{Name: "Scrub", Polygon: oval(21, 6, 5, 3.5), Cover: 1},
			{Name: "Marsh", Polygon: oval(45, 42, 5, 3.5), Difficult: true},
			{Name: "Pond", Polygon: oval(42, 4, 4, 2.5), Impassable: true},
			{Name: "Chapel", Polygon: block(18, 23.5, 8, 7), Cover: 2, Difficult: true, BlocksSight: true},
			{Name: "Mill", Polygon: block(48, 24.5, 8, 7), Cover: 2, Difficult: true, BlocksSight: true},
			{Name: "Gaol", Polygon: block(31.5, 22, 9, 6), Impassable: true, BlocksSight: true},
			{Name: "Barn", Polygon: block(3, 4.5, 6, 5), Impassable: true, BlocksSight: true},
			{Name: "Depot", Polygon: block(61.5, 38.5, 7, 5), Impassable: true, BlocksSight: true},
			{Name: "Long Wall", Polygon: block(28.5, 32.6, 9, 0.7), Cover: 2},
			{Polygon: block(31, 15, 10, 0.7), Cover: 2},
		}},
		Units: []game.Unit{
			squad(1, game.Red, 9, 14, 6, 20), squad(2, game.Red, 24.5, 19, 6, 0), squad(3, game.Red, 37, 11.5, 6, 40),
			squad(4, game.Red, 52, 6, 1, 30), squad(5, game.Red, 61, 15, 6, 340), squad(6, game.Red, 0, 0, 5, 0),
			squad(7, game.Red, 28.7, 19, 1, 0), squad(8, game.Red, 0, 0, 5, 0),
			squad(11, game.Blue, 7, 29, 6, 160), squad(12, game.Blue, 19.5, 38, 9, 180), squad(13, game.Blue, 31.5, 34.3, 6, 180),
			squad(14, game.Blue, 50.5, 27, 5, 220), squad(15, game.Blue, 56.5, 37, 6, 180), squad(16, game.Blue, 66, 29, 1, 200),
			squad(17, game.Blue, 61, 19, 3, 180), squad(18, game.Blue, 0, 0, 5, 0),
		},
		Objectives: []game.Objective{
			{ID: "A", Owner: game.Red, At: at(16, 36), State: game.Untended},
			{ID: "B", Owner: game.Red, At: at(26, 21), State: game.Controlled, Holder: game.Red, Rescued: true},
			{ID: "C", Owner: game.Red, At: at(58, 36), State: game.Guarded, Holder: game.Blue},
			{ID: "X", Owner: game.Blue, At: at(60, 18), State: game.Contested},
			{ID: "Y", Owner: game.Blue, At: at(44, 22), State: game.Untended},
			{ID: "Z", Owner: game.Blue, At: at(41, 36), State: game.Untended, Home: true, Rescued: true},
		},
	}
	u := v.Units
	u[0].Suppression, u[1].Acted, u[2].Acted = 1, true, true
	u[3].Models[0] = game.Model{Number: 1, At: at(52, 6), Hull: game.Hull{Length: inches(4.5), Width: inches(3)}}
	u[5].Where, u[5].Carrier = game.Embarked, 4
	u[6].Joined, u[6].Acted = 2, true
	u[7].Where, u[15].Where = game.InReserve, game.InReserve
	u[10].Suppression, u[10].Badges = 2, []game.Badge{{Name: "dug in", Icon: game.ShieldIcon}}
	u[11].Suppression, u[11].Badges = 7, []game.Badge{{Name: "falling back", Icon: game.FleeIcon}}
	u[13].Models[0].Radius, u[13].Models[0].Injuries = 1181, 2
	u[14].Badges = []game.Badge{{Name: "locked", Icon: game.SwordsIcon}}
	return Scene{View: v, Caption: "3 Rifle Squad shoots 14 Rifle Squad: 5 hits, 1 casualty and 3 suppression.", Marks: []game.Mark{
		{Kind: game.PathMark, Side: game.Red, Points: []game.Point{at(18, 13), at(20, 17), at(23.7, 19)}},
		{Kind: game.ShotMark, Side: game.Red, Points: []game.Point{at(39.8, 12.9), at(50.5, 27)}},
		{Kind: game.CasualtyMark, Side: game.Blue, Points: []game.Point{at(53.3, 28.4)}},
		{Kind: game.FightMark, Points: []game.Point{at(62.4, 17.7)}},
	}}
}

// choosing is a close-up with 25 destinations, two areas and odds.
func choosing() Scene {
	s := battle()
	s.Caption, s.Marks = "Where should 2 go?", nil
	for _, reach := range []float64{9, 6} {
		area := game.Mark{Kind: game.AreaMark, Radius: 250, Label: fmt.Sprintf("within %v", inches(reach))}
		for i := range 40 * 40 {
			if dx, dy := float64(i%40-20)/2, float64(i/40-20)/2; math.Hypot(dx, dy) <= reach {
				area.Points = append(area.Points, at(26+dx, 20+dy))
			}
		}
		s.Marks = append(s.Marks, area)
	}
	for i := range 25 {
		sin, cos := math.Sincos(float64(i) * 2.4)
		reach := 1.5 + float64(i%4)*1.5
		spot := at(26+reach*sin, 20+reach*cos)
		s.Marks = append(s.Marks, game.Mark{Kind: game.SpotMark, Points: []game.Point{spot}, Label: fmt.Sprint(i + 1)})
		s.Focus = append(s.Focus, spot)
	}
	s.Odds = &game.Odds{Casualties: []float64{.2, .35, .28, .12, .046, .004}, Suppression: []float64{0, .01, .04, .1, .2, .25, .2, .1, .05, .03, .02}, Summary: "About 1.5 casualties."}
	return s
}

// crowd fills a table with units, prisoners and spots, heaped about a few points.
func crowd(seed uint64, width, depth float64, units int) Scene {
	r := rand.New(rand.NewPCG(seed, 1))
	x, y, scatter := r.Float64()*width, r.Float64()*depth, 8+r.Float64()*width
	near := func() (float64, float64) {
		return min(max(x+(r.Float64()-0.5)*scatter, 0.5), width-4), min(max(y+(r.Float64()-0.5)*scatter, 0.5), depth-5)
	}
	s := Scene{View: game.View{Title: "Crowd", Turn: 1, ToAct: game.Blue, Map: game.Map{Width: inches(width), Depth: inches(depth)}}}
	sides := []game.Side{game.Red, game.Blue, game.Nobody}
	for i := range units {
		ux, uy := near()
		u := squad(game.UnitID(i+1), sides[i%2], ux, uy, 1+r.IntN(10), game.Bearing(r.IntN(360)))
		u.Suppression, u.Acted = r.IntN(3)*r.IntN(7), r.IntN(2) == 0
		if r.IntN(4) == 0 {
			u.Models[0].Wounds, u.Models[0].Injuries = 3, 1
			u.Badges = []game.Badge{{Name: "dug in", Icon: game.ShieldIcon}}
		}
		if len(u.Models) == 1 {
			u.Models[0].Hull = game.Hull{Length: inches(5), Width: inches(3)}
		}
		s.View.Units = append(s.View.Units, u)
	}
	for i := range 6 {
		spot := s.View.Units[i/3].Models[0].At.Add(at(float64(i%3), 0))
		s.View.Objectives = append(s.View.Objectives, game.Objective{ID: game.ObjectiveID(rune('A' + i)), Owner: sides[i%3], At: spot, State: game.Contested})
		tx, ty := near()
		s.View.Map.Terrain = append(s.View.Map.Terrain, game.Terrain{Name: fmt.Sprint("Ruin ", i), Polygon: block(tx, ty, 4, 5), Cover: 2})
	}
	for i := range r.IntN(26) {
		s.Marks = append(s.Marks, game.Mark{Kind: game.SpotMark, Points: []game.Point{at(near())}, Label: fmt.Sprint("s", i)})
	}
	return s
}

// skirmish is the hand-off in which unit 1 moves an inch and shoots, and unit 2 loses its last model.
func skirmish(after game.View) Scene {
	before := after
	before.Units = slices.Clone(after.Units)
	firer, target := &before.Units[0], &before.Units[1]
	firer.Models = slices.Clone(firer.Models)
	for i := range firer.Models {
		firer.Models[i].At.Y += game.Inch
	}
	fallen := game.Model{Number: 99, At: target.Models[0].At.Add(at(0, 1)), Radius: 492}
	target.Models = append(slices.Clone(target.Models), fallen)
	from := after.Units[0].Models[0].At
	return HandOff(before, after, []game.Event{
		{Kind: game.Moved, Unit: firer.ID, Marks: []game.Mark{{Kind: game.PathMark, Side: firer.Side, Points: []game.Point{firer.Models[0].At, from}}}},
		{Kind: game.Attacked, Unit: firer.ID, Marks: []game.Mark{{Kind: game.ShotMark, Side: firer.Side, Target: target.ID, Points: []game.Point{from, fallen.At}}}},
		{Kind: game.Harmed, Marks: []game.Mark{{Kind: game.CasualtyMark, Side: target.Side, Points: []game.Point{fallen.At}}}},
	})
}

// dungeon is the largest table, with a picture and 3,000 walls.
func dungeon(t testing.TB) Scene {
	s := crowd(3, 240, 240, 12)
	r := rand.New(rand.NewPCG(1, 1))
	for i := range 3000 {
		size := [2]float64{4, 0.1}
		outline := block(float64(r.IntN(59)*4), float64(r.IntN(59)*4), size[i%2], size[1-i%2])
		s.View.Map.Terrain = append(s.View.Map.Terrain, game.Terrain{Polygon: outline, Impassable: true, BlocksSight: true})
	}
	s.View.Map.Picture = photograph(t)
	return s
}

// photograph is black in the north-west, and grows red to the east and green to the south.
func photograph(t testing.TB) []byte {
	img := image.NewRGBA(image.Rect(0, 0, 256, 256))
	for i := range 256 * 256 {
		img.SetRGBA(i%256, i/256, color.RGBA{uint8(i % 256), uint8(i / 256), 0, 0xff})
	}
	var out bytes.Buffer
	if err := jpeg.Encode(&out, img, nil); err != nil {
		t.Fatal(err)
	}
	return out.Bytes()
}
