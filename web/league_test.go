package web

import (
	"bytes"
	"crypto/rand"
	"fmt"
	"image/png"
	"net/http"
	"slices"
	"strings"
	"testing"

	"umpire/app"
	"umpire/app/leagues"
	"umpire/app/leagues/season"
	"umpire/app/sessions"
	"umpire/engine/game"
	"umpire/web/internal/wire"
)

// event is league 1 of a new rig, played on real tables.
type event struct {
	*rig
	id leagues.ID
}

func from(who app.Actor) app.Request {
	return app.Request{Actor: who, Nonce: app.RequestID(rand.Text())}
}

func organiser() app.Request {
	who := member("Olive")
	who.Manager = true
	return from(who)
}

// newEvent enters each player with Dock Rats. A name may have a team after a slash.
func newEvent(t *testing.T, settings season.Settings, players ...string) event {
	r := newRig(t, "")
	settings.Win, settings.Draw, settings.Venue = season.OnePoint, season.HalfPoint, season.Tables
	made, err := r.app.Leagues.Create(organiser(), leagues.Heading{Name: "Winter", Channel: "hall", Settings: settings})
	r.must(err)
	e := event{r, made.ID}
	for _, player := range players {
		name, team, _ := strings.Cut(player, "/")
		entry := leagues.Entering{Team: team}
		entry.Force = "Dock Rats"
		_, err := r.app.Leagues.Join(from(member(name)), e.now(), entry)
		r.must(err)
	}
	return e
}

func (e event) now() *leagues.League {
	l, err := e.app.Leagues.Get(e.id)
	e.must(err)
	return l
}

func (e event) begin() {
	_, err := e.app.Leagues.Start(organiser(), e.now(), 0)
	e.must(err)
}

func (e event) decide(m season.Match, winner game.Winner, score game.Score) {
	result := season.Result{Basis: season.ByOrganiser, Winner: winner, Score: score}
	_, err := e.app.Leagues.SetResult(organiser(), e.now(), m, leagues.Decision{Result: result, Scored: true, Reason: "played"})
	e.must(err)
}

// playRound has whoever joined first win each match.
func (e event) playRound() {
	for _, m := range e.now().State.Unfinished() {
		if m.Players.Red < m.Players.Blue {
			e.decide(m, game.RedWins, game.Score{Red: 2, Blue: 1})
		} else {
			e.decide(m, game.BlueWins, game.Score{Red: 1, Blue: 2})
		}
	}
}

func (e event) reader(who app.Actor) visitor {
	link, err := e.PageLink(who, sessions.LeaguePage(1))
	e.must(err)
	link, page, _ := strings.Cut(link, "&page=")
	if page != "league/1" {
		e.t.Errorf("the link leads to %q", page)
	}
	return e.follow(link)
}

// holds fails unless a page's JSON has all the words.
func (v visitor) holds(path string, words ...string) {
	v.t.Helper()
	got := v.send(path, nil)
	for _, want := range words {
		if got.status != http.StatusOK || !strings.Contains(got.body, want) {
			v.t.Errorf("%s: %d, and no %s in %.2000s", path, got.status, want, got.body)
		}
	}
}

var leaguePaths = []string{"leagues/1", "leagues/1/rounds/1", "leagues/1/map", "leagues/1/lists", "leagues/1/lists/1", "players/Ann"}

func TestLeaguePagesAreForTheirServer(t *testing.T) {
	e := newEvent(t, season.Settings{Format: season.Campaign, Rounds: 1}, "Ann", "Bea")
	e.begin()
	e.playRound()
	abroad := member("Cat")
	abroad.Server = "other"
	outsider, insider := e.reader(abroad), e.reader(member("Cat"))
	for _, path := range leaguePaths {
		insider.holds(path, "{")
		outsider.refused(http.StatusNotFound, path, nil)
		visitor{rig: e.rig}.refused(http.StatusUnauthorized, path, nil)
	}
	insider.holds("champions/1", `"champions":[{"name":"Ann","id":"Ann"}]`)
	outsider.holds("champions/1", `"titles":null`)
	for _, path := range []string{"leagues/2", "leagues/x", "leagues/1/lists/0", "leagues/1/lists/3", "leagues/1/lists/x", "players/Nobody"} {
		insider.refused(http.StatusNotFound, path, nil)
	}
	insider.holds("leagues/1/rounds/-1", `"matches":null`)

	e.must(e.app.Privacy.ForgetPerson("Ann"))
	insider.refused(http.StatusNotFound, "players/Ann", nil)
	for _, path := range append(leaguePaths, "champions/1", "players/Bea") {
		if body := insider.send(path, nil).body; strings.Contains(body, `Ann"`) || strings.Contains(body, "Ann ") {
			t.Errorf("%s still has Ann: %.2000s", path, body)
		}
	}
}

func TestAHiddenListAndADraftStayOffTheWeb(t *testing.T) {
	e := newEvent(t, season.Settings{Lists: season.ListRules{Hidden: true}, Approve: true}, "Ann")
	entry := leagues.Entering{}
	entry.Force = "Karist Enclave"
	_, err := e.app.Leagues.Join(from(member("Bea")), e.now(), entry)
	e.must(err)
	for _, who := range []app.Actor{member("Bea"), member("Cat"), organiser().Actor} {
		v := e.reader(who)
		for _, path := range append(leaguePaths, "home", "champions/1") {
			if body := v.send(path, nil).body; strings.Contains(body, "Dock Rats") || strings.Contains(body, "Broken") {
				t.Errorf("%s shows %s the list of Ann: %s", path, who.Name, body)
			}
		}
		v.holds("leagues/1/lists", `"player":{"name":"Ann","id":"Ann"},"hidden":true}`)
		v.refused(http.StatusForbidden, "leagues/1/lists/1", nil)
	}
	e.reader(member("Ann")).holds("leagues/1/lists", `"force":"Dock Rats","faction":"Broken"`)

	e.begin()
	bea := e.reader(member("Bea"))
	bea.holds("leagues/1/rounds/1", `"matches":null`)
	_, err = e.app.Leagues.PostDraft(organiser(), e.now(), 0)
	e.must(err)
	bea.holds("leagues/1/rounds/1", "Table 1", "To play")
	bea.holds("leagues/1/lists/1", "Rabble Trooper")
}

func TestASwissLeagueWithACutOnTheWeb(t *testing.T) {
	e := newEvent(t, season.Settings{Rounds: 1, Cut: 2, Missions: []string{"Jailbreak", "Contested Ground"}}, "Ann", "Bea", "Cat", "Dee", "Eve")
	e.begin()
	dee := e.reader(member("Dee"))
	page := ask[wire.League](dee, "leagues/1", nil)
	if len(page.Rounds) != 2 || !strings.HasPrefix(page.Rounds[1].Scenario, "Contested Ground") || page.Bracket != nil || page.Due.IsZero() {
		t.Errorf("before the cut: %+v", page)
	}
	if round := ask[wire.Round](dee, "leagues/1/rounds/1", nil); len(round.Matches) != 3 || !round.Matches[0].Players.Red.You && !round.Matches[0].Players.Blue.You {
		t.Errorf("round 1 is %+v", round)
	}
	e.playRound()
	final := e.now().State.Unfinished()[0]
	e.decide(final, game.Draw, game.Score{Red: 1, Blue: 1})
	dee.holds("leagues/1", `"decider":"Drawn, so the higher seed won"`, `"score":"1","seed":1,"won":true`, `"seed 1"`)

	for _, side := range game.Sides() {
		e.decide(final, season.WinFor(side), game.Score{})
		name, before := e.now().Names.Of(*final.Players.Of(side)), page.Revision
		page = ask[wire.League](dee, "leagues/1", nil)
		if page.Title.Champions[0].Name != name || page.Standings.Lines[0].Name != name || page.Revision == before {
			t.Errorf("%s should have won: %+v", name, page)
		}
		dee.holds("champions/1", fmt.Sprintf(`"champions":[{"name":%q`, name))
		dee.holds("players/"+name, `"rank":1,"of":5,"champion":true`, `"with":[{"faction":"Broken"`)
	}
}

func TestTeamsOnTheWeb(t *testing.T) {
	e := newEvent(t, season.Settings{Format: season.Teams}, "Ann/Owls", "Bea/Owls", "Cat/Bats", "Dee/Bats")
	e.begin()
	e.playRound()
	cat := e.reader(member("Cat"))
	page := ask[wire.League](cat, "leagues/1", nil)
	if owls, bats := page.Teams.Lines[0], page.Teams.Lines[1]; owls.Name != "Owls" || owls.You || !bats.You || !slices.Contains(bats.Notes, "Boards 0–2") {
		t.Errorf("the teams are %+v", page.Teams)
	}
	if round := ask[wire.Round](cat, "leagues/1/rounds/1", nil); len(round.Ties) != 1 || len(round.Ties[0].Boards) != 2 || round.Matches != nil {
		t.Errorf("round 1 is %+v", round)
	}
	cat.holds("champions/1", `"teams":["Owls"],"champions":[{"name":"Ann","id":"Ann"},{"name":"Bea","id":"Bea"}]`)
	cat.holds("players/Dee", `"rank":2,"of":2}`)
}

func TestACampaignsMapFollowsItsResults(t *testing.T) {
	e := newEvent(t, season.Settings{Format: season.Campaign}, "Ann", "Bea")
	ann := e.reader(member("Ann"))
	ann.refused(http.StatusNotFound, "leagues/1/map", nil)
	e.begin()
	e.playRound()
	got := ask[wire.CampaignMap](ann, "leagues/1/map", nil)
	held, attacked := 0, 0
	for _, territory := range got.Territories {
		if territory.Holder.You {
			held++
		}
		if territory.Attacker != "" && strings.Contains(got.Alt, territory.Attacker+" attacks "+territory.Name) {
			attacked++
		}
	}
	if _, err := png.Decode(bytes.NewReader(got.PNG)); err != nil || held != 4 || attacked != 1 {
		t.Errorf("Ann holds %d, and %d are attacked: %v, %s", held, attacked, err, got.Alt)
	}
}
