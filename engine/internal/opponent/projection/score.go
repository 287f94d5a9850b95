package projection

import (
	"umpire/engine/game"
	"umpire/engine/internal/roster"
	"umpire/engine/internal/rules"
	"umpire/engine/internal/table"
)

func (o *playout) wipedOut() bool {
	strength := strengthOf(o.units)
	return o.outlook.Flight == 0 && min(strength[0], strength[1]) == 0
}

// decide gives who would win with a lead: above 0 for Red.
func (o *playout) decide(lead int) int {
	if o.wipedOut() {
		strength := strengthOf(o.units)
		return strength[0] - strength[1]
	}
	if lead != 0 || o.state.Tiebreak != game.ByLosses {
		return lead
	}
	const percent = 100
	var lost, units [2]int
	for i := range o.state.Table.Units {
		units[seatOf(o.state.Table.Units[i].Side)]++
	}
	for i := range o.units {
		u, had := &o.units[i], o.Position.units[i].wounds
		lost[u.seat] += percent * (had - max(u.wounds, 0)) * u.standing / had / whole
	}
	return o.lost.Blue + lost[1]/max(units[1], 1) - o.lost.Red - lost[0]/max(units[0], 1)
}

// lead is Red's, if the game ends now.
func (o *playout) lead() int {
	points := o.points
	o.pay(&points, roster.AtEnd)
	near, scoring := o.crowds(nil)
	for i := range o.goals {
		if g := &o.goals[i]; g.owner != noSeat && (o.home(g) || (scoring[g.owner]&^near[g.owner.other()])&(1<<i) != 0) {
			points[g.owner]++
		}
	}
	return points[0] - points[1]
}

// pay adds the victory points that fall due. Kills that are paid for at once are added as they happen.
func (o *playout) pay(points *[2]int, when roster.Timing) {
	for i := range o.payments {
		line := &o.payments[i]
		for who, side := range rules.Sides {
			if line.When == when && line.Serves(side) && o.turn >= line.From && (line.For != roster.UnitDestroyed || when == roster.AtEnd) {
				points[who] += line.Points * o.feats(line, seat(who))
			}
		}
	}
}

func (o *playout) feats(line *rules.Payment, who seat) (count int) {
	switch line.For {
	case roster.UnitDestroyed:
		return o.fallen[who.other()]
	case roster.UnitInEnemyZone:
		for i := range o.units {
			if u := &o.units[i]; u.seat == who && u.scoring && u.present() && o.zones[who.other()].Holds(table.Body{At: u.at, Radius: u.spread}) {
				count++
			}
		}
	default:
		near, scoring := o.crowds(nil)
		for i := range o.goals {
			held := (scoring[who]&^near[who.other()])&(1<<i) != 0
			if line.Counts[i] && (line.For == roster.MarkerControlled && held || line.For == roster.MarkerInOwnZone && o.zones[who].Holds(table.Body{At: o.goals[i].at})) {
				count++
			}
		}
	}
	return count
}
