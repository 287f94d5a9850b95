package render

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"umpire/engine/game"
)

// tellMoves has one deed for all of a side's units that did the same thing.
func (s *story) tellMoves(events []game.Event) {
	type doing struct {
		side game.Side
		change
	}
	var order []doing
	who := map[doing][]game.UnitID{}
	for _, now := range s.after.Units {
		was, _ := s.before.Unit(now.ID)
		changes := changesTo(was, now)
		if len(changes) > 0 {
			s.places = append(s.places, s.standing(now.ID)...)
		}
		if slices.Contains(changes, moving) {
			s.moved = append(s.moved, was)
			// A move that its player did not choose needs its reason, and a few moves have room for their own words.
			forced := now.Side != s.before.ToAct || broken(was) || broken(now)
			if (forced || fewMoves(events)) && s.quote(now, moveIcon, events, game.Moved) {
				changes = slices.DeleteFunc(changes, func(c change) bool { return c == moving })
			}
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
		s.tell(d.icon, whenDone(events, d.change, who[d]), passing, s.units(who[d]...), said(agree(len(who[d]), d.one, d.several)))
	}
}

// whenDone gives the first event in which any of the units moved, for a change of place. Any other change comes last.
func whenDone(events []game.Event, c change, units []game.UnitID) int {
	i := slices.IndexFunc(events, func(e game.Event) bool {
		return (e.Kind == game.Moved || e.Kind == game.Deployed) && slices.Contains(units, e.Unit)
	})
	if i < 0 || !slices.Contains([]icon{moveIcon, placeIcon, riderIcon}, c.icon) {
		return len(events)
	}
	return i
}

// fewMoves reports whether at most three units moved, and each of them once.
func fewMoves(events []game.Event) bool {
	movers := map[game.UnitID]bool{}
	for _, e := range events {
		if e.Kind == game.Moved {
			if movers[e.Unit] {
				return false
			}
			movers[e.Unit] = true
		}
	}
	return len(movers) <= 3
}

// tellTheRest gives the last word on each unit that no deed mentions, as when it is Shaken and does nothing.
func (s *story) tellTheRest(events []game.Event) {
	for _, u := range s.after.Units {
		mentioned := func(d deed) bool {
			return slices.ContainsFunc(d.parts, func(p phrase) bool { return p.unit.ID == groupOf(&s.after, u) })
		}
		if !slices.ContainsFunc(s.deeds, mentioned) && s.quote(u, noticeIcon, events, game.Noted, game.Moved, game.Deployed) {
			s.places = append(s.places, s.standing(u.ID)...)
		}
	}
}

// asides are what is in brackets, and all after the first sentence.
var asides = regexp.MustCompile(` \([^)]*\)|\.( .*)?$`)

// quote tells, in the engine's own words, the last event of these kinds that starts with the unit's name.
func (s *story) quote(u game.Unit, sign icon, events []game.Event, kinds ...game.EventKind) (found bool) {
	for when, e := range slices.Backward(events) {
		if e.Unit != u.ID || !slices.Contains(kinds, e.Kind) {
			continue
		}
		if text, about := strings.CutPrefix(e.Text, fmt.Sprintf("%s (%d) ", u.Name, u.ID)); about {
			s.tell(sign, when, passing, s.units(u.ID), said(asides.ReplaceAllString(text, "")))
			return true
		}
	}
	return false
}

// change is something that became of a unit, as it is said of one and of several.
type change struct {
	icon         icon
	one, several string
}

var moving = change{moveIcon, "moves", "move"}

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
		if hasMoved(was, now) {
			changes = append(changes, moving)
		}
		for _, badge := range newBadges(now, was) {
			if badge.Icon == game.FleeIcon {
				changes = append(changes, change{tickIcon, "is no longer " + badge.Name, "are no longer " + badge.Name})
			}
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
