package commands

import (
	"cmp"
	"fmt"
	"strings"
	"time"

	"umpire/bot/internal/chat"
	"umpire/bot/internal/league"
	"umpire/bot/internal/records"
	"umpire/engine/game"
	"umpire/store"
)

// rateGame adds a finished friendly to the ratings, if it was a fair game between two people.
func (s *Service) rateGame(tx *store.Tx, ch *change) error {
	g := ch.After
	players := game.PerSide[chat.UserID]{Red: g.Players.Red.ID, Blue: g.Players.Blue.ID}
	if g.FromPosition || g.Computer != "" || g.Substituted || players.Red == "" || players.Blue == "" {
		return nil
	}
	if result, err := gameResult(tx, g); err != nil || !result.Rated() {
		return err
	}
	key := records.RatingsKey(g.ID.Server, g.Rules) + records.KeyOf(records.Games) + records.Numbered(g.ID.Number)
	return records.RatedGames.Put(tx, key, league.RatedGame[chat.UserID]{Time: ch.Entry.Time, Players: players, Winner: g.Result.Winner})
}

// rateMatch puts a match in the ratings as it now stands, or takes it out.
func (a *amendment) rateMatch(m league.Match) error {
	key := records.RatingsKey(a.ID.Server, a.Setup.Rules) + records.KeyOf(records.Leagues) + records.Numbered(a.ID.Number) + records.Numbered(m.ID)
	substituted, err := substitutedIn(a.tx, a.fixture(m.ID))
	if err != nil {
		return err
	}
	if !m.Result.Rated() || substituted {
		return records.RatedGames.Delete(a.tx, key)
	}
	players := game.PerSide[chat.UserID]{Red: a.ratedAs(m.Players.Red), Blue: a.ratedAs(m.Players.Blue)}
	was, _, err := records.RatedGames.Find(a.tx, key)
	if err != nil {
		return err
	}
	for _, side := range []game.Side{game.Red, game.Blue} {
		// A forgotten player's games stay together, so that their opponents' ratings do not move.
		if who := *was.Players.Of(side); strings.HasPrefix(string(who), formerPlayer) && a.person(*m.Players.Of(side)).ID == "" {
			*players.Of(side) = who
		}
	}
	at := m.Decided
	if a.Over && at.After(a.state.Finished) {
		// The final table has the ratings as of the end, and must count a result that was set since.
		at = a.state.Finished
	}
	return records.RatedGames.Put(a.tx, key, league.RatedGame[chat.UserID]{Time: at, Players: players, Winner: m.Result.Winner})
}

func (sn *season) ratedAs(p league.Player) chat.UserID {
	return cmp.Or(sn.person(p).ID, sn.ID.GuestID(p))
}

// ranking gives the league's standings. A ladder has ratings of its own, and the rest show the server's as they are, or were at the end.
func (s *Service) ranking(sn *season) ([]league.Standing, error) {
	at := s.Clock.Now()
	if sn.Over {
		at = sn.state.Finished
	}
	return records.Read(s.Store, func(tx *store.Tx) ([]league.Standing, error) { return sn.rankingAt(tx, at) })
}

func (sn *season) rankingAt(tx *store.Tx, at time.Time) ([]league.Standing, error) {
	if sn.Settings.Format == league.Ladder {
		return sn.state.Standings(sn.state.OwnRatings()), nil
	}
	all, err := records.Ratings(tx, sn.ID.Server, sn.Setup.Rules, at)
	ratings := map[league.Player]league.Rating{}
	for p := league.Player(1); p < sn.state.NextPlayer(); p++ {
		ratings[p] = all[sn.ratedAs(p)]
	}
	return sn.state.Standings(ratings), err
}

// ownRatings gives a line for each ruleset in which the caller has a rating.
func (c *call) ownRatings() (chat.Text, error) {
	return records.Read(c.Store, func(tx *store.Tx) (text chat.Text, err error) {
		for _, rules := range rulesetIDs() {
			all, err := records.Ratings(tx, c.Server, rules, c.Clock.Now())
			if err != nil {
				return nil, err
			}
			if own, rated := all[c.From.ID]; rated {
				words := fmt.Sprint(" ", own.Rounded())
				if own.Provisional() {
					words += " (provisional)"
				}
				text = chat.Lines(text, chat.Join(chat.Bold(fmt.Sprintf("Your %s rating:", rules)), chat.Plain(words+".")))
			}
		}
		return text, nil
	})
}
