package season

import (
	"regexp"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"umpire/engine/game"
)

const oneGame = "round,player_a,player_b,result\n1,Ida,Jory,1-0\n1,"

func TestARoundWithNoOpponentHasItsWorth(t *testing.T) {
	for want, rows := range map[Points][]string{
		OnePoint: {
			"Kit,not paired,1-0", "Kit,Unpaired,bye", "(No show),Kit,0-1", "Kit,BYE,1", "Kit,Bye 1,1-0", "Kit,w/o,+/-",
			"Kit,,full-point bye", "Kit,Not paired this round,1-0", "Kit,didn't play,1-0", "Kit,bye (not paired),1-0",
			"Kit,No Partner,1-0", "Kit,NULL,1-0", "Kit,sits this one out,1-0",
		},
		HalfPoint: {
			"Kit,bye,½", "Kit,bye,0.5", "Kit,-,draw", "bye,Kit,½-½", "Kit,,½", "Kit,,1/2", "Kit,bye,\"0,5\"", "Kit,bye,½-0", "Kit,bye,0.50",
			"Kit,,Half-point bye", "Kit,,½ bye", "Kit,,bye (0.5)", "Kit,half bye,", "Kit,Half Point Bye,bye", "Kit,HPB,H", "Kit,not paired,½",
		},
		0: {"Kit,not paired,", "Kit,not paired,0", "Kit,absent,-", "Kit,,not paired", "Kit,bye,0", "Kit,,zero-point bye", "Kit,Dropped,0-0"},
	} {
		for _, row := range rows {
			r := read(t, oneGame+row)
			if len(r.Names) != 3 {
				t.Fatalf("%s gives the players %q", row, r.Names)
			}
			for _, got := range r.Table() {
				if got.Name == "Kit" && (got.Points != want || got.Losses > 0) {
					t.Errorf("%s gives %+v, want %v", row, got, want)
				}
			}
			if diff := cmp.Diff(r.Matches, read(t, exported(t, r)).Matches); diff != "" {
				t.Errorf("%s: %s", row, diff)
			}
		}
	}
}

func TestADoubtfulByeIsRefusedByName(t *testing.T) {
	for row, want := range map[string]string{
		"Kit,TBD,1-0": "“TBD” looks like a note", "Kit,(see below),1-0": "“(see below)” looks like a note", "Kit,?,1-0": "“?” looks like a note",
		"Kit,not in town,1-0": "“not in town” looks like a note", "Kit,None available,1-0": "“None available” looks like a note",
		"Kit,half bye,1-0": "does not fit", "Kit,,draw": "needs two players", "Kit,Lee,half-point bye": "exactly one player",
	} {
		if _, err := ReadResults([]byte(oneGame + row)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s gives %v, want %q", row, err, want)
		}
	}
	for _, name := range []string{"Anna Bye", "Noah", "No Mercy", "'no mercy", "Dawn Absent", "Player 2", "Win", "Kit (2)", "'Absent"} {
		if r := read(t, oneGame+"Lee,"+name+",1-0"); r.Names.Of(4) != strings.TrimPrefix(name, "'") {
			t.Errorf("%s gives %q", name, r.Names)
		}
	}
}

func TestANameIsNoFormulaHoweverTheFileIsSplit(t *testing.T) {
	runs := regexp.MustCompile(`[;\t][ "]*[=+\-@]`)
	parts := rapid.SampledFrom([]string{"x", ";", ";", "=1", "+", "-", "@", "'", `"`, " ", ",", "\t", "bye", "(", ")", "?"})
	rapid.Check(t, func(t *rapid.T) {
		name := Tidy(strings.Join(rapid.SliceOfN(parts, 1, 8).Draw(t, "name"), ""))
		if name == "" {
			return
		}
		r := Results{Names: Names{name, "Ann"}, Matches: []Match{between(1, 2, Result{Basis: FromFile, Winner: game.RedWins})}}
		results, _ := (&League{Matches: r.Matches}).ResultsCSV(r.Names)
		standings, _ := StandingsCSV(r.Table())
		if runs.Match(results) || runs.Match(standings) {
			t.Fatalf("a formula is unguarded in %s%s", results, standings)
		}
		if back, err := ReadResults(results); err != nil || back.Names[0] != name {
			t.Fatalf("%s reads back as %q: %v", results, back.Names, err)
		}
	})
}
