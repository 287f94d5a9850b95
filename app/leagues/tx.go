package leagues

import (
	"slices"

	"umpire/app"
	"umpire/app/games"
	"umpire/app/leagues/season"
	"umpire/app/records"
	"umpire/store"
)

// leagueTx is a change to a league, inside its transaction.
type leagueTx struct {
	*League
	s  *Service
	tx store.Tx
	// by is who asked for it, if anyone did.
	by app.Person
	// overriding is set for an organiser who acts past the closing date or the lock.
	overriding bool
	// thrownAway are the matches that it has called off with a game under way.
	thrownAway []season.Match
	// begunOnline are those of them whose online game has had an order.
	begunOnline []season.Match
	consent     Consent
	// organising is set for a change that only an organiser may make.
	organising bool
}

func (t *leagueTx) games() games.Tx { return t.s.games.In(t.tx) }

// change amends a league of the actor's server for a request, and gives it as that leaves it.
func (s *Service) change(req app.Request, l *League, edit func(*leagueTx) error) (*League, error) {
	if req.Server != l.ID.Server {
		return l, errNoLeague
	}
	var made *leagueTx
	err := s.env.Update(req, func(tx store.Tx) error {
		if err := s.amend(tx, l.ID, req.Person, func(t *leagueTx) error {
			made = t
			return edit(t)
		}); err != nil {
			return err
		}
		return made.checkConsent(made.Player(req.ID))
	})
	if err != nil {
		return l, err
	}
	return made.League, nil
}

// organise is change, for organisers alone. The deed completes "Only an organiser can". It fails with
// *InPlay if the change throws away a game that the organiser was not asked about.
func (s *Service) organise(req app.Request, l *League, deed string, edit func(*leagueTx) error) (*League, error) {
	if err := s.accounts.RequireOrganiser(req.Actor, deed); err != nil {
		return l, err
	}
	return s.change(req, l, func(t *leagueTx) error {
		t.organising = true
		return edit(t)
	})
}

// amend makes a change and all that follows from it, down to the next round or the end.
func (s *Service) amend(tx store.Tx, id ID, by app.Person, change func(*leagueTx) error) error {
	l, err := load(tx, id)
	if err != nil {
		return err
	}
	t := &leagueTx{s: s, League: l, tx: tx, by: by}
	held, waited := len(t.State.Holding()) > 0, t.State.Waits()
	round, entered := t.State.Round, len(t.State.Log)
	if t.Over {
		err = t.correct(change)
	} else {
		err = change(t)
	}
	if err != nil {
		return err
	}
	t.by = app.Person{}
	for e, due := t.State.Next(); due; e, due = t.State.Next() {
		if err := t.advance(e); err != nil {
			return err
		}
	}
	t.Over = t.State.Stage == season.Over
	// A dispute's own post says what it holds up.
	disputed := !held && len(t.State.Holding()) > 0 &&
		!slices.ContainsFunc(t.State.Log[entered:], func(e season.Event) bool { return e.Kind == season.Disputed })
	if waits := t.State.Waits(); disputed || waits != "" && (waits != waited || t.State.Round != round) {
		if err := LogNews.Add(t.s.env.Queue, tx, id.Lane(), News{League: id, Held: true}); err != nil {
			return err
		}
	}
	return s.redraw(tx, t.Heading)
}

func (t *leagueTx) correct(change func(*leagueTx) error) error {
	before, err := t.champions()
	if err != nil {
		return err
	}
	if err := change(t); err != nil {
		return err
	}
	after, err := t.champions()
	if err != nil || slices.Equal(before, after) {
		return err
	}
	return LogNews.Add(t.s.env.Queue, t.tx, t.ID.Lane(), News{League: t.ID, Event: len(t.State.Log), Recrowned: true})
}

func (t *leagueTx) champions() (players []season.Player, err error) {
	if t.State.Format == season.Teams {
		for _, team := range t.State.ChampionTeams() {
			players = append(players, team.Members...)
		}
		return players, nil
	}
	table, err := t.rankingAt(t.tx, t.State.Finished)
	for _, champion := range season.Champions(table) {
		players = append(players, champion.Player)
	}
	return players, err
}

// enter adds an event to the log, with the reason that was typed for it.
func (t *leagueTx) enter(e season.Event, reason string) error {
	e.Time = t.s.env.Clock.Now()
	e.Override = e.Override || t.overriding && slices.Contains([]season.EventKind{season.Joined, season.Fielded, season.JoinedTeam}, e.Kind)
	if err := t.State.Apply(e); err != nil {
		return err
	}
	if e.Kind == season.Imported {
		if err := t.checkScores(t.State.Matches...); err != nil {
			return err
		}
	}
	number := len(t.State.Log)
	key := t.ID.Key() + records.Numbered(number)
	if err := app.Charge(t.tx, t.ID.Server, "", func() error { return log.Put(t.tx, key, e) }); err != nil {
		return err
	}
	if t.by.ID != "" {
		if err := notes.Put(t.tx, key, Note{By: t.by, Reason: reason}); err != nil {
			return err
		}
	}
	if t.newsworthy(e) {
		if err := LogNews.Add(t.s.env.Queue, t.tx, t.ID.Lane(), News{League: t.ID, Event: number}); err != nil {
			return err
		}
	}
	return t.followMatches(t.State.Touched())
}

func (t *leagueTx) followMatches(matches []season.Match) error {
	for _, m := range matches {
		if m.Void {
			if err := t.noteThrownAway(m); err != nil {
				return err
			}
		}
		if err := t.rateMatch(m); err != nil {
			return err
		}
		if err := t.followGame(m); err != nil {
			return err
		}
	}
	return nil
}

// advance enters an event that moves the league on.
func (t *leagueTx) advance(e season.Event) error {
	switch e.Kind {
	case season.Ended:
		return t.endLeague()
	case season.Paired:
		e.Deadline = t.s.env.Clock.Now().Add(t.State.RoundTime(t.RoundTime))
		if err := t.enter(e, ""); err != nil {
			return err
		}
		return t.watchDeadline()
	default:
		return t.enter(e, "")
	}
}

func (t *leagueTx) endLeague() error {
	if err := t.enter(season.Event{Kind: season.Ended}, ""); err != nil {
		return err
	}
	if err := RoundDue.Cancel(t.tx, t.ID.Lane()); err != nil {
		return err
	}
	return t.followMatches(t.State.Unfinished())
}
