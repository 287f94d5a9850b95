package show

import (
	"fmt"
	"slices"
	"strings"

	"umpire/bot/chat"
	"umpire/engine/game"
	"umpire/internal/text"
)

// Outcome says what it came to: losses, prisoners and the score. It is empty where units only moved.
func (s Story) Outcome() chat.Text {
	var said []string
	for _, side := range game.Sides() {
		if losses := s.losses(side); losses != "" {
			said = append(said, side.Title()+" lost "+losses+".")
		}
	}
	events := s.events()
	if said == nil && slices.ContainsFunc(events, func(e game.Event) bool { return e.Kind == game.Attacked }) {
		said = append(said, "Nobody fell.")
	}
	said = append(said, s.objectiveNews()...)
	if s.After.Score != s.Before.Score && s.Before.Turn > 0 && !s.After.Over {
		said = append(said, fmt.Sprintf("The score went from %d–%d to %d–%d.", s.Before.Score.Red, s.Before.Score.Blue, s.After.Score.Red, s.After.Score.Blue))
	}
	if said == nil {
		return nil
	}
	return chat.Bold(strings.Join(said, " "))
}

func (s Story) losses(side game.Side) string {
	var models int
	var destroyed []string
	for _, unit := range s.After.Units {
		was, known := s.Before.Unit(unit.ID)
		if !known || unit.Side != side {
			continue
		}
		if models += max(0, unit.Lost-was.Lost); unit.Where == game.Destroyed && was.Where != game.Destroyed {
			destroyed = append(destroyed, unit.Name)
		}
	}
	switch {
	case destroyed != nil && models == 0:
		return and(destroyed)
	case len(destroyed) > 3:
		return fmt.Sprintf("%s: %d units are wiped out", text.Count(models, "model"), len(destroyed))
	case destroyed != nil:
		return fmt.Sprintf("%s: %s %s wiped out", text.Count(models, "model"), and(destroyed), agree(destroyed, "is", "are"))
	case models > 0:
		return text.Count(models, "model")
	}
	return ""
}

// turnabout is a change in whether an objective counts, as it is said of one and of several. Each takes their letters.
type turnabout struct{ one, several string }

// objectiveNews has a sentence for all the objectives that changed in the same way.
func (s Story) objectiveNews() (said []string) {
	if s.Before.Turn == 0 {
		return nil
	}
	var order []turnabout
	letters := map[turnabout][]string{}
	for _, now := range s.After.Objectives {
		i := slices.IndexFunc(s.Before.Objectives, func(was game.Objective) bool { return was.ID == now.ID })
		if i < 0 {
			continue
		}
		if news, changed := turnaboutOf(s.Before.Objectives[i], now); changed {
			if letters[news] == nil {
				order = append(order, news)
			}
			letters[news] = append(letters[news], string(now.ID))
		}
	}
	for _, news := range order {
		said = append(said, fmt.Sprintf(agree(letters[news], news.one, news.several), and(letters[news])))
	}
	return said
}

func turnaboutOf(was, now game.Objective) (_ turnabout, changed bool) {
	prisoner := func(one, several string) (turnabout, bool) {
		return turnabout{now.Owner.Title() + "'s prisoner %s " + one + ".", now.Owner.Title() + "'s prisoners %s " + several + "."}, true
	}
	marker := func(deed, why string) (turnabout, bool) {
		return turnabout{deed + " marker %s" + why + ".", deed + " markers %s" + why + "."}, true
	}
	unowned, why := now.Owner == game.Nobody, " ("+controlWords(now)+")"
	switch {
	case unowned && now.State == game.Controlled && (was.State != now.State || was.Holder != now.Holder):
		return marker(now.Holder.Title()+" now holds", "")
	case unowned && was.State == game.Controlled && now.State != game.Controlled:
		return marker(was.Holder.Title()+" no longer holds", why)
	case now.Home && !was.Home:
		return prisoner("is home", "are home")
	case now.Rescued && !was.Rescued:
		return prisoner("is freed, and counts", "are freed, and count")
	case was.Rescued && !now.Rescued:
		return prisoner("no longer counts"+why, "no longer count"+why)
	}
	return turnabout{}, false
}

func controlWords(o game.Objective) string {
	switch o.State {
	case game.Controlled:
		return "held by " + o.Holder.Title()
	case game.Guarded:
		return "guarded by " + o.Holder.Title()
	default:
		return string(o.State)
	}
}

func agree(subjects []string, one, several string) string {
	if len(subjects) == 1 {
		return one
	}
	return several
}

func and(words []string) string {
	last := len(words) - 1
	if last < 1 {
		return strings.Join(words, "")
	}
	return strings.Join(words[:last], ", ") + " and " + words[last]
}
