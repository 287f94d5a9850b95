package rules

import (
	"fmt"
	"strings"

	"umpire/engine/game"
	"umpire/engine/internal/dice"
	"umpire/engine/internal/table"
	"umpire/internal/lists"
)

// List names units in a sentence.
func (s *State) List(units []*table.Unit) string {
	names := make([]string, len(units))
	for i, u := range units {
		names[i] = s.Name(u.ID)
	}
	return And(names)
}

// And joins words as in "a, b and c".
func And[S ~string](words []S) string {
	switch len(words) {
	case 0:
		return "none"
	case 1:
		return string(words[0])
	default:
		return strings.Join(lists.Map(words[:len(words)-1], func(w S) string { return string(w) }), ", ") + " and " + string(words[len(words)-1])
	}
}

// Capital gives a sentence, which starts with a plain letter, its capital.
func Capital(sentence string) string { return strings.ToUpper(sentence[:1]) + sentence[1:] }

// Count writes a number of things, as in "1 hit" or "no casualties".
func Count(n int, one, many string) string {
	switch n {
	case 0:
		return "no " + many
	case 1:
		return "1 " + one
	default:
		return fmt.Sprintf("%d %s", n, many)
	}
}

// LeastMean is the smallest average that does not read as 0.0.
const LeastMean = 0.05

// Summarise says in a sentence what an attack is likely to do.
func Summarise(odds *game.Odds) string {
	about := ""
	if odds.Sampled {
		about = "about "
	}
	casualties := dice.Distribution(odds.Casualties)
	text := fmt.Sprintf("Odds: %s%s for at least one casualty", about, dice.Percent(casualties.AtLeast(1)))
	var means []string
	if mean := casualties.Mean(); mean >= LeastMean {
		means = append(means, fmt.Sprintf("%.1f casualties", mean))
	}
	if mean := dice.Distribution(odds.Suppression).Mean(); mean >= LeastMean {
		means = append(means, fmt.Sprintf("%.1f STs", mean))
	}
	if means != nil {
		text += "; on average " + And(means)
	}
	if odds.Sampled {
		text += fmt.Sprintf(" (sampled from %d tries)", odds.Tries)
	}
	return text + "."
}

// PartyName names a unit with any characters that have joined it.
func (s *State) PartyName(id game.UnitID) string {
	if party := s.Table.Party(id); len(party) > 1 {
		return s.Name(id) + " with " + s.List(party[:len(party)-1])
	}
	return s.Name(id)
}

// Range writes a distance. One that rounds to a whole inch is shown finely enough to tell which side of it it lies.
func Range(gap game.Length) string { return gap.Against((gap + game.Inch/2) / game.Inch * game.Inch) }

// ShotRange writes a distance in tenths, or more finely if that would hide that it is beyond one of the limits.
func ShotRange(gap game.Length, limits []game.Length) string {
	for _, limit := range limits {
		if gap > limit && gap.String() == limit.String() {
			return gap.Against(limit)
		}
	}
	return gap.String()
}
