package opponent

import (
	"fmt"
	"slices"
	"strings"

	"umpire/engine/game"
	"umpire/engine/internal/rules"
)

// noticeable is a difference in wounds that is worth a mention, in thousandths.
const noticeable = 300

func wounds(thousandths int) string {
	return fmt.Sprintf("%.1f wounds", float64(thousandths)/rules.Whole)
}

// gains lists what an order does for the objectives.
func (e effects) gains() (clauses []string) {
	for _, gain := range []struct {
		words string
		goals []game.ObjectiveID
	}{
		{"takes control of %s", e.takes}, {"contests %s, which denies the enemy control", e.contests}, {"guards %s", e.guards},
		{"brings another unit to %s", e.joins}, {"takes %s along", e.leads},
	} {
		if gain.goals != nil {
			clauses = append(clauses, fmt.Sprintf(gain.words, rules.And(gain.goals)))
		}
	}
	if clauses != nil {
		clauses[0] += e.proviso()
	}
	return clauses
}

// proviso says when a unit may well not end where the preview shows it.
func (e effects) proviso() string {
	const likely = 800
	switch {
	case e.arrives < rules.Whole/2:
		return " only if the dice are kind"
	case e.arrives < likely:
		return " if the dice allow"
	}
	return ""
}

func (e effects) attack() string {
	words := fmt.Sprintf("deals about %s to %s", wounds(e.dealt), e.target)
	if e.dealt < noticeable {
		return "harries " + e.target + ", though it will seldom wound"
	}
	if e.taken >= noticeable {
		words += fmt.Sprintf(" for %.1f in return", float64(e.taken)/rules.Whole)
	}
	if e.destroys >= rules.Whole/4 {
		words += fmt.Sprintf(" (destroying it %v of the time)", game.Chance(e.destroys)/rules.Whole)
	}
	return words
}

// approaches is false for a unit that has reached or escorts a goal, since whatever else it nears is by the way.
func (e effects) approaches() bool { return e.heading != "" && e.gains() == nil }

func (e effects) approach() string {
	return fmt.Sprintf("gets %v nearer to %s", (e.closer+game.Inch/2)/game.Inch*game.Inch, e.heading)
}

// reason says in a sentence or two why an order is worth giving.
func (e effects) reason() string {
	clauses := e.gains()
	urgent := e.ending && clauses != nil
	if e.target != "" {
		clauses = append(clauses, e.attack())
	}
	if e.approaches() && len(clauses) < 2 {
		clauses = append(clauses, e.approach())
	}
	if e.holds != nil && len(clauses) < 2 {
		clauses = append(clauses, "keeps the unit beside "+rules.And(e.holds))
	}
	if e.covered {
		clauses = append(clauses, "ends in cover")
	}
	if clauses == nil {
		return e.plainReason()
	}
	if urgent {
		return sentence(clauses) + " The game may end with this turn."
	}
	return sentence(clauses)
}

func sentence(clauses []string) string {
	if last := len(clauses) - 1; last > 0 {
		return "It " + strings.Join(clauses[:last], ", ") + ", and " + clauses[last] + "."
	}
	return "It " + clauses[0] + "."
}

// plainReason is for an order that changes nothing that can be measured.
func (e effects) plainReason() string {
	switch order := e.order; {
	case order.Verb == game.PlacePrisoners:
		return "Captives that stand close together can be guarded by one unit, and these spots have the most cover for it."
	case order.Verb == game.Done && !e.alternating:
		return "The units that are left gain nothing by an order in this phase."
	case order.Verb == game.Done, order.Verb == game.Hold:
		return "It is better to let the enemy move first, and then answer."
	case order.Verb == game.DigIn:
		return "The unit has no good shot, so it does best to keep its head down and recover."
	case order.Transport != 0:
		return "The unit travels faster aboard, and cannot be shot on the way."
	case order.Reserve != "" && !order.To.Given(), order.Verb == game.Wait:
		return "The unit is safe off the table, and can arrive where it is needed."
	case e.danger < noticeable:
		return "It keeps the unit out of harm's way until it is needed."
	default:
		return "It puts the unit where it does most for the turns that are left."
	}
}

// betterThan says what one order has that another lacks.
func (e effects) betterThan(played effects) string {
	var clauses []string
	theirs := played.gains()
	for _, gain := range e.gains() {
		if !slices.Contains(theirs, gain) {
			clauses = append(clauses, gain)
		}
	}
	sameUnit := e.order.Unit() == played.order.Unit()
	if sameUnit && played.leaves != nil && !slices.Equal(e.leaves, played.leaves) {
		clauses = append(clauses, "does not walk away from "+rules.And(played.leaves))
	}
	if !sameUnit && played.leaves != nil {
		clauses = append(clauses, "lets the unit by "+rules.And(played.leaves)+" stay there for now")
	}
	if e.dealt-e.taken >= played.dealt-played.taken+noticeable && e.dealt >= noticeable {
		words := e.attack()
		if played.target != "" {
			words += fmt.Sprintf(", where the order given deals %.1f", float64(played.dealt)/rules.Whole)
		}
		clauses = append(clauses, words)
	} else if played.taken >= e.taken+noticeable {
		clauses = append(clauses, "avoids a fight that costs about "+wounds(played.taken))
	}
	if sameUnit && e.danger+noticeable <= played.danger {
		clauses = append(clauses, fmt.Sprintf("risks about %s in reply, not %.1f", wounds(e.danger), float64(played.danger)/rules.Whole))
	}
	if e.approaches() && len(clauses) < 2 && (e.heading != played.heading || e.closer > played.closer+game.Inch) {
		clauses = append(clauses, e.approach())
	}
	if clauses == nil {
		return e.reason()
	}
	return sentence(clauses[:min(len(clauses), 3)])
}
