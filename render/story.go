package render

import (
	"fmt"
	"slices"
	"strings"

	"umpire/engine/game"
)

// story is what happened between two views, with what matters most first.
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
}

// phrase is a unit, an objective or some words.
type phrase struct {
	unit      game.Unit
	objective game.Objective
	text      string
	outcome   bool
}

// attack is all the shots and blows aimed at one unit.
type attack struct {
	by []game.UnitID
	// mark is the last of them, and mixed says that not all were of its kind.
	mark  game.Mark
	mixed bool
	harm  harm
}

func newStory(before, after game.View, events []game.Event) *story {
	s := &story{before: before, after: after}
	s.tellObjectives(events)
	s.tellAttacks(events)
	s.tellOtherLosses()
	s.tellMoves(events)
	s.tellTheRest(events)
	return s
}

func (s *story) tell(i icon, parts ...[]phrase) {
	s.deeds = append(s.deeds, deed{i, slices.Concat(parts...)})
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
	for _, e := range events {
		for _, m := range e.Marks {
			if m.Target == 0 || len(m.Points) == 0 {
				continue
			}
			i := slices.IndexFunc(s.attacks, func(a attack) bool { return a.mark.Target == m.Target })
			if i < 0 {
				i, s.attacks = len(s.attacks), append(s.attacks, attack{mark: m, harm: s.harmTo(m.Target)})
			}
			a := &s.attacks[i]
			if a.mark, a.mixed = m, a.mixed || a.mark.Kind != m.Kind; !slices.Contains(a.by, e.Unit) {
				a.by = append(a.by, e.Unit)
			}
		}
	}
	for _, a := range s.attacks {
		sign, verb := shotIcon, "shoot"
		if a.mark.Kind == game.FightMark {
			sign, verb = swordsIcon, "fight"
		}
		if a.mixed {
			verb = "attack"
		}
		s.hurt, s.places = append(s.hurt, a.mark.Target), append(s.places, s.standing(a.mark.Target)...)
		for _, id := range a.by {
			s.places = append(s.places, s.standing(id)...)
		}
		s.tell(sign, s.units(a.by...), said(agree(len(a.by), verb+"s", verb)), s.units(a.mark.Target), outcomes(a.harm.all()...))
	}
}

// tellOtherLosses tells of the units that were hurt without being a target, as by a blow struck back or a stray blast.
func (s *story) tellOtherLosses() {
	for _, u := range s.before.Units {
		if slices.ContainsFunc(s.attacks, func(a attack) bool { return s.together(u.ID, a.mark.Target) }) {
			continue
		}
		if h := s.harmTo(u.ID); u.Joined == 0 && (h.bloody() || h.suppression > 0) {
			sign := skullIcon
			if !h.bloody() {
				sign = suppressionIcon
			}
			s.tell(sign, s.units(u.ID), outcomes(h.all()...))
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
