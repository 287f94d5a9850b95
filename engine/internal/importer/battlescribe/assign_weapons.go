package battlescribe

import (
	"cmp"
	"slices"
	"strings"

	"umpire/engine/internal/rules"
	"umpire/internal/lists"
)

// mostHands is how many of one weapon a model may carry before its unit's size is in doubt.
const mostHands = 2

// weaponGrant is the weapons of one selection, and the models that it may be meant for.
type weaponGrant struct {
	*selection
	setting
	arms []*arm
	to   []*model
	// count starts as the selection's, and counted says that a name has added to it or to its weapons.
	count   int
	counted bool
}

func armsOf(grants []*weaponGrant) []*arm {
	var all []*arm
	for _, is := range grants {
		all = append(all, is.arms...)
	}
	return all
}

// handOut gives out what everyone has, and then what only some have, the scarcest first.
func (o *equipment) handOut() error {
	grants := o.sumRepeats()
	for _, is := range grants {
		o.settle(is, grants)
	}
	slices.SortStableFunc(grants, func(a, b *weaponGrant) int {
		return cmp.Or(a.scarcity()-b.scarcity(), rules.TrueFirst(b.arms[0].isSpecial(), a.arms[0].isSpecial()))
	})
	for _, is := range grants {
		if err := o.hand(is); err != nil {
			return err
		}
	}
	return nil
}

// scarcity is 0 for an issue that goes round its models.
func (is *weaponGrant) scarcity() int {
	if is.count == 0 {
		return 0
	}
	return is.count % len(is.to)
}

// sumRepeats makes one issue of an entry that a squad lists once for each model that has it.
func (o *equipment) sumRepeats() []*weaponGrant {
	type entry struct {
		heading, name text
		first         *model
		among         int
	}
	var grants []*weaponGrant
	earlier := map[entry]*weaponGrant{}
	for _, is := range lists.Filter(o.grants, func(is *weaponGrant) bool { return len(is.arms) > 0 }) {
		key := entry{is.heading, is.Name, is.to[0], len(is.to)}
		same := func(a, b *arm) bool {
			return a.Name == b.Name && a.sameProfile(b) && slices.Equal(a.Abilities, b.Abilities)
		}
		if first := earlier[key]; first != nil && len(is.to) > 1 && !is.standard && slices.EqualFunc(first.arms, is.arms, same) {
			first.count += is.count
		} else {
			earlier[key], grants = is, append(grants, is)
		}
	}
	return grants
}

// settle decides whom an issue is for. A selection's number is a total, but catalogues also write 1 for
// "one each", which it marks with a count of 0.
func (o *equipment) settle(is *weaponGrant, all []*weaponGrant) {
	ranks := lists.Filter(is.to, func(m *model) bool { return !m.isLeader() })
	switch master := is.master(); {
	case len(is.to) == 1:
	case master != nil:
		is.to = []*model{master}
		o.guess(is.title(), "the roster lists one for %s, so one %s has it", o.unit, master.title())
	case is.count == 1 && is.isShared(all):
		say := o.guess
		if is.count = 0; !is.paid && (is.standard || isPlural(is.Name)) {
			say = o.aside
		}
		say(is.title(), "the roster lists one for %s, so every model has it", o.unit)
	case is.count > 1 && is.count == len(ranks) && len(ranks) < len(is.to) && !slices.ContainsFunc(is.to, func(m *model) bool { return m.isLeader() && !m.equipped }):
		o.aside(is.title(), "the roster lists %d for %d models of %s, so all but the leader have one", is.count, len(is.to), o.unit)
		is.to = ranks
	}
}

func (o *equipment) hand(is *weaponGrant) error {
	each, spare := is.count/len(is.to), is.count%len(is.to)
	// Scarce weapons go to those who have none like them, the rank and file first.
	first, order := is.arms[0], slices.Clone(is.to)
	slices.SortStableFunc(order, func(a, b *model) int {
		return cmp.Or(rules.TrueFirst(b.holds(first), a.holds(first)), a.pickedLike(first)-b.pickedLike(first),
			rules.TrueFirst(b.isLeader(), a.isLeader()), len(a.picked)-len(b.picked), b.count-a.count)
	})
	switch name := is.title(); {
	case is.count == 0:
		each = 1
	case is.count == 1 && len(order) > 1:
		o.guess(name, "the roster lists one for %s, so one %s has it", o.unit, order[0].title())
	case spare > 0:
		o.guess(name, "the roster lists %d for %d models of %s, so the rank and file have them first", is.count, len(order), o.unit)
	case each > mostHands && !order[0].isVehicle():
		o.guess(name, "the roster lists %d for %s, so each %s carries %d", is.count, o.unit, order[0].title(), each)
	}
	var arms []*arm
	for _, a := range is.arms {
		arms = append(arms, slices.Repeat([]*arm{a}, max(a.copies, 1))...)
	}
	for i, m := range order {
		n := each
		if i < spare {
			n, m.picked = n+1, append(m.picked, first)
		}
		if len(m.arms)+n*len(arms) > mostCarried {
			return errTooManyWeapons(m.Name)
		}
		o.take(m, is, slices.Repeat(arms, n))
	}
	return nil
}

// take puts a model's own weapons ahead of those that its whole unit shares, which it does not take twice.
func (o *equipment) take(m *model, is *weaponGrant, arms []*arm) {
	fresh := lists.Filter(arms, func(a *arm) bool { return !m.holds(a) })
	switch {
	case is.count == 0:
		m.arms = append(m.arms, fresh...)
	case m.isVehicle():
		m.arms = append(m.arms, arms...)
	case is.count == len(is.to) && is.count > 1 && m.isLeader() && m.equipped && len(fresh) < len(arms):
		m.arms = slices.Concat(fresh, m.arms)
		o.guess(is.title(), "%s has one of its own, so it takes none of the %d that %s lists", m.title(), is.count, o.unit)
	default:
		m.arms = slices.Concat(arms, m.arms)
	}
}

func (m *model) holds(a *arm) bool {
	return slices.ContainsFunc(m.arms, func(held *arm) bool { return nameKey(held.title()) == nameKey(a.title()) })
}

// pickedLike counts the guns, or else the pistols or melee weapons, that a model was given and its comrades were not.
func (m *model) pickedLike(a *arm) int {
	return len(lists.Filter(m.picked, func(b *arm) bool { return a.kind() == b.kind() || a.isGun() && b.isGun() }))
}

// title is the selection's name, unless that is the name of a unit or model.
func (is *weaponGrant) title() text {
	if is.Type.is("unit") || is.holdsModels() {
		var all []string
		for _, a := range is.arms {
			all = append(all, a.Name.Text)
		}
		return text(strings.Join(all, ", "))
	}
	return is.Name
}

func (is *weaponGrant) isForAll() bool {
	return is.standard || isForSquad(is.Name) || !is.paid && !is.counted && isPlural(is.Name)
}

// master gives the one character among attendants of another kind, if they are each listed with weapons
// of their own. A weapon that the unit lists once can then only be the character's.
func (is *weaponGrant) master() *model {
	leaders := lists.Filter(is.to, (*model).isCharacter)
	if is.count != 1 || is.isForAll() || is.arms[0].isSpecial() || len(leaders) != 1 {
		return nil
	}
	for _, m := range is.to {
		if m != leaders[0] && (!m.equipped || m.profile == nil || m.profile.figures["T"] == leaders[0].profile.figures["T"]) {
			return nil
		}
	}
	return leaders[0]
}

// isShared reports whether a selection of one is meant for every model. A free special weapon is, unless the squad has other guns.
func (is *weaponGrant) isShared(all []*weaponGrant) bool {
	if forAll := is.isForAll(); forAll || is.paid || !is.arms[0].isSpecial() {
		return forAll || !is.paid
	}
	armed := map[*model]bool{}
	for _, other := range all {
		if other != is && slices.ContainsFunc(other.arms, (*arm).isGun) && (other.count != 1 || len(other.to) == 1 || other.isForAll() || !other.paid && !other.arms[0].isSpecial()) {
			for _, m := range other.to {
				armed[m] = true
			}
		}
	}
	return slices.ContainsFunc(is.to, func(m *model) bool { return m.count > 1 && !armed[m] })
}
