package jobs

import (
	"slices"

	"umpire/store"
)

const (
	// workers is how many lanes run at once. Most of a job is waiting for the network.
	workers = 128
	// serverWorkers is how many of them one server may hold.
	serverWorkers = 16
)

// fairScheduler decides which lane runs next: the longest waiting, of the server with the fewest running.
type fairScheduler struct {
	// shares holds the servers that have a lane ready or running, the least lately served first.
	shares []*share
}

type share struct {
	server  store.Scope
	ready   []Lane
	running int
}

func (r *fairScheduler) empty() bool { return len(r.shares) == 0 }

func (r *fairScheduler) find(lane Lane) int {
	server := lane.Server()
	return slices.IndexFunc(r.shares, func(s *share) bool { return s.server == server })
}

func (r *fairScheduler) add(lane Lane) {
	if i := r.find(lane); i >= 0 {
		r.shares[i].ready = append(r.shares[i].ready, lane)
	} else {
		r.shares = append(r.shares, &share{server: lane.Server(), ready: []Lane{lane}})
	}
}

// next gives a lane to run, if one may. Call done when it has.
func (r *fairScheduler) next() (Lane, bool) {
	best, fewest := -1, serverWorkers
	for i, s := range r.shares {
		if len(s.ready) > 0 && s.running < fewest {
			best, fewest = i, s.running
		}
	}
	if best < 0 {
		return "", false
	}
	s := r.shares[best]
	r.shares = append(slices.Delete(r.shares, best, best+1), s)
	lane := s.ready[0]
	s.ready = s.ready[1:]
	s.running++
	return lane, true
}

func (r *fairScheduler) done(lane Lane) {
	i := r.find(lane)
	s := r.shares[i]
	if s.running--; s.running+len(s.ready) == 0 {
		r.shares = slices.Delete(r.shares, i, i+1)
	}
}
