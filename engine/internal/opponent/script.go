package opponent

import (
	"cmp"
	"slices"

	"umpire/engine/game"
	"umpire/engine/internal/geom"
	"umpire/engine/internal/rules"
)

// script is a recipe that a person might find: heap the captives, shoot at whatever would be hurt most,
// and from some turn on send all but the weakest unit for the prisoners.
type script struct {
	// raidsIn is the turn in which it sets off, or 0 for never.
	raidsIn int
	// flank has it set up and advance by one side of the table, and hides keeps all that it may in reserve.
	flank, hides bool
}

// The scripted players.
var (
	SitAndShoot = Style{script: &script{}}
	RaidLate    = Style{script: &script{raidsIn: 3}}
	RushFlank   = Style{script: &script{raidsIn: 1, flank: true}}
	AllReserve  = Style{script: &script{raidsIn: 3, hides: true}}
)

func (p *player) followScript(candidates []game.Choice) (game.Order, bool) {
	first := candidates[0].Order
	if first.Verb == game.PlacePrisoners {
		return p.firstAccepted(append(p.heaps(game.Inch, 0), first)...)
	}
	for _, c := range p.waiting() {
		var orders []game.Order
		if c.where == game.Undeployed {
			orders = p.scriptedDeployment(c)
		} else if p.Turn > 0 {
			orders = p.scriptedAction(c)
		}
		if order, found := p.firstAccepted(orders...); found {
			if c.may(game.DigIn) {
				order = p.withCommand(c, order)
			}
			return order, true
		}
	}
	return p.firstAccepted(game.Order{Verb: game.Done}, game.Order{Verb: game.Done, ThroughTurn: true}, first)
}

// raids reports whether a piece is to leave home, sooner or later. The weakest never does.
func (p *player) raids(c *piece) bool {
	return p.script.raidsIn > 0 && c != slices.MinFunc(p.friends, func(a, b *piece) int { return cmp.Compare(a.Might, b.Might) })
}

// post is where a piece sits: by a captive of its own if all sit, or else in their middle. With none, it is the objective nearest home.
func (p *player) post(c *piece) game.Point {
	if posts := p.Mission.Posts(p.State, p.side); len(posts) > 0 && p.raids(c) == (p.script.raidsIn > 0) {
		return posts[int(c.id)%len(posts)]
	} else if len(posts) > 0 {
		return geom.Mean(posts)
	}
	zone := p.Zone(p.side)
	return p.nearestGoal(zone.Front(zone.Length/2, 0), func(*goal) bool { return true })
}

func (p *player) nearestGoal(from game.Point, wanted func(*goal) bool) game.Point {
	nearest, found := from, false
	for i := range p.goals {
		if g := &p.goals[i]; wanted(g) && (!found || geom.Squared(from, g.At) < geom.Squared(from, nearest)) {
			nearest, found = g.At, true
		}
	}
	return nearest
}

func (p *player) scriptedDeployment(c *piece) (orders []game.Order) {
	base, zone := p.withCharacter(game.Order{Verb: game.Deploy, Units: []game.UnitID{c.id}}), p.Zone(p.side)
	for _, arrival := range []game.Arrival{game.ByShadowStrike, game.ByDeepStrike, game.ByOutflank, game.ByEdge} {
		if order := base; p.script.hides && p.raids(c) {
			order.Reserve = arrival
			orders = append(orders, order)
		}
	}
	at := p.post(c)
	if p.script.flank && p.raids(c) {
		at = zone.Front(game.SquareSize, 0)
	}
	spots := slices.Concat([]game.Point{at}, ring(at, p.Reach), ring(at, 2*p.Reach))
	for i := range spots {
		spots[i] = rounded(zone.Inside(spots[i], c.spread+grain))
	}
	slices.SortStableFunc(spots[:9], func(a, b game.Point) int { return cmp.Compare(p.Table.CoverAt(b), p.Table.CoverAt(a)) })
	for _, spot := range spots {
		base.To = spot.Place()
		orders = append(orders, base)
	}
	base.To = game.Place{Kind: game.AtAuto}
	return append(orders, base)
}

// errandEnd is where the script wants a piece now.
func (p *player) errandEnd(c *piece) game.Point {
	if !p.raids(c) || p.Turn < p.script.raidsIn {
		return p.post(c)
	}
	zone := p.Zone(p.side)
	to := p.nearestGoal(c.at, func(g *goal) bool { return g.Owner == p.side && !g.Home || g.Owner == game.Nobody && g.At != p.post(c) })
	if p.script.flank && zone.Away(c.at)+c.Pace < zone.Away(to) {
		return zone.Point(game.SquareSize, zone.Away(to))
	}
	return to
}

// scriptedAction lists a piece's orders, the most wanted first.
func (p *player) scriptedAction(c *piece) (orders []game.Order) {
	to := p.errandEnd(c)
	toGo, targets := c.gapTo(to, p.Reach)-p.Reach, p.byHarm(c)
	add := func(verb game.Verb, moves bool, targets []game.UnitID) {
		order, offered := c.offer(verb)
		if moves {
			order = heading(order, rounded(short(to, c.at, min(geom.Distance(c.at, to), c.Run))))
		}
		for _, order.Target = range targets {
			if offered {
				orders = append(orders, order)
			}
		}
	}
	none := []game.UnitID{0}
	shots := append(slices.Clone(targets), 0)
	if c.phased() {
		shots = none
	}
	switch {
	case c.where == game.InReserve:
		add(game.Deploy, false, none)
		add(game.Run, true, none)
		return append(orders, c.offered...)
	case toGo > c.Walk && (c.may(game.Move) || toGo > c.Pace || len(targets) == 0):
		add(game.Run, true, shots)
		add(game.Move, true, shots)
	case toGo > 0:
		add(game.Move, true, shots)
	}
	for _, order := range c.offered {
		if order.Verb == game.Charge && p.winsFight(c, order.Target, to) {
			orders = slices.Insert(orders, 0, order)
		}
	}
	add(game.Shoot, false, targets)
	add(game.DigIn, false, none)
	return orders
}

// winsFight reports whether a piece would get the better of an enemy that stands where it is going.
func (p *player) winsFight(c *piece, target game.UnitID, to game.Point) bool {
	return slices.ContainsFunc(p.enemies, func(e *piece) bool {
		return e.id == target && p.near(&e.position, to) &&
			p.harm(c, e, rules.Attack{Action: rules.Charging}).Loss*e.Might > p.harm(e, c, rules.Attack{Action: rules.Defending}).Loss*c.Might
	})
}

// byHarm lists the enemies that a piece could hurt, the most first.
func (p *player) byHarm(c *piece) (targets []game.UnitID) {
	harm := func(e *piece) int {
		return fallen(p.harm(c, e, rules.Attack{Gap: c.gap(&e.position), Cover: e.cover, Posture: e.Posture})) * e.Might
	}
	enemies := slices.DeleteFunc(p.nearestEnemies(c, mostEnemies), func(e *piece) bool { return e.where != game.OnTable || harm(e) == 0 })
	slices.SortStableFunc(enemies, func(a, b *piece) int { return cmp.Compare(harm(b), harm(a)) })
	for _, e := range enemies {
		targets = append(targets, e.id)
	}
	return targets
}
