package engine

import (
	"umpire/engine/game"
	"umpire/engine/internal/referee"
	"umpire/engine/internal/rulebook"
)

// Catalogue lists the rulesets, missions, maps, forces and tunable values. Its slices are shared: do not change them.
func Catalogue() game.Catalogue { return referee.Catalogue() }

// CheckValue reports whether a tunable value may be set so.
func CheckValue(name game.ValueName, value string) error { return referee.CheckValue(name, value) }

// Rules gives the rules reference of a ruleset: the table, its own rules and every mission's.
func Rules(ruleset game.RulesetID) []game.Rule { return rulebook.For(ruleset) }

// Check reads a force, map or position file. The error names every problem, with its line.
func Check(file []byte) (game.Report, error) { return referee.Check(file) }
