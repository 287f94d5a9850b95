package season

import (
	"encoding/json"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	"golang.org/x/text/encoding/unicode"

	"umpire/engine/game"
)

const season = "round,player_a,player_b,result\n1,Ann,Zoë,1-0\n1,Cy,,bye\n2,Cy,Ann,draw\n2,Zoë,,bye\n"

func read(t *testing.T, text string) Results {
	t.Helper()
	r, err := ReadResults([]byte(text))
	if err != nil {
		t.Fatalf("%q: %v", text, err)
	}
	return r
}

func TestFilesAsSpreadsheetsSaveThem(t *testing.T) {
	swap := func(pairs ...string) string { return strings.NewReplacer(pairs...).Replace(season) }
	utf16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(swap(",", "\t"))
	for name, text := range map[string]string{
		"semicolons":       "sep=;\r\n" + swap(",", ";", "\n", "\r\n", "draw", "0,5 - 0,5"),
		"byte-order mark":  "\uFEFF" + season,
		"UTF-16 with tabs": utf16,
		"old line ends":    swap("\n", "\r"),
		"title":            "The 6\" League, spring,,\n,,,\n" + season,
		"empty rows":       swap("\n", "\n,,,\n\n"),
		"letter case":      swap("round,player_a,player_b,result", "ROUND,Player A,playerB,Result", "bye", "BYE", "2,Cy", "2,CY"),
		"halves":           swap("draw", "½–½", "1-0", "1 : 0"),
		"spaces":           swap(",", " , ", "draw", "\"1/2-1/2\"", "Zoë", "Zoe\u0308\u00a0"),
		"named byes":       swap("Cy,,bye", "Cy,BYE,1-0", "Zoë,,bye", "-,Zoë,bye"),
		"full width":       swap("1-0", "１－０", "\n2", "\n２"),
		"rounds":           swap("\n1", "\nRound 1", "\n2", "\n2.0"),
		"other columns":    "note,result,player_b,player_a,round\nx,1-0,Zoë,Ann,1\n,bye,,Cy,1\n,draw,Ann,Cy,2\n,bye,,Zoë,2",
		"repeated header":  swap("2,Cy", "round,player_a,player_b,result\n2,Cy"),
	} {
		if diff := cmp.Diff(read(t, season), read(t, text), ignoreRows); diff != "" {
			t.Errorf("%s: %s", name, diff)
		}
	}
}

func TestABadRowIsNamed(t *testing.T) {
	for row, want := range map[string]string{
		"3,Ann,Cy,2-1":    "Row 7: the result must be",
		"3,Ann.,Cy,1-0":   "differ only by a full stop",
		"3,Ann,Ａｎｎ,1-0":   "is on both sides",
		"3,Ann,Cy,0-0":    "Row 7: 0-0 could be",
		"3,Ann,Cy,Jan-00": "Row 7: the result “Jan-00” looks like a date",
		"3,Ann,Cy":        "Row 7: the result is empty",
		"x,Ann,Cy,1-0":    "Row 7: the round must be",
		"3,Ann,ann,1-0":   "Row 7: “ann” is on both sides",
		"2,Di,Ann,1-0":    "Row 7: “Ann” already plays in round 2, on row 5",
		"3,Ann,,1-0":      "Row 7: a game needs two players",
		"3,Ann,Cy,bye":    "Row 7: a bye needs exactly one",
		"3,\"Ann,Cy,1-0":  "Row 7: a quotation mark",
		"3,Zo\xeb,Cy,1-0": "Row 7 is not UTF-8",

		"3,Cy," + strings.Repeat("n", 65) + ",1-0": "has 65 characters",
		strings.Repeat("x\n", 99):                  "Later rows were not checked",
		strings.Repeat("\n", MaxFileSize):          "may hold 1 MB",
	} {
		got, err := ReadResults([]byte("Title\n" + season + row))
		if err == nil || !strings.Contains(err.Error(), want) || got.Matches != nil {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func exported(t *testing.T, r Results) string {
	t.Helper()
	data, err := (&League{Matches: r.Matches}).ResultsCSV(r.Names)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func TestAwkwardNamesStayText(t *testing.T) {
	r := read(t, "round,player_a,player_b,result,score_a,score_b\n1,=1+1,@everyone,1-0,2,1\n1,ガイ,カイ,0-0 forfeit\n1,\"O\"\"Neil, Jr\",''=x,-/+\n")
	if want := (Names{"=1+1", "@everyone", "ガイ", "カイ", `O"Neil, Jr`, "'=x"}); !slices.Equal(r.Names, want) {
		t.Errorf("read %q", r.Names)
	}
	table, _ := StandingsCSV(r.Table())
	for _, text := range []string{exported(t, r), string(table)} {
		if !strings.Contains(text, ",'=1+1,") || !strings.Contains(text, ",'@everyone,") {
			t.Errorf("a formula is unguarded in %s", text)
		}
	}
	if diff := cmp.Diff(r, read(t, exported(t, r)), ignoreRows); diff != "" {
		t.Error(diff)
	}
	if got := (Names{"Sam", "sam", "Sam (2)"}).Distinct(); !slices.Equal(got, Names{"Sam", "sam (2)", "Sam (2) (2)"}) {
		t.Errorf("namesakes are %q", got)
	}
}

func FuzzReadResults(f *testing.F) {
	f.Add([]byte(season))
	f.Add([]byte("\uFEFFTitle\nRound;Player A;Player B;Result;score_a;score_b\n2;'=a;\"b;c\";½-½;1;1\n1;b;d;+/-"))
	f.Fuzz(func(t *testing.T, data []byte) {
		r, err := ReadResults(data)
		if err != nil {
			if _, is := errors.AsType[*game.Refusal](err); !is {
				t.Fatalf("%v is no refusal", err)
			}
			return
		}
		if once := exported(t, r); once != exported(t, read(t, once)) || len(r.Table()) != len(r.Names) {
			t.Fatalf("%q does not survive an export", data)
		}
	})
}

func TestRealTournaments(t *testing.T) {
	const samples = "../../../../shared/samples/leagues"
	data, err := os.ReadFile(filepath.Join(samples, "expected.json"))
	if err != nil {
		t.Skip("the sample tournaments are absent")
	}
	var expected map[string]struct {
		Byes      int
		Standings []struct {
			Row
			Plain Points `json:"buchholz_plain"`
		}
	}
	if err := json.Unmarshal(data, &expected); err != nil {
		t.Fatal(err)
	}
	for _, file := range []string{"swiss-14.csv", "swiss-13-byes.csv"} {
		text, _ := os.ReadFile(filepath.Join(samples, file))
		table, want := read(t, string(text)).Table(), expected[file]
		if len(table) != len(want.Standings) {
			t.Fatalf("%s has %d rows, want %d", file, len(table), len(want.Standings))
		}
		for _, w := range want.Standings {
			got := table[slices.IndexFunc(table, func(r Row) bool { return r.Name == w.Name })]
			// With byes, the published tie-breaks follow a rule that Umpire does not.
			if got.Points != w.Points || got.Buchholz != w.Plain || want.Byes == 0 && (got.Rank != w.Rank || got.SonnebornBerger != w.SonnebornBerger) {
				t.Errorf("%s: got %+v, want %+v", file, got, w)
			}
		}
	}
}

func TestAScoreMustFitItsResult(t *testing.T) {
	const header = "round,player_a,player_b,result,score_a,score_b\n"
	for _, row := range []string{"1,Ann,Bo,1-0,0,3", "1,Ann,Bo,0-1,2,1", "1,Ann,Bo,draw,2,1", "1,Ann,Bo,1-0 forfeit,0,1", "1,Ann,,bye,0,1"} {
		if _, err := ReadResults([]byte(header + row)); err == nil || !strings.Contains(err.Error(), "Row 2: the score") {
			t.Errorf("%s gives %v", row, err)
		}
	}
	r := read(t, header+"1,Ann,Bo,1-0 Despite Score,0,3\n1,,Cy,bye,0,2\n1,Di,Ed,0-1,1,1")
	if got := exported(t, r); !strings.Contains(got, "1,Ann,Bo,1-0 despite score,0,3\n1,Cy,,bye,2,0\n1,Di,Ed,0-1,1,1") {
		t.Errorf("exported %s", got)
	}
}

func TestAPlaceholderIsABye(t *testing.T) {
	for _, nobody := range []string{"-", "--", "—", "−", "(bye)", "[BYE]", "*bye*", "n/a", "N.A.", "No opponent", "none"} {
		for _, row := range []string{"Cy,_,1-0", "Cy,_,", "Cy,_,bye", "Cy,_,1-0 forfeit", "_,Cy,0-1", "_,Cy,bye"} {
			row = strings.Replace(row, "_", nobody, 1)
			if diff := cmp.Diff(read(t, season), read(t, strings.Replace(season, "Cy,,bye", row, 1)), ignoreRows); diff != "" {
				t.Errorf("%s: %s", row, diff)
			}
		}
	}
}

func TestWhatIsNoPlayerIsRefusedByName(t *testing.T) {
	rows := map[string]string{"Ann,-,0-1": "“-” means no opponent", "n/a,Ann,1-0": "“n/a” means no opponent", "-,(bye),1-0": "a game needs two players"}
	for _, cell := range []string{"#REF!", "#N/A", "#NAME?", "#DIV/0!", "#VALUE!", "#BEZUG!", "#NV", "#¡REF!", "Err:502", "#####"} {
		rows[cell+",Ann,1-0"], rows["Ann,"+cell+",bye"] = "“"+cell+"” is a spreadsheet's error", "“"+cell+"” is a spreadsheet's error"
	}
	for row, want := range rows {
		if _, err := ReadResults([]byte(season + "3," + row)); err == nil || !strings.Contains(err.Error(), "Row 6: "+want) {
			t.Errorf("%s gives %v", row, err)
		}
	}
}

func TestAPlayerWhoseNameLooksLikeNoneSurvivesAnExport(t *testing.T) {
	r := Results{Names: Names{"Ann", "Nobody", "-", "#REF!", "'bye", "#1 Fan"}}
	for red := Player(1); red < 6; red += 2 {
		m := between(red, red+1, Result{Basis: FromFile, Winner: game.RedWins})
		r.Matches = append(r.Matches, m)
	}
	if diff := cmp.Diff(r, read(t, exported(t, r)), ignoreRows); diff != "" {
		t.Error(diff)
	}
}

func TestAColumnMayNotComeTwice(t *testing.T) {
	for _, c := range columns {
		file := []byte("round,player_a,player_b,result,score_a,score_b," + strings.ToUpper(string(c)) + "\n1,Ann,Bo,1-0")
		if _, err := ReadResults(file); err == nil || !strings.Contains(err.Error(), "Row 1: two columns are headed "+string(c)) || !IsResults(file) {
			t.Errorf("%s gives %v", c, err)
		}
	}
	read(t, "round,player_a,player_b,result,note,note\n1,Ann,Bo,1-0")
}

// ignoreRows leaves out where in a file each result was.
var ignoreRows = cmpopts.IgnoreUnexported(Results{})
