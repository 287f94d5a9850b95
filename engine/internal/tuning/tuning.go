// Package tuning holds the values that an operator may override.
package tuning

import (
	"encoding/json"
	"fmt"
	"math"
	"strconv"
	"strings"
	"sync"

	"github.com/goccy/go-yaml"

	"umpire/engine/game"
	"umpire/engine/internal/dice"
	"umpire/internal/names"
)

// Kind is how a value is written.
type Kind string

// The kinds of value.
const (
	Inches Kind = "inches"
	Number Kind = "number"
	Dice   Kind = "dice"
)

// Setting is one tunable value. Min and Max bound what the rules can work with.
type Setting struct {
	Name  string     `yaml:"name"`
	Value string     `yaml:"value"`
	Kind  Kind       `yaml:"kind"`
	Min   float64    `yaml:"min"`
	Max   float64    `yaml:"max"`
	Rule  game.Slug  `yaml:"rule"`
	Basis game.Basis `yaml:"standing"`
	About string     `yaml:"about"`
}

// Settings are the values of one ruleset or mission.
type Settings struct {
	Owner string
	All   []Setting
}

// MustLoad reads an embedded list of settings.
func MustLoad(owner string, file []byte) Settings {
	settings := Settings{Owner: owner}
	if err := yaml.UnmarshalWithOptions(file, &settings.All, yaml.Strict()); err != nil {
		panic(fmt.Sprintf("the values of %s: %v", owner, err))
	}
	return settings
}

// Name gives a setting's full name.
func (ss Settings) Name(s Setting) game.ValueName { return game.ValueName(ss.Owner + "." + s.Name) }

// Describe lists the values.
func (ss Settings) Describe() []game.Tunable {
	list := make([]game.Tunable, len(ss.All))
	for i, s := range ss.All {
		list[i] = game.Tunable{Name: ss.Name(s), Default: s.Value, Range: s.allowed(), Rule: s.Rule, Basis: s.Basis, About: s.About}
	}
	return list
}

func (s Setting) allowed() string {
	switch s.Kind {
	case Dice:
		return "0 to 99, or dice"
	case Inches:
		return fmt.Sprintf("%v to %v inches", s.Min, s.Max)
	default:
		return fmt.Sprintf("%v to %v", s.Min, s.Max)
	}
}

// Changed lists the values that the overrides make differ from their defaults.
func (ss Settings) Changed(overrides game.Values) []game.Tunable {
	if len(overrides) == 0 {
		return nil
	}
	var changed []game.Tunable
	for i, tunable := range ss.Describe() {
		text, given := overrides[tunable.Name]
		if !given {
			continue
		}
		usual, _ := ss.All[i].Read(tunable.Default)
		if value, err := ss.All[i].Read(text); err == nil && string(value) != string(usual) {
			tunable.Value = text
			changed = append(changed, tunable)
		}
	}
	return changed
}

// Set fills a struct whose JSON names are the settings' names.
func Set[T any](ss Settings, overrides game.Values) (T, error) {
	var values T
	fields := make(map[string]json.RawMessage, len(ss.All))
	for _, s := range ss.All {
		text, given := overrides[ss.Name(s)]
		if !given {
			text = s.Value
		}
		value, err := s.Read(text)
		if err != nil {
			return values, fmt.Errorf("%s: %w", ss.Name(s), err)
		}
		fields[s.Name] = value
	}
	encoded, err := json.Marshal(fields)
	if err != nil {
		return values, err
	}
	return values, json.Unmarshal(encoded, &values)
}

// Setter gives Set for some settings. It works out their defaults only once, since every game that is opened
// starts from them. So a map among them is shared, and must not be changed.
func Setter[T any](ss Settings) func(game.Values) (T, error) {
	defaults := sync.OnceValues(func() (T, error) { return Set[T](ss, nil) })
	return func(overrides game.Values) (T, error) {
		if len(overrides) == 0 {
			return defaults()
		}
		return Set[T](ss, overrides)
	}
}

// Read checks a setting, and gives it as it is stored.
func (s Setting) Read(text string) (json.RawMessage, error) {
	if s.Kind == Dice {
		amount, err := dice.ParseAmount(text)
		if err != nil {
			return nil, err
		}
		return json.Marshal(amount)
	}
	number, err := strconv.ParseFloat(strings.TrimRight(strings.TrimSpace(text), `"”″+ `), 64)
	inRange := err == nil && number >= s.Min && number <= s.Max
	if s.Kind == Inches {
		if !inRange {
			return nil, fmt.Errorf("%s is not a length from %v to %v inches", names.Quote(text), s.Min, s.Max)
		}
		return json.Marshal(game.Length(math.Round(number * float64(game.Inch))))
	}
	if !inRange || number != math.Trunc(number) {
		return nil, fmt.Errorf("%s is not a whole number from %v to %v", names.Quote(text), s.Min, s.Max)
	}
	return json.Marshal(int(number))
}
