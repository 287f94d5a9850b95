package table

import (
	"math/rand/v2"
	"testing"

	"umpire/engine/game"
)

func colonnade() *Table {
	const side = game.Inch / 5
	t, random := &Table{Map: game.Map{Width: 48 * game.Inch, Depth: 48 * game.Inch}}, rand.New(rand.NewPCG(1, 2))
	for range 500 {
		x, y := game.Length(random.Int64N(int64(t.Width))), game.Length(random.Int64N(int64(t.Depth)))
		t.Terrain = append(t.Terrain, game.Terrain{Impassable: true, Polygon: []game.Point{{X: x, Y: y}, {X: x + side, Y: y}, {X: x + side, Y: y + side}, {X: x, Y: y + side}}})
	}
	return t
}

func TestWhatWasInReachHasARouteWhenTheEffortIsSpent(t *testing.T) {
	const limit = 6 * game.Inch
	ground := colonnade()
	meter, router := ground.Meter(), ground.Router(Walker{Radius: StandardRadius})
	var inReach []leg
	for x := 4 * game.Inch; x < 40*game.Inch; x += game.Inch {
		l := leg{game.Point{X: x, Y: 20 * game.Inch}, game.Point{X: x + game.Inch, Y: 25 * game.Inch}}
		if router.Stands(l.from) && router.Reaches(l.from, l.to, limit) {
			inReach = append(inReach, l)
		}
	}
	if first, second := meter.Take(), meter.Take(); first == 0 || second != 0 {
		t.Errorf("the meter gave %d and then %d", first, second)
	}
	router.strict.effort.spare, router.strict.effort.least = 0, 0
	bent := 0
	for _, l := range inReach {
		path, found := router.Route(l.from, l.to)
		if !found || path.Length() > limit {
			t.Errorf("%v has the route %v", l, path)
		}
		if len(path) > 2 {
			bent++
		}
	}
	if bent == 0 {
		t.Error("no route had to go round anything")
	}
}
