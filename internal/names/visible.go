package names

import (
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

const (
	nonJoiner      = '\u200C'
	joiner         = '\u200D'
	vowelSeparator = '\u180E'
	emojiStyle     = '\uFE0F'
	keycap         = '\u20E3'
	blackFlag      = '\U0001F3F4'
	blankBraille   = '\u2800'
)

var (
	// regionFlag is a flag such as Scotland's, whose region is spelt in invisible tags.
	regionFlag = regexp.MustCompile(`^\x{1F3F4}[\x{E0030}-\x{E0039}\x{E0061}-\x{E007A}]{3,6}\x{E007F}`)
	// unjoined are the scripts in which a joiner changes nothing that is seen.
	unjoined = []*unicode.RangeTable{
		unicode.Common, unicode.Latin, unicode.Greek, unicode.Cyrillic, unicode.Han, unicode.Hiragana, unicode.Katakana, unicode.Hangul,
	}
)

// Clean makes a name fit to keep and show: Visible, on one line, with single spaces.
func Clean(typed string) string {
	return strings.Join(strings.FieldsFunc(norm.NFC.String(Visible(typed)), func(r rune) bool {
		return unicode.IsSpace(r) || unicode.IsControl(r)
	}), " ")
}

// Visible drops direction overrides and other characters that cannot be seen, but
// not those that shape an emoji or a letter. It leaves spaces and control codes alone.
func Visible(text string) string {
	if !strings.ContainsFunc(text, invisible) {
		return text
	}
	var kept strings.Builder
	// base is the latest character that is no mark on another.
	var base, last rune
	for text != "" {
		r, size := utf8.DecodeRuneInString(text)
		if r == blackFlag {
			size = max(size, len(regionFlag.FindString(text)))
		}
		next, _ := utf8.DecodeRuneInString(text[size:])
		if !invisible(r) || shapes(base, last, r, next) {
			kept.WriteString(text[:size])
			if last = r; !invisible(r) && !unicode.IsMark(r) {
				base = r
			}
		}
		text = text[size:]
	}
	return kept.String()
}

func invisible(r rune) bool {
	return r >= utf8.RuneSelf && (r == blankBraille ||
		unicode.In(r, unicode.Cf, unicode.Other_Default_Ignorable_Code_Point, unicode.Variation_Selector) &&
			!unicode.Is(unicode.Prepended_Concatenation_Mark, r))
}

// shapes reports whether an invisible character changes how its neighbours are drawn.
func shapes(base, last, r, next rune) bool {
	switch {
	case r == joiner && pictorial(base):
		return (!invisible(last) || last == emojiStyle) && pictorial(next)
	case r == joiner || r == nonJoiner || r == vowelSeparator:
		return last != r && unicode.IsLetter(base) && !unicode.In(base, unjoined...)
	case unicode.Is(unicode.Variation_Selector, r):
		return last == base && (next == keycap || pictorial(base) || unicode.In(base, unicode.Han, unicode.Mongolian, unicode.Myanmar))
	}
	return false
}

// pictorial reports whether a character may be part of an emoji.
func pictorial(r rune) bool {
	// The range takes in emoji that are newer than Go's tables.
	return r >= 0x1F000 && r <= 0x1FAFF || strings.ContainsRune("‼⁉ℹ〰〽", r) ||
		r >= utf8.RuneSelf && r != utf8.RuneError && unicode.IsSymbol(r) && !invisible(r)
}
