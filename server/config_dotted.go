package server

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"umpire/internal/names"
	"umpire/internal/yamlfile"
)

// configSections are the keys that have others under them.
var configSections = []string{"backups", "monitor", "interactions", "web", "log", "values"}

// nestingHint is for a key written as the manual names it, such as backups.keep. It is empty for any other.
func nestingHint(entry yamlfile.Entry) string {
	section, key, _ := strings.Cut(entry.Key.Text, ".")
	if key == "" || !slices.ContainsFunc(configSections, func(s string) bool { return names.Same(s, section) }) {
		return ""
	}
	return fmt.Sprintf("Nest %s: write %s on a line of its own, and indent %s under it.",
		names.Quote(entry.Key.Text), names.Quote(section+":"), names.Quote(key+":"))
}

// explainDottedKeys gives a config's problems, with a hint in place of "unknown" for each dotted key.
func explainDottedKeys(root yamlfile.Value) error {
	hints := map[yamlfile.Source]string{}
	for _, entry := range root.Entries() {
		hints[entry.Key.Source] = nestingHint(entry)
	}
	problems := yamlfile.InOrder(root.Err())
	for i, err := range problems {
		if problem, is := errors.AsType[*yamlfile.Problem](err); is && hints[problem.Source] != "" {
			problems[i] = problem.Problemf("%s", hints[problem.Source])
		}
	}
	return errors.Join(problems...)
}
