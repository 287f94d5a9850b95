package season

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"umpire/engine/game"
	"umpire/internal/lists"
)

func (d desk) wantChampions(want ...Player) {
	d.t.Helper()
	same(d.t, d.Stage, Over)
	same(d.t, lists.Map(Champions(d.Standings(nil)), func(s Standing) Player { return s.Player }), want)
}

func TestAKnockoutIsSeededWithByesAtTheTop(t *testing.T) {
	d := signUp(t, Settings{Format: Knockout, ThirdPlace: true}, 6).begin()
	d.wantRound("1-bye 2-bye 3-6 4-5")
	same(t, lists.Map([]int{1, 2, 3}, d.RoundTitle), []string{"Quarter-finals", "Semi-finals", "Final"})
	d.refuses("too late to join")(Event{Kind: Joined, Player: 7}, nil)
	d.do(Event{Kind: Decided, Match: d.latest(5).ID, Result: Result{Basis: Refereed, Winner: game.Draw}}, nil)
	d.win(6)
	d.wantRound("1-4 2-6")
	d.win(4)
	same(t, ranks(d.Standings(nil))[:4], [][2]int{{1, 4}, {2, 2}, {2, 6}, {4, 1}})
	d.refuses("cannot be rearranged")(d.GiveBye(2))
	d.win(2)
	d.wantRound("1-6 2-4")
	d.win(6, 4)
	d.wantChampions(4)
	same(t, ranks(d.Standings(nil)), [][2]int{{1, 4}, {2, 2}, {3, 6}, {4, 1}, {5, 3}, {5, 5}})
	b, _ := d.Bracket()
	same(t, b.Rounds[0].Pairings[1], Pairing{Slots: [2]Slot{{4, 4, 0, true}, {5, 5, 0, true}}, Match: 2, Winner: 4, Done: true, OnSeed: true})
}

func TestACorrectionMovesTheBracketUntilTheNextMatchIsPlayed(t *testing.T) {
	d := signUp(t, Settings{Format: Knockout}, 8).begin()
	first, second := d.latest(8), d.latest(7)
	d.finishRound()
	d.win(2)
	d.do(winOf(8, first), nil)
	d.do(winOf(7, second), nil)
	d.wantRound("2-3 4-8")
	b, _ := d.Bracket()
	if box := b.Rounds[0].Pairings[2]; !box.Stands || box.Winner != 2 || d.latest(7).Result != winOf(7, second).Result {
		t.Errorf("got %+v", box)
	}
	d.win(8, 8)
	d.wantChampions(8)
	d.win(2)
	d.wantChampions(2)
}

func TestAKnockoutGoesOnWithoutThoseWhoLeave(t *testing.T) {
	d := signUp(t, Settings{Format: Knockout}, 8).begin()
	d.do(Event{Kind: Decided, Match: d.latest(1).ID, Result: Result{Basis: Forfeit}}, nil)
	d.win(2, 4)
	d.do(Event{Kind: Dropped, Player: 2}, nil)
	d.win(3)
	d.wantRound("3-4")
	same(t, pairs(d.matchesOf(2)), "3-bye 4-bye")
}

func TestSeedsMoveByHandUntilAGameIsPlayed(t *testing.T) {
	d := signUp(t, Settings{Format: Knockout}, 6).begin()
	d.do(d.Swap(5, 6))
	d.wantRound("1-bye 2-bye 3-5 4-6")
	d.do(d.GiveBye(6))
	d.wantRound("1-bye 2-4 3-5 6-bye")
	d.do(d.SetMatch(1, 3))
	d.wantRound("1-3 2-4 5-bye 6-bye")
	d.refuses("follows from its seeds")(d.PairAgain())
	d.win(1)
	d.refuses("cannot be rearranged")(d.Swap(2, 5))
}

func TestTheCutFollowsTheTableUntilAKnockoutGameIsPlayed(t *testing.T) {
	d := signUp(t, Settings{Format: Swiss, Rounds: 1, Cut: 4}, 8).withRound(versus(1, 5), versus(2, 6), versus(3, 7), versus(4, 8))
	same(t, d.TotalRounds(), 3)
	d.finishRound()
	d.wantRound("1-4 2-3")
	d.do(winOf(8, d.Matches[3]), nil)
	d.wantRound("1-8 2-3")
	d.win(3)
	d.do(winOf(5, d.Matches[0]), nil)
	d.wantRound("1-8 2-3")
	d.win(8)
	d.wantRound("3-8")
	d.win(8)
	d.wantChampions(8)
	table := d.Standings(nil)
	same(t, ranks(table)[:5], [][2]int{{1, 8}, {2, 3}, {3, 2}, {4, 1}, {5, 5}})
	same(t, table[0].Played(), 1)
}

func TestComingBackDoesNotUndoACut(t *testing.T) {
	d := signUp(t, Settings{Format: Swiss, Rounds: 1, Cut: 2}, 6).withRound(versus(1, 4), versus(2, 5), versus(3, 6))
	d.win(1, 2)
	d.do(Event{Kind: Dropped, Player: 1}, nil)
	d.win(3)
	d.do(Event{Kind: Adjusted, Player: 6, Points: -OnePoint}, nil)
	d.do(Event{Kind: Joined, Player: 1}, nil)
	d.wantRound("2-3")
}

func teamsOfSizes(t *testing.T, s Settings, sizes ...int) desk {
	s.Format = Teams
	d := signUp(t, s, 0)
	for team, size := range sizes {
		for range size {
			p := d.NextPlayer()
			d.do(Event{Kind: Joined, Player: p}, nil)
			d.do(d.JoinTeam(p, fmt.Sprint("=Team ", team+1)))
		}
	}
	return d
}

func TestUnevenTeamsTakeTurnsOnTheBoards(t *testing.T) {
	d := teamsOfSizes(t, Settings{Rounds: 2}, 3, 2).begin()
	d.wantRound("1-4 2-5")
	same(t, d.Matches[0].Teams.Red, d.Matches[1].Teams.Blue)
	d.refuses("Only an organiser")(d.JoinTeam(1, "=team 2"))
	d.refuses("has no byes")(d.GiveBye(1))
	d.refuses("same team")(d.SetMatch(1, 2))
	d.win(1, 5)
	d.wantRound("1-5 3-4")
	d.do(d.Swap(1, 2))
	d.wantRound("2-5 3-4")
	d.win(5, 4)
	same(t, lists.Map(d.TeamStandings(), func(s TeamStanding) string { return fmt.Sprint(s.Name, " ", s.Points, s.BoardsWon, s.BoardsLost) }),
		[]string{"=Team 2 1.5 3 1", "=Team 1 0.5 1 3"})
	d.wantChampions(5)
	d.do(Event{Kind: Adjusted, Team: 2, Points: -2 * OnePoint}, nil)
	same(t, d.ChampionTeams()[0].Members, []Player{1, 2, 3})
	teams, _ := d.TeamsCSV()
	results, _ := d.ResultsCSV(Names{"a", "b", "c", "d", "e"})
	for _, file := range []string{string(teams), string(results)} {
		if strings.Contains(file, ",=") || !strings.Contains(file, ",'=Team 1") {
			t.Errorf("a team's name is not kept as text in\n%s", file)
		}
	}
}

func TestAFewTeamsAllMeetAndManyPlaySwiss(t *testing.T) {
	for teams, rounds := range map[int]int{2: 1, 3: 3, 5: 5, 6: 5, 7: 3, 12: 4} {
		d := teamsOfSizes(t, Settings{}, slices.Repeat([]int{2}, teams)...)
		d.do(Event{Kind: Joined, Player: d.NextPlayer()}, nil)
		for d.begin(); d.Stage == Running; {
			d.finishRound()
		}
		met := lists.Map(d.Ties(0), func(tie Tie) string { return pairs([]Match{tie.asMatch()}) })
		if slices.Sort(met); d.Round != rounds || len(slices.Compact(slices.Clone(met))) != len(met) || len(d.Members(1)) != 3 {
			t.Errorf("%d teams played %d rounds: %v", teams, d.Round, met)
		}
	}
}

func campaignOf(t *testing.T, players int) desk {
	d := signUp(t, Settings{Format: Campaign, Missions: []string{"a", "b"}, Maps: []string{"x", "y"}}, players)
	must(t, d.League, Event{Kind: Started})
	d.do(Event{Kind: Seeded, Players: d.Active()}, nil)
	return d
}

func TestACampaignsMapCanBeDrawnForAnyEntry(t *testing.T) {
	for _, players := range []int{2, 3, 5, 16, 17, 65, MaxPlayers} {
		all := (&League{Settings: Settings{Format: Campaign}, seeds: make([]Player, players)}).Map()
		named := map[string]bool{}
		for i, a := range all {
			var touching []TerritoryID
			for _, b := range all[max(i-90, 0):min(i+90, len(all))] {
				if a.ID != b.ID && math.Hypot(a.X-b.X, a.Y-b.Y) < math.Sqrt(3)+0.01 {
					touching = append(touching, b.ID)
				}
			}
			if !slices.Equal(touching, a.Neighbours) || named[a.Name] || i > 0 && !slices.Contains(touching, a.ID-1) {
				t.Fatalf("with %d players, %+v touches %v", players, a, touching)
			}
			named[a.Name] = true
		}
		same(t, len(all), 3*players)
	}
}

// A stored campaign holds only the numbers of its territories.
func TestACampaignsMapStaysTheSame(t *testing.T) {
	var got []string
	for _, players := range []int{2, 16, 17, 65} {
		last := (&League{Settings: Settings{Format: Campaign}, seeds: make([]Player, players)}).Map()[3*players-1]
		got = append(got, fmt.Sprint(last.Name, last.Neighbours))
	}
	same(t, got, []string{"Thorn Docks[1 2 5]", "Amber Ford[37 38 47]", "Raven Heights[46 47 50]", "Pale Spire[170 171 194]"})
}

func TestTheWinnerOfABattleTakesTheLosersStake(t *testing.T) {
	d := campaignOf(t, 4)
	battles := slices.Clone(d.Matches)
	for _, m := range battles {
		at := d.Map()[m.Territory-1]
		if at.Holder != m.Players.Blue || d.Map()[m.From-1].Holder != m.Players.Red || !slices.Contains(at.Neighbours, m.From) || at.Battle != m.ID ||
			m.Scenario != []Scenario{{"a", "x"}, {"b", "y"}, {"a", "y"}, {"b", "x"}}[(at.ID-1)%4] {
			t.Errorf("%+v is fought at %+v", m, at)
		}
	}
	d.win(battles[0].Players.Red, battles[1].Players.Blue)
	same(t, []Player{d.Map()[battles[0].Territory-1].Holder, d.Map()[battles[1].From-1].Holder}, []Player{battles[0].Players.Red, battles[1].Players.Blue})
	same(t, lists.Map(d.Standings(nil), func(s Standing) int { return s.Territories }), []int{4, 4, 2, 2})
}

func TestAnOrderToAttackIsFollowed(t *testing.T) {
	for choice := range campaignOf(t, 6).Targets(3) {
		d := campaignOf(t, 6)
		target := d.Targets(3)[choice]
		id, err := d.FindTerritory(strings.ToLower(target.Name))
		d.do(Event{Kind: Attacked, Player: 3, Territory: id}, err)
		d.refuses("since it is yours. Try "+d.Targets(3)[0].Name)(Event{Kind: Attacked, Player: 3, Territory: 7}, nil)
		for _, e := range d.Lapsed() {
			d.do(e, nil)
		}
		if m := d.latest(3); m.Players != versus(3, target.Holder).Players || m.Territory != target.ID || d.Entrant(3).Target != 0 {
			t.Errorf("an attack on %+v became %+v", target, m)
		}
	}
}

func TestAPlayerWithNoLandFightsOn(t *testing.T) {
	d := campaignOf(t, 2)
	d.win(1, 1, 1)
	same(t, d.Standings(nil)[0].Territories, 6)
	same(t, d.latest(2).Players.Red, 2)
	d.win(2, 2, 1)
	same(t, d.Standings(nil)[1].Territories, 1)
	d.wantChampions(1)
}

func TestACampaignNeedsNoOrganiser(t *testing.T) {
	d := campaignOf(t, 7)
	reported, disputed := d.Matches[0], d.Matches[1]
	d.do(Event{Kind: Reported, Match: reported.ID, Player: reported.Players.Red, Result: won(1, 0)}, nil)
	d.do(Event{Kind: Reported, Match: disputed.ID, Player: disputed.Players.Red, Result: won(1, 0)}, nil)
	d.do(Event{Kind: Disputed, Match: disputed.ID, Player: disputed.Players.Blue}, nil)
	for range campaignRounds {
		must(t, d.League, d.Lapsed()...)
		if e, due := d.Next(); due {
			d.do(e, nil)
		}
	}
	same(t, idsOf(d.Holding()), []MatchID{disputed.ID})
	d.do(Event{Kind: Withdrew, Match: disputed.ID, Player: disputed.Players.Blue}, nil)
	d.wantChampions(reported.Players.Red)
}

func TestAKnockoutFromAPlainFileGoesOn(t *testing.T) {
	l, err := imported(Settings{Format: Knockout, Win: OnePoint}, nil, "round,player_a,player_b,result\n1,A,B,1-0\n1,C,D,0-1\n1,E,,bye\n1,F,G,1-0\n2,E,F,0-1")
	if err != nil {
		t.Fatal(err)
	}
	d := desk{l, t}.begin()
	d.wantRound("1-4 5-6")
	same(t, d.Log[len(d.Log)-1].Kind, Paired)
	d.win(4)
	d.wantRound("4-6")
}

func TestAFileThatDoesNotFitItsFormatIsRefused(t *testing.T) {
	const head = "round,player_a,player_b,result,seed_a,seed_b,bracket,team_a,team_b,territory\n"
	for why, c := range map[string]struct {
		Format
		rows string
	}{
		"Row 2: a seed must be":        {Knockout, "1,A,B,1-0,x,2"},
		"Row 3: seed 1 does not agree": {Knockout, "1,A,B,1-0,1,4\n1,C,D,1-0,1,3"},
		"does not follow from":         {Knockout, "1,A,B,1-0,1,2\n1,C,D,1-0,3,4"},
		"make no bracket":              {Knockout, "1,A,B,1-0\n1,C,D,1-0\n1,E,F,1-0"},
		"Row 2: the column bracket":    {Knockout, "1,A,B,1-0,1,2,final"},
		"third place":                  {Knockout, "1,A,B,1-0,1,4\n1,C,D,1-0,2,3\n2,B,D,1-0,4,3,third place"},
		"Row 2: a player has no team":  {Teams, "1,A,B,1-0,,,,X"},
		"same team":                    {Teams, "1,A,B,1-0,,,,X,x"},
		"Row 3: a team meets only one": {Teams, "1,A,B,1-0,,,,X,Y\n1,C,D,1-0,,,,Z,X"},
		"no campaign has a territory":  {Campaign, "1,A,B,1-0,1,2,,,,Mordor"},
		"not on the map":               {Campaign, "1,A,B,1-0,1,2,,,,Amber Hollow"},
	} {
		if _, err := imported(Settings{Format: c.Format}, nil, head+c.rows); err == nil || !strings.Contains(err.Error(), why) {
			t.Errorf("got %v, want %q", err, why)
		}
		if _, err := imported(Settings{Format: Swiss}, nil, head+c.rows); err != nil {
			t.Errorf("a Swiss league has no use for those columns, but: %v", err)
		}
	}
}

func TestAFormatsOwnColumnMayNotComeTwice(t *testing.T) {
	const file = "round,player_a,player_b,result,team_a,team_b,Team A\n1,A,B,1-0,X,Y,Z"
	for format, refused := range map[Format]bool{Teams: true, Swiss: false} {
		if _, err := imported(Settings{Format: format}, nil, file); refused != strings.Contains(fmt.Sprint(err), "two columns are headed team_a") {
			t.Errorf("%s: %v", format, err)
		}
	}
}

func BenchmarkCampaignRound(b *testing.B) {
	l := started(b, Settings{Format: Campaign}, MaxPlayers)
	must(b, l, Event{Kind: Seeded, Players: l.Active()})
	for b.Loop() {
		l.Next()
	}
}
