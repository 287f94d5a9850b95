package render

import (
	"fmt"
	"strings"
	"unicode/utf8"

	"umpire/engine/game"
	"umpire/internal/text"
)

const (
	maxAlt        = 1024
	maxAltCaption = 200
	maxAltStory   = 400
)

// detail is how much the alt text says of each unit.
type detail int

const (
	withNames detail = iota
	withCondition
	squaresOnly
)

// describe tells what happened and then the position, saying less of each unit until it fits.
func describe(s Scene, view viewport) string {
	v := &s.View
	opening := []string{text.Clip(oneLine(s.Caption), maxAltCaption), describeStory(s.story), headline(v)}
	if view.closeUp {
		opening = append(opening, fmt.Sprintf("Close-up of %s to %s", view.low.Add(game.Point{X: 1, Y: 1}).Square(), view.high.Square()))
	}
	if s.Odds != nil {
		opening = append(opening, text.Clip(oneLine(s.Odds.Summary), maxAltCaption))
	}
	lead := joined(" ", sentences(opening...), sentences(describeMarks(s.Marks), describeObjectives(v, view)))
	var full string
	for level := withNames; level <= squaresOnly; level++ {
		full = joined(" ", lead, sentences(describeForce(v, game.Red, view, level), describeForce(v, game.Blue, view, level)))
		if utf8.RuneCountInString(full) <= maxAlt {
			break
		}
	}
	if more := joined(" ", full, sentences(describeTerrain(v.Map, view))); utf8.RuneCountInString(more) <= maxAlt || len(v.Units) == 0 {
		full = more
	}
	return text.Clip(full, maxAlt)
}

func describeStory(s *story) string {
	if s == nil {
		return ""
	}
	words := func(deeds []deed) string {
		var told []string
		for _, d := range deeds {
			told = append(told, d.String())
		}
		return sentences(told...)
	}
	return text.Clip(words(s.abridged(func(deeds []deed) bool { return len(words(deeds)) <= maxAltStory })), maxAltStory)
}

func headline(v *game.View) string {
	_, who := standing(v)
	title := text.Clip(oneLine(joined(" on ", v.Title, v.Map.Name)), maxAltCaption)
	if who == "" {
		return sentences(title, stage(v, ", "))
	}
	return sentences(title, stage(v, ", "), who, fmt.Sprintf("Score: Red %d, Blue %d", v.Score.Red, v.Score.Blue))
}

func sentences(parts ...string) string {
	for i, part := range parts {
		if last, _ := utf8.DecodeLastRuneInString(part); part != "" && !strings.ContainsRune(".!?…", last) {
			parts[i] += "."
		}
	}
	return joined(" ", parts...)
}

func listed(heading string, items []string) string {
	if len(items) == 0 {
		return ""
	}
	return heading + ": " + strings.Join(items, "; ")
}

func describeMarks(marks []game.Mark) string {
	var items []string
	for _, m := range marks {
		switch {
		case m.Label == "" || len(m.Points) == 0:
		case m.Kind == game.SpotMark:
			items = append(items, oneLine(m.Label)+" at "+m.Points[0].Square())
		case m.Kind == game.AreaMark || m.Kind == game.RulerMark:
			items = append(items, oneLine(m.Label))
		}
	}
	return listed("Marked", items)
}

func describeObjectives(v *game.View, view viewport) string {
	var items []string
	for _, o := range v.Objectives {
		if !view.shows(o.At) {
			continue
		}
		state := string(o.State)
		if o.State == game.Controlled || o.State == game.Guarded {
			state += " by " + o.Holder.Title()
		}
		if o.Home {
			state = "home"
		}
		items = append(items, joined(", ", fmt.Sprintf("%s %s at %s", objectiveKind(o), o.ID, o.At.Square()), state))
	}
	return listed("Objectives", items)
}

func describeForce(v *game.View, side game.Side, view viewport, level detail) string {
	var items []string
	for _, u := range v.Units {
		where := whereabouts(u, view)
		if u.Side != side || where == "" {
			continue
		}
		name := ""
		if level == withNames {
			name = oneLine(u.Name)
		}
		item := joined(" ", number(u.ID), name, where)
		if level != squaresOnly && u.Where == game.OnTable {
			item = joined(", ", item, condition(u))
		}
		items = append(items, item)
	}
	return listed(side.Title()+" units", items)
}

// whereabouts is empty for a unit that the picture does not show.
func whereabouts(u game.Unit, view viewport) string {
	switch u.Where {
	case game.OnTable:
		for _, m := range u.Models {
			if view.shows(m.At) {
				return "at " + m.At.Square()
			}
		}
	case game.Embarked:
		return "aboard " + number(u.Carrier)
	case game.InReserve:
		return "in reserve"
	case game.Undeployed:
		return "to deploy"
	}
	return ""
}

func condition(u game.Unit) string {
	var parts []string
	if len(u.Models) > 1 {
		parts = append(parts, fmt.Sprintf("%d models", len(u.Models)))
	}
	if u.Suppression > 0 {
		parts = append(parts, fmt.Sprintf("suppression %d", u.Suppression))
	}
	if left := woundsLeft(u.Models); left != "" {
		parts = append(parts, "wounds "+left)
	}
	for _, badge := range u.Badges {
		parts = append(parts, badge.Name)
	}
	if u.Acted {
		parts = append(parts, "acted")
	}
	return strings.Join(parts, ", ")
}

func describeTerrain(m game.Map, view viewport) string {
	var items []string
	for _, t := range m.Terrain {
		if t.Name == "" || len(t.Polygon) == 0 {
			continue
		}
		var sum game.Point
		for _, p := range t.Polygon {
			sum = sum.Add(p)
		}
		n := game.Length(len(t.Polygon))
		if middle := (game.Point{X: sum.X / n, Y: sum.Y / n}); view.shows(middle) {
			items = append(items, oneLine(t.Name)+" at "+middle.Square())
		}
	}
	return listed("Terrain", items)
}
