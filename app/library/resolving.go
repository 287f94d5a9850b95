package library

import (
	"cmp"

	"umpire/app"
	"umpire/app/records"
	"umpire/engine"
	"umpire/engine/game"
	"umpire/internal/lists"
	"umpire/internal/names"
	"umpire/store"
)

// SeatChoice is what someone says of their own seat. What they leave out stays as it was entered.
type SeatChoice struct {
	game.Seat
	// FirstGiven says that GoSecond is their word.
	FirstGiven bool
}

// Over gives a seat that was entered earlier, with what is chosen now in place of its parts.
func (c SeatChoice) Over(entered game.Seat) game.Seat {
	if c.Force != "" {
		entered.Force, entered.ForceFile, entered.FactionFile = c.Force, c.ForceFile, c.FactionFile
	}
	if c.FirstGiven {
		entered.GoSecond = c.GoSecond
	}
	entered.Edge = cmp.Or(c.Edge, entered.Edge)
	return entered
}

// resolveForce gives a seat its force in a setup, whose size is empty while it is open.
func resolveForce(tx store.Reader, owner app.Actor, seat game.Seat, setup game.Setup) (game.Seat, Label, error) {
	factions, err := ServerFactions(tx, owner.Server)
	if err != nil {
		return seat, Label{}, err
	}
	seat, label, err := factions.resolve(tx, owner, seat, setup.Size)
	return seat, label, cmp.Or(err, factions.checkNamed(seat, setup))
}

// ResolveSeat puts a copy of a person's own force, or one from a server's faction, in a seat that names one. Any other name is left to the engine.
func (s *Service) ResolveSeat(server app.ServerID, owner app.Person, choice SeatChoice, setup game.Setup) (SeatChoice, error) {
	setup.Size = SizeOf(setup)
	return records.Read(s.env.Store, func(tx store.Reader) (_ SeatChoice, err error) {
		choice.Seat, _, err = resolveForce(tx, app.Actor{Person: owner, Server: server}, choice.Seat, setup)
		return choice, err
	})
}

// ResolveSeatAmong is ResolveSeat with other factions in place of the server's.
func (s *Service) ResolveSeatAmong(factions Factions, owner app.Actor, choice SeatChoice, size game.Size) (SeatChoice, error) {
	return records.Read(s.env.Store, func(tx store.Reader) (_ SeatChoice, err error) {
		choice.Seat, _, err = factions.resolve(tx, owner, choice.Seat, size)
		return choice, err
	})
}

// ResolveMap puts a copy of a server's own map in a setup that names one. Any other name is left to the engine.
func ResolveMap(tx store.Reader, server app.ServerID, setup game.Setup) (game.Setup, error) {
	own, err := Of(app.Actor{Server: server}, game.MapFile).find(tx, setup.Map)
	if own.File != nil {
		setup.Map, setup.MapFile = own.Name, own.File
	}
	return setup, err
}

// Resolve gives a setup its stored map and mission, and Red's stored force, which settles the rules and size if they were left out.
func (s *Service) Resolve(red app.Actor, setup game.Setup) (game.Setup, error) {
	return records.Read(s.env.Store, func(tx store.Reader) (game.Setup, error) {
		sized := setup
		if setup.Map != "" {
			sized.Size = SizeOf(setup)
		}
		seat, label, err := resolveForce(tx, red, setup.Seats.Red, sized)
		if err != nil {
			return setup, err
		}
		setup.Seats.Red, setup.Rules, setup.Size = seat, cmp.Or(setup.Rules, label.Rules), cmp.Or(setup.Size, label.Size)
		if setup, err = ResolveMission(tx, red.Server, setup); err != nil {
			return setup, err
		}
		return ResolveMap(tx, red.Server, setup)
	})
}

// Playable is Startable under the HouseValues, of which the setup's own are those asked for.
func (s *Service) Playable(red app.Actor, setup game.Setup) (game.Setup, error) {
	asked := setup.Values
	if setup.Values = s.env.Values; len(asked) > 0 {
		resolved, err := s.Resolve(red, setup)
		if err != nil {
			return setup, err
		}
		if setup.Values, err = s.HouseValues(asked, resolved); err != nil {
			return setup, err
		}
	}
	return s.Startable(red, setup)
}

// Startable is Resolve, and refuses a setup that could not start. Its values are taken as they stand.
func (s *Service) Startable(red app.Actor, setup game.Setup) (game.Setup, error) {
	setup, err := s.Resolve(red, setup)
	if err != nil {
		return setup, err
	}
	return setup, app.AsRefusal(engine.CheckSetup(setup))
}

// PlayableAlone is Playable, where Red also picks Blue's force. That settles the rules and size, if nothing else does.
func (s *Service) PlayableAlone(red app.Actor, setup game.Setup) (game.Setup, error) {
	setup, err := s.Resolve(red, setup)
	if err != nil || setup.Seats.Blue.Force == "" {
		return s.Playable(red, setup)
	}
	size, open := setup.Size, setup.Map == "" && setup.Seats.Red.Force == ""
	if !open {
		size = SizeOf(setup)
	}
	blue, err := s.Resolve(red, game.Setup{Rules: setup.Rules, Size: size, Seats: game.PerSide[game.Seat]{Red: setup.Seats.Blue}})
	if err != nil {
		return setup, err
	}
	setup.Seats.Blue, setup.Rules = blue.Seats.Red, blue.Rules
	if open {
		setup.Size = SizeOf(blue)
	}
	return s.Playable(red, setup)
}

// MapNames spells out those of some typed names that mean a map.
func (s *Service) MapNames(actor app.Actor, typed []string) ([]string, error) {
	own, err := s.List(Of(actor, game.MapFile))
	known := append(labelNames(own), lists.Map(Catalogue().Maps, func(m game.MapEntry) string { return m.Name })...)
	return lists.Map(typed, func(name string) string {
		if i, found := names.Find(name, known); found {
			return known[i]
		}
		return name
	}), err
}
