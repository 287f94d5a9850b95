package engine_test

import (
	"errors"
	"fmt"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"umpire/engine/game"
	"umpire/engine/internal/geom"
	"umpire/engine/notation"
)

// closeEnough is how far a piece may be from where a script says.
const closeEnough = game.Inch / 20

var (
	unitClaim      = regexp.MustCompile(`^unit (\d+) (.*)$`)
	modelClaim     = regexp.MustCompile(`^model (\d+) of (\d+) (.*)$`)
	objectiveClaim = regexp.MustCompile(`^(?:prisoner|marker) (\w+) (.*)$`)
	oddsClaim      = regexp.MustCompile(`^(casualty|suppression) odds (.*)$`)
)

// expect checks a claim against everything that is true of its subject.
func (r *reader) expect(claim string) error {
	if words, found := strings.CutPrefix(claim, "never says "); found {
		return want(!strings.Contains(r.said, words), "it said so")
	}
	if words, found := strings.CutPrefix(claim, "says "); found {
		return want(strings.Contains(r.said, words), "it did not say so")
	}
	if label, found := strings.CutPrefix(claim, "offers "); found {
		return want(slices.ContainsFunc(r.offers, func(c game.Choice) bool { return c.Label == label }), fmt.Sprint("it offered ", r.offers))
	}
	if parts := oddsClaim.FindStringSubmatch(claim); parts != nil {
		return r.expectOdds(parts[1], parts[2])
	}
	view := r.game.View(game.Nobody)
	if parts := unitClaim.FindStringSubmatch(claim); parts != nil {
		u, _ := view.Unit(game.UnitID(number(parts[1])))
		return unitFacts(u).hold(parts[2])
	}
	if parts := modelClaim.FindStringSubmatch(claim); parts != nil {
		u, _ := view.Unit(game.UnitID(number(parts[2])))
		if i := slices.IndexFunc(u.Models, func(m game.Model) bool { return m.Number == number(parts[1]) }); i >= 0 {
			return facts{u.Models[i].At, []string{"is alive"}}.hold(parts[3])
		}
		return facts{truths: []string{"is a casualty"}}.hold(parts[3])
	}
	if parts := objectiveClaim.FindStringSubmatch(claim); parts != nil {
		if i := slices.IndexFunc(view.Objectives, func(o game.Objective) bool { return string(o.ID) == parts[1] }); i >= 0 {
			return objectiveFacts(view.Objectives[i]).hold(parts[2])
		}
	}
	return facts{truths: []string{
		fmt.Sprint("turn ", view.Turn), "phase " + string(view.Phase), string(view.ToAct) + " to act",
		fmt.Sprintf("score %d-%d", view.Score.Red, view.Score.Blue), "winner " + string(view.Winner),
	}}.hold(claim)
}

func want(holds bool, otherwise string) error {
	if holds {
		return nil
	}
	return errors.New(otherwise)
}

func number(text string) int {
	n, _ := strconv.Atoi(text)
	return n
}

// facts are where something is, and what else is true of it.
type facts struct {
	at     game.Point
	truths []string
}

// deniable are the only things that "is not" may deny, so that a slip of the pen cannot pass.
var deniable = regexp.MustCompile(`^is not (home|rescued|scoring|spent|joined|dug in|on the move|shell-shocked|locked|grounded|falling back|shaken|stunned|immobilised)$`)

func (f facts) hold(claims string) error {
	for claim := range strings.SplitSeq(claims, " and ") {
		holds := slices.Contains(f.truths, claim)
		if place, found := strings.CutPrefix(claim, "is at "); found {
			point, err := notation.Point(place)
			holds = err == nil && geom.Within(point, f.at, closeEnough)
		} else if denied := deniable.FindStringSubmatch(claim); denied != nil {
			holds = !slices.Contains(f.truths, "is "+denied[1])
		}
		if !holds {
			return fmt.Errorf("%q is false; it is at %v, and: %s", claim, f.at, strings.Join(f.truths, "; "))
		}
	}
	return nil
}

func (f *facts) add(truth string, holds bool) {
	if holds {
		f.truths = append(f.truths, truth)
	}
}

func unitFacts(u game.Unit) facts {
	var f facts
	var spots []game.Point
	injuries := 0
	for _, m := range u.Models {
		spots, injuries = append(spots, m.At), injuries+m.Injuries
	}
	if len(spots) > 0 {
		f.at = geom.Mean(spots)
	}
	where := map[game.Where]string{game.OnTable: "on the table", game.InReserve: "in reserve"}[u.Where]
	f.truths = []string{
		fmt.Sprintf("has %d models", len(u.Models)), fmt.Sprintf("has %d STs", u.Suppression), fmt.Sprintf("has %d injuries", injuries),
		"faces " + u.Facing.String(), "is " + string(u.Where), "is " + where,
	}
	f.add("is spent", u.Acted)
	f.add("is scoring", u.Scoring)
	f.add("is joined", u.Joined != 0)
	for _, badge := range u.Badges {
		f.add("is "+badge.Name, true)
	}
	return f
}

func objectiveFacts(o game.Objective) facts {
	f := facts{o.At, []string{"is " + string(o.State), fmt.Sprintf("is %s by %s", o.State, o.Holder)}}
	f.add("is home", o.Home)
	f.add("is rescued", o.Rescued)
	return f
}

// expectOdds takes each figure as a fraction, or as a decimal right to four places.
func (r *reader) expectOdds(kind, figures string) error {
	if r.odds == nil {
		return errors.New("there are no odds")
	}
	got := r.odds.Casualties
	if kind == "suppression" {
		got = r.odds.Suppression
	}
	words := strings.Fields(figures)
	holds := len(words) == len(got) && !r.odds.Sampled
	for i := 0; holds && i < len(words); i++ {
		top, bottom, isFraction := strings.Cut(words[i], "/")
		chance, err := strconv.ParseFloat(top, 64)
		tolerance := 0.00005
		if isFraction {
			chance, tolerance = chance/float64(number(bottom)), 1e-12
		}
		holds = err == nil && math.Abs(chance-got[i]) <= tolerance
	}
	return want(holds, fmt.Sprintf("the odds are %v (sampled: %v)", got, r.odds.Sampled))
}
