package edge

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"umpire/engine/game"
	"umpire/engine/internal/roster"
	"umpire/engine/internal/rules"
)

// catalogueTerms describes each weapon, piece of gear, model and unit as a card would.
func catalogueTerms(house houseFigures) ([]game.Term, error) {
	r, c := &ruleset{house: house}, catalogue()
	var terms []game.Term
	var problems []error
	arms := func(name string) game.Term {
		var p profile
		problems = append(problems, r.arm(&p, byName(name)[0]))
		term := game.Term{Word: name}
		var lines []string
		for _, w := range p.arms() {
			abilities := writeAbilities(weaponAbilityList, &w.weaponAbilities)
			lines, term.See = append(lines, statLine(w.Name, weaponStats, w.writeStats(), abilities)), append(term.See, abilities...)
		}
		term.Text, term.See = strings.Join(lines, "\n"), append(term.See, "profile")
		return term
	}
	for _, w := range c.Weapons {
		terms = append(terms, arms(w.Name))
	}
	for _, gear := range c.Gear {
		if len(gear.Weapons) > 0 {
			terms = append(terms, arms(gear.Name))
		}
	}
	for _, model := range c.Models {
		p, err := r.readProfile(roster.Group{Type: roster.Word{Text: model.Entry.Name}})
		abilities, gear := append(p.traits(), writeAbilities(modelAbilityList, &p.modelAbilities)...), slices.Compact(slices.Clone(p.gear))
		text := statLine(p.Name, modelStats, p.writeStats(), abilities)
		if len(gear) > 0 {
			text += "\nUsual gear: " + rules.And(gear) + "."
		}
		terms, problems = append(terms, game.Term{Word: p.Name, Text: text, See: slices.Concat(abilities, gear, []string{"profile"})}), append(problems, err)
	}
	for _, unit := range c.Units {
		term := unit.term(house)
		if i := slices.IndexFunc(terms, func(t game.Term) bool { return t.Word == unit.Name }); i >= 0 {
			terms[i].Text += "\n" + term.Text
		} else {
			terms = append(terms, term)
		}
	}
	return terms, errors.Join(problems...)
}

func (u unitEntry) term(house houseFigures) game.Term {
	term := game.Term{Word: u.Name}
	ranks := make([]string, len(u.Ranks))
	for i, k := range u.Ranks {
		if ranks[i] = fmt.Sprint(k.Least, " ", k.Model); k.Most > k.Least {
			ranks[i] = fmt.Sprint(k.Least, " to ", k.Most, " ", k.Model)
		}
		term.See = append(term.See, k.Model)
	}
	kind := "A unit"
	if u.Core {
		kind = "A core unit"
	}
	term.Text = fmt.Sprintf("%s of %s, from %s.", kind, rules.And(ranks), rules.Count(house.number(u.Points), "point", "points"))
	return term
}
