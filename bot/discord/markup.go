package discord

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode/utf16"

	"umpire/bot/chat"
)

const (
	maxContent = 2000
	// maxRun is the most characters in one piece of markup. Escaping at most doubles them.
	maxRun = 950
	// gap is a zero-width space, which breaks up what cannot be escaped.
	gap = "\u200b"
)

var (
	escaper = strings.NewReplacer(`\`, `\\`, "`", "\\`", `*`, `\*`, `_`, `\_`, `~`, `\~`, `|`, `\|`,
		`[`, `\[`, `]`, `\]`, `<`, `\<`, `>`, `\>`, `://`, `\://`, "@everyone", "@"+gap+"everyone", "@here", "@"+gap+"here")
	// lineStart finds what would begin a heading or a list.
	lineStart = regexp.MustCompile(`^(\s*)([#+-])|^(\s*\d+)([.)](?:\s|$))`)
	snowflake = regexp.MustCompile(`^\d{1,20}$`)

	mentionMarks = map[chat.Style]string{chat.PersonStyle: "@", chat.RoleStyle: "@&", chat.ChannelStyle: "#"}
)

// pages gives the text as the contents of as many messages as it needs, and at least one.
// It breaks between lines where it can, and never inside markup.
func pages(text chat.Text) []string {
	var done []string
	page := ""
	add := func(markup string) {
		if width(page)+width(markup) > maxContent {
			done, page = append(done, page), ""
		}
		page += markup
	}
	for _, line := range lines(text) {
		if whole := strings.Join(line, ""); width(whole) < maxContent {
			line = []string{whole}
		}
		for _, piece := range line {
			add(piece)
		}
		add("\n")
	}
	done = append(done, page)
	for i := range done {
		done[i] = strings.Trim(done[i], "\n")
	}
	if done = slices.DeleteFunc(done, blank); len(done) == 0 {
		return []string{""}
	}
	return done
}

func blank(s string) bool { return strings.TrimSpace(s) == "" }

// lines gives each line as pieces of markup that can stand alone.
func lines(text chat.Text) [][]string {
	all := [][]string{nil}
	add := func(piece string) { all[len(all)-1] = append(all[len(all)-1], piece) }
	for _, span := range merged(text) {
		mark, isMention := mentionMarks[span.Style]
		switch {
		case isMention && snowflake.MatchString(span.Ref):
			add("<" + mark + span.Ref + ">")
		case span.Style == chat.TimeStyle:
			add(fmt.Sprintf("<t:%d:R>", span.When.Unix()))
		default:
			for i, line := range strings.Split(span.Words, "\n") {
				if i > 0 {
					all = append(all, nil)
				}
				for run := range slices.Chunk([]rune(line), maxRun) {
					add(inline(span.Style, string(run)))
				}
			}
		}
	}
	return all
}

// merged joins neighbours in one style, so that markup cannot be put together from harmless halves.
func merged(text chat.Text) chat.Text {
	var spans chat.Text
	for _, span := range text {
		if last := len(spans) - 1; last >= 0 && spans[last].Style == span.Style && span.Ref == "" && span.When.IsZero() {
			spans[last].Words += span.Words
		} else {
			spans = append(spans, span)
		}
	}
	return spans
}

func inline(style chat.Style, words string) string {
	switch {
	case blank(words):
		return words
	case style == chat.CodeStyle && strings.Contains(words, "`"):
		return "`` " + strings.ReplaceAll(words, "`", "`"+gap) + " ``"
	case style == chat.CodeStyle:
		return "`" + words + "`"
	case style == chat.BoldStyle:
		core := strings.TrimSpace(words)
		return strings.Replace(words, core, "**"+escaper.Replace(core)+"**", 1)
	}
	return lineStart.ReplaceAllString(escaper.Replace(words), `$1$3\$2$4`)
}

// width counts UTF-16 units, the strictest reading of Discord's "characters".
func width(s string) (units int) {
	for _, r := range s {
		units += utf16.RuneLen(r)
	}
	return units
}
