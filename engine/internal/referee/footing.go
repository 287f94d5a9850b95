package referee

import (
	"slices"
	"strconv"
	"strings"

	"umpire/engine/game"
	"umpire/engine/internal/rules"
	"umpire/engine/internal/table"
)

// mostMenuLines is how many pairs of a model and an enemy are looked at for each place in a menu.
const mostMenuLines = 1000

// footingOf gives nil for a unit that is not on the table.
func footingOf(s *rules.State, id game.UnitID) *game.Footing { return footingBy(s, id, canShoot) }

func footingBy(s *rules.State, id game.UnitID, canShoot func(s *rules.State, firer, target game.UnitID) bool) *game.Footing {
	u := s.Table.Host(id)
	if u == nil || u.Where != game.OnTable {
		return nil
	}
	s = s.Shared()
	s.Unread = true
	footing := &game.Footing{Unit: u.ID, InCover: s.Ruleset.InCover(s, u.ID)}
	own := s.Table.Footprint(u.ID)
	for _, enemy := range s.EnemiesByDistance(u.ID) {
		if inRange(s, u.ID, enemy) && canShoot(s, u.ID, enemy) {
			footing.InRange = append(footing.InRange, enemy)
		}
		// Suppression can be rallied off before a unit acts, so it makes no enemy harmless.
		if ready := s.Ruleset.Readiness(s, enemy); ready.Engaged || ready.Steady == 0 && s.Table.Unit(enemy).Suppression == 0 {
			continue
		}
		if shoots := canShoot(s, enemy, u.ID); shoots && inRange(s, enemy, u.ID) {
			footing.ExposedTo = append(footing.ExposedTo, enemy)
		} else if shoots {
			footing.LongShots = append(footing.LongShots, enemy)
		}
		if reach := s.Ruleset.Ranges(s, enemy).Charge; reach > 0 && own.Gap(s.Table.Footprint(enemy)) <= reach {
			footing.Chargers = append(footing.Chargers, enemy)
		}
	}
	footing.Summary = footingSummary(s, footing)
	return footing
}

// inRange reports whether a target is within a unit's longest effective range.
func inRange(s *rules.State, firer, target game.UnitID) bool {
	return s.Table.Footprint(firer).Gap(s.Table.Footprint(target)) <= s.Ruleset.Ranges(s, firer).Shot
}

// mayAim is a quick test that a shot may be possible.
func mayAim(s *rules.State, firer, target game.UnitID) bool {
	to := s.Table.Footprint(target)
	return slices.ContainsFunc(s.Table.Footprint(firer), func(b table.Body) bool { return s.Table.SeesAny(b.At, to) }) || firesBlind(s, firer)
}

func firesBlind(s *rules.State, id game.UnitID) bool { return s.Ruleset.Ranges(s, id).Blind > 0 }

func canShoot(s *rules.State, firer, target game.UnitID) bool {
	if !mayAim(s, firer, target) {
		return false
	}
	_, refusal := s.Ruleset.Fire(s, firer, target, false)
	return refusal == nil
}

// seemsInSight stands in for canShoot on a crowded table. It looks from and to only the first, middle and last models.
func seemsInSight(s *rules.State, firer, target game.UnitID) bool {
	few := func(id game.UnitID) table.Footprint {
		all := s.Table.Footprint(id)
		return slices.Compact(table.Footprint{all[0], all[len(all)/2], all[len(all)-1]})
	}
	to := few(target)
	return inRange(s, firer, target) && (firesBlind(s, firer) || slices.ContainsFunc(few(firer), func(b table.Body) bool { return s.Table.SeesAny(b.At, to) }))
}

// amongCover reports whether most of a unit stands in terrain that gives cover, whether or not the unit gains by it.
func amongCover(s *rules.State, id game.UnitID) bool {
	bodies, inside := s.Table.Footprint(id), 0
	for _, body := range bodies {
		if s.Table.CoverAt(body.At) > 0 {
			inside++
		}
	}
	return 2*inside > len(bodies)
}

func footingSummary(s *rules.State, f *game.Footing) string {
	text := "It ends in the open."
	if f.InCover {
		text = "It ends in cover."
	} else if amongCover(s, f.Unit) {
		text = "It has no cover there."
	}
	if len(f.ExposedTo)+len(f.LongShots) == 0 {
		text += " No enemy can shoot back without moving."
	}
	if len(f.ExposedTo) > 0 {
		text += " " + someUnits(s, f.ExposedTo, 3) + " can shoot back."
	}
	if len(f.LongShots) > 0 {
		text += " " + someUnits(s, f.LongShots, 1) + " can shoot at long range only."
	}
	if len(f.Chargers) > 0 {
		text += " " + someUnits(s, f.Chargers, 3) + " could charge it."
	}
	return strings.ReplaceAll(text, ". units ", ". Units ")
}

// footingWords gives a footing in few enough words for a menu.
func footingWords(s *rules.State, f *game.Footing, withRange bool) []string {
	words := []string{"in the open"}
	if f.InCover {
		words[0] = "in cover"
	} else if amongCover(s, f.Unit) {
		words[0] = "no cover"
	}
	if withRange && len(f.InRange) > 0 {
		if slices.Equal(f.InRange, f.ExposedTo) {
			return append(words, "can shoot and be shot by "+someUnits(s, f.InRange, 1))
		}
		words = append(words, "in range of "+someUnits(s, f.InRange, 1))
	}
	switch {
	case len(f.ExposedTo) > 0:
		return append(words, "can be shot by "+someUnits(s, f.ExposedTo, 1))
	case len(f.LongShots) > 0:
		return append(words, "can be shot only at long range")
	default:
		return append(words, "cannot be shot")
	}
}

// someUnits names up to so many units, and gives only the numbers of more.
func someUnits(s *rules.State, ids []game.UnitID, named int) string {
	words := make([]string, len(ids))
	for i, id := range slices.Sorted(slices.Values(ids)) {
		if words[i] = strconv.Itoa(int(id)); len(ids) <= named {
			words[i] = s.Name(id)
		}
	}
	if len(ids) > named {
		return "units " + rules.And(words)
	}
	return rules.And(words)
}

// described adds the unit's footing to a destination.
func (d destination) described() game.Choice {
	choice, u, test := d.Choice, d.after.Table.Host(d.Order.Unit()), canShoot
	if len(d.after.Table.Members(u.ID))*len(d.after.Table.Bodies(u.Side.Other())) > mostMenuLines {
		test = seemsInSight
	}
	choice.Footing = footingBy(d.after, u.ID, test)
	choice.Detail = strings.Join(append([]string{d.At.Square()}, footingWords(d.after, choice.Footing, choice.Order.Target == 0)...), ", ")
	if d.Detail != "" {
		choice.Detail = d.Detail + "; " + choice.Detail
	}
	return choice
}
