package library

import (
	"cmp"
	"slices"

	"umpire/app"
	"umpire/engine/game"
	"umpire/internal/lists"
	"umpire/internal/names"
	"umpire/store"
)

// mostListed is how many of a server's ready-made forces a refusal names.
const mostListed = 15

func forceNames(forces []game.ForceEntry) []string {
	return lists.Map(forces, func(force game.ForceEntry) string { return force.Name })
}

// fitsBuiltIn reports whether a name could mean a built-in force, or a built-in faction's first.
func fitsBuiltIn(name string) bool {
	return len(names.Matches(name, slices.Concat(Of(app.Actor{}, game.ForceFile).BuiltIn(), BuiltInFactions()))) > 0
}

// resolve gives a seat the files of the force that it names: a person's own, one that comes with these factions,
// or a faction's first of a size, which is empty while it is open. Any other name is left to the engine.
func (f Factions) resolve(tx store.Reader, owner app.Actor, seat game.Seat, size game.Size) (game.Seat, Label, error) {
	if seat.Force == "" || seat.FactionFile != nil && IsReadyMade(seat) {
		return seat, Label{}, nil
	}
	readyMade, factions := f.ReadyMade(), labelNames(f.Labels)
	i, isForce := names.Find(seat.Force, forceNames(readyMade))
	if isForce && names.Same(seat.Force, readyMade[i].Name) {
		return f.Seat(seat, readyMade[i])
	}
	own, err := Of(owner, game.ForceFile).find(tx, seat.Force)
	j, isFaction := names.Find(seat.Force, factions)
	switch {
	case isFaction && names.Same(seat.Force, factions[j]) && !names.Same(seat.Force, own.Name):
		return f.seatFirst(seat, factions[j], size)
	case own.File != nil:
		faction, failure := f.of(own)
		seat.Force, seat.ForceFile, seat.FactionFile = own.Name, own.File, faction.File
		return seat, own.Label, cmp.Or(err, failure)
	case fitsBuiltIn(seat.Force):
		return seat, Label{}, err
	case isForce:
		return f.Seat(seat, readyMade[i])
	case isFaction:
		return f.seatFirst(seat, factions[j], size)
	}
	return seat, Label{}, err
}

// seatFirst gives a seat a faction's first ready-made force of a size. With no size, a quick one is preferred.
func (f Factions) seatFirst(seat game.Seat, faction string, size game.Size) (game.Seat, Label, error) {
	forces := lists.Filter(f.ReadyMade(), func(force game.ForceEntry) bool { return force.Faction == faction })
	wanted := cmp.Or(size, game.Quick)
	i := slices.IndexFunc(forces, func(force game.ForceEntry) bool { return force.Size == wanted })
	if i < 0 && (size != "" || len(forces) == 0) {
		return seat, Label{}, app.NotFound.Errorf("The faction %s has no ready-made force for a %s game. Build a force from it, and name that.", names.Quote(faction), wanted)
	}
	return f.Seat(seat, forces[max(i, 0)])
}

// checkNamed refuses a resolved seat whose force is nobody's, where the engine's own refusal would leave out these factions' forces.
func (f Factions) checkNamed(seat game.Seat, setup game.Setup) error {
	if seat.Force == "" || seat.ForceFile != nil || fitsBuiltIn(seat.Force) || len(Ruleset(setup.Rules).Factions) == 0 {
		return nil
	}
	size := SizeOf(setup)
	own := forceNames(lists.Filter(f.ReadyMade(), func(force game.ForceEntry) bool { return force.Size == size }))
	if len(own) == 0 {
		return nil
	}
	builtIn := forceNames(ReadyMadeForces(setup))
	hint := names.DidYouMean(seat.Force, slices.Concat(builtIn, own, labelNames(f.Labels)))
	if len(own) > mostListed {
		own = append(own[:mostListed], "another of this server's")
	}
	return app.NotFound.Errorf("There is no %s force called %s. Name %s.%s", size, names.Quote(seat.Force), names.Or(slices.Concat(builtIn, own)), hint)
}
