package rules

import (
	"testing"

	"umpire/engine/game"
)

func TestAShotsRangeIsFineOnlyWhereThatDecidesARule(t *testing.T) {
	for gap, want := range map[game.Length]string{25001: `25"`, 12970: `13"`, 23980: `24"`, 24020: `24.02"`} {
		if got := ShotRange(gap, []game.Length{24 * game.Inch}); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}
