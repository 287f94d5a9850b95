package battlescribe

import (
	"cmp"
	"encoding/json"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"umpire/internal/names"
)

// list is a roster in any dialect. It has no field for a rule's description.
type list struct {
	Name   text    `xml:"name,attr"`
	System text    `xml:"gameSystemName,attr" json:"gameSystemName"`
	Forces []force `xml:"forces>force"`
	price
}

type force struct {
	Rules      []label      `xml:"rules>rule"`
	Selections []*selection `xml:"selections>selection"`
	// Before 2.01, a force's selections are in its categories.
	Categories []struct {
		Name       text         `xml:"name,attr"`
		Selections []*selection `xml:"selections>selection"`
	} `xml:"categories>category"`
	Forces []force `xml:"forces>force"`
}

type selection struct {
	Name       text         `xml:"name,attr"`
	CustomName text         `xml:"customName,attr"`
	Type       text         `xml:"type,attr"`
	Number     text         `xml:"number,attr"`
	Rules      []label      `xml:"rules>rule"`
	Categories []label      `xml:"categories>category"`
	Profiles   []profile    `xml:"profiles>profile"`
	Selections []*selection `xml:"selections>selection"`
	price

	// count is Number, which is a total and not a figure for each of its parent.
	count int
	noun  noun
	// standsFor is the profile, held further up, of an upgrade that is really a model.
	standsFor *profile
	// namedForWeapon marks a model that goes by the name of what it carries.
	namedForWeapon bool
	// surcharge is the cost of a heading that it bears.
	surcharge float64
}

type price struct {
	Points text `xml:"points,attr"`
	Costs  []struct {
		Name  text `xml:"name,attr"`
		Value text `xml:"value,attr"`
	} `xml:"costs>cost"`
}

type label struct {
	Name    text `xml:"name,attr"`
	Hidden  text `xml:"hidden,attr"`
	Primary text `xml:"primary,attr"`
}

type profile struct {
	label
	Characteristics []struct {
		Name  text `xml:"name,attr"`
		Value text `xml:"value,attr"`
		Text  text `xml:",chardata" json:"$text"`
	} `xml:"characteristics>characteristic"`

	figures map[figure]string
	noun    noun
}

// text is a scalar on one line. New Recruit writes one that looks like a number as a number.
type text string

// longestText is far more than a name or a figure needs.
const longestText = 160

func (t *text) UnmarshalText(raw []byte) error {
	words := strings.FieldsFunc(string(raw), func(r rune) bool { return unicode.IsSpace(r) || unicode.IsControl(r) || r == unicode.ReplacementChar })
	*t = text(strings.TrimSpace(fmt.Sprintf("%.*s", longestText, strings.Join(words, " "))))
	return nil
}

func (t *text) UnmarshalJSON(raw []byte) error {
	var quoted string
	if json.Unmarshal(raw, &quoted) == nil {
		raw = []byte(quoted)
	}
	return t.UnmarshalText(raw)
}

func (t text) is(word string) bool { return strings.EqualFold(string(t), word) }

// mostNumber bounds a count or a cost.
const mostNumber = 99_999

func (t text) number(what string, of text) (float64, error) {
	n, err := strconv.ParseFloat(string(cmp.Or(t, "0")), 64)
	if inRange := math.Abs(n) <= mostNumber; err != nil || !inRange {
		return 0, fmt.Errorf("the %s of %s is %s, and must be a number up to %d", what, names.Quote(string(of)), names.Quote(string(t)), mostNumber)
	}
	return n, nil
}

// points picks them out from any other costs, such as power levels.
func (p price) points() text {
	for _, cost := range p.Costs {
		if len(p.Costs) == 1 || slices.Contains([]string{"pts", "pt", "points", "point"}, strings.Trim(names.Fold(string(cost.Name)), ".")) {
			return cost.Value
		}
	}
	return p.Points
}

// cost sums the subtree: a selection's own cost covers all of its number, and none of its children.
func (s *selection) cost() float64 {
	sum := s.ownCost()
	for _, child := range s.Selections {
		sum += child.cost()
	}
	return sum + s.surcharge
}

func (s *selection) ownCost() float64 {
	cost, _ := s.points().number("cost", s.Name) // tidy has checked it.
	return cost
}

var errTooDeep = fmt.Errorf("the roster is nested deeper than the limit of %d levels", maxDepth)

// flatten gives the top selections and the rules of every force, in the file's order.
func flatten(forces []force, depth int) (top []*selection, rules []label, err error) {
	if depth > maxDepth {
		return nil, nil, errTooDeep
	}
	for _, f := range forces {
		for _, category := range f.Categories {
			for _, s := range category.Selections {
				if s != nil {
					s.Categories, f.Selections = append(s.Categories, label{Name: category.Name, Primary: "true"}), append(f.Selections, s)
				}
			}
		}
		own, err := tidy(f.Selections, depth)
		if err != nil {
			return nil, nil, err
		}
		inner, innerRules, err := flatten(f.Forces, depth+1)
		if err != nil {
			return nil, nil, err
		}
		top, rules = append(append(top, own...), inner...), append(append(rules, shown(f.Rules)...), innerRules...)
	}
	return top, rules, nil
}

func shown(rules []label) []label { return slices.DeleteFunc(rules, label.hidden) }

func (l label) hidden() bool { return l.Hidden.is("true") }

// tidy reads the numbers in a subtree, and drops what the army builder would not show.
func tidy(selections []*selection, depth int) ([]*selection, error) {
	var kept []*selection
	for _, s := range selections {
		if s == nil {
			continue
		}
		if depth > maxDepth {
			return nil, errTooDeep
		}
		count, err := cmp.Or(s.Number, "1").number("number", s.Name)
		if err != nil {
			return nil, err
		}
		if count < 0 || count != math.Trunc(count) {
			return nil, fmt.Errorf("the number of %s is %s, and must be a whole number", names.Quote(string(s.Name)), s.Number)
		}
		if _, err := s.points().number("cost", s.Name); err != nil {
			return nil, err
		}
		if s.Selections, err = tidy(s.Selections, depth+1); err != nil {
			return nil, err
		}
		s.Name, s.count, s.Rules = cmp.Or(s.Name, "Unnamed"), int(count), shown(s.Rules)
		s.noun = nounOf(s.Name)
		s.Profiles = slices.DeleteFunc(s.Profiles, func(p profile) bool { return p.hidden() })
		for i := range s.Profiles {
			s.Profiles[i].index(s.Name)
		}
		if s.count > 0 {
			kept = append(kept, s)
		}
	}
	return kept, nil
}

// walk visits a subtree, parents first.
func (s *selection) walk(visit func(*selection)) {
	visit(s)
	for _, child := range s.Selections {
		child.walk(visit)
	}
}

func (s *selection) profiles(kinds ...kind) []*profile {
	var found []*profile
	for i := range s.Profiles {
		if slices.Contains(kinds, s.Profiles[i].kind()) {
			found = append(found, &s.Profiles[i])
		}
	}
	return found
}
