package edge

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"umpire/engine/game"
	"umpire/engine/internal/roster"
	"umpire/engine/internal/rules"
	"umpire/internal/names"
)

const brokenFaction = "Broken"

// CheckForce holds a Broken force to the faction's lists and limits. A force of any
// other faction is taken as written, at the points that it claims.
func (r *ruleset) CheckForce(s *rules.State, side game.Side, force roster.Force) (rules.Costs, error) {
	broken := names.Same(force.Faction.Text, brokenFaction) ||
		force.Faction.Text == "" && !slices.ContainsFunc(force.Units, func(u roster.Unit) bool { return r.Sheets[u.ID].Type == "" })
	b := reading(s)
	points := make([]int, len(force.Units))
	var problems []error
	for i, spec := range force.Units {
		if points[i] = spec.Points; broken {
			var faults []string
			points[i], faults = r.checkUnit(spec)
			for _, fault := range faults {
				problems = append(problems, spec.Source.Problemf("%s: %s", s.Table.Unit(spec.ID).Name, fault))
			}
		}
		problems = append(problems, b.checkJoined(spec))
	}
	if broken {
		problems = append(problems, b.checkLimits(force, points)...)
	}
	r.Armies.Of(side).ShadowStrike = broken
	return rules.Costs{Points: points, Priced: broken}, errors.Join(append(problems, b.checkForsaken(side), b.takeObjective(side, force.Objective))...)
}

// checkUnit prices a unit, and lists the ways in which it breaks its entry.
func (r *ruleset) checkUnit(spec roster.Unit) (points int, faults []string) {
	unit := r.Sheets[spec.ID]
	entry, err := catalogue().findUnit(roster.Word{Text: unit.Type})
	if unit.Type == "" || err != nil {
		return 0, []string{"a Broken unit needs a type from the Broken list"}
	}
	if unit.Scoring != entry.Core {
		faults = append(faults, "core units score and others do not, so leave out scoring")
	}
	if len(spec.Abilities) > 0 || slices.ContainsFunc(spec.Groups, amended) {
		faults = append(faults, "a Broken unit cannot change its models' profiles or abilities")
	}
	points = r.house.number(entry.Points)
	for _, rank := range entry.Ranks {
		var models []*profile
		for _, kind := range unit.ProfileOf {
			if unit.Profiles[kind].Name == rank.Model {
				models = append(models, &unit.Profiles[kind])
			}
		}
		price, rankFaults := r.checkRank(rank, models)
		points, faults = points+price, append(faults, rankFaults...)
	}
	for _, p := range unit.Profiles {
		if !slices.ContainsFunc(entry.Ranks, func(k rank) bool { return k.Model == p.Name }) {
			faults = append(faults, fmt.Sprintf("%s cannot hold a %s", entry.Name, p.Name))
		}
	}
	return points, slices.Compact(faults)
}

func amended(g roster.Group) bool {
	return len(g.Profile) > 0 || g.Large || g.Kind.Text != "" || g.Radius != 0 ||
		slices.ContainsFunc(g.Weapons, func(w roster.Weapon) bool { return len(w.Abilities) > 0 }) ||
		slices.ContainsFunc(g.Abilities, func(a roster.Word) bool {
			return !names.Same(a.Text, xenoSpotter) && !names.Same(a.Text, grenadeHarness)
		})
}

func (r *ruleset) checkRank(rank rank, models []*profile) (points int, faults []string) {
	if len(models) < rank.Least || len(models) > rank.Most {
		needed := fmt.Sprintf("%d to %d", rank.Least, rank.Most)
		if rank.Least == rank.Most {
			needed = fmt.Sprintf("exactly %d", rank.Least)
		}
		faults = append(faults, fmt.Sprintf("it needs %s of %s, and has %d", needed, rank.Model, len(models)))
	}
	points = max(len(models)-rank.Least, 0) * rank.Extra
	entry, _ := catalogue().findModel(roster.Word{Text: rank.Model})
	taken := make([][]string, len(rank.Loadouts))
	for _, p := range models {
		chosen := slices.Clone(p.gear)
		for _, name := range slices.Concat(entry.Keeps, rank.Options) {
			if i := slices.Index(chosen, name); i >= 0 {
				points, chosen = points+r.price([]string{name}), slices.Delete(chosen, i, i+1)
			}
		}
		i := slices.IndexFunc(rank.Loadouts, func(l loadout) bool { return l.allows(chosen) })
		if i < 0 && p.misread {
			continue
		} else if i < 0 {
			faults = append(faults, fmt.Sprintf("a %s cannot carry %s; it takes %s", rank.Model, rules.And(chosen), rank.describe()))
			continue
		}
		if taken[i] = append(taken[i], chosen[0]); !rank.Loadouts[i].Free {
			points += r.price(chosen)
		}
	}
	for i, l := range rank.Loadouts {
		if l.Most > 0 && len(taken[i]) > l.Most {
			faults = append(faults, fmt.Sprintf("at most %d models may take special weapons, and %d do", l.Most, len(taken[i])))
		}
		if l.Different && len(slices.Compact(slices.Sorted(slices.Values(taken[i])))) < len(taken[i]) {
			faults = append(faults, "its special weapons must be different")
		}
	}
	return points, faults
}

func (l loadout) allows(gear []string) bool {
	for i, name := range gear {
		if !slices.Contains(l.From, name) || slices.Contains(l.Once, name) && slices.Contains(gear[:i], name) {
			return false
		}
	}
	return len(gear) == l.Take
}

func (k rank) describe() string {
	ways := make([]string, len(k.Loadouts))
	for i, l := range k.Loadouts {
		ways[i] = fmt.Sprintf("%d of %s", l.Take, strings.Join(l.From, ", "))
		if len(l.Once) > 0 {
			ways[i] += " (one " + rules.And(l.Once) + " at most)"
		}
	}
	return strings.Join(ways, "; or ")
}

func (b battle) checkLimits(force roster.Force, points []int) []error {
	var problems []error
	var characters []string
	total, large, core := 0, 0, false
	for i, spec := range force.Units {
		unit := b.Sheets[spec.ID]
		total, core = total+points[i], core || unit.Scoring
		if unit.Profiles[0].Large {
			large += len(unit.ProfileOf)
		}
		if unit.isCharacter() {
			if slices.Contains(characters, unit.Type) {
				problems = append(problems, spec.Source.Problemf("a force may have only one %s", unit.Type))
			}
			characters = append(characters, unit.Type)
		}
	}
	if limit := b.house[string(b.Size)+"-points"]; total > limit {
		problems = append(problems, fmt.Errorf("the force costs %d points, and a %s game allows %d", total, b.Size, limit))
	}
	if !core {
		problems = append(problems, errors.New("the force needs at least one core unit (Broken Rabble)"))
	}
	if limit := b.house["most-characters"]; len(characters) > limit {
		problems = append(problems, fmt.Errorf("the force has %d characters, and may have %d", len(characters), limit))
	}
	if limit := b.house["most-large"]; large > limit {
		problems = append(problems, fmt.Errorf("the force has %d large models, and may have %d", large, limit))
	}
	return problems
}

// fields reports whether any model in a side's force list, living or not, passes a test.
func (b battle) fields(side game.Side, test func(*profile) bool) bool {
	for _, u := range b.Table.Units {
		for _, m := range u.Models {
			if u.Side == side && test(b.profile(m.Ref)) {
				return true
			}
		}
	}
	return false
}

func isForsaken(p *profile) bool { return p.Forsaken }

func (b battle) checkForsaken(side game.Side) error {
	if b.fields(side, isForsaken) && b.fields(side, func(p *profile) bool { return p.SARA || p.Jackal }) {
		return errors.New("a Forsaken model cannot be in the same force as a SARA or Jackal model")
	}
	return nil
}

func (b battle) checkJoined(spec roster.Unit) error {
	if spec.Joined == 0 {
		return nil
	}
	if refusal := b.mayJoin(spec.ID, spec.Joined); refusal != nil {
		return spec.Source.Problemf("%s", refusal.Why)
	}
	return nil
}
