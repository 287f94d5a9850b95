package notation

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"umpire/engine/game"
	"umpire/internal/names"
)

// maxLength keeps the engine's products of squares far from overflow.
const maxLength = 1000 * game.Inch

const (
	decimal  = `(?:\d+(?:\.\d*)?|\.\d+)`
	inchMark = `(?: ?(?:"|''|inches|inch|ins?\b\.?))?`
	// A distance may have a decimal comma.
	distance = `(` + decimal + `|\d+,\d+)` + inchMark
)

var (
	lengthPattern  = regexp.MustCompile(`^(-?)` + distance + `$`)
	degreesPattern = regexp.MustCompile(`^(\d{1,3}) ?(?:°|deg|degrees?)$`)

	compassInitials = []string{"n", "ne", "e", "se", "s", "sw", "w", "nw"}
	compassWords    = strings.NewReplacer("north", "n", "east", "e", "south", "s", "west", "w", " ", "", "-", "", "_", "")
)

const compassPoint game.Bearing = 45

// signs are those that normalisation would leave, or would turn into something else.
var signs = strings.NewReplacer("º", "°", "˚", "°", "−", "-", "、", ",", "､", ",", "。", ".", "｡", ".")

// plain gives full-width and other such forms as a keyboard has them, without invisible marks.
func plain(text string) string {
	return norm.NFKC.String(signs.Replace(names.Straighten(names.Visible(text))))
}

// tidy evens out case, quotes and spaces, and drops a closing full stop. Unlike names.Fold it keeps minus signs.
func tidy(text string) string {
	text = strings.Join(strings.Fields(strings.ToLower(plain(text))), " ")
	return cmp.Or(strings.TrimSpace(strings.TrimSuffix(text, ".")), text)
}

// matches is names.Matches for names that may have gained or lost a closing full stop.
func matches(text string, known []string) []int {
	tidied := make([]string, len(known))
	for i, name := range known {
		tidied[i] = tidy(name)
	}
	return names.Matches(tidy(text), tidied)
}

// Length reads inches, as in 6, 4.5" or 4,5 inches, to the nearest thousandth.
func Length(text string) (game.Length, error) {
	m := lengthPattern.FindStringSubmatch(tidy(text))
	if m == nil {
		return 0, refuse("%s is not a number of inches, such as 6 or 4.5.", names.Quote(text))
	}
	return inches(m[1] + m[2])
}

// inches converts a figure that a pattern has matched.
func inches(figure string) (game.Length, error) {
	digits, negative := strings.CutPrefix(figure, "-")
	whole, fraction, _ := strings.Cut(strings.Replace(digits, ",", ".", 1), ".")
	tenThousandths, err := strconv.ParseInt(whole+(fraction + "0000")[:4], 10, 32)
	length := game.Length(tenThousandths+5) / 10
	if err != nil || length > maxLength {
		return 0, refuse("%s is beyond the limit of %v.", names.Quote(figure), maxLength)
	}
	if negative {
		return -length, nil
	}
	return length, nil
}

// FormatLength writes inches exactly, with no inch mark.
func FormatLength(l game.Length) string { return strconv.FormatFloat(l.Inches(), 'f', -1, 64) }

// Bearing reads a compass point, as in north-east or NE, or degrees, as in 37°.
func Bearing(text string) (game.Bearing, bool) {
	text = tidy(text)
	if m := degreesPattern.FindStringSubmatch(text); m != nil {
		degrees, _ := strconv.Atoi(m[1])
		return game.Bearing(degrees % 360), degrees <= 360
	}
	i := slices.Index(compassInitials, compassWords.Replace(text))
	return game.Bearing(i) * compassPoint, i >= 0 && text[0] != '-'
}

// FormatBearing writes a bearing exactly.
func FormatBearing(b game.Bearing) string {
	if b%compassPoint == 0 {
		return b.String()
	}
	return strconv.Itoa(int(b%360+360)%360) + "°"
}

func number(text string, least, most int) (int, error) {
	n, err := strconv.Atoi(tidy(text))
	if err != nil || n < least || n > most {
		return 0, refuse("%s is not a whole number from %d to %d.", names.Quote(text), least, most)
	}
	return n, nil
}

// Flag reads true or false, as people write them.
func Flag(text string) (bool, error) {
	switch tidy(text) {
	case "true", "yes", "y", "on", "1":
		return true, nil
	case "false", "no", "n", "off", "0":
		return false, nil
	}
	return false, refuse("%s is neither true nor false.", names.Quote(text))
}

func oneOf[Word ~string](text string, words ...Word) (Word, error) {
	known := make([]string, len(words))
	for i, word := range words {
		known[i] = string(word)
	}
	if i, ok := names.Find(tidy(text), known); ok {
		return words[i], nil
	}
	return "", refuse("%s is not %s.%s", names.Quote(text), names.Or(known), names.DidYouMean(text, known))
}

// isOneOf reports whether a character is any form of one of the marks.
func isOneOf(r rune, marks string) bool {
	if r < utf8.RuneSelf {
		return strings.ContainsRune(marks, r)
	}
	mark := plain(string(r))
	return len(mark) == 1 && strings.Contains(marks, mark)
}

// list reads the items between separators, and passes over empty ones.
func list[Item any](text, separators string, read func(string) (Item, error)) ([]Item, error) {
	var items []Item
	for part := range strings.FieldsFuncSeq(text, func(r rune) bool { return isOneOf(r, separators) }) {
		if part = strings.TrimSpace(names.Visible(part)); part == "" {
			continue
		}
		if len(items) == maxItems {
			return nil, refuse("A list may have %d items at most.", maxItems)
		}
		item, err := read(part)
		if err != nil {
			return nil, err
		}
		items = append(items, item)
	}
	if items == nil {
		return nil, refuse("%s lists nothing.", names.Quote(text))
	}
	return items, nil
}

func joined[Item any](items []Item, write func(Item) string) string {
	parts := make([]string, len(items))
	for i, item := range items {
		parts[i] = write(item)
	}
	return strings.Join(parts, ";")
}
