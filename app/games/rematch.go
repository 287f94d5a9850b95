package games

import (
	"slices"

	"umpire/app"
	"umpire/app/library"
	"umpire/app/records"
	"umpire/engine"
	"umpire/engine/game"
	"umpire/store"
)

// ownForces holds, by ID, the seats of a game in which a force came from a file.
const ownForces records.Table[game.PerSide[game.Seat]] = "own-forces"

// keepForces spares a rematch from depending on a library that may have changed.
func keepForces(tx store.Tx, g Game, seats game.PerSide[game.Seat]) error {
	if g.FromPosition || seats.Red.ForceFile == nil && seats.Blue.ForceFile == nil {
		return nil
	}
	return app.Charge(tx, g.ID.Server, g.Challenger().ID, func() error { return ownForces.Put(tx, g.ID.Key(), seats) })
}

// setupOf gives what a game began with.
func setupOf(tx store.Reader, id ID) (game.Setup, error) {
	start, err := readState(tx, id, Step{})
	if err != nil {
		return game.Setup{}, err
	}
	setup, err := start.Setup()
	if err != nil {
		return setup, err
	}
	own, err := ownForces.OrZero(tx, id.Key())
	for _, side := range game.Sides() {
		if seat := own.Of(side); seat.ForceFile != nil {
			*setup.Seats.Of(side) = game.Seat{Force: seat.Force, ForceFile: seat.ForceFile, FactionFile: seat.FactionFile, GoSecond: seat.GoSecond}
		}
	}
	return setup, err
}

// Rematch plays a finished game again, with each player taking the other's side and force. Against a person
// it is a challenge, unless they have asked for it first. It gives the new game.
func (s *Service) Rematch(req app.Request, g Seen) (Game, error) {
	side := g.m.sideOf(req.Actor)
	switch {
	case side == game.Nobody:
		return Game{}, app.Forbidden.Errorf("Only the players of a game can ask for a rematch.").With(app.MakeChallenge)
	case g.Stage != Finished:
		return Game{}, app.Invalid.Errorf("Game %d is not over yet, so it is too soon for a rematch.", g.ID.Number)
	case g.Lesson != "":
		return Game{}, app.Invalid.Errorf("A lesson has no rematch.").With(app.StartGame)
	case g.Computer == "" && !g.BetweenPeople():
		return Game{}, app.Invalid.Errorf("Your opponent in that game has left.").With(app.StartGame)
	}
	open, err := s.Current(req.Actor)
	if err != nil {
		return Game{}, err
	}
	if i := slices.IndexFunc(open, func(o Game) bool {
		return o.Stage == Offered && o.RematchOf == g.ID.Number && o.Side(req.ID) != o.HostSide()
	}); i >= 0 {
		return s.agreeToRematch(req, open[i].ID)
	}
	setup, err := records.Read(s.env.Store, func(tx store.Reader) (game.Setup, error) { return setupOf(tx, g.ID) })
	if err != nil {
		return Game{}, err
	}
	if _, _, err := engine.New(setup, game.Entropy{}); err != nil {
		return Game{}, app.Invalid.Errorf("Game %d cannot be set up again: %v", g.ID.Number, err).With(app.StartGame)
	}
	// The choice of going second is the player's, and changes seats with them.
	setup.Seats.Red.GoSecond, setup.Seats.Blue.GoSecond = setup.Seats.Blue.GoSecond, setup.Seats.Red.GoSecond
	plan := Plan{Server: req.Server, Channel: g.Channel, Setup: setup, Pace: g.Pace, Computer: g.Computer, Host: side.Other(), RematchOf: g.ID.Number}
	*plan.Players.Of(side.Other()), *plan.Players.Of(side) = req.Person, *g.Players.Of(side.Other())
	var id ID
	err = s.env.Update(req, func(tx store.Tx) (err error) {
		if plan.Computer != "" {
			id, err = s.startAgainstComputer(tx, req, plan)
		} else {
			id, err = s.In(tx).Offer(plan)
		}
		return err
	})
	if err != nil {
		return Game{}, err
	}
	return s.Get(id)
}

func (s *Service) agreeToRematch(req app.Request, id ID) (Game, error) {
	g, err := s.Open(req.Actor, id.Number)
	if err == nil {
		_, err = s.Accept(req, g, library.SeatChoice{})
	}
	if err != nil {
		return Game{}, err
	}
	return s.Get(id)
}
