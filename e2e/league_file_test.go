package e2e

import (
	"slices"
	"strings"
	"testing"

	"umpire/app/leagues/season"
	"umpire/bot/discordtest"
)

func resultsFile(rows string) discordtest.File {
	return discordtest.File{Name: "r.csv", Data: []byte("round,player_a,player_b,result\n" + rows)}
}

func TestAWrongResultsFileIsReplacedBeforeTheStart(t *testing.T) {
	const send = "/league import file:r.csv"
	c := newLeagueClub(t)
	c.found("Spring", "Ann")
	c.do(c.organiser, "/league add name:Di", "as a guest")
	c.do(c.organiser, send, "Results: 4.", resultsFile("1,Ann,bo,1-0\n1,Zoe,Di,1-0\n2,Ann,Zoe,1-0\n2,Ed,bo,1-0"))
	c.do(c.organiser, "/league drop name:Ed", "has left")
	c.do(c.organiser, send, "Nothing was imported", resultsFile("1,Ann,Ann,1-0"))
	if e := c.export(); len(e.Matches) != 4 {
		t.Fatalf("a refused file left %+v", e)
	}
	right := resultsFile("1,Ann,Bo,0-1\n1,Zoë,bye,½\n1,Ed,,bye")
	reply := c.do(c.organiser, send, "replace the earlier file's 4, and the guests that only it had are out: Zoe.", right)
	if strings.Contains(reply.Text(), "two players") {
		t.Errorf("a guest who is out is still warned of: %s", reply.Text())
	}
	e := c.export()
	if len(e.Matches) != 3 || e.Round != 1 || len(e.Standings) != 5 || !e.row("Ed").Dropped || e.row("Di").Dropped || e.row("Zoë").Points != season.HalfPoint {
		t.Errorf("the league is %+v", e)
	}
	if ann, bo := e.row("Ann"), e.row("Bo"); ann.Points != 0 || ann.Rating.Games != 1 || bo.Points != season.OnePoint || bo.Rating.Games != 1 {
		t.Errorf("the wrong file still counts: %+v, %+v", ann, bo)
	}
	c.do(c.organiser, "/league pairings round:1", "Zoë has a half-point bye")
	c.do(c.organiser, "/league start", "with 4 players")
	c.do(c.organiser, send, "only before the league starts", right)
}

func TestNamesLoseTheirInvisibleControls(t *testing.T) {
	const family = "👨\u200D👩\u200D👧"
	c := newLeagueClub(t)
	c.do(c.organiser, "/league create name:Sp\u202Ering", "Spring")
	c.do(c.member("A\u202Enn\u2066"), "/league join", "Ann is in Spring")
	c.do(c.member("\u3164"), "/league join", "Nameless is in Spring")
	c.do(c.organiser, "/league add name:\u200FDi"+family, "Di"+family+" is in Spring")
	c.do(c.organiser, "/league import file:r.csv", "Players: 2.", resultsFile("1,An\u200Bn,B\u202Eo,1-0"))
	if got := c.export().Players; !slices.Equal(got, season.Names{"Ann", "Nameless", "Di" + family, "Bo"}) {
		t.Errorf("the players are %+q", got)
	}
	force := discordtest.File{Name: "f.yaml", Data: []byte(`{name: "Do\u202Eck", units: [{name: "Cr\u202Eane", type: Broken Rabble}]}`)}
	c.expect(c.do(c.organiser, "/force import file:f.yaml", "Crane · 4 models", force), "Dock")
}
