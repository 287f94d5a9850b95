package season

import (
	"testing"

	"umpire/internal/promise"
)

func TestPromisedJSON(t *testing.T) {
	promise.Keep(t, "testdata/promised.txt", promise.JSONFields[leagueFile]("league"))
}
