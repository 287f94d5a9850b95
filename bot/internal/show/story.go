package show

import (
	"fmt"
	"slices"
	"strings"

	"umpire/app/games"
	"umpire/bot/chat"
	"umpire/bot/internal/controls"
	"umpire/engine/game"
	"umpire/internal/lists"
	"umpire/internal/text"
	"umpire/render"
)

const (
	// longestStory is the entries that are read for one post, far more than any turn has.
	longestStory = 200
	// A story's lines take at most this much room, so that a post has room for two.
	storyLines, storyLength = 9, 620
)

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

// Outcome says what it came to: losses, prisoners and the score. It is empty where units only moved.
func (s Story) Outcome() chat.Text {
	var said []string
	for _, side := range game.Sides() {
		if losses := s.losses(side); losses != "" {
			said = append(said, side.Title()+" lost "+losses+".")
		}
	}
	events := s.events()
	if said == nil && slices.ContainsFunc(events, func(e game.Event) bool { return e.Kind == game.Attacked }) {
		said = append(said, "Nobody fell.")
	}
	for _, o := range s.After.Objectives {
		if o.Home && slices.ContainsFunc(s.Before.Objectives, func(was game.Objective) bool { return was.ID == o.ID && !was.Home }) {
			said = append(said, fmt.Sprintf("%s's prisoner %s is home.", o.Owner.Title(), o.ID))
		}
	}
	if s.After.Score != s.Before.Score && s.Before.Turn > 0 && !s.After.Over {
		said = append(said, fmt.Sprintf("The score went from %d–%d to %d–%d.", s.Before.Score.Red, s.Before.Score.Blue, s.After.Score.Red, s.After.Score.Blue))
	}
	if said == nil {
		return nil
	}
	return chat.Bold(strings.Join(said, " "))
}

func (s Story) losses(side game.Side) string {
	var models int
	var destroyed []string
	for _, unit := range s.After.Units {
		was, known := s.Before.Unit(unit.ID)
		if !known || unit.Side != side {
			continue
		}
		if models += max(0, unit.Lost-was.Lost); unit.Where == game.Destroyed && was.Where != game.Destroyed {
			destroyed = append(destroyed, unit.Name)
		}
	}
	switch {
	case len(destroyed) > 3:
		return text.Count(models, "model") + ", and " + text.Count(len(destroyed), "whole unit")
	case destroyed != nil && models == 0:
		return strings.Join(destroyed, " and ")
	case destroyed != nil:
		return text.Count(models, "model") + ", and the last of " + strings.Join(destroyed, " and ")
	case models > 0:
		return text.Count(models, "model")
	}
	return ""
}

// storyLine is one thing that happened. Where there is not room for all, the lightest go first.
type storyLine struct {
	words  string
	weight int
}

var weights = map[game.EventKind]int{
	game.Began: 0, game.Noted: 1, game.Moved: 1, game.Deployed: 1, game.Attacked: 2, game.Harmed: 2, game.Escorted: 3, game.FellBack: 3,
	game.Rescued: 4, game.Scored: 4, game.Ended: 5,
}

// lines gives each event one, without the working, and an attack one with its outcome.
func (s Story) lines() (lines []storyLine) {
	for i, entry := range s.Entries {
		if note := SourceNote(entry.Entry); note != nil && (i == 0 || s.Entries[i-1].Source != entry.Source || s.Entries[i-1].Side != entry.Side) {
			lines = append(lines, storyLine{note.String(), weights[game.Ended]})
		}
		afterAttack := false
		events := entry.Events
		// That a phase was ended is plain from whatever came next.
		if entry.Order.Verb == game.Done && len(s.Entries) > 1 && len(events) > 0 && events[0].Kind == game.Noted && events[0].Rolls == nil {
			events = events[1:]
		}
		for _, e := range lists.Filter(events, func(e game.Event) bool { return e.Kind != game.Detailed && e.Text != "" }) {
			line := storyLine{"• " + e.Text, weights[e.Kind]}
			switch {
			case entry.Kind != games.Ordered:
				line = storyLine{e.Text, weights[game.Ended]}
			case slices.ContainsFunc(e.Marks, func(m game.Mark) bool { return m.Kind == game.CasualtyMark }):
				line.weight = weights[game.Rescued]
			}
			if last := len(lines) - 1; afterAttack && e.Kind == game.Harmed {
				lines[last] = storyLine{lines[last].words + " " + e.Text, line.weight}
			} else {
				lines = append(lines, line)
			}
			afterAttack = e.Kind == game.Attacked
		}
	}
	return lines
}

// Lines says what was done, as far as there is room.
func (s Story) Lines() chat.Text {
	lines := s.lines()
	all, length := len(lines), 0
	for _, line := range lines {
		length += len(line.words)
	}
	for len(lines) > 1 && (len(lines) > storyLines || length > storyLength) {
		lightest := slices.Index(lines, slices.MinFunc(lines, func(a, b storyLine) int { return a.weight - b.weight }))
		length -= len(lines[lightest].words)
		lines = slices.Delete(lines, lightest, lightest+1)
	}
	shown := lists.Map(lines, func(line storyLine) chat.Text { return chat.Plain(text.Clip(line.words, storyLength)) })
	if rest := all - len(lines); rest > 0 {
		shown = append(shown, chat.Plainf("…and %d more, under Dice and in /game log.", rest))
	}
	return chat.Lines(shown...)
}
