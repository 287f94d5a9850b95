package commands

import (
	"fmt"

	"umpire/bot/internal/chat"
	"umpire/bot/internal/league"
	"umpire/bot/internal/records"
	"umpire/engine/game"
	"umpire/store"
)

// forgetInLeagues drops a person from a server's leagues and removes their id, name and
// words. Their results stay under a number, so that nobody else's rank or rating is lost.
func (s *Service) forgetInLeagues(tx *store.Tx, server chat.ServerID, user chat.UserID) error {
	// A damaged record of someone else's must not stand in the way, and the scrub wipes one of their own.
	for key, l := range records.Leagues.Readable(tx, records.KeyOf(server)) {
		for _, entrant := range records.Entrants.Readable(tx, key) {
			if entrant.ID != user {
				continue
			}
			if err := s.forgetEntrant(tx, l.ID, user); err != nil {
				return err
			}
		}
	}
	for key, note := range records.LeagueNotes.Readable(tx, records.KeyOf(server)) {
		if note.By.ID != user {
			continue
		}
		if err := records.LeagueNotes.Delete(tx, key); err != nil {
			return err
		}
	}
	return nil
}

func (s *Service) forgetEntrant(tx *store.Tx, id records.LeagueID, user chat.UserID) error {
	sn, err := loadSeason(tx, id)
	if err != nil || sn.player(user) == league.Nobody {
		return err
	}
	p := sn.player(user)
	return s.amend(tx, id, sn.person(p), func(a *amendment) error {
		if !a.Over && !a.state.Entrant(p).Dropped {
			if err := a.dropPlayer(p); err != nil {
				return err
			}
		}
		if err := a.forgetForces(p); err != nil {
			return err
		}
		a.entrants[p-1] = records.Entrant{}
		return records.Entrants.Put(tx, id.Key()+records.Numbered(p), records.Entrant{})
	})
}

// formerPlayer starts what someone who was forgotten is rated under.
const formerPlayer = "former-"

func forgetRatings(tx *store.Tx, server chat.ServerID, user chat.UserID) error {
	number, err := records.Next(tx, records.KeyOf(server)+records.KeyOf(records.RatedGames))
	if err != nil {
		return err
	}
	for key, rated := range records.RatedGames.Readable(tx, records.KeyOf(server)) {
		for _, side := range []game.Side{game.Red, game.Blue} {
			if who := rated.Players.Of(side); *who == user {
				*who = chat.UserID(fmt.Sprint(formerPlayer, number))
				err = records.RatedGames.Put(tx, key, rated)
			}
		}
		if err != nil {
			return err
		}
	}
	return nil
}
