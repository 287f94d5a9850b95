package edge

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"umpire/engine/game"
	"umpire/engine/internal/roster"
	"umpire/engine/internal/rules"
	"umpire/internal/lists"
	"umpire/internal/names"
)

// CheckForce holds a force to its faction's list and limits. One that has no list is taken as written, at the points that it claims.
func (r *ruleset) CheckForce(s *rules.State, side game.Side, force roster.Force) (rules.Costs, error) {
	b, f := reading(s), r.listOf(side, force)
	costs := rules.Costs{Points: make([]int, len(force.Units))}
	var problems []error
	for i, spec := range force.Units {
		if costs.Points[i] = spec.Points; f != nil {
			var faults []string
			costs.Points[i], faults = r.checkUnit(f, spec)
			for _, fault := range faults {
				problems = append(problems, spec.Source.Problemf("%s: %s", s.Table.Unit(spec.ID).Name, fault))
			}
		}
		problems, costs.Worth = append(problems, b.checkJoined(spec)), costs.Worth+costs.Points[i]
	}
	if f != nil {
		costs.Faction, problems = f.Name, append(problems, b.checkLimits(f, force, costs.Points)...)
		limit := r.house.pointsLimit(f.Limits, s.Size)
		costs.Worth = (costs.Worth*r.house.pointsLimit(roster.FactionLimits{}, s.Size) + limit - 1) / limit
	} else {
		problems = append(problems, r.checkFactionKnown(force))
	}
	r.Armies.Of(side).ShadowStrike = hasShadowStrike(f)
	return costs, errors.Join(append(problems, b.checkForsaken(side), b.takeObjective(side, force.Objective))...)
}

// checkUnit prices a unit, and lists the ways in which it breaks its entry.
func (r *ruleset) checkUnit(f *roster.Faction, spec roster.Unit) (points int, faults []string) {
	unit := r.Sheets[spec.ID]
	entry := unitType(f, unit.Type)
	if entry == nil {
		return 0, []string{fmt.Sprintf("each unit needs a type from the %s list", f.Name)}
	}
	if unit.Scoring != entry.Scoring {
		faults = append(faults, "the list says which units score, so leave out scoring")
	}
	if len(spec.Abilities) > 0 || slices.ContainsFunc(spec.Groups, amended) {
		faults = append(faults, fmt.Sprintf("a unit from the %s list cannot change its models' profiles or abilities", f.Name))
	}
	points = entry.Points
	for _, rank := range entry.Ranks {
		var models []*profile
		for _, kind := range unit.ProfileOf {
			if unit.Profiles[kind].Name == rank.Type.Text {
				models = append(models, &unit.Profiles[kind])
			}
		}
		price, rankFaults := checkRank(f, rank, models)
		points, faults = points+price, append(faults, rankFaults...)
	}
	for _, p := range unit.Profiles {
		if !slices.ContainsFunc(entry.Ranks, func(k roster.Rank) bool { return k.Type.Text == p.Name }) {
			faults = append(faults, fmt.Sprintf("%s cannot hold a %s", entry.Name.Text, p.Name))
		}
	}
	return max(points, 0), slices.Compact(faults)
}

func amended(g roster.Group) bool {
	return len(g.Profile) > 0 || g.Large || g.Kind.Text != "" || g.Radius != 0 ||
		slices.ContainsFunc(g.Weapons, func(w roster.Weapon) bool { return len(w.Abilities) > 0 }) ||
		slices.ContainsFunc(g.Abilities, func(a roster.Word) bool {
			return !names.Same(a.Text, xenoSpotter) && !names.Same(a.Text, grenadeHarness)
		})
}

func checkRank(f *roster.Faction, rank roster.Rank, models []*profile) (points int, faults []string) {
	if len(models) < rank.Least || len(models) > rank.Most {
		needed := fmt.Sprintf("%d to %d", rank.Least, rank.Most)
		if rank.Least == rank.Most {
			needed = fmt.Sprintf("exactly %d", rank.Least)
		}
		faults = append(faults, fmt.Sprintf("it needs %s of %s, and has %d", needed, rank.Type.Text, len(models)))
	}
	points = max(len(models)-rank.Least, 0) * rank.Extra
	entry, _ := catalogue{f}.findModel(rank.Type) // The faction has been checked.
	loadouts := loadoutsOf(f, rank)
	taken := make([][]string, len(loadouts))
	for _, p := range models {
		chosen := slices.Clone(p.gear)
		for _, name := range roster.Texts(slices.Concat(entry.Keeps, rank.Options)) {
			if i := slices.Index(chosen, name); i >= 0 {
				points, chosen = points+price(f, name), slices.Delete(chosen, i, i+1)
			}
		}
		i := slices.IndexFunc(loadouts, func(l roster.Loadout) bool { return allows(l, chosen) })
		if i < 0 && p.misread {
			continue
		} else if i < 0 {
			faults = append(faults, fmt.Sprintf("a %s cannot carry %s; it takes %s", rank.Type.Text, listOrNothing(chosen), describeLoadouts(loadouts)))
			continue
		}
		if taken[i] = append(taken[i], strings.Join(slices.Sorted(slices.Values(chosen)), ", ")); !loadouts[i].Free {
			points += price(f, chosen...)
		}
	}
	for i, l := range loadouts {
		if l.Most > 0 && len(taken[i]) > l.Most {
			faults = append(faults, fmt.Sprintf("at most %s may take special weapons, and %d do", rules.Count(l.Most, "model", "models"), len(taken[i])))
		}
		if l.Different && len(slices.Compact(slices.Sorted(slices.Values(taken[i])))) < len(taken[i]) {
			faults = append(faults, "its special weapons must be different")
		}
	}
	return points, faults
}

func listOrNothing(gear []string) string {
	if len(gear) == 0 {
		return "nothing"
	}
	return rules.And(gear)
}

func describeLoadouts(loadouts []roster.Loadout) string {
	ways := make([]string, len(loadouts))
	for i, l := range loadouts {
		if ways[i] = listOrNothing(roster.Texts(l.From)); l.Take > 0 {
			ways[i] = fmt.Sprintf("%d of %s", l.Take, strings.Join(roster.Texts(l.From), ", "))
		}
		if len(l.Once) > 0 {
			ways[i] += " (one " + rules.And(roster.Texts(l.Once)) + " at most)"
		}
	}
	return strings.Join(ways, "; or ")
}

func (b battle) checkLimits(f *roster.Faction, force roster.Force, points []int) []error {
	var problems []error
	total, large, characters, counts := 0, 0, 0, map[string]int{}
	for i, spec := range force.Units {
		unit := b.Sheets[spec.ID]
		total += points[i]
		counts[unit.Type]++
		if unit.Profiles[0].Large {
			large += len(unit.ProfileOf)
		}
		if unit.isCharacter() {
			characters++
		}
		switch entry := unitType(f, unit.Type); {
		case entry == nil:
		case entry.Most > 0 && counts[unit.Type] > entry.Most:
			problems = append(problems, spec.Source.Problemf("a force may have only %d of %s", entry.Most, unit.Type))
		case entry.Most == 0 && unit.isCharacter() && counts[unit.Type] > 1:
			problems = append(problems, spec.Source.Problemf("a force may have only one %s", unit.Type))
		}
	}
	if limit := b.house.pointsLimit(f.Limits, b.Size); total > limit {
		problems = append(problems, fmt.Errorf("the force costs %d points, and a %s game allows %d", total, b.Size, limit))
	}
	core := lists.Map(lists.Filter(f.Units, func(u roster.UnitType) bool { return u.Core }), func(u roster.UnitType) string { return u.Name.Text })
	if !slices.ContainsFunc(core, func(name string) bool { return counts[name] > 0 }) {
		problems = append(problems, fmt.Errorf("the force needs at least one core unit (%s)", names.Or(core)))
	}
	if limit := b.house.limit(f.Limits.Characters, "most-characters"); characters > limit {
		problems = append(problems, fmt.Errorf("the force has %d characters, and may have %d", characters, limit))
	}
	if limit := b.house.limit(f.Limits.Large, "most-large"); large > limit {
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
