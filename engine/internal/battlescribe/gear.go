package battlescribe

import (
	"cmp"
	"slices"
	"strings"
)

// mostCarried is the most weapons that a force file lets one model have.
const mostCarried = 50

// model is one miniature being equipped.
type model struct {
	*body
	arms []*arm
	// picked counts the weapons that it was given and its comrades were not.
	picked    int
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
	models []*model
	issues []issue
}

// equip makes a unit's models, with their weapons and abilities.
func (c *converter) equip(top *selection, bodies []*body) ([]*model, error) {
	o := &outfit{converter: c}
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
	own := keep(o.models, func(m *model) bool { return m.selection == s })
	isBody := len(own) > 0
	if !isBody {
		under := map[*selection]bool{}
		s.walk(func(inner *selection) { under[inner] = true })
		own = keep(o.models, func(m *model) bool { return under[m.selection] })
		// A squad's gear is not for its transport.
		if riders := keep(own, func(m *model) bool { return !m.isTransport() }); len(riders) > 0 {
			own = riders
		}
	}
	if len(own) > 0 {
		to = own
	}
	arms := o.arms(s, to)
	if len(s.Selections)+len(s.profiles(weapon)) == 0 && len(own) == 0 {
		if a := o.byName(s.Name); a != nil {
			arms = append(arms, a)
		} else if len(s.Rules)+len(s.Profiles) == 0 {
			o.rule(s.Name, to)
		}
	}
	if len(arms) > 0 {
		o.issues = append(o.issues, issue{s, arms, to, standard || len(own) > 0})
	}
	o.readRules(s, arms, to)
	for _, child := range s.Selections {
		o.visit(child, to, !isBody && len(own) == 0 && (standard || mentions(s.Name, "standard")))
	}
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

// hand gives out an issue. A selection's number is a total, but catalogues also write 1 for "one each".
func (o *outfit) hand(is issue) error {
	each, spare := is.count/len(is.to), is.count%len(is.to)
	shared := is.count == 1 && len(is.to) > 1 && is.isShared()
	if shared {
		each, spare = 1, 0
	} else if is.count == 1 && len(is.to) > 1 {
		o.note(is.Name, "the roster lists one for the unit, so one model has it")
	}
	// Special weapons go to the rank and file, one each for as long as they last.
	order := slices.Clone(is.to)
	slices.SortStableFunc(order, func(a, b *model) int { return cmp.Or(a.picked-b.picked, b.count-a.count) })
	for i, m := range order {
		if i < spare {
			m.picked++
			m.take(is.arms, false)
		}
		if len(m.arms)+each*len(is.arms) > mostCarried {
			return errTooManyWeapons(m.Name)
		}
		for range each {
			m.take(is.arms, shared)
		}
	}
	return nil
}

// take puts a model's own weapons ahead of those that its whole unit shares.
func (m *model) take(arms []*arm, shared bool) {
	if !shared {
		m.arms = slices.Concat(arms, m.arms)
		return
	}
	for _, a := range arms {
		if !slices.ContainsFunc(m.arms, func(held *arm) bool { return held.Name == a.Name }) {
			m.arms = append(m.arms, a)
		}
	}
}

// isShared reports whether a selection of one is meant for every model.
func (is issue) isShared() bool {
	if is.standard || strings.HasSuffix(strings.ToLower(string(is.Name)), "s") {
		return true
	}
	armed := !slices.ContainsFunc(is.to, func(m *model) bool { return m.count > 1 && !slices.ContainsFunc(m.arms, (*arm).isGun) })
	return is.cost() == 0 && (!armed || !is.arms[0].isSpecial())
}
