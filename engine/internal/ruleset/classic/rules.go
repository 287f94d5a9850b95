package classic

import (
	"cmp"
	"slices"

	"umpire/engine/game"
	"umpire/engine/internal/rules"
	"umpire/engine/internal/table"
)

// The phases, in order.
const (
	deployment   game.Phase = "deployment"
	infiltration game.Phase = "infiltration"
	scouting     game.Phase = "scouting"
	movement     game.Phase = "movement"
	shooting     game.Phase = "shooting"
	assault      game.Phase = "assault"
)

var turnPhases = []game.Phase{movement, shooting, assault}

// Rules is one game's copy of the ruleset.
type Rules struct {
	Values *Values `json:"values"`
	// Sheets and Records are in order of their units' numbers.
	Sheets  []*Sheet `json:"sheets"`
	Records []Record `json:"records"`

	// Step and Active outlast the mission's own set-up, which borrows the state's Phase and ToAct.
	Step   game.Phase `json:"step"`
	Active game.Side  `json:"active"`
	// First has the first part of each turn, and Lead that of the present step of set-up.
	First game.Side `json:"first"`
	Lead  game.Side `json:"lead,omitempty"`
	// Held keeps the phase of a position open until its first order.
	Held bool `json:"held,omitempty"`
}

// Record is a unit's condition. A character that has joined a unit goes by that unit's.
type Record struct {
	Turn Deeds `json:"turn,omitzero"`
	// Grounded counts the ends of its own turns until the unit gets up.
	Grounded    int    `json:"grounded,omitempty"`
	FallingBack bool   `json:"falling_back,omitempty"`
	Losses      Losses `json:"losses,omitzero"`
	// Braced says that the unit was locked or grounded as this Assault phase began.
	Braced bool `json:"braced,omitempty"`

	Arrival game.Arrival `json:"arrival,omitempty"`
	// Flank is the edge that an outflanking unit prefers.
	Flank game.Flank `json:"flank,omitempty"`
	// Overdue says that a reserve found no room, and needs no roll.
	Overdue bool `json:"overdue,omitempty"`

	Damage Damage `json:"damage,omitzero"`
	// Driven is how far a vehicle moved in its latest turn.
	Driven game.Length `json:"driven,omitempty"`
	// Boosted and Smoking give cover until the unit's next turn.
	Boosted   bool `json:"boosted,omitempty"`
	Smoking   bool `json:"smoking,omitempty"`
	SmokeUsed bool `json:"smoke_used,omitempty"`
	// Fired is replaced, never changed in place.
	Fired []Round `json:"fired,omitempty"`
}

// Deeds is what a unit has done in its side's present turn.
type Deeds struct {
	// Ordered is the latest phase in which the unit took its order.
	Ordered game.Phase `json:"ordered,omitempty"`
	Moved   bool       `json:"moved,omitempty"`
	// Due says that a reserve must arrive, and Flank by which edge if it has no choice.
	Due   bool       `json:"due,omitempty"`
	Flank game.Flank `json:"flank,omitempty"`

	Escorted    bool `json:"escorted,omitempty"`
	Regrouped   bool `json:"regrouped,omitempty"`
	Disembarked bool `json:"disembarked,omitempty"`
	// Opened says that a fast transport has taken on or set down passengers, and so cannot go flat out.
	Opened bool `json:"opened,omitempty"`
	// Joins is the unit that a character asked to join, and Alone that it joins none.
	Joins game.UnitID `json:"joins,omitempty"`
	Alone bool        `json:"alone,omitempty"`

	// Target is what the unit shot, or before the Shooting phase what it will shoot, with Weapons.
	Target  game.UnitID `json:"target,omitempty"`
	Weapons []string    `json:"weapons,omitempty"`
	// Unhorsed are the passengers of a transport that it destroyed.
	Unhorsed game.UnitID `json:"unhorsed,omitempty"`
	// Spent is why the unit cannot assault.
	Spent assaultBar `json:"spent,omitempty"`

	// Assaulted is the unit that it reached, and Slowed says that terrain cost it the first blow.
	Assaulted game.UnitID `json:"assaulted,omitempty"`
	Slowed    bool        `json:"slowed,omitempty"`
	// Launched says that its transport's launchers cover its assault, and Countering that it meets the enemy's.
	Launched   bool `json:"launched,omitempty"`
	Countering bool `json:"countering,omitempty"`
	// IfWon is replaced, never changed in place. It is large, and mostly nil.
	*IfWon
}

// IfWon is what an assault's order says of the consolidation.
type IfWon struct {
	Consolidate game.Place  `json:"consolidate,omitzero"`
	Escort      game.Escort `json:"escort,omitzero"`
	// PrisonerTo is kept where the assault move took no prisoner.
	PrisonerTo game.Place `json:"prisoner_to,omitzero"`
}

func (d *Deeds) ifWon() IfWon {
	if d.IfWon == nil {
		return IfWon{}
	}
	return *d.IfWon
}

// Losses counts the models that a unit has lost in the present phase.
type Losses struct {
	InMelee   int `json:"in_melee,omitempty"`
	Otherwise int `json:"otherwise,omitempty"`
}

// Clone copies what play changes, and shares the rest.
func (r *Rules) Clone() rules.Ruleset {
	clone := *r
	clone.Records = slices.Clone(r.Records)
	return &clone
}

func (r *Rules) index(id game.UnitID) int {
	// Each side's numbers mostly run on without a gap.
	if last := len(r.Sheets) - 1; last >= 0 {
		for _, i := range [...]int{int(id - r.Sheets[0].Unit), last - int(r.Sheets[last].Unit-id)} {
			if i >= 0 && i <= last && r.Sheets[i].Unit == id {
				return i
			}
		}
	}
	i, _ := slices.BinarySearchFunc(r.Sheets, id, func(s *Sheet, id game.UnitID) int { return cmp.Compare(s.Unit, id) })
	return i
}

// battle is a play, seen through this ruleset.
type battle struct {
	*rules.Play
	r *Rules
	v *Values
}

func playing(p *rules.Play) battle {
	r := p.Ruleset.(*Rules)
	return battle{Play: p, r: r, v: r.Values}
}

// reading gives a battle for asking questions of a state.
func reading(s *rules.State) battle { return playing(&rules.Play{State: s}) }

// quietly gives the battle for questions whose refusals nobody reads.
func (b battle) quietly() battle {
	b.Play = &rules.Play{State: b.State, Quiet: true}
	return b
}

// trial gives a silent rehearsal on a copy.
func (b battle) trial() battle { return playing(&rules.Play{State: b.Clone(), Quiet: true}) }

func (b battle) sheet(id game.UnitID) *Sheet {
	i := b.r.index(id)
	return b.r.Sheets[i]
}

// record gives the condition of a unit, or of the one that it has joined.
func (b battle) record(id game.UnitID) *Record {
	i := b.r.index(b.Table.Host(id).ID)
	return &b.r.Records[i]
}

func (b battle) group(m *table.Model) *Group { return b.sheet(m.Unit).group(m.Index) }

func (b battle) side(id game.UnitID) game.Side { return b.Table.Unit(id).Side }

func (b battle) isVehicle(id game.UnitID) bool { return b.sheet(id).Vehicle != nil }

func (b battle) onTable(id game.UnitID) bool { return b.Table.Unit(id).Where == game.OnTable }

// hull is a vehicle's body.
func (b battle) hull(id game.UnitID) table.Body { return b.Table.Unit(id).Models[0].Body }

// untilNextTurnEnds is how many ends of a unit's own turns pass before its next one is over.
func (b battle) untilNextTurnEnds(id game.UnitID) int {
	if b.side(id) == b.r.Active {
		return 2
	}
	return 1
}

// majority is the commonest value among the models, the higher on a tie.
func (b battle) majority(models []*table.Model, of func(*Profile) int) int {
	var counts [greatest + 1]int
	for _, m := range models {
		counts[of(&b.group(m).Profile)]++
	}
	commonest := 0
	for value, count := range counts {
		if count >= counts[commonest] {
			commonest = value
		}
	}
	return commonest
}

// survivors lists a unit's own living models, without the characters that have joined it.
func (b battle) survivors(id game.UnitID) []*table.Model {
	return slices.DeleteFunc(b.Table.Members(id), func(m *table.Model) bool { return m.Unit != id })
}

func bodiesOf(models []*table.Model) table.Footprint {
	bodies := make(table.Footprint, len(models))
	for i, m := range models {
		bodies[i] = m.Body
	}
	return bodies
}
