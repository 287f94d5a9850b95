package season

import (
	"math"
	"strconv"
	"strings"

	"umpire/internal/names"
)

// Points are league points, counted in quarters so that tie-breaks are exact.
type Points int

// The usual worth of a win and a draw.
const (
	OnePoint  Points = 4
	HalfPoint Points = 2
)

const (
	mostPoints = 100
	// mostAdjustment bounds the sum of one player's bonuses and penalties.
	mostAdjustment = 1000
)

// ParsePoints reads a whole or half number of points, as in 3, 0.5, 0,5 or 1½.
func ParsePoints(typed string) (Points, error) {
	n, err := strconv.ParseFloat(strings.NewReplacer(",", ".", "½", ".5", " ", "").Replace(typed), 64)
	if err != nil || n < 0 || n > mostPoints || n*2 != math.Trunc(n*2) {
		return 0, refuse("Points go in halves from 0 to %d, as in 3 or 0.5, not %s.", mostPoints, names.Quote(typed))
	}
	return Points(n*2) * HalfPoint, nil
}

// ParseAdjustment reads a bonus, as in 1 or +½, or a penalty, as in -2.
func ParseAdjustment(typed string) (Points, error) {
	size, penalty := strings.CutPrefix(strings.NewReplacer("−", "-", "–", "-").Replace(strings.TrimSpace(typed)), "-")
	p, err := ParsePoints(size)
	switch {
	case err != nil || p == 0:
		return 0, refuse("A bonus or a penalty goes in halves up to %d, as in 1 or -0.5, not %s.", mostPoints, names.Quote(typed))
	case penalty:
		return -p, nil
	}
	return p, nil
}

func (p Points) number() float64 { return float64(p) / float64(OnePoint) }

func (p Points) String() string { return strconv.FormatFloat(p.number(), 'f', -1, 64) }

// MarshalJSON writes the number that people see.
func (p Points) MarshalJSON() ([]byte, error) { return []byte(p.String()), nil }

// UnmarshalJSON reads what MarshalJSON wrote.
func (p *Points) UnmarshalJSON(data []byte) error {
	n, err := strconv.ParseFloat(string(data), 64)
	*p = Points(n * float64(OnePoint))
	return err
}
