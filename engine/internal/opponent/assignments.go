package opponent

import (
	"slices"

	"umpire/engine/game"
	"umpire/engine/internal/geom"
	"umpire/engine/internal/rules"
	"umpire/engine/internal/table"
)

const (
	// siteSpan is how near together prisoners must be for one unit to see to them all.
	siteSpan = 10 * game.Inch
	// leastPull keeps a unit that is needed nowhere moving toward where it might be.
	leastPull = 250
	// mostCorners bounds the work of measuring a way round walls.
	mostCorners = 6
)

// site is goals that lie together, and the enemy's strength there.
type site struct {
	at    game.Point
	owner game.Side
	goals []int
	value int
	// rival is the worth of the enemy that can be there in time, and risk the chance of losing it if it is left.
	rival, risk int
	// gain is the share of a marker's value that lies in having it. The rest lies in keeping it from the enemy.
	gain int
}

// assignment is where a unit is wanted, and how much.
type assignment struct {
	site *site
	to   game.Point
	pull int
	// raiding says that the whole unit is to get there, in the enemy's zone.
	raiding bool
	// way leads there round impassable terrain, and is nil where a straight line does.
	way table.Path
}

func (p *player) findSites() {
	for i := range p.goals {
		g := &p.goals[i]
		value, gain := rules.Whole, 0
		if g.Owner == game.Nobody {
			own, enemy := p.markerPromise(g, p.side), p.markerPromise(g, p.side.Other())
			if value = (own + enemy) / 2; value == 0 {
				continue
			}
			gain = own * rules.Whole / (own + enemy)
		} else if g.Home {
			value /= 4
		}
		j := slices.IndexFunc(p.sites, func(s site) bool {
			return g.Owner != game.Nobody && s.owner == g.Owner && geom.Within(p.goals[s.goals[0]].At, g.At, siteSpan)
		})
		if j < 0 {
			j, p.sites = len(p.sites), append(p.sites, site{owner: g.Owner, gain: gain})
		}
		s := &p.sites[j]
		s.goals, s.value = append(s.goals, i), s.value+value
		s.at = s.at.Add(geom.Part(g.At.Sub(s.at), 1, int64(len(s.goals))))
	}
	for _, enemy := range p.enemies {
		best := 1
		for i := range p.sites {
			best = max(best, p.promptness(enemy, &p.sites[i]))
		}
		for i := range p.sites {
			s := &p.sites[i]
			prompt := p.promptness(enemy, s)
			s.rival += part(enemy.Might*prompt/best*prompt/best, prompt)
		}
	}
	for i := range p.sites {
		s := &p.sites[i]
		s.risk = rules.Whole
		if g := &p.goals[s.goals[0]]; s.owner == p.side.Other() && g.enemy.scoring == 0 && !p.mayRunHome(g) {
			s.risk = rules.Whole * 2 / 3
		}
	}
}

func (p *player) mayRunHome(g *goal) bool {
	return p.toGo(g) <= p.Flight*game.Length(p.Turns+rules.Whole/2)/rules.Whole
}

// moves is how many turns, in thousandths, a piece takes to cover a distance.
func (c *piece) moves(distance game.Length) int {
	pace := c.Pace
	if c.carrier != nil {
		pace = max(pace, c.carrier.Pace)
	}
	return int(max(distance, 0) * rules.Whole / max(pace, 1))
}

// promptness is Whole for a piece at a site, and falls to 0 for one that cannot get there before the end.
func (p *player) promptness(c *piece, s *site) int {
	from := c.at
	if !c.placed() {
		home := p.Zone(c.side)
		from = home.Inside(home.Point(home.Along(s.at), home.Away(from)), 0)
	}
	needs, has := c.moves(geom.Distance(from, s.at)-c.spread-p.Reach), p.Turns
	if c.Pending {
		has += rules.Whole
	}
	if c.where == game.InReserve {
		needs += rules.Whole
	}
	if needs > has {
		return 0
	}
	return rules.Whole - needs*rules.Whole/(has+2*rules.Whole)
}

// party is the friends sent to a site: their might, and the promptness of the first and of the first that scores.
type party struct{ might, first, scorer int }

func (t party) with(c *piece, prompt int) party {
	might := c.Might
	if c.riders != nil {
		might += c.riders.Might
	}
	t.might, t.first = t.might+part(might, prompt), max(t.first, prompt)
	if c.scoring {
		t.scorer = max(t.scorer, prompt)
	}
	return t
}

// prospect is the value of sending a party to a site.
func (p *player) prospect(s *site, t party) int {
	if t.might == 0 {
		return 0
	}
	if s.owner == p.side {
		t.might = part(t.might, p.daring)
	}
	wins := t.might * t.might * rules.Whole / (t.might*t.might + s.rival*s.rival)
	holds := t.might * rules.Whole / (t.might + s.rival/2)
	switch s.owner {
	case p.side:
		return part(part(s.value, wins), (t.first+2*t.scorer)/3)
	case p.side.Other():
		return part(part(part(s.value, part(s.risk, p.wariness)), holds), part(t.first, t.first))
	default:
		return part(s.value, part(part(wins, t.scorer), 2*s.gain)+part(part(holds, t.first), 2*(rules.Whole-s.gain))) / 2
	}
}

// assignErrands lets each unit in turn go where it adds most, and then think again.
func (p *player) assignErrands() {
	const passes = 3
	p.findSites()
	prompt := make([][]int, len(p.friends))
	for i, c := range p.friends {
		for j := range p.sites {
			prompt[i] = append(prompt[i], p.promptness(c, &p.sites[j]))
		}
	}
	for range passes {
		for i, c := range p.friends {
			if c.carrier != nil {
				continue
			}
			best := -rules.Whole
			if raid, worthwhile := p.raid(c); worthwhile {
				best, c.assignment = raid.pull-int(geom.Distance(c.at, raid.to)/game.Inch), raid
			}
			for j := range p.sites {
				s := &p.sites[j]
				var others party
				for k, friend := range p.friends {
					if k != i && friend.assignment.site == s {
						others = others.with(friend, prompt[k][j])
					}
				}
				gain := p.prospect(s, others.with(c, prompt[i][j])) - p.prospect(s, others)
				if rank := gain - int(geom.Distance(c.at, s.at)/game.Inch); rank > best {
					best, c.assignment = rank, assignment{site: s, to: s.at, pull: max(gain, leastPull)}
				}
			}
		}
	}
	for _, c := range p.friends {
		if c.carrier != nil {
			c.assignment = assignment{site: c.carrier.assignment.site, to: c.carrier.assignment.to, pull: c.carrier.assignment.pull, raiding: c.carrier.assignment.raiding}
		}
		if c.assignment.site == nil && !c.assignment.raiding && len(p.enemies) > 0 {
			c.assignment = assignment{to: p.nearestEnemies(c, 1)[0].at, pull: leastPull}
		}
	}
}

// pathfinder gives the body nearest a piece's middle, and a router for it that minds only the terrain.
func (p *player) pathfinder(c *piece) (table.Body, *table.Router) {
	body := c.bodies.Nearest(table.Body{At: c.at})
	radius := max(body.Radius, body.Hull.Width/2)
	if p.routers[radius] == nil {
		p.routers[radius] = p.Table.Router(table.Walker{Radius: radius})
	}
	return body, p.routers[radius]
}

// findWay routes a piece's errand if something is in the way.
func (p *player) findWay(c *piece) {
	if !c.placed() || c.Flies || p.Table.Open(c.at, c.assignment.to) {
		return
	}
	body, router := p.pathfinder(c)
	// A far goal among very many walls, or one that a base cannot stand on, would have the router search the whole table.
	to, maze := c.assignment.to, p.Table.Intricate()
	staged := maze && !geom.Within(body.At, to, c.Pace)
	if staged {
		to = short(to, body.At, c.Pace)
	}
	to, _ = table.Nearest(to, game.SquareSize, router.Stands)
	route := router.Approach
	if maze {
		route = router.Route
	}
	if c.assignment.way, _ = route(body.At, to); staged && c.assignment.way != nil {
		c.assignment.way = append(c.assignment.way, c.assignment.to)
	}
}

// detour is how much farther than a straight line the errand's end is from a point.
func (p *player) detour(e *assignment, from game.Point) game.Length {
	if len(e.way) < 2 {
		return 0
	}
	corner := min(len(e.way)-1, mostCorners)
	for corner > 0 && !p.Table.Open(from, e.way[corner]) {
		corner--
	}
	return max(geom.Distance(from, e.way[corner])+e.way[corner:].Length()-geom.Distance(from, e.to), 0)
}

// delay is the cost of what a piece would still have to travel: to its errand, and home with any prisoners there.
func (p *player) delay(c *piece, f *position, goals []goal) int {
	e := &c.assignment
	distance, homeward := f.gapTo(e.to, 0), game.Length(0)
	if e.raiding {
		distance = p.raidToGo(f)
	}
	if e.site != nil {
		distance = 0
		for _, i := range e.site.goals {
			// Standing well within reach allows for casualties, and keeps the enemy from coming as near.
			gap := f.gapTo(goals[i].At, p.Reach)
			distance += max(gap-p.Reach, 0) + min(gap, p.Reach)/6
			if goals[i].Owner == p.side {
				homeward += p.toGo(&goals[i]) / 2
			}
		}
		count := game.Length(len(e.site.goals))
		distance, homeward = distance/count, homeward/count
	}
	if distance > p.Reach {
		distance += p.detour(e, f.at)
	}
	return part(e.pull, p.haste) * c.moves(distance+homeward) / (p.Turns + rules.Whole)
}
