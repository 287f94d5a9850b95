package edge

import (
	"errors"

	"umpire/engine/internal/roster"
	"umpire/engine/internal/rules"
	"umpire/engine/internal/table"
	"umpire/internal/names"
)

// statusWords are what a position may say of a unit.
var statusWords = []struct {
	word  string
	field func(*condition) *bool
}{
	{"activated", func(c *condition) *bool { return &c.Activated }},
	{"on the move", func(c *condition) *bool { return &c.OnTheMove }},
	{"dug in", func(c *condition) *bool { return &c.DugIn }},
	{"trapped", func(c *condition) *bool { return &c.Trapped }},
	{"withdrawn", func(c *condition) *bool { return &c.Withdrawn }},
	{"shadow strike", func(c *condition) *bool { return &c.Declared }},
}

const defendedWord = "defended"

func (*ruleset) Resume(p *rules.Play, position roster.Position) error {
	b := during(p)
	var problems []error
	if phase := position.Phase; phase.Text != "" && !names.Same(phase.Text, string(activationPhase)) && !names.Same(phase.Text, "movement") {
		problems = append(problems, phase.Problemf("an edge position starts in the activation phase, so leave out phase"))
	}
	for _, spec := range position.Units {
		problems = append(problems, b.checkJoined(spec), b.resumeUnit(spec))
	}
	for _, side := range rules.Sides {
		faction := position.Factions.Of(side).Text
		b.Armies.Of(side).ShadowStrike = faction == "" || names.Same(faction, brokenFaction)
		problems = append(problems, b.takeObjective(side, *position.Objectives.Of(side)))
	}
	if position.UnderWay {
		b.Priority, b.Phase = position.ToAct, activationPhase
		return errors.Join(append(problems, rules.ReadMemos(b.turnMemos(), position.Notes))...)
	}
	if err := errors.Join(problems...); err != nil {
		return err
	}
	b.beginActivations(position.ToAct)
	return nil
}

func (b battle) resumeUnit(spec roster.Unit) error {
	host := b.Table.Host(spec.ID)
	if u := b.Table.Unit(spec.ID); u != host {
		host.Suppression, u.Suppression, u.Facing = max(host.Suppression, u.Suppression), 0, host.Facing
	}
	known := []string{defendedWord}
	for _, status := range statusWords {
		known = append(known, status.word)
	}
	var problems []error
	for _, word := range spec.Status {
		i, err := lookUp("status", word, known)
		if problems = append(problems, err); i == 0 {
			b.mark(host.ID, func(c *condition) { c.Defences = 1 })
		} else {
			b.mark(host.ID, func(c *condition) { *statusWords[i-1].field(c) = true })
		}
	}
	if leader := b.firstCommander(spec.ID); leader != nil {
		leader.Points = spec.CommandPoints
	} else if spec.CommandPoints > 0 {
		problems = append(problems, spec.Source.Problemf("command_points needs a model with Command or Booby Traps in this unit"))
	}
	return errors.Join(append(problems, rules.ReadMemos(b.unitMemos(spec.ID), spec.Notes))...)
}

func (*ruleset) Describe(s *rules.State, position *roster.Position) {
	b := reading(s.Clone())
	// The count runs on below 0 while the other side has nothing to activate.
	b.Activations = max(b.Activations, 0)
	for _, side := range rules.Sides {
		if !b.Armies.Of(side).NowYouSeeMe && b.fields(side, isForsaken) {
			position.Objectives.Of(side).Text = "none"
		}
	}
	for i := range s.Table.Units {
		position.Units = append(position.Units, b.describeUnit(&s.Table.Units[i]))
	}
	position.Notes = rules.WriteMemos(b.turnMemos())
}

func (b battle) describeUnit(u *table.Unit) roster.Unit {
	spec := rules.Describe(u, func(m *table.Model) roster.Group { return b.profile(m.Ref).describe() })
	spec.Scoring = &b.Sheets[u.ID].Scoring
	c := b.condition(u.ID)
	for _, status := range statusWords {
		if *status.field(c) {
			spec.Status = append(spec.Status, roster.Word{Text: status.word})
		}
	}
	if c.Defences > 0 {
		spec.Status = append(spec.Status, roster.Word{Text: defendedWord})
	}
	if leader := b.firstCommander(u.ID); leader != nil {
		spec.CommandPoints = leader.Points
	}
	spec.Notes = rules.WriteMemos(b.unitMemos(u.ID))
	return spec
}

func (p *profile) describe() roster.Group {
	group := roster.Group{
		Name: p.Name, Profile: statsOf(modelStats, p.writeStats()), Abilities: roster.Words(writeAbilities(modelAbilityList, &p.modelAbilities)...),
		Role: roster.Word{Text: string(p.Role)}, Large: p.Large, Cost: &p.Cost,
	}
	if p.kind() != organic {
		group.Kind.Text = kindWords[p.kind()]
	}
	for _, w := range p.arms {
		group.Weapons = append(group.Weapons, roster.Weapon{
			Name: roster.Word{Text: w.Name}, Stats: statsOf(weaponStats, w.writeStats()), Abilities: roster.Words(writeAbilities(weaponAbilityList, &w.weaponAbilities)...),
		})
	}
	return group
}

func statsOf(stats, values []string) roster.Stats {
	written := make(roster.Stats, len(stats))
	for i, stat := range stats {
		written[stat] = roster.Word{Text: values[i]}
	}
	return written
}
