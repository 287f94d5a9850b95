package dice

import "iter"

// Weights is the chance of each of some outcomes. It keeps them in the order
// first seen, so that sums come out the same on every run.
type Weights[K comparable] struct {
	index    map[K]int
	outcomes []K
	chances  []float64
}

// Add raises the chance of an outcome.
func (w *Weights[K]) Add(outcome K, chance float64) {
	if chance == 0 {
		return
	}
	if i, seen := w.index[outcome]; seen {
		w.chances[i] += chance
		return
	}
	if w.index == nil {
		w.index = map[K]int{}
	}
	w.index[outcome] = len(w.outcomes)
	w.outcomes, w.chances = append(w.outcomes, outcome), append(w.chances, chance)
}

// Len counts the outcomes.
func (w *Weights[K]) Len() int { return len(w.outcomes) }

// All yields each outcome with its chance.
func (w *Weights[K]) All() iter.Seq2[K, float64] {
	return func(yield func(K, float64) bool) {
		for i, outcome := range w.outcomes {
			if !yield(outcome, w.chances[i]) {
				return
			}
		}
	}
}
