package classic

import "umpire/engine/game"

// passengers gives the unit that a vehicle carries, or 0.
func (b battle) passengers(vehicle game.UnitID) game.UnitID {
	for i := range b.Table.Units {
		if u := &b.Table.Units[i]; u.Carrier == vehicle && u.Joined == 0 {
			return u.ID
		}
	}
	return 0
}

// send changes where a unit is, and where its passengers are with it.
func (b battle) send(id game.UnitID, where game.Where) {
	b.Table.Send(id, where)
	if riders := b.passengers(id); riders != 0 {
		if where == game.OnTable {
			where = game.Embarked
		}
		b.Table.Send(riders, where)
	}
}

func (b battle) setCarrier(id, vehicle game.UnitID) {
	for _, u := range b.Table.Party(id) {
		u.Carrier = vehicle
	}
}

// mayBoard refuses a unit that a vehicle cannot carry.
func (b battle) mayBoard(id, vehicle game.UnitID) *game.Refusal {
	if _, refusal := b.Own(b.side(id), vehicle); refusal != nil {
		return refusal
	}
	hull, riders, load := b.sheet(vehicle).Vehicle, b.passengers(vehicle), b.bulk(id)
	if riders == id {
		riders = 0
	} else if riders != 0 {
		load += b.bulk(riders)
	}
	switch {
	case hull == nil || hull.Capacity == 0:
		return b.Refuse("transport", "%s is not a transport.", b.Name(vehicle))
	case !b.all(id, (*Sheet).walks):
		return b.Refuse("transport", "%s cannot board: a transport carries only infantry on foot.", b.Name(id))
	case riders != 0 && !b.sheet(id).Character && !b.sheet(riders).Character:
		return b.Refuse("transport", "%s already carries %s, and holds one unit.", b.Name(vehicle), b.Name(riders))
	case load > hull.Capacity:
		return b.Refuse("transport", "%s holds %d models, and this would be %d.", b.Name(vehicle), hull.Capacity, load).WithCount(load, hull.Capacity)
	}
	return nil
}

// board puts a unit in a vehicle, wherever that is. Characters join the unit that they ride with.
func (b battle) board(id, vehicle game.UnitID) {
	if riders := b.passengers(vehicle); riders != 0 && riders != id {
		if b.sheet(id).Character {
			id, riders = riders, id
		}
		for _, u := range b.Table.Party(riders) {
			b.attach(u.ID, id)
		}
	}
	b.setCarrier(id, vehicle)
	b.send(vehicle, b.Table.Unit(vehicle).Where)
}
