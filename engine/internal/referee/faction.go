package referee

import (
	"fmt"
	"slices"
	"strings"

	"umpire/engine/internal/roster"
	"umpire/engine/internal/rules"
	"umpire/internal/names"
)

// checkFaction refuses a faction that is a slip for one with an army list, whose rules and limits the force would
// escape. Any other that the ruleset does not know gets a note. A game does not ask, so a stored force plays on.
func checkFaction(definition rules.RulesetDefinition, faction roster.Word) (notes []string, err error) {
	if definition.ArmyList == nil || faction.Text == "" || names.Same(faction.Text, "none") {
		return nil, nil
	}
	list, err := definition.ArmyList(nil)
	if err != nil || names.Same(faction.Text, list.Faction) {
		return nil, err
	}
	bare := strings.Join(slices.DeleteFunc(strings.Fields(names.Fold(faction.Text)), func(word string) bool {
		return word == "the" || word == "faction"
	}), " ")
	if hint := names.DidYouMean(bare, []string{list.Faction}); hint != "" {
		return nil, faction.Problemf("there is no faction called %s.%s", names.Quote(faction.Text), hint)
	}
	if _, known := names.Find(bare, definition.OtherFactions); known {
		return nil, nil
	}
	return []string{fmt.Sprintf("The faction %s is unknown, so the force has no faction's rules, and its points and limits are not checked.%s",
		names.Quote(faction.Text), names.DidYouMean(bare, definition.OtherFactions))}, nil
}
