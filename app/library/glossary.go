package library

import (
	"umpire/engine"
	"umpire/engine/game"
)

// Glossary holds the words that a ruleset's cards may show.
type Glossary struct {
	Ruleset game.RulesetID
	Terms   []game.Term
}

// Glossary gives a ruleset's, with the figures that the house values set.
func (s *Service) Glossary(id game.RulesetID) (Glossary, error) {
	terms, err := engine.Terms(id, s.env.Values)
	return Glossary{id, terms}, err
}

// Define finds a word, or the rule of that name.
func (g Glossary) Define(word string) (game.Term, bool) {
	return engine.Define(g.Ruleset, g.Terms, word)
}
