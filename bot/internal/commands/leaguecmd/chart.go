package leaguecmd

import (
	"fmt"
	"slices"
	"strconv"

	"umpire/app/leagues/season"
	"umpire/bot/chat"
	"umpire/bot/internal/show"
	"umpire/engine/game"
	"umpire/internal/lists"
	"umpire/internal/panics"
	"umpire/internal/text"
	"umpire/render"
	"umpire/render/leaguechart"
)

// chartTieBreaks is how many of the tie-breaks fit in the picture, on a phone.
const chartTieBreaks = 3

// pictures gives those of a page of the standings. The first leads with the bracket or the map.
func (p poster) pictures(l league, table []season.Standing, page int) (files []chat.File) {
	if page == 1 {
		files = p.formatPictures(l)
	}
	if l.State.Format == season.Knockout {
		return files
	}
	return append(files, p.draw(l.chart(table, page))...)
}

// formatPictures gives the bracket or the campaign's map, if the league has one.
func (p poster) formatPictures(l league) []chat.File {
	name := "bracket"
	if l.State.Format == season.Campaign {
		name = "map"
	}
	return show.Pictures(p.Log, name, func() ([]render.Picture, error) { return leaguechart.Pictures(l.League), nil })
}

// draw gives no picture if that fails, because the words are still worth sending.
func (p poster) draw(chart render.Standings) []chat.File {
	pictures, err := panics.Catch(func() ([]render.Picture, error) { return render.DrawStandings(chart) })
	if err != nil {
		p.Log.Error("cannot draw the standings", "error", err)
	}
	files := make([]chat.File, len(pictures))
	for i, picture := range pictures {
		files[i] = chat.File{Name: fmt.Sprintf("standings-%d.png", i+1), Alt: picture.Alt, Data: picture.Data}
	}
	return files
}

func (l league) roundHeadings() (headings []string) {
	for round := range l.State.Round {
		headings = append(headings, fmt.Sprint("R", round+1))
	}
	return headings
}

// figures gives a player's for the picture, with their headings.
func (l league) figures(row season.Standing) (headings, figures []string) {
	if l.State.Format == season.Ladder {
		return []string{"Rating", "Won", "Drew", "Lost"}, []string{row.Rating.String(), strconv.Itoa(row.Wins), strconv.Itoa(row.Draws), strconv.Itoa(row.Losses)}
	}
	order := l.State.Order()
	order = order[:min(len(order), chartTieBreaks)]
	headings = slices.Concat([]string{"Pts"}, lists.Map(order, season.TieBreak.Heading), []string{"Rating"})
	figures = slices.Concat([]string{row.Points.String()}, lists.Map(order, row.Figure), []string{row.Rating.String()})
	if last := len(figures) - 1; l.State.Format == season.Campaign {
		return append([]string{"Holds"}, headings[:last]...), append([]string{strconv.Itoa(row.Territories)}, figures[:last]...)
	}
	return headings, figures
}

func (l league) chart(table []season.Standing, page int) render.Standings {
	chart := render.Standings{Title: l.Name, Subtitle: text.Dotted(l.Progress(), gameTitle(l.Heading)), Rounds: l.roundHeadings()}
	if chart.Figures, _ = l.figures(season.Standing{}); l.State.Format == season.Ladder {
		chart.Rounds = []string{"Last", "2nd", "3rd", "4th", "5th"}
	}
	places := map[season.Player]int{}
	for i, row := range table {
		places[row.Player] = i + 1
	}
	for i := (page - 1) * pageLines; i < min(page*pageLines, len(table)); i++ {
		row := table[i]
		_, figures := l.figures(row)
		chart.Rows = append(chart.Rows, render.StandingsRow{
			Place: placeIn(table, i), Number: i + 1, Name: l.Names.Of(row.Player), Dropped: row.Dropped, Figures: figures, Rounds: l.meetings(row.Player, places),
		})
	}
	return chart
}

// meetings gives a player's line of the cross-table: by round or, on a ladder, latest first.
func (l league) meetings(p season.Player, places map[season.Player]int) []render.Meeting {
	cells := make([]render.Meeting, l.State.Round)
	for _, m := range slices.Backward(l.State.Select(func(m season.Match) bool { return m.Has(p) })) {
		cell := render.Meeting{Outcome: render.Lost, Opponent: places[m.Opponent(p)]}
		switch won := m.Result.Winner == season.WinFor(m.Side(p)); {
		case m.Open() && (l.Over || cell.Opponent == 0):
			continue
		case m.Open():
			cell.Outcome = render.Unplayed
		case m.Result.Basis == season.Forfeit && won:
			cell.Outcome = render.WonByForfeit
		case m.Result.Basis == season.Forfeit:
			cell.Outcome = render.Forfeited
		case won:
			cell.Outcome = render.Won
		case m.Result.Winner == game.Draw:
			cell.Outcome = render.Drawn
		}
		if m.Round == 0 {
			cells = append(cells, cell)
		} else {
			cells[m.Round-1] = cell
		}
	}
	return cells
}
