package commands

import (
	"maps"
	"slices"
	"strings"

	"umpire/bot/chat"
	"umpire/bot/internal/controls"
	"umpire/internal/names"
	"umpire/internal/text"
)

// ReadLabels puts values in place of autocomplete's labels, which Discord sends after a paste or an edit.
func (c *Call) ReadLabels(cmd Command) {
	c.Options = maps.Clone(c.Options)
	for _, o := range cmd.Options {
		typed := c.Option(o.Name)
		if !o.Suggested || o.Name == c.Focused || !strings.Contains(typed, text.Dot) && !strings.HasSuffix(typed, "…") {
			continue
		}
		asking := *c
		asking.Focused = o.Name
		offered, err := cmd.Suggest(&asking)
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
		if strings.TrimSpace(text.Clip(s.Label, controls.ItemLength)) == typed {
			return s.Value
		}
	}
	items := strings.Split(typed, ";")
	for i, item := range items {
		items[i] = ValueOfOutdated(strings.TrimSpace(item), offered)
	}
	return strings.Join(items, ";")
}

// ValueOfOutdated reads a label that was edited, or whose details have changed, by how it starts.
func ValueOfOutdated(label string, offered []chat.Suggestion) string {
	longest := ""
	for _, s := range offered {
		if len(s.Value) > len(longest) && strings.HasPrefix(label+text.Dot, s.Value+text.Dot) {
			longest = s.Value
		}
	}
	if longest != "" {
		return longest
	}
	head, _, _ := strings.Cut(label, text.Dot)
	for _, s := range offered {
		if strings.HasPrefix(s.Label+text.Dot, head+text.Dot) {
			return s.Value
		}
	}
	return head
}
