package battlescribe_test

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"umpire/engine/internal/importer/battlescribe"
	"umpire/engine/internal/roster"
)

// fifthEdition gives, for each type and rule of 5th edition, the ability that referees it.
var fifthEdition = map[string]string{
	"jump infantry": "Jump Infantry", "jump unit": "Jump Infantry", "jump pack": "Jump Infantry", "jet pack infantry": "Jet Pack",
	"bike": "Bikes", "space marine bike": "Bikes", "jetbike": "Jetbikes", "beast": "Beasts", "monstrous creature": "Monstrous Creature",
	"tank": "Tank", "walker": "Walker", "fast": "Fast", "skimmer": "Skimmer", "open topped": "Open-topped",

	"independent character": "Independent Character", "deep strike": "Deep Strike", "scout": "Scouts", "infiltrate": "Infiltrators",
	"assault grenades": "Grenades", "melta bombs": "Melta Bombs", "fearless": "Fearless", "stubborn": "Stubborn", "relentless": "Relentless",
	"feel no pain": "Feel No Pain", "move through cover": "Move Through Cover", "rage": "Rage", "counter attack": "Counter-attack", "bulky": "Bulky",
	"terminator armour": "Terminator Armour", "cataphractii terminator armour": "Terminator Armour",

	"fire points": "Fire Points", "assault vehicle": "Assault Vehicle", "frag assault launchers": "Assault Launchers", "extra armour": "Extra Armour", "armoured ceramite": "Ceramite",
	"dozer blade": "Dozer Blade", "machine spirit": "Machine Spirit", "smoke launchers": "Smoke Launchers", "repair": "Repair",

	"barrage": "Barrage", "blast": "Blast", "large blast": "Large Blast", "melta": "Melta", "pinning": "Pinning", "twin linked": "Twin-linked",
	"ordnance": "Ordnance", "one use only": "One Shot", "master crafted": "Master-crafted", "gets hot": "Gets Hot", "rending": "Rending",
	"ignores cover": "Ignores Cover", "instant death": "Instant Death",
}

// laterEditions are the rules that came after 5th edition, or belong to one army of a later game.
var laterEditions = strings.Split("adamantium will,armourbane,concussive,crushing charge,fleshbane,fury of the legion,hardened armour,heavy,"+
	"implacable advance,legiones astartes,psy lash,severing cut,shred,specialist weapon,sunder,two handed,unshakeable nerve,unwieldy,wrecker", ",")

// needNoAbility are played by the core rules, or only steer the army builder.
var needNoAbility = strings.Split("infantry,infanty,character,vehicle,transport,assault,melee,pistol,rapid fire,"+
	"artillery,compulsory,death of the warlord,dreadnought talon,legion consuls,master of the legion,motl command squads,optional heavy support,"+
	"the warlord,use playtest rules,warlord traits,warlord traits and unique units", ",")

var (
	figuresInName = regexp.MustCompile(`[^a-z]+`)
	typeBreak     = regexp.MustCompile(`[(),]`)
)

func canonical(name string) string {
	return strings.TrimSpace(figuresInName.ReplaceAllString(strings.ToLower(name), " "))
}

func abilityName(w roster.Word) string {
	name, _, _ := strings.Cut(w.Text, " (")
	return name
}

// words adds every rule, unit type and weapon rule under an element, and the wargear of 5th edition.
// It leaves out the weapons that a note says are not carried, such as a gun's second profile.
func (e *element) words(to map[string]bool, notes audit) {
	if e.Hidden || e.XMLName.Local == "profile" && notes.said(e.title(), "played as Grenades", "played as Charges", "another profile") {
		return
	}
	switch e.XMLName.Local {
	case "categories":
		return // A category's rules are about the slot in an army, and no unit has them.
	case "rule":
		to[canonical(e.Name)] = true
	case "profile":
		if name := canonical(e.Name); fifthEdition[name] != "" {
			to[name] = true
		}
		if regexp.MustCompile(`^(?i:one|two|\d)`).MatchString(e.figure("Fire Points")) {
			to["fire points"] = true
		}
		for i, part := range typeBreak.Split(e.figure("Type", "Unit Type"), -1) {
			if name := canonical(part); name != "" && (i > 0 || name != "heavy") {
				to[name] = true
			}
		}
	}
	// The rules listed beside a gun's profiles may be those of the one that is not carried.
	modes := slices.ContainsFunc(e.nearest("profile"), func(p *element) bool { return notes.said(p.title(), "another profile") })
	for _, inner := range e.Inner {
		if modes && inner.XMLName.Local == "rules" {
			continue
		}
		inner.words(to, notes)
	}
}

func playedAbilities(force roster.Force) (played []string) {
	for _, u := range force.Units {
		words := slices.Clone(u.Abilities)
		for _, g := range u.Groups {
			words = append(words, g.Abilities...)
			for _, w := range g.Weapons {
				words = append(words, w.Abilities...)
			}
		}
		for _, w := range words {
			played = append(played, abilityName(w))
		}
	}
	return played
}

func TestTheSamplesFifthEditionRulesAreRefereedAndLaterOnesListed(t *testing.T) {
	paths, _ := filepath.Glob("../../../../../shared/samples/rosters/[hw]*.ros*")
	if len(paths) == 0 {
		t.Skip("the sample rosters are absent")
	}
	rosters := map[string]int{}
	for _, path := range paths {
		file, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		army, err := battlescribe.Read(file)
		if err != nil {
			t.Fatal(err)
		}
		words, played := map[string]bool{}, playedAbilities(army.Force)
		readSample(t, file).words(words, audit{notes: army.Force.Ignored})
		for word := range words {
			rosters[word]++
			listed := slices.ContainsFunc(army.Force.Ignored, func(line string) bool {
				name, why, _ := strings.Cut(line, ": ")
				return canonical(name) == word && strings.Contains(why, "no effect")
			})
			// A legion's or a rite's rule is for units that only its text names.
			armyWide := audit{notes: army.Force.Ignored}.said(word, "does not give it to any unit")
			// These are part of a fist, a claw or a melta bomb, and are listed only for another weapon.
			partOfWargear := slices.Contains([]string{"unwieldy", "shred", "specialist weapon", "armourbane"}, word)
			switch ability := fifthEdition[word]; {
			case ability != "" && !slices.Contains(played, ability) && !armyWide:
				t.Errorf("%s has %s, and no unit has %s", filepath.Base(path), word, ability)
			case ability != "" && listed:
				t.Errorf("%s lists %s as not refereed", filepath.Base(path), word)
			case slices.Contains(laterEditions, word) && !listed && !partOfWargear:
				t.Errorf("%s does not list %s as not refereed", filepath.Base(path), word)
			}
		}
	}
	for word, count := range rosters {
		if count > 1 && fifthEdition[word] == "" && !slices.Contains(laterEditions, word) && !slices.Contains(needNoAbility, word) {
			t.Errorf("%s is in %d rosters, and is neither refereed nor known to be of a later edition", word, count)
		}
	}
}
