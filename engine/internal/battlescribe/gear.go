package battlescribe

import (
	"cmp"
	"slices"
)

// mostCarried is the most weapons that a force file lets one model have.
const mostCarried = 50

// model is one miniature being equipped.
type model struct {
	*body
	arms []*arm
	// picked counts the weapons that it was given and its comrades were not.
	picked int
	// equipped says that weapons are listed for it alone.
	equipped  bool
	abilities []string
}

// issue is the weapons of one selection, and the models that it may be meant for.
type issue struct {
	*selection
	arms []*arm
	to   []*model
	// standard marks gear under a heading such as "Standard Wargear".
	standard bool
}

// outfit gathers what a unit's selections give its models.
type outfit struct {
	*converter
	unit   text
	models []*model
	issues []issue
}

// equip makes a unit's models, with their weapons and abilities.
func (c *converter) equip(top *selection, bodies []*body) ([]*model, error) {
	o := &outfit{converter: c, unit: cmp.Or(top.CustomName, top.Name)}
	for _, b := range bodies {
		for range b.count {
			o.models = append(o.models, &model{body: b})
		}
	}
	o.visit(top, o.models, false)
	// Whether a squad already has guns decides who gets a special one, so those come last.
	special := func(is issue) bool { return is.arms[0].isSpecial() }
	for _, is := range slices.Concat(slices.DeleteFunc(slices.Clone(o.issues), special), keep(o.issues, special)) {
		if err := o.hand(is); err != nil {
			return nil, err
		}
	}
	// A model fires the first weapon that it can.
	rank := func(a *arm) int {
		return slices.Index([]bool{a.isGun() && !a.once, a.isGun(), a.kind() == pistol, true}, true)
	}
	for _, m := range o.models {
		slices.SortStableFunc(m.arms, func(a, b *arm) int { return rank(a) - rank(b) })
	}
	return o.models, nil
}

// visit reads a selection for the models that it belongs to: its own, else those under it, else its parent's.
func (o *outfit) visit(s *selection, to []*model, standard bool) {
	own := o.modelsOf(s)
	if len(own) > 0 {
		to = own
	} else if named := namedIn(s, to); len(named) > 0 {
		to = named
	}
	arms, earlier := o.arms(s, to), len(o.issues)
	if s.isBare() && len(own) == 0 {
		if a := o.byName(s.Name); a != nil {
			arms = append(arms, a)
		} else if len(s.Rules)+len(s.Profiles) == 0 {
			o.rule(s.Name, to)
			return
		}
	}
	if len(arms) > 0 {
		o.issues = append(o.issues, issue{s, arms, to, standard || len(own) > 0})
		to[0].equipped = to[0].equipped || len(to) == 1
	}
	o.readRules(s, arms, to)
	for _, child := range s.Selections {
		// An option of a weapon may be no more than the name of a rule.
		if len(arms) > 0 && child.isBare() && nameKey(child.Name) == nameKey(twinLinked) {
			o.readName(child.Name, arms)
			continue
		}
		o.visit(child, to, len(own) == 0 && (standard || mentions(s.Name, "standard")))
	}
	var under []*arm
	for _, is := range o.issues[earlier:] {
		under = append(under, is.arms...)
	}
	o.readName(s.Name, under)
}

// isBare reports whether a selection has neither a weapon's profile nor anything under it.
func (s *selection) isBare() bool { return len(s.Selections)+len(s.profiles(weapon)) == 0 }

// modelsOf gives the models that a selection is, or else those under it.
func (o *outfit) modelsOf(s *selection) []*model {
	if own := keep(o.models, func(m *model) bool { return m.selection == s }); len(own) > 0 {
		return own
	}
	under := map[*selection]bool{}
	s.walk(func(inner *selection) { under[inner] = true })
	own := keep(o.models, func(m *model) bool { return under[m.selection] })
	// A squad's gear is not for its transport.
	if riders := keep(own, func(m *model) bool { return !m.isTransport() }); len(riders) > 0 {
		return riders
	}
	return own
}

// namedIn gives the leader whose gear a selection says that it is, as in "Sergeant's Sword" or "Sergeant Options".
func namedIn(s *selection, to []*model) []*model {
	if len(to) == 1 || len(s.Selections) == 0 && !mentions(s.Name, "'s ") {
		return nil
	}
	named := keep(to, func(m *model) bool { return len(m.noun) > 0 && slices.Contains(s.noun, m.noun[len(m.noun)-1]) })
	if len(named) != 1 {
		return nil
	}
	return named
}

func keep[T any](items []T, wanted func(T) bool) []T {
	return slices.DeleteFunc(slices.Clone(items), func(item T) bool { return !wanted(item) })
}

func (o *outfit) arms(s *selection, to []*model) []*arm {
	var arms []*arm
	for _, p := range s.profiles(weapon) {
		if !o.grenade(p.Name, to) {
			arms = append(arms, o.weapon(p))
		}
	}
	// A vehicle fires all its guns, so it must not have one for each kind of shell.
	if guns := keep(arms, (*arm).isGun); len(guns) > 1 && to[0].isVehicle() && to[0].selection != s && len(s.profiles(vehicle)) == 0 && !s.Type.is("unit") {
		for _, spare := range guns[1:] {
			if slices.Equal(firstWord(spare), firstWord(guns[0])) || mentions(s.Name, "launcher", "combi") {
				o.note(text(spare.Name.Text), "a vehicle's weapon has one profile, so it fires as %s", guns[0].Name.Text)
				arms = keep(arms, func(a *arm) bool { return a != spare })
			}
		}
	}
	return arms
}

func firstWord(a *arm) []string {
	words := wordsOf(text(a.Name.Text))
	return words[:min(len(words), 1)]
}

// readRules takes a selection's rules, wargear and spare profiles.
func (o *outfit) readRules(s *selection, arms []*arm, to []*model) {
	for _, rule := range s.Rules {
		switch ability, ofWeapon := weaponAbility(string(rule.Name)); {
		case !ofWeapon || len(arms) == 0:
			o.rule(rule.Name, to)
		case !slices.ContainsFunc(arms, func(a *arm) bool { return a.has(ability) || a.has("Large Blast") && ability == "Blast" }):
			o.weaponRule(arms[0], ability)
		}
	}
	for _, p := range s.profiles(other) {
		o.rule(p.Name, to)
	}
	for _, p := range s.profiles(infantry, vehicle) {
		if !slices.ContainsFunc(o.models, func(m *model) bool { return m.profile != nil && m.profile.Name == p.Name }) {
			o.note(p.Name, "no model of its unit uses this profile")
		}
	}
}
