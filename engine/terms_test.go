package engine_test

import (
	"fmt"
	"maps"
	"strings"
	"testing"

	"umpire/engine"
	"umpire/engine/game"
)

// lastTurn is level, and ends once every unit has acted. Red has a mob and a lone model, and Blue one mob.
func lastTurn(redFallen, blueFallen int) []byte {
	mob := func(fallen, y int) string {
		return fmt.Sprintf("{type: Rabble, at: [[10, %d]]}", y) + strings.Repeat(", {type: Rabble, casualty: 1}", fallen)
	}
	return fmt.Appendf(nil, `{rules: edge, mission: jailbreak, table: [48, 48], turn: 7, units: [
  {id: 1, side: red, models: [%s]}, {id: 2, side: red, models: [%s]}, {id: 11, side: blue, models: [%s]}]}`,
		mob(redFallen, 2), mob(0, 5), mob(blueFallen, 46))
}

func TestLossesDecideALevelGameOnlyIfAskedFor(t *testing.T) {
	for _, test := range []struct {
		tiebreak  game.Tiebreak
		red, blue int
		winner    game.Winner
		says      string
	}{
		{"", 0, 1, game.Draw, "The game is a draw, 0–0."},
		{"None", 0, 1, game.Draw, "The game is a draw, 0–0."},
		{"Losses", 2, 1, game.RedWins, "Red wins, 0–0. The tiebreak on losses decides it: Red lost 34% of its force, and Blue 50%."},
		{game.ByLosses, 1, 0, game.BlueWins, "Blue wins, 0–0. The tiebreak on losses decides it: Blue lost 0% of its force, and Red 25%."},
		{game.ByLosses, 0, 0, game.Draw, "The game is a draw, 0–0. The tiebreak is level too: each side lost 0% of its force."},
	} {
		g, events, err := engine.New(game.Setup{Position: lastTurn(test.red, test.blue), Tiebreak: test.tiebreak}, game.Entropy{})
		if err != nil {
			t.Fatal(err)
		}
		saved, _ := g.Save()
		if g, err = engine.Open(saved); err != nil {
			t.Fatal(err)
		}
		if got := g.View(game.Nobody).Outlook; got.Winner != test.winner || got.OnLosses != (test.winner != game.Draw) {
			t.Errorf("%+v has the outlook %+v", test, got)
		}
		for view := g.View(game.Nobody); !view.Over; view = g.View(game.Nobody) {
			if g, events, err = g.Apply(view.ToAct, g.Default(), game.Entropy{}); err != nil {
				t.Fatal(err)
			}
		}
		if end, last := g.View(game.Nobody), events[len(events)-1].Text; end.Winner != test.winner || end.OnLosses != (test.winner != game.Draw) || last != test.says {
			t.Errorf("%+v ends in %q: %s", test, end.Winner, last)
		}
	}
}

func TestValuesAreReadAsPeopleTypeThem(t *testing.T) {
	read := func(typed string) (game.Values, error) {
		values, err := engine.ParseValues(typed)
		if err != nil {
			return nil, err
		}
		return engine.ResolveValues(values, game.Setup{Rules: "classic"})
	}
	want := game.Values{"classic.move-distance": "7.5", "classic.run-distance": "2D3", "jailbreak.prisoner-spacing": "4"}
	for _, typed := range []string{
		"classic.move-distance=7.5;classic.run-distance=2D3;jailbreak.prisoner-spacing=4",
		" Move Distance = 7,5 inches, run_distance=2D3, prisoner spacing: 4in; ",
		"move-distance=7.5 run-distance=2D3 Jailbreak.prisoner-spacing=4",
		"move distance=7.5 in\nrun distance=2D3 prisoner spacing=4",
	} {
		if got, err := read(typed); err != nil || !maps.Equal(got, want) {
			t.Errorf("%q gives %v, %v", typed, got, err)
		}
	}
	for typed, refusal := range map[string]string{
		"move-distance":                     "needs a name and a value",
		"=4":                                "needs a name and a value",
		"move-distanse=4":                   "Did you mean move-distance?",
		"move-distance=40":                  "classic.move-distance: “40” is not a length from 1 to 12 inches",
		"edge.short-range=8":                "a value of edge, which this game does not use",
		"marker-points=2":                   "a value of contested-ground",
		"run-distance=plenty":               "classic.run-distance",
		"cover-save=3;classic.cover-save=5": "given twice",
		strings.Repeat("a=1;", 300):         "limit of 1000",
	} {
		if _, err := read(typed); err == nil || !strings.Contains(err.Error(), refusal) {
			t.Errorf("%q gives %v, want %q", typed, err, refusal)
		}
	}
}
