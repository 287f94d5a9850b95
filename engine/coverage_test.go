package engine_test

import (
	"slices"
	"testing"

	"umpire/engine"
)

// abilitySlugs are the sheet's 22 abilities, then the faction's and its units' rules.
var abilitySlugs = []string{
	"aoe", "beam", "booby-traps", "burst", "capture", "command", "cq-explosive", "drag-unit", "emp", "forsaken", "grenade",
	"grenade-harness", "heavy", "ignore-cover", "large-models-only", "mob-mentality", "pistol", "poison", "shadow-master",
	"short-ranged", "suppress", "unstable",
	"shadow-strike", "now-you-see-me", "now-you-dont", "bloodthirsty", "fire-magnet", "regeneration", "field",
}

func scriptedSlugs(t *testing.T, keywords ...string) []string {
	var slugs []string
	for _, s := range readScenarios(t) {
		for _, keyword := range keywords {
			if s.ruleset == "edge" {
				slugs = append(slugs, s.slugs(keyword)...)
			}
		}
	}
	return slugs
}

func TestEveryAbilityHasAScriptThatNeedsIt(t *testing.T) {
	needed := scriptedSlugs(t, "needs")
	for _, slug := range abilitySlugs {
		if !slices.Contains(needed, slug) {
			t.Errorf("no script fails when %s is switched off", slug)
		}
	}
}

func TestEveryEdgeRuleHasAScript(t *testing.T) {
	covered := scriptedSlugs(t, "needs", "covers", "refused")
	for _, rule := range engine.Rules("edge") {
		// Edge has no vehicles to embark in.
		if !slices.Contains(covered, string(rule.Slug)) && rule.Slug != "embarked" {
			t.Errorf("no script covers %s", rule.Slug)
		}
	}
}
