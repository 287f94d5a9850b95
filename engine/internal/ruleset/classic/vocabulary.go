package classic

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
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

// footAbilities are for any unit but a vehicle.
var footAbilities = glossary[Abilities]{
	{"Independent Character", func(a *Abilities) *bool { return &a.Character }},
	{"Jump Infantry", func(a *Abilities) *bool { return &a.Jump }},
	{"Jet Pack", func(a *Abilities) *bool { return &a.JetPack }},
	{"Bikes", func(a *Abilities) *bool { return &a.Bikes }},
	{"Jetbikes", func(a *Abilities) *bool { return &a.Jetbikes }},
	{"Beasts", func(a *Abilities) *bool { return &a.Beasts }},
	{"Monstrous Creature", func(a *Abilities) *bool { return &a.Monstrous }},
	{"Fearless", func(a *Abilities) *bool { return &a.Fearless }},
	{"Stubborn", func(a *Abilities) *bool { return &a.Stubborn }},
	{"Counter-attack", func(a *Abilities) *bool { return &a.CounterAttack }},
	{"Skilled Rider", func(a *Abilities) *bool { return &a.SkilledRider }},
}

var vehicleAbilities = glossary[Abilities]{
	{"Tank", func(a *Abilities) *bool { return &a.Tank }},
	{"Walker", func(a *Abilities) *bool { return &a.Walker }},
	{"Fast", func(a *Abilities) *bool { return &a.Fast }},
	{"Skimmer", func(a *Abilities) *bool { return &a.Skimmer }},
	{"Open-topped", func(a *Abilities) *bool { return &a.OpenTopped }},
	{"Assault Vehicle", func(a *Abilities) *bool { return &a.AssaultVehicle }},
	{"Assault Launchers", func(a *Abilities) *bool { return &a.Launchers }},
	{"Extra Armour", func(a *Abilities) *bool { return &a.ExtraArmour }},
	{"Ceramite", func(a *Abilities) *bool { return &a.Ceramite }},
	{"Dozer Blade", func(a *Abilities) *bool { return &a.DozerBlade }},
	{"Machine Spirit", func(a *Abilities) *bool { return &a.MachineSpirit }},
	{"Smoke Launchers", func(a *Abilities) *bool { return &a.Smoke }},
	{"Repair", func(a *Abilities) *bool { return &a.Repair }},
}

var unitAbilities = slices.Concat(footAbilities, vehicleAbilities, glossary[Abilities]{
	{"Deep Strike", func(a *Abilities) *bool { return &a.DeepStrike }},
	{"Infiltrators", func(a *Abilities) *bool { return &a.Infiltrators }},
	{"Scouts", func(a *Abilities) *bool { return &a.Scouts }},
	{"Grenades", func(a *Abilities) *bool { return &a.Grenades }},
	{"Charges", func(a *Abilities) *bool { return &a.Charges }},
	{"Fleet", func(a *Abilities) *bool { return &a.Fleet }},
	{"Move Through Cover", func(a *Abilities) *bool { return &a.MoveThroughCover }},
	{"Slow and Purposeful", func(a *Abilities) *bool { return &a.Slow }},
	{"Stealth", func(a *Abilities) *bool { return &a.Stealth }},
})

var modelTraits = glossary[Traits]{
	{"Melta Bombs", func(t *Traits) *bool { return &t.MeltaBombs }},
	{"Eternal Warrior", func(t *Traits) *bool { return &t.EternalWarrior }},
	{"Relentless", func(t *Traits) *bool { return &t.Relentless }},
	{"Furious Charge", func(t *Traits) *bool { return &t.FuriousCharge }},
	{"Rage", func(t *Traits) *bool { return &t.Rage }},
	{"Tank Hunters", func(t *Traits) *bool { return &t.TankHunters }},
	{"Bulky", func(t *Traits) *bool { return &t.Bulky }},
	{"Terminator Armour", func(t *Traits) *bool { return &t.Terminator }},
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
	{"Lightning Claw", func(w *WeaponRules) *bool { return &w.LightningClaw }},
	{"Ordnance", func(w *WeaponRules) *bool { return &w.Ordnance }},
	{"Sniper", func(w *WeaponRules) *bool { return &w.Sniper }},
	{"Lance", func(w *WeaponRules) *bool { return &w.Lance }},
	{"Barrage", func(w *WeaponRules) *bool { return &w.Barrage }},
	{"One Shot", func(w *WeaponRules) *bool { return &w.OneShot }},
	{"Master-crafted", func(w *WeaponRules) *bool { return &w.MasterCrafted }},
	{"Ignores Cover", func(w *WeaponRules) *bool { return &w.IgnoresCover }},
	{"Instant Death", func(w *WeaponRules) *bool { return &w.InstantDeath }},
}

// The abilities that take a roll in brackets.
const feelNoPain, poisoned = "Feel No Pain", "Poisoned"

const firePoints = "Fire Points"

var firePointsPattern = regexp.MustCompile(`^fire points? ?\(? ?([1-9]\d?) ?\)?$`)

func isFirePoints(ability string) bool { return strings.HasPrefix(names.Fold(ability), "fire point") }

var rollPattern = regexp.MustCompile(`^ ?\(? ?(?:([2-6]) ?\+?)? ?\)?$`)

// readRoll reads the roll after an ability's name. With none it is 4+.
func readRoll(word roster.Word, name string) (game.Face, error) {
	m := rollPattern.FindStringSubmatch(strings.TrimPrefix(names.Fold(word.Text), names.Fold(name)))
	if m == nil {
		return 0, word.Problemf("%s needs a roll from 2+ to 6+, as in %s (4+)", names.Quote(word.Text), name)
	}
	return game.Face(cmp.Or(m[1], "4")[0] - '0'), nil
}

func withRoll(on []string, name string, roll game.Face) []string {
	if roll == 0 {
		return on
	}
	return append(on, fmt.Sprintf("%s (%d+)", name, roll))
}

// set switches on the rule that a word names.
func (w *WeaponRules) set(word roster.Word) (err error) {
	if !strings.HasPrefix(names.Fold(word.Text), "poison") {
		return weaponRules.set(w, word, "a weapon's ability")
	}
	w.Poisoned, err = readRoll(word, poisoned)
	return err
}

// list names the rules as set reads them.
func (w *WeaponRules) list() []string { return withRoll(weaponRules.list(*w), poisoned, w.Poisoned) }

// set switches on the trait that a word names.
func (t *Traits) set(word roster.Word) error {
	if !strings.HasPrefix(names.Fold(word.Text), names.Fold(feelNoPain)) {
		return modelTraits.set(t, word, "a model's ability")
	}
	roll, err := readRoll(word, feelNoPain)
	t.FeelNoPain = min(cmp.Or(t.FeelNoPain, roll), roll)
	return err
}

func (t *Traits) list() []string { return withRoll(modelTraits.list(*t), feelNoPain, t.FeelNoPain) }

// set switches on the ability that a word names.
func (a *Abilities) set(word roster.Word) error {
	if IsTrait(word.Text) {
		return a.Traits.set(word)
	}
	if isFirePoints(word.Text) {
		m := firePointsPattern.FindStringSubmatch(names.Fold(word.Text))
		if m == nil {
			return word.Problemf("%s needs a number from 1 to 99, as in %s (2)", names.Quote(word.Text), firePoints)
		}
		a.FirePoints, _ = strconv.Atoi(m[1]) // The pattern admits only digits.
		return nil
	}
	i, err := pick(word, UnitAbilities(), "a unit's ability")
	if err == nil {
		*unitAbilities[i].flag(a) = true
	}
	return err
}

func (a *Abilities) list() []string {
	on := unitAbilities.list(*a)
	if a.FirePoints > 0 {
		on = append(on, fmt.Sprintf("%s (%d)", firePoints, a.FirePoints))
	}
	return append(on, a.Traits.list()...)
}

// ownTraits names what a group has and its whole unit does not.
func (s *Sheet) ownTraits(g *Group) []string {
	shared := s.Traits.list()
	return slices.DeleteFunc(g.list(), func(name string) bool { return slices.Contains(shared, name) })
}

// IsTrait reports whether a model may have an ability when the rest of its unit does not.
func IsTrait(ability string) bool {
	return strings.HasPrefix(names.Fold(ability), names.Fold(feelNoPain)) || modelTraits.has(ability)
}

// Suits reports whether an ability may be given to a vehicle, or else to a unit that is not one.
func Suits(ability string, vehicle bool) bool {
	if vehicle {
		return !footAbilities.has(ability)
	}
	return !vehicleAbilities.has(ability) && !isFirePoints(ability)
}

// UnitAbilities names the abilities of units that the ruleset referees.
func UnitAbilities() []string {
	return slices.Concat(unitAbilities.names(), modelTraits.names(), []string{feelNoPain, firePoints})
}

// WeaponAbilities names the rules of weapons that the ruleset referees. A weapon's
// type is Rapid Fire, Assault N, Heavy N, Pistol or Melee.
func WeaponAbilities() []string { return append(weaponRules.names(), poisoned) }

func (g glossary[T]) has(word string) bool {
	return slices.ContainsFunc(g, func(t term[T]) bool { return names.Same(t.name, word) })
}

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
