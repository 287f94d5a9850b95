package edge

import (
	"errors"
	"slices"

	"umpire/engine/internal/roster"
	"umpire/internal/lists"
	"umpire/internal/names"
)

// factionCheck collects what is wrong with a faction, and spells each name that it refers to as that is defined.
type factionCheck struct {
	*roster.Faction
	problems []error
}

// checkFaction covers all but the ready-made forces, which are checked as any force is.
func checkFaction(f *roster.Faction) error {
	c := &factionCheck{Faction: f}
	// Each step relies on those before it.
	for _, step := range []func(){c.checkNames, c.checkItems, c.checkModels, c.checkUnits} {
		if step(); errors.Join(c.problems...) != nil {
			break
		}
	}
	return errors.Join(c.problems...)
}

func (c *factionCheck) note(problems ...error) { c.problems = append(c.problems, problems...) }

func (c *factionCheck) weaponNames() []roster.Word {
	return lists.Map(c.Weapons, func(w roster.ListedWeapon) roster.Word { return w.Name })
}

func (c *factionCheck) itemNames() []roster.Word {
	return append(c.weaponNames(), lists.Map(c.Gear, func(g roster.Gear) roster.Word { return g.Name })...)
}

func (c *factionCheck) checkNames() {
	var models []roster.Word
	for _, m := range c.Models {
		models = append(append(models, m.Name), m.Also...)
	}
	c.distinct(c.itemNames())
	c.distinct(models)
	c.distinct(lists.Map(c.Units, func(u roster.UnitType) roster.Word { return u.Name }))
}

func (c *factionCheck) distinct(words []roster.Word) {
	for i, word := range words {
		if first := slices.IndexFunc(words[:i], func(w roster.Word) bool { return names.Same(w.Text, word.Text) }); first >= 0 {
			c.note(word.Problemf("%s is given twice, first on line %d; rename or remove one", names.Quote(word.Text), words[first].Line))
		}
	}
}

// resolve finds each word among the known ones.
func (c *factionCheck) resolve(what string, known []roster.Word, groups ...[]roster.Word) {
	texts := roster.Texts(known)
	for _, words := range groups {
		for i, word := range words {
			at, err := lookUp(what, word, texts)
			if c.note(err); err == nil {
				words[i].Text = texts[at]
			}
		}
	}
}

func (c *factionCheck) checkItems() {
	c.resolve("faction ability", roster.Words(shadowStrike), c.Abilities)
	for _, w := range c.Weapons {
		_, err := readWeapon(w.Name, w.Stats, w.Abilities)
		c.note(err)
	}
	for _, gear := range c.Gear {
		c.resolve("weapon", c.weaponNames(), gear.Weapons)
		c.note(readAbilities(modelAbilityList, gear.Abilities, new(modelAbilities)))
	}
	for _, m := range c.Models {
		c.resolve("weapon", c.itemNames(), m.Weapons, m.Keeps)
	}
}

func (c *factionCheck) checkModels() {
	for _, m := range c.Models {
		_, err := catalogue{c.Faction}.readProfile(roster.Group{Source: m.Name.Source, Type: m.Name})
		c.note(err)
		for _, kept := range m.Keeps {
			if slices.Contains(roster.Texts(m.Weapons), kept.Text) {
				c.note(kept.Problemf("%s is under both weapons and keeps; give it under one", kept.Text))
			}
		}
	}
}

func (c *factionCheck) checkUnits() {
	for _, unit := range c.Units {
		var types []roster.Word
		var large []bool
		for i := range unit.Ranks {
			k := &unit.Ranks[i]
			model, err := catalogue{c.Faction}.findModel(k.Type)
			if c.note(err); err == nil {
				k.Type.Text = model.Name.Text
				types, large = append(types, k.Type), append(large, model.Large)
				c.checkRank(*k, model)
			}
		}
		if c.distinct(types); len(slices.Compact(large)) > 1 {
			c.note(unit.Name.Problemf("a unit cannot mix large models with infantry; give each a unit type of its own"))
		}
	}
	if !slices.ContainsFunc(c.Units, func(u roster.UnitType) bool { return u.Core }) {
		c.note(c.Units[0].Name.Problemf("a force needs a core unit, and no unit type is one; give one core: true"))
	}
}

func (c *factionCheck) checkRank(k roster.Rank, model *roster.ModelType) {
	c.resolve("weapon", c.itemNames(), k.Options)
	c.distinct(k.Options)
	beside := roster.Texts(slices.Concat(k.Options, model.Keeps))
	for _, l := range loadoutsOf(c.Faction, k) {
		c.resolve("weapon", c.itemNames(), l.From)
		c.resolve("weapon under from", l.From, l.Once)
		if l.Take > 0 {
			c.distinct(l.From)
		}
		for _, word := range l.From {
			if slices.Contains(beside, word.Text) {
				c.note(word.Problemf("%s is also among this model's options or keeps; give it in one place", word.Text))
			}
		}
		if l.Take > 0 && len(combinations(nil, l, nil, 0)) == 0 {
			c.note(l.Source.Problemf("no model can take %d of these, since each is taken once; lower take", l.Take))
		}
	}
	if len(waysToArm(c.Faction, k)) > roster.MaxWaysToArm {
		c.note(k.Source.Problemf("there are more than the limit of %d ways to arm this model; offer fewer items, or lower take", roster.MaxWaysToArm))
	}
}
