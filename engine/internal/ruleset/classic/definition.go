// Package classic is the ruleset of whole-side turns: each side moves, shoots
// and assaults with all its units before the other does.
package classic

import (
	"embed"
	"sync"

	"umpire/engine/game"
	"umpire/engine/internal/roster"
	"umpire/engine/internal/rules"
	"umpire/engine/internal/tuning"
)

// ID is the ruleset's name.
const ID game.RulesetID = "classic"

var (
	//go:embed values.yaml
	valuesFile []byte
	//go:embed forces/*.yaml
	forceFiles embed.FS
)

// Definition lists the ruleset.
func Definition() rules.RulesetDefinition { return definition() }

var definition = sync.OnceValue(func() rules.RulesetDefinition {
	settings := tuning.MustLoad(string(ID), valuesFile)
	setValues := tuning.Setter[Values](settings)
	return rules.RulesetDefinition{
		ID:       ID,
		About:    "Whole-side turns of moving, shooting and assault, with reserves and vehicles.",
		Settings: settings,
		Standing: standingOptions,
		Forces:   roster.MustReadForces(forceFiles, "forces"),
		Terms:    catalogueTerms,
		New: func(overrides game.Values) (rules.Ruleset, error) {
			values, err := setValues(overrides)
			return &Rules{Values: &values}, err
		},
	}
})
