package classic

import (
	"errors"
	"fmt"
	"maps"
	"slices"

	"umpire/engine/game"
	"umpire/engine/internal/roster"
)

// catalogueTerms describes each weapon and model as a card would.
func catalogueTerms(game.Values) ([]game.Term, error) {
	var terms []game.Term
	var problems []error
	for _, name := range slices.Sorted(maps.Keys(catalogue().Weapons)) {
		w, err := readWeapon(roster.Weapon{Name: roster.Word{Text: name}})
		if err != nil {
			return nil, err
		}
		written := w.written()
		terms = append(terms, game.Term{Word: name, Text: w.line(), See: append([]string{written[len(written)-1].text}, w.list()...)})
	}
	for _, name := range slices.Sorted(maps.Keys(catalogue().Models)) {
		group, err := readGroup(roster.Group{Type: roster.Word{Text: name}}, false, Abilities{})
		term := game.Term{Word: name, Text: fmt.Sprintf("%s: %s.", name, figureList(group.Profile.written(false))), See: []string{"profile"}}
		if slices.Contains(catalogue().Characters, name) {
			term.See = append(term.See, "Independent Character")
		}
		terms, problems = append(terms, term), append(problems, err)
	}
	return terms, errors.Join(problems...)
}
