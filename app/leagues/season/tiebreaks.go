package season

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"umpire/internal/lists"
	"umpire/internal/names"
)

// TieBreak is a way to part players who are level on points.
type TieBreak string

// The tie-breaks.
const (
	Buchholz        TieBreak = "buchholz"
	SonnebornBerger TieBreak = "sonneborn-berger"
	MissionScore    TieBreak = "score"
	Schedule        TieBreak = "strength-of-schedule"
	ScoreDifference TieBreak = "score-difference"
	HeadToHead      TieBreak = "head-to-head"
	MostWins        TieBreak = "wins"
)

// AllTieBreaks lists them, those of a league that chooses none first.
func AllTieBreaks() []TieBreak {
	return []TieBreak{Buchholz, SonnebornBerger, MissionScore, Schedule, ScoreDifference, HeadToHead, MostWins}
}

var tieBreaks = map[TieBreak]struct {
	title, heading string
	figure         func(Standing) float64
}{
	Buchholz:        {"Buchholz", "Buch", func(s Standing) float64 { return s.Buchholz.number() }},
	SonnebornBerger: {"Sonneborn-Berger", "SB", func(s Standing) float64 { return s.SonnebornBerger.number() }},
	MissionScore:    {"mission score", "Score", func(s Standing) float64 { return float64(s.MissionScore) }},
	Schedule:        {"strength of schedule", "SoS", func(s Standing) float64 { return s.Schedule }},
	ScoreDifference: {"score difference", "Diff", func(s Standing) float64 { return float64(s.MissionScore - s.Conceded) }},
	HeadToHead:      {"head-to-head", "H2H", func(s Standing) float64 { return s.HeadToHead.number() }},
	MostWins:        {"wins", "Wins", func(s Standing) float64 { return float64(s.Wins) }},
}

// Title is the tie-break's name in a sentence.
func (t TieBreak) Title() string { return tieBreaks[t].title }

// Heading is its name above a column.
func (t TieBreak) Heading() string { return tieBreaks[t].heading }

func (t TieBreak) compare(a, b Standing) int {
	return cmp.Compare(tieBreaks[t].figure(b), tieBreaks[t].figure(a))
}

// Figure gives a player's value for a tie-break, as a table shows it.
func (s Standing) Figure(t TieBreak) string {
	switch n := tieBreaks[t].figure(s); {
	case t == Schedule:
		return fmt.Sprintf("%.3f", n)
	case t == ScoreDifference && n > 0:
		return fmt.Sprint("+", n)
	default:
		return strconv.FormatFloat(n, 'f', -1, 64)
	}
}

// Order gives the tie-breaks in force, the first to be tried first.
func (s Settings) Order() []TieBreak {
	if len(s.TieBreaks) == 0 {
		return []TieBreak{Buchholz, SonnebornBerger, MissionScore}
	}
	return s.TieBreaks
}

// ParseTieBreaks reads names or headings with semicolons or commas between them, as in "sos; head-to-head".
func ParseTieBreaks(typed string) (order []TieBreak, err error) {
	for word := range strings.FieldsFuncSeq(typed, func(r rune) bool { return r == ';' || r == ',' }) {
		if word = Tidy(word); word == "" {
			continue
		}
		meant := lists.Filter(AllTieBreaks(), func(t TieBreak) bool {
			return names.Same(word, string(t)) || names.Same(word, t.Title()) || names.Same(word, t.Heading())
		})
		order = append(order, append(meant, TieBreak(word))[0])
	}
	if order == nil {
		return nil, refuse("Name at least one tie-break: %s.", names.Or(AllTieBreaks()))
	}
	return order, checkTieBreaks(order)
}

func checkTieBreaks(order []TieBreak) error {
	for i, t := range order {
		if _, known := tieBreaks[t]; !known {
			return refuse("%s is not a tie-break. Choose from %s.", names.Quote(string(t)), names.Or(AllTieBreaks()))
		}
		if slices.Contains(order[:i], t) {
			return refuse("The tie-break %s is given twice.", t)
		}
	}
	return nil
}

// order compares two lines of a table, and is negative if the first is ahead.
type order func(a, b Standing) int

func inOrder(orders []order) order {
	return func(a, b Standing) int {
		for _, compare := range orders {
			if ahead := compare(a, b); ahead != 0 {
				return ahead
			}
		}
		return 0
	}
}

// rank sorts a table by some orders and then by the league's tie-breaks, and numbers its lines.
func (l *League) rank(table []Standing, orders ...order) {
	for _, t := range l.Order() {
		if t == HeadToHead {
			for _, level := range levels(table, inOrder(orders)) {
				l.countHeadToHead(level)
			}
		}
		orders = append(orders, t.compare)
	}
	number(table, inOrder(orders))
}

func number(table []Standing, ahead order) {
	rank := 1
	for _, level := range levels(table, ahead) {
		for i := range level {
			level[i].Rank = rank
		}
		rank += len(level)
	}
}

// levels sorts a table, and cuts it into the runs of lines that are level.
func levels(table []Standing, ahead order) (runs [][]Standing) {
	slices.SortStableFunc(table, ahead)
	for first, i := 0, 1; i <= len(table); i++ {
		if i == len(table) || ahead(table[first], table[i]) != 0 {
			runs, first = append(runs, table[first:i]), i
		}
	}
	return runs
}

// countHeadToHead gives level players the points of their games with each other, if all of them have met.
func (l *League) countHeadToHead(level []Standing) {
	if len(level) < 2 {
		return
	}
	points, met := map[Player]Points{}, map[[2]Player]bool{}
	for _, s := range level {
		points[s.Player] = 0
	}
	l.eachResult(func(p Player, m Match) {
		_, mine := points[p]
		if _, theirs := points[m.Opponent(p)]; mine && theirs {
			points[p] += l.earned(p, m)
			met[pairOf(p, m.Opponent(p))] = true
		}
	})
	if len(met) == len(level)*(len(level)-1)/2 {
		for i, s := range level {
			level[i].HeadToHead = points[s.Player]
		}
	}
}
