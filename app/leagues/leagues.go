// Package leagues holds the use-cases of a league, and keeps the ratings. It arranges games through
// games.Tx, and hears how they end as a listener.
package leagues

import (
	"time"

	"umpire/app"
	"umpire/app/accounts"
	"umpire/app/deadlines"
	"umpire/app/games"
	"umpire/app/jobs"
	"umpire/app/leagues/season"
	"umpire/app/library"
	"umpire/store"
)

// Service has the use-cases.
type Service struct {
	env       *app.Env
	deadlines *deadlines.Keeper
	games     *games.Service
	accounts  *accounts.Service
	library   *library.Service
}

// New makes the service, and joins it to the games and the queue, which must not have started.
func New(env *app.Env, keeper *deadlines.Keeper, played *games.Service) *Service {
	s := &Service{env, keeper, played, accounts.New(env), library.New(env)}
	played.Listen(s.hear)
	played.Consult(stakes{})
	reportDue.HandleTimer(env.Queue, s.acceptReport)
	dateDue.HandleTimer(env.Queue, s.passDate)
	return s
}

// News that people must hear is left in the queue, in the transaction that makes it, for a front end to post.
const (
	LogNews jobs.Kind[News] = "league-news"
	// StandingsNews says that the standings have changed. Its handler calls Redrawing.
	StandingsNews jobs.Kind[ID] = "standings"
	RestoredNews  jobs.Kind[ID] = "restored-league"
	// RoundDue rings at a round's deadline. Its handler calls Overdue.
	RoundDue jobs.Kind[ID] = "round-due"
	// GameDue says that a match wants its game. Its handler calls OpenGame.
	GameDue jobs.Kind[Fixture] = "match-game"
)

// News is an event of a league's log to tell.
type News struct {
	League ID  `json:"league"`
	Event  int `json:"event"`
	// Recrowned posts the champion that the event's correction made, in place of the event.
	Recrowned bool `json:"recrowned,omitempty"`
	// Held tells the organisers what the league is waiting for, and Nudge tells those who are late, in place of an event.
	Held  bool `json:"held,omitempty"`
	Nudge bool `json:"nudge,omitempty"`
	// Counts is when a report that is posted again will stand.
	Counts time.Time `json:"counts,omitzero"`
}

// newsworthy leaves out what the pinned message or the next post shows anyway.
func (l *League) newsworthy(e season.Event) bool {
	switch e.Kind {
	case season.Joined, season.Dropped:
		return l.State.Stage == season.Running
	case season.WentAway, season.CameBack, season.Fielded, season.FieldedOnce, season.ChoseFirst, season.ChoseSecond,
		season.ChoseSouth, season.ChoseNorth, season.Moved, season.CheckedIn, season.CheckedOut, season.JoinedClub,
		season.ListApproved, season.Drafted, season.Attacked:
		return false
	case season.JoinedTeam:
		return l.State.Round > 0
	case season.Seeded:
		return l.State.Cut > 0
	case season.Started:
		return l.State.Format == season.Ladder
	case season.Challenged:
		return !e.Matches[0].Open()
	default:
		return true
	}
}

// redraw stores a league and has its standings shown again. Changes that come together share one job.
func (s *Service) redraw(tx store.Tx, l Heading) error {
	if !l.Stale {
		if err := StandingsNews.Add(s.env.Queue, tx, l.ID.Lane(), l.ID); err != nil {
			return err
		}
	}
	l.Stale = true
	return headings.Put(tx, l.ID.Key(), l)
}

// Redrawing gives a league whose standings are about to be shown. A later change has them shown again.
func (s *Service) Redrawing(id ID) (*League, error) {
	if err := s.editHeading(id, func(l *Heading) { l.Stale = false }); err != nil {
		return nil, err
	}
	return s.Get(id)
}

// SetPinned notes the message that holds the standings, unless the league has since left that channel.
func (s *Service) SetPinned(id ID, in app.ChannelID, post app.MessageID) error {
	return s.editHeading(id, func(l *Heading) {
		if l.Channel == in {
			l.Pinned = post
		}
	})
}

func (s *Service) editHeading(id ID, edit func(*Heading)) error {
	return s.env.Change(id.Server, func(tx store.Tx) error {
		_, err := headings.Edit(tx, id.Key(), edit)
		return err
	})
}
