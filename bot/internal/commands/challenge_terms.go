package commands

import (
	"bytes"
	"slices"

	"umpire/bot/internal/chat"
	"umpire/bot/internal/records"
	"umpire/engine/game"
	"umpire/store"
)

// challengerPoints is what Red's force costs, and so the most that Blue's own may cost unasked.
func challengerPoints(setup game.Setup) int {
	if ready := readyMadeForces(setup); setup.Seats.Red.Force == "" && len(ready) > 0 {
		return ready[0].Points
	}
	return costOf(setup, setup.Seats.Red).Points
}

// withinTerms reports whether a challenge lets Blue field a force without asking: one
// that is ready-made, that the challenge names, or that Umpire prices at no more than Red's.
func withinTerms(setup game.Setup, blue game.Seat) bool {
	if setup.Position != nil || blue.ForceFile == nil || bytes.Equal(blue.ForceFile, setup.Seats.Blue.ForceFile) {
		return true
	}
	cost := costOf(setup, blue)
	return !cost.Stated && cost.Points <= challengerPoints(setup)
}

// makeOffer puts a force to the challenger, in place of the same person's last.
func (s *Service) makeOffer(tx *store.Tx, offer records.Offer) error {
	g, err := records.Games.Get(tx, offer.Game.Key())
	if err != nil {
		return err
	}
	if g.Stage != records.Offered {
		return errChallengeClosed
	}
	key := records.OfferKey(offer.Game, offer.By.ID)
	last, found, err := records.Offers.Find(tx, key)
	if err != nil {
		return err
	}
	again := found && last.Mark() == offer.Mark()
	if again && last.Declined {
		return refusef("The challenger has declined that force. Accept with another.")
	}
	if err := records.Offers.Put(tx, key, offer); err != nil || again {
		return err
	}
	return offerJob.Add(s.Queue, tx, gameLane(offer.Game), offerPost{Game: offer.Game, Mark: offer.Mark()})
}

// findOffer gives an offer that is still open, or else one that was declined.
func findOffer(tx *store.Tx, id records.GameID, mark records.OfferMark, declined bool) (records.Offer, error) {
	offers, err := records.Offers.All(tx, id.Key())
	if err != nil {
		return records.Offer{}, err
	}
	i := slices.IndexFunc(offers, func(o records.Offer) bool { return o.Mark() == mark && o.Declined == declined })
	if i < 0 {
		return records.Offer{}, refusef("That force is no longer on offer. /game list shows your games and challenges.")
	}
	return offers[i], nil
}

// declineOffer leaves the challenge open.
func (s *Service) declineOffer(tx *store.Tx, id records.GameID, mark records.OfferMark) error {
	offer, err := findOffer(tx, id, mark, false)
	if err != nil {
		return err
	}
	offer.Declined = true
	if err := records.Offers.Put(tx, records.OfferKey(id, offer.By.ID), offer); err != nil {
		return err
	}
	return offerJob.Add(s.Queue, tx, gameLane(id), offerPost{Game: id, Mark: mark, Declined: true})
}

// offersTo gives the offers that await a challenger's word.
func offersTo(tx *store.Tx, server chat.ServerID, user chat.UserID) (offers []records.Offer, err error) {
	current, err := loadHeadings(tx, records.Current, records.PersonKey(server, user))
	if err != nil {
		return nil, err
	}
	for _, m := range filter(current, func(m *match) bool { return m.Players.Red.ID == user }) {
		some, err := records.Offers.All(tx, m.ID.Key())
		if err != nil {
			return nil, err
		}
		offers = append(offers, filter(some, func(o records.Offer) bool { return !o.Declined })...)
	}
	return offers, nil
}

// dropOffers deletes the offers under a prefix that were made by someone, or by anyone if no one is named.
func dropOffers(tx *store.Tx, prefix records.Key, by chat.UserID) error {
	offers, err := records.Offers.All(tx, prefix)
	for _, offer := range offers {
		if err == nil && (by == "" || offer.By.ID == by) {
			err = records.Offers.Delete(tx, records.OfferKey(offer.Game, offer.By.ID))
		}
	}
	return err
}
