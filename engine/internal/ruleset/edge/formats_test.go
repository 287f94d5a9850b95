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
	for _, u := range usualFactions()[0].Units {
		add("Unit types", u.Name.Text)
	}
	for _, m := range usualFactions()[0].Models {
		add("Model types", m.Name.Text)
	}
	for _, w := range usualFactions()[0].Weapons {
		add("Weapons", w.Name.Text)
	}
	for _, g := range usualFactions()[0].Gear {
		add("Gear", g.Name.Text)
	}
	for row, words := range rows {
		if want := "| " + row + " | `" + strings.Join(words, "`, `") + "` |"; !strings.Contains(string(page), want) {
			t.Errorf("the manual lacks the row\n%s", want)
		}
	}
}
