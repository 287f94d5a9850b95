package edge

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"umpire/engine/game"
	"umpire/engine/internal/rules"
	"umpire/engine/internal/table"
)

func (*ruleset) Card(s *rules.State, id game.UnitID) game.Card {
	b, host := reading(s), s.Table.Host(id)
	card := game.Card{Title: b.PartyName(host.ID), Lines: []string{b.situation(host)}}
	if kind := b.Sheets[host.ID].Type; kind != "" {
		card.Title += ", " + kind
	}
	var profiles, weapons []string
	for _, u := range s.Table.Party(host.ID) {
		for kind := range b.Sheets[u.ID].Profiles {
			p := &b.Sheets[u.ID].Profiles[kind]
			line := b.modelLine(u, kind)
			if line == "" {
				continue
			}
			card.Lines = append(card.Lines, line)
			profiles = appendNew(profiles, statLine(p.Name, modelStats, p.writeStats(), append(p.traits(), writeAbilities(modelAbilityList, &p.modelAbilities)...)))
			for _, w := range p.arms {
				weapons = appendNew(weapons, statLine(w.Name, weaponStats, w.writeStats(), writeAbilities(weaponAbilityList, &w.weaponAbilities)))
			}
		}
	}
	card.Lines = slices.Concat(card.Lines, profiles, weapons)
	return card
}

func appendNew(lines []string, line string) []string {
	if slices.Contains(lines, line) {
		return lines
	}
	return append(lines, line)
}

func (b battle) situation(u *table.Unit) string {
	status, c := b.Status(b.State, u.ID), b.condition(u.ID)
	var parts []string
	switch {
	case u.Where == game.OnTable:
		parts = append(parts, fmt.Sprintf("At %s, facing %v", b.Whereabouts(u.ID), u.Facing), fmt.Sprintf("cover %d", b.coverValue(u.ID)))
	case u.Where == game.Undeployed:
		parts = append(parts, "Not yet deployed")
	case c.Declared || c.Withdrawn:
		parts = append(parts, "In reserve, for Shadow Strike")
	default:
		parts = append(parts, "In reserve")
	}
	parts = append(parts, fmt.Sprintf("%s, discipline %d", tokens(u.Suppression), b.discipline(u.ID)))
	for _, badge := range status.Badges {
		parts = append(parts, badge.Name)
	}
	for _, leader := range b.commanders(u.Side) {
		if b.Table.Host(leader.Unit) == u {
			parts = append(parts, rules.Count(leader.Points, "command point", "command points"))
		}
	}
	if status.Acted {
		parts = append(parts, "has acted")
	}
	if !status.Scoring {
		return strings.Join(parts, "; ") + "; not a scoring unit."
	}
	return strings.Join(parts, "; ") + "; a scoring unit."
}

// modelLine lists the survivors with one profile, or gives "".
func (b battle) modelLine(u *table.Unit, kind int) string {
	var numbers []string
	for _, m := range u.Models {
		if number := strconv.Itoa(m.Index + 1); m.Fell == 0 && b.Sheets[u.ID].ProfileOf[m.Index] == kind {
			if m.Injuries > 0 {
				number += " (" + rules.Count(m.Injuries, "injury", "injuries") + ")"
			}
			numbers = append(numbers, number)
		}
	}
	if len(numbers) == 0 {
		return ""
	}
	p := &b.Sheets[u.ID].Profiles[kind]
	var gear []string
	for _, w := range p.Weapons {
		if w.family() == w.Name || w.shoots() {
			gear = append(gear, w.family())
		}
	}
	if len(p.Harness) > 0 {
		gear = append(gear, grenadeHarness)
	}
	who := "Model " + strings.Join(numbers, ", ")
	if u.Joined != 0 {
		who = u.Name + strings.TrimPrefix(numbers[0], "1")
	}
	if len(gear) == 0 {
		return fmt.Sprintf("%s: %s, unarmed.", who, p.Name)
	}
	return fmt.Sprintf("%s: %s with %s.", who, p.Name, rules.And(gear))
}

func (p *profile) traits() []string {
	var traits []string
	if p.Large {
		traits = append(traits, "large")
	}
	if p.Inorganic {
		traits = append(traits, "inorganic")
	}
	if p.Neither {
		traits = append(traits, "neither organic nor inorganic")
	}
	return traits
}

func statLine(name string, stats, values, abilities []string) string {
	parts := make([]string, len(stats))
	for i, stat := range stats {
		parts[i] = stat + " " + values[i]
	}
	if len(abilities) == 0 {
		return fmt.Sprintf("%s: %s.", name, strings.Join(parts, ", "))
	}
	return fmt.Sprintf("%s: %s; %s.", name, strings.Join(parts, ", "), strings.Join(abilities, ", "))
}
