package classic

import (
	"cmp"
	"fmt"
	"slices"

	"umpire/engine/game"
	"umpire/engine/internal/dice"
	"umpire/engine/internal/rules"
	"umpire/engine/internal/table"
)

// pool is the models of a unit that have the same profile and gear, and the wounds dealt to them.
type pool struct {
	group  *Group
	models []*table.Model
	wounds []wound
}

// pools sorts models into their pools, in the order of dealing. The second result gives the pool that takes each wound of a round.
func (b battle) pools(models []*table.Model) (pools []pool, taker []int) {
	for nth := range models {
		m := takes(models, nth)
		i := slices.IndexFunc(pools, func(p pool) bool { return p.models[0].Unit == m.Unit && b.group(p.models[0]).Pool == b.group(m).Pool })
		if i < 0 {
			i, pools = len(pools), append(pools, pool{group: b.group(m)})
		}
		pools[i].models, taker = append(pools[i].models, m), append(taker, i)
	}
	return pools, taker
}

// health lists the wounds that each of the pool's models has left.
func (p *pool) health() []int {
	left := make([]int, len(p.models))
	for i, m := range p.models {
		left[i] = p.group.Profile.W - m.Injuries
	}
	return left
}

// spread takes a pool's unsaved wounds from what its models have left, the earlier models first. Each
// fatal wound removes a model, unhurt if it can be. The others finish a hurt model before starting on another.
func spread(left []int, fatal, plain int) {
	for range min(fatal, len(left)) {
		left[slices.Index(left, slices.Max(left))] = 0
	}
	for plain > 0 {
		weakest := -1
		for i, wounds := range left {
			if wounds > 0 && (weakest < 0 || wounds < left[weakest]) {
				weakest = i
			}
		}
		if weakest < 0 {
			return
		}
		taken := min(plain, left[weakest])
		left[weakest], plain = left[weakest]-taken, plain-taken
	}
}

// woundResult is what some wounds did.
type woundResult struct {
	wounds int
	fallen []*table.Model
	pinned bool
}

// suffer allocates wounds among models, rolls their saves and removes the casualties.
func (b battle) suffer(id game.UnitID, models []*table.Model, wounds []wound, cover game.Face, attackers table.Footprint, inMelee bool) woundResult {
	slices.SortStableFunc(wounds, dealtBefore)
	pools, taker := b.pools(models)
	for nth, w := range wounds {
		p := &pools[taker[nth%len(taker)]]
		p.wounds = append(p.wounds, w)
	}
	var result woundResult
	line := tally{quiet: b.Quiet}
	for i := range pools {
		p, fatal, plain := &pools[i], 0, 0
		for _, w := range b.rollSaves(p, cover, &line, len(pools) > 1) {
			result.pinned = result.pinned || w.pinning
			if w.slays(p.group) {
				fatal++
			} else {
				plain++
			}
		}
		if fatal+plain == 0 {
			continue
		}
		b.rankForRemoval(p.models, attackers)
		left := p.health()
		spread(left, fatal, plain)
		for j, m := range p.models {
			result.injure(m, p.group.Profile.W-m.Injuries-left[j], &p.group.Profile)
		}
	}
	b.report(game.ActSave, id, "Saves", line)
	if !inMelee || len(wounds) > 0 {
		b.bury(id, result, inMelee)
	}
	return result
}

func (t *woundResult) injure(m *table.Model, wounds int, p *Profile) {
	if wounds == 0 || m.Injuries >= p.W {
		return
	}
	t.wounds += wounds
	if m.Injuries += wounds; m.Injuries >= p.W {
		t.fallen = append(t.fallen, m)
	}
}

// rollSaves gives the wounds that a pool does not save.
func (b battle) rollSaves(p *pool, cover game.Face, line *tally, named bool) (unsaved []wound) {
	for wounds := p.wounds; len(wounds) > 0; {
		need, count := wounds[0].save(&p.group.Profile, cover), 1
		for count < len(wounds) && wounds[count].save(&p.group.Profile, cover) == need {
			count++
		}
		who := ""
		if named && !b.Quiet {
			who = b.modelName(p.models[0]) + " "
		}
		if need == impossible {
			unsaved, wounds = append(unsaved, wounds[:count]...), wounds[count:]
			line.add("%sno save against %s", who, rules.Count(count, "wound", "wounds"))
			continue
		}
		faces := b.Dice.Roll(b.side(p.models[0].Unit), need, count)
		for i, face := range faces {
			if face < need {
				unsaved = append(unsaved, wounds[i])
			}
		}
		line.add("%s(%s%s) %v → %s", who, dice.Needs(need), either(need < wounds[0].save(&p.group.Profile, 0), " cover", ""), faces,
			either(faces.AtLeast(need) == count, "saved", fmt.Sprintf("%d failed", count-faces.AtLeast(need))))
		wounds = wounds[count:]
	}
	return b.rollFeelNoPain(p, unsaved, line)
}

// rollFeelNoPain gives the unsaved wounds that a pool does not ignore.
func (b battle) rollFeelNoPain(p *pool, unsaved []wound, line *tally) []wound {
	var faces dice.Faces
	need := p.group.FeelNoPain
	unsaved = slices.DeleteFunc(unsaved, func(w wound) bool {
		if w.ignoredOn(p.group) == impossible {
			return false
		}
		faces = append(faces, b.Dice.D6(b.side(p.models[0].Unit), need))
		return faces[len(faces)-1] >= need
	})
	if faces != nil {
		line.add("%s (%s) %v → %d ignored", feelNoPain, dice.Needs(need), faces, faces.AtLeast(need))
	}
	return unsaved
}

// modelName tells a model from the others of its unit: by its group's name, and its first weapon where that is not enough.
func (b battle) modelName(m *table.Model) string {
	sheet, group := b.sheet(m.Unit), b.group(m)
	shared := slices.ContainsFunc(sheet.Groups, func(other Group) bool { return other.Name == group.Name && other.Pool != group.Pool })
	switch {
	case sheet.Character:
		return b.Table.Unit(m.Unit).Name
	case shared && len(group.Weapons) > 0:
		return cmp.Or(group.Name, "model") + " with " + group.Weapons[0].Name
	}
	return cmp.Or(group.Name, fmt.Sprintf("model %d", m.Index+1))
}

// rankForRemoval puts first the farthest from the attackers, then the highest numbered, and last those that the mission spares.
func (b battle) rankForRemoval(models []*table.Model, attackers table.Footprint) {
	type rank struct {
		spared bool
		gap    game.Length
	}
	ranks := make(map[int]rank, len(models))
	for _, m := range models {
		ranks[m.Index] = rank{b.onTable(m.Unit) && b.Mission.Spares(b.State, m), attackers.Gap(table.Footprint{m.Body})}
	}
	slices.SortFunc(models, func(m, n *table.Model) int {
		one, other := ranks[m.Index], ranks[n.Index]
		return cmp.Or(rules.TrueFirst(other.spared, one.spared), cmp.Compare(other.gap, one.gap), cmp.Compare(n.Index, m.Index))
	})
}

// bury removes the fallen, counts them towards morale, and tells the outcome.
func (b battle) bury(id game.UnitID, result woundResult, inMelee bool) {
	losses, shown := &b.record(id).Losses, b.onTable(id)
	if inMelee {
		losses.InMelee += len(result.fallen)
	} else {
		losses.Otherwise += len(result.fallen)
	}
	party := b.Table.Party(id)
	var spots []game.Point
	for _, m := range result.fallen {
		spots = append(spots, m.At)
		b.remove(m)
	}
	text := ""
	if !b.Quiet {
		text = b.outcome(id, result)
	}
	for _, u := range party {
		if u.ID != id && slices.ContainsFunc(result.fallen, func(m *table.Model) bool { return m.Unit == u.ID }) {
			text += " " + b.Name(u.ID) + " is slain."
		}
	}
	b.Tell(game.ActHarm, id, "%s", text)
	b.Annotate(game.Facts{Target: id, Casualties: len(result.fallen), Injuries: result.wounds, Destroyed: b.Table.Unit(id).Where == game.Destroyed})
	if shown && spots != nil {
		b.Draw(game.CasualtyMark, b.side(id), spots...)
	}
}

func (b battle) outcome(id game.UnitID, result woundResult) string {
	switch lost := rules.Count(len(result.fallen), "model", "models"); {
	case b.Table.Unit(id).Where == game.Destroyed:
		return fmt.Sprintf("%s loses %s and is destroyed.", b.Name(id), lost)
	case len(result.fallen) > 0:
		return fmt.Sprintf("%s loses %s, and has %d left.", b.PartyName(id), lost, len(b.Table.Members(id)))
	case result.wounds > 0:
		return fmt.Sprintf("%s takes %s, and loses no model.", b.Name(id), rules.Count(result.wounds, "wound", "wounds"))
	}
	return b.Name(id) + " is unharmed."
}

// hurtSelves resolves wounds that belong to particular models of a unit, such as those of a weapon that gets hot.
func (b battle) hurtSelves(id game.UnitID, hurts []dealt) {
	if len(hurts) == 0 {
		return
	}
	var result woundResult
	line := tally{quiet: b.Quiet}
	for _, hurt := range hurts {
		p := pool{group: b.group(hurt.model), models: []*table.Model{hurt.model}, wounds: []wound{hurt.wound}}
		if hurt.model.Fell == 0 && hurt.model.Injuries < p.group.Profile.W {
			result.injure(hurt.model, len(b.rollSaves(&p, 0, &line, true)), &p.group.Profile)
		}
	}
	b.report(game.ActSave, id, "Saves", line)
	b.bury(id, result, false)
}
