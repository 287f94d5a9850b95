// Package tuning holds the values that an operator may override.
package tuning

import (
	"encoding/json"
	"fmt"
	"math"
	"strconv"
	"strings"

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

// Dial is one tunable value. Min and Max bound what the rules can work with.
type Dial struct {
	Name  string     `yaml:"name"`
	Value string     `yaml:"value"`
	Kind  Kind       `yaml:"kind"`
	Min   float64    `yaml:"min"`
	Max   float64    `yaml:"max"`
	Basis game.Basis `yaml:"standing"`
	About string     `yaml:"about"`
}

// Panel is the dials of one ruleset or mission.
type Panel struct {
	Owner string
	Dials []Dial
}

// MustLoad reads an embedded list of dials.
func MustLoad(owner string, file []byte) Panel {
	panel := Panel{Owner: owner}
	if err := yaml.UnmarshalWithOptions(file, &panel.Dials, yaml.Strict()); err != nil {
		panic(fmt.Sprintf("the values of %s: %v", owner, err))
	}
	return panel
}

// Name gives a dial's full name.
func (p Panel) Name(d Dial) game.ValueName { return game.ValueName(p.Owner + "." + d.Name) }

// Describe lists the panel's values.
func (p Panel) Describe() []game.Tunable {
	list := make([]game.Tunable, len(p.Dials))
	for i, d := range p.Dials {
		list[i] = game.Tunable{Name: p.Name(d), Default: d.Value, Basis: d.Basis, About: d.About}
	}
	return list
}

// Changed lists the values that the overrides make differ from their defaults.
func (p Panel) Changed(overrides game.Values) []game.Tunable {
	var changed []game.Tunable
	for i, tunable := range p.Describe() {
		text, given := overrides[tunable.Name]
		if !given {
			continue
		}
		usual, _ := p.Dials[i].Read(tunable.Default)
		if value, err := p.Dials[i].Read(text); err == nil && string(value) != string(usual) {
			tunable.Value = text
			changed = append(changed, tunable)
		}
	}
	return changed
}

// Set fills a struct whose JSON names are the dials' names.
func Set[T any](p Panel, overrides game.Values) (T, error) {
	var values T
	fields := make(map[string]json.RawMessage, len(p.Dials))
	for _, d := range p.Dials {
		text, given := overrides[p.Name(d)]
		if !given {
			text = d.Value
		}
		value, err := d.Read(text)
		if err != nil {
			return values, fmt.Errorf("%s: %w", p.Name(d), err)
		}
		fields[d.Name] = value
	}
	encoded, err := json.Marshal(fields)
	if err != nil {
		return values, err
	}
	return values, json.Unmarshal(encoded, &values)
}

// Read checks a setting, and gives it as it is stored.
func (d Dial) Read(text string) (json.RawMessage, error) {
	if d.Kind == Dice {
		amount, err := dice.ParseAmount(text)
		if err != nil {
			return nil, err
		}
		return json.Marshal(amount)
	}
	number, err := strconv.ParseFloat(strings.TrimRight(strings.TrimSpace(text), `"”″+ `), 64)
	inRange := err == nil && number >= d.Min && number <= d.Max
	if d.Kind == Inches {
		if !inRange {
			return nil, fmt.Errorf("%s is not a length from %v to %v inches", names.Quote(text), d.Min, d.Max)
		}
		return json.Marshal(game.Length(math.Round(number * float64(game.Inch))))
	}
	if !inRange || number != math.Trunc(number) {
		return nil, fmt.Errorf("%s is not a whole number from %v to %v", names.Quote(text), d.Min, d.Max)
	}
	return json.Marshal(int(number))
}
