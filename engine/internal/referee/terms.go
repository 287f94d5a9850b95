package referee

import (
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"umpire/engine/game"
	"umpire/internal/lists"
	"umpire/internal/names"
)

// The limits on typed values, which keep a challenge within one message.
const (
	maxValuesLength = 1000
	maxValues       = 12
	maxValueLength  = 12
)

func findTiebreak(typed game.Tiebreak) (game.Tiebreak, error) {
	found, err := pick("tiebreak", string(typed), []game.Tiebreak{game.NoTiebreak, game.ByLosses}, func(t game.Tiebreak) string { return string(t) })
	if found == game.NoTiebreak {
		return "", nil
	}
	return found, err
}

// Terms gives the ways in which the game departs from the usual rules.
func (g Game) Terms() game.HouseTerms {
	return game.HouseTerms{Tiebreak: g.state.Tiebreak, Values: g.tuned}
}

// unstarted makes a game of a setup's rules, mission and terms.
func unstarted(setup game.Setup) (Game, error) {
	if setup.Position == nil {
		return blank(setup)
	}
	g, _, err := resume(setup, game.Entropy{})
	return g, err
}

// TermsOf gives the Terms of a game that starts from a setup.
func TermsOf(setup game.Setup) (game.HouseTerms, error) {
	g, err := unstarted(setup)
	if err != nil {
		return game.HouseTerms{}, err
	}
	return g.Terms(), nil
}

var (
	// nextSetting finds where one setting ends and another begins, if no semicolon says.
	nextSetting = regexp.MustCompile(`(=\s*[^\s=;,]+(?:,\d+)?(?:\s+in(?:ch(?:es)?)?\b)?)[\s,]+(\pL[^=;]*=)`)
	inchesWord  = regexp.MustCompile(`(?i)\s*(in|inch|inches)$`)
)

// ParseValues splits NAME=VALUE;NAME=VALUE. It leaves the names as they were typed, for ResolveValues.
func ParseValues(typed string) (game.Values, error) {
	if len(typed) > maxValuesLength {
		return nil, fmt.Errorf("the values are longer than the limit of %d characters", maxValuesLength)
	}
	typed = strings.NewReplacer(":", "=", "\n", ";").Replace(typed)
	for nextSetting.MatchString(typed) {
		typed = nextSetting.ReplaceAllString(typed, "$1;$2")
	}
	var values game.Values
	for setting := range strings.SplitSeq(typed, ";") {
		if setting = strings.Trim(names.Clean(setting), " ,"); setting == "" {
			continue
		}
		left, right, _ := strings.Cut(setting, "=")
		name, value := game.ValueName(strings.TrimSpace(left)), strings.ReplaceAll(inchesWord.ReplaceAllString(strings.TrimSpace(right), ""), ",", ".")
		switch {
		case name == "" || value == "":
			return nil, fmt.Errorf("%s needs a name and a value, as in short-range=8. Put ; between several", names.Quote(setting))
		case len(value) > maxValueLength:
			return nil, fmt.Errorf("%s is no value for %s: give a number, or dice such as 2D3", names.Quote(value), names.Quote(string(name)))
		case values[name] != "":
			return nil, fmt.Errorf("%s is given twice", names.Quote(string(name)))
		case len(values) == maxValues:
			return nil, fmt.Errorf("a game may change at most %d values", maxValues)
		case values == nil:
			values = game.Values{}
		}
		values[name] = value
	}
	return values, nil
}

// ResolveValues gives values their full names, and checks them. Each must have a say in a game of one of the setups.
func ResolveValues(asked game.Values, setups ...game.Setup) (game.Values, error) {
	if len(asked) == 0 {
		return nil, nil
	}
	var usable []game.Tunable
	for _, setup := range setups {
		setup.Values = nil
		g, err := unstarted(setup)
		if err != nil {
			return nil, err
		}
		for _, tunable := range slices.Concat(g.ruleset.Settings.Describe(), g.mission.Settings.Describe()) {
			if !slices.Contains(usable, tunable) {
				usable = append(usable, tunable)
			}
		}
	}
	values := game.Values{}
	var problems []error
	for _, typed := range slices.Sorted(maps.Keys(asked)) {
		name, err := findValue(string(typed), usable)
		switch {
		case err != nil:
		case values[name] != "":
			err = fmt.Errorf("%s is given twice", name)
		default:
			if err = CheckValue(name, asked[typed]); err != nil {
				err = fmt.Errorf("%s: %w", name, err)
			}
		}
		values[name], problems = asked[typed], append(problems, err)
	}
	return values, errors.Join(problems...)
}

// findValue takes a value's full name, or that without its ruleset or mission. It guesses at no other, since a slip would change the rules.
func findValue(typed string, usable []game.Tunable) (game.ValueName, error) {
	short := func(t game.Tunable) string { return string(t.Name[strings.IndexByte(string(t.Name), '.')+1:]) }
	meant := func(t game.Tunable) bool { return names.Same(typed, string(t.Name)) || names.Same(typed, short(t)) }
	if i := slices.IndexFunc(usable, meant); i >= 0 {
		return usable[i].Name, nil
	}
	if others := lists.Filter(Catalogue().Tunables, meant); len(others) > 0 {
		owner, _, _ := strings.Cut(string(others[0].Name), ".")
		return "", fmt.Errorf("%s is a value of %s, which this game does not use", names.Quote(typed), owner)
	}
	return "", fmt.Errorf("this game has no house value called %s.%s", names.Quote(typed),
		names.DidYouMean(typed[strings.IndexByte(typed, '.')+1:], lists.Map(usable, short)))
}
