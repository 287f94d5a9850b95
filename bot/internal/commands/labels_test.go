package commands

import (
	"testing"

	"umpire/bot/chat"
)

func TestAnEditedOrOutdatedLabelIsReadByItsStart(t *testing.T) {
	offered := []chat.Suggestion{
		{Label: "1 Rabble · Red · F7", Value: "1"},
		{Label: "Raiders · 500 points", Value: "Raiders"},
		{Label: "Raiders · Two · 600 points", Value: "Raiders · Two"},
	}
	for typed, want := range map[string]string{
		"1 Rabble · Red · A1":        "1",
		"1 Rabble · Red · F7;2":      "1;2",
		"F8 · 6 inches":              "F8",
		"Raiders · Two":              "Raiders · Two",
		"Raiders · Two · 550 points": "Raiders · Two",
	} {
		if got := valueOf(typed, offered); got != want {
			t.Errorf("%q is read as %q, not %q", typed, got, want)
		}
	}
}
