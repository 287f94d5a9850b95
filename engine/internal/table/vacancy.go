package table

import (
	"umpire/engine/game"
	"umpire/engine/internal/geom"
)

// occupancy is what is known of a point of the grid.
type occupancy uint8

const (
	unsurveyed occupancy = iota
	vacant
	taken
)

// vacancy knows which points of the grid in some window have room for one size of round base, so
// that a search for a spot costs the same however many models stand about.
type vacancy struct {
	table   *Table
	radius  game.Length
	window  geom.Box
	columns game.Length
	points  []occupancy
}

func (t *Table) newVacancy(radius game.Length, window geom.Box) *vacancy {
	area := t.area()
	window = geom.Box{Min: area.Clamp(window.Min), Max: area.Clamp(window.Max)}
	window.Min = game.Point{X: window.Min.X / gridStep * gridStep, Y: window.Min.Y / gridStep * gridStep}
	size := window.Max.Sub(window.Min)
	columns := size.X/gridStep + 1
	return &vacancy{t, radius, window, columns, make([]occupancy, columns*(size.Y/gridStep+1))}
}

func (v *vacancy) at(p game.Point) *occupancy {
	return &v.points[(p.Y-v.window.Min.Y)/gridStep*v.columns+(p.X-v.window.Min.X)/gridStep]
}

// fill takes the points at which the base would be nearer than gap to any of the bodies.
func (v *vacancy) fill(bodies Footprint, gap game.Length) {
	for _, b := range bodies {
		box := b.box().Grow(v.radius + gap)
		if !box.Meets(v.window) {
			continue
		}
		from, to, near := v.window.Clamp(box.Min), v.window.Clamp(box.Max), geom.SpanOf(b.Radius+v.radius+gap)
		for y := from.Y / gridStep * gridStep; y <= to.Y; y += gridStep {
			for x := from.X / gridStep * gridStep; x <= to.X; x += gridStep {
				p := game.Point{X: x, Y: y}
				if geom.Between(p, b.At) < near || b.isHull() && !(Body{At: p, Radius: v.radius}).Clear(b, gap) {
					*v.at(p) = taken
				}
			}
		}
	}
}

// has reports whether there is room at a point of the grid.
func (v *vacancy) has(p game.Point) bool {
	if !v.window.Holds(p) {
		return false
	}
	state := v.at(p)
	if *state == unsurveyed {
		if *state = taken; v.table.Holds(Body{At: p, Radius: v.radius}) {
			*state = vacant
		}
	}
	return *state == vacant
}

// site is the ground that a unit is being placed on, and who stands there so far.
type site struct {
	table                    *Table
	window                   geom.Box
	friends, enemies, placed Footprint
	enemyGap                 game.Length
	// vacancies are made when a base of their size is first displaced.
	vacancies []*vacancy
}

// newSite prepares to place a unit's bodies within search of where they are wanted.
func (t *Table) newSite(id game.UnitID, wanted Footprint, search, enemyGap game.Length) *site {
	s := &site{table: t, enemyGap: enemyGap, placed: make(Footprint, 0, len(wanted))}
	s.friends, s.enemies = t.neighbours(id, wanted, search+enemyGap)
	for i, b := range wanted {
		if box := geom.BoxOf(b.At).Grow(search); i == 0 {
			s.window = box
		} else {
			s.window = s.window.Join(box)
		}
	}
	return s
}

// fits reports whether a body would be on the table, out of impassable terrain and clear of everyone.
func (s *site) fits(b Body) bool {
	return s.table.onTable(b) && s.placed.clearOf(b, 0) && s.enemies.clearOf(b, s.enemyGap) && s.friends.clearOf(b, 0) && s.table.Holds(b)
}

// fitsOnGrid gives a test that agrees with fits for the body at any point of the grid.
func (s *site) fitsOnGrid(b Body) func(game.Point) bool {
	if b.isHull() {
		return func(at game.Point) bool { return s.fits(b.moved(at)) }
	}
	for _, v := range s.vacancies {
		if v.radius == b.Radius {
			return v.has
		}
	}
	v := s.table.newVacancy(b.Radius, s.window)
	v.fill(s.friends, 0)
	v.fill(s.placed, 0)
	v.fill(s.enemies, s.enemyGap)
	s.vacancies = append(s.vacancies, v)
	return v.has
}

func (s *site) put(b Body) {
	s.placed = append(s.placed, b)
	for _, v := range s.vacancies {
		v.fill(s.placed[len(s.placed)-1:], 0)
	}
}
