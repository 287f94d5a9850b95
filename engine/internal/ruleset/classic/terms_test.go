package classic

import (
	"maps"
	"slices"
	"testing"

	"umpire/engine/internal/rulebook"
)

func TestEveryWordOfTheCatalogueCanBeLookedUp(t *testing.T) {
	terms, err := catalogueTerms(nil)
	if err != nil {
		t.Fatal(err)
	}
	c := catalogue()
	for _, word := range slices.Concat(UnitAbilities(), WeaponAbilities(), slices.Collect(maps.Keys(c.Models)), slices.Collect(maps.Keys(c.Weapons))) {
		if _, found := rulebook.Define(ID, rulebook.Terms(ID, terms), word); !found {
			t.Errorf("%s is not defined", word)
		}
	}
}
