package bot

import (
	"regexp"
	"testing"

	"umpire/bot/chat"
	"umpire/engine"
	"umpire/engine/game"
)

// cardWords gives every word on the cards of a ruleset's ready-made forces.
func cardWords(t *testing.T, ruleset game.RulesetEntry) (words []string) {
	add := func(figures []game.Figure, abilities []string) {
		for _, figure := range figures {
			words = append(words, figure.Name)
		}
		words = append(words, abilities...)
	}
	for _, force := range ruleset.Forces {
		g, _, err := engine.New(game.Setup{Rules: ruleset.ID, Seats: game.PerSide[game.Seat]{Red: game.Seat{Force: force.Name}}}, game.Entropy{})
		if err != nil {
			t.Fatal(err)
		}
		for _, unit := range g.View(game.Red).Units {
			card, _ := g.Card(unit.ID)
			for _, group := range card.Sheet.Groups {
				if add(group.Figures, group.Abilities); group.Name != unit.Name {
					words = append(words, group.Name)
				}
				for _, weapon := range group.Weapons {
					add(weapon.Figures, append(weapon.Abilities, weapon.Name))
				}
			}
		}
	}
	return words
}

func TestRulesKnowsEveryWordOnACard(t *testing.T) {
	skipIfShort(t)
	statuses := map[game.RulesetID][]string{
		"edge":    {"ST", "STs", "shell-shocked", "dug in", "on the move", "Shaken", "discipline", "has acted", "scoring unit", "injury"},
		"classic": {"locked", "falling back", "grounded", "immobilised", "stunned", "shaken", "disarmed", "cruising", "has moved", "scoring unit"},
	}
	c := newClub(t)
	for _, ruleset := range engine.Catalogue().Rulesets {
		words := append(cardWords(t, ruleset), statuses[ruleset.ID]...)
		terms, err := engine.Terms(ruleset.ID, nil)
		c.must(err)
		for _, term := range terms {
			words = append(append(append(words, term.Word), term.Also...), term.See...)
		}
		entry, asked := regexp.MustCompile(`^.+ \(`+string(ruleset.ID)+`\)\n.`), map[string]bool{}
		for _, word := range words {
			if asked[word] {
				continue
			}
			asked[word] = true
			request := c.request("ann: /rules rules:" + string(ruleset.ID))
			request.Options[chat.OptionName("topic")] = word
			if reply := c.send(request); !entry.MatchString(reply.Text.String()) {
				t.Errorf("%s in %s gives %q", word, ruleset.ID, reply.Text)
			}
		}
	}
}

func TestRulesGivesAWordItsOwnMeaning(t *testing.T) {
	skipIfShort(t)
	c := newClub(t)
	for topic, want := range map[string]string{
		"ST": "Suppression token", "mas": "Mass:", "PEN": "Penetration", "SKL": "Skill:", "Chem Launcher": "RNG 18, SHO 1, PEN 3, DAM 1",
		"chem laun": "RNG 18", "Gnolti": "AV 5/3", "Scrap Maul": "RNG CQ", "Burst (6+)": "Burst (X+)", "standing orders": "Standing orders",
		"contested": "counts for neither", "untended": "No unit is within", "captive": "other side's prisoners", "wiped out": "no models left",
		"power fist": "strikes last", "Ld": "Leadership", "Heavy 3 rules:classic": "Weapon types", "shaken rules:classic": "The vehicle cannot shoot",
	} {
		c.reads(c.do("ann: /rules topic:"+topic).Text, want)
	}
	c.reads(c.accepted(c.send(c.pressing("ann", c.do("ann: /rules topic:Repeater rules:classic").Message, "Heavy 3"))).Text, "Weapon types")
	c.reads(c.accepted(c.send(c.pressing("ann", c.do("ann: /rules topic:Chem Launcher").Message, "Poison"))).Text, "Poison (X+) (edge)")
}
