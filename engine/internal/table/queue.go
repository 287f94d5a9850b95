package table

import "umpire/engine/game"

// option is a step that a search may take: along a link, or with none to an end.
type option struct {
	// estimate is at most the length of a whole path that takes this step.
	estimate int64
	from     *node
	link     *link
	end      game.Point
}

// queue is a heap of options, least estimate first. Unlike container/heap, it allocates nothing for each.
type queue []option

func (q *queue) push(o option) {
	*q = append(*q, o)
	heap, i := *q, len(*q)-1
	for ; i > 0 && heap[(i-1)/2].estimate > o.estimate; i = (i - 1) / 2 {
		heap[i] = heap[(i-1)/2]
	}
	heap[i] = o
}

func (q *queue) pop() option {
	heap, size := *q, len(*q)-1
	top, last, i := heap[0], heap[size], 0
	for child := 1; child < size; child = 2*i + 1 {
		if child+1 < size && heap[child+1].estimate < heap[child].estimate {
			child++
		}
		if heap[child].estimate >= last.estimate {
			break
		}
		heap[i], i = heap[child], child
	}
	heap[i], *q = last, heap[:size]
	return top
}
