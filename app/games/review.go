package games

import (
	"context"
	"slices"
	"time"

	"umpire/app"
	"umpire/app/jobs"
	"umpire/app/records"
	"umpire/engine"
	"umpire/engine/game"
	"umpire/internal/lists"
	"umpire/store"
)

// reviews is keyed by ID. Only a finished game has one, once somebody has asked.
const reviews records.Table[storedReview] = "review"

const (
	reviewJob   jobs.Kind[ID] = "review"
	reviewClass jobs.Class    = "review"
	// swingsAtOnce is how many entries one job weighs, so that reviews take turns.
	swingsAtOnce  = 25
	reviewWaiters = 3
	// reviewStalled is how long a review may make no progress before asking for it starts it again.
	reviewStalled = 5 * time.Minute
)

type storedReview struct {
	game.Review
	// Entries is how many there are to weigh. Then Shortlist holds those still to search.
	Entries   int       `json:"entries"`
	Shortlist []uint64  `json:"shortlist,omitempty"`
	Searched  int       `json:"searched"`
	Done      bool      `json:"done"`
	Touched   time.Time `json:"touched"`
}

// percent takes the weighing and the searching as half each.
func (r storedReview) percent() int {
	return 50*len(r.Swings)/max(r.Entries, 1) + 50*r.Searched/max(r.Searched+len(r.Shortlist), 1)
}

// HasReview reports whether Analyse would give one.
func (g Game) HasReview() bool { return g.mayReview() == nil }

func (g Game) mayReview() error {
	switch {
	case g.Stage == Playing && g.Rated():
		return app.Forbidden.Errorf("Game %d is rated, so it has no review until it is over.", g.ID.Number)
	case g.Stage != Finished:
		return app.Invalid.Errorf("Game %d is not over yet. A review looks back on a finished game; until then you can ask for a hint.", g.ID.Number)
	case g.Lesson != "":
		return app.Invalid.Errorf("A lesson has no review.").With(app.StartGame)
	case g.Head.Number <= 1 && g.Result.By != Ordered:
		return app.Invalid.Errorf("Game %d ended before any order was given, so there is nothing to review.", g.ID.Number)
	}
	return nil
}

// Analyse gives a finished game's review. The first to ask sets it going, and until it is Done it has only its Percent.
func (s *Service) Analyse(g Seen) (Analysis, error) {
	if err := g.mayReview(); err != nil {
		return Analysis{}, err
	}
	idle := func(r storedReview) bool { return !r.Done && s.env.Clock.Now().Sub(r.Touched) > reviewStalled }
	r, err := s.readReview(g.ID)
	if err == nil && idle(r) {
		err = s.env.Change(g.ID.Server, func(tx store.Tx) (err error) {
			if r, err = reviews.OrZero(tx, g.ID.Key()); err != nil || !idle(r) {
				return err
			}
			return s.putReview(tx, g.ID, r)
		})
	}
	if err != nil || !r.Done {
		return Analysis{Percent: r.percent()}, err
	}
	return s.illustrate(g.Game, r.Review)
}

// AwaitAnalysis is Analyse, which waits for the review until the context ends. Only a few may
// wait at once, since a request that waits takes the place of an order.
func (s *Service) AwaitAnalysis(ctx context.Context, g Seen) (Analysis, error) {
	select {
	case s.awaitingReview <- struct{}{}:
		defer func() { <-s.awaitingReview }()
	default:
		return s.Analyse(g)
	}
	// Another process may be the one that works on it.
	poll := time.NewTicker(time.Second / 4)
	defer poll.Stop()
	for {
		a, err := s.Analyse(g)
		if err != nil || a.Done {
			return a, err
		}
		select {
		case <-poll.C:
		case <-ctx.Done():
			return a, nil
		}
	}
}

func (s *Service) readReview(id ID) (storedReview, error) {
	return records.Read(s.env.Store, func(tx store.Reader) (storedReview, error) { return reviews.OrZero(tx, id.Key()) })
}

// putReview stores one, and queues whatever is left of it.
func (s *Service) putReview(tx store.Tx, id ID, r storedReview) error {
	// The game may have gone with its server.
	if _, err := loadHeading(tx, id); err != nil {
		return err
	}
	r.Touched = s.env.Clock.Now()
	put := func() error { return reviews.Put(tx, id.Key(), r) }
	if r.Done {
		return app.Charge(tx, id.Server, "", put)
	}
	if err := put(); err != nil {
		return err
	}
	return reviewJob.Add(s.env.Queue, tx, reviewClass.Lane(id.Key()), id)
}

// continueReview does one short piece of a review.
func (s *Service) continueReview(_ context.Context, _ jobs.Job, id ID) error {
	was, err := s.readReview(id)
	if err != nil || was.Done || was.Touched.IsZero() {
		return err
	}
	g, err := s.Get(id)
	if err != nil {
		return err
	}
	h, err := s.history(g)
	if err != nil {
		return err
	}
	// An ending away from the table changes nothing on it.
	h = lists.Filter(h.InForce(), func(e PastEntry) bool { return e.Kind == Started || e.Order.Verb != "" })
	r := was
	if r.Entries = len(h); len(r.Swings) < len(h) {
		err = s.weigh(g, h, &r)
	} else {
		err = s.search(g, h, &r)
	}
	if err != nil {
		return err
	}
	r.Done = len(r.Swings) == len(h) && len(r.Shortlist) == 0
	return s.env.Change(id.Server, func(tx store.Tx) error {
		// An erasure may have dropped it meanwhile, and must not be undone.
		if now, err := reviews.OrZero(tx, id.Key()); err != nil || !now.Touched.Equal(was.Touched) {
			return err
		}
		return s.putReview(tx, id, r)
	})
}

func (s *Service) weigh(g Game, h History, r *storedReview) error {
	first := len(r.Swings)
	steps, err := s.steps(g.ID, h, first, min(first+swingsAtOnce, len(h)))
	for _, step := range steps {
		var was game.Prospects
		if n := len(r.Swings); n > 0 {
			was = r.Swings[n-1].After
		}
		r.Swings = append(r.Swings, step.Swing(was))
	}
	// In a game that ended during set-up, some orders are still secret.
	if len(r.Swings) == len(h) && r.Swings[len(h)-1].Turn > 0 {
		// Neither the computer's orders nor the defaults for a missed deadline teach anyone.
		var chosen []game.Swing
		for i, e := range h {
			if e.Source != FromComputer && e.Source != FromTimeout {
				chosen = append(chosen, r.Swings[i])
			}
		}
		r.Shortlist = engine.Shortlist(chosen)
	}
	return err
}

func (s *Service) search(g Game, h History, r *storedReview) error {
	i := slices.IndexFunc(h, func(e PastEntry) bool { return uint64(e.Step.Number) == r.Shortlist[0] })
	steps, err := s.steps(g.ID, h, i, i+1)
	if err == nil {
		r.Mistakes, r.Shortlist, r.Searched = steps[0].Rank(r.Mistakes), r.Shortlist[1:], r.Searched+1
	}
	return err
}

// steps opens the game on either side of each entry in h[from:to].
func (s *Service) steps(id ID, h History, from, to int) ([]engine.Step, error) {
	return records.Read(s.env.Store, func(tx store.Reader) (steps []engine.Step, err error) {
		table, _, err := openState(tx, id, h[max(from-1, 0)].Step)
		for i := from; i < to && err == nil; i++ {
			step := engine.Step{Number: uint64(h[i].Step.Number), Before: table, Order: h[i].Order, Rolled: h[i].rolled()}
			if h[i].Kind == Ordered {
				step.Side = h[i].Side
			}
			table, _, err = openState(tx, id, h[i].Step)
			step.After = table
			steps = append(steps, step)
		}
		if err != nil {
			return nil, err
		}
		return steps, nil
	})
}
