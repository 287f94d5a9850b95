package render

import (
	"slices"

	"umpire/engine/game"
)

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
		s.tell(flagIcon, -1, telling, said(agree(len(told[news]), noun, noun+"s")), told[news], outcomes(news))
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
	case now.Carried:
		return joined(", ", "carried to "+now.At.Square(), control)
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
