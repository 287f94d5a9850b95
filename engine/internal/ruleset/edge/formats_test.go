package edge

import (
	"os"
	"strings"
	"testing"
)

func TestTheManualListsEveryWordOfAFile(t *testing.T) {
	page, err := os.ReadFile("../../../../docs/formats.md")
	if err != nil {
		t.Fatal(err)
	}
	rows := map[string][]string{"Model figures": modelStats, "Weapon figures": weaponStats, "Statuses": {defendedWord}}
	add := func(row, word string) { rows[row] = append(rows[row], word) }
	for _, a := range modelAbilityList {
		add("Model abilities", a.name)
	}
	for _, a := range weaponAbilityList {
		add("Weapon abilities", a.name)
	}
	for _, s := range statusWords {
		add("Statuses", s.word)
	}
	for _, u := range catalogue().Units {
		add("Unit types", u.Name)
	}
	for _, m := range catalogue().Models {
		add("Model types", m.Entry.Name)
	}
	for _, w := range catalogue().Weapons {
		add("Weapons", w.Name)
	}
	for _, g := range catalogue().Gear {
		add("Gear", g.Name)
	}
	for row, words := range rows {
		if want := "| " + row + " | `" + strings.Join(words, "`, `") + "` |"; !strings.Contains(string(page), want) {
			t.Errorf("the manual lacks the row\n%s", want)
		}
	}
}
