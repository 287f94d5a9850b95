package leaguecmd

import (
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"umpire/app/delivery"
	"umpire/app/jobs"
	"umpire/app/leagues"
	"umpire/app/leagues/season"
	"umpire/app/library"
	"umpire/bot/chat"
	"umpire/bot/internal/controls"
	"umpire/bot/internal/show"
	"umpire/engine/game"
	"umpire/internal/clock"
	"umpire/internal/panics"
	"umpire/internal/text"
	"umpire/render"
	"umpire/store"
)

const pinJob jobs.Kind[leagues.ID] = "pin-standings"

func (p poster) showStandings(ctx context.Context, job jobs.Job, id leagues.ID) error {
	l, err := p.Leagues.Redrawing(id)
	if err != nil {
		return err
	}
	message, err := p.standingsPage(league{l}, 1)
	if err != nil {
		return err
	}
	if fresh, err := p.KeepPosted(ctx, l.Channel, &l.Pinned, job.Key(), message); !fresh {
		return err
	}
	// The pin waits behind this job, so it finds the message noted.
	if err := p.Change(id.Server, func(tx store.Tx) error { return pinJob.Add(p.Queue, tx, job.Lane, id) }); err != nil {
		return err
	}
	return p.Leagues.SetPinned(id, l.Channel, l.Pinned)
}

func (p poster) pinStandings(ctx context.Context, job jobs.Job, id leagues.ID) error {
	l, err := p.Leagues.Get(id)
	if err != nil || l.Pinned == "" {
		return err
	}
	trouble := p.Platform.Pin(ctx, l.Channel, l.Pinned)
	if trouble == nil || delivery.Is(trouble, delivery.Passing) {
		return trouble
	}
	_, err = p.Platform.Post(ctx, l.Channel, job.Key(), chat.Message{Text: chat.Plainf("⚠ I could not pin the standings of %s: %v", l.Name, trouble)})
	return delivery.UnlessLasting(err)
}

func (p poster) standingsPage(l league, page int) (chat.Message, error) {
	table, err := p.Leagues.Ranking(l.League)
	if err != nil {
		return chat.Message{}, err
	}
	shown, page, buttons := pageOf(table, page, func(page int) chat.ControlID { return controls.LeagueStandings.ID(l.ID.Number, page) })
	message := chat.Message{Text: l.terms()}
	for i := range shown {
		message.Text = chat.Lines(message.Text, l.standingLine(table, (page-1)*pageLines+i))
	}
	if len(l.State.Matches) > 0 {
		message.Files = p.drawStandings(l, table, page)
		if l.Settings.Format != season.Ladder {
			message.Text = chat.Lines(message.Text, chat.Plain("Tie-breaks in brackets: Buchholz, Sonneborn-Berger, mission score. Then rating."))
		}
	}
	if l.State.Stage == season.SigningUp {
		message.Text = chat.Lines(message.Text, chat.Plainf("Signed up: %d. Press Join to play.", len(l.State.Active())))
	}
	if !l.Over {
		buttons = append(buttons, controls.Button("Join", chat.Primary, controls.LeagueJoin.ID(l.ID.Number)))
	}
	message.Rows = controls.Rows(buttons...)
	return message, nil
}

// terms heads the standings with what is played, and for what.
func (l league) terms() chat.Text {
	head := chat.Join(chat.Bold(l.Name), chat.Plain(" · "+l.progress()))
	scoring := "Ranked by rating, from this ladder's games alone"
	if l.Settings.Format != season.Ladder {
		scoring = fmt.Sprintf("Win %v, draw %v", l.Settings.Win, l.Settings.Draw)
		switch l.State.Stage {
		case season.Running:
			if l.State.Deadline.IsZero() {
				break
			}
			head = chat.Join(head, chat.Plain(" · Deadline: "), chat.Time(l.Due))
		case season.SigningUp:
			scoring = text.Dotted(scoring, fmt.Sprint("Days a round: ", int(l.RoundTime/clock.Day)))
			if l.State.Rounds > 0 {
				scoring = text.Dotted(scoring, fmt.Sprint("Rounds: ", l.State.Rounds))
			}
		}
	}
	return chat.Lines(head, chat.Plain(text.Dotted(library.Title(l.Setup), show.PaceWords(l.Pace), text.Clip(strings.Join(l.Maps, ", "), controls.ItemLength), scoring)),
		chat.Plainf("Forces: %s.", l.Forces.Terms()), l.holdWords())
}

func placeIn(table []season.Standing, i int) string {
	if !slices.ContainsFunc(table, func(s season.Standing) bool { return s.Played() > 0 }) {
		return strconv.Itoa(i + 1)
	}
	if rank := table[i].Rank; rank != i+1 || i+1 < len(table) && table[i+1].Rank == rank {
		return fmt.Sprint(rank, "=")
	}
	return strconv.Itoa(i + 1)
}

func (l league) standingLine(table []season.Standing, i int) chat.Text {
	row := table[i]
	unit := "pts"
	if row.Points == season.OnePoint {
		unit = "pt"
	}
	figures := fmt.Sprintf("%v %s (%v, %v, %d) · %v", row.Points, unit, row.Buchholz, row.SonnebornBerger, row.MissionScore, row.Rating)
	switch {
	case len(l.State.Matches) == 0:
		figures = row.Rating.String()
	case l.Settings.Format == season.Ladder:
		figures = fmt.Sprintf("%v · won %d, drew %d, lost %d", row.Rating, row.Wins, row.Draws, row.Losses)
	}
	if row.Dropped {
		figures = text.Dotted(figures, "dropped out")
	}
	return chat.Join(chat.Plain(placeIn(table, i)+" "), chat.Bold(l.Names.Of(row.Player)), chat.Plain(" · "+figures))
}

// drawStandings gives a page's pictures. If that fails it gives none, because the words are still worth sending.
func (p poster) drawStandings(l league, table []season.Standing, page int) []chat.File {
	pictures, err := panics.Catch(func() ([]render.Picture, error) { return render.DrawStandings(l.chart(table, page)) })
	if err != nil {
		p.Log.Error("cannot draw the standings", "error", err)
	}
	files := make([]chat.File, len(pictures))
	for i, picture := range pictures {
		files[i] = chat.File{Name: fmt.Sprintf("standings-%d.png", i+1), Alt: picture.Alt, Data: picture.Data}
	}
	return files
}

func (l league) chart(table []season.Standing, page int) render.Standings {
	ladder := l.Settings.Format == season.Ladder
	chart := render.Standings{Title: l.Name, Subtitle: text.Dotted(l.progress(), library.Title(l.Setup)), Figures: []string{"Pts", "Buch", "SB", "Score", "Rating"}}
	for round := range l.State.Round {
		chart.Rounds = append(chart.Rounds, fmt.Sprint("R", round+1))
	}
	if ladder {
		chart.Figures, chart.Rounds = []string{"Rating", "Won", "Drew", "Lost"}, []string{"Last", "2nd", "3rd", "4th", "5th"}
	}
	places := map[season.Player]int{}
	for i, row := range table {
		places[row.Player] = i + 1
	}
	for i := (page - 1) * pageLines; i < min(page*pageLines, len(table)); i++ {
		row := table[i]
		figures := []string{row.Points.String(), row.Buchholz.String(), row.SonnebornBerger.String(), strconv.Itoa(row.MissionScore), row.Rating.String()}
		if ladder {
			figures = []string{row.Rating.String(), strconv.Itoa(row.Wins), strconv.Itoa(row.Draws), strconv.Itoa(row.Losses)}
		}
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
