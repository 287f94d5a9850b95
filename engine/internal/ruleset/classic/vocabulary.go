package classic

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"umpire/engine/game"
	"umpire/engine/internal/roster"
	"umpire/internal/names"
)

// term is a word that a file may use, and the flag of a T that it sets.
type term[T any] struct {
	name string
	flag func(*T) *bool
}

type glossary[T any] []term[T]

var unitAbilities = glossary[Abilities]{
	{"Independent Character", func(a *Abilities) *bool { return &a.Character }},
	{"Jump Infantry", func(a *Abilities) *bool { return &a.Jump }},
	{"Deep Strike", func(a *Abilities) *bool { return &a.DeepStrike }},
	{"Infiltrators", func(a *Abilities) *bool { return &a.Infiltrators }},
	{"Scouts", func(a *Abilities) *bool { return &a.Scouts }},
	{"Grenades", func(a *Abilities) *bool { return &a.Grenades }},
	{"Charges", func(a *Abilities) *bool { return &a.Charges }},
	{meltaBombs, func(a *Abilities) *bool { return &a.MeltaBombs }},
}

var weaponRules = glossary[WeaponRules]{
	{"Blast", func(w *WeaponRules) *bool { return &w.Blast }},
	{"Large Blast", func(w *WeaponRules) *bool { return &w.LargeBlast }},
	{"Template", func(w *WeaponRules) *bool { return &w.Template }},
	{"Twin-linked", func(w *WeaponRules) *bool { return &w.TwinLinked }},
	{"Gets Hot", func(w *WeaponRules) *bool { return &w.GetsHot }},
	{"Melta", func(w *WeaponRules) *bool { return &w.Melta }},
	{"Rending", func(w *WeaponRules) *bool { return &w.Rending }},
	{"Pinning", func(w *WeaponRules) *bool { return &w.Pinning }},
	{"Power Weapon", func(w *WeaponRules) *bool { return &w.PowerWeapon }},
	{"Power Fist", func(w *WeaponRules) *bool { return &w.PowerFist }},
	{"Ordnance", func(w *WeaponRules) *bool { return &w.Ordnance }},
	{"Sniper", func(w *WeaponRules) *bool { return &w.Sniper }},
}

const meltaBombs, poisoned = "Melta Bombs", "Poisoned"

var poisonPattern = regexp.MustCompile(`^poisoned ?\(? ?(?:([2-6]) ?\+?)? ?\)?$`)

// set switches on the rule that a word names. Poisoned alone is 4+.
func (w *WeaponRules) set(word roster.Word) error {
	folded := names.Fold(word.Text)
	if !strings.HasPrefix(folded, "poison") {
		return weaponRules.set(w, word, "a weapon's ability")
	}
	m := poisonPattern.FindStringSubmatch(folded)
	if m == nil {
		return word.Problemf("%s needs a roll from 2+ to 6+, as in Poisoned (4+)", names.Quote(word.Text))
	}
	w.Poisoned = game.Face(cmp.Or(m[1], "4")[0] - '0')
	return nil
}

// list names the rules as set reads them.
func (w *WeaponRules) list() []string {
	on := weaponRules.list(*w)
	if w.Poisoned != 0 {
		on = append(on, fmt.Sprintf("%s (%d+)", poisoned, w.Poisoned))
	}
	return on
}

// UnitAbilities names the abilities of units that the ruleset referees.
func UnitAbilities() []string { return unitAbilities.names() }

// WeaponAbilities names the rules of weapons that the ruleset referees. A weapon's
// type is Rapid Fire, Assault N, Heavy N, Pistol or Melee.
func WeaponAbilities() []string { return append(weaponRules.names(), poisoned) }

func (g glossary[T]) names() []string {
	known := make([]string, len(g))
	for i, t := range g {
		known[i] = t.name
	}
	return known
}

// set switches on what a word names. What is the kind of thing that it should be.
func (g glossary[T]) set(flags *T, word roster.Word, what string) error {
	i, err := pick(word, g.names(), what)
	if err == nil {
		*g[i].flag(flags) = true
	}
	return err
}

// list names what is switched on.
func (g glossary[T]) list(flags T) []string {
	var on []string
	for _, t := range g {
		if *t.flag(&flags) {
			on = append(on, t.name)
		}
	}
	return on
}

// pick finds a word among the known ones.
func pick(word roster.Word, known []string, what string) (int, error) {
	if i := slices.IndexFunc(known, func(name string) bool { return names.Same(name, word.Text) }); i >= 0 {
		return i, nil
	}
	hint := names.DidYouMean(word.Text, known)
	if hint == "" {
		hint = " It may be " + names.Or(known) + "."
	}
	return 0, word.Problemf("%s is not %s in classic.%s", names.Quote(word.Text), what, hint)
}
