package engine_test

import (
	"slices"
	"strings"
	"testing"

	"umpire/engine"
	"umpire/engine/internal/ruleset/classic"
)

// abilitySlugs are the sheet's 22 abilities, then the Broken's own rules, and those of the other factions.
var abilitySlugs = []string{
	"aoe", "beam", "booby-traps", "burst", "capture", "command", "cq-explosive", "drag-unit", "emp", "forsaken", "grenade",
	"grenade-harness", "heavy", "ignore-cover", "large-models-only", "mob-mentality", "pistol", "poison", "shadow-master",
	"short-ranged", "suppress", "unstable",
	"shadow-strike", "now-you-see-me", "now-you-dont", "bloodthirsty", "fire-magnet", "regeneration", "field",
	"aerial-insertion", "dodge", "explosive", "f-pen", "fearsome", "guided", "heavy-gunner", "holds-ground", "long-ranged", "marksman",
	"mobile", "phase", "scout", "sniper", "stoic",
}

func scriptedSlugs(t *testing.T, ruleset string, keywords ...string) []string {
	var slugs []string
	for _, s := range readScenarios(t) {
		for _, keyword := range keywords {
			if s.ruleset == ruleset {
				slugs = append(slugs, s.slugs(keyword)...)
			}
		}
	}
	return slugs
}

func TestEveryAbilityHasAScriptThatNeedsIt(t *testing.T) {
	needed := scriptedSlugs(t, "edge", "needs")
	for _, slug := range abilitySlugs {
		if !slices.Contains(needed, slug) {
			t.Errorf("no script fails when %s is switched off", slug)
		}
	}
}

func TestEveryEdgeRuleHasAScript(t *testing.T) {
	covered := scriptedSlugs(t, "edge", "needs", "covers", "refused")
	for _, rule := range engine.Rules("edge") {
		// Edge has no vehicles to embark in. The queue is the bot's, and so are its tests.
		if !slices.Contains(covered, string(rule.Slug)) && rule.Slug != "embarked" && rule.Slug != "queued-orders" {
			t.Errorf("no script covers %s", rule.Slug)
		}
	}
}

func TestEveryClassicRuleHasAScript(t *testing.T) {
	covered, shared := scriptedSlugs(t, "classic", "needs", "covers"), engine.Rules("edge")
	for _, rule := range engine.Rules("classic") {
		if !slices.Contains(covered, string(rule.Slug)) && !slices.Contains(shared, rule) {
			t.Errorf("no script covers %s", rule.Slug)
		}
	}
}

func TestEveryClassicAbilityHasAScriptThatNeedsIt(t *testing.T) {
	needed := scriptedSlugs(t, "classic", "needs")
	for _, name := range slices.Concat(classic.UnitAbilities(), classic.WeaponAbilities()) {
		if slug := strings.ToLower(strings.ReplaceAll(name, " ", "-")); !slices.Contains(needed, slug) {
			t.Errorf("no script fails when %s is switched off", slug)
		}
	}
}
