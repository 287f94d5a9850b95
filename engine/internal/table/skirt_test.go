package table

import (
	"testing"

	"umpire/engine/game"
	"umpire/engine/internal/geom"
)

func prisoner(captors ...Body) Walker {
	return Walker{Avoid: []Obstacle{{Bodies: captors, Gap: 3010}}, South: 12000, North: 36000}
}

func TestSkirt(t *testing.T) {
	const accuracy = 50
	cup := game.Terrain{Impassable: true, Polygon: []game.Point{
		pt(26000, 32000), pt(26000, 26000), pt(34000, 26000), pt(34000, 32000), pt(33000, 32000), pt(33000, 27000), pt(27000, 27000), pt(27000, 32000),
	}}
	vee := game.Terrain{Impassable: true, Polygon: []game.Point{pt(-1000, 30000), pt(40000, 20000), pt(73000, 30000), pt(73000, 18000), pt(-1000, 18000)}}
	var cordon Footprint
	for x := game.Length(0); x <= 72000; x += 6000 {
		cordon = append(cordon, base(x, 20000))
	}
	for _, c := range []struct {
		name       string
		table      *Table
		captors    Footprint
		from, want game.Point
		roll, off  game.Length
		open       bool
	}{
		{"straight home", field(), Footprint{base(30000, 20600)}, pt(30000, 17000), pt(30000, 12000), 11000, 0, true},
		{"west round a captor", field(), Footprint{base(30000, 24000)}, pt(30000, 30000), pt(26500, 23050), 8000, accuracy, true},
		{"east when that is shorter", field(), Footprint{base(29990, 24000)}, pt(30000, 30000), pt(33490, 23050), 8000, accuracy, true},
		{"from inside the margin", field(), Footprint{base(30000, 26505)}, pt(30000, 30000), pt(26505, 23995), 8000, accuracy, true},
		{"captor astride the line", field(), Footprint{base(30000, 11000)}, pt(30000, 20000), pt(26644, 12000), 12000, accuracy, true},
		{"wall from edge to edge", field(wall(0, 20000, 72000, 22000)), nil, pt(30000, 26000), pt(30000, 22000), 9000, 0, false},
		{"already against the wall", field(wall(0, 20000, 72000, 22000)), nil, pt(30000, 22000), pt(30000, 22000), 9000, 0, false},
		{"no way along the table's edge", field(wall(0, 20000, 72000, 22000)), nil, pt(0, 26000), pt(0, 22000), 9000, 0, false},
		{"no way between abutting walls", field(wall(0, 20000, 30000, 22000), wall(30000, 20000, 72000, 22000)), nil, pt(30000, 26000), pt(30000, 22000), 9000, 0, false},
		{"west along a wall", field(wall(25000, 20000, 35000, 22000)), nil, pt(30000, 22000), pt(25000, 19000), 8000, accuracy, true},
		{"backwards out of a cup", field(cup), nil, pt(30000, 28000), pt(26000, 30000), 8000, accuracy, true},
		{"to the bottom of a valley", field(vee), nil, pt(35000, 26000), pt(40000, 20000), 12000, accuracy, false},
		{"into the western notch of a cordon", field(), cordon, pt(30000, 28000), pt(27000, 21807), 12000, accuracy, false},
	} {
		t.Run(c.name, func(t *testing.T) {
			path, open := c.table.Router(prisoner(c.captors...)).ToLine(c.from, EastWest(12000))
			if end := path.Cut(c.roll).End(); open != c.open || !geom.Within(end, c.want, c.off) {
				t.Errorf("ended at %#v, open %v; want %v, %v; path %v", end, open, c.want, c.open, path)
			}
		})
	}
}

func TestStopBesideAFriend(t *testing.T) {
	path := Path{pt(30000, 30000), pt(30000, 21000)}
	if got, met := path.Stop(0, Footprint{base(30000, 22000)}, 3000); !met || got.End() != pt(30000, 25492) {
		t.Errorf("stopped at %v, %v", got, met)
	}
	if got, met := path.Stop(0, Footprint{base(33492, 25000)}, 3000); !met || got.End() != pt(30000, 25000) {
		t.Errorf("passing at exactly 3\": stopped at %v, %v", got, met)
	}
	if got, met := path.Stop(0, Footprint{base(33493, 25000)}, 3000); met || got.End() != path.End() {
		t.Errorf("passing beyond 3\": stopped at %v, %v", got, met)
	}
	if got, met := path[:1].Stop(0, Footprint{base(30000, 29000)}, 3000); !met || len(got) != 1 {
		t.Errorf("starting near: stopped at %v, %v", got, met)
	}
}
