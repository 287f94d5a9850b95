package table

import (
	"slices"
	"testing"

	"umpire/engine/game"
)

// TestLazySearchAgreesWithPlain walks among squads, which have many ways round that tie.
func TestLazySearchAgreesWithPlain(t *testing.T) {
	eachScene(t, func(s scene) {
		s.walker.Avoid = append(s.walker.Avoid, Obstacle{Bodies: squad(7, s.point(s.table))}, Obstacle{Bodies: squad(5, s.point(s.table)), Gap: game.Inch})
		for range 12 {
			lazy, plain := s.table.Router(s.walker), s.table.Router(s.walker)
			plain.strict.plain = true
			from, to, limit := s.spot(s.table, lazy), s.point(s.table), s.length(24*game.Inch)
			if s.IntN(2) == 0 {
				to = s.spot(s.table, lazy)
			}
			got, _ := lazy.Approach(from, to)
			if want, _ := plain.Approach(from, to); !slices.Equal(got, want) {
				t.Errorf("the way to %#v is %d, want %d", to, got, want)
			}
			if got, want := lazy.Reaches(from, to, limit), plain.Reaches(from, to, limit); got != want {
				t.Errorf("Reaches(%#v, %#v, %d) is %v", from, to, limit, got)
			}
			got, _ = lazy.ToLine(from, EastWest(to.Y))
			if want, _ := plain.ToLine(from, EastWest(to.Y)); !slices.Equal(got, want) {
				t.Errorf("the way to the line at %d is %d, want %d", to.Y, got, want)
			}
		}
	})
}

func TestFewPiecesAgreeWithTheTree(t *testing.T) {
	eachScene(t, func(s scene) {
		plain := &Table{Map: s.table.Map, Units: s.table.Units}
		plain.terrain().few = nil
		for range 100 {
			a, b := s.point(s.table), s.point(s.table)
			ask := func(t *Table) [8]any {
				return [...]any{
					t.Sees(a, b), t.CoverBetween(a, b), t.Open(a, b), t.CoverAt(a), t.DifficultAt(a),
					t.Holds(Body{At: a}), t.Holds(base(a.X, a.Y)), t.Cost(Path{a, b}, 2),
				}
			}
			if got, want := ask(s.table), ask(plain); got != want {
				t.Errorf("from %#v to %#v: %v, want %v", a, b, got, want)
			}
		}
	})
}
