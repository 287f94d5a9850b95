package classic

import (
	"umpire/engine/game"
	"umpire/engine/internal/rules"
	"umpire/engine/internal/table"
)

// attach joins a character to a unit.
func (b battle) attach(character, host game.UnitID) {
	moved := b.record(character).Turn
	b.Table.Unit(character).Joined = host
	deeds := &b.record(host).Turn
	deeds.Moved = deeds.Moved || moved.Moved
	if deeds.Spent == "" {
		deeds.Spent = moved.Spent
	}
	if deeds.Target == 0 {
		deeds.Target, deeds.Weapons = moved.Target, moved.Weapons
	}
}

// detach sets a character on its own, in the condition of the unit that it was with.
func (b battle) detach(character game.UnitID) {
	shared := *b.record(character)
	shared.Fired = *b.fired(character)
	b.Table.Unit(character).Joined = 0
	*b.record(character) = shared
}

// charactersWith lists the characters that have joined a unit.
func (b battle) charactersWith(id game.UnitID) []*table.Unit {
	party := b.Table.Party(id)
	return party[:len(party)-1]
}

// pairing sorts out which of two named units is the character and which the unit that it joins.
func (b battle) pairing(id, other game.UnitID) (character, host game.UnitID, refusal *game.Refusal) {
	if _, refusal = b.Own(b.side(id), other); refusal != nil {
		return 0, 0, refusal
	}
	character, host = other, id
	if !b.sheet(character).Character {
		character, host = id, other
	}
	host = b.Table.Host(host).ID
	switch {
	case !b.sheet(character).Character:
		refusal = rules.Refuse("independent-character", "Neither %s nor %s is an independent character.", b.Name(id), b.Name(other))
	case character == host:
		refusal = rules.Refuse("independent-character", "%s cannot join itself.", b.Name(character))
	case b.isVehicle(host):
		refusal = rules.Advise(rules.Refuse("independent-character", "%s is a vehicle, which a character cannot join.", b.Name(host)), "It may ride in a transport.")
	case b.loneMonster(host):
		refusal = rules.Refuse("monstrous-creature", "%s is a lone monstrous creature, which a character cannot join.", b.Name(host))
	case len(b.charactersWith(character)) > 0:
		refusal = rules.Refuse("independent-character", "%s has itself been joined by a character.", b.Name(character))
	}
	return character, host, refusal
}

func (b battle) loneMonster(id game.UnitID) bool {
	return b.sheet(id).Monstrous && len(b.Table.Unit(id).Models) == 1
}

// regroupParty parts a moving character from its unit, or a unit from the characters that
// it leaves behind, and notes who means to join whom.
func (b battle) regroupParty(id game.UnitID, o game.Order) (game.Order, *game.Refusal) {
	if b.Table.Unit(id).Joined != 0 {
		b.detach(id)
	}
	if o.Alone {
		for _, character := range b.charactersWith(id) {
			b.detach(character.ID)
		}
		b.record(id).Turn.Alone = true
	}
	if o.Join == 0 {
		if o.To.Kind == game.AtUnit && b.sheet(id).Character {
			b.record(id).Turn.Joins = o.To.Unit
		}
		return o, nil
	}
	character, host, refusal := b.pairing(id, o.Join)
	if refusal != nil || b.Table.Unit(character).Joined == host {
		return o, refusal
	}
	if !b.steady(character) || !b.steady(host) {
		return o, rules.Refuse("independent-character", "%s cannot join %s: both must be on the table, and neither locked, grounded or falling back.", b.Name(character), b.Name(host))
	}
	b.detach(character)
	b.record(character).Turn.Joins = host
	if !o.To.Given() {
		o.To = game.Place{Kind: game.AtUnit, Unit: o.Join}
	}
	return o, nil
}

// steady reports whether a unit is in a state to join or be joined.
func (b battle) steady(id game.UnitID) bool {
	record := b.record(id)
	return b.onTable(id) && !b.isVehicle(id) && record.Grounded == 0 && !record.FallingBack && !b.locked(b.Table.Host(id).ID)
}

// companion is the unit that a lone character would join if Movement ended now: the one
// that it asked for, or after a move the nearest. It is 0 for none.
func (b battle) companion(id game.UnitID) game.UnitID {
	deeds := b.record(id).Turn
	if !b.sheet(id).Character || b.Table.Unit(id).Joined != 0 || deeds.Alone || deeds.Joins == 0 && deeds.Ordered != movement ||
		len(b.charactersWith(id)) > 0 || !b.steady(id) {
		return 0
	}
	var nearest game.UnitID
	least, own := over(b.v.Coherency), b.Table.Footprint(id)
	for _, u := range b.Table.Fielded(b.side(id)) {
		gap := own.Gap(b.Table.Footprint(u.ID))
		switch {
		case u.ID == id || gap > b.v.Coherency || !b.steady(u.ID) || b.loneMonster(u.ID):
		case u.ID == deeds.Joins:
			return u.ID
		case gap < least && !b.record(u.ID).Turn.Alone:
			nearest, least = u.ID, gap
		}
	}
	return nearest
}

func (b battle) foretellJoining(id game.UnitID) {
	if !b.Rehearsing() || !b.sheet(id).Character || b.Turn == 0 {
		return
	}
	if host := b.companion(id); host != 0 {
		b.Tell(game.ActJoin, id, "%s joins %s as the phase ends, if still within %v. alone:true keeps it apart.", b.Name(id), b.Name(host), b.v.Coherency)
		b.Annotate(game.Facts{Target: host})
	} else if asked := b.Table.Unit(b.record(id).Turn.Joins); asked != nil && asked.Side == b.side(id) && !b.isVehicle(asked.ID) {
		b.Warn("%s does not end within %v of %s, so it does not join it yet.", b.Name(id), b.v.Coherency, b.Name(asked.ID))
	}
}

// joinCharacters waits for the end of Movement, so that no character moves twice and no unit loses its move.
func (b battle) joinCharacters() {
	for _, u := range b.Table.Fielded(b.r.Active) {
		if host := b.companion(u.ID); host != 0 {
			b.attach(u.ID, host)
			b.Tell(game.ActJoin, u.ID, "%s joins %s.", b.Name(u.ID), b.Name(host))
			b.Annotate(game.Facts{Target: host})
		}
	}
}
