package rules

import "umpire/engine/game"

// usualVariations is one for each formation, and one more.
const usualVariations = 4

// Variations collects orders that each differ from one in a single option.
type Variations struct {
	Base    game.Order
	Choices []game.Choice
}

// Add offers the base order with a change.
func (v *Variations) Add(label string, change func(*game.Order)) {
	if v.Choices == nil {
		v.Choices = make([]game.Choice, 0, usualVariations)
	}
	v.Choices = append(v.Choices, game.Choice{Label: label, Order: v.Base})
	change(&v.Choices[len(v.Choices)-1].Order)
}
