package names

import (
	"testing"

	"pgregory.net/rapid"
)

func TestCleanDropsWhatCannotBeSeen(t *testing.T) {
	for _, r := range "\u202A\u202B\u202C\u202D\u202E\u2066\u2067\u2068\u2069\u200E\u200F\u061C\u200B\u200C\u200D\u2060\u2063\uFEFF" +
		"\u00AD\u034F\u180E\u3164\u115F\uFFA0\u2800\uFE0F\uFFF9\U000E0041\U000E0100\U0001D173" {
		mark := string(r)
		if got := Clean(mark + " A" + mark + mark + "nn\a\n B" + mark); got != "Ann B" {
			t.Errorf("%U gives %+q", r, got)
		}
	}
	for typed, want := range map[string]string{
		"\u202Eשלום\u202C": "שלום", "🙂\u200D": "🙂", "🏴\U000E0068\U000E0069": "🏴", "می\u200C\u200C\u200Cرود": "می\u200Cرود", "e\u200B\u0301": "é",
	} {
		if got := Clean(typed); got != want {
			t.Errorf("%+q gives %+q", typed, got)
		}
	}
}

func TestCleanKeepsWhatEmojiAndScriptsNeed(t *testing.T) {
	for _, name := range []string{
		"👨\u200D👩\u200D👧", "👩🏽\u200D🚀", "🏳\uFE0F\u200D🌈", "🏴\u200D☠\uFE0F", "🙂\u200D↔\uFE0F", "1\uFE0F\u20E3", "‼\uFE0F", "🇬🇧",
		"🏴\U000E0067\U000E0062\U000E0073\U000E0063\U000E0074\U000E007F Scots",
		"علی\u200Cرضا", "क्\u200Dष", "ශ්\u200Dරී", "അവന്\u200D", "র\u200D্যা", "葛\U000E0100城", "ᠬᠠᠷ\u180Eᠠ",
	} {
		if got := Clean(name); got != name {
			t.Errorf("%+q gives %+q", name, got)
		}
	}
}

func TestCleaningTwiceChangesNothing(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		once := Clean(rapid.StringOf(rapid.RuneFrom([]rune("a1 ی्क🙂🏴\u0301\u20E3\u200C\u200D\u202E\uFE0F\U000E0067\U000E007F"))).Draw(t, "name"))
		if twice := Clean(once); twice != once {
			t.Fatalf("%+q became %+q", once, twice)
		}
	})
}
