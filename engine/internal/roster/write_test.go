package roster

import (
	"bytes"
	"errors"
	"fmt"
	"testing"

	"github.com/google/go-cmp/cmp"

	"umpire/engine/game"
	"umpire/internal/yamlfile"
)

func wantReadBack[T any](t *testing.T, want T, write func(T) []byte, read func([]byte) (T, error)) {
	t.Helper()
	got, err := read(write(want))
	if diff := cmp.Diff(want, got, anywhere); err != nil || diff != "" {
		t.Errorf("%.2000s\ndoes not read back: %v\n%.2000s", write(want), err, diff)
	}
}

func TestAwkwardNamesReadBack(t *testing.T) {
	for _, name := range []string{"null", "12", "A: B #3", `6" gun, "long"`, "“Quoted”", "[x]", "- a", "*a", `a\b`, "Ünit 😀"} {
		wantReadBack(t, Force{
			Name: name, Rules: word("edge"), Size: game.Quick, Faction: word(name), Objective: word(name), Ignored: []string{name},
			Units: []Unit{{ID: 1, Name: name, Abilities: words(name), Groups: []Group{{
				Count: 1, Profile: Stats{"A:": word(name)},
				Weapons: []Weapon{{Name: word(name)}, {Name: word(name), Stats: Stats{"S": word(name)}}},
			}}}},
		}, WriteForce, ReadForce)
	}
}

func TestEveryBaseReadsBack(t *testing.T) {
	if got := formatBase(492); got != "25" {
		t.Errorf("a 25 mm base is written as %s", got)
	}
	for radius := radiusOf(smallestBase * 1000); radius <= radiusOf(largestBase*1000); radius++ {
		root, _ := yamlfile.Parse([]byte(formatBase(radius)))
		if got := readRadius(root); got != radius {
			t.Fatalf("radius %d reads back as %d", radius, got)
		}
	}
}

func walledMap(walls int) game.Map {
	table := game.Map{Width: MaxTable, Depth: MaxTable, Picture: bytes.Repeat([]byte("\x89PNG"), 25_000)}
	for i := range game.Length(walls) {
		x, y := i%70*3001, i/70*3001
		table.Terrain = append(table.Terrain, game.Terrain{
			Polygon:     []game.Point{{X: x, Y: y}, {X: x + 2000, Y: y}, {X: x + 2000, Y: y + 100}, {X: x, Y: y + 100}},
			BlocksSight: true, Impassable: true,
		})
	}
	return table
}

func TestTheMostTerrainReadsBack(t *testing.T) {
	if testing.Short() {
		t.Skip("the map is huge")
	}
	table := walledMap(MaxTerrain)
	file := WriteMap(table)
	got, err := ReadMap(file)
	if err != nil || len(got.Terrain) != MaxTerrain || !bytes.Equal(WriteMap(got), file) || !bytes.Equal(got.Picture, table.Picture) {
		t.Errorf("read %d pieces, %v", len(got.Terrain), err)
	}
}

func BenchmarkReadMap(b *testing.B) {
	for _, walls := range []int{MaxTerrain / 10, MaxTerrain} {
		file := WriteMap(walledMap(walls))
		b.Run(fmt.Sprint(walls), func(b *testing.B) {
			for b.Loop() {
				if _, err := ReadMap(file); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}

func fuzz[T any](f *testing.F, write func(T) []byte, read func([]byte) (T, error)) {
	f.Add([]byte(positionFile))
	for _, example := range documented(f) {
		f.Add(example)
	}
	f.Fuzz(func(t *testing.T, file []byte) {
		got, err := read(file)
		if err == nil {
			wantReadBack(t, got, write, read)
		} else if _, isProblem := errors.AsType[*yamlfile.Problem](err); !isProblem {
			t.Errorf("%v is no Problem", err)
		}
	})
}

func FuzzForce(f *testing.F)    { fuzz(f, WriteForce, ReadForce) }
func FuzzMap(f *testing.F)      { fuzz(f, WriteMap, ReadMap) }
func FuzzPosition(f *testing.F) { fuzz(f, WritePosition, ReadPosition) }
