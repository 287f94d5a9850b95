package notation

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"umpire/engine/game"
)

func known(command string) []string {
	switch command {
	case "":
		return []string{"move", "dig-in", "game new", "game list", "me", "me forget"}
	case "game new":
		return []string{"opponent", "map", "position", "reason"}
	case "game list", "me", "me forget":
		return []string{}
	}
	return OrderOptions(game.Verb(command))
}

type options = map[string]string

func TestParseLine(t *testing.T) {
	for text, want := range map[string]Line{
		"":                               {},
		"  # red: /move":                 {},
		"/game list":                     {"", "game list", options{}},
		"/me forget # all":               {"", "me forget", options{}},
		"\ufeffAnn Lee : /Game  NEW\r":   {"Ann Lee", "game new", options{}},
		"red:/dig in unit:1":             {"red", "dig-in", options{"unit": "1"}},
		"/move Unit: 1\tTO : 6\" north":  {"", "move", options{"unit": "1", "to": `6" north`}},
		"/move to:Old Mill unit:#1 # hi": {"", "move", options{"unit": "#1", "to": "Old Mill"}},
		"/move prisoner_to:30, 18":       {"", "move", options{"prisoner-to": "30, 18"}},
		"/move model:2=F7; 3=30,18":      {"", "move", options{"model": "2=F7; 3=30,18"}},
		"/move to:“Old Mill” unit:1":     {"", "move", options{"unit": "1", "to": "Old Mill"}},

		`/game new position: C:\games\a.yaml`:           {"", "game new", options{"position": `C:\games\a.yaml`}},
		`/game new reason:"a map:b # c" opponent:<#1>`:  {"", "game new", options{"reason": "a map:b # c", "opponent": "<#1>"}},
		`/game new reason:he said: see https://a.test/`: {"", "game new", options{"reason": "he said: see https://a.test/"}},
	} {
		got, err := ParseLine(text, known)
		if diff := cmp.Diff(want, got); err != nil || diff != "" {
			t.Errorf("%q: %v\n%s", text, err, diff)
		}
	}
}

func TestLinesRefused(t *testing.T) {
	for text, want := range map[string]string{
		"move unit:1":             "starts with a slash",
		"red: /":                  "Name a command",
		"/mvoe unit:1":            "Did you mean /move?",
		"/game nwe":               "Did you mean /game new?",
		"/game":                   "Try /game new or /game list.",
		"/me forgte":              "Did you mean /me forget?",
		"/move 1 F7":              "“1 f7” follows no option's name",
		"/move unti:1":            "Did you mean unit?",
		"/move unit:1 fase: n":    "Did you mean face?",
		"/move unit:1 speed:fast": "no option “speed”",
		"/game list all:true":     "takes no options",
		"/move unit:1 UNIT:2":     "given twice",
		"/move to: unit:1":        "to has no value",
		strings.Repeat("/", 8001): "the limit is 8000",
	} {
		_, err := ParseLine(text, known)
		wantRefusal(t, text, err, want)
	}
}
