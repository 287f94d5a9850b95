package edge

import (
	"slices"
	"testing"

	"umpire/engine/internal/rulebook"
)

func TestEveryWordOfTheCatalogueCanBeLookedUp(t *testing.T) {
	words := slices.Concat(modelStats, weaponStats)
	for _, a := range modelAbilityList {
		words = append(words, a.name)
	}
	for _, a := range weaponAbilityList {
		words = append(words, a.name)
	}
	for _, c := range usualFactions() {
		words = append(words, c.Name)
		for _, w := range c.Weapons {
			words = append(words, w.Name.Text)
		}
		for _, gear := range c.Gear {
			words = append(words, gear.Name.Text)
		}
		for _, model := range c.Models {
			words = append(words, model.Name.Text)
		}
		for _, unit := range c.Units {
			words = append(words, unit.Name.Text)
		}
	}
	terms, err := Definition().Terms(nil)
	if err != nil {
		t.Fatal(err)
	}
	terms = rulebook.Terms("edge", terms)
	for _, term := range terms {
		words = append(words, term.See...)
	}
	for _, word := range slices.Compact(slices.Sorted(slices.Values(words))) {
		if _, found := rulebook.Define("edge", terms, word); !found {
			t.Errorf("%s is not defined", word)
		}
	}
}
