package commands

import (
	"maps"
	"slices"
	"strings"

	"umpire/bot/internal/chat"
	"umpire/internal/names"
)

// labelDot parts a label. One that has none is a name which its option reads as it stands.
const labelDot = " · "

// readLabels puts values in place of autocomplete's labels, which Discord sends after a paste or an edit.
func (c *call) readLabels(cmd command) {
	c.Options = maps.Clone(c.Options)
	for _, o := range cmd.Options {
		typed := c.option(o.Name)
		if !o.Suggested || o.Name == c.Focused || !strings.Contains(typed, labelDot) && !strings.HasSuffix(typed, "…") {
			continue
		}
		asking := *c
		asking.Focused = o.Name
		offered, err := cmd.suggest(&asking)
		// Where only bare names are offered, the dot is part of a name. The command itself reports any error.
		if err != nil || slices.ContainsFunc(offered, func(s chat.Suggestion) bool { return s.Label != s.Value }) {
			c.Options[o.Name] = valueOf(typed, offered)
		}
	}
}

func valueOf(typed string, offered []chat.Suggestion) string {
	if slices.ContainsFunc(offered, func(s chat.Suggestion) bool { return names.Fold(s.Value) == names.Fold(typed) }) {
		return typed
	}
	for _, s := range offered {
		if strings.TrimSpace(clip(s.Label, itemLength)) == typed {
			return s.Value
		}
	}
	items := strings.Split(typed, ";")
	for i, item := range items {
		items[i] = valueOfOutdated(strings.TrimSpace(item), offered)
	}
	return strings.Join(items, ";")
}

// valueOfOutdated reads a label that was edited, or whose details have changed, by how it starts.
func valueOfOutdated(label string, offered []chat.Suggestion) string {
	longest := ""
	for _, s := range offered {
		if len(s.Value) > len(longest) && strings.HasPrefix(label+labelDot, s.Value+labelDot) {
			longest = s.Value
		}
	}
	if longest != "" {
		return longest
	}
	head, _, _ := strings.Cut(label, labelDot)
	for _, s := range offered {
		if strings.HasPrefix(s.Label+labelDot, head+labelDot) {
			return s.Value
		}
	}
	return head
}
