package classic

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"umpire/engine/game"
	"umpire/engine/internal/rules"
	"umpire/engine/internal/table"
)

// Counts says how a unit counts near an objective.
func (r *Rules) Counts(s *rules.State, id game.UnitID) rules.Counts {
	i := r.index(s.Table.Host(id).ID)
	return rules.Counts{Scoring: r.Sheets[i].Scoring, Routed: r.Records[i].FallingBack}
}

// Status describes a unit together with any characters that have joined it.
func (r *Rules) Status(s *rules.State, id game.UnitID) rules.Status {
	b := reading(s)
	id = s.Table.Host(id).ID
	record := b.record(id)
	status := rules.Status{Counts: r.Counts(s, id), Acted: b.hasPassed(id)}
	for _, badge := range [...]struct {
		shown bool
		game.Badge
	}{
		{b.locked(id), game.Badge{Name: "locked", Icon: game.SwordsIcon}},
		{record.FallingBack, game.Badge{Name: "falling back", Icon: game.FleeIcon}},
		{record.Grounded > 0, game.Badge{Name: "grounded", Icon: game.ShieldIcon}},
		{record.Damage.Immobilised, game.Badge{Name: "immobilised", Icon: game.StopIcon}},
		{record.Damage.Stunned > 0, game.Badge{Name: "stunned", Icon: game.StopIcon}},
		{record.Damage.Shaken > 0, game.Badge{Name: "shaken", Icon: game.SilenceIcon}},
		{len(record.Damage.Disarmed) > 0 && len(b.guns(id)) == 0, game.Badge{Name: "disarmed", Icon: game.SilenceIcon}},
		{record.Driven > b.v.CombatSpeed, game.Badge{Name: either(b.flatOut(id), "flat out", "cruising"), Icon: game.RunIcon}},
		{record.Boosted, game.Badge{Name: "boosted", Icon: game.RunIcon}},
		{record.Smoking, game.Badge{Name: "in smoke", Icon: game.ShieldIcon}},
	} {
		if badge.shown && s.Table.Unit(id).Where != game.Destroyed {
			status.Badges = append(status.Badges, badge.Badge)
		}
	}
	return status
}

// Ranges is how far a unit can affect the table in one of its turns.
func (r *Rules) Ranges(s *rules.State, id game.UnitID) rules.Ranges {
	b := reading(s)
	id = s.Table.Host(id).ID
	gait := b.gait(id)
	ranges := rules.Ranges{Walk: max(gait.walk, gait.flight), Difficult: 1, EnemyGap: b.v.EnemyGap, Flies: gait.flight > 0 || b.sheet(id).Skimmer}
	ranges.WalkName, ranges.RunName = "move", "run"
	damage := &b.record(id).Damage
	for _, m := range s.Table.Members(id) {
		for i, w := range b.group(m).Weapons {
			if !b.usable(m, i) {
				continue
			}
			if ranges.Shot = max(ranges.Shot, b.reach(&w)); w.Barrage {
				ranges.Blind = max(ranges.Blind, w.Range)
			}
		}
	}
	switch {
	case damage.Immobilised:
		ranges.Walk = 0
	case b.drives(id):
		ranges.Walk, ranges.Run = b.firingSpeed(id), b.topSpeed(id)
	default:
		ranges.Run, ranges.Charge = ranges.Walk+cmp.Or(gait.boost, most(b.v.Run)), ranges.Walk+gait.assault
		if b.fleet(id) && gait.boost == 0 {
			ranges.Charge += most(b.v.Run)
		}
	}
	return ranges
}

// Card describes a unit in full: its condition, its models and then its weapons.
func (r *Rules) Card(s *rules.State, id game.UnitID) game.Card {
	b, host := reading(s), s.Table.Host(id)
	card := game.Card{Title: b.PartyName(host.ID), Lines: []string{b.situation(host)}}
	var weapons []string
	for _, u := range s.Table.Party(host.ID) {
		sheet, first := b.sheet(u.ID), 0
		for i := range sheet.Groups {
			group := &sheet.Groups[i]
			if line := b.groupLine(u, group, u.Models[first:first+group.Count]); line != "" {
				card.Lines = append(card.Lines, line)
				for _, w := range group.Weapons {
					if line := w.line(); !slices.Contains(weapons, line) {
						weapons = append(weapons, line)
					}
				}
			}
			first += group.Count
		}
		if abilities := sheet.list(); len(abilities) > 0 {
			card.Lines = append(card.Lines, fmt.Sprintf("%s has %s.", u.Name, rules.And(abilities)))
		}
	}
	card.Lines = append(card.Lines, weapons...)
	return card
}

func (b battle) situation(u *table.Unit) string {
	status, record := b.r.Status(b.State, u.ID), b.record(u.ID)
	var parts []string
	switch {
	case u.Carrier != 0:
		parts = append(parts, "In "+b.Name(u.Carrier))
	case u.Where == game.OnTable:
		parts = append(parts, "At "+b.Whereabouts(u.ID))
	case u.Where == game.InReserve:
		parts = append(parts, either(record.Turn.Due, "Due now, to arrive ", "In reserve, to arrive ")+arrivalWords[b.arrival(u.ID)])
	default:
		parts = append(parts, either(u.Where == game.Destroyed, "Destroyed", "Not yet deployed"))
	}
	if v := b.sheet(u.ID).Vehicle; v != nil {
		parts = append(parts, fmt.Sprintf("facing %v; armour %d front, %d side, %d rear", u.Facing, v.Front, v.Side, v.Rear))
		if v.Capacity > 0 {
			parts = append(parts, fmt.Sprintf("holds %d", v.Capacity))
		}
	}
	if riders := b.passengers(u.ID); riders != 0 {
		parts = append(parts, "carries "+b.PartyName(riders))
	}
	for _, badge := range status.Badges {
		parts = append(parts, badge.Name)
	}
	if record.SmokeUsed && !record.Smoking {
		parts = append(parts, "has used its smoke launchers")
	}
	if record.Turn.Moved && b.side(u.ID) == b.r.Active {
		parts = append(parts, "has moved")
	}
	if _, clause := record.Turn.Spent.reason(); record.Turn.Spent != "" {
		parts = append(parts, clause)
	}
	return strings.Join(append(parts, either(status.Scoring, "a scoring unit.", "not a scoring unit.")), "; ")
}

// groupLine describes a group's survivors, or gives "".
func (b battle) groupLine(u *table.Unit, group *Group, models []table.Model) string {
	var numbers, gear []string
	for _, m := range models {
		if number := strconv.Itoa(m.Index + 1); m.Fell == 0 && m.Injuries > 0 {
			numbers = append(numbers, fmt.Sprintf("%s (%s lost)", number, rules.Count(m.Injuries, "wound", "wounds")))
		} else if m.Fell == 0 {
			numbers = append(numbers, number)
		}
	}
	if numbers == nil {
		return ""
	}
	for i, w := range group.Weapons {
		gear = append(gear, w.Name+b.weaponState(u.ID, models, i))
	}
	gear = append(gear, b.sheet(u.ID).ownTraits(group)...)
	who := either(len(numbers) == 1, "Model ", "Models ") + strings.Join(numbers, ", ")
	if len(u.Models) == 1 {
		who = u.Name + strings.TrimPrefix(numbers[0], "1")
	} else if group.Name != "" {
		who += ", " + group.Name
	}
	return fmt.Sprintf("%s: %s; %s.", who, figureList(group.Profile.written(b.isVehicle(u.ID))), either(gear == nil, "unarmed", rules.And(gear)))
}

// weaponState says that a group's weapon is destroyed, or which of its models have used it up.
func (b battle) weaponState(id game.UnitID, models []table.Model, weapon int) string {
	if b.record(id).Damage.lost(weapon) {
		return " (destroyed)"
	}
	var used []string
	for i := range models {
		if m := &models[i]; m.Fell == 0 && !b.usable(m, weapon) {
			used = append(used, strconv.Itoa(m.Index+1))
		}
	}
	if used == nil {
		return ""
	}
	return either(len(models) == 1, " (used)", " (used by "+rules.And(used)+")")
}

func figureList(list []figure) string {
	words := make([]string, len(list))
	for i, f := range list {
		words[i] = f.name + " " + f.text
	}
	return strings.Join(words, ", ")
}

func (w *Weapon) line() string {
	list := w.shown()
	kind := list[len(list)-1].text
	return fmt.Sprintf("%s: %s, %s.", w.Name, figureList(list[:len(list)-1]), strings.Join(append([]string{kind}, w.list()...), ", "))
}
