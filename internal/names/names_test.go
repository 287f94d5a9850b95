package names

import (
	"strings"
	"testing"
)

func TestFold(t *testing.T) {
	for typed, want := range map[string]string{
		"Slug Rifle":          "slug rifle",
		"  SLUG__-  rifle\t":  "slug rifle",
		"Café Noe\u0308l":     "cafe noel",
		"Now You Don’t":       "now you don't",
		"6” north–east":       `6" north east`,
		"\ufeffdeep\u00a0end": "deep end",
		"Ｆ７":                  "f7",
		"-":                   "",
	} {
		if got := Fold(typed); got != want {
			t.Errorf("Fold(%q) = %q, want %q", typed, got, want)
		}
	}
}

var weapons = []string{"Slug Rifle", "Slug Pistol", "Longbeam Rifle", "Mortar", "Mortar Team", "Move"}

func TestFind(t *testing.T) {
	for typed, want := range map[string]int{
		"slug-rifle": 0, "slugrifle": 0, "pistol": 1, "long": 2, "MORTAR": 3, "mortar t": 4,
		"slug": -1, "rifle": -1, "beam": -1, "": -1,
	} {
		if got, ok := Find(typed, weapons); got != want || ok != (want >= 0) {
			t.Errorf("Find(%q) = %d, %v, want %d", typed, got, ok, want)
		}
	}
}

func TestDidYouMean(t *testing.T) {
	for typed, want := range map[string]string{
		"slug rifel": "Slug Rifle", "morter": "Mortar", "mvoe": "Move", "pistle": "Slug Pistol", "longbaem": "Longbeam Rifle",
		"banana": "", "x": "", "": "", strings.Repeat("mortar", 1000): "",
	} {
		if want != "" {
			want = " Did you mean " + want + "?"
		}
		if got := DidYouMean(typed, weapons); got != want {
			t.Errorf("DidYouMean(%.20q) = %q, want %q", typed, got, want)
		}
	}
}

func TestQuoteIsOneShortLine(t *testing.T) {
	want := "“a b " + strings.Repeat("é", 56) + "…”"
	if got := Quote("a\n\x1bb " + strings.Repeat("é", 500)); got != want {
		t.Errorf("got %s", got)
	}
}

func TestOr(t *testing.T) {
	for n, want := range []string{"", "a", "a or b", "a, b or c"} {
		if got := Or([]string{"a", "b", "c"}[:n]); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
