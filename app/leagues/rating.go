package leagues

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"umpire/app"
	"umpire/app/games"
	"umpire/app/leagues/season"
	"umpire/app/library"
	"umpire/app/records"
	"umpire/engine/game"
	"umpire/store"
)

// ratedGames is keyed by ratingsKey, and then by the game or match.
const ratedGames records.Table[season.RatedGame[app.UserID]] = "rated"

// ratingsKey leads the keys of the games that a server's ratings in one ruleset follow from.
func ratingsKey(server app.ServerID, rules game.RulesetID) records.Key {
	return records.KeyOf(server) + records.KeyOf(rules)
}

func friendliesKey(server app.ServerID, rules game.RulesetID) records.Key {
	return ratingsKey(server, rules) + records.KeyOf("game")
}

func ratings(tx store.Reader, server app.ServerID, rules game.RulesetID, at time.Time) (map[app.UserID]season.Rating, error) {
	all, err := ratedGames.All(tx, ratingsKey(server, rules))
	return season.Rate(slices.DeleteFunc(all, func(g season.RatedGame[app.UserID]) bool { return g.Time.After(at) })), err
}

// guestID is what a player who is no member is rated under.
func (id ID) guestID(p season.Player) app.UserID {
	return app.UserID(fmt.Sprintf("guest-%d-%d", id.Number, p))
}

// rateFriendly adds a finished game to the ratings, if it was a fair one between two people.
func rateFriendly(tx store.Tx, g games.Game, at time.Time) error {
	if g.FromPosition || g.Substituted || !g.BetweenPeople() {
		return nil
	}
	if result, err := gameResult(tx, g); err != nil || !result.Rated() {
		return err
	}
	key := friendliesKey(g.ID.Server, g.Rules) + records.Numbered(g.ID.Number)
	players := game.PerSide[app.UserID]{Red: g.Players.Red.ID, Blue: g.Players.Blue.ID}
	return ratedGames.Put(tx, key, season.RatedGame[app.UserID]{Time: at, Players: players, Winner: g.Result.Winner})
}

// rateMatch puts a match in the ratings as it now stands, or takes it out.
func (t *leagueTx) rateMatch(m season.Match) error {
	key := ratingsKey(t.ID.Server, t.Setup.Rules) + records.KeyOf(headings) + records.Numbered(t.ID.Number) + records.Numbered(m.ID)
	substituted, err := substitutedIn(t.tx, t.fixture(m.ID))
	if err != nil {
		return err
	}
	if !m.Result.Rated() || substituted {
		return ratedGames.Delete(t.tx, key)
	}
	players := game.PerSide[app.UserID]{Red: t.ratedAs(m.Players.Red), Blue: t.ratedAs(m.Players.Blue)}
	was, _, err := ratedGames.Find(t.tx, key)
	if err != nil {
		return err
	}
	for _, side := range game.Sides() {
		// A forgotten player's games stay together, so that their opponents' ratings do not move.
		if who := *was.Players.Of(side); strings.HasPrefix(string(who), formerPlayer) && t.Person(*m.Players.Of(side)).ID == "" {
			*players.Of(side) = who
		}
	}
	at := m.Decided
	if t.Over && at.After(t.State.Finished) {
		// The final table has the ratings as of the end, and must count a result that was set since.
		at = t.State.Finished
	}
	return ratedGames.Put(t.tx, key, season.RatedGame[app.UserID]{Time: at, Players: players, Winner: m.Result.Winner})
}

func substitutedIn(tx store.Reader, f Fixture) (bool, error) {
	id, found, err := matchGames.Find(tx, f.Key())
	if !found {
		return false, err
	}
	g, err := games.Read(tx, id)
	return g.Substituted, err
}

func (l *League) ratedAs(p season.Player) app.UserID {
	return cmp.Or(l.Person(p).ID, l.ID.guestID(p))
}

// Ranking gives the league's standings. A ladder has ratings of its own, and the rest show the server's as they are, or were at the end.
func (s *Service) Ranking(l *League) ([]season.Standing, error) {
	at := s.env.Clock.Now()
	if l.Over {
		at = l.State.Finished
	}
	return records.Read(s.env.Store, func(tx store.Reader) ([]season.Standing, error) { return l.rankingAt(tx, at) })
}

func (l *League) rankingAt(tx store.Reader, at time.Time) ([]season.Standing, error) {
	if l.State.Format == season.Ladder {
		return l.State.Standings(l.State.OwnRatings()), nil
	}
	own, err := l.ratingsAt(tx, at)
	return l.State.Standings(own), err
}

func (l *League) ratingsAt(tx store.Reader, at time.Time) (map[season.Player]season.Rating, error) {
	all, err := ratings(tx, l.ID.Server, l.Setup.Rules, at)
	own := map[season.Player]season.Rating{}
	for p := season.Player(1); p < l.State.NextPlayer(); p++ {
		own[p] = all[l.ratedAs(p)]
	}
	return own, err
}

// RulesetRating is a person's rating under one ruleset.
type RulesetRating struct {
	Rules game.RulesetID
	season.Rating
}

// Ratings gives those that a person has on a server now.
func (s *Service) Ratings(who app.Actor) ([]RulesetRating, error) {
	return records.Read(s.env.Store, func(tx store.Reader) (own []RulesetRating, err error) {
		for _, rules := range library.RulesetIDs() {
			all, err := ratings(tx, who.Server, rules, s.env.Clock.Now())
			if err != nil {
				return nil, err
			}
			if rating, rated := all[who.ID]; rated {
				own = append(own, RulesetRating{rules, rating})
			}
		}
		return own, nil
	})
}
