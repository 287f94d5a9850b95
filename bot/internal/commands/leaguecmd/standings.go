package leaguecmd

import (
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"umpire/app/delivery"
	"umpire/app/jobs"
	"umpire/app/leagues"
	"umpire/app/leagues/season"
	"umpire/bot/chat"
	"umpire/bot/internal/controls"
	"umpire/internal/lists"
	"umpire/internal/text"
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
	if l.State.Format == season.Teams {
		return p.teamsPage(l, page), nil
	}
	return p.playersPage(l, page)
}

func (p poster) playersPage(l league, page int) (chat.Message, error) {
	table, err := p.Leagues.Ranking(l.League)
	if err != nil {
		return chat.Message{}, err
	}
	kind, now := controls.LeagueStandings, p.Clock.Now()
	if l.State.Format == season.Teams {
		kind = controls.LeagueSingles
	}
	shown, page, buttons := pageOf(table, page, func(page int) chat.ControlID { return kind.ID(l.ID.Number, page) })
	message := chat.Message{Text: l.terms(now)}
	for i := range shown {
		message.Text = chat.Lines(message.Text, l.standingLine(table, (page-1)*pageLines+i))
	}
	if len(l.State.Matches) > 0 {
		message.Files = p.pictures(l, table, page)
		if l.State.Format != season.Ladder && l.State.Format != season.Knockout && len(l.State.Order()) > 0 {
			message.Text = chat.Lines(message.Text, chat.Plainf("Tie-breaks in brackets: %s. The rating breaks no tie.", strings.Join(lists.Map(l.State.Order(), season.TieBreak.Title), ", ")))
		}
	}
	message.Text = chat.Lines(message.Text, l.signUp(now))
	message.Rows = controls.Rows(slices.Concat(buttons, l.entryButtons(now), p.webButton(l))...)
	return message, nil
}

// entryButtons are what a player may do from the pinned message.
func (l league) entryButtons(now time.Time) (buttons []chat.Button) {
	if _, seeded := l.State.Bracket(); !l.Over && !seeded && !l.closed(now) {
		buttons = append(buttons, controls.Button("Join", chat.Primary, controls.LeagueJoin.ID(l.ID.Number)))
	}
	if !l.Over && len(l.State.Absent()) > 0 {
		buttons = append(buttons, l.checkInButton())
	}
	if l.takesOrders() {
		buttons = append(buttons, l.attackButton())
	}
	if l.State.Lists != (season.ListRules{}) {
		buttons = append(buttons, controls.Button("Lists", chat.Quiet, controls.LeagueLists.ID(l.ID.Number, 1)))
	}
	return buttons
}

func (p poster) webButton(l league) []chat.Button {
	if !p.HasBoard {
		return nil
	}
	return []chat.Button{controls.Button("Open on the web", chat.Quiet, controls.LeagueWeb.ID(l.ID.Number))}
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

// pointsWords says how much of a total is a bonus or a penalty.
func pointsWords(points, adjustment season.Points) string {
	words := points.String() + " pts"
	if points == season.OnePoint {
		words = "1 pt"
	}
	if adjustment != 0 {
		words += " including " + signed(adjustment)
	}
	return words
}

func (l league) standingLine(table []season.Standing, i int) chat.Text {
	row := table[i]
	figures := pointsWords(row.Points, row.Adjustment)
	if order := l.State.Order(); len(order) > 0 {
		figures += " (" + strings.Join(lists.Map(order, row.Figure), ", ") + ")"
	}
	switch figures = text.Dotted(figures, row.Rating.String()); {
	case len(l.State.Matches) == 0:
		figures = text.Dotted(row.Rating.String(), l.State.Entrant(row.Player).Club)
	case l.State.Format == season.Ladder:
		figures = fmt.Sprintf("%v · won %d, drew %d, lost %d", row.Rating, row.Wins, row.Draws, row.Losses)
	case l.State.Format == season.Knockout:
		figures = row.Rating.String()
	case l.State.Format == season.Campaign:
		figures = text.Dotted(fmt.Sprint("holds ", row.Territories), figures)
	}
	if row.Seed != 0 {
		figures = text.Dotted(figures, fmt.Sprint("seed ", row.Seed))
	}
	switch {
	case row.Dropped:
		figures = text.Dotted(figures, "dropped out")
	case row.Out && row.Seed != 0 && !l.Over:
		figures = text.Dotted(figures, "out")
	}
	return chat.Join(chat.Plain(placeIn(table, i)+" "), chat.Bold(l.Names.Of(row.Player)), chat.Plain(" · "+figures))
}
