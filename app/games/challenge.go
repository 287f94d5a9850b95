package games

import (
	"errors"

	"umpire/app"
	"umpire/app/library"
	"umpire/app/records"
	"umpire/engine/game"
	"umpire/internal/lists"
	"umpire/store"
)

const (
	// setups holds what a challenge proposes, by ID, until it is taken up or dropped.
	setups records.Table[game.Setup] = "setup"
	// challenges lists those that are open, by channelKey and then game number.
	challenges records.Table[ID] = "challenge"
)

// ErrChallengeClosed refuses what needs an open challenge.
var ErrChallengeClosed error = app.Stale.Errorf("That challenge is no longer open.").With(app.SeeOrStartGames)

func challengeKey(g Heading) records.Key {
	return channelKey(g.ID.Server, g.Channel) + records.Numbered(g.ID.Number)
}

// Challenge offers a game in which the actor is Red. Anyone may accept, if the opponent has no ID. It gives the setup as it was understood.
func (s *Service) Challenge(req app.Request, channel app.ChannelID, opponent app.Person, setup game.Setup, pace app.Pace) (game.Setup, error) {
	if opponent.ID == req.ID {
		return setup, app.Invalid.Errorf("You cannot challenge yourself.").With(app.ChallengeAnyone)
	}
	setup, err := s.library.Playable(req.Actor, setup)
	if err != nil {
		return setup, err
	}
	return setup, s.env.Update(req, func(tx store.Tx) error {
		_, err := s.In(tx).Offer(Plan{
			Server: req.Server, Channel: channel, Players: game.PerSide[app.Person]{Red: req.Person, Blue: opponent}, Setup: setup, Pace: s.env.Pace(pace),
		})
		return err
	})
}

// makeRoom withdraws the challenge that a new one replaces, and holds the limit on games.
func (s *Service) makeRoom(tx store.Tx, p Plan) error {
	host := p.Players.Of(p.host()).ID
	all, err := listed(tx, current, app.PersonKey(p.Server, host))
	if err != nil {
		return err
	}
	for _, g := range all {
		if g.Stage == Offered && g.Channel == p.Channel && g.Challenger().ID == host && g.Challenged().ID == p.Players.Of(p.host().Other()).ID {
			return s.withdraw(tx, g.ID)
		}
	}
	return s.belowGameLimit(tx, p.Server, host)
}

// Setup gives what a challenge proposes. It is empty once the challenge has closed.
func (s *Service) Setup(id ID) (game.Setup, error) {
	return records.Read(s.env.Store, func(tx store.Reader) (game.Setup, error) { return setups.OrZero(tx, id.Key()) })
}

// OpenTo lists the challenges that the actor could mean to accept: those to them, or else those to anyone
// in a channel. A challenger, if one is given, narrows them.
func (s *Service) OpenTo(actor app.Actor, channel app.ChannelID, challenger app.UserID) ([]Game, error) {
	to := func(challenged app.UserID) func(Game) bool {
		return func(g Game) bool {
			host := g.Challenger().ID
			return g.Stage == Offered && g.Challenged().ID == challenged && host != actor.ID && (challenger == "" || host == challenger)
		}
	}
	own, err := s.Current(actor)
	if own = lists.Filter(own, to(actor.ID)); len(own) > 0 || err != nil {
		return own, err
	}
	here, err := s.ChallengesIn(actor.Server, channel)
	return lists.Filter(here, to("")), err
}

// Accept starts the game with the actor as the side challenged. If their force is outside the challenge's terms, it gives the offer that it makes instead.
func (s *Service) Accept(req app.Request, g Seen, choice library.SeatChoice) (*OpenOffer, error) {
	switch challenged := g.Challenged(); {
	case g.Stage != Offered || req.Server != g.ID.Server:
		return nil, ErrChallengeClosed
	case g.Challenger().ID == req.ID:
		return nil, app.Forbidden.Errorf("This is your own challenge. I will ping you when it is accepted.")
	case challenged.ID != "" && challenged.ID != req.ID:
		return nil, app.Forbidden.Errorf("This challenge is for %s.", challenged.Name).With(app.MakeChallenge)
	case g.RematchOf != 0 && choice.Force != "":
		return nil, app.Invalid.Errorf("A rematch keeps its forces. Accept without naming one.")
	}
	setup, err := s.Setup(g.ID)
	if err != nil {
		return nil, err
	}
	if choice, err = s.library.ResolveSeat(req.Server, req.Person, choice, setup); err != nil {
		return nil, err
	}
	if err := s.env.Store.View(func(tx store.Reader) error { return s.stakes.MayField(tx, g.ID, choice.Seat) }); err != nil {
		return nil, err
	}
	// An arranged challenge comes with the seat that its opponent entered.
	seat := choice.Over(*setup.Seats.Of(g.HostSide().Other()))
	if g.RematchOf == 0 && !withinTerms(setup, seat) {
		return s.makeOffer(req, setup, Offer{Game: g.ID, By: req.Person, Seat: seat})
	}
	return nil, s.takeUp(req, *g.m, setup, req.Person, seat)
}

// takeUp seats the player challenged and starts the game.
func (s *Service) takeUp(req app.Request, m match, setup game.Setup, who app.Person, seat game.Seat) error {
	side := m.HostSide().Other()
	*setup.Seats.Of(side), *m.Players.Of(side) = seat, who
	ch, err := s.begin(&m, setup, string(req.Nonce))
	if err != nil {
		return err
	}
	return s.env.Update(req, func(tx store.Tx) error {
		if err := errors.Join(sit(tx, m.ID, side, who), closeChallenge(tx, m.Heading)); err != nil {
			return err
		}
		return s.recordStart(tx, ch)
	})
}

// closeChallenge drops what only an open challenge needs.
func closeChallenge(tx store.Tx, g Heading) error {
	return errors.Join(challenges.Delete(tx, challengeKey(g)), offers.DeleteAll(tx, g.ID.Key()), setups.Delete(tx, g.ID.Key()))
}

// Withdraw calls a challenge off, for its maker or the player challenged.
func (s *Service) Withdraw(req app.Request, number int) error {
	return s.env.Update(req, func(tx store.Tx) error {
		g, err := Read(tx, ID{req.Server, number})
		switch {
		case err != nil:
			return err
		case g.Side(req.ID) == game.Nobody:
			return app.Forbidden.Errorf("Only the challenger, or the player challenged, can call it off.")
		}
		return s.withdraw(tx, g.ID)
	})
}

func (s *Service) withdraw(tx store.Tx, id ID) error {
	g, err := headings.Get(tx, id.Key())
	if err != nil {
		return err
	}
	if g.Stage != Offered {
		return ErrChallengeClosed
	}
	g.Stage = Withdrawn
	return errors.Join(headings.Put(tx, id.Key(), g), closeChallenge(tx, g.Heading), retire(tx, id), ChallengeNews.Add(s.env.Queue, tx, id.Lane(), id))
}
