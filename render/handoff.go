package render

import (
	"cmp"
	"image"
	"slices"
	"strings"

	"umpire/engine/game"
)

// HandOff gives one scene of all that happened between two views: each move, each attack with
// its outcome, where models fell, and what became of the prisoners. Secret events are left out.
// For a player's first board, before may be the zero View, and then every sign is new.
func HandOff(before, after game.View, events []game.Event) Scene {
	events = slices.DeleteFunc(slices.Clone(events), func(e game.Event) bool { return e.Secret })
	s := Scene{View: after, story: newStory(before, after, events)}
	s.Marks = marksOf(events)
	if len(s.story.deeds) == 0 {
		for _, e := range events {
			if e.Kind != game.Detailed && e.Kind != game.Began {
				s.Caption = cmp.Or(s.Caption, e.Text)
			}
		}
	}
	return s
}

// marksOf draws each journey as one arrow, however many orders it took.
func marksOf(events []game.Event) (marks []game.Mark) {
	journeys := map[game.UnitID]int{}
	for _, e := range events {
		for _, m := range e.Marks {
			// Templates would bury the rest, and offers are past.
			if m.Kind == game.TemplateMark || m.Kind == game.SpotMark || len(m.Points) == 0 {
				continue
			}
			earlier, goesOn := journeys[e.Unit]
			switch {
			case m.Kind != game.PathMark:
				goesOn = false
			case e.Kind != game.Moved:
				// A prisoner is known only by where it stood.
				earlier = slices.IndexFunc(marks, func(o game.Mark) bool { return o.Side == m.Side && endsAt(o, m.Points[0]) })
				goesOn = earlier >= 0
			case !goesOn:
				journeys[e.Unit] = len(marks)
			}
			if goesOn {
				marks[earlier].Points = slices.Concat(marks[earlier].Points, m.Points[1:])
			} else {
				marks = append(marks, m)
			}
		}
	}
	return marks
}

func endsAt(m game.Mark, at game.Point) bool {
	return m.Kind == game.PathMark && len(m.Points) > 0 && m.Points[len(m.Points)-1] == at
}

// tells reports whether the story has an outcome to show for the mark. A scene may have no story.
func (s *story) tells(m game.Mark) bool {
	return s != nil && slices.ContainsFunc(s.attacks, func(a attack) bool { return a.mark.Kind == m.Kind && a.mark.Target == m.Target })
}

// outcomeLabels say what came of each attack, beside where it landed.
func (b *board) outcomeLabels() (labels []label) {
	if b.story == nil {
		return nil
	}
	for _, a := range b.story.attacks {
		at := a.mark.Points[len(a.mark.Points)-1]
		if !b.view.shows(at) {
			continue
		}
		tag := solid(rounded, ink, smallText, shotIcon, a.harm.headline())
		if a.mark.Kind == game.FightMark {
			tag.head[0].icon = swordsIcon
		}
		tag.plate.rim, tag.head[0].colour = gold, gold
		if !a.harm.bloody() {
			tag.plate.fill, tag.plate.rim, tag.head[0].colour = white, ink, ink
		}
		told := row{tag}
		if target, _ := b.View.Unit(a.mark.Target); a.harm.destroyed {
			told = row{numberChip(target, smallText), tag}
		}
		labels = append(labels, label{rows: []row{told}, anchors: []image.Rectangle{around(b.view.pixel(at), b.markRadius())}, reach: anywhere, leader: ink})
	}
	return labels
}

// drawGhosts shows where the units that moved had stood.
func (b *board) drawGhosts(s surface) {
	if b.story == nil {
		return
	}
	for _, u := range b.story.moved {
		for _, m := range u.Models {
			s.stamp(ghost{b.view.size(max(m.Radius, m.Hull.Width/3)), liveryOf(u.Side)}, b.view.pixel(m.At))
		}
	}
}

type ghost struct {
	radius  int
	colours livery
}

func (g ghost) bounds() image.Rectangle { return around(image.Point{}, g.radius+1) }

func (g ghost) paint(p *pen) {
	traceBase(p, g.colours.shape, float64(g.radius)*0.85)
	p.strokeWith(g.colours.faded(), 2.5)
}

// lines sets the deeds under the board.
func (s *story) lines(width int) []row {
	if all := setDeeds(s.deeds, width); len(all) <= storyLines {
		return all
	}
	return setDeeds(s.abridged(func(deeds []deed) bool { return len(setDeeds(deeds, width)) <= storyLines }), width)
}

// setDeeds gives units' names where those fit on the line.
func setDeeds(deeds []deed, width int) (lines []row) {
	for _, d := range deeds {
		set := flow(d.rows(true), gapOf(1), width, 2)
		if len(set) > 1 {
			set = flow(d.rows(false), gapOf(1), width, 2)
		}
		lines = append(lines, set...)
	}
	return lines
}

func (d deed) rows(named bool) []row {
	rows := []row{{bareIcon(d.icon, silver)}}
	for i, part := range d.parts {
		if d.turnsAt(i) {
			rows[len(rows)-1] = append(rows[len(rows)-1], words(":", white))
		}
		switch {
		case part.unit.ID != 0:
			c := numberChip(part.unit, smallText)
			if named {
				c.head[0].text += " " + smallText.shorten(part.unit.Name, maxNameWidth)
			}
			rows = append(rows, row{c})
		case part.objective.ID != "":
			rows = append(rows, row{token(part.objective)})
		case part.outcome:
			rows = append(rows, row{words(smallText.shorten(part.text, 2*maxNameWidth), gold)})
		default:
			for word := range strings.FieldsSeq(part.text) {
				rows = append(rows, row{words(smallText.shorten(word, maxNameWidth), white)})
			}
		}
	}
	return rows
}
