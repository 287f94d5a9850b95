package classic

import (
	"cmp"
	"errors"
	"slices"

	"umpire/engine/game"
	"umpire/engine/internal/roster"
	"umpire/engine/internal/rules"
	"umpire/engine/internal/table"
)

// state is a word that a position may say of a unit.
type state struct {
	word string
	// count is how many times the word is true of the unit.
	count func(b battle, id game.UnitID) int
	set   func(b battle, id game.UnitID)
	// vehicles says whether it is for vehicles, and infantry for all others.
	vehicles, infantry bool
}

func once(is func(b battle, record *Record) bool) func(battle, game.UnitID) int {
	return func(b battle, id game.UnitID) int {
		if is(b, b.record(id)) {
			return 1
		}
		return 0
	}
}

func flagState(word string, field func(*Record) *bool, vehicles, infantry bool) state {
	return state{word, once(func(_ battle, r *Record) bool { return *field(r) }), func(b battle, id game.UnitID) { *field(b.record(id)) = true }, vehicles, infantry}
}

// timedState lasts to the end of the unit's present or next turn.
func timedState(word string, field func(*Record) *int, vehicles bool) state {
	return state{word, once(func(_ battle, r *Record) bool { return *field(r) > 0 }), func(b battle, id game.UnitID) { *field(b.record(id)) = 1 }, vehicles, !vehicles}
}

func arrivalState(arrival game.Arrival) state {
	return state{string(arrival), once(func(_ battle, r *Record) bool { return r.Arrival == arrival }), func(b battle, id game.UnitID) { b.record(id).Arrival = arrival }, true, true}
}

var states = []state{
	timedState("grounded", func(r *Record) *int { return &r.Grounded }, false),
	timedState("shaken", func(r *Record) *int { return &r.Damage.Shaken }, true),
	timedState("stunned", func(r *Record) *int { return &r.Damage.Stunned }, true),
	flagState("falling back", func(r *Record) *bool { return &r.FallingBack }, false, true),
	flagState("immobilised", func(r *Record) *bool { return &r.Damage.Immobilised }, true, false),
	flagState("moved", func(r *Record) *bool { return &r.Turn.Moved }, false, true),
	arrivalState(game.ByEdge),
	arrivalState(game.ByDeepStrike),
	arrivalState(game.ByOutflank),
	{"combat speed", once(func(b battle, r *Record) bool { return r.Driven > 0 && r.Driven <= b.v.CombatSpeed }),
		func(b battle, id game.UnitID) { b.record(id).Driven = b.v.CombatSpeed }, true, false},
	{"cruising", once(func(b battle, r *Record) bool { return r.Driven > b.v.CombatSpeed && r.Driven <= b.v.CruisingSpeed }),
		func(b battle, id game.UnitID) { b.record(id).Driven = b.v.CruisingSpeed }, true, false},
	{"flat out", once(func(b battle, r *Record) bool { return r.Driven > b.v.CruisingSpeed }),
		func(b battle, id game.UnitID) { b.record(id).Driven = b.topSpeed(id) }, true, false},
	flagState("boosted", func(r *Record) *bool { return &r.Boosted }, false, true),
	flagState("in smoke", func(r *Record) *bool { return &r.Smoking }, true, false),
	{"weapon destroyed", func(b battle, id game.UnitID) int { return len(b.record(id).Damage.Disarmed) }, func(b battle, id game.UnitID) {
		if len(b.guns(id)) > 0 {
			b.disarm(id)
		}
	}, true, false},
	{"ran", once(func(_ battle, r *Record) bool { return r.Turn.Spent == ran }), func(b battle, id game.UnitID) { b.record(id).Turn.Spent = ran }, false, true},
	{"acted", once(func(b battle, r *Record) bool { return r.Turn.Ordered == b.r.Step }), func(b battle, id game.UnitID) { b.record(id).Turn.Ordered = b.r.Step }, true, true},
	{"pinned", func(battle, game.UnitID) int { return 0 }, func(b battle, id game.UnitID) { b.record(id).Grounded = 1 }, false, true},
	// Contact is what locks a unit, so the word is only a reminder.
	{"locked", func(battle, game.UnitID) int { return 0 }, func(battle, game.UnitID) {}, true, true},
}

// Resume opens a position at the start of one of a side's phases.
func (r *Rules) Resume(p *rules.Play, position roster.Position) error {
	b := playing(p)
	r.First, r.Active, r.Step = position.First, position.ToAct, movement
	problems := []error{b.checkCompany(position.Units)}
	if position.Phase.Text != "" {
		i, err := pick(position.Phase, []string{string(movement), string(shooting), string(assault)}, "a phase")
		r.Step, problems = turnPhases[i], append(problems, err)
	}
	for _, spec := range position.Units {
		problems = append(problems, b.resumeUnit(spec))
	}
	if word := cmp.Or(position.Objectives.Red, position.Objectives.Blue); word.Text != "" {
		problems = append(problems, word.Problemf("classic has no faction objectives"))
	}
	problems = append(problems, rules.ReadMemos(r.turnMemos(), position.Notes))
	if err := errors.Join(problems...); err != nil || position.UnderWay {
		return err
	}
	if r.Step == movement {
		b.openMovement(r.Active)
	} else {
		b.checkEscorts(r.Active)
		b.enter(r.Step)
	}
	// Whoever set the position up has a question about this phase, so it waits even if nothing can act.
	r.Held = len(b.Table.Fielded(r.Active)) > 0
	return nil
}

func (b battle) resumeUnit(spec roster.Unit) error {
	fitting := slices.DeleteFunc(slices.Clone(states), func(s state) bool {
		return b.isVehicle(spec.ID) && !s.vehicles || !b.isVehicle(spec.ID) && !s.infantry
	})
	known := make([]string, len(fitting))
	for i, s := range fitting {
		known[i] = s.word
	}
	var problems []error
	for _, word := range spec.Status {
		i, err := pick(word, known, "a status of this kind of unit")
		if problems = append(problems, err); err == nil {
			fitting[i].set(b, spec.ID)
		}
	}
	return errors.Join(append(problems, rules.ReadMemos(b.unitMemos(spec.ID), spec.Notes))...)
}

// Describe writes the present position's units and phase.
func (r *Rules) Describe(s *rules.State, position *roster.Position) {
	b := reading(s)
	position.First, position.Phase.Text = r.First, string(r.Step)
	for i := range s.Table.Units {
		position.Units = append(position.Units, b.describe(&s.Table.Units[i]))
	}
	position.Notes = rules.WriteMemos(r.turnMemos())
}

func (b battle) describe(u *table.Unit) roster.Unit {
	sheet := b.sheet(u.ID)
	spec := rules.Describe(u, func(m *table.Model) roster.Group {
		group := b.group(m)
		written := roster.Group{Name: group.Name, Profile: statsOf(group.Profile.written(sheet.Vehicle != nil))}
		if own := sheet.ownTraits(group); len(own) > 0 {
			written.Abilities = roster.Words(own...)
		}
		for _, w := range group.Weapons {
			written.Weapons = append(written.Weapons, roster.Weapon{
				Name: roster.Word{Text: w.Name}, Stats: statsOf(w.written()), Abilities: roster.Words(w.list()...),
			})
		}
		return written
	})
	spec.Scoring, spec.Abilities = &sheet.Scoring, roster.Words(sheet.list()...)
	if v := sheet.Vehicle; v != nil {
		spec.Vehicle = &roster.Vehicle{Hull: u.Models[0].Hull, Front: v.Front, Side: v.Side, Rear: v.Rear, Capacity: v.Capacity}
	}
	for _, s := range states {
		if u.Joined == 0 && (sheet.Vehicle != nil && s.vehicles || sheet.Vehicle == nil && s.infantry) {
			spec.Status = append(spec.Status, slices.Repeat(roster.Words(s.word), s.count(b, u.ID))...)
		}
	}
	spec.Notes = rules.WriteMemos(b.unitMemos(u.ID))
	return spec
}
