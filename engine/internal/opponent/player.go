package opponent

import (
	"math/rand/v2"

	"umpire/engine/game"
	"umpire/engine/internal/geom"
	"umpire/engine/internal/opponent/projection"
	"umpire/engine/internal/referee"
	"umpire/engine/internal/rules"
	"umpire/engine/internal/table"
)

const (
	// armyWorth is what an average army is worth with most of the game to play.
	armyWorth = 3000
	// depth is how much farther than its nearest model a unit's usual one is from the enemy.
	depth = game.Inch
	// gapStep is how finely forecasts tell gaps apart.
	gapStep = 2 * game.Inch
)

// player is one decision being made.
type player struct {
	Style
	*rules.State
	rules.Outlook
	game   referee.Game
	side   game.Side
	random *rand.Rand

	friends, enemies []*piece
	goals            []goal
	sites            []site
	// routers are kept by the radius of a base.
	routers map[game.Length]*table.Router
}

// piece is a unit with its characters, as the player sees it.
type piece struct {
	rules.Ranges
	rules.Readiness
	position
	id    game.UnitID
	side  game.Side
	where game.Where
	// index is its place among its side's pieces.
	index int
	// holds says that it counts near an objective. A transport scores for its passengers.
	holds, scoring  bool
	riders, carrier *piece
	worth           int
	assignment      assignment
	offered         []game.Order
	forecasts       []forecast
}

// position is where a unit stands, or might.
type position struct {
	at game.Point
	// bodies are to be shifted by shift. Spread is how far they reach from at, on average.
	bodies table.Footprint
	shift  game.Point
	spread game.Length
	cover  int
}

// forecast remembers what one piece's attacks on another come to.
type forecast struct {
	of    func(rules.Attack) rules.Harm
	known map[int]rules.Harm
}

func newPlayer(g referee.Game, style Style, random *rand.Rand) *player {
	s := g.State()
	p := &player{Style: style, State: s, Outlook: s.Mission.Outlook(s), game: g, side: s.ToAct, random: random, routers: map[game.Length]*table.Router{}}
	p.friends, p.enemies = p.checkForce(p.side), p.checkForce(p.side.Other())
	p.price()
	p.surveyGoals()
	if style.script == nil {
		p.assignErrands()
	}
	return p
}

func (p *player) checkForce(side game.Side) []*piece {
	var pieces []*piece
	units := p.Table.UnitsIn(side, game.Undeployed, game.OnTable, game.InReserve, game.Embarked)
	for i, u := range units {
		status := p.Ruleset.Counts(p.State, u.ID)
		guards := status.Routed && p.Mission.Terms().RoutedGuard
		c := &piece{
			Ranges: p.Ruleset.Ranges(p.State, u.ID), Readiness: p.Ruleset.Readiness(p.State, u.ID),
			id: u.ID, side: side, where: u.Where, index: i, scoring: status.Scoring && !guards, holds: u.Where == game.OnTable && (guards || !status.Routed),
		}
		if c.position = p.footingOf(p.Table.Footprint(u.ID)); !c.placed() {
			c.position = p.unplaced(side, len(c.bodies))
		}
		pieces = append(pieces, c)
	}
	for i, u := range units {
		for _, vehicle := range pieces {
			if vehicle.id == u.Carrier {
				pieces[i].carrier, vehicle.riders, vehicle.scoring = vehicle, pieces[i], pieces[i].scoring
			}
		}
	}
	return pieces
}

func (c *piece) placed() bool { return c.where == game.OnTable || c.where == game.Embarked }

// menaces reports whether the piece is to be reckoned with where it stands. One that has yet to deploy stands mid-zone.
func (c *piece) menaces() bool {
	return c.where == game.OnTable || c.where == game.Undeployed && c.carrier == nil
}

// unplaced imagines a unit that is off the table as one round base in the middle of its zone.
func (p *player) unplaced(side game.Side, models int) position {
	zone := p.Zone(side)
	at := zone.Front(zone.Length/2, game.SquareSize)
	radius := game.Length(geom.Root(int64(models)*int64(game.Inch*game.Inch))) * 2 / 3
	return position{at: at, bodies: table.Footprint{{At: at, Radius: radius}}, spread: radius}
}

func (p *player) footingOf(bodies table.Footprint) position {
	at := bodies.Centre()
	return position{at: at, bodies: bodies, spread: projection.SpreadOf(bodies, at), cover: projection.CoverOf(&p.Table, bodies)}
}

// moved imagines the same shape about another point.
func (p *player) moved(f position, to game.Point) position {
	if to != f.at {
		f.at, f.shift, f.cover = to, f.shift.Add(to.Sub(f.at)), p.Table.CoverAt(to)
	}
	return f
}

// gap is roughly the distance between two units' nearest models.
func (f *position) gap(other *position) game.Length {
	return max(geom.Distance(f.at, other.at)-f.spread-other.spread, 0)
}

// gapTo is exact wherever the point may be within reach.
func (f *position) gapTo(point game.Point, reach game.Length) game.Length {
	if distance := geom.Distance(f.at, point); distance > reach+3*f.spread {
		return distance - f.spread
	}
	return f.bodies.GapTo(point.Sub(f.shift))
}

// price shares the armies' worth among their units. It dwindles as the game runs out.
func (p *player) price() {
	const fullGame = 4500
	might := 1
	for _, pieces := range [...][]*piece{p.friends, p.enemies} {
		for _, c := range pieces {
			might += c.Might
		}
	}
	total := 2 * armyWorth * min(p.Turns+rules.Whole/2, fullGame) / fullGame
	for _, pieces := range [...][]*piece{p.friends, p.enemies} {
		for _, c := range pieces {
			if c.worth = total * c.Might / might; c.scoring {
				c.worth += c.worth / 4
			}
			c.worth += p.bounty(c) + p.promiseOf(c)
		}
	}
}

// harm forecasts an attack.
func (p *player) harm(by, on *piece, a rules.Attack) rules.Harm {
	if by.forecasts == nil {
		by.forecasts = make([]forecast, max(len(p.friends), len(p.enemies)))
	}
	f := &by.forecasts[on.index]
	if f.of == nil {
		*f = forecast{p.Ruleset.Forecast(p.State, by.id, on.id), make(map[int]rules.Harm, 32)}
	}
	steps := (a.Gap + depth + gapStep - 1) / gapStep
	key := int(steps)<<9 | int(a.Action)<<6 | int(a.Posture)<<3 | a.Cover
	harm, found := f.known[key]
	if !found {
		a.Gap = steps * gapStep
		harm = f.of(a)
		f.known[key] = harm
	}
	return harm
}

// wholeTurns reports whether each side moves all its units at once.
func (p *player) wholeTurns() bool { return p.Ruleset.Sequence(p.State).First != game.Nobody }

func (p *player) accepts(order game.Order) bool {
	_, accepted := p.game.Rehearse(p.side, order)
	return accepted
}
