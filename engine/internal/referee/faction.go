package referee

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"umpire/engine/game"
	"umpire/engine/internal/roster"
	"umpire/engine/internal/rules"
	"umpire/internal/lists"
	"umpire/internal/names"
	"umpire/internal/yamlfile"
)

const unnamedFaction = "Unnamed"

func factionName(f *roster.Faction) string { return f.Name }

// builtInFactions gives a ruleset's own, under the usual values.
func builtInFactions(definition rules.RulesetDefinition) []*roster.Faction {
	if definition.Factions == nil {
		return nil
	}
	factions, _ := definition.Factions(nil) // Only an override can be wrong.
	return factions
}

// findFaction looks among those that are built in. The default has no name.
func findFaction(name string, values game.Values) (rules.RulesetDefinition, *roster.Faction, error) {
	var all []*roster.Faction
	for _, definition := range rulesets() {
		if definition.Factions != nil {
			factions, err := definition.Factions(values)
			if err != nil {
				return definition, nil, err
			}
			all = append(all, factions...)
		}
	}
	faction, err := pick("faction", name, all, factionName)
	if err != nil {
		return rules.RulesetDefinition{}, nil, err
	}
	definition, err := findRuleset(game.RulesetID(faction.Rules.Text))
	return definition, faction, err
}

// readFaction checks all of a file but its ready-made forces.
func readFaction(file []byte, o game.ImportOptions) (rules.RulesetDefinition, *roster.Faction, error) {
	read, err := roster.ReadFaction(file)
	if err != nil {
		return rules.RulesetDefinition{}, nil, err
	}
	definition, err := findRuleset(game.RulesetID(read.Rules.Text))
	if err != nil {
		return definition, nil, read.Rules.Problemf("%v", err)
	}
	if definition.CheckFaction == nil {
		return definition, nil, read.Rules.Problemf("%s has no factions, since its forces bring their own profiles; write a force file instead", definition.ID)
	}
	read.Rules.Text = string(definition.ID)
	faction := read.Called(cmp.Or(o.Name, read.Name, o.FallbackName, unnamedFaction))
	return definition, faction, errors.Join(yamlfile.InOrder(definition.CheckFaction(faction))...)
}

// ownFaction reads the faction file that goes with a force. It gives nil if there is none, or if the force names another faction.
func ownFaction(file []byte, force roster.Force) (*roster.Faction, error) {
	if file == nil {
		return nil, nil
	}
	_, faction, err := readFaction(file, game.ImportOptions{FallbackName: force.Faction.Text})
	if err != nil {
		return nil, fmt.Errorf("its faction: %w", err)
	}
	return rules.FindFaction([]*roster.Faction{faction}, force.Faction.Text), nil
}

// FactionOf gives the faction that a force file names, if it can be read so far.
func FactionOf(file []byte) string {
	force, _ := roster.ReadForce(file)
	return force.Faction.Text
}

// noteFaction refuses a faction that is a slip for the default one, whose rules and limits the force would
// escape. Any other that does not price the force gets a note. A game does not ask, so a stored force plays on.
func noteFaction(definition rules.RulesetDefinition, force roster.Force, priced bool) (notes []string, err error) {
	faction, known := force.Faction, builtInFactions(definition)
	if known == nil || priced || faction.Text == "" || names.Same(faction.Text, "none") {
		return nil, nil
	}
	if named := cmp.Or(force.List, rules.FindFaction(known, faction.Text)); named != nil {
		return []string{fmt.Sprintf("No unit has a type from the %s list, so the force is taken as written: its points and limits are not checked.", named.Name)}, nil
	}
	bare := strings.Join(slices.DeleteFunc(strings.Fields(names.Fold(faction.Text)), func(word string) bool {
		return word == "the" || word == "faction"
	}), " ")
	if hint := names.DidYouMean(bare, []string{known[0].Name}); hint != "" {
		return nil, faction.Problemf("there is no faction called %s.%s", names.Quote(faction.Text), hint)
	}
	return []string{fmt.Sprintf("The faction %s is unknown, so the force has no faction's rules, and its points and limits are not checked.%s",
		names.Quote(faction.Text), names.DidYouMean(bare, lists.Map(known, factionName)))}, nil
}
