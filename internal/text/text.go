// Package text shortens and joins plain strings.
package text

import (
	"fmt"
	"slices"
	"strings"
	"unicode/utf16"
)

// Clip cuts words short. It counts as Discord may, in UTF-16 units.
func Clip(words string, limit int) string {
	if len(utf16.Encode([]rune(words))) <= limit {
		return words
	}
	length := 0
	for i, r := range words {
		if length += utf16.RuneLen(r); length >= limit {
			return words[:i] + "…"
		}
	}
	return words
}

// Dot goes between the parts of a label.
const Dot = " · "

// Dotted joins the parts that are not empty, for a label.
func Dotted(parts ...string) string {
	return strings.Join(slices.DeleteFunc(slices.Clone(parts), func(part string) bool { return part == "" }), Dot)
}

// Count gives a number with its noun, as in "1 day" or "2 days".
func Count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprint(n, " ", noun)
}
