package edge

import (
	"cmp"
	"slices"

	"umpire/engine/internal/rules"
	"umpire/engine/internal/table"
)

// victim is a target model, with the damage that makes one injury and the injuries that it has left to take.
type victim struct {
	table.Ref
	perInjury, spare int
	kind             kind
}

// blow is one penetration.
type blow struct {
	dam int
	// picked is a Sniper's, which falls on the last of the victims.
	beam, picked bool
	// In a unit of several kinds, poison is added to dam for an organic model and emp for an inorganic one.
	poison, emp int
}

// heavierFirst is the order in which penetrations are applied.
func heavierFirst(x, y blow) int {
	return cmp.Or(rules.TrueFirst(x.picked, y.picked), y.dam-x.dam, rules.TrueFirst(y.beam, x.beam), y.poison-x.poison, y.emp-x.emp)
}

// toll is how many victims have fallen at one end of the order, and what the next has taken.
type toll struct{ fallen, taken int }

// harm is a round's damage so far.
type harm struct{ front, back toll }

func (h harm) fallen() int { return h.front.fallen + h.back.fallen }

// strike applies one penetration. Rolls and odds both go through it.
func (r *round) strike(h harm, hit blow) harm {
	end, next := &h.front, h.front.fallen
	switch left := len(r.victims) - h.fallen(); {
	case left == 0:
		return h
	case left == 1:
		h.front.taken, h.back.taken = h.front.taken+h.back.taken, 0
	case hit.picked:
		end, next = &h.back, len(r.victims)-1-h.back.fallen
	}
	v := r.victims[next]
	hit.dam += byKind(v.kind, hit.poison, hit.emp)
	needed := v.perInjury*v.spare - end.taken
	if hit.dam < needed {
		end.taken += hit.dam
		return h
	}
	*end = toll{fallen: end.fallen + 1}
	if hit.beam && hit.dam > needed {
		return r.strike(h, blow{dam: 1})
	}
	return h
}

// casualties lists the victims that have fallen.
func (r *round) casualties(h harm) []victim {
	return slices.Concat(r.victims[:h.front.fallen], r.victims[len(r.victims)-h.back.fallen:])
}

// wound is this round's injuries to a model that is still standing.
type wound struct {
	table.Ref
	injuries int
}

// wounds gives those at the two ends of the order.
func (r *round) wounds(h harm) (wounds [2]wound) {
	if h.fallen() < len(r.victims) {
		first, last := r.victims[h.front.fallen], r.victims[len(r.victims)-1-h.back.fallen]
		wounds = [2]wound{{first.Ref, h.front.taken / first.perInjury}, {last.Ref, h.back.taken / last.perInjury}}
	}
	return wounds
}

// injuriesSurvived counts this round's injuries to the models that are still standing.
func (r *round) injuriesSurvived(h harm) int {
	wounds := r.wounds(h)
	return wounds[0].injuries + wounds[1].injuries
}

// injuries counts all of this round's injuries, the fatal ones too.
func (r *round) injuries(h harm) int {
	sum := r.injuriesSurvived(h)
	for _, v := range r.casualties(h) {
		sum += v.spare
	}
	return sum
}
