package rules

import (
	"strconv"
	"strings"
)

// What a standing order's value may list.
const (
	ModelNumbers = "model numbers"
	UnitNumbers  = "unit numbers"
)

// Numbers reads a standing order's list. It gives nil if the value is anything else.
func Numbers[N ~int](value string) []N {
	var numbers []N
	for word := range strings.FieldsFuncSeq(value, func(r rune) bool { return r == ';' || r == ',' || r == ' ' }) {
		n, err := strconv.Atoi(word)
		if err != nil {
			return nil
		}
		numbers = append(numbers, N(n))
	}
	return numbers
}

// Listed writes numbers as a standing order's value.
func Listed[N ~int](numbers []N) string {
	words := make([]string, len(numbers))
	for i, n := range numbers {
		words[i] = strconv.Itoa(int(n))
	}
	return strings.Join(words, ";")
}
