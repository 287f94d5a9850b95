package battlescribe

import (
	"cmp"
	"maps"
	"regexp"
	"slices"
	"strings"

	"umpire/internal/lists"
	"umpire/internal/names"
)

var (
	modeMark  = regexp.MustCompile(` ?[(\[:,]| [-–—] `)
	mountWord = regexp.MustCompile(`\b(?:left|right|port|starboard|front|rear|side|top|hull|turret|sponson|pintle|co ?axial|mounted|mount|arm|carapace|wing|nose|tail)s?\b`)
	groupWord = regexp.MustCompile(`\b(?:weapon|wargear|armament|option|upgrade|equipment|loadout|standard|default|gear)s?\b`)
	ammoWord  = regexp.MustCompile(`\b(?:round|shell|shot|ammo|ammunition|mode|warhead|frag|krak|flakk|focus+ed|dispersed|diffuse|sustained|maximal|overcharged?|supercharged?)s?\b` +
		`|\b(?:scatter|solid|slug|canister|incendiary|airburst|explosive|piercing)\)?$`)
	mountedOne = regexp.MustCompile(`\bmounted \w`)
	gunWord    = regexp.MustCompile(`(?:launcher|cannon|gun|rifle|pistol|bolter|flamer|mortar|bombard|battery|blaster|carbine|caster|beamer|projector|thrower|melta|laser|missile)s?\b`)
)

func says(name text, word *regexp.Regexp) bool { return word.MatchString(names.Fold(string(name))) }

// isOnlyAMount reports whether a name says where a weapon is, and not what it is.
func isOnlyAMount(name text) bool {
	return says(name, mountWord) && !says(name, gunWord) && !says(name, mountedOne)
}

// stem is the weapon that a name is of, without the mode in "Launcher (Solid)" or "Launcher - Solid".
func stem(name text) string {
	parts := modeMark.Split(string(name), 2)
	if len(parts) == 1 || says(text(parts[0]), groupWord) || says(text(parts[1]), mountWord) || isOnlyAMount(text(parts[0])) {
		return nameKey(name)
	}
	return nameKey(text(parts[0]))
}

// sameProfile reports whether two weapons would do the same, whatever they are called.
func (a *arm) sameProfile(b *arm) bool { return maps.Equal(a.Stats, b.Stats) }

// listsSeveral reports whether a name, such as "Cannon and Flamer", is of more than one of the weapons.
func listsSeveral(name text, arms []*arm) bool {
	var found []*arm
	for _, item := range nextItem.Split(names.Fold(string(name)), -1) {
		if meant := likestArms(text(item), arms); len(meant) > 0 && !slices.Contains(found, meant[0]) {
			found = append(found, meant[0])
		}
	}
	return len(found) > 1
}

// joinModes marks the guns at and under a selection that are ways of firing one weapon, and makes them one issue.
func (o *equipment) joinModes(s *selection, grants []*weaponGrant, isModel bool) {
	if isModel {
		joinAmmunition(s, grants)
		return
	}
	if says(s.Name, groupWord) && !mentions(s.Name, "combi") {
		return
	}
	grants = lists.Filter(grants, func(is *weaponGrant) bool { return is.isModeOf(s) })
	guns := lists.Filter(armsOf(grants), func(a *arm) bool { return a.kind() != melee })
	if len(guns) < 2 || listsSeveral(s.Name, guns) || isOnlyAMount(s.Name) && !says(guns[1].title(), ammoWord) {
		return
	}
	for _, a := range guns {
		a.weapon = stem(s.Name)
	}
	if first := grants[0]; len(grants) > 1 && slices.ContainsFunc(guns, func(a *arm) bool { return !a.sameProfile(guns[0]) }) {
		first.arms, first.selection = armsOf(grants), s
		first.count = max(first.count, s.count)
		for _, is := range grants[1:] {
			is.arms = nil
		}
	}
}

// joinAmmunition finds the modes among a model's weapons, such as "Frag Missile" and "Krak Missile".
func joinAmmunition(s *selection, grants []*weaponGrant) {
	for _, is := range grants {
		for _, a := range lists.Filter(is.arms, func(a *arm) bool { return says(a.title(), ammoWord) && a.weapon == nameKey(a.title()) }) {
			if words := wordsOf(a.title()); is.selection == s {
				a.weapon = words[len(words)-1]
			} else {
				a.weapon = cmp.Or(nameKey(text(ammoWord.ReplaceAllString(names.Fold(a.Name.Text), ""))), words[len(words)-1])
			}
		}
	}
}

// isModeOf reports whether an issue is a selection's own, or names ammunition for it and not a second gun.
func (is *weaponGrant) isModeOf(s *selection) bool {
	switch {
	case len(is.arms) == 0:
		return false
	case is.selection == s, stem(is.Name) == stem(s.Name), says(is.Name, ammoWord), says(is.arms[0].title(), ammoWord):
		return true
	}
	return len(s.profiles(weapon)) == 0 && says(s.Name, gunWord) && !says(s.Name, mountWord) && !says(is.Name, mountWord)
}

// oneOfEach leaves a model one profile for each weapon, where a second would give it more shots or attacks.
// A vehicle fires all its guns, and two melee weapons or pistols earn an attack.
func (o *equipment) oneOfEach(m *model) {
	var kept []*arm
	for _, a := range m.arms {
		i := slices.IndexFunc(kept, func(k *arm) bool {
			return k.weapon == a.weapon && k.isGun() == a.isGun() && (k.kind() == melee) == (a.kind() == melee)
		})
		switch {
		case i < 0 || kept[i].Name == a.Name || a.sameProfile(kept[i]) && slices.Equal(a.Abilities, kept[i].Abilities):
			kept = append(kept, a)
		case a.isGun() && !m.isVehicle():
			kept = append(kept, a)
			o.aside(a.title(), "it is another way to fire %s, which an order may name in weapons", kept[i].title())
		default:
			o.guess(a.title(), "it is taken for another profile of the same weapon, which is always played as %s", kept[i].title())
		}
	}
	m.arms = kept
}

// namedBlades drops the melee profiles that an entry holds for other armies, where its name picks one out.
func (o *equipment) namedBlades(s *selection, arms []*arm) []*arm {
	blades := lists.Filter(arms, func(a *arm) bool { return a.kind() == melee })
	if len(blades) < 2 || says(s.Name, groupWord) || listsSeveral(s.Name, blades) || strings.Contains(string(s.Name), " and ") {
		return arms
	}
	named := likestOrAll(s.Name, blades)[0]
	return lists.Filter(arms, func(a *arm) bool {
		if a.kind() == melee && a != named {
			o.guess(a.title(), "it is taken for another profile of %s, which is always played as %s", s.Name, named.title())
		}
		return a.kind() != melee || a == named
	})
}
