package leagues

import (
	"slices"
	"time"

	"umpire/app"
	"umpire/app/accounts"
	"umpire/app/leagues/season"
	"umpire/app/library"
	"umpire/app/records"
	"umpire/engine"
	"umpire/engine/game"
	"umpire/internal/lists"
	"umpire/store"
)

// ListReader is someone who asks about a league's lists.
type ListReader struct {
	own season.Player
	all bool
}

// Sees reports whether they may know a player's list.
func (r ListReader) Sees(p season.Player) bool { return r.all || p == r.own }

// ListReader lets an organiser see hidden lists, unless they have a place in the league themselves.
func (s *Service) ListReader(actor app.Actor, l *League) (ListReader, error) {
	return records.Read(s.env.Store, func(tx store.Reader) (ListReader, error) { return l.listReader(tx, actor, s.env.Clock.Now()) })
}

func (l *League) listReader(tx store.Reader, actor app.Actor, now time.Time) (ListReader, error) {
	if actor.Server != l.ID.Server {
		return ListReader{}, errNoLeague
	}
	r := ListReader{own: l.Player(actor.ID), all: !l.State.ListsHidden(now)}
	if r.all || r.own != season.Nobody {
		return r, nil
	}
	err := accounts.UnlessOrganiser(tx, actor, l.errHidden())
	if r.all = err == nil; app.IsRefusal(err) {
		return r, nil
	}
	return r, err
}

func (l *League) errHidden() error {
	return app.Forbidden.Errorf("The lists of %s are hidden until they are due, from everyone but organisers who are not playing.", l.Name)
}

// List is what one reader may know of the force that a player has entered.
type List struct {
	Player season.Player
	State  season.ListState
	// Force and Cost are empty for a list that is Hidden, or missing.
	Hidden bool
	Force  string
	Cost   library.Cost
}

// Lists gives those of the players who are in a league.
func (s *Service) Lists(actor app.Actor, l *League) ([]List, error) {
	reader, err := s.ListReader(actor, l)
	if err != nil {
		return nil, err
	}
	return lists.Map(l.State.Active(), func(p season.Player) List { return l.ListAs(reader, p) }), nil
}

// ListAs gives one player's list, as a reader may know it.
func (l *League) ListAs(reader ListReader, p season.Player) List {
	list := List{Player: p, State: l.State.Entrant(p).List}
	if seat := l.Entrants[p-1].Seat; seat.Force != "" {
		if list.Hidden = !reader.Sees(p); !list.Hidden {
			list.Force, list.Cost = seat.Force, library.CostOf(l.Setup, seat)
		}
	}
	return list
}

// ListOf gives the units of a player's list.
func (s *Service) ListOf(actor app.Actor, l *League, p season.Player) (game.Import, error) {
	reader, err := s.ListReader(actor, l)
	if err == nil {
		err = l.mayRead(reader, p)
	}
	if err != nil {
		return game.Import{}, err
	}
	found, err := engine.DescribeForce(l.Setup, l.Entrants[p-1].Seat)
	return found, app.AsRefusal(err)
}

func (l *League) mayRead(reader ListReader, p season.Player) error {
	switch {
	case p < 1 || p >= l.State.NextPlayer():
		return app.NotFound.Errorf("%s has no such player.", l.Name)
	case l.Entrants[p-1].Seat.Force == "":
		return app.NotFound.Errorf("%s has entered no list.", l.Names.Of(p))
	case !reader.Sees(p):
		return l.errHidden()
	}
	return nil
}

// NoteFor is Note, without what it would tell of a hidden list.
func (s *Service) NoteFor(reader ListReader, l *League, event int) (Note, error) {
	note, err := s.Note(l.ID, event)
	if e := l.State.Log[event-1]; aboutList(e) && !reader.Sees(e.Player) {
		note = Note{By: note.By}
	}
	return note, err
}

// Public is the reader of what is posted for all to see.
func (l *League) Public(now time.Time) ListReader { return ListReader{all: !l.State.ListsHidden(now)} }

func aboutList(e season.Event) bool {
	return e.Kind == season.Fielded || e.Kind == season.FieldedOnce || e.Kind == season.ListApproved || e.Kind == season.ListRejected
}

// MayPickForce reports whether it is worth offering a player the choice of a force.
func (l *League) MayPickForce(p season.Player, now time.Time) bool {
	state := l.State.Entrant(p).List
	return !l.State.InLastRound() && (!l.State.ListsLocked(now) || state == season.ListMissing || state == season.Rejected)
}

// MissingLists gives the players who owe a list, in a league that asks for them: they have entered none, or it was rejected.
func (l *League) MissingLists() []season.Player {
	return lists.Filter(l.State.Active(), func(p season.Player) bool {
		state := l.State.Entrant(p).List
		return l.State.Lists != season.ListRules{} && (state == season.ListMissing || state == season.Rejected)
	})
}

// HoldingLists gives the players of the next round whose lists lack the approval that it needs.
func (l *League) HoldingLists() []season.Player {
	absent := l.State.Absent()
	return lists.Filter(l.State.Unapproved(), func(p season.Player) bool {
		return !slices.Contains(absent, p) && !slices.Contains(l.State.Entrant(p).Away, l.State.Round+1)
	})
}

// UnreadLists gives the players whose lists wait for an organiser's word.
func (l *League) UnreadLists() []season.Player {
	return lists.Filter(l.State.Active(), func(p season.Player) bool {
		return l.State.Lists.Approve && l.State.Entrant(p).List == season.Submitted
	})
}
