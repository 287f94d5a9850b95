package battlescribe_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"umpire/engine"
	"umpire/engine/internal/importer/battlescribe"
	"umpire/engine/internal/roster"
)

// described gives a force as "Unit scoring [abilities]: count model save [abilities] (weapon S type abilities), ...; ...".
func described(force roster.Force) string {
	bracketed := func(words []roster.Word) (all string) {
		for _, w := range words {
			all += " [" + w.Text + "]"
		}
		return all
	}
	var units []string
	for _, u := range force.Units {
		var groups []string
		for _, g := range u.Groups {
			group := strings.Join(strings.Fields(fmt.Sprint(g.Count, " ", g.Name, " ", g.Profile["SV"].Text, " ", g.Profile["INV"].Text)), " ") + bracketed(g.Abilities)
			for _, w := range g.Weapons {
				group += fmt.Sprintf(" (%s %s %s%s)", w.Name.Text, w.Stats["S"].Text, w.Stats["TYPE"].Text, bracketed(w.Abilities))
			}
			groups = append(groups, group)
		}
		name := u.Name
		if *u.Scoring {
			name += " scoring"
		}
		units = append(units, name+bracketed(u.Abilities)+": "+strings.Join(groups, ", "))
	}
	return strings.Join(units, "; ")
}

// expect holds a roster to its whole description, and to a note if one is given.
func expect(t *testing.T, what string, file []byte, want, note string) {
	t.Helper()
	army, err := battlescribe.Read(file)
	if err == nil {
		_, err = engine.Check(file)
	}
	if err != nil {
		t.Fatalf("%s: %v", what, err)
	}
	if got, notes := described(army.Force), strings.Join(army.Force.Ignored, "\n"); got != want || !strings.Contains(notes, note) {
		t.Errorf("%s\n got %s\nwant %s\nwith %q in:\n%s", what, got, want, note, notes)
	}
}

// vary reads one of the Fen Guard's rosters with each of some texts in place of one of its own.
func vary(t *testing.T, name, from, want, note string, texts ...string) {
	t.Helper()
	file := fixture(t, "fen/"+name+".ros")
	if !strings.Contains(file, from) {
		t.Fatalf("%s lacks %q", name, from)
	}
	for _, to := range texts {
		expect(t, name+" with "+to, []byte(strings.ReplaceAll(file, from, to)), want, note)
	}
}

func TestCountsInNames(t *testing.T) {
	const from, walker, cannon = "Spark Cannon x 2", "Heron Walker: 1", " (Spark Cannon 5 Heavy 3)"
	vary(t, "count-in-name", from, walker+cannon+cannon, "", from, "Two Spark Cannons", "2x Spark Cannon", "2 x Spark Cannons", "2× Spark Cannon", "Spark Cannon ×2", "Spark Cannon (x2)",
		"Spark Cannon x2", "Spark Cannons (2)", "2 Spark Cannons", "Pair of Spark Cannons", "Spark Cannon, x2", "Hull-mounted two Spark Cannons", "Sponsons (2 Spark Cannons)",
		"Sponsons with two Spark Cannons", "Two sponson-mounted Zappers", "TWO SPARK CANNONS", "2xSpark Cannon", "Searchlight and two Spark Cannons", "Spark Cannon [2x]",
		"(2) Spark Cannons", "Both Spark Cannons", "Upgrade to two Spark Cannons", "Spark Cannon ｘ２")
	vary(t, "count-in-name", from, walker+cannon+cannon, "played as 2 of Spark Cannon", "Spark Cannon Sponsons", "Dual Spark Cannon", "Left and right Spark Cannons")
	vary(t, "count-in-name", from, walker+strings.Repeat(cannon, 4), "", "Four Spark Cannons", "Spark Cannon x 4", "Two pairs of Spark Cannons")
	vary(t, "count-in-name", from, walker+cannon, "", "Two-handed Spark Cannon", "Two Handed Spark Cannon", "Spark Cannon Mk 2", "75mm Spark Cannon", "6 Pounder Spark Cannon", "1x Spark Cannon")
	vary(t, "count-in-name", from, walker+cannon, "does not say how many", "Spark Cannons")
}

func TestTypesOfWeapon(t *testing.T) {
	const from, pod = "Heavy 2/Blast", "Reed Tank: 1 (Hail Pod 4 "
	vary(t, "slash-type", from, pod+"Heavy 2 [Blast])", "", from, "Heavy 2 / Blast", "Blast/Heavy 2", "Heavy 2 Blast", "Heavy 2 - Blast", "Heavy 2 (Blast)", "Heavy2/Blast", "Heavy (2), Blast",
		"Heavy x2; Blast", `Heavy 2/3" Blast`, `Heavy 2, Blast (3")`, "Heavy 2. Blast.", "Blast Heavy 2", "Heavy Blast 2", "Heavy 2 | Small Blast", `Heavy 2\Blast`,
		"Heavy/2/Blast", "Heavy, 2, Blast", "Heavy Two, Blast", "Blast (Heavy 2)", "2 Heavy, Blast", "Heavy ２／Blast", "Heavy 2, Blast (see p. 32)")
	vary(t, "slash-type", from, pod+"Heavy 2 [Blast])", "is read as heavy", "Hevy 2/Blast", "Heavey 2, Blast", "Hvy 2, Blast", "Haevy 2 Blast")
	vary(t, "slash-type", from, pod+"Assault 3 [Large Blast] [Gets Hot] [Twin-linked])", "", "Assualt 3/Large Blast/Gets Hot!/Twin Linked", `Asault 3 5" Blast Gets Hot Twin-linkd`)
	vary(t, "slash-type", from, pod+"Heavy 1 [Large Blast])", "", `Heavy 5" Blast`)
	vary(t, "slash-type", from, pod+"Heavy 2)", "Hit and Run: has", "Heavy 2, Hit and Run")
	vary(t, "slash-type", from, pod+"Rapid Fire)", "", "Rapid-fire", "Rapid Fier", "Rapidfire")
	vary(t, "slash-type", from, pod+"Assault 2)", "two types", "Assault 2/Heavy 4", "Assault 2 or Heavy 4")
	vary(t, "slash-type", from, pod+"Heavy 4 [Pinning])", "Salvo 2/4", "Salvo 2/4/Pinning")
	vary(t, "slash-type", from, pod+"Heavy 2)", "", "Heavy 2, does not cause Pinning")
	vary(t, "ordnance-type", "Ordinance 1", "Reed Tank: 1 (Dyke Breaker 8 Heavy 1 [Ordnance] [Large Blast])", "", "Ordinance 1", "Ordnance", "Ordanance 1", "Ord. 1", "Heavy 1, Ordnance")
	vary(t, "ordnance-type", "Ordinance 1", "Reed Tank: 1 (Dyke Breaker 8 Heavy 1 [Ordnance] [Barrage] [Large Blast])", "", "Ordnance Barrage 1", "Ordnance 1, Barrage")
	vary(t, "slash-type", from, pod+"Heavy 2 [Blast] [Barrage])", "", "Heavy 2 Blast Barrage")
	vary(t, "slash-type", from, pod+"Heavy 2 [Lance] [One Shot])", "", "Heavy 2, Lance, One Use Only", "Heavy 2/Lance/One-shot", "Heavy 2 Lance Single Use")
}

func TestAbilitiesInTheirOwnColumn(t *testing.T) {
	const reeve = "Marsh Reeve: 1 Marsh Reeve 3+ (Kiln Gun 8 Assault 1 [Melta]"
	vary(t, "abilities-column", "Abilities", reeve+")", "", "Abilities", "Special Rules", "Keywords", "Weapon Rules", "Description", "Effect")
	vary(t, "abilities-column", ">Melta<", reeve+" [Poisoned (3+)])", "Shred: has no effect", ">Melta, Shred, Poisoned (3+)<", ">Melta. Poison 3+. Shred.<", ">Melta/Poisoned(3+)/Shred<")
}

func TestPowerFists(t *testing.T) {
	const reeve = "Marsh Reeve: 1 Marsh Reeve 3+ "
	vary(t, "fist-with-profile", "User x2", reeve+"(Power Fist x2 Melee [Power Fist])", "", "User x2", "x2", "2x", "Sx2", "×2", "User", "8", "Double")
	for _, name := range []string{"Powerfist", "Chain Fist", "Thunder Hammer", "Power Klaw", "Powerklaw", "Power Gauntlet"} {
		vary(t, "fist-with-profile", "Power Fist", reeve+"("+name+" x2 Melee [Power Fist])", "", name)
	}
	vary(t, "fist-with-profile", "Power Fist", reeve+"(Master-crafted Power-fist x2 Melee [Master-crafted] [Power Fist])", "", "Master-crafted Power-fist")
	vary(t, "fist-with-profile", "Power Fist", reeve+"(Maul x2 Melee)", "Maul: its text", "Maul")
}

func TestStrengths(t *testing.T) {
	const reeve = "Marsh Reeve: 1 Marsh Reeve 3+ "
	vary(t, "melee-strength", "User/+1", reeve+"(Eel Spear user Melee)", "is played as user", "User/+1", "User (+1 charging)", "As user / x2", "User or +2", "Special", "-/+1")
	vary(t, "melee-strength", "User/+1", reeve+"(Eel Spear +1 Melee)", "", "+1/User", "+1/+2", "User +1", "S+1", "Str + 1", "+1 S", "+1*", "User (+1)", "+1 (+2)", "U+1")
	vary(t, "melee-strength", "User/+1", reeve+"(Eel Spear 6 Melee)", "", "6", "6/8")
	vary(t, "melee-strength", "User/+1", reeve+"(Eel Spear user Melee [Poisoned (4+)])", "roll to wound", "4+")
	vary(t, "strength-plus", ">2+<", reeve+"(Nettle Gun 1 Assault 1 [Poisoned (2+)])", "roll to wound", ">2+<", ">2 +<", ">(2+)<", ">2+*<", ">X (2+)<", ">Poison 2+<", ">Poisoned (2+)<", ">２＋<")
	vary(t, "strength-plus", ">2+<", reeve+"(Nettle Gun 5 Assault 1)", "is played as 5", ">+1<")
	expect(t, "a sniper", rosterOf(unit("Post", men("Sentry", 1, figures("Needle", "Range", "36", "S", "X", "AP", "6", "Type", "Heavy 1, Sniper")))), "Post: 1 Sentry 5+ (Needle 3 Heavy 1 [Sniper])", "")
}

func TestRoles(t *testing.T) {
	const from, watch = "Jump Pack Troops", "; Dyke Watch scoring: 5 Dyke Watcher 4+"
	vary(t, "troops-category", from, "Snipe Flight [Jump Infantry]: 5 Snipe 5+"+watch, "", from, "Jump Troops", "Jump Packs", "Jump Pack Infantry", "Unit Type: Jump Infantry",
		"Infantry (Jump)", "Assault Troops (Jump Packs)")
	vary(t, "troops-category", from, "Snipe Flight [Deep Strike]: 5 Snipe 5+"+watch, "", "Deep Strike Troops")
	vary(t, "troops-category", "Fast Attack", "Snipe Flight [Jump Infantry]: 5 Snipe 5+"+watch, "does not score", "Fast Attack Troops", "Elite Troops")
	vary(t, "troops-category", from, "Snipe Flight: 5 Snipe 5+"+watch, "", "Shock Troops", "Troops", "Troop Transport", "Non-Troops", "No Jump Packs")
	vary(t, "troops-category", ` primary="true"`, "Snipe Flight [Jump Infantry]: 5 Snipe 5+"+watch, "", "")
	vary(t, "troops-category", `"Troops"`, "Snipe Flight [Jump Infantry]: 5 Snipe 5+"+watch, "", `"Compulsory Troops"`, `"Troop Choice"`, `"Troops (Core)"`, `"Fen Troops"`)
}

func TestWhoHasWhat(t *testing.T) {
	const rifle, knife, talon = " (Bog Rifle 4 Rapid Fire)", " (Hook Knife user Melee)", " (Otter Talon user Melee)"
	vary(t, "sergeant-doubles", " (Character)", "Dyke Watch scoring: 1 Dyke Corporal 4+"+rifle+", 4 Dyke Watcher 4+"+rifle+knife, "", " (Character)", "")
	vary(t, "sergeant-doubles", `"Bog Rifle" type="upgrade" number="4"`, "Dyke Watch scoring: 1 Dyke Corporal 4+"+rifle+", 4 Dyke Watcher 4+"+rifle+knife, "",
		`"Bog Rifle" type="upgrade" number="5"`, `"Bog Rifles" type="upgrade" number="1"`, `"4x Bog Rifle" type="upgrade" number="1"`)
	const from, watch = "Pair of Otter Talons", "Dyke Watch scoring: "
	vary(t, "one-paid-item", from, watch+"1 Dyke Watcher 4+"+rifle+talon+talon+", 4 Dyke Watcher 4+"+rifle, "so one Dyke Watcher has it", from, "Otter Talons (pair)")
	vary(t, "one-paid-item", from, watch+"1 Dyke Watcher 4+"+rifle+talon+", 4 Dyke Watcher 4+"+rifle, "so one Dyke Watcher has it", "Otter Talons", "Otter Talon", "Standard Bearer's Talon",
		"Squad Leader Talon", "Squad Support Talon", "All-purpose Talon", "Extra-long Talon")
	vary(t, "one-paid-item", from, watch+"5 Dyke Watcher 4+"+rifle+talon, "every model", "Additional Otter Talons", "Otter Talons (whole squad)")
	const dyke = "; Dyke Watch scoring: 1 Corporal 4+, 4 Dyke Watcher 4+"
	vary(t, "borrowed-save", "Corporal (Gilded Armour)", "Sluice Party scoring: 1 Sluice Corporal 2+, 9 Sluice Hands 4+"+dyke, "a save of 4+",
		"Corporal (Gilded Armour)", "Corporal in Gilded Armour", "Sluice Corporal", "Gilded Corporal")
}

func TestLayoutsOfWargear(t *testing.T) {
	shell := func(name, strength string) string {
		return figures(name, "Range", "24", "S", strength, "AP", "-", "Type", "Heavy 1")
	}
	item := func(name string, parts ...string) string { return pick("upgrade", name, 1, parts...) }
	tank := func(parts ...string) string { return pick("model", "Cart", 1, append(parts, cart("Cart"))...) }
	squad := func(parts ...string) string {
		return unit("File", append(parts, pick("model", "Reeve", 1, leader("Reeve")), men("Pikeman", 4))...)
	}
	const bow = " (Bow 4 Rapid Fire)"
	vary(t, "modes-as-guns", "Peat Launcher (Solid)", "Reed Tank: 1 (Scatter Round 5 Heavy 1 [Blast])", "always played as Scatter Round", "Peat Launcher (Solid)", "Peat Launcher - Solid", "Solid Shot", "Lump")
	for _, c := range []struct{ name, top, want, note string }{
		{"modes side by side", tank(item("Lobber (Light)", shell("Light", "4")), item("Lobber (Dense)", shell("Dense", "8"))), "Cart: 1 (Light 4 Heavy 1)", "Dense:"},
		{"modes in one entry", tank(item("Lobber", shell("Light", "4"), shell("Dense", "8"))), "Cart: 1 (Light 4 Heavy 1)", "Dense:"},
		{"modes under an unknown gun", tank(item("Hurler", item("Scatter", shell("Scatter", "4")), item("Solid", shell("Solid", "8")))), "Cart: 1 (Scatter 4 Heavy 1)", "Solid:"},
		{"modes of a mounted gun", tank(item("Hull-mounted Hurler", shell("Low", "4"), shell("High", "8"))), "Cart: 1 (Low 4 Heavy 1)", "High:"},
		{"an entry for each shell", tank(item("Frag Missile", shell("Frag Missile", "4")), item("Krak Missile", shell("Krak Missile", "8"))), "Cart: 1 (Frag Missile 4 Heavy 1)", "Krak Missile:"},
		{"two guns in a turret", tank(item("Turret", shell("Cannon", "8"), shell("Scatter Laser", "6"))), "Cart: 1 (Cannon 8 Heavy 1) (Scatter Laser 6 Heavy 1)", ""},
		{"a gun with a rule of its name", tank(item("Bow", gun("Bow"), rule("Bow"))), "Cart: 1" + bow, "Bow: only its figures"},
		{"modes on the hull", tank(shell("Frag Missile", "4"), shell("Krak Missile", "8")), "Cart: 1 (Frag Missile 4 Heavy 1)", "Krak Missile:"},
		{"modes of two guns", tank(item("Two Lobbers", shell("Lobber: Light", "4"), shell("Lobber: Dense", "8"))), "Cart: 1 (Lobber: Light 4 Heavy 1) (Lobber: Light 4 Heavy 1)", ""},
		{"bought ammunition", tank(item("Lobber", shell("Lobber", "4"), item("Dense Shells", shell("Dense", "8")))), "Cart: 1 (Lobber 4 Heavy 1)", "Dense:"},
		{"guns on two mounts", tank(item("Gun (Left)", shell("Gun (Left)", "4")), item("Gun (Right)", shell("Gun (Right)", "5"))), "Cart: 1 (Gun (Left) 4 Heavy 1) (Gun (Right) 5 Heavy 1)", ""},
		{"two guns in one entry", tank(item("Heavy Bow and two Heavy Slings", shell("Heavy Bow", "4"), shell("Heavy Sling", "5"))), "Cart: 1 (Heavy Bow 4 Heavy 1) (Heavy Sling 5 Heavy 1) (Heavy Sling 5 Heavy 1)", ""},
		{"a coaxial gun", tank(item("Cannon", shell("Cannon", "8"), issued("Bow", 1))), "Cart: 1 (Cannon 8 Heavy 1)" + bow, ""},
		{"a count in a heading", tank(item("Two Sponsons", issued("Bow", 1))), "Cart: 1" + bow + bow, ""},
		{"a count given twice", tank(item("Two Sponsons", issued("Bow", 2))), "Cart: 1" + bow + bow, ""},
		{"a count for each model", unit("File", men("Archer", 3, pick("upgrade", "Two Bows", 3, gun("Bow")))), "File: 3 Archer 5+" + bow + bow, ""},
		{"a count of models", unit("File", item("Two Hounds", foot("Hound"), gun("Bow"))), "File: 2 Hound 5+" + bow, "makes it 2 models"},
		{"one bearer for a gun's modes", squad(item("Launcher", cost(10), item("Frag", shell("Frag Grenade", "4")), item("Krak", shell("Krak Grenade", "8")))),
			"File: 1 Reeve 5+, 1 Pikeman 5+ (Frag Grenade 4 Heavy 1) (Krak Grenade 8 Heavy 1), 3 Pikeman 5+", ""},
		{"a paid heading", squad(item("Special Weapon", cost(10), pick("upgrade", "Bows", 1, gun("Bow")))), "File: 1 Reeve 5+, 1 Pikeman 5+" + bow + ", 3 Pikeman 5+", ""},
		{"an entry for each bearer", squad(issued("Bow", 1), issued("Bow", 1)), "File: 1 Reeve 5+, 2 Pikeman 5+" + bow + ", 2 Pikeman 5+", ""},
		{"one gun each", squad(issued("Bow", 4), item("Lobber", cost(5), shell("Lobber", "8"))), "File: 1 Reeve 5+" + bow + ", 1 Pikeman 5+ (Lobber 8 Heavy 1), 3 Pikeman 5+" + bow, ""},
		{"a profile from elsewhere", unit("Post", men("Sentry", 1, item("Bow"))) + tank(issued("Bow", 1)), "Post: 1 Sentry 5+" + bow + "; Cart: 1" + bow, "no profile here"},
		{"a gun with no profile", unit("Post", men("Sentry", 1, item("Flamer", rule("Template")))), "Post: 1 Sentry 5+", "Flamer: the roster gives no profile"},
		{"a leader's melta bombs", squad(item("Melta-bombs", cost(5))), "File: 1 Reeve 5+ [Melta Bombs], 4 Pikeman 5+", "so Reeve has it"},
		{"a squad's melta bombs", squad(item("Meltabombs", cost(25), shell("Melta Bomb", "8"))), "File [Melta Bombs]: 1 Reeve 5+, 4 Pikeman 5+", ""},
		{"bought armour", squad(item("Gilt Plate", cost(10), figures("Gilt Plate", "Description", "Gives a 2+ armour save and a 5+ invulnerable save."))), "File: 1 Reeve 2+ 5+, 4 Pikeman 5+", "Gilt Plate: its text gives a 2+"},
		{"a save on a condition", squad(item("Charm", figures("Charm", "Description", "Gives a 4+ invulnerable save against shooting."))), "File: 1 Reeve 5+, 4 Pikeman 5+", "Charm: its text speaks of a 4+ save"},
		{"a misspelt save", squad(item("Buckler", figures("Buckler", "Description", "Gives a 5+ invulnerable sae and, what is more, shines when wet."))), "File: 1 Reeve 5+ 5+, 4 Pikeman 5+ 5+", ""},
		{"a save among other things", squad(item("Pony", figures("Pony", "Description", "Fast, 2+ Save, may not hide"))), "File: 1 Reeve 5+, 4 Pikeman 5+", "Pony: its text speaks of a 2+ save"},
		{"a gun with a text", tank(item("Bow", gun("Bow"), figures("Bows", "Description", "Fires by itself."))), "Cart: 1" + bow, "Bows: only its figures"},
		{"a unit with only its leader's profile", unit("File", leader("Reeve"), pick("model", "Reeve", 1), pick("model", "Hands", 4)), "File: 1 Reeve 5+, 4 Hands 5+", "Hands: the roster gives no profile"},
	} {
		expect(t, c.name, rosterOf(c.top), c.want, c.note)
	}
}

func TestTheSummaryLeadsWithGuessesAndHasNoBookkeeping(t *testing.T) {
	top := pick("upgrade", "Use Playtest Rules", 1, pick("upgrade", "Off", 1)) + pick("upgrade", "Allegiance", 1, pick("upgrade", "Loyalist", 1)) +
		unit("File", role("Troops"), rule("Compulsory"), rule("Zealot"), pick("upgrade", "On Foot", 1), pick("upgrade", "Additional Wargear", 1), issued("Bows", 1),
			pick("model", "Rider", 2, being("Rider", "Drone", "4")), pick("model", "Page", 1, being("Page", "Infanty (Character)", "3")), pick("upgrade", "Sling", 1, gun("Sling"), cost(5)))
	army, err := battlescribe.Read(rosterOf(top))
	var got []string
	for _, line := range army.Force.Ignored {
		got = append(got, strings.Split(line, ":")[0])
	}
	if want := []string{"Sling", "Drone", "Zealot", "Bows"}; err != nil || !slices.Equal(got, want) {
		t.Errorf("got %q and %v, want %q", army.Force.Ignored, err, want)
	}
}

func TestTypesRulesAndRoles(t *testing.T) {
	for _, c := range []struct{ role, kind, rule, want, note string }{
		{"Core", "Bike", "Fearless", "File scoring [Bikes] [Fearless]", ""},
		{"Battleline", "Eldar Jetbike", "Feel No Pain (5+)", "File scoring [Jetbikes] [Feel No Pain (5+)]", ""},
		{"Battle Line", "Cavalry", "Furious Charge", "File scoring [Beasts] [Furious Charge]", ""},
		{"Core Troops", "Jet Pack Infantry", "Range", "File scoring [Jet Pack]", "Range: has no effect"},
		{"Core Elites", "Flying Monstrous Creature", "Fleet of Claw", "File [Monstrous Creature] [Fleet]", "played only as Monstrous Creature"},
		{"Fast Attack", "Infantry", "Extra Armour", "File", "it is not a vehicle"},
	} {
		top := unit("File", role(c.role), rule(c.rule), pick("model", "Rider", 2, being("Rider", c.kind, "4")))
		expect(t, c.role, rosterOf(top), c.want+": 2 Rider 5+", c.note)
	}
}
