package classic

import (
	"fmt"
	"slices"

	"umpire/engine/game"
	"umpire/engine/internal/dice"
	"umpire/engine/internal/rules"
	"umpire/engine/internal/table"
)

var stay = game.Place{Kind: game.AtStep}

func (b battle) mayMove(id game.UnitID) *game.Refusal {
	if refusal := b.free(b.Table.Host(id).ID, movement, "move", "move"); refusal != nil {
		return refusal
	}
	if b.record(id).FallingBack {
		return b.Refuse("fall-back", "%s is falling back, and has made its move.", b.Name(id))
	}
	return b.mayStir(id)
}

// mayStir refuses a vehicle that its damage holds still.
func (b battle) mayStir(id game.UnitID) *game.Refusal {
	switch record := b.record(id); {
	case record.Damage.Immobilised:
		return b.Refuse("vehicle-damage", "%s is immobilised.", b.Name(id))
	case record.Damage.Stunned > 0:
		return b.Refuse("vehicle-damage", "%s is stunned, so it cannot move this turn.", b.Name(id))
	}
	return nil
}

// move is an order to move in the Movement phase.
func (b battle) move(id game.UnitID, o game.Order) *game.Refusal {
	o, refusal := b.regroupParty(id, o)
	if refusal != nil {
		return refusal
	}
	if !o.To.Given() && (o.PrisonerTo.Given() || o.Face.Given() || o.Formation != "" || len(o.Models) > 0) {
		o.To = stay
	}
	m, refusal := b.chooseGait(id, o, func(g moveKind) (*movePlan, *game.Refusal) {
		m := b.movePlan(id, g)
		return m, m.follow(o)
	})
	if refusal != nil {
		return refusal
	}
	standing := b.standingShots(id)
	if refusal := b.travel(m, o); refusal != nil {
		return refusal
	}
	if lost := slices.DeleteFunc(standing, func(gun string) bool { return b.hasTarget(id, gun) }); len(lost) > 0 {
		b.Warn("By moving, %s gives up a shot with its %s.", b.Name(id), rules.And(lost))
	}
	b.foretellJoining(id)
	return b.keepShot(id, o)
}

// chooseGait works out a Movement-phase move. Jump infantry walk where that gets them there.
func (b battle) chooseGait(id game.UnitID, o game.Order, try func(moveKind) (*movePlan, *game.Refusal)) (*movePlan, *game.Refusal) {
	gait, sheet := b.gait(id), b.sheet(id)
	walk := moveKind{rule: "move", verb: "moves", allowance: gait.walk, enemyGap: b.v.EnemyGap}
	if gait.rides {
		walk.rule = "bikes"
	}
	if b.Turn == 0 {
		walk.rule, walk.enemyGap = "scouts", over(b.v.ScoutGap)
	}
	switch {
	case b.drives(id):
		walk.rule, walk.verb, walk.allowance, walk.flies = "vehicle-speed", either(sheet.Skimmer, "skims", "drives"), b.topSpeed(id), sheet.Skimmer
		if o.Target != 0 && (o.AsFarAsItCan || loose(o.To)) {
			walk.allowance = b.firingSpeed(id)
		} else if b.record(id).Turn.Opened {
			walk.allowance = b.v.CruisingSpeed
		}
	case b.record(id).Turn.Regrouped:
		walk.rule, walk.allowance = "regroup", b.v.RegroupMove
	case gait.rides && gait.flight > 0:
		walk.verb, walk.flies = "flies", true
	case gait.flight > 0:
		if !b.told(id, alwaysJump) {
			if m, refusal := try(walk); refusal == nil && m.spent+m.guide.Length() <= walk.allowance {
				return m, nil
			}
		}
		return try(moveKind{rule: game.Slug(either(sheet.JetPack, "jet-pack", "jump-infantry")), verb: "jumps", allowance: gait.flight, enemyGap: walk.enemyGap, flies: true})
	}
	return try(walk)
}

func loose(place game.Place) bool {
	return place.Kind == game.AtUnit || place.Kind == game.AtObjective || place.Kind == game.AtTerrain
}

// travel makes a Movement-phase or Scout move, with whatever the terrain does to it.
func (b battle) travel(m *movePlan, o game.Order) *game.Refusal {
	id, record := m.id, b.record(m.id)
	record.Turn.Ordered = b.r.Step
	switch {
	case b.drives(id):
		b.drive(m)
	case m.flies:
		m.take("")
	case b.slowed(id, m.paths):
		allowance, note := b.terrainRoll(id, m.allowance, m.length())
		record.Turn.Moved = true
		if m.limit(allowance); m.paths == nil && m.spent > 0 {
			b.turnBack(id, note)
			return nil
		}
		m.take(note)
	default:
		m.take("")
	}
	record.Turn.Moved = record.Turn.Moved || m.length() > 0
	if b.Turn > 0 {
		move := rules.Move{Unit: id, From: m.from, Allowance: m.allowance, Abandons: m.spent == 0}
		if refusal := b.escort(move, o); refusal != nil {
			return refusal
		}
	}
	b.riskTerrain(id, m.paths, m.flies)
	return nil
}

// escort tells the mission of a move that an order made.
func (b battle) escort(move rules.Move, o game.Order) *game.Refusal {
	move.Escort, move.PrisonerTo = o.Escort, o.PrisonerTo
	if b.Rehearsing() {
		if refusal := b.Mission.Check(b.State, move); refusal != nil {
			return refusal
		}
	}
	if b.Mission.Moved(b.Play, move) {
		deeds := &b.record(move.Unit).Turn
		deeds.Escorted, deeds.Moved = true, true
	}
	return nil
}

// terrainDice is how many dice a unit rolls for difficult terrain, to keep the highest.
func (b battle) terrainDice(id game.UnitID) int {
	if b.sheet(id).Character || b.all(id, func(s *Sheet) bool { return s.MoveThroughCover || s.Monstrous || s.Character }) {
		return 3
	}
	return 2
}

// terrainRoll gives a unit's allowance in difficult terrain, and a sentence about it. A
// rehearsal keeps the usual allowance, and gives the chance of covering what is needed.
func (b battle) terrainRoll(id game.UnitID, usual, needed game.Length) (game.Length, string) {
	count, stride := b.terrainDice(id), game.Length(1)
	if b.r.Step == assault && b.all(id, func(s *Sheet) bool { return s.Beasts }) {
		stride = 2
	}
	doubled := either(stride > 1, ", doubled", "")
	if b.Rehearsing() {
		die, highest := dice.Amount{Count: 1}.Odds(), dice.Certain(0)
		for range count {
			highest = highest.Higher(die)
		}
		return usual, fmt.Sprintf(" Difficult terrain allows the highest of %d dice%s: %s to get there.", count, doubled, chanceOf((needed+stride-1)/stride, highest))
	}
	faces, best := b.Dice.Roll(game.Nobody, 0, count), 0
	for _, face := range faces {
		best = max(best, int(face))
	}
	allowance := min(inches(best)*stride, usual)
	b.TellRoll(id, "Difficult terrain allows %v (highest of %v%s).", allowance, faces, doubled)
	return allowance, either(allowance < needed, " Difficult terrain slows it.", "")
}

// testDanger has the members at risk, by index, take a dangerous test.
func (b battle) testDanger(id game.UnitID, atRisk func(int) bool) {
	var tested []*table.Model
	for i, m := range b.Table.Members(id) {
		if atRisk(i) {
			tested = append(tested, m)
		}
	}
	if len(tested) == 0 {
		return
	}
	if b.Rehearsing() {
		b.Warn("%s risks a dangerous test for %s: each 1 is a wound, with no armour save.", b.Name(id), rules.Count(len(tested), "model", "models"))
		return
	}
	const safe = 2
	faces, working := b.rollAgain(b.side(id), safe, len(tested), allIf(b.all(id, func(s *Sheet) bool { return s.SkilledRider }), len(tested)))
	var hurt []dealt
	for i, m := range tested {
		if faces[i] < safe {
			hurt = append(hurt, dealt{m, wound{noArmour: true, noCover: true}})
		}
	}
	b.Tell(game.ActDangerousTest, id, "Dangerous test %s → %s.", working, rules.Count(len(hurt), "wound", "wounds"))
	b.hurtSelves(id, hurt)
}

// closeUpUnordered draws together each split unit that was given no move.
func (b battle) closeUpUnordered() {
	for _, u := range b.Table.Fielded(b.r.Active) {
		if b.coherent(b.Table.Footprint(u.ID)) || b.mayMove(u.ID) != nil {
			continue
		}
		m := b.movePlan(u.ID, moveKind{rule: "coherency", verb: "closes up", allowance: b.gait(u.ID).walk, enemyGap: b.v.EnemyGap})
		if b.record(u.ID).Turn.Regrouped {
			m.allowance = b.v.RegroupMove
		}
		if order := (game.Order{To: stay}); m.follow(order) == nil {
			_ = b.travel(m, order) // Only a named escort is refused.
		}
	}
}
