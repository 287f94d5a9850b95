package commands

import (
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"umpire/bot/internal/chat"
	"umpire/bot/internal/jobs"
	"umpire/bot/internal/league"
	"umpire/bot/internal/records"
	"umpire/engine/game"
	"umpire/render"
	"umpire/store"
)

const (
	standingsJob    jobs.Kind[records.LeagueID] = "standings"
	pinStandingsJob jobs.Kind[records.LeagueID] = "pin-standings"

	leagueStandingsControl controlKind = "league-standings"
)

// redraw stores a league and has its pinned message brought up to date. Changes that come together share one job.
func (s *Service) redraw(tx *store.Tx, l records.League) error {
	if !l.Stale {
		if err := standingsJob.Add(s.Queue, tx, leagueLane(l.ID), l.ID); err != nil {
			return err
		}
	}
	l.Stale = true
	return records.Leagues.Put(tx, l.ID.Key(), l)
}

func (s *Service) showStandings(ctx context.Context, job jobs.Job, id records.LeagueID) error {
	err := s.Store.Update(func(tx *store.Tx) error {
		_, err := records.Leagues.Edit(tx, id.Key(), func(l *records.League) { l.Stale = false })
		return err
	})
	if err != nil {
		return err
	}
	sn, err := s.season(id)
	if err != nil {
		return err
	}
	message, err := s.standingsPage(sn, 1)
	if err != nil {
		return err
	}
	if fresh, err := s.keepPosted(ctx, sn.Channel, &sn.Pinned, job.PostKey(), message); !fresh {
		return err
	}
	return s.Store.Update(func(tx *store.Tx) error {
		_, err := records.Leagues.Edit(tx, id.Key(), func(l *records.League) {
			if l.Channel == sn.Channel {
				l.Pinned = sn.Pinned
			}
		})
		if err != nil {
			return err
		}
		return pinStandingsJob.Add(s.Queue, tx, job.Lane, id)
	})
}

func (s *Service) pinStandings(ctx context.Context, job jobs.Job, id records.LeagueID) error {
	l, err := records.Read(s.Store, func(tx *store.Tx) (records.League, error) { return records.Leagues.Get(tx, id.Key()) })
	if err != nil || l.Pinned == "" {
		return err
	}
	trouble := s.Platform.Pin(ctx, l.Channel, l.Pinned)
	if trouble == nil || isFault(trouble, chat.Passing) {
		return trouble
	}
	_, err = s.Platform.Post(ctx, l.Channel, job.PostKey(), chat.Message{Text: chat.Plainf("⚠ I could not pin the standings of %s: %v", l.Name, trouble)})
	return unlessLasting(err)
}

func (s *Service) standingsPage(sn *season, page int) (chat.Message, error) {
	table, err := s.ranking(sn)
	if err != nil {
		return chat.Message{}, err
	}
	shown, page, buttons := pageOf(table, page, func(page int) chat.ControlID { return leagueStandingsControl.id(sn.ID.Number, page) })
	message := chat.Message{Text: sn.terms()}
	for i := range shown {
		message.Text = chat.Lines(message.Text, sn.standingLine(table, (page-1)*pageLines+i))
	}
	if len(sn.state.Matches) > 0 {
		message.Files = s.drawStandings(sn, table, page)
		if sn.Settings.Format != league.Ladder {
			message.Text = chat.Lines(message.Text, chat.Plain("Tie-breaks in brackets: Buchholz, Sonneborn-Berger, mission score. Then rating."))
		}
	}
	if sn.state.Stage == league.SigningUp {
		message.Text = chat.Lines(message.Text, chat.Plainf("Signed up: %d. Press Join to play.", len(sn.state.Active())))
	}
	if !sn.Over {
		buttons = append(buttons, button("Join", chat.Primary, leagueJoinControl.id(sn.ID.Number)))
	}
	message.Rows = rows(buttons...)
	return message, nil
}

// terms heads the standings with what is played, and for what.
func (sn *season) terms() chat.Text {
	head := chat.Join(chat.Bold(sn.Name), chat.Plain(" · "+sn.progress()))
	scoring := "Ranked by rating, from this ladder's games alone"
	if sn.Settings.Format != league.Ladder {
		scoring = fmt.Sprintf("Win %v, draw %v", sn.Settings.Win, sn.Settings.Draw)
		switch sn.state.Stage {
		case league.Running:
			if sn.state.Deadline.IsZero() {
				break
			}
			head = chat.Join(head, chat.Plain(" · Deadline: "), chat.Time(sn.due))
		case league.SigningUp:
			scoring = dotted(scoring, fmt.Sprint("Days a round: ", int(sn.RoundTime/records.Day)))
			if sn.state.Rounds > 0 {
				scoring = dotted(scoring, fmt.Sprint("Rounds: ", sn.state.Rounds))
			}
		}
	}
	return chat.Lines(head, chat.Plain(dotted(setupTitle(sn.Setup), paceWords(sn.Pace), clip(strings.Join(sn.Maps, ", "), itemLength), scoring)),
		chat.Plainf("Forces: %s.", forceTerms(sn.Forces)), sn.holdWords())
}

// placeIn gives a line's rank, marked if it is shared. Until there is a result, it just numbers the lines.
func placeIn(table []league.Standing, i int) string {
	if !slices.ContainsFunc(table, func(s league.Standing) bool { return s.Played() > 0 }) {
		return strconv.Itoa(i + 1)
	}
	if rank := table[i].Rank; rank != i+1 || i+1 < len(table) && table[i+1].Rank == rank {
		return fmt.Sprint(rank, "=")
	}
	return strconv.Itoa(i + 1)
}

func (sn *season) standingLine(table []league.Standing, i int) chat.Text {
	row := table[i]
	unit := "pts"
	if row.Points == league.OnePoint {
		unit = "pt"
	}
	figures := fmt.Sprintf("%v %s (%v, %v, %d) · %v", row.Points, unit, row.Buchholz, row.SonnebornBerger, row.MissionScore, row.Rating)
	switch {
	case len(sn.state.Matches) == 0:
		figures = row.Rating.String()
	case sn.Settings.Format == league.Ladder:
		figures = fmt.Sprintf("%v · won %d, drew %d, lost %d", row.Rating, row.Wins, row.Draws, row.Losses)
	}
	if row.Dropped {
		figures = dotted(figures, "dropped out")
	}
	return chat.Join(chat.Plain(placeIn(table, i)+" "), chat.Bold(sn.names.Of(row.Player)), chat.Plain(" · "+figures))
}

// drawStandings gives a page's pictures. If that fails it gives none, because the words are still worth sending.
func (s *Service) drawStandings(sn *season, table []league.Standing, page int) []chat.File {
	pictures, err := guarded(func() ([]render.Picture, error) { return render.DrawStandings(sn.chart(table, page)) })
	if err != nil {
		s.Log.Error("cannot draw the standings", "error", err)
	}
	files := make([]chat.File, len(pictures))
	for i, picture := range pictures {
		files[i] = chat.File{Name: fmt.Sprintf("standings-%d.png", i+1), Alt: picture.Alt, Data: picture.Data}
	}
	return files
}

func (sn *season) chart(table []league.Standing, page int) render.Standings {
	ladder := sn.Settings.Format == league.Ladder
	chart := render.Standings{Title: sn.Name, Subtitle: dotted(sn.progress(), setupTitle(sn.Setup)), Figures: []string{"Pts", "Buch", "SB", "Score", "Rating"}}
	for round := range sn.state.Round {
		chart.Rounds = append(chart.Rounds, fmt.Sprint("R", round+1))
	}
	if ladder {
		chart.Figures, chart.Rounds = []string{"Rating", "Won", "Drew", "Lost"}, []string{"Last", "2nd", "3rd", "4th", "5th"}
	}
	places := map[league.Player]int{}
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
			Place: placeIn(table, i), Number: i + 1, Name: sn.names.Of(row.Player), Dropped: row.Dropped, Figures: figures, Rounds: sn.meetings(row.Player, places),
		})
	}
	return chart
}

// meetings gives a player's line of the cross-table: by round or, on a ladder, latest first.
func (sn *season) meetings(p league.Player, places map[league.Player]int) []render.Meeting {
	cells := make([]render.Meeting, sn.state.Round)
	for _, m := range slices.Backward(sn.state.Select(func(m league.Match) bool { return m.Has(p) })) {
		cell := render.Meeting{Outcome: render.Lost, Opponent: places[m.Opponent(p)]}
		switch won := m.Result.Winner == league.WinFor(m.Side(p)); {
		case m.Open() && (sn.Over || cell.Opponent == 0):
			continue
		case m.Open():
			cell.Outcome = render.Unplayed
		case m.Result.Basis == league.Forfeit && won:
			cell.Outcome = render.WonByForfeit
		case m.Result.Basis == league.Forfeit:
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
