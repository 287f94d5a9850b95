package show

import (
	"umpire/app/games"
	"umpire/bot/chat"
	"umpire/bot/internal/controls"
	"umpire/engine/game"
	"umpire/internal/lists"
	"umpire/render"
)

// longestStory is the entries that are read for one post, far more than any turn has.
const longestStory = 200

// Span is the entries after one, up to and with another. Where the two are the same, it is that entry alone.
type Span struct {
	After games.OrderNumber `json:"after"`
	Last  games.OrderNumber `json:"last"`
}

// OrNone gives the zero Span in place of one that has nothing after its start.
func (s Span) OrNone() Span {
	if s.Last <= s.After {
		return Span{}
	}
	return s
}

// Story is what a spectator saw happen over some entries.
type Story struct {
	Span
	Before, After game.View
	// Entries are those in force, and any undo.
	Entries games.History
}

// Tell reads a story.
func Tell(played *games.Service, id games.ID, span Span) (Story, error) {
	span.After = min(max(span.After, span.Last-min(span.Last, longestStory)), span.Last)
	story := Story{Span: span}
	h, err := played.History(id, min(span.After+1, span.Last), span.Last)
	if err != nil {
		return story, err
	}
	story.Entries = lists.Filter(h, func(e games.PastEntry) bool { return !e.TakenBack })
	for _, end := range []struct {
		view *game.View
		at   games.OrderNumber
	}{{&story.Before, span.After}, {&story.After, span.Last}} {
		g, err := played.WatchAt(id, end.at)
		if err != nil {
			return story, err
		}
		*end.view = g.View()
	}
	if span.Last == 0 {
		story.Before = game.View{}
	}
	return story, nil
}

func (s Story) events() (all []game.Event) {
	for _, e := range s.Entries {
		all = append(all, e.Events...)
	}
	return all
}

// Scene draws all of it.
func (s Story) Scene() render.Scene { return render.HandOff(s.Before, s.After, s.events()) }

// StoryButtons lead to what a post leaves out.
func StoryButtons(id games.ID, s Story) []chat.Button {
	return []chat.Button{
		controls.Button("Dice", chat.Quiet, controls.Dice.ID(id.Number, min(s.Span.After+1, s.Last))),
		controls.Button("Whole table", chat.Quiet, controls.Table.ID(id.Number, s.Span.After, s.Last)),
	}
}
