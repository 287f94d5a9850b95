package vtt_test

import (
	"bytes"
	"encoding/base64"
	"encoding/binary"
	"fmt"
	"hash/crc32"
	"image"
	"image/png"
	"math"
	"slices"
	"strings"
	"testing"

	"umpire/engine"
	"umpire/engine/game"
	"umpire/engine/internal/geom"
	"umpire/engine/internal/importer/vtt"
	"umpire/engine/internal/roster"
)

// yard is a crop, 24 squares each way. A wall with a door in it runs right across, and off both sides.
const yard = `{"format": 0.3, "resolution": {"map_origin": {"x": 10, "y": 20}, "map_size": {"x": 24, "y": 24}, "pixels_per_grid": 8},
"line_of_sight": [[{"x": 0, "y": 30}, {"x": 20, "y": 30}], [{"x": 22, "y": 30}, {"x": 90, "y": 30}], [{"x": 70, "y": 1}, {"x": 80, "y": 1}]],
"portals": [{"position": {"x": 21, "y": 30}, "bounds": [{"x": 20, "y": 30}, {"x": 22, "y": 30}], "closed": true},
 {"position": {"x": 1, "y": 1}, "bounds": [{"x": 0, "y": 1}, {"x": 2, "y": 1}], "closed": true}],
"image": ""}`

func yardWith(from, to string) []byte { return []byte(strings.Replace(yard, from, to, 1)) }

func pictured(picture []byte) []byte {
	return yardWith(`"image": "`, `"image": "`+base64.StdEncoding.EncodeToString(picture))
}

func plainPNG(t testing.TB, width, height int) []byte {
	var out bytes.Buffer
	if err := png.Encode(&out, image.NewGray(image.Rect(0, 0, width, height))); err != nil {
		t.Fatal(err)
	}
	return out.Bytes()
}

func imported(t *testing.T, file []byte, o game.ImportOptions) game.Import {
	t.Helper()
	found, err := engine.Import(file, o)
	if err != nil {
		t.Fatal(err)
	}
	return found
}

func blocked(m *game.Map, x, y game.Length) bool {
	return slices.ContainsFunc(m.Terrain, func(t game.Terrain) bool {
		return t.Impassable && t.BlocksSight && geom.Contains(t.Polygon, game.Point{X: x * game.Inch, Y: y * game.Inch})
	})
}

func TestWallsAreShiftedFlippedAndClipped(t *testing.T) {
	found := imported(t, []byte("\ufeff"+yard), game.ImportOptions{})
	if want := (game.Grid{Columns: 24, Rows: 24, Scale: 2 * game.Inch, Doors: 1}); *found.Grid != want {
		t.Errorf("got %+v", found.Grid)
	}
	if m := found.Map; len(m.Terrain) != 3 || !blocked(m, 0, 28) || !blocked(m, 22, 28) || !blocked(m, 48, 28) || blocked(m, 5, 20) {
		t.Errorf("got %+v", m.Terrain)
	}
	if notes := strings.Join(found.Ignored, "\n"); strings.Count(notes, "(1): left out") != 2 {
		t.Errorf("got %s", notes)
	}
	for _, open := range []game.Import{
		imported(t, []byte(yard), game.ImportOptions{OpenDoors: true}),
		imported(t, yardWith("true", "false"), game.ImportOptions{}),
	} {
		if blocked(open.Map, 22, 28) || len(open.Warnings) > 0 || open.Grid.Doors != 1 {
			t.Errorf("with the door open: %+v", open.Report)
		}
	}
}

func TestAnUnsuitableMapSaysWhatWouldDo(t *testing.T) {
	room := `[{"x": 10, "y": 37}, {"x": 13, "y": 37}, {"x": 13, "y": 50}], [{"x": 70`
	for want, found := range map[string]game.Import{
		`line. It would with its doors open, at a scale of 2"`:             imported(t, []byte(yard), game.ImportOptions{}),
		`needs at least 36" by 48". It would at a scale of 2" to a square`: imported(t, []byte(yard), game.ImportOptions{Scale: game.Inch, OpenDoors: true}),
		"Neither a larger scale nor open doors":                            imported(t, yardWith(`{"x": 22, "y": 30}, {"x": 90`, `{"x": 2, "y": 30}, {"x": 90`), game.ImportOptions{}),
		"On red's side, there is no way across the table from A3":          imported(t, yardWith(`[{"x": 70`, room), game.ImportOptions{OpenDoors: true}),
	} {
		if !strings.Contains(strings.Join(found.Warnings, "\n"), want) {
			t.Errorf("got %q, want %q", found.Warnings, want)
		}
	}
}

func TestThePictureIsShrunkOnce(t *testing.T) {
	found := imported(t, pictured(plainPNG(t, 2592, 100)), game.ImportOptions{})
	if config, format, err := image.DecodeConfig(bytes.NewReader(found.Map.Picture)); err != nil || format != "jpeg" || config.Width != 1296 || config.Height != 50 {
		t.Errorf("got a %s of %+v: %v", format, config, err)
	}
	if again := imported(t, found.File, game.ImportOptions{}); !bytes.Equal(again.File, found.File) {
		t.Error("importing an export changed it")
	}
	broken := imported(t, pictured(plainPNG(t, 50, 50)[:60]), game.ImportOptions{})
	if broken.Map.Picture != nil || !strings.Contains(strings.Join(broken.Ignored, ""), "the table is plain") {
		t.Errorf("got %q", broken.Ignored)
	}
}

func zigzag(corners int, length float64) string {
	var points []string
	for i := range corners {
		points = append(points, fmt.Sprintf(`{"x": %v, "y": %d}`, 10+length*float64(i)/float64(corners), 30+i%2))
	}
	return "[" + strings.Join(points, ",") + `], [{"x": 70`
}

func TestRefusals(t *testing.T) {
	// Only the header claims the size, so this is refused for its size only if that is checked before decoding.
	vast := plainPNG(t, 1, 1)
	binary.BigEndian.PutUint64(vast[16:], 30_000<<32|30_000)
	binary.BigEndian.PutUint32(vast[29:], crc32.ChecksumIEEE(vast[12:29]))
	for want, file := range map[string][]byte{
		"30000 by 30000 pixels":       pictured(vast),
		"and the limit is 1000":       yardWith(`[{"x": 70`, zigzag(5000, 24)),
		"120 corners in the square":   yardWith(`[{"x": 70`, zigzag(500, 6)),
		"limit of 1000000 brackets":   yardWith(`[{"x": 70`, strings.Repeat("[],", 500_000)+`[{"x": 70`),
		"from 1 to 480 each way":      yardWith(`"x": 24`, `"x": -24`),
		"has no resolution.map_size":  yardWith("map_size", "size"),
		"squares from the map":        yardWith(`"x": 90`, `"x": 1e300`),
		"line 2: line_of_sight":       yardWith(`"x": 90`, `"x": "far"`),
		"line 2: the file is damaged": []byte(yard[:200]),

		"line 1: JSON cannot hold a comment":                        []byte("// mine\n" + yard),
		"line 2: JSON cannot hold a comment":                        yardWith(`"x": 90`, `/* far */ "x": 90`),
		"line 3: JSON cannot hold a comment":                        []byte("```dd2vtt\n\n/* my\nyard */" + yard + "```"),
		"resolution.map_size.x needs a number, not text in quotes;": yardWith(`"x": 24`, `"x": "24"`),
		"line_of_sight.x needs a number, not one so large;":         yardWith(`"x": 90`, `"x": 1e999`),
		"portals.closed needs true or false, not a number;":         yardWith("true", "1"),
	} {
		if _, err := engine.Check(file); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
	if _, err := engine.Import([]byte(yard), game.ImportOptions{Scale: 11 * game.Inch}); err == nil || !strings.Contains(err.Error(), `fits is 10"`) {
		t.Errorf("got %v", err)
	}
}

// checkPlan holds a map to the rules of a map file, which include simple polygons, and to the table's edges.
func checkPlan(t *testing.T, file []byte, scale game.Length) {
	plan, err := vtt.Read(file)
	if err != nil {
		return
	}
	m, err := plan.Map(scale, false)
	if err != nil {
		return
	}
	if _, err := roster.ReadMap(roster.WriteMap(m)); err != nil {
		t.Fatal(err)
	}
	area := geom.Box{Max: game.Point{X: m.Width, Y: m.Depth}}
	for _, piece := range m.Terrain {
		if area.Join(geom.BoxOf(piece.Polygon...)) != area {
			t.Fatalf("%v is off the table", piece.Polygon)
		}
	}
}

func TestWallsAtEveryAngleAreSimpleAndOnTheTable(t *testing.T) {
	angles := 720
	if testing.Short() {
		angles = 36
	}
	for i := range angles {
		y, x := math.Sincos(float64(i))
		reach, north := float64(1+i%9*(i%9))/64, 20+float64(i%3)*12
		wall := fmt.Sprintf(`[{"x": %v, "y": %v}, {"x": %v, "y": %v}],`, 10+x/50, north, 10+x*reach, north+y*reach)
		checkPlan(t, yardWith(`[{"x": 70`, wall+`[{"x": 70`), 1500)
	}
}

func FuzzPlan(f *testing.F) {
	f.Add([]byte(yard), uint16(2000))
	f.Add(pictured(plainPNG(f, 4, 4)), uint16(500))
	f.Add(yardWith(`[{"x": 70`, zigzag(7, 24)), uint16(3333))
	f.Fuzz(func(t *testing.T, file []byte, scale uint16) { checkPlan(t, file, game.Length(scale)) })
}
