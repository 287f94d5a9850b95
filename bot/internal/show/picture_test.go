package show

import (
	"testing"

	"umpire/engine/game"
)

func TestACaptionTellsOfEveryUnitThatABlastKillsIn(t *testing.T) {
	harm := func(text string, casualties int) game.Event {
		return game.Event{Kind: game.Harmed, Text: text, Facts: game.Facts{Casualties: casualties}}
	}
	events := []game.Event{{Act: game.ActShoot, Text: "It fires."}, harm("A is unharmed.", 0), harm("B is unharmed.", 0), harm("C loses 2.", 2)}
	if got, want := caption(events), "It fires. A is unharmed. C loses 2."; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
