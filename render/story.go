package render

import (
	"fmt"
	"slices"
	"strings"

	"umpire/engine/game"
)

// story is what happened between two views: to the objectives, and then to the units in the order of events.
type story struct {
	before, after game.View
	deeds         []deed
	attacks       []attack
	// hurt has each unit whose harm is told.
	hurt []game.UnitID
	// moved has each unit that moved, as it stood before.
	moved []game.Unit
	// places are where things happened that no mark shows.
	places []game.Point
}

// deed is one line of a story.
type deed struct {
	icon  icon
	parts []phrase
	// when is the index of the event that began it.
	when int
	rank rank
}

// rank decides which deeds give way where there is not room for all.
type rank int

const (
	passing rank = iota
	telling
	// An attack never gives way.
	attacking
)

// phrase is a unit, an objective or some words.
type phrase struct {
	unit      game.Unit
	objective game.Objective
	text      string
	outcome   bool
}

// attack is all the shots and blows aimed at one unit.
type attack struct {
	// mark is the last of them.
	mark game.Mark
	harm harm
}

// onslaught is the shots, or else the blows, aimed at one unit.
type onslaught struct {
	by     []game.UnitID
	target game.UnitID
	kind   game.MarkKind
	when   int
}

func newStory(before, after game.View, events []game.Event) *story {
	s := &story{before: before, after: after}
	s.tellObjectives(events)
	s.tellAttacks(events)
	s.tellOtherLosses(len(events))
	s.tellMoves(events)
	s.tellTheRest(events)
	slices.SortStableFunc(s.deeds, func(a, b deed) int { return a.when - b.when })
	return s
}

func (s *story) tell(i icon, when int, r rank, parts ...[]phrase) {
	s.deeds = append(s.deeds, deed{i, slices.Concat(parts...), when, r})
}

// abridged gives the deeds that fit, and then one that names whatever the rest were about.
func (s *story) abridged(fit func([]deed) bool) []deed {
	kept, told := slices.Clone(s.deeds), s.deeds
	var left []deed
	for _, r := range []rank{passing, telling} {
		for i := len(kept) - 1; i >= 0 && !fit(told); i-- {
			if kept[i].rank == r {
				left = append([]deed{kept[i]}, left...)
				kept = slices.Delete(kept, i, i+1)
				told = append(slices.Clone(kept), gist(left))
			}
		}
	}
	return told
}

func gist(deeds []deed) deed {
	lead := "Also moved:"
	var subjects []phrase
	for _, d := range deeds {
		if d.icon != moveIcon {
			lead = "Also changed:"
		}
		for _, part := range d.parts {
			same := func(p phrase) bool { return p.unit.ID == part.unit.ID && p.objective.ID == part.objective.ID }
			if part.text == "" && !slices.ContainsFunc(subjects, same) {
				subjects = append(subjects, part)
			}
		}
	}
	return deed{icon: noticeIcon, parts: append(said(lead), subjects...)}
}

func said(text string) []phrase { return []phrase{{text: text}} }

func outcomes(texts ...string) (parts []phrase) {
	for i, text := range texts {
		if i < len(texts)-1 {
			text += ","
		}
		parts = append(parts, phrase{text: text, outcome: true})
	}
	return parts
}

func (s *story) units(ids ...game.UnitID) (parts []phrase) {
	for _, id := range ids {
		if u, ok := s.after.Unit(id); ok {
			parts = append(parts, phrase{unit: u})
		}
	}
	return parts
}

// agree gives the form of a verb that suits so many subjects.
func agree(subjects int, one, several string) string {
	if subjects == 1 {
		return one
	}
	return several
}

func count(n int, one, several string) string { return fmt.Sprint(n, " ", agree(n, one, several)) }

// turnsAt reports whether a part is the first of the outcomes.
func (d deed) turnsAt(i int) bool { return i > 0 && d.parts[i].outcome && !d.parts[i-1].outcome }

func (d deed) String() string {
	var text []string
	for i, part := range d.parts {
		if i > 0 && part.text == "" && d.parts[i-1].text == "" {
			text = append(text, "and")
		}
		if d.turnsAt(i) {
			text[len(text)-1] += ":"
		}
		switch {
		case part.unit.ID != 0:
			text = append(text, fmt.Sprintf("%s (%d)", oneLine(part.unit.Name), part.unit.ID))
		case part.objective.ID != "":
			text = append(text, string(part.objective.ID))
		default:
			text = append(text, part.text)
		}
	}
	return strings.Join(text, " ")
}

func (s *story) tellAttacks(events []game.Event) {
	var all []onslaught
	for when, e := range events {
		for _, m := range e.Marks {
			if m.Target == 0 || len(m.Points) == 0 {
				continue
			}
			if i := slices.IndexFunc(s.attacks, func(a attack) bool { return a.mark.Target == m.Target }); i >= 0 {
				s.attacks[i].mark = m
			} else {
				s.attacks = append(s.attacks, attack{m, s.harmTo(m.Target)})
			}
			i := slices.IndexFunc(all, func(o onslaught) bool { return o.target == m.Target && o.kind == m.Kind })
			if i < 0 {
				i, all = len(all), append(all, onslaught{target: m.Target, kind: m.Kind, when: when})
			}
			if !slices.Contains(all[i].by, e.Unit) {
				all[i].by = append(all[i].by, e.Unit)
			}
		}
	}
	for i, o := range all {
		sign, verb := shotIcon, "shoot"
		if o.kind == game.FightMark {
			sign, verb = swordsIcon, "fight"
		}
		s.hurt, s.places = append(s.hurt, o.target), append(s.places, s.standing(o.target)...)
		for _, id := range o.by {
			s.places = append(s.places, s.standing(id)...)
		}
		// A unit that is both shot and fought has its harm told once, with the later of the two.
		sameTarget, harm := func(other onslaught) bool { return other.target == o.target }, s.harmTo(o.target).all()
		if slices.ContainsFunc(all[i+1:], sameTarget) {
			harm = nil
		} else if slices.ContainsFunc(all[:i], sameTarget) {
			harm[0] = "in all, " + harm[0]
		}
		s.tell(sign, o.when, attacking, s.units(o.by...), said(agree(len(o.by), verb+"s", verb)), s.units(o.target), outcomes(harm...))
	}
}

// tellOtherLosses tells of the units that were hurt without being a target, as by a blow struck back or a stray blast.
func (s *story) tellOtherLosses(when int) {
	for _, u := range s.before.Units {
		if slices.ContainsFunc(s.attacks, func(a attack) bool { return s.together(u.ID, a.mark.Target) }) {
			continue
		}
		if h := s.harmTo(u.ID); u.Joined == 0 && (h.bloody() || h.suppression > 0) {
			sign := skullIcon
			if !h.bloody() {
				sign = suppressionIcon
			}
			s.tell(sign, when, telling, s.units(u.ID), outcomes(h.all()...))
			s.hurt, s.places = append(s.hurt, u.ID), append(s.places, s.standing(u.ID)...)
		}
	}
}

// standing gives where a unit's models now are, if it is on the table.
func (s *story) standing(id game.UnitID) []game.Point {
	if u, _ := s.after.Unit(id); u.Where == game.OnTable {
		return positionsOf(u)
	}
	return nil
}

// together reports whether a unit is the host, or was part of it in either view.
func (s *story) together(id, host game.UnitID) bool {
	was, _ := s.before.Unit(id)
	now, _ := s.after.Unit(id)
	return id == host || was.Joined == host || now.Joined == host
}
