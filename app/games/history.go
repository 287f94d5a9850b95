package games

import (
	"slices"

	"umpire/app/records"
	"umpire/engine"
	"umpire/engine/game"
	"umpire/internal/lists"
	"umpire/store"
)

// History is a run of a game's public entries, with no secret event.
type History []PastEntry

// PastEntry is an entry, and whether an undo has since taken it back.
type PastEntry struct {
	Entry
	TakenBack bool
}

// redacted gives what anyone may know of an entry. An order itself may hold what is still secret.
func (e Entry) redacted() Entry {
	e.Order, e.Events = game.Order{Verb: e.Order.Verb}, Public(e.Events)
	return e
}

func (s *Service) history(g Game) (History, error) {
	return records.Read(s.env.Store, func(tx store.Reader) (History, error) { return loadHistory(tx, g.ID, 0, g.Head.Number) })
}

// History gives a game's entries from one number to another, as anyone may know them.
func (s *Service) History(id ID, first, last OrderNumber) (History, error) {
	h, err := records.Read(s.env.Store, func(tx store.Reader) (History, error) { return loadHistory(tx, id, first, last) })
	for i, e := range h {
		h[i].Entry = e.redacted()
	}
	return h, err
}

func loadHistory(tx store.Reader, id ID, first, last OrderNumber) (h History, err error) {
	// An undo reaches back at least as far as any that it spans.
	back := last + 1
	for n := last + 1; n > first; n-- {
		entry, err := log.Get(tx, id.at(Step{Number: n - 1}))
		if err != nil {
			return nil, err
		}
		if entry.Kind == Undone {
			back = min(back, entry.Back)
		}
		entry.Events = Public(entry.Events)
		h = append(h, PastEntry{entry, entry.Step.Number >= back && entry.Order.Verb != ""})
	}
	slices.Reverse(h)
	return h, nil
}

// InForce gives the entries that made the game what it is: no undo, and nothing undone.
func (h History) InForce() History {
	return lists.Filter(h, func(e PastEntry) bool { return !e.TakenBack && e.Kind != Undone })
}

func (e PastEntry) rolled() bool {
	return slices.ContainsFunc(e.Events, func(event game.Event) bool { return len(event.Rolls) > 0 })
}

// WatchAt gives a game as a spectator knew it just after a public entry.
func (s *Service) WatchAt(id ID, number OrderNumber) (Seen, error) {
	return records.Read(s.env.Store, func(tx store.Reader) (Seen, error) {
		m, err := loadHeading(tx, id)
		if err != nil {
			return Seen{}, err
		}
		if m.Head.Number > number {
			m.Stage = Playing
		}
		// No use-case will take it for the game as it stands.
		m.Head = Step{Number: number, Aside: -1}
		m.table, _, err = openState(tx, id, Step{Number: number})
		return m.seenBy(game.Nobody), err
	})
}

func (s *Service) viewAt(id ID, step Step) (game.View, error) {
	table, err := records.Read(s.env.Store, func(tx store.Reader) (table engine.Game, err error) {
		table, _, err = openState(tx, id, step)
		return table, err
	})
	if err != nil {
		return game.View{}, err
	}
	return table.View(game.Nobody), nil
}

// Frame is a spectator's table, and the events that led to it.
type Frame struct {
	View   game.View
	Events []game.Event
}

// Frames gives at most so many: the start, and the table after each order that is in force.
func (s *Service) Frames(g Game, most int) (frames []Frame, err error) {
	h, err := s.history(g)
	if err != nil {
		return nil, err
	}
	shown := lists.Filter(h.InForce(), func(e PastEntry) bool { return e.Kind == Started || e.Order.Verb != "" })
	for group := range slices.Chunk(shown, (len(shown)+most-1)/most) {
		e := group[len(group)-1]
		view, err := s.viewAt(g.ID, e.Step)
		if err != nil {
			return nil, err
		}
		if len(frames) > 0 {
			// The map never changes, and its picture may be large.
			view.Map = frames[0].View.Map
		}
		frames = append(frames, Frame{view, e.Events})
	}
	return frames, nil
}
