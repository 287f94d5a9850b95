package render

import (
	"bytes"
	"image/png"
	"strings"
	"testing"

	"umpire/engine/game"
)

func TestAReviewOfAnyLengthIsCharted(t *testing.T) {
	for _, entries := range []int{1, 2, 2000} {
		var r game.Review
		for i := range entries {
			r.Swings = append(r.Swings, game.Swing{Number: uint64(i), Turn: i / 300, After: game.Prospects{Red: 0.3, Draw: 0.3, Blue: 0.4}})
		}
		r.Swings[entries-1].Side, r.Swings[entries-1].Gains = game.Blue, game.Gains{Decision: -0.2, Dice: 0.05}
		r.Mistakes = []game.Mistake{{Number: uint64(entries - 1), Side: game.Blue}}
		picture := DrawReview(r, game.PerSide[string]{Red: strings.Repeat("W", 200)})
		chart, err := png.Decode(bytes.NewReader(picture.Data))
		if err != nil || !strings.Contains(picture.Alt, "Blue −20 and +5") {
			t.Fatalf("%d entries give %q, %v", entries, picture.Alt, err)
		}
		topRed, _, topBlue, _ := chart.At(chartLeft+50, 150).RGBA()
		lowRed, _, lowBlue, _ := chart.At(chartLeft+50, 420).RGBA()
		if topBlue <= topRed || lowRed <= lowBlue {
			t.Errorf("with %d entries, Blue is not at the top and Red at the bottom", entries)
		}
	}
}
