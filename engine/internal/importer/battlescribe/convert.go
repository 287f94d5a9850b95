package battlescribe

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"umpire/engine/game"
	"umpire/engine/internal/roster"
	"umpire/engine/internal/ruleset/classic"
	"umpire/internal/names"
)

const (
	// mostQuickPoints lies between the ready-made forces of the two sizes.
	mostQuickPoints = 350
	maxSelections   = 5000
	maxProfiles     = 100 // of one selection
	maxNotes        = 2000
)

// Army is a roster as a force.
type Army struct {
	Force roster.Force
	// Listed are the units as the roster has them. The force has one for each vehicle of a squadron.
	Listed []game.UnitReport
}

type converter struct {
	notes
	Army
	// named holds the roster's model profiles, by nameKey.
	named map[string]*profile
	// weapons holds its weapons' profiles, by the weaponKey of each and of its entry.
	weapons map[string]*profile
	models  int
}

// Read converts a roster in any dialect, packed or not.
func Read(file []byte) (Army, error) {
	l, err := parse(file)
	if err != nil {
		return Army{}, err
	}
	top, rules, err := flatten(l.Forces, 0)
	if err != nil {
		return Army{}, err
	}
	c := &converter{notes: notes{seen: map[string]bool{}}, named: map[string]*profile{}, weapons: map[string]*profile{}}
	if err := c.survey(top, l.System); err != nil {
		return Army{}, err
	}
	var entries []*selection
	for _, s := range top {
		s.typeFromCategories(nil)
		c.retype(s, s, nil)
		s.walk(c.countModels)
		entries = append(entries, c.divide(s)...)
	}
	extras := 0.0
	for _, s := range entries {
		bodies := findBodies(s)
		if len(bodies) == 0 && s.Type.is("unit") && s.cost() > 0 {
			bodies = []*body{{selection: s}}
		}
		if len(bodies) == 0 {
			extras += c.option(s)
		} else if err := c.entry(s, bodies); err != nil {
			return Army{}, err
		}
	}
	for _, rule := range rules {
		c.noEffect(rule.Name)
	}
	return c.finish(l, whole(extras))
}

func whole(points float64) int { return int(math.Round(points)) }

// survey refuses a roster that is too large or is for another game.
func (c *converter) survey(top []*selection, system text) error {
	selections, profiles, later := 0, 0, false
	for _, s := range top {
		s.walk(func(s *selection) {
			selections, profiles = selections+1, max(profiles, len(s.Profiles))
			later = later || slices.ContainsFunc(s.Profiles, func(p profile) bool { return p.isOfLaterGame() })
			for _, p := range s.profiles(infantry, vehicle) {
				c.named[nameKey(p.Name)] = p
			}
			if own := s.profiles(weapon); len(own) == 1 {
				if c.weapons[weaponKey(own[0].Name)] = own[0]; !s.holdsModels() {
					c.weapons[weaponKey(s.Name)] = own[0]
				}
			}
		})
	}
	const wanted = "Umpire reads rosters whose models have WS, BS, S, T, W, I, A, Ld and Save, and no Move"
	game := cmp.Or(system, "a game that it does not name")
	switch {
	case len(top) == 0:
		return fmt.Errorf("this roster for %s has no units", game)
	case later:
		return fmt.Errorf("this roster is for %s, which Umpire does not referee. %s", game, wanted)
	case len(c.named) == 0:
		return fmt.Errorf("this roster is for %s, and has no model that Umpire can referee. %s", game, wanted)
	case selections > maxSelections:
		return fmt.Errorf("the roster has %d selections, and the limit is %d", selections, maxSelections)
	case profiles > maxProfiles:
		return fmt.Errorf("a selection has %d profiles, and the limit is %d", profiles, maxProfiles)
	}
	return nil
}

// option notes a top selection that is no unit, such as an allegiance, and gives its cost.
func (c *converter) option(top *selection) float64 {
	top.walk(func(s *selection) {
		if len(s.Selections)+len(s.Rules)+len(s.Profiles) == 0 && !isBookkeeping(top.Name) {
			c.noEffect(s.Name)
		}
		for _, rule := range s.Rules {
			if _, known := unitAbility(rule.Name); known {
				c.note(rule.Name, "%s does not give it to any unit", s.Name)
			} else {
				c.noEffect(rule.Name)
			}
		}
		for _, p := range s.Profiles {
			c.noEffect(p.Name)
		}
	})
	if top.cost() != 0 {
		c.aside(top.Name, "it is not a unit, so its %v points are counted with the first unit", top.cost())
	}
	return top.cost()
}

func (c *converter) finish(l *list, extras int) (Army, error) {
	force := &c.Force
	if len(force.Units) > roster.MaxNewUnits {
		return Army{}, fmt.Errorf("the roster makes %d units, with one for each vehicle, and the limit is %d", len(force.Units), roster.MaxNewUnits)
	}
	force.Units[0].Points = min(max(force.Units[0].Points+extras, 0), mostNumber)
	c.Listed[0].Points = max(c.Listed[0].Points+extras, 0)
	points := 0
	for _, unit := range force.Units {
		points += unit.Points
	}
	if stated, err := l.points().number("cost", l.Name); err == nil && stated != 0 && whole(stated) != points {
		c.aside("Points", "the roster says %v, and its units come to %d", stated, points)
	}
	if !slices.ContainsFunc(force.Units, func(u roster.Unit) bool { return *u.Scoring }) {
		c.guess("Troops", "the roster has none on foot, so no unit is scoring")
	}
	force.Name, force.Rules, force.Size = string(l.Name), word(classic.ID), game.Quick
	if l.Name.is("New Roster") {
		force.Name = "" // BattleScribe calls every roster that at first.
	}
	if points > mostQuickPoints {
		force.Size = game.Standard
	}
	force.NumberNamesakes()
	if force.Ignored = c.lines(); len(force.Ignored) > maxNotes {
		return Army{}, fmt.Errorf("the roster has more than the limit of %d rules that Umpire does not referee", maxNotes)
	}
	return c.Army, nil
}

func errTooManyWeapons(name text) error {
	return fmt.Errorf("%s has more than the limit of %d weapons", names.Quote(string(name)), mostCarried)
}
