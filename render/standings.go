package render

import (
	"cmp"
	"fmt"
	"image"
	"image/color"
	"slices"
	"strconv"
	"strings"

	"umpire/internal/text"
)

// Standings is a page of a league table, with its cross-table.
type Standings struct {
	Title, Subtitle string
	// Entrants heads the names, if they are not players.
	Entrants string
	// Figures and Rounds are the headings of the columns. The first figure stands out.
	Figures, Rounds []string
	Rows            []StandingsRow
}

// StandingsRow is one player's line.
type StandingsRow struct {
	Place, Name string
	// Number is what the cross-table knows the line by, since a Place can be shared.
	Number  int
	Figures []string
	Rounds  []Meeting
	Dropped bool
}

// Meeting is one cell of a cross-table. The zero value is a round not played.
type Meeting struct {
	Outcome Outcome
	// Opponent is their Number, or 0 for a bye.
	Opponent int
}

// Outcome is how a meeting went for the player on whose line it is.
type Outcome string

// The outcomes.
const (
	Won      Outcome = "W"
	Drawn    Outcome = "D"
	Lost     Outcome = "L"
	Unplayed Outcome = "v"

	WonByForfeit Outcome = "+"
	Forfeited    Outcome = "–"
)

// These keep the widest picture narrow enough for its text to read on a phone.
const (
	roundsBesideFigures = 7
	roundsAlone         = 11
	widestName          = 340
	narrowestStandings  = 860
	mostStandingsRows   = 64
)

const (
	standingsHead = 150
	standingsRow  = 46
	standingsNote = 34
	columnGap     = 22
)

// DrawStandings gives one PNG or, if there are many rounds, the figures and then the cross-table in parts.
func DrawStandings(s Standings) ([]Picture, error) {
	if len(s.Rows) > mostStandingsRows {
		return nil, fmt.Errorf("a page of standings holds %d rows, not %d", mostStandingsRows, len(s.Rows))
	}
	sheets := []standingsSheet{{Standings: s, figures: len(s.Figures), to: len(s.Rounds)}}
	if len(s.Rounds) > roundsBesideFigures {
		sheets[0].to = 0
		for from := 0; from < len(s.Rounds); from += roundsAlone {
			sheets = append(sheets, standingsSheet{Standings: s, from: from, to: min(from+roundsAlone, len(s.Rounds))})
		}
	}
	pictures := make([]Picture, len(sheets))
	for i, sheet := range sheets {
		pictures[i] = Picture{Data: sheet.png(), Alt: sheet.describe()}
	}
	return pictures, nil
}

// standingsSheet is the columns that go in one picture: some figures, and rounds [from, to).
type standingsSheet struct {
	Standings
	figures, from, to int
}

type tableCell struct {
	text        string
	colour, pad color.RGBA
}

// tableColumn has its heading first.
type tableColumn struct {
	cells   []tableCell
	width   int
	centred bool
}

const nameColumn = 1

func (s standingsSheet) column(heading string, centred bool, cell func(StandingsRow) tableCell) tableColumn {
	c := tableColumn{cells: []tableCell{{text: heading, colour: silver}}, centred: centred}
	for _, row := range s.Rows {
		c.cells = append(c.cells, cell(row))
	}
	for i := range c.cells {
		c.cells[i].text = smallText.shorten(c.cells[i].text, widestName)
		c.width = max(c.width, smallText.width(c.cells[i].text)+columnGap)
	}
	return c
}

func (s standingsSheet) columns() []tableColumn {
	columns := []tableColumn{
		s.column("#", false, func(r StandingsRow) tableCell { return tableCell{text: r.Place, colour: silver} }),
		s.column(cmp.Or(s.Entrants, "Player"), false, StandingsRow.nameCell),
	}
	for i, heading := range s.Figures[:s.figures] {
		colour := white
		if i == 0 {
			colour = gold
		}
		columns = append(columns, s.column(heading, true, func(r StandingsRow) tableCell {
			return tableCell{text: itemAt(r.Figures, i), colour: colour}
		}))
	}
	if s.to > 0 && slices.ContainsFunc(s.Rows, StandingsRow.tied) {
		columns = append(columns, s.column("No.", true, func(r StandingsRow) tableCell { return tableCell{text: strconv.Itoa(r.Number), colour: silver} }))
	}
	for i := s.from; i < s.to; i++ {
		columns = append(columns, s.column(s.Rounds[i], true, func(r StandingsRow) tableCell { return itemAt(r.Rounds, i).cell() }))
	}
	return columns
}

func itemAt[T any](items []T, i int) (item T) {
	if i < len(items) {
		return items[i]
	}
	return item
}

func (r StandingsRow) tied() bool { return strings.HasSuffix(r.Place, "=") }

func (r StandingsRow) hasForfeit() bool {
	return slices.ContainsFunc(r.Rounds, func(m Meeting) bool { return m.Outcome == WonByForfeit || m.Outcome == Forfeited })
}

func (r StandingsRow) nameCell() tableCell {
	cell := tableCell{text: visibleName(r.Name), colour: white}
	if r.Dropped {
		cell.text, cell.colour = "† "+cell.text, silver
	}
	return cell
}

func (m Meeting) cell() tableCell {
	switch {
	case m.Outcome == "":
		return tableCell{text: "·", colour: silver}
	case m.Opponent == 0:
		return tableCell{"bye", white, green}
	}
	pads := map[Outcome]color.RGBA{Won: green, Drawn: umber, Lost: blood, WonByForfeit: green, Forfeited: blood}
	return tableCell{fmt.Sprint(m.Outcome, m.Opponent), white, pads[m.Outcome]}
}

// notes explain only the marks that the sheet has.
func (s standingsSheet) notes() (notes []string) {
	if s.to > 0 {
		notes = append(notes, "W3: beat number 3.  D: drew.  L: lost.  v: to play.")
		if slices.ContainsFunc(s.Rows, StandingsRow.hasForfeit) {
			notes = append(notes, "+: won by forfeit.  –: forfeited.")
		}
	}
	var marks []string
	note := func(words string, applies func(StandingsRow) bool) {
		if slices.ContainsFunc(s.Rows, applies) {
			marks = append(marks, words)
		}
	}
	note("= tied.", StandingsRow.tied)
	note("? provisional.", func(r StandingsRow) bool { return s.figures > 0 && strings.Contains(strings.Join(r.Figures, ""), "?") })
	note("† dropped out.", func(r StandingsRow) bool { return r.Dropped })
	note("□ see the name in the text.", func(r StandingsRow) bool {
		return shapeText(r.nameCell().text).boxed || strings.ContainsRune(r.nameCell().text, missingGlyph)
	})
	if marks != nil {
		notes = append(notes, strings.Join(marks, "  "))
	}
	return notes
}

func (s standingsSheet) png() []byte {
	columns, notes, width := s.columns(), s.notes(), 2*margin
	for _, c := range columns {
		width += c.width
	}
	columns[nameColumn].width += max(0, narrowestStandings-width)
	width = max(width, narrowestStandings)
	bottom := standingsHead + len(s.Rows)*standingsRow

	f := newFrame(image.Pt(width, bottom+len(notes)*standingsNote+margin))
	defer f.release()
	drawTitles(f, s.Title, s.Subtitle, width-2*margin)
	for top := standingsHead; top < bottom; top += 2 * standingsRow {
		f.fill(image.Rect(0, top, width, top+standingsRow), ink)
	}
	left := margin
	for _, c := range columns {
		c.draw(f, left)
		left += c.width
	}
	for i, note := range notes {
		smallText.write(f, note, image.Pt(margin, bottom+(i+1)*standingsNote-4), silver)
	}
	return f.png()
}

func (c tableColumn) draw(s surface, left int) {
	for i, cell := range c.cells {
		box := image.Rect(0, -standingsRow, c.width, 0).Add(image.Pt(left, standingsHead+i*standingsRow))
		if cell.pad.A > 0 {
			s.fill(box.Inset(3), cell.pad)
		}
		if c.centred {
			smallText.writeCentred(s, cell.text, centre(box), cell.colour)
		} else {
			smallText.write(s, cell.text, image.Pt(left, centre(box).Y), cell.colour)
		}
	}
}

func (s standingsSheet) describe() string {
	var lines []string
	for _, row := range s.Rows {
		parts := []string{row.Place, oneLine(row.Name)}
		if s.figures > 0 {
			parts = append(parts, s.Figures[0], itemAt(row.Figures, 0))
		}
		if s.to > 0 && row.tied() {
			parts = append(parts, fmt.Sprint("No. ", row.Number))
		}
		for i := s.from; i < s.to; i++ {
			parts = append(parts, itemAt(row.Rounds, i).cell().text)
		}
		lines = append(lines, joined(" ", parts...))
	}
	return text.Clip(sentences(oneLine(s.Title), oneLine(s.Subtitle), listed("Standings", lines)), maxAlt)
}
