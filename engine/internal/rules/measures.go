package rules

import "umpire/engine/game"

// measures carries what a rehearsal measured over to the order's runs. Until a die is rolled a run takes
// the rehearsal's steps, on the same table, so it comes to the same measurements in the same order.
type measures struct {
	kept []measure
	// open says that the play is still in step.
	open bool
}

type measure struct {
	unit game.UnitID
	// result is nil if there was none to keep.
	result any
}

// MeasuredSteps plans an order whose steps mind Rehearsing themselves, and refuse only in a rehearsal. Its runs take what that Measured.
func MeasuredSteps(s *State, steps func(*Play) *game.Refusal) (Plan, *game.Refusal) {
	rehearsal := s.Rehearse()
	rehearsal.measures.open = true
	if refusal := steps(rehearsal); refusal != nil {
		return Plan{}, refusal
	}
	rehearsal.EndMeasures()
	kept := rehearsal.measures.kept
	return Plan{Rehearsal: rehearsal, Run: func(p *Play) {
		p.measures = measures{kept, true}
		_ = steps(p)
		p.EndMeasures()
	}}, nil
}

// EndMeasures says that a run may from now on differ from its rehearsal.
func (p *Play) EndMeasures() { p.measures.open = false }

// InStep reports whether a run has so far done just what its rehearsal did.
func (p *Play) InStep() bool { return p.measures.open && !p.Dice.Rolled() }

// Measured gives the result of some dear work for a unit. Many runs may share it, so it must not be changed.
// Work that fails, and gives false, is done again.
func Measured[T any](p *Play, unit game.UnitID, work func() (T, bool)) (T, bool) {
	m := &p.measures
	if m.open && !p.Rehearsing() {
		if m.open = p.InStep() && len(m.kept) > 0 && m.kept[0].unit == unit; m.open {
			result, kept := m.kept[0].result.(T)
			if m.kept = m.kept[1:]; kept {
				return result, true
			}
		}
	}
	result, found := work()
	if m.open && p.Rehearsing() {
		if m.kept = append(m.kept, measure{unit: unit}); found {
			m.kept[len(m.kept)-1].result = result
		}
	}
	return result, found
}
