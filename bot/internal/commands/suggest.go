package commands

import (
	"slices"
	"strconv"
	"strings"

	"umpire/bot/internal/chat"
	"umpire/engine/game"
	"umpire/internal/names"
	"umpire/internal/notation"
)

// narrow keeps one suggestion for each value that fits what has been typed, those that it starts first.
func narrow(all []chat.Suggestion, typed string) []chat.Suggestion {
	typed = names.Fold(typed)
	var starts, holds []chat.Suggestion
	seen := map[string]bool{}
	for _, s := range all {
		if s.Value == "" || seen[s.Value] || clip(s.Value, itemLength) != s.Value {
			continue
		}
		seen[s.Value] = true
		s.Label = clip(s.Label, itemLength)
		switch {
		case strings.HasPrefix(names.Fold(s.Value), typed):
			starts = append(starts, s)
		case strings.Contains(names.Fold(s.Label), typed):
			holds = append(holds, s)
		}
	}
	fits := slices.Concat(starts, holds)
	return fits[:min(len(fits), listLength)]
}

func unitSuggestion(unit game.Unit) chat.Suggestion {
	return chat.Suggestion{Label: dotted(unitLabel(unit), unit.Side.Title(), whereabouts(unit)), Value: strconv.Itoa(int(unit.ID))}
}

// unitSuggestions lists the viewer's units, then the rest, that pass a test.
func unitSuggestions(view game.View, keep func(game.Unit) bool) []chat.Suggestion {
	var own, others []chat.Suggestion
	for _, unit := range filter(view.Units, keep) {
		if unit.Side == view.Viewer {
			own = append(own, unitSuggestion(unit))
		} else {
			others = append(others, unitSuggestion(unit))
		}
	}
	return append(own, others...)
}

func onTable(unit game.Unit) bool { return unit.Where == game.OnTable }

// placeSuggestions lists everything on the table that has a name.
func placeSuggestions(view game.View) []chat.Suggestion {
	list := unitSuggestions(view, onTable)
	add := func(label string, place game.Place) {
		list = append(list, chat.Suggestion{Label: label, Value: notation.FormatPlace(view, place)})
	}
	for _, o := range view.Objectives {
		add(dotted(string(o.ID), string(o.State), o.At.Square()), game.Place{Kind: game.AtObjective, Objective: o.ID})
	}
	for _, terrain := range view.Map.Terrain {
		if terrain.Name != "" {
			add(terrain.Name, game.Place{Kind: game.AtTerrain, Terrain: terrain.Name})
		}
	}
	return list
}

// suggestPlaces completes any option with the names on the table.
func suggestPlaces(c *call) ([]chat.Suggestion, error) {
	_, view, err := c.look()
	return placeSuggestions(view), err
}
