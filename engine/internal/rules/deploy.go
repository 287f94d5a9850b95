package rules

import (
	"cmp"
	"iter"
	"slices"

	"umpire/engine/game"
	"umpire/engine/internal/geom"
	"umpire/engine/internal/table"
)

// guardReach is how near automatic deployment puts a unit to a post.
const guardReach = 3 * game.Inch

// InZone reports whether a body lies wholly within a side's deployment zone.
func (s *State) InZone(side game.Side, body table.Body) bool { return s.Zone(side).Holds(body) }

// ZoneAim resolves where a unit is to deploy. A loose place is brought into the
// zone; an exact one outside it is refused.
func (s *State) ZoneAim(side game.Side, order game.Order) (game.Point, *game.Refusal) {
	return s.AimInto(s.Zone(side), order)
}

// AimInto is ZoneAim for any zone.
func (s *State) AimInto(zone Zone, order game.Order) (game.Point, *game.Refusal) {
	if order.To.Kind == game.AtStep {
		return game.Point{}, Advise(Refuse("deployment-zone", "A unit that is being set up has nowhere to step from."), "Name a square, a point, terrain or auto.")
	}
	aim, refusal := s.Aim(order.To, zone.Midpoint())
	if refusal == nil {
		refusal = s.OnTable(aim)
	}
	if refusal != nil || zone.Holds(table.Body{At: aim.Point}) {
		return aim.Point, refusal
	}
	inside := zone.Inside(aim.Point, game.SquareSize/2)
	if aim.Loose {
		return inside, nil
	}
	order.To = inside.Place()
	refusal = Refuse("deployment-zone", "%s is outside your deployment zone.", Spot(aim.Point))
	if away := zone.Away(aim.Point); zone.Polygon == nil {
		refusal = Refuse("deployment-zone", "%s is %s from your edge, and you deploy within %v of it.", Spot(aim.Point), away.Against(zone.Depth), zone.Depth).
			WithDistance(away, zone.Depth)
	}
	return aim.Point, Offer(refusal.At(aim.Point), "Deploy at "+inside.Square(), order)
}

// AutoDeploy finds spots that a sensible player would accept: beside a post that
// is not yet guarded, in cover if it can be, or else anywhere that the unit
// fits. Fit places the unit about a centre, or gives nil; so does AutoDeploy.
// It walls a unit in only if there is no other room.
func (p *Play) AutoDeploy(id game.UnitID, fit func(centre game.Point) []game.Point) []game.Point {
	spots, _ := Measured(p, id, func() ([]game.Point, bool) { return p.autoDeploy(id, fit), true })
	return spots
}

func (s *State) autoDeploy(id game.UnitID, fit func(centre game.Point) []game.Point) []game.Point {
	router := s.Table.Router(table.Walker{Radius: table.StandardRadius})
	zone := s.Zone(s.Table.Unit(id).Side)
	var walledIn, failed []game.Point
	// A unit wider than a square feels for room far about its centre, and is slow to try.
	bodies := s.Table.Footprint(id)
	spread := game.Length(geom.Root(int64(len(bodies)))) * bodies[len(bodies)-1].Radius
	spots := s.firstFit(id, func(centre game.Point) []game.Point {
		if spread > game.SquareSize && slices.ContainsFunc(failed, func(p game.Point) bool { return geom.Within(p, centre, spread) }) {
			return nil
		}
		spots := fit(centre)
		if spots == nil {
			failed = append(failed, centre)
		}
		if spots == nil || router.ReachesLine(spots[0], zone.Line(zone.Across/2)) {
			return spots
		}
		if walledIn == nil {
			walledIn = spots
		}
		return nil
	})
	if spots == nil {
		return walledIn
	}
	return spots
}

func (s *State) firstFit(id game.UnitID, fit func(centre game.Point) []game.Point) []game.Point {
	side := s.Table.Unit(id).Side
	friends := s.Table.Bodies(side)
	for _, post := range s.Mission.Posts(s, side) {
		if len(friends) > 0 && friends.GapTo(post) <= guardReach {
			continue
		}
		for _, centre := range s.around(side, post) {
			spots := fit(centre)
			if slices.ContainsFunc(spots, func(p game.Point) bool { return geom.Within(p, post, guardReach) }) {
				return spots
			}
		}
	}
	for centre := range s.openGround(side, friends) {
		if spots := fit(centre); spots != nil {
			return spots
		}
	}
	return nil
}

// around lists centres in the zone near a post, the best covered first.
func (s *State) around(side game.Side, post game.Point) []game.Point {
	var centres []game.Point
	zone := s.Zone(side)
	for _, back := range []game.Length{1500, 2500, 3500} {
		for _, across := range []game.Length{0, -1500, 1500, -3000, 3000} {
			centre := zone.Point(zone.Along(post)+across, zone.Away(post)-back)
			if body := (table.Body{At: centre}); s.Table.Holds(body) && zone.Holds(body) {
				centres = append(centres, centre)
			}
		}
	}
	slices.SortStableFunc(centres, func(a, b game.Point) int { return cmp.Compare(s.shelter(b), s.shelter(a)) })
	return centres
}

// shelter rates how much cover a unit centred on a point would have.
func (s *State) shelter(centre game.Point) int {
	sum := s.Table.CoverAt(centre)
	for _, bearing := range []game.Bearing{game.North, game.East, game.South, game.West} {
		sum += s.Table.CoverAt(centre.Add(geom.Step(bearing, game.Inch)))
	}
	return sum
}

// openGround yields the zone's squares: uncrowded before crowded, then sheltered, forward and central.
func (s *State) openGround(side game.Side, friends table.Footprint) iter.Seq[game.Point] {
	type site struct {
		at   game.Point
		cost game.Length
	}
	const crowding, shelterWorth = 1000 * game.Inch, 3 * game.Inch
	var sites []site
	zone := s.Zone(side)
	for back := game.SquareSize / 2; back < zone.Depth; back += game.SquareSize {
		for along := game.SquareSize / 2; along < zone.Length; along += game.SquareSize {
			at := zone.Point(along, zone.Depth-back)
			if !zone.Holds(table.Body{At: at}) {
				continue
			}
			cost := 2*back + geom.Abs(along-zone.Length/2) - game.Length(s.shelter(at))*shelterWorth
			if !s.Table.Holds(table.Body{At: at}) || len(friends) > 0 && friends.GapTo(at) < guardReach {
				cost += crowding
			}
			sites = append(sites, site{at, cost})
		}
	}
	if zone.Polygon != nil {
		// A narrow zone may hold the centre of no square.
		sites = append(sites, site{zone.Middle, 2 * crowding})
	}
	slices.SortStableFunc(sites, func(a, b site) int { return cmp.Compare(a.cost, b.cost) })
	return func(yield func(game.Point) bool) {
		for _, site := range sites {
			if !yield(site.at) {
				return
			}
		}
	}
}
