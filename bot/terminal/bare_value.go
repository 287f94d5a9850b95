package terminal

import (
	"regexp"
	"slices"
	"strings"

	"umpire/bot/chat"
)

// linePattern splits a line after its slash, and before its first option or comment.
var linePattern = regexp.MustCompile(`^([^/#]*/)(.*?)(\s+(?:#|\pL[\pL\d_-]*\s*:).*)?$`)

// nameBareValue gives a value that follows a command to its first option, as in /rules ST.
// Several words are left alone if some of them could be meant for another option.
func (s *Session) nameBareValue(line string) string {
	parts := linePattern.FindStringSubmatch(line)
	if parts == nil {
		return line
	}
	const longestName = 3
	words := strings.Fields(parts[2])
	for n := min(len(words), longestName); n > 0; n-- {
		command, value := strings.Join(words[:n], " "), words[n:]
		options, found := s.options(strings.ToLower(command))
		if !found {
			continue
		}
		if len(options) == 0 || len(value) == 0 || len(value) > 1 && slices.ContainsFunc(options[1:], takesAnyValue) {
			return line
		}
		return parts[1] + command + " " + string(options[0].Name) + ":" + strings.Join(value, " ") + parts[3]
	}
	return line
}

func takesAnyValue(option chat.Option) bool { return option.Values == nil }
