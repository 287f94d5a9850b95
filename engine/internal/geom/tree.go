package geom

import (
	"cmp"
	"slices"

	"umpire/engine/game"
)

// Tree finds boxes by where they are. It never changes once made.
type Tree []branch

// branch is followed in its Tree by its first half, and then its second.
type branch struct {
	box Box
	// item is a leaf's index; next is the first branch that is not under this one.
	item, next int32
}

// NewTree indexes the boxes.
func NewTree(boxes []Box) Tree {
	if len(boxes) == 0 {
		return nil
	}
	items := make([]int32, len(boxes))
	for i := range items {
		items[i] = int32(i)
	}
	return make(Tree, 0, 2*len(boxes)).grow(boxes, items)
}

func (t Tree) grow(boxes []Box, items []int32) Tree {
	box := boxes[items[0]]
	for _, i := range items {
		box = box.Join(boxes[i])
	}
	at := len(t)
	t = append(t, branch{box: box, item: items[0]})
	if len(items) > 1 {
		size := box.Max.Sub(box.Min)
		middle := func(i int32) game.Length {
			if size.X > size.Y {
				return boxes[i].Min.X + boxes[i].Max.X
			}
			return boxes[i].Min.Y + boxes[i].Max.Y
		}
		slices.SortFunc(items, func(i, j int32) int { return cmp.Or(int(middle(i)-middle(j)), int(i-j)) })
		t = t.grow(boxes, items[:len(items)/2]).grow(boxes, items[len(items)/2:])
	}
	t[at].next = int32(len(t))
	return t
}

// Any reports whether test holds for the index of any box that the sweep meets. It stops at the first.
func (t Tree) Any(s Sweep, test func(item int) bool) bool {
	for i := 0; i < len(t); {
		b := &t[i]
		if !s.Meets(b.box) {
			i = int(b.next)
			continue
		}
		i++
		if int(b.next) == i && test(int(b.item)) {
			return true
		}
	}
	return false
}

// Each visits the index of every box that the sweep meets.
func (t Tree) Each(s Sweep, visit func(item int)) {
	t.Any(s, func(item int) bool {
		visit(item)
		return false
	})
}

// Outward visits boxes roughly from nearest to p to farthest, passing over every group of them that is not wanted.
func (t Tree) Outward(p game.Point, wanted func(Box) bool, visit func(item int)) {
	if len(t) == 0 {
		return
	}
	for stack := make([]int32, 1, 64); len(stack) > 0; {
		i := stack[len(stack)-1]
		stack = stack[:len(stack)-1]
		switch {
		case !wanted(t[i].box):
		case t[i].next == i+1:
			visit(int(t[i].item))
		default:
			near, far := i+1, t[i+1].next
			if Squared(p, t[far].box.Clamp(p)) < Squared(p, t[near].box.Clamp(p)) {
				near, far = far, near
			}
			stack = append(stack, far, near)
		}
	}
}
