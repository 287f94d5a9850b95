package render

import (
	"image"
	"slices"

	"umpire/engine/game"
)

// The footer's parts are cut to these many lines, which bounds the picture's height.
const (
	captionLines = 3
	storyLines   = 9
	stripLines   = 3
	keyLines     = 3
	fullKeyLines = 12
	lineHeight   = 39
	footerGap    = 10
)

// footer is what lies under the table: what happened, odds, units off the table and the key. Beside
// them, a close-up has the whole table in small.
type footer struct {
	top   int
	width int
	// news lies above the odds, and notes below.
	news, notes []row
	odds        *game.Odds
	inset       viewport
}

func (b *board) newFooter(unplaced []label) footer {
	f := footer{top: b.view.table.Max.Y + footerGap, width: pictureWidth - 2*margin, odds: b.Odds}
	if b.view.closeUp {
		f.inset = insetOf(b.View.Map, f.top+footerGap)
		f.width = f.inset.table.Min.X - 2*margin
	}
	for _, text := range smallText.wrap(b.Caption, f.width, captionLines) {
		f.news = append(f.news, row{words(text, white)})
	}
	if b.story != nil {
		f.news = append(f.news, b.story.lines(f.width)...)
	}
	var crowded []string
	for _, l := range unplaced {
		crowded = append(crowded, l.name)
	}
	if names := joined(", ", crowded...); names != "" {
		f.notes = []row{{words(smallText.shorten("No room to label "+names, f.width), gold)}}
	}
	strip := flow(offTable(&b.View, b.View.Turn == 0), gapOf(2), f.width, stripLines+1)
	if len(strip) > stripLines {
		strip = flow(offTable(&b.View, false), gapOf(2), f.width, stripLines)
	}
	lines := keyLines
	if b.FullKey {
		lines = fullKeyLines
	}
	f.notes = slices.Concat(f.notes, strip, flow(b.key(), gapOf(3), f.width, lines))
	return f
}

// absences are the ways to be off the table that a board lists.
var absences = []struct {
	where   game.Where
	heading string
}{{game.Undeployed, "To deploy"}, {game.InReserve, "In reserve"}}

func offTable(v *game.View, named bool) (rows []row) {
	for _, absence := range absences {
		heading := row{words(absence.heading+"  ", silver)}
		for _, u := range v.Units {
			carrier, _ := v.Unit(u.Carrier)
			if u.Where != absence.where && (u.Where != game.Embarked || carrier.Where != absence.where) {
				continue
			}
			entry := slices.Concat(heading, row{numberChip(u, smallText)})
			if named {
				entry = append(entry, words(" "+smallText.shorten(u.Name, maxNameWidth), white))
			}
			if u.Where == game.Embarked {
				entry = append(entry, words(" in "+number(u.Carrier), silver))
			}
			rows, heading = append(rows, entry), nil
		}
	}
	return rows
}

func (f footer) bottom() int {
	height := (len(f.news) + len(f.notes)) * lineHeight
	if f.odds != nil {
		height += oddsHeight
	}
	if height = max(height, f.inset.table.Dy()); height > 0 {
		height += 2 * footerGap
	}
	return f.top + height
}

func (f footer) draw(s surface) {
	s.fill(image.Rect(0, f.top, pictureWidth, f.bottom()), ink)
	y := f.top + footerGap
	drawLines := func(lines []row) {
		for _, l := range lines {
			l.draw(s, image.Pt(margin, y+lineHeight/2))
			y += lineHeight
		}
	}
	drawLines(f.news)
	if f.odds != nil {
		drawOdds(s, f.odds, image.Rect(margin, y, margin+f.width, y+oddsHeight))
		y += oddsHeight
	}
	drawLines(f.notes)
}
