package jobs

import (
	"strings"

	"umpire/app/records"
)

// Class is the word that a lane's name starts with.
type Class string

// Lane gives the lane of this class that serves a record.
func (c Class) Lane(serves records.Key) Lane { return Lane(c) + "/" + Lane(serves) }

func (l Lane) class() Class {
	class, _, _ := strings.Cut(string(l), "/")
	return Class(class)
}

// Limit lets only so many lanes of a class run at once, with servers taking turns. It is for work
// that needs the processor. Call it before Start.
func (q *Queue) Limit(class Class, lanes int) {
	q.pools = append(q.pools, &pool{class: class, room: lanes})
}

// pool is the workers that one class may hold.
type pool struct {
	fairScheduler
	class Class
	room  int
}

// pools starts with the pool of every class that has no limit of its own.
type pools []*pool

func (ps pools) of(lane Lane) *pool {
	for _, p := range ps[1:] {
		if p.class == lane.class() {
			return p
		}
	}
	return ps[0]
}

func (ps pools) empty() bool {
	for _, p := range ps {
		if !p.empty() {
			return false
		}
	}
	return true
}

func (ps pools) add(lane Lane) { ps.of(lane).add(lane) }

// next looks at the limited classes first, since they can take so few workers.
func (ps pools) next() (Lane, bool) {
	for i := len(ps) - 1; i >= 0; i-- {
		if ps[i].room == 0 {
			continue
		}
		if lane, ok := ps[i].next(); ok {
			ps[i].room--
			return lane, true
		}
	}
	return "", false
}

func (ps pools) done(lane Lane) {
	p := ps.of(lane)
	p.room++
	p.done(lane)
}
