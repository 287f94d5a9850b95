package referee

import (
	"fmt"
	"slices"
	"strings"

	"umpire/engine/game"
	"umpire/engine/internal/roster"
	"umpire/engine/internal/rules"
	"umpire/internal/lists"
	"umpire/internal/names"
	"umpire/internal/text"
)

func pointWords(points int) string { return rules.Count(points, "point", "points") }

func commas(words []roster.Word) string { return strings.Join(roster.Texts(words), ", ") }

func wordsIf(holds bool, words string) string {
	if holds {
		return words
	}
	return ""
}

// choiceLines say what a unit type costs, and all that may be chosen for it.
func choiceLines(f *roster.Faction, unit roster.UnitType) []string {
	lines := []string{text.Dotted(pointWords(unit.Points), wordsIf(unit.Core, "core"), wordsIf(unit.Scoring, "scoring"),
		wordsIf(unit.Most > 0, fmt.Sprintf("at most %d in a force", unit.Most)))}
	for _, rank := range unit.Ranks {
		count := fmt.Sprint(rank.Least)
		if rank.Most > rank.Least {
			count += fmt.Sprintf(" to %d, at %s for each added", rank.Most, pointWords(rank.Extra))
		}
		lines = append(lines, rank.Type.Text+": "+count)
		for i, loadout := range rank.Loadouts {
			lines = append(lines, "  "+wordsIf(i == 0, "with ")+wordsIf(i > 0, "or ")+loadoutWords(f, loadout))
		}
		if len(rank.Options) > 0 {
			lines = append(lines, "  may add "+pricedItems(f, rank.Options, false))
		}
	}
	return lines
}

func loadoutWords(f *roster.Faction, l roster.Loadout) string {
	words := pricedItems(f, l.From, l.Free)
	if l.Take > 0 {
		words = fmt.Sprintf("%d of: %s", l.Take, words)
	}
	return text.Dotted(words, wordsIf(len(l.Once) > 0, "not twice: "+commas(l.Once)),
		wordsIf(l.Most > 0, "at most "+rules.Count(l.Most, "model", "models")), wordsIf(l.Different, "each model differently"))
}

func pricedItems(f *roster.Faction, items []roster.Word, free bool) string {
	if len(items) == 0 {
		return "nothing"
	}
	return strings.Join(lists.Map(items, func(item roster.Word) string {
		points := priceOf(f, item.Text)
		return item.Text + wordsIf(points > 0 && !free, " (+"+pointWords(points)+")")
	}), ", ")
}

func priceOf(f *roster.Faction, item string) int {
	if i := slices.IndexFunc(f.Gear, func(g roster.Gear) bool { return names.Same(g.Name.Text, item) }); i >= 0 {
		return f.Gear[i].Points
	}
	if i := slices.IndexFunc(f.Weapons, func(w roster.ListedWeapon) bool { return names.Same(w.Name.Text, item) }); i >= 0 {
		return f.Weapons[i].Points
	}
	return 0
}

// listCards give what a faction's units share: its limits, and every model, weapon and piece of gear.
func listCards(f *roster.Faction, limits map[game.Size]int) []game.Card {
	whole := []string{fmt.Sprintf("At most %s in a quick game, and %d in a standard one.", pointWords(limits[game.Quick]), limits[game.Standard])}
	if most := f.Limits.Characters; most != nil {
		whole = append(whole, "At most "+rules.Count(*most, "character", "characters")+".")
	}
	if most := f.Limits.Large; most != nil {
		whole = append(whole, "At most "+rules.Count(*most, "large model", "large models")+".")
	}
	if len(f.Abilities) > 0 {
		whole = append(whole, "Abilities: "+commas(f.Abilities))
	}
	return lists.Filter([]game.Card{
		{Title: "A force", Lines: whole},
		{Title: "Models", Lines: lists.Map(f.Models, func(m roster.ModelType) string {
			return text.Dotted(m.Name.Text, m.Role.Text, wordsIf(m.Large, "large"), roster.StatWords(m.Profile), commas(m.Abilities),
				wordsIf(len(m.Weapons) > 0, "usually has "+commas(m.Weapons)), wordsIf(len(m.Keeps) > 0, "always has "+commas(m.Keeps)))
		})},
		{Title: "Weapons", Lines: lists.Map(f.Weapons, func(w roster.ListedWeapon) string {
			return text.Dotted(w.Name.Text, roster.StatWords(w.Stats), commas(w.Abilities), wordsIf(w.Points > 0, pointWords(w.Points)))
		})},
		{Title: "Gear", Lines: lists.Map(f.Gear, func(g roster.Gear) string {
			return text.Dotted(g.Name.Text, commas(g.Weapons), commas(g.Abilities), wordsIf(g.Points > 0, pointWords(g.Points)))
		})},
	}, func(card game.Card) bool { return len(card.Lines) > 0 })
}
