package table

import (
	"fmt"
	"iter"

	"umpire/engine/game"
)

// standing yields the living models on the table, with their own units, in unit and roster order.
func (t *Table) standing() iter.Seq2[*Unit, *Model] {
	return func(yield func(*Unit, *Model) bool) {
		for i := range t.Units {
			u := &t.Units[i]
			if u.Where != game.OnTable {
				continue
			}
			for j := range u.Models {
				if u.Models[j].Fell == 0 && !yield(u, &u.Models[j]) {
					return
				}
			}
		}
	}
}

// Bodies gives the footprints of all of a side's Fielded units together.
func (t *Table) Bodies(side game.Side) Footprint { return t.appendSide(make(Footprint, 0, 32), side) }

func (t *Table) appendSide(bodies Footprint, side game.Side) Footprint {
	for u, m := range t.standing() {
		if u.Side == side {
			bodies = append(bodies, m.Body)
		}
	}
	return bodies
}

// neighbours gives the other units' bodies that are within reach of a unit's Party, were it to stand as f.
func (t *Table) neighbours(id game.UnitID, f Footprint, reach game.Length) (friends, enemies Footprint) {
	if len(f) == 0 {
		return nil, nil
	}
	area, side := f[0].box(), t.Unit(id).Side
	for _, b := range f {
		area = area.Join(b.box())
	}
	for u, m := range t.standing() {
		switch {
		case u.ID == id || u.Joined == id || !area.Grow(reach+m.extent()).Holds(m.At):
		case u.Side == side:
			friends = append(friends, m.Body)
		default:
			enemies = append(enemies, m.Body)
		}
	}
	return friends, enemies
}

// Check reports the first way in which the table is impossible: models that overlap, or stand off it or in impassable terrain.
func (t *Table) Check() error {
	var earlier []*Model
	for _, m := range t.standing() {
		switch {
		case !t.onTable(m.Body):
			return fmt.Errorf("%s is off the table", t.describe(m))
		case !t.Holds(m.Body):
			return fmt.Errorf("%s is in impassable terrain", t.describe(m))
		}
		for _, other := range earlier {
			if !m.Clear(other.Body, 0) {
				return fmt.Errorf("%s overlaps %s", t.describe(m), t.describe(other))
			}
		}
		earlier = append(earlier, m)
	}
	return nil
}

func (t *Table) describe(m *Model) string {
	name := ""
	if u := t.Unit(m.Unit); u != nil && u.Name != "" {
		name = " (" + u.Name + ")"
	}
	return fmt.Sprintf("model %d of unit %d%s at %s", m.Index+1, m.Unit, name, m.At)
}
