package leagues

import (
	"errors"
	"slices"

	"umpire/app"
	"umpire/app/library"
	"umpire/app/records"
	"umpire/engine/game"
	"umpire/internal/lists"
	"umpire/internal/names"
	"umpire/store"
)

// AllBuiltIn stands, in a league's list of factions, for every one of Umpire's own.
const AllBuiltIn = "built-in"

// maxFactions is how many a league may name.
const maxFactions = 20

// Takes reports whether a force that is priced from a faction's list may be fielded.
func (rule ForceRule) Takes(faction string) bool {
	if len(rule.Factions) == 0 {
		return faction == "" || slices.Contains(library.BuiltInFactions(), faction)
	}
	return slices.Contains(rule.Factions, faction)
}

// copyFactions spells out the factions that a new league names, and gives it its own copies of the server's.
func copyFactions(tx store.Tx, l *Heading) error {
	typed, known := l.Forces.Factions, library.Ruleset(l.Setup.Rules).Factions
	switch {
	case len(typed) == 0:
		return nil
	case len(known) == 0:
		return app.Invalid.Errorf("The %s rules have no factions. Leave that option out.", l.Setup.Rules)
	case len(typed) > maxFactions:
		return app.Limit.Errorf("That is %d factions, and the limit is %d.", len(typed), maxFactions)
	}
	own, err := library.ServerFactions(tx, l.ID.Server)
	if err != nil {
		return err
	}
	l.Forces.Factions = nil
	for _, name := range typed {
		if names.Same(name, AllBuiltIn) {
			l.Forces.Factions = append(l.Forces.Factions, lists.Filter(known, func(f string) bool { return !slices.Contains(l.Forces.Factions, f) })...)
			continue
		}
		faction, err := own.Get(name)
		if err == nil && !slices.Contains(l.Forces.Factions, faction.Name) {
			if l.Forces.Factions = append(l.Forces.Factions, faction.Name); faction.File != nil {
				err = factionCopies.Put(tx, l.ID.Key()+records.Numbered(len(l.Forces.Factions)), faction)
			}
		}
		if err != nil {
			return err
		}
	}
	return l.checkReadyMade(tx)
}

// checkReadyMade makes sure that a player who names no force has one.
func (l Heading) checkReadyMade(tx store.Reader) error {
	forces, _, err := l.readyMade(tx)
	if err == nil && len(forces) == 0 {
		return app.Invalid.Errorf("None of those factions has a ready-made %s force, which a player who names no force would need. Add one to a faction's file, or name another faction too.", l.Setup.Size)
	}
	for _, force := range forces {
		if limit := l.Forces.Points; limit != 0 && force.Worth > limit {
			return app.Invalid.Errorf("Anyone may field %s, which counts as %s. Set points to that or more.", force.Name, library.Points(force.Worth))
		}
	}
	return err
}

// readyMade lists the forces that anyone in the league may field, the built-in ones first, and gives the league's copies of factions.
func (l Heading) readyMade(tx store.Reader) ([]game.ForceEntry, library.Factions, error) {
	copies, err := factionCopies.All(tx, l.ID.Key())
	factions := library.CopiedFactions(copies)
	return lists.Filter(append(library.ReadyMadeForces(l.Setup), factions.ReadyMade()...), func(f game.ForceEntry) bool {
		return f.Size == library.SizeOf(l.Setup) && l.Forces.Takes(f.Faction)
	}), factions, err
}

// ReadyMade lists the forces that anyone in a league may field.
func (s *Service) ReadyMade(l Heading) ([]game.ForceEntry, error) {
	return records.Read(s.env.Store, func(tx store.Reader) ([]game.ForceEntry, error) {
		forces, _, err := l.readyMade(tx)
		return forces, err
	})
}

// withForce gives a seat that names no force the league's first, unless the league takes those that a game would pick.
func (l Heading) withForce(tx store.Reader, seat game.Seat) (game.Seat, error) {
	if seat.Force != "" || l.Forces.Takes(library.BuiltInFactions()[0]) {
		return seat, nil
	}
	forces, factions, err := l.readyMade(tx)
	if err != nil || len(forces) == 0 {
		return seat, err
	}
	if seat.Force = forces[0].Name; !slices.Contains(library.BuiltInFactions(), forces[0].Faction) {
		seat, _, err = factions.Seat(seat, forces[0])
	}
	return seat, err
}

// resolveSeat gives a seat its force under the league's copies of factions. One of the server's that the league
// lacks is attached as it stands, so that the force can be refused for what it is.
func (s *Service) resolveSeat(l Heading, owner app.Person, choice library.SeatChoice) (library.SeatChoice, error) {
	copies, err := records.Read(s.env.Store, func(tx store.Reader) ([]library.FactionCopy, error) { return factionCopies.All(tx, l.ID.Key()) })
	under, failure := s.library.ResolveSeatAmong(library.CopiedFactions(copies), app.Actor{Person: owner, Server: l.ID.Server}, choice, library.SizeOf(l.Setup))
	if err = errors.Join(err, failure); err != nil || under.FactionFile != nil {
		return under, err
	}
	return s.library.ResolveSeat(l.ID.Server, owner, choice, l.Setup)
}
