package battlescribe

import (
	"cmp"
	"slices"
	"strings"
)

// mostHands is how many of one weapon a model may carry before its unit's size is in doubt.
const mostHands = 2

// hand gives out an issue. A selection's number is a total, but catalogues also write 1 for "one each".
func (o *outfit) hand(is issue) error {
	among := len(is.to)
	if master := is.master(); master != nil {
		is.to = []*model{master}
	}
	each, spare := is.count/len(is.to), is.count%len(is.to)
	shared := is.count == 1 && len(is.to) > 1 && is.isShared()
	if shared {
		each, spare = 1, 0
	}
	// Special weapons go to the rank and file, one each for as long as they last.
	order := slices.Clone(is.to)
	slices.SortStableFunc(order, func(a, b *model) int { return cmp.Or(a.picked-b.picked, b.count-a.count) })
	switch name := is.title(); {
	case shared:
		o.note(name, "the roster lists one for %s, so every model has it", o.unit)
	case is.count == 1 && among > 1:
		o.note(name, "the roster lists one for %s, so one %s has it", o.unit, order[0].title())
	case spare > 0:
		o.note(name, "the roster lists %d for %d models of %s, so the rank and file have them first", is.count, among, o.unit)
	case each > mostHands && !order[0].isVehicle():
		o.note(name, "the roster lists %d for %s, so each %s carries %d", is.count, o.unit, order[0].title(), each)
	}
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

// title is the selection's name, unless that is the name of a unit or model.
func (is issue) title() text {
	if is.Type.is("unit") || is.holdsModels() {
		var all []string
		for _, a := range is.arms {
			all = append(all, a.Name.Text)
		}
		return text(strings.Join(all, ", "))
	}
	return is.Name
}

func (is issue) isForAll() bool {
	return is.standard || strings.HasSuffix(strings.ToLower(string(is.Name)), "s")
}

// master gives the one character among attendants of another kind, if they are each listed with weapons
// of their own. A weapon that the unit lists once can then only be the character's.
func (is issue) master() *model {
	if is.count != 1 || is.isForAll() || is.arms[0].isSpecial() {
		return nil
	}
	leaders := keep(is.to, func(m *model) bool { return m.profile != nil && m.profile.isA("character") })
	if len(leaders) != 1 {
		return nil
	}
	for _, m := range is.to {
		if m != leaders[0] && (!m.equipped || m.profile == nil || m.profile.figures["T"] == leaders[0].profile.figures["T"]) {
			return nil
		}
	}
	return leaders[0]
}

// isShared reports whether a selection of one is meant for every model.
func (is issue) isShared() bool {
	if is.isForAll() {
		return true
	}
	armed := !slices.ContainsFunc(is.to, func(m *model) bool { return m.count > 1 && !slices.ContainsFunc(m.arms, (*arm).isGun) })
	return is.cost() == 0 && (!armed || !is.arms[0].isSpecial())
}
