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

// history is a game's public entries, indexed by their numbers, with no secret event.
type history []pastEntry

type pastEntry struct {
	records.Entry
	takenBack bool
}

func (s *Service) history(m *match) (history, error) {
	return records.Read(s.Store, func(tx *store.Tx) (history, error) { return loadHistory(tx, m.ID, m.Head.Number) })
}

func loadHistory(tx *store.Tx, id records.GameID, head records.OrderNumber) (history, error) {
	h := make(history, head+1)
	for n := range head + 1 {
		entry, err := records.Log.Get(tx, id.At(records.Step{Number: n}))
		if err != nil {
			return nil, err
		}
		entry.Events = public(entry.Events)
		h[n].Entry = entry
	}
	// An undo reaches back at least as far as any that it spans.
	for n, back := head, head+1; n > 0; n-- {
		if h[n].Kind == records.Undone {
			back = min(back, h[n].Back)
		}
		h[n].takenBack = n >= back && h[n].Order.Verb != ""
	}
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
