package battlescribe

import (
	"slices"
	"strings"

	"umpire/internal/lists"
)

const troops = "troop"

var (
	// roles are the categories that place a unit in an army, in the singular. Of two in one name, the earlier holds.
	roles = []string{"hq", "elite", "fast attack", "heavy support", "lord of war", "fortification", troops}
	// otherTroops are what other catalogues call Troops, without spaces.
	otherTroops = []string{"core", "battleline"}
	// roleFiller may stand beside a role, as in "Compulsory Troops".
	roleFiller = strings.Fields("compulsory non optional mandatory core choice slot unit selection role battlefield")
	// kindWords make a category a kind of model, as in "Jump Pack Troops".
	kindWords = []string{"infantry", "jump", "jet", "bike", "cavalry", "beast", "monstrous", "transport", "carrier"}
)

// role gives the role that a category mentions, and whether it says nothing else.
func (l label) role() (role string, exactly bool) {
	words := wordsOf(text(qualifier.Split(strings.ToLower(string(l.Name)), 2)[0]))
	if mentions(l.Name, "non troop", "not troop") {
		return "", false
	}
	if slices.Contains(otherTroops, strings.Join(lists.Filter(words, func(w string) bool { return w == "core" || !slices.Contains(roleFiller, w) }), "")) {
		return troops, true
	}
	if said := strings.Join(lists.Filter(words, func(w string) bool { return !slices.Contains(roleFiller, w) }), " "); slices.Contains(roles, respell(said, roles)) {
		return respell(said, roles), true
	}
	all := " " + strings.Join(wordsOf(l.Name), " ") + " "
	i := slices.IndexFunc(roles, func(role string) bool { return strings.Contains(all, " "+role+" ") })
	if i < 0 || roles[i] == troops && mentions(l.Name, kindWords...) {
		return "", false
	}
	return roles[i], false
}

// roleCategory gives the category that places a selection: the primary one, else a plain role, else one that mentions a role.
func (s *selection) roleCategory() (label, bool) {
	hasPrimary := slices.ContainsFunc(s.Categories, label.primary)
	for _, fits := range []func(l label, exactly bool) bool{
		func(l label, _ bool) bool { return l.primary() },
		func(_ label, exactly bool) bool { return exactly },
		func(label, bool) bool { return !hasPrimary },
	} {
		for _, l := range s.Categories {
			if role, exactly := l.role(); role != "" && fits(l, exactly) {
				return l, true
			}
		}
	}
	return label{}, false
}

func (l label) primary() bool { return l.Primary.is("true") }

func (s *selection) hasRole() bool {
	_, found := s.roleCategory()
	return found
}

// takeRole gives a selection that has no role another's.
func (s *selection) takeRole(from *selection) {
	if l, found := from.roleCategory(); found && !s.hasRole() {
		l.Primary = "true"
		s.Categories = append(s.Categories, l)
	}
}

// isTroops reports whether a unit scores, and says so where its categories leave a doubt.
func (c *converter) isTroops(s *selection) bool {
	l, _ := s.roleCategory()
	role, exactly := l.role()
	torn := !l.primary() && slices.ContainsFunc(s.Categories, func(other label) bool {
		second, exactly := other.role()
		return exactly && (second == troops) != (role == troops)
	})
	switch {
	case role == troops && (torn || !exactly):
		c.guess(s.Name, "its category %s is taken for its role, so it scores", l.Name)
	case torn, role != "" && !exactly && mentions(l.Name, troops):
		c.guess(s.Name, "its category %s is taken for its role, so it does not score", l.Name)
	}
	return role == troops
}

// typeFromCategories gives a unit type to the profiles that have none, from the categories at and above them.
func (s *selection) typeFromCategories(above []string) {
	kinds, leader := slices.Clip(above), false
	for _, l := range s.Categories {
		if leader = leader || nameKey(l.Name) == "character"; mentions(l.Name, "bike", "cavalry", "beast", "monstrous", "jet pack", "jetpack") {
			kinds = append(kinds[max(len(kinds)-2, 0):len(kinds):len(kinds)], string(l.Name))
		}
	}
	own := s.profiles(infantry)
	for _, p := range own {
		if p.has("TYPE") {
			continue
		}
		if p.figures["TYPE"] = strings.Join(kinds, ","); leader && len(own) == 1 {
			p.figures["TYPE"] += ",Character"
		}
	}
	for _, child := range s.Selections {
		child.typeFromCategories(kinds)
	}
}
