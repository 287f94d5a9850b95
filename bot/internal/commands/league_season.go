package commands

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"umpire/bot/internal/chat"
	"umpire/bot/internal/jobs"
	"umpire/bot/internal/league"
	"umpire/bot/internal/records"
	"umpire/store"
)

// season is a league as it was loaded.
type season struct {
	records.League
	state    *league.League
	entrants []records.Entrant
	names    league.Names
	// due is the round's deadline, with the time lost that has been counted so far.
	due time.Time
}

func loadSeason(tx *store.Tx, id records.LeagueID) (*season, error) {
	record, found, err := records.Leagues.Find(tx, id.Key())
	if err != nil {
		return nil, err
	}
	if !found {
		return nil, refusef("This server has no such league. /league list shows them all.")
	}
	log, err := records.LeagueLog.All(tx, id.Key())
	if err != nil {
		return nil, err
	}
	sn := &season{League: record}
	if sn.state, err = league.Replay(record.Settings, log); err != nil {
		return nil, err
	}
	if sn.entrants, err = records.Entrants.All(tx, id.Key()); err != nil {
		return nil, err
	}
	sn.nameEntrants()
	deadline, _, err := records.LeagueDeadlines.Find(tx, id.Key())
	sn.due = deadline.Due
	return sn, err
}

func (s *Service) season(id records.LeagueID) (*season, error) {
	return records.Read(s.Store, func(tx *store.Tx) (*season, error) { return loadSeason(tx, id) })
}

func (sn *season) nameEntrants() {
	names := make(league.Names, len(sn.entrants))
	for i, e := range sn.entrants {
		names[i] = cmp.Or(league.Tidy(e.Name), fmt.Sprint("Player ", i+1))
	}
	sn.names = names.Distinct()
}

// player gives a member's number in the league, or Nobody.
func (sn *season) player(user chat.UserID) league.Player {
	return league.Player(1 + slices.IndexFunc(sn.entrants, func(e records.Entrant) bool { return e.ID == user && user != "" }))
}

// person gives a player under the name that the league knows them by.
func (sn *season) person(p league.Player) records.Person {
	return records.Person{ID: sn.entrants[p-1].ID, Name: sn.names.Of(p)}
}

// online reports whether a match is between two members, and so can have a game.
func (sn *season) online(m league.Match) bool {
	return m.Players.Blue != league.Nobody && sn.person(m.Players.Red).ID != "" && sn.person(m.Players.Blue).ID != ""
}

// openMatches gives a player's matches that have no result.
func (sn *season) openMatches(p league.Player) []league.Match {
	return sn.state.Select(func(m league.Match) bool { return m.Has(p) && m.Open() })
}

func (sn *season) fixture(id league.MatchID) records.Fixture {
	return records.Fixture{League: sn.ID, Match: id}
}

// note gives who made an event of the log, and why. It is empty for what the referee did.
func (sn *season) note(tx *store.Tx, event int) (records.LeagueNote, error) {
	note, _, err := records.LeagueNotes.Find(tx, sn.ID.Key()+records.Numbered(event))
	return note, err
}

// leagueLane keeps a league's posts in order.
func leagueLane(id records.LeagueID) jobs.Lane { return "league/" + jobs.Lane(id.Key()) }

// amendment is a change to a league, inside its transaction.
type amendment struct {
	*Service
	*season
	tx *store.Tx
	// by is who asked for it, if anyone did.
	by records.Person
}

// amend makes a change and all that follows from it, down to the next round or the end.
func (s *Service) amend(tx *store.Tx, id records.LeagueID, by records.Person, change func(*amendment) error) error {
	sn, err := loadSeason(tx, id)
	if err != nil {
		return err
	}
	a := &amendment{Service: s, season: sn, tx: tx, by: by}
	held := len(a.state.Holding()) > 0
	if a.Over {
		err = a.correct(change)
	} else {
		err = change(a)
	}
	if err != nil {
		return err
	}
	a.by = records.Person{}
	for a.state.RoundOver() {
		if err := a.nextRound(); err != nil {
			return err
		}
	}
	a.Over = a.state.Stage == league.Over
	// A dispute's own post says what it holds up.
	if !held && len(a.state.Holding()) > 0 && a.state.Log[len(a.state.Log)-1].Kind != league.Disputed {
		if err := leagueNewsJob.Add(a.Queue, tx, leagueLane(id), leagueNews{League: id, Held: true}); err != nil {
			return err
		}
	}
	return s.redraw(tx, a.League)
}

// correct changes a league that is over, and announces the champion again if that changes too.
func (a *amendment) correct(change func(*amendment) error) error {
	before, err := a.champions()
	if err != nil {
		return err
	}
	if err := change(a); err != nil {
		return err
	}
	after, err := a.champions()
	if err != nil || slices.Equal(before, after) {
		return err
	}
	return leagueNewsJob.Add(a.Queue, a.tx, leagueLane(a.ID), leagueNews{League: a.ID, Event: len(a.state.Log), Recrowned: true})
}

func (a *amendment) champions() (players []league.Player, err error) {
	table, err := a.rankingAt(a.tx, a.state.Finished)
	for _, champion := range league.Champions(table) {
		players = append(players, champion.Player)
	}
	return players, err
}

// enter adds an event to the log, with the reason that was typed for it.
func (a *amendment) enter(e league.Event, reason string) error {
	e.Time = a.Clock.Now()
	matchesBefore := len(a.state.Matches)
	if e.Kind == league.Imported {
		matchesBefore = 0
	}
	if err := a.state.Apply(e); err != nil {
		return err
	}
	if e.Kind == league.Imported {
		if err := a.checkScores(e.Matches...); err != nil {
			return err
		}
	}
	number := len(a.state.Log)
	key := a.ID.Key() + records.Numbered(number)
	if err := charged(a.tx, a.ID.Server, "", func() error { return records.LeagueLog.Put(a.tx, key, e) }); err != nil {
		return err
	}
	if a.by.ID != "" {
		if err := records.LeagueNotes.Put(a.tx, key, records.LeagueNote{By: a.by, Reason: reason}); err != nil {
			return err
		}
	}
	if a.newsworthy(e) {
		if err := leagueNewsJob.Add(a.Queue, a.tx, leagueLane(a.ID), leagueNews{League: a.ID, Event: number}); err != nil {
			return err
		}
	}
	touched := a.state.Matches[matchesBefore:]
	if m, found := a.state.Match(e.Match); found {
		touched = []league.Match{m}
	}
	return a.followMatches(touched)
}

// followMatches brings the matches' ratings and games into line with the log.
func (a *amendment) followMatches(matches []league.Match) error {
	for _, m := range matches {
		if err := a.rateMatch(m); err != nil {
			return err
		}
		if err := a.followGame(m); err != nil {
			return err
		}
	}
	return nil
}

func (a *amendment) nextRound() error {
	matches, more := a.state.NextRound()
	if !more {
		return a.endLeague()
	}
	due := a.Clock.Now().Add(a.RoundTime)
	if err := a.enter(league.Event{Kind: league.Paired, Round: a.state.Round + 1, Matches: matches, Deadline: due}, ""); err != nil {
		return err
	}
	return a.watchDeadline()
}

func (a *amendment) endLeague() error {
	if err := a.enter(league.Event{Kind: league.Ended}, ""); err != nil {
		return err
	}
	if err := roundDueJob.Cancel(a.tx, leagueLane(a.ID)); err != nil {
		return err
	}
	return a.followMatches(a.state.Unfinished())
}
