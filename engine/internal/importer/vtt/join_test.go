package vtt_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	"umpire/engine/game"
)

func plan(walls []string, doors string) []byte {
	return fmt.Appendf(nil, `{"resolution": {"map_size": {"x": 24, "y": 24}}, "line_of_sight": [%s], "portals": [%s]}`, strings.Join(walls, ","), doors)
}

func TestACurveSavedAsShortLinesIsJoined(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, n := range []int{32, 150, 600} {
		for _, layout := range []struct {
			turn, jitter float64
			copies       int
		}{{1, 0, 1}, {0.5, 0, 1}, {1, 0, 2}, {1, 0.0005, 1}} {
			at := func(i int) string {
				y, x := math.Sincos(2 * math.Pi * layout.turn * float64(i) / float64(n))
				return fmt.Sprintf(`{"x": %.4f, "y": %.4f}`, 12+0.4*x+layout.jitter*random.Float64(), 12+0.4*y)
			}
			var lines []string
			for _, i := range random.Perm(n * layout.copies) {
				flip := random.IntN(2)
				lines = append(lines, "["+at(i%n+flip)+","+at(i%n+1-flip)+"]")
			}
			m := imported(t, plan(lines, ""), game.ImportOptions{}).Map
			if pieces := len(m.Terrain); pieces < 3 || pieces > 14 {
				t.Errorf("%d lines, %+v: %d pieces", n, layout, pieces)
			}
		}
	}
}

func TestJoiningClosesNoGap(t *testing.T) {
	m := imported(t, plan([]string{`[{"x": 2, "y": 12}, {"x": 11.8, "y": 12}]`, `[{"x": 12.2, "y": 12}, {"x": 20, "y": 12}]`}, ""), game.ImportOptions{}).Map
	if blocked(m, 24, 24) || !blocked(m, 23, 24) {
		t.Errorf("got %+v", m.Terrain)
	}
}

func TestADoorIsCountedWhereItIsDrawn(t *testing.T) {
	for door, want := range map[string]int{
		`"position": {"x": 1.5, "y": -0.01}, "bounds": [{"x": 4, "y": 12}, {"x": 5.5, "y": 12}]`: 1,
		`"position": {"x": -1, "y": 12}, "bounds": [{"x": -3, "y": 12}, {"x": 1, "y": 12}]`:      1,
		`"position": {"x": 5, "y": 5}, "bounds": [{"x": 40, "y": 12}, {"x": 41, "y": 12}]`:       0,
		`"position": {"x": 5, "y": 5}`: 0,
	} {
		if got := imported(t, plan(nil, "{"+door+"}"), game.ImportOptions{}).Grid.Doors; got != want {
			t.Errorf("%s counts as %d", door, got)
		}
	}
}
