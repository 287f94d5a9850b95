package classic

import (
	"maps"
	"os"
	"slices"
	"strings"
	"testing"
)

func TestTheManualListsEveryWordOfAFile(t *testing.T) {
	page, err := os.ReadFile("../../../../docs/formats.md")
	if err != nil {
		t.Fatal(err)
	}
	rows := map[string][]string{
		"Abilities, not of vehicles": footAbilities.names(), "Abilities of vehicles": append(vehicleAbilities.names(), firePoints),
		"Abilities of any unit": unitAbilities[len(footAbilities)+len(vehicleAbilities):].names(), "Model abilities": append(modelTraits.names(), feelNoPain),
		"Weapon abilities": WeaponAbilities(), "Roles": roles,
		"Model types": slices.Sorted(maps.Keys(catalogue().Models)), "Weapons": slices.Sorted(maps.Keys(catalogue().Weapons)),
	}
	for _, s := range states {
		rows["Statuses"] = append(rows["Statuses"], s.word)
	}
	for row, figures := range map[string][]figure{"Model figures": Profile{Inv: 4}.written(false), "Weapon figures": (&Weapon{Type: Pistol, Range: 1}).written()} {
		for _, f := range figures {
			rows[row] = append(rows[row], f.name)
		}
	}
	for row, words := range rows {
		if want := "| " + row + " | `" + strings.Join(words, "`, `") + "` |"; !strings.Contains(string(page), want) {
			t.Errorf("the manual lacks the row\n%s", want)
		}
	}
}
