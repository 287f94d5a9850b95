package render

import (
	"image"
	"image/color"
	"slices"
	"strings"

	"umpire/engine/game"
)

// legend explains the symbols that this board uses, and no others.
type legend []row

func (k *legend) add(sample chip, meaning string) {
	text := " " + meaning
	if !slices.ContainsFunc(*k, func(r row) bool { return r[1].text == text }) {
		*k = append(*k, row{sample, words(text, smallText, silver)})
	}
}

// sorted keeps the entries in the same order from one board to the next.
func (k legend) sorted() legend {
	return slices.SortedFunc(slices.Values(k), func(a, b row) int { return strings.Compare(a[1].text, b[1].text) })
}

func (k *legend) addSwatch(fill, rim color.RGBA, meaning string) {
	k.add(chip{plate: plate{shape: square, fill: fill, rim: rim, rimWidth: 2}, size: smallText}, meaning)
}

func (k *legend) addArea(tint color.RGBA, meaning string) {
	if meaning != "" {
		k.addSwatch(over(tint, sand), violet, oneLine(meaning))
	}
}

// addLook explains a piece of terrain that has no label.
func (k *legend) addLook(t game.Terrain) {
	var meanings []string
	for _, trait := range traitsOf(t) {
		meanings = append(meanings, trait.meaning)
	}
	if len(meanings) > 0 {
		k.addSwatch(lookOf(t).fill, lookOf(t).edge, "unnamed: "+strings.Join(meanings, ", "))
	}
}

// The footer's parts are cut to these many lines, which bounds the picture's height.
const (
	captionLines = 3
	stripLines   = 4
	legendLines  = 6
	lineHeight   = 36
	footerGap    = 8
)

// line is rows spread across the footer.
type line []row

const rowGap = 22

// footer is what lies under the table: the caption, odds, units off the table and the legend.
type footer struct {
	width   int
	caption []string
	odds    *game.Odds
	lines   []line
}

func newFooter(s Scene, key legend, unplaced []label, width int) footer {
	room := width - 2*margin
	f := footer{width: width, caption: plainText.wrap(s.Caption, room, captionLines), odds: s.Odds}
	var crowded []string
	for _, l := range unplaced {
		crowded = append(crowded, l.name)
	}
	if names := joined(", ", crowded...); names != "" {
		f.lines = flow([]row{{words("No room to label "+names, smallText, gold)}}, room, 1)
	}
	strip := flow(offTable(&s.View, true), room, stripLines+1)
	if len(strip) > stripLines {
		strip = flow(offTable(&s.View, false), room, stripLines)
	}
	f.lines = slices.Concat(f.lines, strip, flow(key, room, legendLines))
	return f
}

// absences are the ways to be off the table that a board lists.
var absences = []struct {
	where   game.Where
	heading string
}{{game.Undeployed, "To deploy"}, {game.InReserve, "In reserve"}}

func offTable(v *game.View, named bool) (rows []row) {
	for _, absence := range absences {
		heading := row{words(absence.heading+":  ", smallText, gold)}
		for _, u := range v.Units {
			carrier, _ := v.Unit(u.Carrier)
			if u.Where != absence.where && (u.Where != game.Embarked || carrier.Where != absence.where) {
				continue
			}
			entry := slices.Concat(heading, row{liveryOf(u.Side).chip(plainText, number(u.ID))})
			if named {
				entry = append(entry, words(" "+smallText.shorten(u.Name, maxNameWidth), smallText, white))
			}
			if u.Where == game.Embarked {
				entry = append(entry, words(" in "+number(u.Carrier), smallText, silver))
			}
			rows, heading = append(rows, entry), nil
		}
	}
	return rows
}

// flow sets rows in lines, and ends with an ellipsis if there are too many.
func flow(rows []row, width, maxLines int) (lines []line) {
	ellipsis := row{words("…", smallText, silver)}
	used := width
	for _, r := range rows {
		r = slices.Clone(r)
		last := &r[len(r)-1]
		if excess := r.measure().X - width; excess > 0 {
			last.text, _ = last.size.cut(last.text, last.size.width(last.text)-excess-ellipsis.measure().X)
			last.text += "…"
		}
		if used += rowGap + r.measure().X; used > width {
			if len(lines) == maxLines {
				lines[maxLines-1][len(lines[maxLines-1])-1] = ellipsis
				break
			}
			lines, used = append(lines, nil), r.measure().X
		}
		lines[len(lines)-1] = append(lines[len(lines)-1], r)
	}
	return lines
}

// panelHeight is that of the darker band which holds the caption and odds.
func (f footer) panelHeight() int {
	height := len(f.caption) * lineHeight
	if f.odds != nil {
		height += oddsHeight
	}
	if height > 0 {
		height += 2 * footerGap
	}
	return height
}

func (f footer) height() int { return f.panelHeight() + len(f.lines)*lineHeight + 2*footerGap }

func (f footer) draw(s surface, top int) {
	s.fill(image.Rect(0, top, f.width, top+f.panelHeight()), ink)
	y := top + footerGap
	for _, text := range f.caption {
		plainText.write(s, text, image.Pt(margin, y+lineHeight/2), white)
		y += lineHeight
	}
	if f.odds != nil {
		drawOdds(s, f.odds, image.Rect(margin, y, f.width-margin, y+oddsHeight))
	}
	y = top + f.panelHeight() + footerGap
	for _, l := range f.lines {
		x := margin
		for _, r := range l {
			r.draw(s, image.Pt(x, y+lineHeight/2))
			x += r.measure().X + rowGap
		}
		y += lineHeight
	}
}
