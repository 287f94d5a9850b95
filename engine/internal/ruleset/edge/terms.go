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

// terms describes each weapon, piece of gear, model and unit as a card would.
func (c catalogue) terms() (terms []game.Term, err error) {
	for _, f := range c {
		own, failure := factionTerms(f)
		terms, err = append(terms, own...), errors.Join(err, failure)
	}
	return terms, err
}

func factionTerms(c *roster.Faction) ([]game.Term, error) {
	r := catalogue{c}
	var terms []game.Term
	var problems []error
	arms := func(name string) game.Term {
		var p profile
		problems = append(problems, r.arm(&p, byName(name)[0]))
		term := game.Term{Word: name}
		var lines []string
		for _, w := range p.arms {
			abilities := writeAbilities(weaponAbilityList, &w.weaponAbilities)
			lines, term.See = append(lines, statLine(w.Name, weaponStats, w.writeStats(), abilities)), append(term.See, abilities...)
		}
		term.Text, term.See = strings.Join(lines, "\n"), append(term.See, "profile")
		return term
	}
	for _, w := range c.Weapons {
		terms = append(terms, arms(w.Name.Text))
	}
	for _, gear := range c.Gear {
		if len(gear.Weapons) > 0 {
			terms = append(terms, arms(gear.Name.Text))
		}
	}
	for _, model := range c.Models {
		p, err := r.readProfile(roster.Group{Type: model.Name})
		abilities, gear := append(p.traits(), writeAbilities(modelAbilityList, &p.modelAbilities)...), slices.Compact(slices.Clone(p.gear))
		text := statLine(p.Name, modelStats, p.writeStats(), abilities)
		if len(gear) > 0 {
			text += "\nUsual gear: " + rules.And(gear) + "."
		}
		terms, problems = append(terms, game.Term{Word: p.Name, Text: text, See: slices.Concat(abilities, gear, []string{"profile"})}), append(problems, err)
	}
	for _, unit := range c.Units {
		term := unitTerm(unit)
		if i := slices.IndexFunc(terms, func(t game.Term) bool { return t.Word == unit.Name.Text }); i >= 0 {
			terms[i].Text += "\n" + term.Text
		} else {
			terms = append(terms, term)
		}
	}
	return terms, errors.Join(problems...)
}

func unitTerm(u roster.UnitType) game.Term {
	term := game.Term{Word: u.Name.Text}
	ranks := make([]string, len(u.Ranks))
	for i, k := range u.Ranks {
		if ranks[i] = fmt.Sprint(k.Least, " ", k.Type.Text); k.Most > k.Least {
			ranks[i] = fmt.Sprint(k.Least, " to ", k.Most, " ", k.Type.Text)
		}
		term.See = append(term.See, k.Type.Text)
	}
	kind := "A unit"
	if u.Core {
		kind = "A core unit"
	}
	term.Text = fmt.Sprintf("%s of %s, from %s.", kind, rules.And(ranks), rules.Count(u.Points, "point", "points"))
	return term
}
