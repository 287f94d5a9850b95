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
	s.tellMoves()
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

// tellObjectives has one deed for all the objectives to which the same thing happened.
func (s *story) tellObjectives(events []game.Event) {
	var order []string
	told := map[string][]phrase{}
	for _, o := range s.after.Objectives {
		var was game.Objective
		if i := slices.IndexFunc(s.before.Objectives, func(b game.Objective) bool { return b.ID == o.ID }); i >= 0 {
			was = s.before.Objectives[i]
		}
		if news := objectiveNews(was, o, s.after.Turn, events); news != "" {
			if told[news] == nil {
				order = append(order, news)
			}
			told[news], s.places = append(told[news], phrase{objective: o}), append(s.places, o.At)
		}
	}
	for _, news := range order {
		noun := "Prisoner"
		if told[news][0].objective.Owner == game.Nobody {
			noun = "Marker"
		}
		s.tell(flagIcon, said(agree(len(told[news]), noun, noun+"s")), told[news], outcomes(news))
	}
}

func objectiveNews(was, now game.Objective, turn int, events []game.Event) string {
	switch {
	case was.ID == "":
		return "placed"
	case turn == 0:
		return ""
	case now.Home && !was.Home:
		return "safely home"
	}
	control := controlNews(was, now)
	fellBack := func(e game.Event) bool {
		return e.Kind == game.FellBack && slices.ContainsFunc(e.Marks, func(m game.Mark) bool { return endsAt(m, now.At) })
	}
	switch {
	case was.At == now.At:
		return control
	case !slices.ContainsFunc(events, fellBack):
		return joined(", ", "escorted to "+now.At.Square(), control)
	case now.State == game.Untended:
		return "running for home"
	default:
		return joined(", ", "running for home", control)
	}
}

func controlNews(was, now game.Objective) string {
	switch {
	case now.Home:
		return ""
	case now.State == game.Contested && was.State != game.Contested:
		return "contested"
	case now.Holder == was.Holder || now.State == game.Contested:
		return ""
	case now.Holder == game.Nobody:
		return "left untended"
	case now.Holder == now.Owner:
		return "freed by " + now.Holder.Title()
	default:
		return "held by " + now.Holder.Title()
	}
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

// tellMoves has one deed for all of a side's units that did the same thing.
func (s *story) tellMoves() {
	type doing struct {
		side game.Side
		change
	}
	var order []doing
	who := map[doing][]game.UnitID{}
	for _, now := range s.after.Units {
		was, _ := s.before.Unit(now.ID)
		changes := changesTo(was, now)
		if slices.Contains(changes, moving) || slices.Contains(changes, fleeing) {
			s.moved = append(s.moved, was)
		}
		if len(changes) > 0 {
			s.places = append(s.places, s.standing(now.ID)...)
		}
		for _, c := range changes {
			told := slices.Contains(s.hurt, now.ID) && slices.Contains(s.harmTo(now.ID).badges, c.one)
			if d := (doing{now.Side, c}); !told && groupOf(&s.after, now) == now.ID {
				if who[d] == nil {
					order = append(order, d)
				}
				who[d] = append(who[d], now.ID)
			}
		}
	}
	for _, d := range order {
		s.tell(d.icon, s.units(who[d]...), said(agree(len(who[d]), d.one, d.several)))
	}
}

// tellTheRest gives the last word on each unit that no deed mentions, as when it is Shaken and does nothing.
func (s *story) tellTheRest(events []game.Event) {
	for _, u := range s.after.Units {
		mentioned := func(d deed) bool {
			return slices.ContainsFunc(d.parts, func(p phrase) bool { return p.unit.ID == groupOf(&s.after, u) })
		}
		for _, e := range slices.Backward(events) {
			text, about := strings.CutPrefix(e.Text, fmt.Sprintf("%s (%d) ", u.Name, u.ID))
			if about && e.Kind != game.Detailed && !slices.ContainsFunc(s.deeds, mentioned) {
				text, _, _ = strings.Cut(strings.TrimSuffix(text, "."), ". ")
				s.tell(noticeIcon, s.units(u.ID), said(text))
				s.places = append(s.places, s.standing(u.ID)...)
			}
		}
	}
}

// change is something that became of a unit, as it is said of one and of several.
type change struct {
	icon         icon
	one, several string
}

var (
	moving  = change{moveIcon, "moves", "move"}
	fleeing = change{badgeIcon(game.FleeIcon), "retreats", "retreat"}
)

func broken(u game.Unit) bool {
	return slices.ContainsFunc(u.Badges, func(b game.Badge) bool { return b.Icon == game.FleeIcon })
}

func hasMoved(was, now game.Unit) bool {
	return slices.ContainsFunc(now.Models, func(m game.Model) bool {
		return slices.ContainsFunc(was.Models, func(w game.Model) bool { return w.Number == m.Number && w.At != m.At })
	})
}

func changesTo(was, now game.Unit) (changes []change) {
	switch {
	case now.Where == game.Destroyed:
		return nil
	case was.Where == game.OnTable && now.Where == game.OnTable:
		if broken(was) && !broken(now) {
			changes = append(changes, change{tickIcon, "rallies", "rally"})
		}
		if hasMoved(was, now) && broken(now) {
			changes = append(changes, fleeing)
		} else if hasMoved(was, now) {
			changes = append(changes, moving)
		}
	case was.Where == now.Where:
	case now.Where == game.Embarked:
		changes = append(changes, change{riderIcon, "boards " + number(now.Carrier), "board " + number(now.Carrier)})
	case now.Where == game.InReserve:
		changes = append(changes, change{placeIcon, "goes into reserve", "go into reserve"})
	case now.Where != game.OnTable:
	case was.Where == game.Embarked:
		changes = append(changes, change{riderIcon, "gets out", "get out"})
	case was.Where == game.InReserve:
		changes = append(changes, change{placeIcon, "arrives", "arrive"})
	default:
		changes = append(changes, change{placeIcon, "deploys", "deploy"})
	}
	for _, badge := range newBadges(was, now) {
		changes = append(changes, change{badgeIcon(badge.Icon), badge.Name, badge.Name})
	}
	return changes
}

// newBadges leaves out those that only repeat a move or a fight.
func newBadges(was, now game.Unit) []game.Badge {
	return slices.DeleteFunc(slices.Clone(now.Badges), func(b game.Badge) bool {
		return b.Icon == game.RunIcon || b.Icon == game.SwordsIcon || slices.Contains(was.Badges, b)
	})
}
