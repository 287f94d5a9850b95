package games

import (
	"fmt"
	"slices"

	"umpire/engine/game"
)

// nearby is how close to a queued order's units or target a change must be to hold it.
const nearby = 6 * game.Inch

func premise(order game.Order, now, after game.View) Queued {
	q := Queued{Order: order, Turn: after.Turn, Units: now.Units, Objectives: now.Objectives}
	for _, u := range now.Units {
		if concerns(order, u, now.Viewer) {
			moved, _ := after.Unit(u.ID)
			q.Ground = slices.Concat(q.Ground, u.Spots(), moved.Spots())
		}
	}
	return q
}

// concerns reports whether a unit acts in one of the side's orders or is its target, alone or with its host.
func concerns(order game.Order, u game.Unit, side game.Side) bool {
	named := append(slices.Concat(order.Units, order.Traps()), order.Target, order.Transport, order.Join)
	return order.All && u.Side == side || slices.Contains(named, u.ID) || u.Joined != 0 && slices.Contains(named, u.Joined)
}

func whatChanged(q Queued, now game.View) string {
	near := func(points ...game.Point) bool {
		return slices.ContainsFunc(points, func(p game.Point) bool {
			return slices.ContainsFunc(q.Ground, func(g game.Point) bool { d := p.Sub(g); return d.X*d.X+d.Y*d.Y <= nearby*nearby })
		})
	}
	var around string
	for _, was := range q.Units {
		is, _ := now.Unit(was.ID)
		if how := unitChange(was, is); how != "" && concerns(q.Order, was, now.Viewer) {
			return fmt.Sprintf("%s %s.", was.Label(), how)
		}
		if how := placeChange(was, is); how != "" && was.Side != now.Viewer && near(append(was.Spots(), is.Spots()...)...) {
			around = fmt.Sprintf("%s %s, within %v of your order.", was.Label(), how, nearby)
		}
	}
	for _, is := range now.Objectives {
		was := objective(q.Objectives, is.ID)
		if around == "" && was.ID != "" && was.At != is.At && near(was.At, is.At) {
			around = fmt.Sprintf("Prisoner %s has moved, within %v of your order.", is.ID, nearby)
		}
	}
	return around
}

func objective(among []game.Objective, id game.ObjectiveID) game.Objective {
	if i := slices.IndexFunc(among, func(o game.Objective) bool { return o.ID == id }); i >= 0 {
		return among[i]
	}
	return game.Objective{}
}

// placeChange says how a unit has come, gone or moved. Losing models is not moving.
func placeChange(was, is game.Unit) string {
	switch {
	case was.Where == is.Where:
	case is.Where == game.Destroyed:
		return "has been destroyed"
	case is.Where == game.OnTable:
		return "has come on to the table"
	default:
		return "has left the table"
	}
	stood := was.Spots()
	if slices.ContainsFunc(is.Spots(), func(p game.Point) bool { return !slices.Contains(stood, p) }) {
		return "has moved"
	}
	return ""
}

func unitChange(was, is game.Unit) string {
	if how := placeChange(was, is); how != "" {
		return how
	}
	switch {
	case was.Lost != is.Lost:
		return fmt.Sprintf("has gone from %d models to %d", len(was.Models), len(is.Models))
	case injuries(is) > injuries(was):
		return "has been injured"
	case was.Suppression != is.Suppression:
		return fmt.Sprintf("has gone from %d suppression to %d", was.Suppression, is.Suppression)
	}
	for _, badge := range is.Badges {
		if !slices.Contains(was.Badges, badge) {
			return "is now marked " + badge.Name
		}
	}
	return ""
}

func injuries(u game.Unit) (total int) {
	for _, model := range u.Models {
		total += model.Injuries
	}
	return total
}

// excuse accepts what its owner's own order did as known to a queued order, unless it cost them models.
func excuse(q *Queued, order game.Order, before, after game.View) {
	q.Units, q.Objectives = slices.Clone(q.Units), slices.Clone(q.Objectives)
	for i, seen := range q.Units {
		was, _ := before.Unit(seen.ID)
		is, _ := after.Unit(seen.ID)
		meant := seen.Side == after.Viewer && is.Lost == was.Lost || seen.Side != after.Viewer && concerns(order, was, after.Viewer)
		if meant && unitChange(seen, was) == "" {
			q.Units[i] = is
		}
	}
	for i, seen := range q.Objectives {
		if seen.At == objective(before.Objectives, seen.ID).At {
			q.Objectives[i] = objective(after.Objectives, seen.ID)
		}
	}
}
