package commands

import (
	"cmp"

	"umpire/bot/internal/chat"
	"umpire/bot/internal/league"
	"umpire/bot/internal/records"
	"umpire/engine/game"
	"umpire/store"
)

// rateGame adds a finished friendly to the ratings, if it was a fair game between two people.
func rateGame(tx *store.Tx, ch *change) error {
	g := ch.After
	players := game.PerSide[chat.UserID]{Red: g.Players.Red.ID, Blue: g.Players.Blue.ID}
	if g.FromPosition || players.Red == "" || players.Blue == "" || !gameResult(g).Rated() {
		return nil
	}
	key := records.RatingsKey(g.ID.Server, g.Rules) + records.KeyOf(records.Games) + records.Numbered(g.ID.Number)
	return records.RatedGames.Put(tx, key, league.RatedGame[chat.UserID]{Time: ch.Entry.Time, Players: players, Winner: g.Result.Winner})
}

// rateMatch puts a match in the ratings as it now stands, or takes it out.
func (a *amendment) rateMatch(m league.Match) error {
	key := records.RatingsKey(a.ID.Server, a.Setup.Rules) + records.KeyOf(records.Leagues) + records.Numbered(a.ID.Number) + records.Numbered(m.ID)
	if !m.Result.Rated() {
		return records.RatedGames.Delete(a.tx, key)
	}
	players := game.PerSide[chat.UserID]{Red: a.ratedAs(m.Players.Red), Blue: a.ratedAs(m.Players.Blue)}
	return records.RatedGames.Put(a.tx, key, league.RatedGame[chat.UserID]{Time: m.Decided, Players: players, Winner: m.Result.Winner})
}

func (sn *season) ratedAs(p league.Player) chat.UserID {
	return cmp.Or(sn.person(p).ID, sn.ID.GuestID(p))
}

// ranking gives the league's standings, with the server's ratings.
func (s *Service) ranking(sn *season) ([]league.Standing, error) {
	return records.Read(s.Store, func(tx *store.Tx) ([]league.Standing, error) {
		all, err := records.Ratings(tx, sn.ID.Server, sn.Setup.Rules)
		ratings := map[league.Player]league.Rating{}
		for p := league.Player(1); p < sn.state.NextPlayer(); p++ {
			ratings[p] = all[sn.ratedAs(p)]
		}
		return sn.state.Standings(ratings), err
	})
}
