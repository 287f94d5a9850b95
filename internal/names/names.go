// Package names cleans and matches names as people type them.
package names

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/agnivade/levenshtein"
	"golang.org/x/text/unicode/norm"
)

var straightener = strings.NewReplacer(
	"‘", "'", "’", "'", "′", "'", "´", "'", "“", `"`, "”", `"`, "„", `"`, "″", `"`,
)

// Straighten replaces curly quotes and primes with ' and ".
func Straighten(s string) string { return straightener.Replace(s) }

// Fold gives s in lower case, without accents or curly quotes, and with one
// space for each inner run of spaces, hyphens and underscores.
func Fold(s string) string {
	var folded strings.Builder
	folded.Grow(len(s))
	gap := false
	if strings.ContainsFunc(s, func(r rune) bool { return r >= utf8.RuneSelf }) {
		s = norm.NFKD.String(Straighten(s))
	}
	for _, r := range s {
		switch {
		case r == '_' || r == '-' || unicode.IsSpace(r) || r >= utf8.RuneSelf && unicode.Is(unicode.Pd, r):
			gap = folded.Len() > 0
		case r >= utf8.RuneSelf && unicode.In(r, unicode.Mn, unicode.Cf):
		default:
			if gap {
				folded.WriteByte(' ')
				gap = false
			}
			folded.WriteRune(unicode.ToLower(r))
		}
	}
	return folded.String()
}

// Same reports whether two names fold alike.
func Same(a, b string) bool { return a == b || Fold(a) == Fold(b) }

// Find gives the first name that is the Same as typed, or else the only one
// that typed begins or is a whole word of.
func Find(typed string, known []string) (index int, ok bool) {
	matches := Matches(typed, known)
	if len(matches) == 1 || len(matches) > 1 && Same(typed, known[matches[0]]) {
		return matches[0], true
	}
	return -1, false
}

// Matches lists the names that typed fits equally well: those that are the Same,
// else the same but for spaces, else those that it begins or is a whole word of.
func Matches(typed string, known []string) []int {
	typed = Fold(typed)
	if typed == "" {
		return nil
	}
	joined := strings.ReplaceAll(typed, " ", "")
	var same, unspaced, partial []int
	for i, name := range known {
		switch name = Fold(name); {
		case name == typed:
			same = append(same, i)
		case strings.ReplaceAll(name, " ", "") == joined:
			unspaced = append(unspaced, i)
		case strings.HasPrefix(name, typed) || strings.Contains(" "+name+" ", " "+typed+" "):
			partial = append(partial, i)
		}
	}
	switch {
	case same != nil:
		return same
	case unspaced != nil:
		return unspaced
	default:
		return partial
	}
}

// longest is the length past which a name is cut short in a message, and not
// searched for slips.
const longest = 60

// DidYouMean gives " Did you mean X?" for the known name nearest to typed, or
// "" if none is near. Where typed fits a few names equally well, it gives them all.
func DidYouMean(typed string, known []string) string {
	const few = 4
	var fits []string
	for _, i := range Matches(typed, known) {
		if len(fits) <= few && !slices.Contains(fits, known[i]) {
			fits = append(fits, known[i])
		}
	}
	if len(fits) > 1 && len(fits) <= few {
		return " Did you mean " + Or(fits) + "?"
	}
	if name, ok := nearest(typed, known); ok {
		return " Did you mean " + name + "?"
	}
	return ""
}

func nearest(typed string, known []string) (string, bool) {
	typed = Fold(typed)
	length := utf8.RuneCountInString(typed)
	if length == 0 || length > longest {
		return "", false
	}
	if matches := Matches(typed, known); matches != nil {
		return known[matches[0]], true
	}
	best, fewest := "", (length+1)/3+1
	for _, wholeName := range []bool{true, false} {
		for _, name := range known {
			parts := []string{Fold(name)}
			if !wholeName {
				parts = strings.Fields(parts[0])
			}
			for _, part := range parts {
				if n := slips(typed, part); n < fewest {
					best, fewest = name, n
				}
			}
		}
	}
	return best, best != ""
}

// slips counts typing errors. Two letters in each other's place are one slip.
func slips(a, b string) int {
	distance := levenshtein.ComputeDistance(a, b)
	if distance == 2 && slices.Equal(sorted(a), sorted(b)) {
		return 1
	}
	return distance
}

func sorted(s string) []rune { return slices.Sorted(slices.Values([]rune(s))) }

// Quote puts typed text in quotes for a message, on one line and cut short if long.
func Quote(typed string) string {
	letters := []rune(Clean(typed))
	if len(letters) > longest {
		letters = append(letters[:longest], '…')
	}
	return "“" + string(letters) + "”"
}

// Or lists alternatives, as in "block, line or spread".
func Or[S ~string](items []S) string {
	var list strings.Builder
	for i, item := range items {
		switch {
		case i == 0:
		case i == len(items)-1:
			list.WriteString(" or ")
		default:
			list.WriteString(", ")
		}
		list.WriteString(string(item))
	}
	return list.String()
}
