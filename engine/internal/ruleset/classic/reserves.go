package classic

import (
	"cmp"
	"fmt"

	"umpire/engine/game"
	"umpire/engine/internal/dice"
	"umpire/engine/internal/rules"
)

// automatic is the need of a roll that cannot fail, and is not made.
const automatic game.Face = 1

var arrivalWords = map[game.Arrival]string{
	game.ByEdge:       "from its own edge",
	game.ByDeepStrike: "by Deep Strike",
	game.ByOutflank:   "by outflanking",
}

// mayHoldBack refuses a way of arriving that a unit does not have.
func (b battle) mayHoldBack(id game.UnitID, arrival game.Arrival) *game.Refusal {
	switch {
	case arrivalWords[arrival] == "":
		return b.Refuse("reserves", "In classic a reserve arrives by edge, deep-strike or outflank, not %s.", arrival)
	case arrival == game.ByDeepStrike && !b.all(id, func(s *Sheet) bool { return s.DeepStrike || s.Jump || s.JetPack }):
		return b.Refuse("deep-strike", "%s cannot Deep Strike: every model needs that rule, or to be jump infantry or have a jet pack.", b.PartyName(id))
	case arrival == game.ByOutflank && !b.lent(id, func(s *Sheet) bool { return s.Infiltrators || s.Scouts }):
		return b.Refuse("outflank", "%s cannot outflank: only Infiltrators, Scouts and their transports do.", b.PartyName(id))
	}
	return nil
}

func (b battle) holdBack(id game.UnitID, o game.Order) *game.Refusal {
	refusal := b.mayHoldBack(id, o.Reserve)
	if refusal == nil && o.Flank != "" && o.Reserve != game.ByOutflank {
		refusal = rules.Refuse("outflank", "The flank option goes with %s.", game.Action{Option: "reserve", Value: string(game.ByOutflank)})
	}
	if refusal = cmp.Or(refusal, b.checkFlank(b.side(id), o.Flank)); refusal != nil {
		o.Reserve, o.Flank = game.ByEdge, ""
		return rules.Offer(refusal, "Arrive from your own edge", o)
	}
	b.send(id, game.InReserve)
	b.record(id).Arrival, b.record(id).Flank = o.Reserve, o.Flank
	b.Tell(game.ActReserve, id, "%s waits in reserve, to arrive %s.", b.PartyName(id), arrivalWords[o.Reserve])
	return nil
}

// arrival is how a reserve is to come on. One in a position that does not say goes by its abilities.
func (b battle) arrival(id game.UnitID) game.Arrival {
	if b.all(id, func(s *Sheet) bool { return s.DeepStrike }) {
		return cmp.Or(b.record(id).Arrival, game.ByDeepStrike)
	}
	return cmp.Or(b.record(id).Arrival, game.ByEdge)
}

// reserveNeeds is the roll that brings a reserve on: 4+ in turn 2, and one less in each turn after.
func reserveNeeds(turn int) game.Face { return max(game.Face(dice.Sides-turn), automatic) }

func (b battle) rollReserves(side game.Side) {
	for _, u := range b.Table.UnitsIn(side, game.InReserve) {
		record, need := b.record(u.ID), reserveNeeds(b.Turn)
		if b.Turn == 1 || u.Carrier != 0 {
			continue
		}
		if need > automatic && !record.Overdue {
			face := b.Dice.D6(side, need)
			b.TellRoll(u.ID, "%s needs %s to arrive: rolled %d.", b.Name(u.ID), dice.Needs(need), face)
			if face < need {
				b.Tell(game.ActRollForReserve, u.ID, "%s stays in reserve.", b.Name(u.ID))
				b.Annotate(game.Facts{Outcome: game.Failed})
				continue
			}
		}
		record.Turn.Due, record.Overdue = true, false
		how := arrivalWords[b.arrival(u.ID)]
		if record.Arrival == game.ByOutflank {
			how = b.rollFlank(u.ID)
		}
		b.Tell(game.ActRollForReserve, u.ID, "%s is due from reserve, %s.", b.Name(u.ID), how)
		b.Annotate(game.Facts{Outcome: game.Passed})
	}
}

// flanks gives the edges on a side's left and right.
func (b battle) flanks(side game.Side) (left, right game.Flank) {
	inward := b.Zone(side).Inward()
	return game.Flank((inward + game.West).String()), game.Flank((inward + game.East).String())
}

// flankNearest gives the one, of those beside an edge, that is nearer a point.
func flankNearest(home rules.Edge, p game.Point) game.Flank {
	flanks := [...]game.Flank{game.WestFlank, game.EastFlank}
	if home.NorthSouth() {
		flanks = [...]game.Flank{game.SouthFlank, game.NorthFlank}
	}
	if home.Along(p) < home.Length/2 {
		return flanks[0]
	}
	return flanks[1]
}

func (b battle) checkFlank(side game.Side, flank game.Flank) *game.Refusal {
	if left, right := b.flanks(side); flank != "" && flank != left && flank != right {
		return rules.Refuse("outflank", "Your flanks are the %s and %s edges.", left, right)
	}
	return nil
}

func (b battle) rollFlank(id game.UnitID) string {
	left, right := b.flanks(b.side(id))
	face := b.Dice.D6(game.Nobody, 0)
	b.TellRoll(id, "Outflanking: rolled %d.", face)
	flank := [...]game.Flank{left, right, ""}[(face-1)/2]
	if b.record(id).Turn.Flank = flank; flank == "" {
		return fmt.Sprintf("by either %s edge", either(b.Zone(b.side(id)).NorthSouth(), "long", "short"))
	}
	return fmt.Sprintf("by the %s edge", flank)
}

func (b battle) mayArrive(id game.UnitID) *game.Refusal {
	switch u := b.Table.Unit(id); {
	case u.Where != game.InReserve:
		return b.Refuse("reserves", "%s is not in reserve.", b.Name(id))
	case u.Carrier != 0:
		return b.Refuse("reserves", "%s arrives in %s. Name that instead.", b.Name(id), b.Name(u.Carrier))
	case !b.record(id).Turn.Due:
		return b.Refuse("reserves", "%s is not due this turn. It is rolled for at the start of each of your turns from turn 2.", b.Name(id))
	}
	return nil
}

func (b battle) arrive(id game.UnitID, o game.Order) *game.Refusal {
	arrive, way := b.moveOn, cmp.Or(o.Reserve, b.arrival(id))
	if way != b.arrival(id) && (b.record(id).Arrival != "" || way == game.ByOutflank || b.mayHoldBack(id, way) != nil) {
		return rules.Refuse("reserves", "%s is to arrive %s.", b.Name(id), arrivalWords[b.arrival(id)])
	}
	if way == game.ByDeepStrike {
		arrive = b.deepStrike
	}
	if refusal := arrive(id, o); refusal != nil {
		return refusal
	}
	record := b.record(id)
	if record.Turn.Due = false; b.onTable(id) {
		record.Arrival = ""
	}
	return b.keepShot(id, o)
}

func (b battle) arriveUnordered() {
	for _, id := range b.able(commands[game.Deploy]) {
		_ = b.arrive(id, game.Order{}) // An order with no options is never refused.
	}
}

// turnBack keeps in reserve a unit that has no room to come on.
func (b battle) turnBack(id game.UnitID, note string) {
	b.send(id, game.InReserve)
	b.record(id).Overdue = true
	b.Tell(game.ActWait, id, "%s has no room to come on, and arrives next turn.%s", b.Name(id), note)
}
