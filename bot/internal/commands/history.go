package commands

import (
	"errors"
	"slices"
	"strconv"
	"strings"

	"umpire/bot/internal/chat"
	"umpire/bot/internal/records"
	"umpire/engine/game"
	"umpire/store"
)

// history is a run of a game's public entries, with no secret event.
type history []pastEntry

type pastEntry struct {
	records.Entry
	takenBack bool
}

// history gives the whole game, so that an entry's number is its index.
func (s *Service) history(m *match) (history, error) {
	return records.Read(s.Store, func(tx *store.Tx) (history, error) { return loadHistory(tx, m.ID, 0, m.Head.Number) })
}

func loadHistory(tx *store.Tx, id records.GameID, first, last records.OrderNumber) (h history, err error) {
	// An undo reaches back at least as far as any that it spans.
	back := last + 1
	for n := last + 1; n > first; n-- {
		entry, err := records.Log.Get(tx, id.At(records.Step{Number: n - 1}))
		if err != nil {
			return nil, err
		}
		if entry.Kind == records.Undone {
			back = min(back, entry.Back)
		}
		entry.Events = public(entry.Events)
		h = append(h, pastEntry{entry, entry.Step.Number >= back && entry.Order.Verb != ""})
	}
	slices.Reverse(h)
	return h, nil
}

// inForce gives the entries that made the game what it is: no undo, and nothing undone.
func (h history) inForce() history {
	return filter(h, func(e pastEntry) bool { return !e.takenBack && e.Kind != records.Undone })
}

func (e pastEntry) rolled() bool {
	return slices.ContainsFunc(e.Events, func(event game.Event) bool { return len(event.Rolls) > 0 })
}

var gameNumberOption = chat.Option{Name: "game", About: "The number of one of your games (default: this thread's, or your latest)"}

// remembered loads a game to look back on, which may be over. Anyone may in its
// thread; elsewhere only its players and organisers may, since the thread may be in a private channel.
func (c *call) remembered() (*match, error) {
	typed := c.option(gameNumberOption.Name)
	if typed == "" {
		return c.hereOrLatest()
	}
	number, err := strconv.Atoi(strings.TrimPrefix(typed, "#"))
	if err != nil {
		return nil, refusef("The option game takes the number in a thread's name, such as 12.")
	}
	m, err := c.open(records.GameID{Server: c.Server, Number: number})
	switch {
	case err != nil:
		return nil, err
	case !m.started():
		return nil, refusef("Game %d has not been played.", number)
	case m.side(c.From.ID) == game.Nobody && m.Thread != c.Channel:
		return m, c.requireOrganiser("look at other people's games outside their threads")
	}
	return m, nil
}

func (c *call) hereOrLatest() (*match, error) {
	m, refusal := c.match()
	if _, none := errors.AsType[*game.Refusal](refusal); !none {
		return m, refusal
	}
	played, err := records.Read(c.Store, func(tx *store.Tx) ([]*match, error) {
		return loadHeadings(tx, records.Played, records.PersonKey(c.Server, c.From.ID))
	})
	if err != nil {
		return nil, err
	}
	if played = filter(played, (*match).started); len(played) == 0 {
		return nil, refusal
	}
	return c.open(played[len(played)-1].ID)
}

// fileName names a download about the game.
func (m *match) fileName(ending string) string { return "game-" + strconv.Itoa(m.ID.Number) + ending }
