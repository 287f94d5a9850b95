package maps

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"umpire/engine/game"
	"umpire/engine/internal/geom"
	"umpire/engine/internal/roster"
	"umpire/engine/notation"
)

const zone = 12 * game.Inch

var widths = map[game.Size]game.Length{game.Quick: 48 * game.Inch, game.Standard: 72 * game.Inch}

func TestBuiltInMaps(t *testing.T) {
	count := map[game.Size]int{}
	for _, entry := range All() {
		count[entry.Size]++
		t.Run(entry.Name, func(t *testing.T) {
			checkTable(t, entry.Map, entry.Size)
			if found, ok := Find(strings.ToUpper(entry.Name)); !ok || found.Name != entry.Name {
				t.Errorf("Find gave %q, %v", found.Name, ok)
			}
		})
	}
	if diff := cmp.Diff(map[game.Size]int{game.Quick: 3, game.Standard: 3}, count); diff != "" {
		t.Error(diff)
	}
	for _, name := range []string{"", "random", "atlantis"} {
		if found, ok := Find(name); ok {
			t.Errorf("Find(%q) gave %s", name, found.Name)
		}
	}
}

func TestRandomMaps(t *testing.T) {
	seeds := 100
	if testing.Short() {
		seeds = 3
	}
	for _, size := range []game.Size{game.Quick, game.Standard} {
		different := map[string]bool{}
		for seed := range uint64(seeds) {
			table := Random(seed, size)
			t.Run(fmt.Sprint(size, seed), func(t *testing.T) { checkTable(t, table, size) })
			if diff := cmp.Diff(table, Random(seed, size)); diff != "" {
				t.Fatalf("seed %d gave two maps:\n%s", seed, diff)
			}
			different[fmt.Sprint(table.Terrain)] = true
		}
		if len(different) != seeds {
			t.Errorf("%d seeds gave %d %s maps", seeds, len(different), size)
		}
	}
}

func checkTable(t *testing.T, table game.Map, size game.Size) {
	t.Helper()
	if table.Width != widths[size] || table.Depth != 48*game.Inch || len(table.Terrain) < 8 || len(table.Terrain) > 14 {
		t.Errorf("%v by %v, with %d pieces", table.Width, table.Depth, len(table.Terrain))
	}
	read, err := roster.ReadMap(roster.WriteMap(table))
	if diff := cmp.Diff(table, read); err != nil || diff != "" {
		t.Errorf("does not read back: %v\n%s", err, diff)
	}
	for i, piece := range table.Terrain {
		checkPiece(t, table, piece)
		for _, other := range table.Terrain[:i] {
			if geom.Apart(piece.Polygon, other.Polygon) < geom.SpanOf(3*game.Inch/2) {
				t.Errorf("a model can hardly pass between %s and %s", piece.Name, other.Name)
			}
		}
	}
	checkMix(t, table)
}

func checkPiece(t *testing.T, table game.Map, piece game.Terrain) {
	t.Helper()
	if !slices.ContainsFunc(table.Terrain, func(other game.Terrain) bool { return twins(table, piece, other) }) {
		t.Errorf("%s has no twin", piece.Name)
	}
	place, err := notation.Place(game.View{Map: table}, piece.Name)
	if err != nil || place.Terrain != piece.Name || len(strings.Fields(piece.Name)) > 2 {
		t.Errorf("the name %q reads as %+v, %v", piece.Name, place, err)
	}
	if n := room(piece, table.Depth); piece.Cover > 0 && n < 7 {
		t.Errorf("%s holds only %d models", piece.Name, n)
	}
	if piece.Cover > 0 && geom.Nearer(piece.Polygon, game.Point{X: zone, Y: zone}, game.Point{X: table.Width - zone, Y: zone}, geom.SpanOf(2*game.Inch)) {
		t.Errorf("%s shelters a guard on the prisoners' line", piece.Name)
	}
	if !piece.Impassable {
		return
	}
	if geom.Nearer(piece.Polygon, game.Point{Y: zone}, game.Point{X: table.Width, Y: zone}, geom.SpanOf(game.Inch)) {
		t.Errorf("%s is on the prisoners' line", piece.Name)
	}
	for quarter := range game.Length(3) {
		marker := game.Point{X: table.Width * (quarter + 1) / 4, Y: table.Depth / 2}
		if geom.Nearer(piece.Polygon, marker, marker, geom.SpanOf(game.Inch)) {
			t.Errorf("%s is on the marker at %v", piece.Name, marker)
		}
	}
}

func twins(table game.Map, a, b game.Terrain) bool {
	for _, corner := range a.Polygon {
		if !slices.Contains(b.Polygon, game.Point{X: table.Width - corner.X, Y: table.Depth - corner.Y}) {
			return false
		}
	}
	return len(a.Polygon) == len(b.Polygon) && a.Cover == b.Cover &&
		a.Difficult == b.Difficult && a.BlocksSight == b.BlocksSight && a.Impassable == b.Impassable
}

// room counts the models that stand in a piece, half an inch apart, with their bases south of a line.
func room(piece game.Terrain, southOf game.Length) int {
	const pitch, radius = 3 * game.Inch / 2, game.Inch / 2
	n := 0
	for y := southOf - radius; y > 0; y -= pitch {
		for x := radius; x < standardWidth; x += pitch {
			if geom.Contains(piece.Polygon, game.Point{X: x, Y: y}) {
				n++
			}
		}
	}
	return n
}

// checkMix looks at red's half alone: the twins give blue the same.
func checkMix(t *testing.T, table game.Map) {
	t.Helper()
	crosses := func(a, b game.Point) func(game.Terrain) bool {
		return func(p game.Terrain) bool { return p.BlocksSight && geom.Crosses(p.Polygon, a, b) }
	}
	for want, is := range map[string]func(game.Terrain) bool{
		"light cover":      func(p game.Terrain) bool { return p.Cover == 1 },
		"heavy cover":      func(p game.Terrain) bool { return p.Cover == 2 },
		"difficult ground": func(p game.Terrain) bool { return p.Difficult },
		"woods or ruins":   func(p game.Terrain) bool { return p.BlocksSight && p.Cover > 0 },
		"building":         func(p game.Terrain) bool { return p.Impassable },
		"cover for a unit in the deployment zone": func(p game.Terrain) bool { return p.Cover > 0 && room(p, zone) >= 7 },
		"forward cover over 12 inches from the enemy's zone": func(p game.Terrain) bool {
			return p.Cover > 0 && room(p, table.Depth/2)-room(p, zone) >= 7
		},
		"screen across the middle": crosses(game.Point{X: table.Width / 2, Y: zone}, game.Point{X: table.Width / 2, Y: table.Depth - zone}),
	} {
		if !slices.ContainsFunc(table.Terrain, is) {
			t.Errorf("there is no %s", want)
		}
	}
	lanes, blocked := 0, 0
	for from := game.Inch; from < table.Width; from += 2 * game.Inch {
		for to := game.Inch; to < table.Width; to += 2 * game.Inch {
			if lanes++; slices.ContainsFunc(table.Terrain, crosses(game.Point{X: from, Y: zone}, game.Point{X: to, Y: table.Depth - zone})) {
				blocked++
			}
		}
	}
	if percent := 100 * blocked / lanes; percent < 40 || percent > 97 {
		t.Errorf("%d%% of the lines between the zones are blocked", percent)
	}
}
