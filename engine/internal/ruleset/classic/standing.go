package classic

import (
	"umpire/engine/game"
	"umpire/engine/internal/rules"
)

// instruction is a standing order that replaces a default.
type instruction struct {
	kind  game.StandingKind
	value string
}

var (
	alwaysGoToGround = instruction{"go-to-ground", "always"}
	charactersFirst  = instruction{"melee-target", "character"}
	consolidateHome  = instruction{"consolidate", "home"}
	neverSeize       = instruction{"seize", "never"}
	alwaysJump       = instruction{"jump", "always"}
)

var standingOptions = []game.StandingOption{
	alwaysGoToGround.option("never", "whether a unit goes to ground when shooting wounds it", true),
	charactersFirst.option("squad", "which enemy a model strikes when it has the choice", true),
	consolidateHome.option("stay", "whether a unit freed from a fight moves towards its own edge", true),
	rules.CaptivesOption,
	neverSeize.option("always", "whether you try to seize the first turn", false),
	alwaysJump.option("when-needed", "whether jump infantry jump even where they could walk", true),
}

func (i instruction) option(usual, about string, perUnit bool) game.StandingOption {
	return game.StandingOption{Kind: i.kind, About: about, Values: []string{usual, i.value}, PerUnit: perUnit}
}

// told reports whether a unit has been given the standing order.
func (b battle) told(id game.UnitID, i instruction) bool {
	u := b.Table.Host(id)
	return b.Stands(u.Side, i.kind, u.ID) == i.value
}
