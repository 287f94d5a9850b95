package engine_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	"umpire/engine"
	"umpire/engine/game"
)

// mapFile builds the YAML of a map.
type mapFile struct{ strings.Builder }

const (
	wallTraits = "impassable, blocks-sight"
	woodTraits = "cover, difficult, blocks-sight"
)

func newMapFile(width, depth float64) *mapFile {
	m := &mapFile{}
	fmt.Fprintf(m, "name: Trial\ntable: [%g, %g]\nterrain:\n", width, depth)
	return m
}

func (m *mapFile) polygon(traits string, corners ...[2]float64) {
	m.WriteString("  - {polygon: [")
	for _, at := range corners {
		fmt.Fprintf(m, "[%.3f, %.3f], ", at[0], at[1])
	}
	fmt.Fprintf(m, "], traits: [%s]}\n", traits)
}

func (m *mapFile) block(traits string, x, y, width, depth float64) {
	m.polygon(traits, [2]float64{x, y}, [2]float64{x + width, y}, [2]float64{x + width, y + depth}, [2]float64{x, y + depth})
}

// blob is a round piece whose every other corner is drawn in by a share of its radius.
func (m *mapFile) blob(traits string, x, y, radius, dent float64, corners int) {
	outline := make([][2]float64, corners)
	for i := range outline {
		sin, cos := math.Sincos(2 * math.Pi * float64(i) / float64(corners))
		out := radius * (1 - dent*float64(i%2))
		outline[i] = [2]float64{x + out*sin, y + out*cos}
	}
	m.polygon(traits, outline...)
}

func (m *mapFile) bytes() []byte { return []byte(m.String()) }

// scattered calls add for random points of a table.
func scattered(width, depth float64, count int, add func(m *mapFile, x, y float64)) []byte {
	m, random := newMapFile(width, depth), rand.New(rand.NewPCG(1, 3))
	for range count {
		add(m, random.Float64()*width, random.Float64()*depth)
	}
	return m.bytes()
}

func woods(width, depth float64, count int, radius float64, corners int) []byte {
	return scattered(width, depth, count, func(m *mapFile, x, y float64) { m.blob(woodTraits, x, y, radius, 0.1, corners) })
}

func pillars(width, depth float64, count int, radius float64, corners int) []byte {
	return scattered(width, depth, count, func(m *mapFile, x, y float64) { m.blob(wallTraits, x, y, radius, 0, corners) })
}

// rooms is a square table of rooms with a door in every wall. Each wall is built of some pieces either side of its door.
func rooms(across int, room float64, pieces int) []byte {
	const door, thick = 2, 0.2
	m, random := newMapFile(float64(across)*room, float64(across)*room), rand.New(rand.NewPCG(1, 4))
	for i := range across * across {
		x, y, before := float64(i%across)*room, float64(i/across)*room, 0.5+random.Float64()*(room-door-1)
		for _, part := range [][2]float64{{0, before}, {before + door, room - before - door}} {
			length := part[1] / float64(pieces)
			for n := range pieces {
				m.block(wallTraits, x+part[0]+float64(n)*length, y, length, thick)
				m.block(wallTraits, x, y+part[0]+float64(n)*length, thick, length)
			}
		}
	}
	return m.bytes()
}

// army is a force of like units, whose models each have some guns.
type army struct {
	units, models, guns int
	// base is in millimetres.
	base int
	// markers makes the guns blasts and templates.
	markers bool
	shots   int
}

func (a army) file(rules game.RulesetID) []byte {
	var guns []string
	for i := range a.guns {
		gun := fmt.Sprintf("RNG: 48, SHO: %d, PEN: %d, DAM: %d", a.shots, 1+i%6, 1+i%2)
		marker := []string{"AoE (LB), Ind Fire", "AoE (SPR)", "AoE (SB)"}[i%3]
		if rules == "classic" {
			gun = fmt.Sprintf("range: %s, S: %d, AP: %d, type: Assault %d", map[bool]string{true: "template", false: "48"}[a.markers && i%2 == 0], 2+i%6, 4+i%3, a.shots)
			marker = []string{"Template", "Large Blast"}[i%2]
		}
		if a.markers {
			gun += ", abilities: [" + marker + "]"
		}
		guns = append(guns, fmt.Sprintf("{name: Gun %d, %s}", i, gun))
	}
	file, kind := fmt.Sprintf("name: Host\nrules: %s\nsize: standard\nunits:\n", rules), "profile: {MV: 7, EVS: 4, SKL: 2, AV: 2, MAS: 2, FOR: 1, WP: 2}"
	if rules == "classic" {
		kind = "type: Regular"
	}
	for i := range a.units {
		file += fmt.Sprintf("  - {name: Squad %d, scoring: true, models: [{%s, count: %d, base: %d, weapons: [%s]}]}\n", i, kind, a.models, a.base, strings.Join(guns, ", "))
	}
	return []byte(file)
}

func TestImportStatesItsLimitsAndStoredFilesPassThem(t *testing.T) {
	if testing.Short() {
		t.Skip("it imports the largest files")
	}
	one := func(a army) []byte {
		a.units = 1
		return a.file("classic")
	}
	many := func(units, models int) []byte {
		return army{units: units, models: models, guns: 1, base: 25, shots: 1}.file("classic")
	}
	for name, c := range map[string]struct {
		within, beyond []byte
		says           string
	}{
		"models":  {one(army{models: 60, guns: 1, base: 25, shots: 1}), one(army{models: 100, guns: 1, base: 25, shots: 1}), "100 models, and the limit is 60"},
		"bases":   {one(army{models: 15, guns: 1, base: 100, shots: 1}), one(army{models: 16, guns: 1, base: 100, shots: 1}), "100 mm the limit is 15"},
		"weapons": {one(army{models: 60, guns: 10, base: 25, shots: 1}), one(army{models: 60, guns: 11, base: 25, shots: 1}), "660 weapons, and the limit is 600"},
		"shots":   {one(army{models: 30, guns: 1, base: 25, shots: 20}), one(army{models: 31, guns: 1, base: 25, shots: 20}), "620 shots"},
		"markers": {one(army{models: 30, guns: 1, base: 25, shots: 1, markers: true}), one(army{models: 31, guns: 1, base: 25, shots: 1, markers: true}), "31 blasts"},
		"units":   {many(50, 1), many(51, 1), "51 units, and the limit is 50"},
		"army":    {many(30, 10), many(31, 10), "310 models, and the limit is 300"},
		"pieces":  {woods(240, 240, 1000, 1, 4), woods(240, 240, 1001, 1, 4), "1001 pieces of terrain, and the limit is 1000"},
		"length":  {woods(240, 240, 1000, 1, 6), woods(72, 48, 4000, 3, 4), "punctuation marks. A map may have 1000 pieces"},
		"corners": {woods(240, 240, 12, 3, 500), woods(240, 240, 13, 3, 500), "6500 corners in all"},
		"heaps":   {woods(72, 48, 500, 3, 4), woods(72, 48, 1000, 8, 4), "limit of 64 pieces"},
	} {
		t.Run(name, func(t *testing.T) {
			if _, err := engine.Import(c.within, game.ImportOptions{}); err != nil {
				t.Errorf("within the limit: %v", err)
			}
			if _, err := engine.Import(c.beyond, game.ImportOptions{}); err == nil || !strings.Contains(err.Error(), c.says) {
				t.Errorf("beyond the limit: %v, want %q", err, c.says)
			}
			found, err := engine.Import(c.beyond, game.ImportOptions{Stored: true})
			if err != nil {
				t.Fatalf("stored: %v", err)
			}
			setup := game.Setup{Rules: "classic", MapFile: found.File}
			if found.Kind == game.ForceFile {
				setup = game.Setup{Rules: "classic", Size: game.Standard, Seats: game.PerSide[game.Seat]{Red: game.Seat{ForceFile: found.File}}}
			}
			if err := engine.CheckSetup(setup); err != nil {
				t.Errorf("a game with what is stored: %v", err)
			}
		})
	}
}
