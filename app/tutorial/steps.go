package tutorial

import (
	_ "embed"
	"slices"

	"umpire/app/games"
	"umpire/engine/game"
	"umpire/engine/notation"
	"umpire/internal/lists"
)

//go:embed position.yaml
var position []byte

// rookies is the unit that starts the lesson suppressed.
const rookies game.UnitID = 3

// Step is one task of the tutorial.
type Step struct {
	Topic games.LessonTopic
	// Why comes before the task, and Moral once it is done, whatever the dice did.
	Why, Task, Moral string
	// BoardMoral, if set, takes the place of a Moral that speaks of typing or posts.
	BoardMoral string
	// Typed does the task, for a learner who has done only what was asked.
	Typed string
	// Otherwise is the advice when no order can do it just now.
	Otherwise string
	// shownBy reports whether an event of the learner's order does the task.
	shownBy func(game.Event) bool
}

func ofKind(kinds ...game.EventKind) func(game.Event) bool {
	return func(e game.Event) bool { return e.Side == game.Red && e.Unit != 0 && slices.Contains(kinds, e.Kind) }
}

var steps = []Step{{
	Topic:      "moving",
	Why:        "Each unit acts once a turn, and the sides take it in turns. Cover stops some of the hits on a unit.",
	Task:       "Advance the Scouts (1) into the Orchard.",
	Typed:      "/move unit:1 to:Orchard",
	Moral:      "I measure every move. A place can also be a square (C5) or a step (6 north). Dash goes twice as far.",
	BoardMoral: "The ruler counts as you drag, and a longer drag becomes a Dash. Tap an enemy before you confirm, and the unit fires too.",
	Otherwise:  "End the turn, and every unit can act again.",
	shownBy:    ofKind(game.Moved),
}, {
	Topic:      "shooting",
	Why:        "A unit shoots best if it stands still. The preview gives the odds, and no die is rolled until you confirm.",
	Task:       "Have the Rifles (2) Hold & Fire at the Guards (11).",
	Typed:      "/shoot unit:2 target:11",
	Moral:      "The post gives every die and what it needed. Even fire that kills nobody suppresses its target.",
	BoardMoral: "The log below gives every die and what it needed. Even fire that kills nobody suppresses its target.",
	Otherwise:  "Move a unit to where it can see an enemy, or end the turn so that every unit can act again.",
	shownBy: func(e game.Event) bool {
		return ofKind(game.Attacked)(e) && !slices.ContainsFunc(e.Marks, func(m game.Mark) bool { return m.Kind == game.FightMark })
	},
}, {
	Topic: "suppression",
	Why: "A unit that is shot at gains suppression tokens (STs). It must then pass a check to act, and the more it has, the harder that is. " +
		"If it fails it is Shaken, and ducks or retreats instead.",
	Task:      "The Rookies (3) are suppressed. Have them Dig In.",
	Typed:     "/dig-in unit:3",
	Moral:     "Pass or fail, a unit sheds some suppression when it acts, and more if it digs in. Shoot at an enemy before it acts, and it may lose its go.",
	Otherwise: "End the turn, and every unit can act again.",
	shownBy:   func(e game.Event) bool { return e.Unit == rookies },
}, {
	Topic: "escorting",
	Why: `You win by rescuing more prisoners than your opponent, and the safe way is to walk them home to your dashed line. ` +
		`A scoring unit within 3" of one takes it along, unless any enemy is that near too, even a shell-shocked one.`,
	Task:  "Advance the Rescuers (4) south, with prisoner A.",
	Typed: "/move unit:4 to:5 south",
	Moral: "At the end, a prisoner counts if it is on your line, or if a scoring unit of yours is near it and no enemy is. " +
		"One that nobody is near runs for home by itself, so guard your captives.",
	Otherwise: `Bring a unit within 3" of prisoner A or B, with no enemy that near, and move it again next turn.`,
	shownBy:   ofKind(game.Escorted, game.Rescued),
}}

// Topics lists the steps, in order.
func Topics() []games.LessonTopic {
	return lists.Map(steps, func(s Step) games.LessonTopic { return s.Topic })
}

// Example finds an order that does the step: the one in its text or, failing that, any that is on offer.
func (step Step) Example(g games.Seen) (game.Order, bool) {
	does := func(choice game.Choice) bool {
		preview, err := g.Preview(choice.Order)
		return err == nil && slices.ContainsFunc(preview.Events, step.shownBy)
	}
	if order, err := step.order(g.View()); err == nil && does(game.Choice{Order: order}) {
		return order, true
	}
	for _, choice := range g.Choices() {
		ways := []game.Choice{choice}
		if choice.Movable {
			ways = g.Destinations(choice.Order)
		}
		if i := slices.IndexFunc(ways, does); i >= 0 && choice.Order.Verb != game.Vanish {
			return ways[i].Order, true
		}
	}
	return game.Order{}, false
}

func (step Step) order(view game.View) (game.Order, error) {
	line, err := notation.ParseLine(step.Typed, func(verb string) []string { return notation.OrderOptions(game.Verb(verb)) })
	if err != nil {
		return game.Order{}, err
	}
	return notation.Order(view, game.Verb(line.Command), line.Options)
}
