package simulate

import (
	"testing"

	"umpire/internal/compattest"
)

// The first two are Newcombe's worked examples of the score interval (Statistics in Medicine, 1998).
func TestShareIntervals(t *testing.T) {
	for _, want := range []share{{81, 263, 0.255, 0.366}, {0, 20, 0, 0.161}, {0, 0, 0, 1}} {
		if got := newShare(want.Count, want.Of); got != want {
			t.Errorf("got %#v, want %#v", got, want)
		}
	}
}

func TestPromisedJSON(t *testing.T) {
	compattest.Keep(t, "testdata/promised.txt", compattest.JSONFields[balance]("simulate"))
}
