package projection

import (
	"cmp"
	"math"
	"slices"

	"umpire/engine/game"
	"umpire/engine/internal/geom"
	"umpire/engine/internal/roster"
)

const (
	// siteSpan is how near together prisoners must be for one unit to see to them all.
	siteSpan = 8 * game.Inch
	// detour is a long way for a guard to go.
	detour = 10 * game.Inch
	// mostFocuses is how many sites a plan may mass on.
	mostFocuses = 4
	// fewGuards is how many units stay behind in an ordinary raid.
	fewGuards = 2
)

// Errand is where a unit is going. The zero value is to fight the nearest enemy.
type Errand struct {
	// Goals are the objectives that it is to stand by, as a bit for each.
	Goals goalSet
	// Invades sends it to the enemy's zone.
	Invades bool
	// By is the turn in which it is to arrive. Until it must set off, it fights from where it is.
	By int
	// Probes has it walk into range meanwhile.
	Probes bool
}

// Wants reports whether an objective is among the errand's.
func (e Errand) Wants(objective int) bool { return e.Goals&(1<<objective) != 0 }

// Plan gives one side's units their errands, as the table lists them.
type Plan []Errand

// site is objectives that lie together.
type site struct {
	goals goalSet
	at    game.Point
	owner seat
}

func (p *Position) sites() (sites []site) {
	for i, g := range p.goals {
		j := slices.IndexFunc(sites, func(s site) bool { return g.owner != noSeat && s.owner == g.owner && geom.Within(s.at, g.at, siteSpan) })
		if j < 0 {
			j, sites = len(sites), append(sites, site{owner: g.owner, at: g.at})
		}
		sites[j].goals |= 1 << i
	}
	for i := range sites {
		sites[i].at = middle(p.goals, sites[i].goals)
	}
	return sites
}

// middle is the mean place of some goals.
func middle(goals []goal, of goalSet) game.Point {
	var sum game.Point
	count := game.Length(0)
	for i := range goals {
		if of&(1<<i) != 0 {
			sum, count = sum.Add(goals[i].at), count+1
		}
	}
	return game.Point{X: sum.X / count, Y: sum.Y / count}
}

// Errands lists everything that one of a side's units might be sent to do now.
func (p *Position) Errands(side game.Side) (errands []Errand) {
	for _, s := range p.sites() {
		errands = append(errands, Errand{Goals: s.goals})
	}
	if p.paysFor(roster.UnitInEnemyZone, seatOf(side)) {
		errands = append(errands, Errand{Invades: true})
	}
	return errands
}

func (p *Position) paysFor(feat roster.Feat, who seat) bool {
	for _, line := range p.payments {
		if line.For == feat && (line.Side == game.Nobody || seatOf(line.Side) == who) {
			return true
		}
	}
	return false
}

// planner makes one side's plans: so many units keep the posts, and the rest attack by a certain turn.
type planner struct {
	*Position
	who seat
	own []*unit
	// posts are the sites to keep, the nearest to home first, and targets what the rest may go for.
	posts, targets []site
}

func (p *Position) planner(who seat) planner {
	n := planner{Position: p, who: who}
	for i := range p.units {
		if u := &p.units[i]; u.seat == who && u.carrier < 0 {
			n.own = append(n.own, u)
		}
	}
	sites := p.sites()
	slices.SortStableFunc(sites, func(a, b site) int { return cmp.Compare(p.zones[who].Away(a.at), p.zones[who].Away(b.at)) })
	for _, s := range sites {
		if s.owner != who {
			n.posts = append(n.posts, s)
		}
		if s.owner != who.other() {
			n.targets = append(n.targets, s)
		}
	}
	return n
}

// plan posts the guards, and sends the rest to one target or, if focus is negative, each to its nearest.
// With thrift, a unit that is weaker, or could rescue nobody, is preferred as a guard though it is a little farther off.
func (n planner) plan(guards, focus int, when timing, thrift bool) Plan {
	plan, free := make(Plan, len(n.state.Table.Units)), slices.Clone(n.own)
	strength := max(strengthOf(n.units)[n.who], 1)
	for slot := 0; slot < guards && len(n.posts) > 0 && len(free) > 0; slot++ {
		post := n.posts[slot%len(n.posts)]
		cost := func(u *unit) game.Length {
			cost := geom.Distance(u.at, post.at)
			if u.reserve || post.owner == noSeat && !n.scores(u) {
				cost += 2 * detour
			}
			if thrift && post.owner != noSeat && !n.scores(u) {
				cost -= detour
			}
			if thrift {
				cost += 3 * detour * game.Length(u.wounds*u.worth*len(n.own)/(strength/whole+1)) / (whole * 2)
			}
			return cost
		}
		guard := slices.MinFunc(free, func(a, b *unit) int { return cmp.Compare(cost(a), cost(b)) })
		plan[guard.listed], free = Errand{Goals: post.goals}, slices.DeleteFunc(free, func(u *unit) bool { return u == guard })
	}
	for _, u := range free {
		errand := n.attack(u, focus)
		errand.By, errand.Probes = when.by, when.probes
		plan[u.listed] = errand
	}
	for i := range n.units {
		if u := &n.units[i]; u.seat == n.who && u.carrier >= 0 {
			plan[u.listed] = plan[n.units[u.carrier].listed]
		}
	}
	for i, u := range n.state.Table.Units {
		if u.Joined != 0 {
			plan[i] = plan[n.Listed(u.Joined)]
		}
	}
	return plan
}

func (n planner) scores(u *unit) bool {
	return u.scoring || slices.ContainsFunc(n.units, func(rider unit) bool { return rider.carrier >= 0 && n.units[rider.carrier].id == u.id })
}

func (n planner) attack(u *unit, focus int) Errand {
	switch {
	case focus >= 0:
		return Errand{Goals: n.targets[focus].goals}
	case n.paysFor(roster.UnitInEnemyZone, n.who) && n.scores(u):
		return Errand{Invades: true}
	case len(n.targets) == 0:
		return Errand{}
	}
	nearest := slices.MinFunc(n.targets, func(a, b site) int { return cmp.Compare(geom.Squared(u.at, a.at), geom.Squared(u.at, b.at)) })
	return Errand{Goals: nearest.goals}
}

// timing is an attack's By and Probes. The zero value is as soon as it can.
type timing struct {
	by     int
	probes bool
}

func (p *Position) timings() []timing {
	timings, end := []timing{{}}, p.outlook.EarliestEnd
	if p.state.Turn < end-1 {
		timings = append(timings, timing{end - 1, true}, timing{end, false})
	}
	if p.state.Turn < end {
		timings = append(timings, timing{end, true})
	}
	if p.state.Turn <= end && end < p.outlook.LatestEnd {
		timings = append(timings, timing{end + 1, p.state.Turn >= end-1})
	}
	return timings
}

func withPlan(plans []Plan, plan Plan) []Plan {
	if slices.ContainsFunc(plans, func(other Plan) bool { return slices.Equal(other, plan) }) {
		return plans
	}
	return append(plans, plan)
}

// Plans lists the different plans that a side might follow.
func (p *Position) Plans(side game.Side) []Plan {
	n := p.planner(seatOf(side))
	return n.plans(math.MaxInt)
}

// Raids lists those that keep few guards, or half of a large army.
func (p *Position) Raids(side game.Side) []Plan {
	n := p.planner(seatOf(side))
	return n.plans(max(fewGuards, len(n.own)/2))
}

func (n planner) plans(mostGuards int) (plans []Plan) {
	focuses := 0
	if len(n.targets) > 1 {
		focuses = min(len(n.targets), mostFocuses)
	}
	for _, guards := range []int{1, 0, fewGuards, len(n.posts), len(n.own) / 2, len(n.own) - 1, len(n.own)} {
		for focus := -1; focus < focuses && guards <= mostGuards; focus++ {
			for _, when := range n.timings() {
				plans = withPlan(withPlan(plans, n.plan(guards, focus, when, false)), n.plan(guards, focus, when, true))
			}
		}
	}
	return plans
}
