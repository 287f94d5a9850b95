package terminal

import (
	"testing"

	"umpire/internal/promise"
)

func TestPromisedJSON(t *testing.T) {
	promise.Keep(t, "testdata/promised.txt", promise.JSONFields[answer]("play"))
}
