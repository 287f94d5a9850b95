package projection

import (
	"slices"

	"umpire/engine/game"
	"umpire/engine/internal/geom"
	"umpire/engine/internal/rules"
	"umpire/engine/internal/table"
)

// mostGoals is how many objectives a goalSet tells apart.
const mostGoals = 32

// seat is a side as an index: Red is 0.
type seat int

const noSeat seat = -1

func seatOf(side game.Side) seat { return seat(slices.Index(rules.Sides[:], side)) }

func (s seat) other() seat { return 1 - s }

// goalSet has a bit for each objective.
type goalSet uint32

// Position is a game, reduced to what a playout needs.
type Position struct {
	*Model
	state    *rules.State
	outlook  rules.Outlook
	sequence rules.Sequence
	// wholeTurns says that each side moves all its units at once. A unit that breaks then runs at once, and a fight goes on until one does.
	wholeTurns bool
	units      []unit
	goals      []goal
	// captives are the prisoners that each side is to guard.
	captives [2]goalSet
	zones    [2]rules.Zone
	// homeLines are where each side's prisoners are safe.
	homeLines [2]game.Length
	// fallen counts each side's destroyed units.
	fallen [2]int
	// lost is the share of each force that has fallen, if that breaks a tie.
	lost game.Losses
}

// profile is what a playout does not change of a unit.
type profile struct {
	rules.Ranges
	id   game.UnitID
	seat seat
	// listed is its place among the table's units.
	listed       int
	pace, spread game.Length
	// worth is that of each of its wounds.
	worth int
	// standing is the share of its models that it still has.
	standing int
	scoring  bool
	arrival  game.Arrival
	nerve    rules.Nerve
	// fewest is the wounds that it needs in order to rally.
	fewest int
}

type unit struct {
	*profile
	at                    game.Point
	wounds, steady, cover int
	posture               rules.ActionKind
	near                  goalSet
	// carrier is the index of the unit that it rides in, or -1.
	carrier int
	// What it may still do in this turn.
	moves, shoots, charges            bool
	reserve, engaged, charged, routed bool
	// lost counts its wounds from this turn's fire, and melee tells apart the fights that units are engaged in.
	lost, melee int
	errand      Errand
}

func (u *unit) present() bool { return u.wounds > 0 && !u.reserve }

func (u *unit) exposed() bool { return u.present() && u.carrier < 0 }

// fights reports whether it can be held in a fight, as a vehicle cannot.
func (u *unit) fights() bool { return u.Charge > 0 }

type goal struct {
	at game.Point
	// owner is noSeat for a marker.
	owner seat
	// carry is how far a marker may be taken in a turn.
	carry game.Length
	// led says that it has been moved in this turn.
	led bool
}

// Reduce reads a position of the model's game.
func (m *Model) Reduce(s *rules.State) *Position {
	p := &Position{Model: m, state: s, outlook: s.Mission.Outlook(s), sequence: s.Ruleset.Sequence(s)}
	p.wholeTurns = p.sequence.First != game.Nobody
	for i, side := range rules.Sides {
		p.zones[i] = s.Zone(side)
		p.homeLines[i] = s.FromEdge(side, p.zones[i].Depth)
	}
	if s.Tiebreak == game.ByLosses {
		p.lost = s.Losses()
	}
	objectives := s.Mission.Objectives(s)
	p.goals = make([]goal, min(len(objectives), mostGoals))
	for i := range p.goals {
		p.goals[i] = goal{at: objectives[i].At, owner: seatOf(objectives[i].Owner)}
		if objectives[i].Carried {
			p.goals[i].carry = usualCarry
		}
		if owner := p.goals[i].owner; owner != noSeat {
			p.captives[owner.other()] |= 1 << i
		}
	}
	profiles := make([]profile, len(s.Table.Units))
	p.units = make([]unit, 0, len(profiles))
	for i := range s.Table.Units {
		if u := &s.Table.Units[i]; inPlay(u) {
			profiles[i] = profile{id: u.ID, seat: seatOf(u.Side), listed: i}
			p.units = append(p.units, p.reduceUnit(&profiles[i]))
		} else if u.Where == game.Destroyed {
			p.fallen[seatOf(u.Side)]++
		}
	}
	for i := range p.units {
		carrier := s.Table.Units[p.units[i].listed].Carrier
		p.units[i].carrier = slices.IndexFunc(p.units, func(u unit) bool { return u.id == carrier })
	}
	p.findMelees()
	return p
}

// usualCarry is how far a marker is taken in a turn.
const usualCarry = 6 * game.Inch

func (p *Position) reduceUnit(of *profile) unit {
	s := p.state
	ready, status, where := s.Ruleset.Readiness(s, of.id), s.Ruleset.Status(s, of.id), s.Table.Units[of.listed].Where
	u := unit{
		profile: of, wounds: WoundsOf(s, of.id), steady: ready.Steady, posture: ready.Posture, engaged: ready.Engaged, reserve: where == game.InReserve,
		moves: ready.Pending, shoots: ready.Pending || ready.Shoots, charges: ready.Pending || ready.Charges,
		charged: ready.Charged, routed: p.wholeTurns && status.Routed, lost: ready.Nerve.Lost,
	}
	if u.routed && of.seat == seatOf(s.ToAct) {
		// It ran as its turn began.
		u.moves = false
	}
	of.nerve, of.fewest = ready.Nerve, u.wounds-ready.Nerve.Spare
	of.Ranges, of.pace, of.arrival = s.Ruleset.Ranges(s, of.id), ready.Pace, ready.Arrival
	of.worth, of.scoring = ready.Might*whole/u.wounds, status.Scoring
	of.standing = len(s.Table.Members(of.id)) * whole / len(s.Table.Units[of.listed].Models)
	if where != game.OnTable && where != game.Embarked {
		of.spread = game.Length(geom.Root(int64(len(s.Table.Members(of.id)))*int64(game.Inch*game.Inch))) * 2 / 3
		zone := p.zones[of.seat]
		u.at = zone.Front(zone.Length/2, of.spread)
		if posts := s.Mission.Posts(s, rules.Sides[of.seat]); len(posts) > 0 {
			u.at = zone.Inside(geom.Mean(posts), of.spread)
		}
		if u.cover = p.shelter(u.at); !u.reserve {
			u.near = p.within(&u, p.goals)
		}
		return u
	}
	bodies := s.Table.Footprint(of.id)
	u.at = bodies.Centre()
	of.spread, u.cover = SpreadOf(bodies, u.at), CoverOf(&s.Table, bodies)
	for i, g := range p.goals {
		if geom.Within(u.at, g.at, p.outlook.Reach+4*of.spread) && bodies.GapTo(g.at) <= p.outlook.Reach && (!status.Routed || g.owner != noSeat) {
			u.near |= 1 << i
		}
	}
	return u
}

func (p *Position) reaches(u *unit, at game.Point) bool {
	reach := int64(p.outlook.Reach + u.spread)
	return geom.Squared(u.at, at) <= reach*reach
}

func (p *Position) within(u *unit, goals []goal) (near goalSet) {
	for i := range goals {
		if p.reaches(u, goals[i].at) {
			near |= 1 << i
		}
	}
	return near
}

// A unit that is running is worth a part of what it was, and less if it cannot stop.
const routedWorth, doomedWorth = 2, 8

func (u *unit) doomed() bool { return u.routed && u.wounds < u.fewest }

func (u *unit) strength() int {
	strength := max(u.wounds, 0) * u.worth
	switch {
	case u.doomed():
		return strength / doomedWorth
	case u.routed:
		return strength / routedWorth
	}
	return strength
}

// strengthOf is the worth of each side's units.
func strengthOf(units []unit) (strength [2]int) {
	for i := range units {
		strength[units[i].seat] += units[i].strength()
	}
	return strength
}

// Listed gives a unit's place in a Plan.
func (m *Model) Listed(id game.UnitID) int {
	return slices.IndexFunc(m.root.Table.Units, func(u table.Unit) bool { return u.ID == id })
}

// Due reports whether a unit must be on its way, to arrive when its errand says.
func (p *Position) Due(id game.UnitID, errand Errand) bool {
	o, u := playout{Position: p, units: p.units, goals: p.goals, turn: max(p.state.Turn, 1)}, *p.unit(id)
	u.errand = errand
	_, action := o.course(&u, true)
	return action != rules.Standing
}

// Skip gives the position once a unit has let its move go by or, if that is past, the rest of its turn.
func (p *Position) Skip(id game.UnitID) *Position {
	next := *p
	next.units = slices.Clone(p.units)
	u := next.unit(id)
	u.charges, u.shoots, u.moves = u.charges && (u.moves || u.shoots), u.moves, false
	return &next
}

// Size is how many units are in play.
func (p *Position) Size() int { return len(p.units) }

func (p *Position) unit(id game.UnitID) *unit {
	return &p.units[slices.IndexFunc(p.units, func(u unit) bool { return u.id == id })]
}
