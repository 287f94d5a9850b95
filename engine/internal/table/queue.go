package table

import "umpire/engine/game"

// option is a step that a search may take: along a link, or with none to an end.
type option struct {
	// estimate is at most the length of a whole path that takes this step.
	estimate int64
	// serial breaks ties, so that a path does not depend on which dead ends earlier searches ruled out.
	serial int64
	from   *node
	link   *link
	end    game.Point
	// In a lazy search, toward stands for all the links to a barrier that go on in a way.
	toward *barrier
	way    way
}

func (o *option) before(other *option) bool {
	return o.estimate < other.estimate || o.estimate == other.estimate && o.serial < other.serial
}

// queue is a heap of options, least estimate first. Unlike container/heap, it allocates nothing for each.
type queue struct {
	options []option
	pushed  int64
}

// offers reports whether some option's estimate is within bound.
func (q *queue) offers(bound int64) bool { return len(q.options) > 0 && q.options[0].estimate <= bound }

func (q *queue) push(o option) {
	o.serial = q.reserve()
	q.insert(o)
}

// reserve gives a serial, and keeps those after it for as many links as there can be to one barrier.
func (q *queue) reserve() int64 {
	const mostLinks = 1 << 16
	q.pushed += mostLinks
	return q.pushed
}

func (q *queue) insert(o option) {
	q.options = append(q.options, o)
	heap, i := q.options, len(q.options)-1
	for ; i > 0 && o.before(&heap[(i-1)/2]); i = (i - 1) / 2 {
		heap[i] = heap[(i-1)/2]
	}
	heap[i] = o
}

func (q *queue) pop() option {
	heap, size := q.options, len(q.options)-1
	top, last, i := heap[0], heap[size], 0
	for child := 1; child < size; child = 2*i + 1 {
		if child+1 < size && heap[child+1].before(&heap[child]) {
			child++
		}
		if !heap[child].before(&last) {
			break
		}
		heap[i], i = heap[child], child
	}
	heap[i], q.options = last, heap[:size]
	return top
}
