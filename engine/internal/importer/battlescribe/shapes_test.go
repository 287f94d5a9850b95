package battlescribe_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"umpire/engine"
	"umpire/engine/internal/importer/battlescribe"
	"umpire/engine/internal/roster"
)

// pick writes a selection. Each part brings its own wrapper, which the reader lets repeat.
func pick(kind, name string, number int, parts ...string) string {
	return fmt.Sprintf(`<selections><selection name=%q type=%q number="%d">%s</selection></selections>`, name, kind, number, strings.Join(parts, ""))
}

func unit(name string, parts ...string) string { return pick("unit", name, 1, parts...) }

func figures(name string, pairs ...string) string {
	var all strings.Builder
	for pair := range slices.Chunk(pairs, 2) {
		fmt.Fprintf(&all, `<characteristic name=%q>%s</characteristic>`, pair[0], pair[1])
	}
	return fmt.Sprintf(`<profiles><profile name=%q><characteristics>%s</characteristics></profile></profiles>`, name, all.String())
}

func being(name, kind, toughness string) string {
	return figures(name, "Unit Type", kind, "WS", "3", "BS", "3", "S", "3", "T", toughness, "W", "1", "I", "3", "A", fmt.Sprint(len(name)%5), "Ld", "7", "Save", "5+")
}

func foot(name string) string   { return being(name, "Infantry", "3") }
func leader(name string) string { return being(name, "Infantry (Character)", "4") }
func cart(name string) string {
	return figures(name, "BS", "3", "Front", "10", "Side", "10", "Rear", "10", "Capacity", "5")
}

func gun(name string) string {
	return figures(name, "Range", "24", "S", "4", "AP", "-", "Type", "Rapid Fire")
}
func rule(name string) string { return fmt.Sprintf(`<rules><rule name=%q/></rules>`, name) }
func role(name string) string {
	return fmt.Sprintf(`<categories><category name=%q/></categories>`, name)
}
func cost(points int) string {
	return fmt.Sprintf(`<costs><cost name="pts" value="%d"/></costs>`, points)
}

func men(name string, number int, parts ...string) string {
	return pick("model", name, number, append(parts, foot(name), cost(10*number))...)
}

func issued(name string, number int) string { return pick("upgrade", name, number, gun(name)) }

func rosterOf(top string) []byte {
	return []byte("<roster><forces><force>" + top + "</force></forces></roster>")
}

// outline gives a unit as "Name points scoring [abilities]: count model (weapons), ...", with * for a weapon's ability.
func outline(u roster.Unit) string {
	line := fmt.Sprint(u.Name, " ", u.Points)
	if *u.Scoring {
		line += " scoring"
	}
	for _, ability := range u.Abilities {
		line += " [" + ability.Text + "]"
	}
	var groups []string
	for _, g := range u.Groups {
		group := strings.TrimSpace(fmt.Sprint(g.Count, " ", g.Name))
		for _, w := range g.Weapons {
			group += " (" + w.Name.Text + strings.Repeat("*", len(w.Abilities)) + ")"
		}
		groups = append(groups, group)
	}
	return line + ": " + strings.Join(groups, ", ")
}

type shape struct {
	name, top string
	// units has a line for each.
	units, note string
}

func shapes() []shape {
	independent := rule("Independent Character")
	duke := pick("model", "Duke", 1, leader("Duke"), independent, cost(50))
	file := unit("File", men("Pikeman", 3))
	armed := func(parts ...string) string { return unit("Post", men("Sentry", 1, parts...)) }
	golem := men("Golem", 1, issued("Sling", 1))
	return []shape{
		{
			"a platoon", unit("Company", role("Troops"), cost(5), rule("Scout"), unit("Staff", men("Clerk", 2)), unit("File", men("Pikeman", 3), unit("Cart", cart("Cart"), cost(30)))),
			"Staff 25 scoring [Scouts]: 2 Clerk\nFile 30 scoring [Scouts]: 3 Pikeman\nCart 30: 1", "Company: its own 5 points are counted with Staff",
		},
		{
			"a formation", pick("upgrade", "Host", 1, role("Formation"), duke, unit("File", role("Troops"), men("Pikeman", 3)), unit("Wing", role("Elites"), rule("Deep Strike"), men("Flier", 2))),
			"Duke 50 [Independent Character]: 1 Duke\nFile 30 scoring: 3 Pikeman\nWing 20 [Deep Strike]: 2 Flier", "Host: each unit within it",
		},
		{
			"a platoon in a formation", pick("upgrade", "Host", 1, unit("Company", role("Troops"), file, unit("Guard", role("Elites"), men("Knight", 2)))),
			"File 30 scoring: 3 Pikeman\nGuard 20: 2 Knight", "",
		},
		{
			"a heading with profiles and gear", unit("Company", foot("Pikeman"), foot("Cook"), pick("upgrade", "Drum", 1, cost(5)), unit("Van", pick("upgrade", "Pikemen", 4)), unit("Rear", pick("model", "Pikeman", 2))),
			"Van 5: 4 Pikemen\nRear 0: 2 Pikeman", "Cook: no model of its unit uses",
		},
		{"a nested unit with no models", unit("Company", file, unit("Staff", men("Clerk", 2)), unit("Spy", cost(7))), "File 30: 3 Pikeman\nStaff 20: 2 Clerk\nSpy 7: 1 Spy", "Spy: the roster gives no profile"},
		{"a retinue", unit("Duke", leader("Duke"), independent, cost(50), issued("Bow", 1), file), "Duke 50 [Independent Character]: 1 Duke (Bow)\nFile 30: 3 Pikeman", "File: it is listed within Duke"},
		{"a retinue beside its lord", unit("Duke", file, duke, issued("Bow", 1)), "Duke 50 [Independent Character]: 1 Duke (Bow)\nFile 30: 3 Pikeman", ""},
		{
			"two characters", unit("Court", duke, pick("model", "Earl", 1, leader("Earl"), independent)),
			"Duke 50 [Independent Character]: 1 Duke\nEarl 0 [Independent Character]: 1 Earl", "",
		},
		{"a character with hounds", unit("Hunt", duke, men("Hound", 2)), "Hunt 70: 1 Duke, 2 Hound", ""},
		{"a sergeant typed as a unit", unit("File", men("Pikeman", 3), unit("Reeve", leader("Reeve"))), "File 30: 1 Reeve, 3 Pikeman", "Reeve: the roster calls it a unit"},
		{"one unit under two names", unit("Levy", unit("File", role("Troops"), men("Pikeman", 3))), "Levy 30 scoring: 3 Pikeman", ""},
		{"two units in one entry", pick("unit", "File", 2, men("Pikeman", 6)), "File 60: 6 Pikeman", "File: the roster lists 2 in one entry"},

		{
			"models typed as upgrades", unit("Ladz", foot("Lad"), leader("Big Chief"), pick("upgrade", "Ladz", 18), pick("upgrade", "Lad w/ Drum", 1), pick("upgrade", "Big Chief", 1), pick("upgrade", "Lad Armour", 20), issued("Bow", 20)),
			"Ladz 0: 1 Big Chief (Bow), 18 Ladz (Bow), 1 Lad w/ Drum (Bow)", "Ladz: the roster does not call it a model",
		},
		{"vehicles typed as upgrades", unit("Train", cart("Cart"), pick("upgrade", "Cart", 2, cost(60))), "Cart 1 30: 1\nCart 2 30: 1", ""},
		{"companions typed as upgrades", unit("Duke", leader("Duke"), foot("Page"), pick("upgrade", "Page", 2)), "Duke 0: 1 Duke, 2 Page", ""},
		{"an upgrade that renames", unit("Duke", foot("Grand Duke"), pick("upgrade", "Duke, Grand", 1)), "Duke 0: 1 Duke", ""},
		{"a renaming under a heading", unit("Duke", foot("Grand Duke"), pick("upgrade", "Title", 1, pick("upgrade", "Duke, Grand", 1))), "Duke 0: 1 Duke", ""},
		{"the leader's profile first", unit("File", leader("Reeve"), foot("Pikeman"), pick("upgrade", "Reeve", 1), pick("upgrade", "Pikeman", 4)), "File 0: 1 Reeve, 4 Pikeman", ""},
		{"a rank", unit("File", leader("Old Reeve"), men("Pikeman", 3), men("Reeve", 1), pick("upgrade", "Old Reeve", 1)), "File 40: 3 Pikeman, 1 Reeve", "Old Reeve: no model of its unit uses"},
		{"too many weapons", unit("Mob", foot("Lad"), issued("Bow", 3)), "Mob 0: 1 Mob (Bow) (Bow) (Bow)", "so each Mob carries 3"},

		{"a weapon typed as a model", unit("File", men("Archer", 3, pick("model", "Bow", 3, gun("Bow")), pick("model", "Power Sword", 3))), "File 30: 3 Archer (Bow) (Power Sword*)", ""},
		{"such a weapon beside its bearers", unit("File", men("Archer", 3), pick("model", "Bows", 3, gun("Bow"))), "File 30: 3 Archer (Bow)", ""},
		{"a model named for its weapon", unit("File", men("Archer", 3), pick("model", "Bow", 1, gun("Bow"))), "File 30: 3 Archer, 1 Archer (Bow)", "Bow: the roster gives no profile"},
		{"a model with only a weapon's profile", unit("File", foot("Archer"), pick("model", "Archer with Bow", 3, gun("Bow"))), "File 0: 3 Archer with Bow (Bow)", ""},

		{"twin-linked selection", armed(pick("upgrade", "Twin Linked Crossbow", 1, gun("Arbalest"))), "Post 10: 1 Sentry (Arbalest*)", ""},
		{"twin-linked profile", armed(pick("upgrade", "Bow", 1, gun("Bow (twin-linked)"))), "Post 10: 1 Sentry (Bow (twin-linked)*)", ""},
		{"twin-linked heading", armed(pick("upgrade", "TL Bow Turret", 1, issued("Bow", 1))), "Post 10: 1 Sentry (Bow*)", ""},
		{"twin-linked option", armed(pick("upgrade", "Bow", 1, gun("Bow"), pick("upgrade", "Twin-linked", 1))), "Post 10: 1 Sentry (Bow*)", ""},
		{"one of two twin-linked", armed(pick("upgrade", "Sling and twin-linked bows", 1, gun("Sling"), gun("Bow"))), "Post 10: 1 Sentry (Sling) (Bow*)", ""},
		{"twin-linked with no profile", armed(pick("upgrade", "Twin-linked Bow", 1, rule("Loud"))), "Post 10: 1 Sentry", "Twin-linked Bow: no profile"},
		{"master-crafted, naming no weapon", armed(pick("upgrade", "Bow", 1, gun("Bow")) + pick("upgrade", "Mastercraft a Weapon", 1)), "Post 10: 1 Sentry (Bow*)", "so the Bow of Sentry is Master-crafted"},
		{"master-crafted", armed(pick("upgrade", "Master-crafted Bow", 1, gun("Bow"))), "Post 10: 1 Sentry (Bow*)", ""},

		{
			"a master's weapon", unit("Works", pick("model", "Smith", 1, leader("Smith")), golem, golem, issued("Bow", 1)),
			"Works 20: 1 Smith (Bow), 2 Golem (Sling)", "Bow: the roster lists one for Works, so one Smith has it",
		},
		{"a weapon that names its owner", unit("File", men("Pikeman", 3), men("Old Reeve", 1), pick("upgrade", "Reeve’s Bow", 1, gun("Bow"))), "File 40: 3 Pikeman, 1 Old Reeve (Bow)", ""},
		{"a weapon for all", unit("File", men("Pikeman", 3), issued("Bow", 1)), "File 30: 3 Pikeman (Bow)", "Bow: the roster lists one for File, so every model has it"},
		{"weapons for some", unit("File", men("Pikeman", 3), issued("Bow", 2)), "File 30: 2 Pikeman (Bow), 1 Pikeman", "Bow: the roster lists 2 for 3 models of File"},
	}
}

func TestShapesOfSelections(t *testing.T) {
	for _, c := range shapes() {
		t.Run(c.name, func(t *testing.T) {
			army, err := battlescribe.Read(rosterOf(c.top))
			if err != nil {
				t.Fatal(err)
			}
			var got []string
			for _, u := range army.Force.Units {
				got = append(got, outline(u))
			}
			if diff := cmp.Diff(strings.Split(c.units, "\n"), got); diff != "" {
				t.Error(diff)
			}
			if notes := strings.Join(army.Force.Ignored, "\n"); !strings.Contains(notes, c.note) {
				t.Errorf("want %q in:\n%s", c.note, notes)
			}
			if _, err := engine.Check(rosterOf(c.top)); err != nil {
				t.Error(err)
			}
		})
	}
}
