package battlescribe_test

import (
	"archive/zip"
	"bytes"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	"umpire/engine"
	"umpire/engine/game"
	"umpire/engine/internal/importer/battlescribe"
)

var dialects = []string{"levy-1.15.ros", "levy-2.01.ros", "levy-2.03.ros", "levy.json"}

func fixture(t testing.TB, name string) string {
	t.Helper()
	file, err := os.ReadFile("testdata/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return string(file)
}

// zipped packs names and contents, given in turn.
func zipped(t testing.TB, entries ...string) string {
	t.Helper()
	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	for entry := range slices.Chunk(entries, 2) {
		w, err := archive.Create(entry[0])
		if err != nil {
			t.Fatal(err)
		}
		fmt.Fprint(w, entry[1])
	}
	if err := archive.Close(); err != nil {
		t.Fatal(err)
	}
	return packed.String()
}

func encoded(t *testing.T, text, label string, as encoding.Encoding) string {
	t.Helper()
	out, err := as.NewEncoder().String(strings.Replace(text, "UTF-8", label, 1))
	if err != nil {
		t.Fatal(err)
	}
	return out
}

func TestEveryFormOfARosterGivesTheSameForce(t *testing.T) {
	ros, utf16 := fixture(t, "levy-2.03.ros"), unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)
	forms := map[string]string{
		"CRLF and a mark":      "\ufeff" + strings.ReplaceAll(ros, "\n", "\r\n"),
		"JSON from a chat":     "```json\n" + fixture(t, "levy.json") + "\n```\n",
		"UTF-16":               encoded(t, ros, "UTF-16", utf16),
		"UTF-16, called UTF-8": encoded(t, ros, "UTF-8", utf16),
		"JSON as UTF-16":       encoded(t, fixture(t, "levy.json"), "", utf16),
		"Windows-1252":         encoded(t, ros, "windows-1252", charmap.Windows1252),
		"zip":                  zipped(t, "levy.ros", ros),
		"zip from a Mac":       zipped(t, "army/", "", "__MACOSX/army/._Levy.ROS", "x", "army/notes.xml", "<a/>", "army/Levy.ROS", ros),
		"other spellings":      strings.NewReplacer(`"Ld"`, `" LEADERSHIP "`, `"Save"`, `"Sv"`, `"Strength"`, `"Str"`, `>24"`, `>24”`, "X2", "User x2").Replace(ros),
	}
	for _, name := range dialects {
		forms[name] = fixture(t, name)
	}
	listed := []game.UnitReport{
		{Name: "Châtelaine", Models: 1, Points: 80}, {Name: "Levy", Models: 5, Points: 70},
		{Name: "Wagon", Models: 1, Points: 35}, {Name: "Kite Wing", Models: 2, Points: 80},
	}
	for name, file := range forms {
		found, err := engine.Import([]byte(file), game.ImportOptions{})
		if err != nil {
			t.Fatalf("%s: %v", name, err)
		}
		if diff := cmp.Diff(fixture(t, "levy.yaml"), string(found.File)) + cmp.Diff(listed, found.Units); diff != "" {
			t.Errorf("%s: %s", name, diff)
		}
	}
}

func TestOddFigures(t *testing.T) {
	for _, c := range []struct{ from, to, want, note string }{
		{"3+/4++", "-/5++", `SV: "-", INV: 5+`, ""},
		{"3+/4++", "2+/4", "SV: 2+, INV: 4+", ""},
		{"3+/4++", "3+ (5+)", "SV: 3+, INV: 5+", ""},
		{"3+/4++", "4++", `SV: "-", INV: 4+`, ""},
		{"3+/4++", "see below", `LD: 9, SV: "-"}`, "its save cannot be read"},
		{`"T">3<`, `"T">4(5)<`, "T: 4", "T 4(5) is played as 4"},
		{`"A">3<`, `"A">D6+1<`, "A: 4", "A D6+1 is played as 4"},
		{`"Ld">9<`, `"Ld">-<`, "LD: 7", "LD - is played as 7"},
		{"X2", "D", "S: 10", "S D is played as 10"},
		{`>24"<`, `>18" - 42"<`, "RANGE: 42", `range 18" - 42" is played as 42`},
		{"Rapid Fire", `Ordnance 1, Large Blast (5")`, "TYPE: Heavy 1, abilities: [Ordnance, Large Blast]", ""},
		{"Rapid Fire", "Heavy2D6, Gets Hot!", "TYPE: Heavy 7, abilities: [Gets Hot]", "played as Heavy 7"},
		{"Rapid Fire", "Assault 2 Rending", "TYPE: Assault 2, abilities: [Rending]", ""},
		{"Rapid Fire", "Beam", "TYPE: Assault 1", "Musket: the roster gives no type"},
		{"Smoulder", "Any unit that is hit by this must at once run away", "Fire Pot", "Fire Pot: its text “Any unit that…” is not read"},
		{`name="Pikeman" typeName`, `hidden="true" typeName`, "WS: 4, BS: 3, S: 3, T: 3, W: 1, I: 3, A: 1, LD: 7", "Pikeman: the roster gives no profile"},
		{">Infantry<", ">Jump Infantry<", "[Jump Infantry, Infiltrators]", "only some of its models have Jump Infantry"},
		{`"Troops"`, `"Elites"`, "scoring: false\n    points: 70", "no unit is scoring"},
	} {
		found, err := engine.Import([]byte(strings.Replace(fixture(t, "levy-2.03.ros"), c.from, c.to, 1)), game.ImportOptions{})
		if err != nil || !strings.Contains(string(found.File), c.want) || !strings.Contains(strings.Join(found.Ignored, "\n"), c.note) {
			t.Errorf("%s should give %q and %q: %v\n%s", c.to, c.want, c.note, err, found.File)
		}
	}
}

func TestRefusals(t *testing.T) {
	ros := fixture(t, "levy-2.03.ros")
	with := func(from, to string) string { return strings.Replace(ros, from, to, 1) }
	nested := strings.Repeat("<selections><selection>", 30) + strings.Repeat("</selection></selections>", 30)
	for want, file := range map[string]string{
		"Border Wars, which Umpire does not referee":                  with(`name="I"`, `name="Move"`),
		"Border Wars, and has no model":                               strings.NewReplacer(`name="T"`, `name="Grit"`, `name="Front"`, `name="Prow"`).Replace(ros),
		"has no units":                                                `{"roster": {"gameSystemName": "Border Wars"}}`,
		"line 4: the roster is damaged":                               ros[:strings.Index(ros, "<selections>")+3],
		"line 1: the file is damaged":                                 fixture(t, "levy.json")[:500],
		"line 1: JSON cannot hold a comment":                          "// mine\r\n" + fixture(t, "levy.json"),
		": forces.selections.costs needs a list in [ ], not a number": `{"forces": [{"selections": [{"costs": 5}]}]}`,
		"holds “catalogue”, not a roster":                             "<catalogue/>",
		"invalid UTF-8":                                               with("â", "\xe2"),
		"unsupported charset":                                         with("UTF-8", "x-unknown"),
		"one roster at a time":                                        zipped(t, "a.ros", ros, "b.ros", ros),
		"holds no .ros":                                               zipped(t, "a.txt", "a", "b.txt", "b"),
		"in the zip file is empty":                                    zipped(t, "a.ros", ""),
		"unpack it":                                                   zipped(t, "a.rosz", zipped(t, "a.ros", ros)),
		"zip file is damaged":                                         zipped(t, "a.ros", ros)[:200],
		"limit of 16 MB":                                              zipped(t, "a.ros", strings.Repeat(" ", battlescribe.MaxBytes+1)),
		"limit of 300000 tags":                                        "<roster>" + strings.Repeat("<a/>", 300_000),
		"limit of 24 levels":                                          "<roster><forces><force>" + nested + "</force></forces></roster>",
		"limit of 300 models":                                         with(`number="4"`, `number="401"`),
		"and the limit is 50":                                         with(`"model" number="2"`, `"model" number="60"`),
		"limit of 50 weapons":                                         with(`"upgrade" number="2"`, `"upgrade" number="51"`),
		"the number of “Pikeman” is “NaN”":                            with(`number="4"`, `number="NaN"`),
		"the cost of “Pikeman” is “40,0”":                             with(`"40.0"`, `"40,0"`),
	} {
		if _, err := engine.Check([]byte(file)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

// Whatever is converted must be a force that classic accepts.
func FuzzRoster(f *testing.F) {
	for _, name := range dialects {
		f.Add([]byte(fixture(f, name)))
	}
	for _, c := range shapes() {
		f.Add(rosterOf(c.top))
	}
	f.Add([]byte(zipped(f, "a.ros", fixture(f, dialects[0]))))
	f.Fuzz(func(t *testing.T, file []byte) {
		if _, err := battlescribe.Read(file); err != nil || !battlescribe.Is(file) {
			return
		}
		if _, err := engine.Check(file); err != nil {
			t.Fatal(err)
		}
	})
}

// Any text in place of a figure must give a force that classic accepts.
func FuzzFigures(f *testing.F) {
	ros := fixture(f, "levy-2.03.ros")
	f.Add(`18" - 42"`, "Heavy D6, Melta", "x2", "3+/4++", "Jump Infantry (Character)", "Scouts")
	f.Add("-", "Melee, Power Fist", "User", "-", "Bike", "Power Sword")
	f.Fuzz(func(t *testing.T, reach, kind, strength, save, unitType, name string) {
		file := []byte(strings.NewReplacer(
			`>24"<`, ">"+reach+"<", "Rapid Fire", kind, "Melee, Unwieldy", kind, "X2", strength, ">4<", ">"+strength+"<",
			"3+/4++", save, "Skimmer", unitType, ">Infantry<", ">"+unitType+"<", "Iron Will", name, "Twin-linked", name, "Pikeman", name,
		).Replace(ros))
		if _, err := battlescribe.Read(file); err != nil {
			return
		}
		if _, err := engine.Check(file); err != nil {
			t.Fatal(err)
		}
	})
}
