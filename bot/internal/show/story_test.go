package show

import (
	"strings"
	"testing"

	"umpire/app/games"
	"umpire/engine/game"
)

func TestAnOutcomeSaysWhyTheScoreChanged(t *testing.T) {
	freed := func(id game.ObjectiveID, home bool) game.Objective {
		return game.Objective{ID: id, Owner: game.Red, State: game.Controlled, Holder: game.Red, Rescued: true, Home: home}
	}
	contested := game.Objective{ID: "C", Owner: game.Red, State: game.Contested}
	marker := game.Objective{ID: "A", State: game.Controlled, Holder: game.Blue}
	for want, change := range map[string][2][]game.Objective{
		"Red's prisoners A and B are home. Red's prisoner C no longer counts (contested).": {
			{freed("A", false), freed("B", false), freed("C", false)}, {freed("A", true), freed("B", true), contested},
		},
		"Red's prisoner C is freed, and counts.":    {{contested}, {freed("C", false)}},
		"Blue now holds marker A.":                  {{{ID: "A", State: game.Untended}}, {marker}},
		"Blue no longer holds marker A (untended).": {{marker}, {{ID: "A", State: game.Untended}}},
		"": {{marker, contested}, {marker, contested}},
	} {
		s := Story{Before: game.View{Turn: 2, Objectives: change[0]}, After: game.View{Turn: 2, Objectives: change[1]}}
		if got := s.Outcome().String(); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestAUnitsLastModelIsOneLoss(t *testing.T) {
	was := game.Unit{ID: 2, Side: game.Red, Name: "Second Section", Where: game.OnTable, Lost: 4}
	now := was
	now.Where, now.Lost = game.Destroyed, 5
	s := Story{Before: game.View{Units: []game.Unit{was}}, After: game.View{Units: []game.Unit{now}}}
	if got, want := s.Outcome().String(), "Red lost 1 model: Second Section is wiped out."; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestALongStoryMergesItsLikeLines(t *testing.T) {
	var s Story
	var events []game.Event
	at := game.Point{X: 19 * game.Inch, Y: 20 * game.Inch}
	for id := game.UnitID(1); id <= 9; id++ {
		s.After.Units = append(s.After.Units, game.Unit{ID: id, Name: "Squad"})
		events = append(events, game.Event{Kind: game.Moved, Act: game.ActMove, Unit: id, Text: "It moves.", Facts: game.Facts{At: at, Distance: 6 * game.Inch}})
	}
	for _, id := range []game.ObjectiveID{"A", "B", "A"} {
		events = append(events, game.Event{Kind: game.Escorted, Act: game.ActEscort, Text: "It is escorted.", Facts: game.Facts{At: at, Objectives: []game.ObjectiveID{id}}})
	}
	events = append(events, game.Event{Kind: game.Moved, Act: game.ActFlee, Text: "Gang (11) flees to G7 (19,20.5)."})
	s.Entries = games.History{{Entry: games.Entry{Kind: games.Ordered, Events: events}}}
	got := s.Lines().String()
	if !strings.HasPrefix(got, "• Moved: Squad (1) to G7, Squad (2) to G7, ") ||
		!strings.HasSuffix(got, "Squad (9) to G7.\n• Prisoners escorted: B to G7, A to G7.\n• Gang (11) flees to G7.") {
		t.Errorf("got %q", got)
	}
}
