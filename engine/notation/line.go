// Package notation reads and writes what players type: command lines, orders,
// and the names of units and places. Every error is a *game.Refusal.
package notation

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"umpire/engine/game"
	"umpire/internal/names"
)

// Naming is the rule that every refusal of this package cites.
const Naming game.Slug = "naming"

const (
	maxLine  = 8000 // characters in a line, and so in an option's value
	maxItem  = 200  // characters in one name or place
	maxItems = 100  // items in a list
)

// Line is one line of a script.
type Line struct {
	// Speaker is as typed, and empty if the line names none.
	Speaker string
	// Command has no slash, as in "game new". It is empty for a blank line or a comment.
	Command string
	// Options are keyed by their known names.
	Options map[string]string
}

var (
	speakerPattern = regexp.MustCompile(`^([^/:#]+?) *: *`)
	// A marker is a comment, or what may be an option's name.
	markerPattern = regexp.MustCompile(` (?:#|(\pL[\pL\d_-]*) *:)`)
	quotedPattern = regexp.MustCompile(`^ *(?:"([^"]*)"|“([^”]*)”) *`)
)

// ParseLine reads `NAME: /command sub option:value …`. A value runs up to the
// next option's name unless it is in quotes, and # after a space starts a comment.
//
// known gives a command's option names: nil if there is no such command, and an
// empty list if it takes none. known("") may list every command, for suggestions.
func ParseLine(line string, known func(command string) []string) (Line, error) {
	if err := within(line, maxLine); err != nil {
		return Line{}, err
	}
	line = strings.TrimSpace(strings.Map(plainSpace, names.Visible(line)))
	if line == "" || line[0] == '#' {
		return Line{}, nil
	}
	var parsed Line
	if m := speakerPattern.FindStringSubmatch(line); m != nil {
		parsed.Speaker, line = m[1], line[len(m[0]):]
	}
	line, isCommand := strings.CutPrefix(line, "/")
	if !isCommand {
		return Line{}, refuse("A command starts with a slash, as in red: /move unit:1 to:F7.")
	}
	end := len(line)
	for _, m := range markerPattern.FindAllStringIndex(line, -1) {
		if strings.TrimSpace(line[:m[0]]) != "" {
			end = m[0]
			break
		}
	}
	var err error
	if parsed.Command, err = command(line[:end], known); err != nil {
		return parsed, err
	}
	parsed.Options, err = readOptions(parsed.Command, line[end:], known(parsed.Command))
	return parsed, err
}

func plainSpace(r rune) rune {
	if unicode.IsSpace(r) {
		return ' '
	}
	return r
}

func command(typed string, known func(string) []string) (string, error) {
	words := strings.Fields(strings.ReplaceAll(strings.ToLower(typed), "_", "-"))
	if len(words) == 0 {
		return "", refuse("Name a command after the slash, as in /help.")
	}
	whole := strings.Join(words, " ")
	for _, name := range []string{whole, strings.Join(words, "-")} {
		if known(name) != nil {
			return name, nil
		}
	}
	var all, subcommands []string
	for _, name := range known("") {
		all = append(all, "/"+name)
		if strings.HasPrefix(name, words[0]+" ") {
			subcommands = append(subcommands, "/"+name)
		}
	}
	for n := min(len(words)-1, 3); n > 0; n-- {
		name := strings.Join(words[:n], " ")
		if options := known(name); options != nil && (n > 1 || subcommands == nil) {
			return "", refuse("%s follows no option's name. %s", names.Quote(strings.Join(words[n:], " ")), takes(name, options))
		}
	}
	hint := names.DidYouMean("/"+whole, all)
	if subcommands != nil && (hint == "" || len(words) == 1) {
		hint = " Try " + names.Or(subcommands) + "."
	}
	return "", refuse("There is no command %s.%s", names.Quote("/"+whole), hint)
}

func takes(command string, options []string) string {
	if len(options) == 0 {
		return "/" + command + " takes no options."
	}
	return fmt.Sprintf("/%s takes %s, each written as name:value.", command, names.Or(options))
}

// readOptions reads text, which is empty or starts with a marker.
func readOptions(command, text string, known []string) (map[string]string, error) {
	options := map[string]string{}
	for text != "" && !strings.HasPrefix(text, " #") {
		m := markerPattern.FindStringSubmatch(text)
		i := slices.IndexFunc(known, func(name string) bool { return names.Same(name, m[1]) })
		if i < 0 {
			hint := names.DidYouMean(m[1], known)
			if hint == "" {
				hint = " " + takes(command, known)
			}
			return nil, refuse("/%s has no option %s.%s", command, names.Quote(m[1]), hint)
		}
		name := known[i]
		if _, twice := options[name]; twice {
			return nil, refuse("The option %s is given twice.", name)
		}
		options[name], text = cutValue(text[len(m[0]):], known)
		if options[name] == "" {
			return nil, refuse("The option %s has no value.", name)
		}
	}
	return options, nil
}

// cutValue splits text at the comment or option that ends its first value.
func cutValue(text string, known []string) (value, rest string) {
	if m := quotedPattern.FindStringSubmatch(text); m != nil {
		rest = text[len(m[0]):]
		if rest == "" {
			return m[1] + m[2], ""
		}
		if at := markerPattern.FindStringIndex(" " + rest); at != nil && at[0] == 0 {
			return m[1] + m[2], " " + rest
		}
	}
	for _, m := range markerPattern.FindAllStringSubmatchIndex(text, -1) {
		if m[2] < 0 || meantAsOption(text[m[2]:m[3]], text[m[1]:], known) {
			return strings.TrimSpace(text[:m[0]]), text[m[0]:]
		}
	}
	return strings.TrimSpace(text), ""
}

// meantAsOption tells an option, perhaps misspelt, from a colon in prose, an
// address or a Windows path.
func meantAsOption(word, after string, known []string) bool {
	if slices.ContainsFunc(known, func(name string) bool { return names.Same(name, word) }) {
		return true
	}
	if after == "" || after[0] == ' ' {
		return len(word) > 2 && names.DidYouMean(word, known) != ""
	}
	return after[0] != '/' && after[0] != '\\'
}

func within(text string, limit int) error {
	if n := utf8.RuneCountInString(text); n > limit {
		return refuse("That is %d characters long; the limit is %d.", n, limit)
	}
	return nil
}

func refuse(format string, args ...any) error {
	return &game.Refusal{Rule: Naming, Why: fmt.Sprintf(format, args...)}
}
