package leagues

import (
	"slices"
	"time"

	"umpire/app"
	"umpire/app/games"
	"umpire/app/leagues/season"
	"umpire/app/records"
	"umpire/internal/lists"
	"umpire/store"
)

// Desk is what needs a league's organisers.
type Desk struct {
	Disputed []season.Match
	// Unconfirmed matches have a report that the opponent has yet to answer.
	Unconfirmed []season.Match
	Late        []LateMatch
	// MissingLists and UnreadLists wait for their players, and for an organiser.
	MissingLists, UnreadLists []season.Player
	// Absent players have not checked in. NoShows forfeited their latest match unplayed, and are still to be paired.
	Absent, NoShows []season.Player
}

// Lateness is why a match is late.
type Lateness int

// The kinds of lateness.
const (
	PastDeadline Lateness = iota + 1
	// NotBegun is said of an online game that has no order when half of its round has gone.
	NotBegun
	// Stalled is said of one that has awaited a player for a quarter of a round, or that can be claimed.
	Stalled
)

// LateMatch is one that holds up its round, or soon will.
type LateMatch struct {
	season.Match
	Why Lateness
	// Awaited are the players who must act.
	Awaited []season.Player
}

// Awaited lists, once each, the players whom the league waits for.
func (d Desk) Awaited() []season.Player {
	all := slices.Concat(d.MissingLists, d.Absent, lists.Map(d.Unconfirmed, func(m season.Match) season.Player { return m.Opponent(m.Report.By) }))
	for _, late := range d.Late {
		all = append(all, late.Awaited...)
	}
	slices.Sort(all)
	return slices.Compact(all)
}

// Desk is for organisers.
func (s *Service) Desk(actor app.Actor, l *League) (Desk, error) {
	if actor.Server != l.ID.Server {
		return Desk{}, errNoLeague
	}
	if err := s.accounts.RequireOrganiser(actor, "see the organiser's desk"); err != nil {
		return Desk{}, err
	}
	return s.Outstanding(l)
}

// Outstanding is Desk, for the post that a nudge asks for.
func (s *Service) Outstanding(l *League) (d Desk, err error) {
	d.Disputed = l.State.Select(func(m season.Match) bool { return m.Disputed })
	if l.Over {
		return d, nil
	}
	d.MissingLists, d.UnreadLists, d.Absent, d.NoShows = l.MissingLists(), l.UnreadLists(), l.State.Absent(), l.noShows()
	for _, m := range l.State.Unfinished() {
		if m.Report.By != season.Nobody {
			d.Unconfirmed = append(d.Unconfirmed, m)
		}
		if m.Claimed() || l.State.Deadline.IsZero() {
			continue
		}
		late, err := s.lateness(l, m)
		if err != nil {
			return d, err
		}
		if late.Why != 0 {
			d.Late = append(d.Late, late)
		}
	}
	return d, nil
}

func (s *Service) lateness(l *League, m season.Match) (LateMatch, error) {
	late := LateMatch{Match: m, Awaited: []season.Player{m.Players.Red, m.Players.Blue}}
	now, length := s.env.Clock.Now(), l.State.RoundTime(l.RoundTime)
	var g games.Game
	begun, err := records.Read(s.env.Store, func(tx store.Reader) (begun bool, err error) {
		g, begun, err = l.gameBegun(tx, m)
		return begun, err
	})
	if err != nil {
		return late, err
	}
	var clock games.Clock
	if begun {
		late.Awaited = []season.Player{*m.Players.Of(g.ToAct)}
		clock, err = s.games.Clock(g)
	}
	switch {
	case !now.Before(l.Due):
		late.Why = PastDeadline
	case !begun && m.Table == 0 && l.Due.Sub(now) <= length/2:
		late.Why = NotBegun
	case begun && !clock.Paused && (clock.Claimable || now.Sub(g.Waiting) >= length/4):
		late.Why = Stalled
	}
	return late, err
}

func (l *League) noShows() []season.Player {
	latest := map[season.Player]season.Match{}
	for _, m := range l.State.Matches {
		if !m.Open() && m.Result.Basis != season.Bye {
			latest[m.Players.Red], latest[m.Players.Blue] = m, m
		}
	}
	return lists.Filter(l.State.Active(), func(p season.Player) bool {
		m := latest[p]
		return m.Result.Basis == season.Forfeit && m.Phase == "" && m.Result.Winner != season.WinFor(m.Side(p))
	})
}

// nudgeGap keeps a double press, or two organisers, from pinging people twice.
func (l *League) nudgeGap() time.Duration { return min(time.Hour, l.State.ConfirmWithin()/2) }

// Nudge has the members whom the league waits for pinged in its channel, and gives them.
func (s *Service) Nudge(req app.Request, l *League) (members []season.Player, err error) {
	d, err := s.Desk(req.Actor, l)
	if err != nil {
		return nil, err
	}
	if members = l.Members(d.Awaited()); len(members) == 0 {
		return nil, app.NotFound.Errorf("No member is late in %s, so there is nobody to nudge.", l.Name)
	}
	_, err = s.change(req, l, func(t *leagueTx) error {
		now := s.env.Clock.Now()
		if wait := t.Nudged.Add(t.nudgeGap()).Sub(now); wait > 0 {
			return app.Limit.Errorf("They have just been nudged. You can do it again in %d min.", (wait+time.Minute-1)/time.Minute)
		}
		t.Nudged = now
		return LogNews.Add(s.env.Queue, t.tx, t.ID.Lane(), News{League: t.ID, Nudge: true})
	})
	return members, err
}
