package terminal

import (
	"testing"

	"umpire/internal/compattest"
)

func TestPromisedJSON(t *testing.T) {
	compattest.Keep(t, "testdata/promised.txt", compattest.JSONFields[answer]("play"))
}
