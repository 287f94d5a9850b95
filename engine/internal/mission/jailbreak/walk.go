package jailbreak

import (
	"fmt"
	"slices"

	"umpire/engine/game"
	"umpire/engine/internal/geom"
	"umpire/engine/internal/rules"
	"umpire/engine/internal/table"
)

// walk is one prisoner's part in its escort's move.
type walk struct {
	*rules.State
	move      rules.Move
	prisoner  *prisoner
	router    *table.Router
	escort    table.Footprint
	allowance game.Length
	difficult int
}

func newWalk(s *rules.State, move rules.Move, c *prisoner) walk {
	return walk{
		State: s, move: move, prisoner: c, router: s.Table.Router(walker(s)), escort: s.Table.Footprint(move.Unit),
		allowance: allowanceIn(move), difficult: max(move.Difficult, 1),
	}
}

// allowanceIn is how far a prisoner may go. Its walk is its own, and any other move is its escort's.
func allowanceIn(move rules.Move) game.Length {
	switch {
	case move.Double:
		return pace + min(pace, move.Allowance/2)
	case move.Extra || move.Won:
		return move.Allowance
	default:
		return pace
	}
}

func (w walk) clamp(at game.Point) game.Point {
	return game.Point{X: at.X, Y: min(max(at.Y, edgeMargin), w.Table.Depth-edgeMargin)}
}

// named resolves the player's end point. Only a point is taken to the letter; the rest stop at the lines.
func (w walk) named() (rules.Aim, *game.Refusal) {
	aim, refusal := w.Aim(w.move.PrisonerTo, w.prisoner.At)
	if w.move.PrisonerTo.Kind != game.AtPoint {
		aim.Point = w.clamp(aim.Point)
	}
	return aim, refusal
}

func (w walk) checkNamed() *game.Refusal {
	aim, refusal := w.named()
	if refusal != nil || aim.Loose {
		return refusal
	}
	id := w.prisoner.ID
	if aim.Point != w.clamp(aim.Point) {
		return rules.Refuse("prisoner-limits", "%v is %s from a long edge, and a prisoner never goes closer than %v.",
			aim.Point, min(aim.Point.Y, w.Table.Depth-aim.Point.Y).Against(edgeMargin), edgeMargin).
			WithDistance(min(aim.Point.Y, w.Table.Depth-aim.Point.Y), edgeMargin).At(aim.Point)
	}
	path, found := w.router.Route(w.prisoner.At, aim.Point)
	if !found {
		return rules.Refuse("escort-move", "Prisoner %s has no way to %v.", id, aim.Point).At(aim.Point)
	}
	if cost := w.Table.Cost(path, w.difficult); cost > w.allowance {
		return rules.Advise(rules.Refuse("escort-move", "Prisoner %s may go %v, and the way to %v takes %s.", id, w.allowance, aim.Point, cost.Against(w.allowance)).
			WithDistance(cost, w.allowance).At(aim.Point),
			"Leave out prisoner-to and it follows the unit.")
	}
	if gap := w.escort.GapTo(aim.Point); gap > near {
		return rules.Refuse("escort-move", "Prisoner %s would end %s from its escort, and must stay within %v.", id, gap.Against(near), near).
			WithDistance(gap, near)
	}
	return nil
}

// path leads to the end point wanted or the nearest legal one. It is false if there is none.
func (w walk) path() (table.Path, bool) {
	from := w.prisoner.At
	if w.escort.GapTo(from) > w.allowance+near {
		return nil, false
	}
	want := w.wanted()
	end, found := table.Nearest(want, geom.Distance(from, want)+w.allowance, w.legal)
	if !found {
		return nil, false
	}
	return w.router.Route(from, end)
}

// stayBehind says why the prisoner does not go. If it was ordered to, the post says so too.
func (w walk) stayBehind(p *rules.Play, ordered bool) {
	why := fmt.Sprintf("Prisoner %s cannot keep up, and stays behind: it may go %v, and must end within %v of its escort.", w.prisoner.ID, w.allowance, near)
	if !slices.ContainsFunc(w.escort, func(b table.Body) bool { return b.Gap(table.Body{At: w.clamp(b.At)}) <= near }) {
		why = fmt.Sprintf("Prisoner %s stays behind: it never goes closer than %v to a long edge, and must end within %v of its escort.", w.prisoner.ID, edgeMargin, near)
	}
	if p.Warn("%s", why); ordered && !p.Rehearsing() {
		p.Tell(game.ActLeavePrisoner, w.move.Unit, "%s", why)
		p.Annotate(game.Facts{Objectives: []game.ObjectiveID{w.prisoner.ID}})
	}
}

func (w walk) wanted() game.Point {
	from := w.prisoner.At
	shift := w.escort.Centre().Sub(w.move.From.Centre())
	if w.move.PrisonerTo.Given() {
		if aim, refusal := w.named(); refusal == nil {
			shift = aim.Point.Sub(from)
		}
	} else if w.move.Rooted {
		return w.homeward()
	}
	if !geom.Within(game.Point{}, shift, w.allowance) {
		shift = geom.Scale(shift, w.allowance)
	}
	return w.clamp(from.Add(shift))
}

// homeward goes straight toward the escort's own edge, as far as the prisoner stays near.
func (w walk) homeward() game.Point {
	const step = game.Inch / 100
	bearing := rules.LongEdge(w.Table.Unit(w.move.Unit).Side)
	for distance := w.allowance; distance > 0; distance -= step {
		if at := w.clamp(w.prisoner.At.Add(geom.Step(bearing, distance))); w.legal(at) {
			return at
		}
	}
	return w.prisoner.At
}

func (w walk) legal(at game.Point) bool {
	if !geom.Within(w.prisoner.At, at, w.allowance) || w.escort.GapTo(at) > near || !w.router.Stands(at) {
		return false
	}
	path, found := w.router.Route(w.prisoner.At, at)
	return found && w.Table.Cost(path, w.difficult) <= w.allowance
}
