package battlescribe

import (
	"regexp"
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"
)

// respell gives the known word that a folded one is a slip for, or else the word itself.
func respell(word string, known []string) string {
	const shortest, long = 4, 8
	if len(word) < shortest || slices.Contains(known, word) {
		return word
	}
	letters := func(s string) []byte { return slices.Sorted(slices.Values([]byte(s))) }
	for _, k := range known {
		if k[0] != word[0] || len(word) > len(k)+2 {
			continue
		}
		if slips := levenshtein.ComputeDistance(word, k); slips == 1 || slips == 2 && (len(k) >= long || slices.Equal(letters(word), letters(k))) {
			return k
		}
	}
	return word
}

var (
	typeWords = strings.Fields("infantry character jump vehicle tank transport walker monstrous creature gargantuan cavalry")
	letterRun = regexp.MustCompile(`[A-Za-z]+`)
)

// respellType mends the words of a unit type, such as "Infanty (Charcter)".
func respellType(written string) string {
	return letterRun.ReplaceAllStringFunc(written, func(word string) string {
		if right := respell(strings.ToLower(word), typeWords); !strings.EqualFold(right, word) {
			return strings.ToUpper(right[:1]) + right[1:]
		}
		return word
	})
}
