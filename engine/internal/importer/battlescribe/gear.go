package battlescribe

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"umpire/internal/lists"
)

// mostCarried is the most weapons that a force file lets one model have.
const mostCarried = 50

// onlyFigures is said of a rule that has a weapon's name, lest the weapon seem to have no effect.
const onlyFigures = "only its figures are played, and not its text"

// model is one miniature being equipped.
type model struct {
	*body
	arms []*arm
	// picked are the weapons that it was given and its comrades were not.
	picked []*arm
	// equipped says that weapons are listed for it alone, and alone that it is the one model of its entry among many.
	equipped, alone bool
	abilities       []string
	// crafted is an upgrade that makes one of its weapons master-crafted, without saying which.
	crafted text
	// armour and invulnerable are saves from wargear that beat its profile's.
	armour, invulnerable string
}

func (m *model) isCharacter() bool { return m.profile != nil && m.profile.isA("character") }

var rankWord = regexp.MustCompile(`\b(?:sergeant|sgt|corporal|leader|champion|chief|boss)\b`)

// isRanked reports whether the roster marks a model out from its squad, by its type or its name.
func (m *model) isRanked() bool { return m.isCharacter() || m.count == 1 && says(m.Name, rankWord) }

func (m *model) isLeader() bool { return m.alone || m.isRanked() }

// setting is what the headings above a selection say of it.
type setting struct {
	heading text
	// standard marks a model's own gear, or gear under a heading such as "Standard Wargear".
	standard bool
	// paid says that it costs points, or its heading does.
	paid bool
}

// equipment gathers what a unit's selections give its models.
type equipment struct {
	*converter
	unit   text
	models []*model
	grants []*weaponGrant
}

// equip makes a unit's models, with their weapons and abilities.
func (c *converter) equip(top *selection, bodies []*body) ([]*model, error) {
	o := &equipment{converter: c, unit: cmp.Or(top.CustomName, top.Name)}
	foot := lists.Filter(bodies, func(b *body) bool { return !b.isVehicle() })
	singles := lists.Filter(foot, func(b *body) bool { return b.count == 1 })
	for _, b := range bodies {
		for range b.count {
			o.models = append(o.models, &model{body: b, alone: len(singles) == 1 && len(foot) > 1 && singles[0] == b})
		}
	}
	o.visit(top, o.models, setting{})
	if err := o.handOut(); err != nil {
		return nil, err
	}
	// A model fires the first weapon that it can.
	rank := func(a *arm) int {
		return slices.Index([]bool{a.isGun() && !a.has(oneShot), a.isGun(), a.kind() == pistol, true}, true)
	}
	for _, m := range o.models {
		slices.SortStableFunc(m.arms, func(a, b *arm) int { return rank(a) - rank(b) })
		o.oneOfEach(m)
		if o.craftOne(m); len(m.arms) == 0 && !m.isVehicle() {
			o.guess(m.title(), "the roster gives it no weapon with a profile, so it is unarmed")
		}
	}
	return o.models, nil
}

// visit reads a selection for the models that it belongs to: its own, else those under it, else its parent's.
func (o *equipment) visit(s *selection, to []*model, within setting) {
	own := o.modelsOf(s)
	isModel := len(own) > 0
	if isModel {
		to, within = own, setting{standard: true}
	} else if named := namedIn(s, to); len(named) > 0 {
		to = named
	}
	within.paid = !isModel && (within.paid || s.ownCost() > 0)
	arms, earlier := o.arms(s, to, within, isModel), len(o.grants)
	if len(arms) > 0 {
		is := &weaponGrant{selection: s, setting: within, arms: arms, to: to, count: s.count}
		is.paid = !isModel && (is.paid || s.cost() > 0)
		o.grants, to[0].equipped = append(o.grants, is), to[0].equipped || len(to) == 1
	}
	o.readRules(s, arms, to, within)
	o.readWargear(s, to, within, isModel || len(arms) > 0)
	within.heading, within.standard = s.Name, !isModel && (within.standard || mentions(s.Name, "standard") && says(s.Name, groupWord))
	o.visitChildren(s, arms, to, within)
	o.readName(s.Name, armsOf(o.grants[earlier:]))
	o.joinModes(s, o.grants[earlier:], isModel)
	grants := lists.Filter(o.grants[earlier:], func(is *weaponGrant) bool { return len(is.arms) > 0 })
	o.countArms(s, grants, isModel)
	o.countSponsons(s, grants)
	if len(arms) > 0 && !isModel {
		keepTogether(grants)
	}
}

func (o *equipment) visitChildren(s *selection, arms []*arm, to []*model, within setting) {
	for _, child := range s.Selections {
		// An option of a weapon may be no more than the name of a rule.
		if len(arms) > 0 && child.isBare() && (nameKey(child.Name) == nameKey(twinLinked) || nameKey(child.Name) == nameKey(masterCrafted)) {
			o.readName(child.Name, arms)
		} else {
			o.visit(child, to, within)
		}
	}
}

// keepTogether gives a weapon that is built into the first to whoever has that.
func keepTogether(grants []*weaponGrant) {
	for _, is := range grants[1:] {
		if first := grants[0]; is.count == first.count && len(is.to) == len(first.to) {
			first.arms, is.arms = slices.Concat(first.arms, is.arms), nil
		}
	}
}

// isBare reports whether a selection has neither a weapon's profile nor anything under it.
func (s *selection) isBare() bool { return len(s.Selections)+len(s.profiles(weapon)) == 0 }

// modelsOf gives the models that a selection is, or else those under it.
func (o *equipment) modelsOf(s *selection) []*model {
	if own := lists.Filter(o.models, func(m *model) bool { return m.selection == s }); len(own) > 0 {
		return own
	}
	under := map[*selection]bool{}
	s.walk(func(inner *selection) { under[inner] = true })
	own := lists.Filter(o.models, func(m *model) bool { return under[m.selection] })
	// A squad's gear is not for its transport.
	if riders := lists.Filter(own, func(m *model) bool { return !m.isTransport() }); len(riders) > 0 {
		return riders
	}
	return own
}

// namedIn gives the leader whose gear a selection says that it is, as in "Sergeant's Sword" or "Sergeant Options".
func namedIn(s *selection, to []*model) []*model {
	if len(to) == 1 || len(s.Selections) == 0 && !mentions(s.Name, "'s ") {
		return nil
	}
	named := lists.Filter(to, func(m *model) bool { return len(m.noun) > 0 && slices.Contains(s.noun, m.noun[len(m.noun)-1]) })
	if len(named) != 1 {
		return nil
	}
	return named
}

// arms gives the weapons of a selection, and deals out its grenades.
func (o *equipment) arms(s *selection, to []*model, within setting, isModel bool) []*arm {
	if s.isBare() && !isModel {
		return o.unprofiled(s, to[0])
	}
	var arms []*arm
	launched := !isModel && !isGrenade(s.Name) && mentions(s.Name, "launcher") || mentions(within.heading, "launcher")
	for _, p := range s.profiles(weapon) {
		if isGrenade(p.Name) && !launched {
			o.grenade(p.Name, o.bearers(s, p.Name, to, within))
		} else {
			arms = append(arms, o.weapon(p, s, to[0]))
		}
	}
	if isModel {
		return arms
	}
	return o.namedBlades(s, arms)
}

// unprofiled gives the weapon that a selection names, from a profile elsewhere in the roster or by its name alone.
func (o *equipment) unprofiled(s *selection, bearer *model) []*arm {
	if p := o.weapons[weaponKey(s.Name)]; p != nil && !isGrenade(p.Name) {
		o.guess(s.Name, "the roster gives no profile here, so it has that of %s", p.Name)
		return []*arm{o.weapon(p, s, bearer)}
	}
	if a := o.byName(s.Name); a != nil {
		return []*arm{a}
	}
	return nil
}

// weaponKey is the same for "Two Claws", "Single Claw" and "Claw".
func weaponKey(name text) string {
	if items := tallies(name); len(items) == 1 && !items[0].loose {
		name = items[0].of
	}
	return strings.TrimPrefix(nameKey(name), "single")
}

// readRules takes a selection's rules, and the categories that are rules.
func (o *equipment) readRules(s *selection, arms []*arm, to []*model, within setting) {
	for _, rule := range s.Rules {
		switch ability, ofWeapon := weaponAbility(string(rule.Name)); {
		case isMeltaBomb(s.Name) && mentions(rule.Name, "armourbane", "unwieldy"), len(arms) > 0 && isUnwieldy(string(rule.Name)):
		case slices.ContainsFunc(arms, func(a *arm) bool { return a.hasAsClaw(string(rule.Name)) }):
		case !ofWeapon && slices.ContainsFunc(arms, func(a *arm) bool { return weaponKey(a.title()) == weaponKey(rule.Name) }):
			o.note(rule.Name, onlyFigures)
		case !ofWeapon || len(arms) == 0:
			o.give(s, rule.Name, to, within)
		case !slices.ContainsFunc(arms, func(a *arm) bool { return a.hasLike(ability) }):
			if o.weaponRule(arms[0], ability); len(arms) > 1 {
				o.guess(rule.Name, "it is listed for %s, so %s has it", s.Name, arms[0].title())
			}
		}
	}
	for _, category := range s.Categories {
		if ability, known := categoryAbility(category.Name); known {
			grant(ability, to)
		}
	}
}

// readWargear takes a selection's other profiles, and its name if nothing else accounts for that.
func (o *equipment) readWargear(s *selection, to []*model, within setting, accounted bool) {
	for _, p := range s.profiles(other) {
		switch {
		case o.wear(s, p, to, within):
			if isTerminatorArmour(p.Name) {
				o.rule(p.Name, to)
			}
		case len(s.profiles(weapon)) > 0 && !isGrenade(p.Name) && weaponKey(p.Name) == weaponKey(s.Name):
			o.note(p.Name, onlyFigures)
		default:
			o.give(s, p.Name, to, within)
		}
	}
	o.readModelRules(s)
	named := func(l label) bool { return likeness(s.Name, l.Name) > 0 }
	switch {
	case accounted || !s.isBare():
	case isCrafting(s.Name):
		to[0].crafted = s.Name
	case says(s.Name, gunWord) && !isMeltaBomb(s.Name) && len(s.Profiles) == 0 && !slices.ContainsFunc(s.Rules, func(l label) bool { return nameKey(l.Name) == nameKey(s.Name) }):
		o.guess(s.Name, "the roster gives no profile, so no model of %s has it", o.unit)
	case !slices.ContainsFunc(s.Rules, named) && !slices.ContainsFunc(s.Profiles, func(p profile) bool { return named(p.label) }):
		o.give(s, s.Name, to, within)
	}
}

// readModelRules gives the rules in a model's own profile to the models that use it.
func (o *equipment) readModelRules(s *selection) {
	for _, p := range s.profiles(infantry, vehicle) {
		users := lists.Filter(o.models, func(m *model) bool { return m.profile != nil && m.profile.Name == p.Name })
		if len(users) == 0 {
			o.note(p.Name, "no model of its unit uses this profile")
			continue
		}
		for rule := range strings.SplitSeq(strings.ReplaceAll(p.figures["SPECIAL"], ";", ","), ",") {
			if !blank(rule) {
				o.rule(text(brief(strings.Trim(rule, " ."))), users)
			}
		}
	}
}

// give is rule, for only the models that a selection is enough for.
func (o *equipment) give(s *selection, name text, to []*model, within setting) {
	if isMeltaBomb(name) {
		to = o.bearers(s, name, to, within)
	}
	o.rule(name, to)
}
