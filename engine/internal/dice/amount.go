package dice

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"umpire/engine/game"
	"umpire/internal/names"
)

// Amount is a number that dice may decide: 2, D3, 2D6 or D3+1.
type Amount struct {
	Count int
	// Halved makes each die a D3.
	Halved bool
	Plus   int
}

var amountPattern = regexp.MustCompile(`^(?:([1-9]?)D([36])(?:\+(\d{1,2}))?|(\d{1,2}))$`)

// ParseAmount reads an amount in any letter case.
func ParseAmount(text string) (Amount, error) {
	parts := amountPattern.FindStringSubmatch(strings.ToUpper(strings.Join(strings.Fields(text), "")))
	if parts == nil {
		return Amount{}, fmt.Errorf("%s is not a number up to 99, or dice such as D3, 2D6 or D3+1", names.Quote(text))
	}
	// The pattern admits only digits, and a missing part is rightly 0.
	count, _ := strconv.Atoi(parts[1])
	plus, _ := strconv.Atoi(parts[3] + parts[4])
	if parts[2] != "" {
		count = max(count, 1)
	}
	return Amount{Count: count, Halved: parts[2] == "3", Plus: plus}, nil
}

func (a Amount) String() string {
	if a.Count == 0 {
		return strconv.Itoa(a.Plus)
	}
	text := "D6"
	if a.Halved {
		text = "D3"
	}
	if a.Count > 1 {
		text = strconv.Itoa(a.Count) + text
	}
	if a.Plus > 0 {
		text += "+" + strconv.Itoa(a.Plus)
	}
	return text
}

// MarshalText writes the amount as a person would.
func (a Amount) MarshalText() ([]byte, error) { return []byte(a.String()), nil }

// UnmarshalText reads what MarshalText wrote.
func (a *Amount) UnmarshalText(text []byte) (err error) {
	*a, err = ParseAmount(string(text))
	return err
}

// Least is the smallest result.
func (a Amount) Least() int { return a.Count + a.Plus }

func (a Amount) worth(face game.Face) int {
	if a.Halved {
		return int(face+1) / 2
	}
	return int(face)
}

// Odds gives the chance of each result.
func (a Amount) Odds() Distribution {
	var die Distribution
	for face := game.Face(1); face <= Sides; face++ {
		die.Add(a.worth(face), 1.0/Sides)
	}
	total := Certain(a.Plus)
	for range a.Count {
		total = total.Plus(die)
	}
	return total
}

// Throw is an amount as it was rolled.
type Throw struct {
	Amount Amount
	Faces  Faces
	Total  int
}

// Throw rolls an amount. A plain number takes no dice.
func (r *Roller) Throw(a Amount) Throw {
	throw := Throw{Amount: a, Faces: r.Roll(game.Nobody, 0, a.Count), Total: a.Plus}
	for _, face := range throw.Faces {
		throw.Total += a.worth(face)
	}
	return throw
}

// String shows the working, as in "8 on 2D6 (5 3)".
func (t Throw) String() string {
	if len(t.Faces) == 0 {
		return strconv.Itoa(t.Total)
	}
	if t.Amount.Halved {
		return fmt.Sprintf("%d on %v (from %v)", t.Total, t.Amount, t.Faces)
	}
	if len(t.Faces) == 1 && t.Amount.Plus == 0 {
		return fmt.Sprintf("%d on %v", t.Total, t.Amount)
	}
	return fmt.Sprintf("%d on %v (%v)", t.Total, t.Amount, t.Faces)
}
