package render

import (
	"cmp"
	"image"
	"math"
	"slices"
	"strconv"

	"umpire/engine/game"
)

const (
	// minRadius keeps a base in sight on the largest tables.
	minRadius = 4
	// A base smaller than clearRadius is drawn up to mostGrowth times its size, as far as its neighbours allow.
	clearRadius = 15
	mostGrowth  = 1.6
	// numberedRadius is the smallest base that has room for its model's number.
	numberedRadius = 20
)

// piece is a model where it appears in the picture.
type piece struct {
	game.Model
	at image.Point
	// radius is that of its base as drawn, or half its hull's width.
	radius int
	body   figure
	// group is the unit whose label stands for it.
	group   game.UnitID
	colours livery
	facing  game.Bearing
	// numbered says that its own number is written on it.
	numbered bool
}

func piecesOf(s *Scene, view viewport) (pieces []piece) {
	for _, u := range s.View.Units {
		if u.Where != game.OnTable {
			continue
		}
		group := groupOf(&s.View, u)
		// Numbers are for a close-up of one unit and nothing else.
		numbered := len(u.Models) > 1 && slices.EqualFunc(u.Models, s.Focus, func(m game.Model, p game.Point) bool { return m.At == p })
		for _, m := range u.Models {
			p := piece{Model: m, at: view.pixel(m.At), group: group, colours: unitLivery(u.Side, group), facing: u.Facing}
			p.radius = view.size(cmp.Or(m.Hull.Width/2, m.Radius))
			p.numbered = numbered && p.radius >= numberedRadius
			if p.shapeBody(view); p.body.bounds().Add(p.at).Overlaps(view.table) {
				pieces = append(pieces, p)
			}
		}
	}
	enlarge(pieces, view)
	return pieces
}

func (v viewport) size(l game.Length) int { return min(max(round(v.span(l)), minRadius), tableWidth/2) }

func (p *piece) isVehicle() bool { return p.Hull != game.Hull{} }

func (p *piece) shapeBody(view viewport) {
	if p.isVehicle() {
		p.body = hull{view.size(p.Hull.Length / 2), p.radius, p.facing, p.colours}
	} else {
		p.body = base{p.radius, p.Role, p.colours}
	}
}

// enlarge grows each unit's small bases alike, so that their signs can be read.
func enlarge(pieces []piece, view viewport) {
	growth := map[game.UnitID]float64{}
	for i := range pieces {
		p := &pieces[i]
		if p.radius >= clearRadius {
			continue
		}
		room := cmp.Or(growth[p.group], mostGrowth)
		for j := range pieces {
			if d := pieces[j].at.Sub(p.at); i != j && max(d.X, -d.X, d.Y, -d.Y) < 4*(p.radius+pieces[j].radius) {
				room = min(room, math.Hypot(float64(d.X), float64(d.Y))/float64(p.radius+pieces[j].radius))
			}
		}
		growth[p.group] = max(room, 1)
	}
	for i := range pieces {
		if p := &pieces[i]; p.radius < clearRadius && !p.isVehicle() {
			p.radius = min(int(float64(p.radius)*growth[p.group]), clearRadius)
			p.shapeBody(view)
		}
	}
}

// box holds the model and its part of the unit's tray.
func (p *piece) box() image.Rectangle {
	if p.isVehicle() {
		return p.body.bounds().Add(p.at)
	}
	return around(p.at, p.radius+trayMargin(p.radius))
}

func (p *piece) draw(s surface) {
	s.stamp(p.body, p.at)
	if p.Injuries > 0 {
		s.stamp(woundBar{min(p.radius, 40), max(p.Wounds, p.Injuries+1), p.Injuries}, p.at.Add(image.Pt(0, p.radius*5/6)))
	}
}

// drawNumber writes bare dark figures, where a unit's number is always on a plate.
func (p *piece) drawNumber(s surface) {
	if p.numbered {
		c := onTable(strconv.Itoa(p.Number), ink)
		c.draw(s, p.at.Add(image.Pt(p.radius+trayMargin(p.radius)-c.measure().X, p.radius*2/3)))
	}
}
