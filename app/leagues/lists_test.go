package leagues_test

import (
	"fmt"
	"strings"
	"testing"

	"umpire/app"
	"umpire/app/apptest"
	"umpire/app/leagues"
	"umpire/app/leagues/season"
	"umpire/app/privacy"
	"umpire/internal/clock"
)

const rats, vigil = "Dock Rats", "Vigil of Embers"

func (e event) judge(v leagues.Verdict) error {
	_, _, err := e.Leagues.JudgeLists(e.From(olga), e.read(), v)
	return err
}

// knows reports whether any use-case tells someone of the Dock Rats.
func (e event) knows(who app.Actor) bool {
	l := e.read()
	all, err := e.Leagues.Lists(who, l)
	e.Must(err)
	reader, err := e.Leagues.ListReader(who, l)
	e.Must(err)
	told := fmt.Sprint(all)
	for _, p := range l.State.Active() {
		found, _ := e.Leagues.ListOf(who, l, p)
		told += found.Name
	}
	for i := range l.State.Log {
		note, err := e.Leagues.NoteFor(reader, l, i+1)
		e.Must(err)
		told += fmt.Sprint(note)
	}
	return strings.Contains(told, rats)
}

func TestAHiddenListIsKnownToItsPlayerAndToOrganisersWhoDoNotPlay(t *testing.T) {
	e := newEvent(t, season.Settings{}, 2)
	e.Must(e.edit(func(l *leagues.Heading) {
		l.Settings.Lists = season.ListRules{Hidden: true, Approve: true, Due: e.Time.Now().Add(clock.Day)}
	}))
	e.join(1, fielding(rats))
	e.Must(e.judge(leagues.Verdict{Player: 1, Reject: true, Reason: "No " + rats}))
	rival, watcher := apptest.Manager(player(2)), apptest.Member("Watcher")
	equal(t, "who knows it", fmt.Sprint(e.knows(player(1)), e.knows(olga), e.knows(rival), e.knows(watcher)), "true true false false")
	e.refuses("approval by a rival", func() error {
		_, _, err := e.Leagues.JudgeLists(e.From(rival), e.read(), leagues.Verdict{Player: 1})
		return err
	})
	e.refuses("a reader on another server", func() error { return errOf(e.Leagues.Lists(apptest.Abroad(olga), e.read())) })
	e.Pass(clock.Day)
	log := e.read().State.Log
	equal(t, "at the deadline", fmt.Sprintln(e.knows(watcher), log[len(log)-1].Kind), fmt.Sprintln(true, season.ListsShown))
}

func TestOnlyApprovedListsArePlayedAndALockedOneStays(t *testing.T) {
	e := newEvent(t, season.Settings{Rounds: 2, Lists: season.ListRules{Approve: true, Lock: true}}, 2)
	e.join(1, fielding(rats))
	e.join(2, fielding(rats))
	read := len(e.read().State.Log)
	e.join(2, fielding(vigil))
	equal(t, "matches with no list approved", len(e.start()), 0)
	e.Must(e.judge(leagues.Verdict{AsOf: read}))
	equal(t, "the list that changed after it was read", fmt.Sprint(e.read().UnreadLists()), "[2]")
	e.Must(e.judge(leagues.Verdict{Player: 2}))
	m := e.read().State.Unfinished()[0]
	forces := e.gameOf(m).View().Forces
	equal(t, "the force played", *forces.Of(m.Side(2)), vigil)
	e.refuses("a change of a locked list", func() error { return errOf(e.Leagues.Join(e.From(player(1)), e.read(), fielding(vigil))) })
	e.Must(errOf(e.Leagues.Add(e.From(olga), e.read(), player(1).Person, "", fielding(vigil))))
}

func TestForgettingAPlayerTakesTheirClubAndWhatWasSaidOfTheirList(t *testing.T) {
	e := newEvent(t, season.Settings{Format: season.Teams, Cap: 2, Lists: season.ListRules{Approve: true}}, 3)
	for _, p := range []season.Player{1, 3} {
		entry := fielding(rats)
		entry.Club, entry.Team = new("Hermits"), fmt.Sprintf("Player%d's lot", p)
		e.join(p, entry)
	}
	e.Must(e.judge(leagues.Verdict{Player: 1, Reject: true, Reason: "Unpainted"}))
	kept, err := e.Privacy.PersonalData(player(1).ID)
	e.Must(err)
	equal(t, "their data has the club", strings.Contains(fmt.Sprint(kept), "Hermits"), true)
	e.Must(e.Privacy.ForgetPerson(player(3).ID))
	e.Must(e.Privacy.ForgetPerson(player(1).ID))
	for _, word := range []string{"Player1", "Player3", "Hermits", "Unpainted", rats} {
		equal(t, word+" is kept", strings.Contains(e.Contents(), word), false)
	}
	equal(t, "who is left", fmt.Sprint(e.read().State.Active(), e.read().State.WaitingList()), "[2] []")
}

func TestARemovedNameLeavesALeagueThatPlaysOn(t *testing.T) {
	e := newEvent(t, season.Settings{Format: season.Teams, Rounds: 2}, 0)
	for p := range season.Player(4) {
		e.join(p+1, leagues.Entering{Team: []string{"Rude", "Ruder"}[p%2]})
	}
	e.start()
	for _, name := range []string{"Winter", "Spring"} {
		e.Must(e.edit(func(l *leagues.Heading) { l.Name = map[string]string{"Winter": "Rude Cup", "Spring": "Spring"}[name] }))
	}
	for _, name := range []string{"Rude", "Ruder"} {
		e.Must(errOf(e.Privacy.RemoveName(privacy.NameRemoval{Server: apptest.Home, League: "Spring", Name: name})))
	}
	equal(t, "the name is kept", strings.Contains(e.Contents(), "Rude"), false)
	equal(t, "boards in round 2", len(e.finishRound()), 2)
	equal(t, "teams", len(e.read().State.TeamStandings()), 2)
}
