package commands

import (
	"slices"
	"strconv"
	"strings"

	"umpire/bot/chat"
	"umpire/bot/internal/controls"
	"umpire/bot/internal/show"
	"umpire/engine/game"
	"umpire/engine/notation"
	"umpire/internal/lists"
	"umpire/internal/names"
	"umpire/internal/text"
)

// Narrow keeps one suggestion for each value that fits what has been typed, those that it starts first.
func Narrow(all []chat.Suggestion, typed string) []chat.Suggestion {
	typed = names.Fold(typed)
	var starts, holds []chat.Suggestion
	seen := map[string]bool{}
	for _, s := range all {
		if s.Value == "" || seen[s.Value] || text.Clip(s.Value, controls.ItemLength) != s.Value {
			continue
		}
		seen[s.Value] = true
		s.Label = text.Clip(s.Label, controls.ItemLength)
		switch {
		case strings.HasPrefix(names.Fold(s.Value), typed):
			starts = append(starts, s)
		case strings.Contains(names.Fold(s.Label), typed):
			holds = append(holds, s)
		}
	}
	fits := slices.Concat(starts, holds)
	return fits[:min(len(fits), controls.ListLength)]
}

// UnitSuggestion describes a unit.
func UnitSuggestion(unit game.Unit) chat.Suggestion {
	return chat.Suggestion{Label: text.Dotted(unit.Label(), unit.Side.Title(), show.Whereabouts(unit)), Value: strconv.Itoa(int(unit.ID))}
}

// UnitSuggestions lists the viewer's units, then the rest, that pass a test.
func UnitSuggestions(view game.View, keep func(game.Unit) bool) []chat.Suggestion {
	var own, others []chat.Suggestion
	for _, unit := range lists.Filter(view.Units, keep) {
		if unit.Side == view.Viewer {
			own = append(own, UnitSuggestion(unit))
		} else {
			others = append(others, UnitSuggestion(unit))
		}
	}
	return append(own, others...)
}

// OnTable reports whether a unit is.
func OnTable(unit game.Unit) bool { return unit.Where == game.OnTable }

// PlaceSuggestions lists everything on the table that has a name.
func PlaceSuggestions(view game.View) []chat.Suggestion {
	list := UnitSuggestions(view, OnTable)
	add := func(label string, place game.Place) {
		list = append(list, chat.Suggestion{Label: label, Value: notation.FormatPlace(view, place)})
	}
	for _, o := range view.Objectives {
		add(text.Dotted(string(o.ID), string(o.State), o.At.Square()), game.Place{Kind: game.AtObjective, Objective: o.ID})
	}
	for _, terrain := range view.Map.Terrain {
		if terrain.Name != "" {
			add(terrain.Name, game.Place{Kind: game.AtTerrain, Terrain: terrain.Name})
		}
	}
	return list
}

// SuggestPlaces completes any option with the names on the table.
func SuggestPlaces(c *Call) ([]chat.Suggestion, error) {
	view, err := c.View()
	return PlaceSuggestions(view), err
}
