// Package benchtest holds what the benchmarks share: the games that they play,
// the clock that they read and the baseline that they are held against.
package benchtest

import (
	"strings"
	"testing"

	"umpire/engine"
	"umpire/engine/game"
)

// Step is one order of a game.
type Step struct {
	Before, After engine.Game
	Side          game.Side
	Order         game.Order
	Entropy       game.Entropy
	Events        []game.Event
}

// Board has the fields of a render.Scene that follow an order. It is a type of
// its own because render's tests import this package.
type Board struct {
	View    game.View
	Marks   []game.Mark
	Caption string
}

// Board gives the table after the step, marked with its public events.
func (s Step) Board() Board {
	board := Board{View: s.After.View(game.Nobody)}
	for _, e := range s.Events {
		if !e.Secret {
			board.Marks, board.Caption = append(board.Marks, e.Marks...), strings.TrimSpace(board.Caption+" "+e.Text)
		}
	}
	return board
}

// StandardGames gives a standard game of a ruleset on each built-in map of that size.
func StandardGames(rules game.RulesetID) (setups []game.Setup) {
	for _, m := range engine.Catalogue().Maps {
		if m.Size == game.Standard {
			setups = append(setups, game.Setup{Rules: rules, Size: m.Size, Map: m.Name})
		}
	}
	return setups
}

// Play has the computer play both sides, the same way each time, until the game ends or a turn begins.
func Play(t testing.TB, setup game.Setup, level game.Level, untilTurn int) (steps []Step) {
	t.Helper()
	g, _, err := engine.New(setup, game.Entropy{})
	if err != nil {
		t.Fatal(err)
	}
	for view := g.View(game.Nobody); !view.Over && view.Turn < untilTurn; view = g.View(game.Nobody) {
		number := uint64(len(steps))
		step := Step{Before: g, Side: view.ToAct, Entropy: engine.Secret{}.Entropy(number, setup.Map)}
		if step.Order, err = g.Suggest(level, number); err == nil {
			step.After, step.Events, err = g.Apply(step.Side, step.Order, step.Entropy)
		}
		if err != nil {
			t.Fatal(err)
		}
		g, steps = step.After, append(steps, step)
	}
	return steps
}

// EachRuleset runs a benchmark once for each ruleset.
func EachRuleset(b *testing.B, run func(*testing.B, game.RulesetID)) {
	for _, rules := range engine.Catalogue().Rulesets {
		b.Run(string(rules.ID), func(b *testing.B) { run(b, rules.ID) })
	}
}
