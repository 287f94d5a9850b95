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

// Kit lists the ruleset.
func Kit() rules.RulesetKit { return kit() }

var kit = sync.OnceValue(func() rules.RulesetKit {
	panel := tuning.MustLoad(string(ID), valuesFile)
	return rules.RulesetKit{
		ID:       ID,
		About:    "Whole-side turns of moving, shooting and assault, with reserves and vehicles.",
		Panel:    panel,
		Standing: standingOptions,
		Forces:   roster.MustReadForces(forceFiles, "forces"),
		New: func(overrides game.Values) (rules.Ruleset, error) {
			values, err := tuning.Set[Values](panel, overrides)
			return &Rules{Values: &values}, err
		},
	}
})
