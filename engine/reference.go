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

// Terms gives the words that a ruleset's cards may show, other than those that name a rule.
func Terms(ruleset game.RulesetID, values game.Values) ([]game.Term, error) {
	catalogued, err := referee.Terms(ruleset, values)
	return rulebook.Terms(ruleset, catalogued), err
}

// Define finds a word as a card would show it, such as "Burst (6+)", among a ruleset's rules and its Terms.
func Define(ruleset game.RulesetID, terms []game.Term, word string) (game.Term, bool) {
	return rulebook.Define(ruleset, terms, word)
}

// Check reads a force, roster, faction, map, mission or position file. The error names every problem, with its line.
func Check(file []byte) (game.Report, error) {
	found, err := Import(file, game.ImportOptions{})
	return found.Report, err
}

// Import checks a file as Check does, and converts it to Umpire's own form.
func Import(file []byte, options game.ImportOptions) (game.Import, error) {
	return referee.Import(file, options)
}

// BuiltInMission describes one as Import would its file. One that is written in code has no file.
func BuiltInMission(id game.MissionID, values game.Values) (game.Import, error) {
	return referee.BuiltInMission(id, values)
}
