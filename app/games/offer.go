package games

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"slices"

	"umpire/app"
	"umpire/app/library"
	"umpire/app/records"
	"umpire/engine"
	"umpire/engine/game"
	"umpire/internal/lists"
	"umpire/store"
)

// offers is keyed by ID and then whoever made it. An offer lasts no longer than its challenge.
const offers records.Table[Offer] = "offer"

// Offer is an acceptance with a force outside the challenge's terms, which awaits the challenger's word.
type Offer struct {
	Game     ID         `json:"game"`
	By       app.Person `json:"by"`
	Seat     game.Seat  `json:"seat"`
	Declined bool       `json:"declined,omitempty"`
}

// OfferMark tells one offer from another, by who makes it and the force's files.
type OfferMark string

// Mark gives the offer's mark.
func (o Offer) Mark() OfferMark {
	sum := sha256.Sum256(slices.Concat([]byte(string(o.By.ID)+"\n"), o.Seat.ForceFile, o.Seat.FactionFile))
	return OfferMark(hex.EncodeToString(sum[:16]))
}

func (o Offer) key() records.Key { return o.Game.Key() + records.KeyOf(o.By.ID) }

// OfferStep says that an offer has been made, or declined.
type OfferStep struct {
	Game     ID        `json:"game"`
	Mark     OfferMark `json:"mark"`
	Declined bool      `json:"declined,omitempty"`
}

// OpenOffer is an offer, with what the challenger needs to judge it.
type OpenOffer struct {
	Offer
	Cost library.Cost
	// Most is what the challenge allows unasked.
	Most  int
	Force game.Report
}

// ChallengerPoints is what Red's force costs, and so the most that Blue's own may cost unasked.
func ChallengerPoints(setup game.Setup) int {
	if ready := library.ReadyMadeForces(setup); setup.Seats.Red.Force == "" && len(ready) > 0 {
		return ready[0].Points
	}
	return library.CostOf(setup, setup.Seats.Red).Counts()
}

// withinTerms reports whether a challenge lets Blue field a force without asking: one
// that is ready-made, that the challenge names, or that Umpire prices at no more than Red's.
// Anyone may import a faction, so its prices count only if Red's force uses them too.
func withinTerms(setup game.Setup, blue game.Seat) bool {
	if setup.Position != nil || blue.ForceFile == nil || bytes.Equal(blue.ForceFile, setup.Seats.Blue.ForceFile) && bytes.Equal(blue.FactionFile, setup.Seats.Blue.FactionFile) {
		return true
	}
	cost := library.CostOf(setup, blue)
	return !cost.Stated && (!cost.Own || bytes.Equal(blue.FactionFile, setup.Seats.Red.FactionFile)) && cost.Counts() <= ChallengerPoints(setup)
}

func (o Offer) against(setup game.Setup) (*OpenOffer, error) {
	force, err := engine.Import(o.Seat.ForceFile, game.ImportOptions{Values: setup.Values, FactionFile: o.Seat.FactionFile, Stored: true})
	return &OpenOffer{o, library.CostOf(setup, o.Seat), ChallengerPoints(setup), force.Report}, err
}

// makeOffer puts a force to the challenger, in place of the same person's last.
func (s *Service) makeOffer(req app.Request, setup game.Setup, offer Offer) (*OpenOffer, error) {
	setup.Seats.Blue = offer.Seat
	if err := engine.CheckSetup(setup); err != nil {
		return nil, app.AsRefusal(err)
	}
	err := s.env.Update(req, func(tx store.Tx) error {
		if g, err := headings.Get(tx, offer.Game.Key()); err != nil || g.Stage != Offered {
			return cmp.Or(err, ErrChallengeClosed)
		}
		last, found, err := offers.Find(tx, offer.key())
		if err != nil {
			return err
		}
		again := found && last.Mark() == offer.Mark()
		if again && last.Declined {
			return app.Forbidden.Errorf("The challenger has declined that force. Accept with another.")
		}
		if err := offers.Put(tx, offer.key(), offer); err != nil || again {
			return err
		}
		return OfferNews.Add(s.env.Queue, tx, offer.Game.Lane(), OfferStep{Game: offer.Game, Mark: offer.Mark()})
	})
	if err != nil {
		return nil, err
	}
	return offer.against(setup)
}

func findOffer(tx store.Reader, step OfferStep) (Offer, error) {
	all, err := offers.All(tx, step.Game.Key())
	if i := slices.IndexFunc(all, func(o Offer) bool { return o.Mark() == step.Mark && o.Declined == step.Declined }); i >= 0 {
		return all[i], nil
	}
	return Offer{}, cmp.Or[error](err, app.Stale.Errorf("That force is no longer on offer.").With(app.SeeChallenges))
}

// Offer gives the one that a step is about, unless it has since been replaced or answered.
func (s *Service) Offer(step OfferStep) (*OpenOffer, error) {
	offer, err := records.Read(s.env.Store, func(tx store.Reader) (Offer, error) { return findOffer(tx, step) })
	if err != nil {
		return nil, err
	}
	setup, err := s.Setup(step.Game)
	if err != nil {
		return nil, err
	}
	return offer.against(setup)
}

// OffersTo lists the offers that await the actor's word.
func (s *Service) OffersTo(actor app.Actor) ([]Offer, error) {
	return records.Read(s.env.Store, func(tx store.Reader) (open []Offer, err error) {
		all, err := ReadCurrent(tx, actor)
		for _, g := range lists.Filter(all, func(g Game) bool { return g.Players.Red.ID == actor.ID }) {
			some, failure := offers.All(tx, g.ID.Key())
			open, err = append(open, lists.Filter(some, func(o Offer) bool { return !o.Declined })...), errors.Join(err, failure)
		}
		return open, err
	})
}

// OffersOn lists the offers that await a challenger's word in one game.
func (s *Service) OffersOn(id ID) ([]Offer, error) {
	return records.Read(s.env.Store, func(tx store.Reader) ([]Offer, error) {
		all, err := offers.All(tx, id.Key())
		return lists.Filter(all, func(o Offer) bool { return !o.Declined }), err
	})
}

// AnswerOffer starts the game, or declines the force and leaves the challenge open. Only the challenger may.
func (s *Service) AnswerOffer(req app.Request, g Seen, mark OfferMark, agree bool) error {
	step := OfferStep{Game: g.ID, Mark: mark}
	switch {
	case g.Stage != Offered:
		return ErrChallengeClosed
	case g.m.sideOf(req.Actor) != game.Red:
		return app.Forbidden.Errorf("Only %s, who made the challenge, can answer that.", g.Players.Red.Name)
	case agree:
		offer, err := s.Offer(step)
		if err != nil {
			return err
		}
		setup, err := s.Setup(g.ID)
		if err != nil {
			return err
		}
		return s.takeUp(req, *g.m, setup, offer.By, offer.Seat)
	}
	return s.env.Update(req, func(tx store.Tx) error {
		offer, err := findOffer(tx, step)
		if err != nil {
			return err
		}
		offer.Declined, step.Declined = true, true
		return errors.Join(offers.Put(tx, offer.key(), offer), OfferNews.Add(s.env.Queue, tx, g.ID.Lane(), step))
	})
}
