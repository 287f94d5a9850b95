package opponent

import (
	"cmp"
	"slices"

	"umpire/engine/game"
	"umpire/engine/internal/geom"
	"umpire/engine/internal/opponent/projection"
	"umpire/engine/internal/rules"
)

const (
	// mostEnemies is how many of the nearest enemies a unit takes into account.
	mostEnemies = 6
	// blindShare is how much of an attack is left when the attacker must first find a line of sight.
	blindShare = 450
)

// evaluator values the places where one piece might end its turn.
type evaluator struct {
	*player
	piece *piece
	foes  []foe
	// apart are the goals without the piece, and scene is room to work in.
	apart, scene []goal
	// charges are the prisoners that it may escort, and the markers that it may carry.
	charges []game.ObjectiveID
}

// foe is an enemy, and the best that it could do to some other friend instead.
type foe struct {
	*piece
	elsewhere int
}

// option is one way to spend a turn.
type option struct {
	order game.Order
	position
	manner rules.ActionKind
	// target is shot at or, if the manner is Charging, fought.
	target *piece
	// prisoners are where the rehearsed order leaves the objectives. Until then they are guessed.
	prisoners []game.Objective
	// silent options make no attack.
	silent bool
	// blow is the part of value that its attack brings.
	value, blow int
}

func (p *player) nearestEnemies(c *piece, most int) []*piece {
	enemies := slices.Clone(p.enemies)
	slices.SortStableFunc(enemies, func(a, b *piece) int { return cmp.Compare(c.gap(&a.position), c.gap(&b.position)) })
	return enemies[:min(len(enemies), most)]
}

func (p *player) newEvaluator(c *piece) *evaluator {
	j := &evaluator{player: p, piece: c, apart: slices.Clone(p.goals), scene: make([]goal, len(p.goals))}
	p.findWay(c)
	for i := range j.apart {
		if g := &j.apart[i]; c.holds && p.near(&c.position, g.At) {
			g.own = g.own.with(c, -1)
			if g.Carried && c.scoring && g.enemy.units == 0 || (g.Owner == p.side || g.At.Y != p.homeLine(p.side)) && p.mayEscort(c, g) {
				j.charges = append(j.charges, g.ID)
			}
		}
	}
	for _, enemy := range p.nearestEnemies(c, len(p.enemies)) {
		if !enemy.menaces() || len(j.foes) == mostEnemies {
			continue
		}
		f := foe{piece: enemy}
		for _, friend := range p.friends {
			if friend != c && friend.where == game.OnTable && p.caution > 0 {
				harm := p.threat(enemy, &enemy.position, friend, &friend.position, friend.Posture, p.sight(&enemy.position, &friend.position))
				f.elsewhere = max(f.elsewhere, toll(harm, friend.worth, 0))
			}
		}
		j.foes = append(j.foes, f)
	}
	return j
}

func (p *player) sight(a, b *position) int { return projection.Sight(&p.Table, a.at, b.at) }

func scaled(h rules.Harm, share int) rules.Harm {
	return rules.Harm{Loss: part(h.Loss, share), Upset: part(h.Upset, share)}
}

// fallen is the share of a unit that a forecast removes, overkill aside.
func fallen(h rules.Harm) int {
	const sure = 700
	if h.Loss <= sure {
		return h.Loss
	}
	return sure + (h.Loss-sure)*(rules.Whole-sure)/(h.Loss-sure+rules.Whole-sure)
}

// toll is the cost of harm to a unit of some worth, with something at stake while it stands.
func toll(h rules.Harm, worth, stake int) int {
	loss := fallen(h)
	return part(worth, loss+part(h.Upset, rules.Whole-loss)/5) + part(stake, (part(loss, loss)*3+loss+h.Upset)/4)
}

// threat is the worst that one piece could do to another in its next turn.
func (p *player) threat(by *piece, from *position, on *piece, at *position, posture rules.ActionKind, seen int) (worst rules.Harm) {
	if by.Engaged || on.Engaged {
		return worst
	}
	gap, found := from.gap(at), blindShare+part(rules.Whole-blindShare, seen)
	try := func(manner rules.ActionKind, gap game.Length, share int) {
		if share > 0 && gap <= 2*by.Shot {
			if harm := scaled(p.harm(by, on, rules.Attack{Action: manner, Gap: max(gap, 0), Cover: at.cover, Posture: posture}), share); harm.Loss > worst.Loss {
				worst = harm
			}
		}
	}
	try(rules.Standing, gap, seen)
	try(rules.Walking, gap-by.Walk, found)
	if gap < by.Charge-depth {
		// A charge that would cost dear is less likely to come.
		cost := fallen(p.harm(on, by, rules.Attack{Action: rules.Defending}))
		try(rules.Charging, 0, part(found, rules.Whole-cost*2/3))
	}
	return scaled(worst, by.Steady)
}

// stage sets the goals as an option leaves them.
func (j *evaluator) stage(o *option) {
	c := j.piece
	copy(j.scene, j.apart)
	for i := range j.scene {
		g := &j.scene[i]
		at := g.At
		if o.prisoners != nil {
			at = o.prisoners[i].At
		} else if j.escorts(&j.goals[i], o) {
			at = j.follow(g, o)
		}
		if at != g.At {
			g.At, g.own, g.enemy = at, j.crowdAt(j.friends, at), j.crowdAt(j.enemies, at)
			if j.near(&c.position, at) {
				g.own = g.own.with(c, -1)
			}
		}
		if (c.holds || c.where != game.OnTable) && j.near(&o.position, at) {
			g.own = g.own.with(c, 1)
		}
	}
}

// mayEscort asks the referee whether a piece could take a prisoner along now.
func (p *player) mayEscort(c *piece, g *goal) bool {
	i := slices.IndexFunc(c.offered, func(o game.Order) bool { return o.Verb == game.Move || o.Verb == game.Run })
	if i < 0 || g.Owner == game.Nobody || !c.holds || !c.scoring || !p.near(&c.position, g.At) {
		return false
	}
	order := c.offered[i]
	order.Escort.Prisoners = []game.ObjectiveID{g.ID}
	return p.accepts(order)
}

func (j *evaluator) controls(g *goal) bool { return slices.Contains(j.charges, g.ID) }

func (j *evaluator) escorts(g *goal, o *option) bool {
	if g.Carried {
		return j.controls(g) && o.at != j.piece.at
	}
	homeward := j.FromEdge(j.side, o.at.Y) <= j.FromEdge(j.side, j.piece.at.Y)
	return (g.Owner == j.side && homeward || slices.Contains(o.order.Escort.Prisoners, g.ID)) && j.controls(g)
}

// follow guesses where an escorted prisoner ends.
func (j *evaluator) follow(g *goal, o *option) game.Point {
	if g.Carried {
		return g.At.Add(geom.Scale(o.at.Sub(g.At), min(g.rewards.Carry, geom.Distance(g.At, o.at))))
	}
	step, limit := o.at.Sub(j.piece.at), j.Escort
	if o.manner == rules.Running {
		limit *= 2
	}
	if !geom.Within(game.Point{}, step, limit) {
		step = geom.Scale(step, limit)
	}
	at := g.At.Add(step)
	at.Y = min(max(at.Y, j.homeLine(game.Red)), j.homeLine(game.Blue))
	return at
}

// weigh values an option, and gives it the best target if it is free to pick one.
func (j *evaluator) weigh(o *option) {
	c := j.piece
	j.stage(o)
	o.value = j.invasion(c, &o.position) - j.delay(c, &o.position, j.scene)
	for _, g := range j.scene {
		o.value += j.standing(g)
	}
	var seen [mostEnemies]int
	for i, f := range j.foes {
		seen[i] = j.sight(&o.position, &f.position)
	}
	stake := max(-j.stake(j.scene, c, &o.position), 0)
	dealt := j.attack(o, seen[:], stake)
	posture := o.manner
	if posture == rules.Charging {
		posture = rules.Running
	}
	if posture == rules.Resting {
		o.value += part(c.worth, c.Recovery) / 4
	}
	o.value += o.blow + j.reply(o, seen[:], posture, dealt, stake)
}

// attack finds what the option's attack is worth, and gives the harm to its target.
func (j *evaluator) attack(o *option, seen []int, stake int) (dealt rules.Harm) {
	c, fixed := j.piece, o.target
	o.blow = 0
	for i, f := range j.foes {
		if o.silent || f.where != game.OnTable || fixed != nil && f.piece != fixed {
			continue
		}
		attack := rules.Attack{Action: o.manner, Gap: o.gap(&f.position), Cover: f.cover, Posture: f.Posture}
		var harm rules.Harm
		cost := 0
		switch {
		case o.manner == rules.Charging:
			attack.Gap = 0
			back := j.harm(f.piece, c, rules.Attack{Action: rules.Defending})
			harm = scaled(j.harm(c, f.piece, attack), rules.Whole-fallen(back)/4)
			cost = toll(scaled(back, rules.Whole-fallen(harm)/4), c.worth, stake)
		case !f.Engaged && fixed != nil:
			harm = scaled(j.harm(c, f.piece, attack), max(seen[i], rules.Whole/4))
		case !f.Engaged && seen[i] > 0:
			harm = scaled(j.harm(c, f.piece, attack), seen[i])
		}
		worth := f.worth
		if f.riders != nil {
			worth += f.riders.worth / 3
		}
		blow := part(toll(harm, worth, max(j.stake(j.scene, f.piece, &f.position), 0)), j.aggression) - cost
		if blow > o.blow || fixed != nil {
			o.blow, o.target, dealt = blow, f.piece, harm
		}
	}
	return dealt
}

// reply values what the enemy could do to the piece next, and the piece to the enemy after that.
func (j *evaluator) reply(o *option, seen []int, posture rules.ActionKind, dealt rules.Harm, stake int) int {
	if j.caution == 0 {
		return 0
	}
	c, danger, opening := j.piece, 0, 0
	for i, f := range j.foes {
		harm := j.threat(f.piece, &f.position, c, &o.position, posture, seen[i])
		if f.piece == o.target {
			harm = scaled(harm, part(rules.Whole-fallen(dealt), rules.Whole-dealt.Upset))
		}
		if !f.Pending {
			harm = scaled(harm, rules.Whole-j.Ending)
		}
		// An enemy attacks only once, so a threat counts in full only beyond what it could do to another.
		cost := toll(harm, c.worth, stake)
		danger += (cost + max(cost-f.elsewhere, 0)) / 2
		opening = max(opening, toll(j.threat(c, &o.position, f.piece, &f.position, rules.Standing, seen[i]), f.worth, 0))
	}
	return part(part(opening, j.foresight), rules.Whole-j.Ending) - part(min(danger, c.worth+stake), j.caution)
}
