package render

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"umpire/engine"
	"umpire/engine/game"
)

func standardCards(t *testing.T, rules game.RulesetID) (cards []game.Card) {
	t.Helper()
	g, _, err := engine.New(game.Setup{Rules: rules, Size: game.Standard}, game.Entropy{})
	if err != nil {
		t.Fatal(err)
	}
	for _, u := range g.View(game.Nobody).Units {
		card, err := g.Card(u.ID)
		if err != nil {
			t.Fatal(err)
		}
		cards = append(cards, card)
	}
	return cards
}

func checkPage(t *testing.T, name string, p Picture) {
	t.Helper()
	save(t, name+".png", p)
	if size := decoded(t, p).Rect.Size(); size.X != pictureWidth || size.Y > tallestCard+100 || p.Alt == "" || utf8.RuneCountInString(p.Alt) > maxAlt {
		t.Errorf("%s is %v, with alt text %q", name, size, p.Alt)
	}
}

func TestCardsOfTheBuiltInForces(t *testing.T) {
	skipIfShort(t)
	for _, rules := range engine.Catalogue().Rulesets {
		cards := standardCards(t, rules.ID)
		pages, err := ForceCards(game.Import{Report: game.Report{Name: "Both"}, Cards: cards})
		if err != nil {
			t.Fatal(err)
		}
		var told string
		for i, page := range pages {
			checkPage(t, fmt.Sprint("force-", rules.ID, "-", i), page)
			told += page.Alt
		}
		for i, card := range cards {
			p, err := UnitCard(card)
			if err != nil {
				t.Fatal(err)
			}
			checkPage(t, fmt.Sprint("card-", rules.ID, "-", i), p)
			if !strings.Contains(told, card.Sheet.Name) || !strings.Contains(p.Alt, card.Sheet.Name) {
				t.Errorf("%s is missing from its card or its force's", card.Sheet.Name)
			}
		}
	}
}

func TestEveryFigureAndAbilityShowsOnACard(t *testing.T) {
	picture := func(change func(*game.ModelGroup)) []byte {
		card := standardCards(t, "edge")[0]
		change(&card.Sheet.Groups[0])
		return must(UnitCard(card)).Data
	}
	plain := picture(func(*game.ModelGroup) {})
	for name, change := range map[string]func(*game.ModelGroup){
		"figure":           func(g *game.ModelGroup) { g.Figures[0].Value = "99" },
		"ability":          func(g *game.ModelGroup) { g.Abilities = []string{"Flying"} },
		"weapon's figure":  func(g *game.ModelGroup) { g.Weapons[0].Figures[0].Value = "99" },
		"weapon's ability": func(g *game.ModelGroup) { g.Weapons[0].Abilities = []string{"Loud"} },
		"wound":            func(g *game.ModelGroup) { g.Models[0].Injuries++ },
	} {
		if slices.Equal(plain, picture(change)) {
			t.Errorf("a changed %s does not show", name)
		}
	}
}

func TestAnOverfullOrEmptyCard(t *testing.T) {
	card := standardCards(t, "edge")[1]
	card.Sheet.Name, card.Sheet.Groups = strings.Repeat("東京 ", 500), slices.Repeat(card.Sheet.Groups, 100)
	checkPage(t, "overfull-card", must(UnitCard(card)))
	if pages := must(ForceCards(game.Import{Cards: []game.Card{card}})); len(pages) != mostPages {
		t.Errorf("an overfull force has %d pages", len(pages))
	}
	if _, err := UnitCard(game.Card{}); err == nil {
		t.Error("a card of nothing was drawn")
	}
	if _, err := ForceCards(game.Import{}); err == nil {
		t.Error("a force of nothing was drawn")
	}
}
