package projection

import (
	"math"

	"umpire/engine/game"
	"umpire/engine/internal/geom"
	"umpire/engine/internal/roster"
	"umpire/engine/internal/rules"
)

// horizon is the most turns that a playout looks ahead.
const horizon = 7

// Outcome adds up playouts, from Red's side.
type Outcome struct {
	Count int
	// Wins and Losses are in thousandths of a game, and so is Lead: the final score, to at most two either way.
	Wins, Losses, Lead int
	// Soon and Late are Red's excess of strength after the enemy's reply and at the end, in thousandths of both armies at the start.
	Soon, Late int
}

// Add takes in more playouts.
func (o *Outcome) Add(more Outcome) {
	*o = Outcome{o.Count + more.Count, o.Wins + more.Wins, o.Losses + more.Losses, o.Lead + more.Lead, o.Soon + more.Soon, o.Late + more.Late}
}

// playout is one imagined continuation.
type playout struct {
	*Position
	units  []unit
	goals  []goal
	turn   int
	points [2]int
	fallen [2]int
	// soon adds up Red's excess of strength at the two moments that Soon is about, of which marked have passed.
	soon, marked int
	// number fixes its luck, which is the same for a unit and turn in every position, so that positions compare closely.
	number uint64
	// fighters is room for the units in one fight.
	fighters []fighter
}

// Play adds up the playouts with numbers from first, each side following one of its plans.
func (p *Position) Play(plans game.PerSide[[]Plan], first, count int) (sum Outcome) {
	if p.state.Over() {
		return p.ended(count)
	}
	o := playout{Position: p, units: make([]unit, len(p.units)), goals: make([]goal, len(p.goals))}
	stride := len(plans.Red)
	for number := first; number < first+count; number++ {
		o.number = uint64(number)
		copy(o.units, p.units)
		copy(o.goals, p.goals)
		o.turn, o.points, o.fallen = p.state.Turn, [2]int{p.state.Points.Red, p.state.Points.Blue}, p.fallen
		followed := [2]Plan{plans.Red[number%len(plans.Red)], plans.Blue[number/stride%len(plans.Blue)]}
		for i := range o.units {
			o.units[i].errand = followed[o.units[i].seat][o.units[i].listed]
		}
		sum.Add(o.run())
	}
	return sum
}

// ended gives the outcome of a game that is over.
func (p *Position) ended(count int) Outcome {
	score, excess := p.state.Mission.Result(p.state).Score, count*(&playout{Position: p, units: p.units}).excess()
	outcome := Outcome{Count: count, Lead: count * whole * min(max(score.Red-score.Blue, -2), 2), Soon: excess, Late: excess}
	switch p.state.Winner {
	case game.RedWins:
		outcome.Wins = count * whole
	case game.BlueWins:
		outcome.Losses = count * whole
	default:
	}
	return outcome
}

func (o *playout) run() Outcome {
	outcome, left := Outcome{Count: 1}, whole
	duration := rules.Duration{Least: o.outlook.EarliestEnd, Most: min(o.outlook.LatestEnd, o.turn+horizon)}
	o.soon, o.marked = 0, 0
	if o.mark(o.stage(o.turn, seatOf(o.state.ToAct)) - 1); o.turn == 0 {
		o.nextTurn()
	} else {
		o.playTurn(seatOf(o.state.ToAct), o.sequence.Left, false)
	}
	for ; ; o.nextTurn() {
		o.pay(&o.points, roster.EachTurn)
		ending := whole
		if need := duration.Need(o.turn); need > 0 && !o.wipedOut() {
			ending = (int(need) - 1) * whole / 6
		}
		if share := left * ending / whole; share > 0 {
			lead := o.lead()
			outcome.Lead, outcome.Late = outcome.Lead+share*min(max(lead, -2), 2), outcome.Late+share*o.excess()/whole
			if lead = o.decide(lead); lead > 0 {
				outcome.Wins += share
			} else if lead < 0 {
				outcome.Losses += share
			}
			left -= share
		}
		if ending == whole {
			o.mark(math.MaxInt)
			outcome.Soon = o.soon / 2
			return outcome
		}
	}
}

// stage numbers the stretches of a game that end with both sides' units, or one side's, having acted.
func (p *Position) stage(turn int, acting seat) int {
	if !p.wholeTurns || acting == seatOf(p.sequence.First) {
		return turn * p.stages()
	}
	return turn*p.stages() + 1
}

func (p *Position) stages() int {
	if !p.wholeTurns {
		return 1
	}
	return 2
}

// mark hears that a stage is over. Those that count are the first in which the enemy of the model's player acts, and the next.
func (o *playout) mark(stage int) {
	first := o.stage(max(o.root.Turn, 1), seatOf(o.root.ToAct)) + o.stages() - 1
	for ; o.marked < 2 && stage >= first+o.marked; o.marked++ {
		o.soon += o.excess()
	}
}

func (o *playout) excess() int {
	strength := strengthOf(o.units)
	return (strength[0] - strength[1]) / o.scale
}

func (o *playout) nextTurn() {
	o.turn++
	for i := range o.units {
		u := &o.units[i]
		u.moves, u.shoots, u.charges = true, true, true
	}
	for i := range o.goals {
		o.goals[i].led = false
	}
	first := seatOf(o.sequence.First)
	if first == noSeat {
		first = seat(o.luck(theTable).draw(0) % 2)
		o.flee(0)
		o.flee(1)
	}
	o.playTurn(first, 1, true)
}

// playTurn plays what is left of a turn, starting with some activations by one side.
func (o *playout) playTurn(acting seat, activations int, fresh bool) {
	if o.wholeTurns {
		o.playSide(acting, fresh)
		if acting == seatOf(o.sequence.First) {
			o.playSide(acting.other(), true)
		}
		return
	}
	for idle := 0; idle < 2; acting, activations = acting.other(), o.sequence.Activations {
		idle++
		for range max(activations, 1) {
			if next := o.nextToAct(acting); next != nil {
				o.activate(next)
				idle = 0
			}
		}
	}
	o.mark(o.stage(o.turn, acting))
}

// firstToAct is where the units are taken from, in an order that differs between playouts.
func (o *playout) firstToAct() int { return int(o.number % uint64(len(o.units)+1)) }

func (u *unit) waits() bool { return u.wounds > 0 && (u.moves || u.shoots || u.charges) }

// nextToAct takes passengers last.
func (o *playout) nextToAct(who seat) (rider *unit) {
	from := o.firstToAct()
	for _, part := range [...][]unit{o.units[from:], o.units[:from]} {
		for i := range part {
			if u := &part[i]; u.seat == who && u.waits() {
				if u.carrier < 0 {
					return u
				}
				rider = u
			}
		}
	}
	return rider
}

// crowds gives the goals that each side has any unit near, and those that it has a steady scoring unit near.
func (o *playout) crowds(without *unit) (near, scoring [2]goalSet) {
	for i := range o.units {
		if u := &o.units[i]; u.present() && u != without {
			if near[u.seat] |= u.near; u.scoring && !u.routed {
				scoring[u.seat] |= u.near
			}
		}
	}
	return near, scoring
}

// flee has a side's untended prisoners run for home.
func (o *playout) flee(owner seat) {
	near, _ := o.crowds(nil)
	for i := range o.goals {
		if g := &o.goals[i]; g.owner == owner && (near[0]|near[1])&(1<<i) == 0 && !o.home(g) {
			o.shift(i, o.homeward(g, o.luck(theTable-1-i).twoDice(o.outlook.Flight)))
		}
	}
}

func (o *playout) home(g *goal) bool { return g.owner != noSeat && g.at.Y == o.homeLines[g.owner] }

func (o *playout) homeward(g *goal, by game.Length) game.Point {
	return game.Point{X: g.at.X, Y: g.at.Y + min(max(o.homeLines[g.owner]-g.at.Y, -by), by)}
}

// shift moves a goal.
func (o *playout) shift(index int, to game.Point) {
	o.goals[index].at = to
	for i := range o.units {
		u := &o.units[i]
		if u.near &^= 1 << index; o.reaches(u, to) {
			u.near |= 1 << index
		}
	}
}

// distance is the same on every machine, since a square root is rounded exactly.
func distance(a, b game.Point) game.Length {
	return game.Length(math.Sqrt(float64(geom.Squared(a, b))))
}
