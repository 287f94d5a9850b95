package leagues_test

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"umpire/app"
	"umpire/app/games"
	"umpire/app/leagues"
	"umpire/app/leagues/season"
	"umpire/engine/game"
)

var seasonsEach = flag.Uint64("seasons", 1, "how many seasons of each format TestWholeSeasonsOnAStore plays")

// randomSeason plays a league through the use-cases, and keeps its own book of the results.
type randomSeason struct {
	event
	random *rand.Rand
	// book holds the winner of each match that was played.
	book map[season.MatchID]game.Winner
}

func TestWholeSeasonsOnAStore(t *testing.T) {
	if testing.Short() {
		t.Skip("plays whole seasons")
	}
	for name, settings := range map[string]season.Settings{
		"swiss":       {Format: season.Swiss, Approve: true, Cap: 6},
		"round robin": {Format: season.RoundRobin, Rounds: 3},
		"ladder":      {Format: season.Ladder},
		"cut":         {Format: season.Swiss, Rounds: 2, Cut: 4, ThirdPlace: true},
		"knockout":    {Format: season.Knockout},
		"teams":       {Format: season.Teams, Venue: season.Tables},
		"campaign":    {Format: season.Campaign, Rounds: 4},
	} {
		for seed := range *seasonsEach {
			t.Run(fmt.Sprint(name, "/", seed), func(t *testing.T) {
				s := randomSeason{newEvent(t, settings, 0), rand.New(rand.NewPCG(seed, uint64(len(name)))), map[season.MatchID]game.Winner{}}
				s.play()
			})
		}
	}
}

func (s randomSeason) play() {
	for range 5 + s.random.IntN(3) {
		s.Must(s.enrol(s.read()))
	}
	s.start()
	for step := 0; !s.read().Over; step++ {
		switch l := s.read(); {
		case step > 400:
			s.t.Fatal("the season does not end")
		case l.State.Format == season.Ladder && step == 40:
			s.Must(errOf(s.Leagues.End(s.From(olga), l)))
		case step%9 == 4:
			s.restart(l)
		case step < 60 && s.random.IntN(5) < 3:
			if err := s.upset(l); err != nil && !app.IsRefusal(err) {
				s.t.Fatal(err)
			}
		default:
			s.progress(l)
		}
		s.check(s.read())
	}
	s.restart(s.read())
	if len(s.book) == 0 {
		s.t.Error("no game was played")
	}
}

func (s randomSeason) enrol(l *leagues.League) error {
	p, entry := l.State.NextPlayer(), leagues.Entering{}
	if l.State.Format == season.Teams {
		entry.Team = fmt.Sprint("Team ", p%3)
	}
	return errOf(s.Leagues.Join(s.From(player(p)), l, entry))
}

func (s randomSeason) oneOf(matches []season.Match) season.Match {
	if len(matches) == 0 {
		return season.Match{}
	}
	return matches[s.random.IntN(len(matches))]
}

func (s randomSeason) somePlayer(l *leagues.League) season.Player {
	return season.Player(1 + s.random.IntN(len(l.Entrants)))
}

// correct sets a result at random, whatever it calls off.
func (s randomSeason) correct(l *leagues.League, m season.Match) error {
	result := season.Result{Basis: season.ByOrganiser, Winner: []game.Winner{game.RedWins, game.BlueWins, game.Draw}[s.random.IntN(3)]}
	_, err := s.Leagues.SetResult(s.From(olga), l, m, leagues.Decision{Result: result, Scored: true, Reason: "seen", Consent: leagues.Consent{Any: true}})
	if err == nil {
		s.book[m.ID] = result.Winner
	}
	return err
}

// progress does something that the league is waiting for, by the referee where it can.
func (s randomSeason) progress(l *leagues.League) {
	m := s.oneOf(l.State.Select(func(m season.Match) bool { return m.Open() || m.Disputed }))
	switch g := s.gameOf(m); {
	case m.ID == 0 && l.State.Format == season.Ladder:
		active := l.State.Active()
		s.random.Shuffle(len(active), func(i, j int) { active[i], active[j] = active[j], active[i] })
		s.Must(errOf(s.Leagues.Report(s.From(player(active[0])), l, leagues.Account{Opponent: active[1], Winner: game.RedWins})))
	case m.ID == 0:
		s.Must(errOf(s.Leagues.PostDraft(s.From(olga), l, 0)))
	case m.Report.By != season.Nobody:
		account := leagues.Account{Opponent: m.Report.By, Winner: game.BlueWins}
		if r, err := s.Leagues.Report(s.From(player(m.Opponent(m.Report.By))), l, account); err == nil && r.Confirmed {
			s.book[r.Match.ID] = r.Result.Winner
		} else {
			s.Must(s.correct(l, m))
		}
	case g != nil && g.Stage == games.Playing && s.random.IntN(2) == 0:
		side := game.Sides()[s.random.IntN(2)]
		who := player(*m.Players.Of(side))
		s.Must(s.Games.Resign(s.From(who), s.Open(who, g.ID.Number)))
		s.book[m.ID] = season.WinFor(side.Other())
	default:
		s.Must(s.correct(l, m))
	}
}

// upset tries one of the things that go wrong in a season. Many are rightly refused.
func (s randomSeason) upset(l *leagues.League) error {
	p, q, m := s.somePlayer(l), s.somePlayer(l), s.oneOf(l.State.Matches)
	switch s.random.IntN(10) {
	case 0:
		return s.enrol(l)
	case 1:
		if len(l.State.Active()) <= 4 {
			return errOf(s.Leagues.Join(s.From(player(p)), l, leagues.Entering{}))
		}
		return s.Leagues.Drop(s.From(player(p)), l, p)
	case 2:
		return errOf(s.Leagues.Report(s.From(player(p)), l, leagues.Account{Winner: game.RedWins}))
	case 3:
		return s.Leagues.Dispute(s.From(player(m.Players.Red)), l, m.ID, "no")
	case 4, 5:
		return s.correct(l, m)
	case 6:
		return s.miss(l)
	default:
		way := []leagues.Way{leagues.PairAgain, leagues.Swap, leagues.SetMatch, leagues.GiveBye}[s.random.IntN(4)]
		return errOf(s.Leagues.Repair(s.From(olga), l, leagues.Repairing{Way: way, A: p, B: q}, leagues.Consent{Any: true}))
	}
}

// miss lets a campaign's deadline pass, which must open the next round with no organiser.
func (s randomSeason) miss(l *leagues.League) error {
	if l.State.Format != season.Campaign || l.State.InLastRound() {
		return nil
	}
	s.Pass(l.RoundTime + time.Hour)
	if s.read().State.Round == l.State.Round {
		s.Must(errOf(s.Leagues.Overdue(s.t.Context(), s.id)))
	}
	if s.read().State.Round == l.State.Round {
		s.t.Fatalf("round %d outlasted its deadline", l.State.Round)
	}
	return nil
}

func (s randomSeason) exported(l *leagues.League) string {
	table, err := s.Leagues.Ranking(l)
	s.Must(err)
	file, err := l.State.JSON(l.Name, l.Names, l.Names.Rows(table))
	s.Must(err)
	return string(file)
}

func (s randomSeason) restart(l *leagues.League) {
	before := s.exported(l)
	s.Restart()
	if after := s.exported(s.read()); after != before {
		s.t.Fatalf("a restart changed the league: %s", cmp.Diff(before, after))
	}
}

func (s randomSeason) check(l *leagues.League) {
	for id, winner := range s.book {
		if m, _ := l.State.Match(id); m.Result.Winner != winner {
			s.t.Fatalf("match %d was won by %s, and is now %+v", id, winner, m)
		}
	}
	busy, points := map[[2]int]bool{}, map[season.Player]season.Points{}
	for _, m := range l.State.Matches {
		for _, side := range game.Sides() {
			p := *m.Players.Of(side)
			if seat := [2]int{m.Round, int(p)}; busy[seat] {
				s.t.Fatalf("player %d is paired twice in round %d", p, m.Round)
			} else if p != season.Nobody && m.Round != 0 {
				busy[seat] = true
			}
			if m.Phase == "" || l.State.Format == season.Knockout {
				points[p] += map[game.Winner]season.Points{season.WinFor(side): season.OnePoint, game.Draw: season.HalfPoint}[m.Result.Winner]
			}
		}
	}
	table, err := s.Leagues.Ranking(l)
	s.Must(err)
	for _, line := range table {
		if line.Points != points[line.Player] {
			s.t.Fatalf("%+v has %v points by a recount", line, points[line.Player])
		}
		delete(points, line.Player)
	}
	for p, unlisted := range points {
		if unlisted != 0 && p != season.Nobody {
			s.t.Fatalf("player %d is missing from the table", p)
		}
	}
	s.checkGames(l)
}

// checkGames fails unless just the matches that are open online have a game in play, and every finished game has its match's result.
func (s randomSeason) checkGames(l *leagues.League) {
	online := l.State.Format != season.Ladder && l.State.Venue != season.Tables && !l.Over
	for id := season.MatchID(1); id < l.State.NextMatch(); id++ {
		m, _ := l.State.Match(id)
		g, err := s.Leagues.GameOf(l, id)
		s.Must(err)
		if playing := g != nil && g.Stage == games.Playing; playing != (online && m.Open()) {
			s.t.Fatalf("%+v has a game in play: %v", m, playing)
		}
		if g != nil && g.Result.Winner != m.Result.Winner {
			s.t.Fatalf("%+v has a game that ended %+v", m, g.Result)
		}
	}
}
