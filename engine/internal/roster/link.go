package roster

import (
	"cmp"
	"slices"
	"strconv"

	"umpire/engine/game"
	"umpire/internal/names"
)

// link resolves each unit's joined and in, once all have their ids.
func link(units []Unit, items []value) {
	for i, item := range items {
		units[i].Joined = readLink(item.Get("joined"), units[i], units)
		units[i].In = readLink(item.Get("in"), units[i], units)
	}
	for i, unit := range units {
		if host, ok := byID(units, unit.Joined); ok && (host.Joined != 0 || host.In == unit.ID) {
			items[i].Get("joined").Failf("Unit %d cannot be joined: it has itself joined a unit, or is in this one.", host.ID)
		}
		if carrier, ok := byID(units, unit.In); ok && (carrier.In != 0 || carrier.Joined != 0) {
			items[i].Get("in").Failf("Unit %d cannot carry a unit: it is itself in or with another.", carrier.ID)
		}
	}
}

func byID(units []Unit, id game.UnitID) (Unit, bool) {
	i := slices.IndexFunc(units, func(u Unit) bool { return u.ID == id })
	if id == 0 || i < 0 {
		return Unit{}, false
	}
	return units[i], true
}

// readLink reads the number or name of another unit of from's side.
func readLink(v value, from Unit, units []Unit) game.UnitID {
	text := v.Name().Text
	if text == "" {
		return 0
	}
	number, notNumber := strconv.Atoi(text)
	var found []game.UnitID
	var known []string
	for _, unit := range units {
		if unit.Side != from.Side || unit.ID == from.ID {
			continue
		}
		name := cmp.Or(unit.Name, unit.Type.Text)
		known = append(known, name)
		if notNumber == nil && int(unit.ID) == number || notNumber != nil && names.Same(name, text) {
			found = append(found, unit.ID)
		}
	}
	switch len(found) {
	case 0:
		v.Failf("This side has no other unit %s.%s", names.Quote(text), names.DidYouMean(text, known))
		return 0
	case 1:
		return found[0]
	default:
		v.Failf("Units %d and %d are both called %s. Give the number.", found[0], found[1], names.Quote(text))
		return 0
	}
}
