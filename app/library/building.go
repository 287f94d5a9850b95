package library

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"umpire/app"
	"umpire/app/records"
	"umpire/engine"
	"umpire/engine/game"
	"umpire/internal/names"
	"umpire/internal/text"
	"umpire/store"
)

// builds holds the force being built, by PersonKey.
const builds records.Table[numberedBuild] = "build"

// usualName goes between a faction and a number.
const usualName = " force "

type numberedBuild struct {
	Number int `json:"number"`
	game.Build
}

// Builder is a force being picked from an army list.
type Builder struct {
	game.Build
	// Number changes with each edit. It is 0 where no force has been begun.
	Number  int
	List    game.ArmyList
	Pricing game.Pricing

	army engine.Army
	// taken are the names of the person's forces.
	taken []string
}

// Builder gives the force that the actor has begun, or an empty one.
func (s *Service) Builder(actor app.Actor) (Builder, error) {
	labels, err := s.List(Of(actor, game.ForceFile))
	if err != nil {
		return Builder{}, err
	}
	begun, err := records.Read(s.env.Store, func(tx store.Reader) (numberedBuild, error) { return builds.OrZero(tx, actor.Key()) })
	if err != nil {
		return Builder{}, err
	}
	b := Builder{Build: begun.Build, Number: begun.Number, taken: labelNames(labels)}
	switch faction, err := s.FindFaction(actor.Server, b.Faction); {
	case err != nil:
		return b, err
	case b.Faction != "" && faction.Name != b.Faction:
		// Its faction has been deleted, and nothing of it can be priced.
		b.Build = game.Build{}
	}
	return s.open(actor.Server, b, cmp.Or(b.Faction, BuiltInFactions()[0]))
}

// open gives a build its faction's list, and a name if it needs one.
func (s *Service) open(server app.ServerID, b Builder, faction string) (_ Builder, err error) {
	if b.army, err = s.army(server, faction); err != nil {
		return b, err
	}
	b.List = b.army.List()
	b.Rules, b.Faction, b.Size = b.List.Rules, b.List.Faction, cmp.Or(b.Size, game.Quick)
	for n := 1; b.Name == "" || b.Number == 0 && b.Replaces(); n++ {
		b.Name = fmt.Sprint(text.Clip(b.Faction, maxStoredName-len(usualName)-2), usualName, n)
	}
	b.Pricing, err = b.army.Price(b.Build)
	return b, err
}

// WithFaction changes the list that a build is picked from. It refuses to throw units away.
func (s *Service) WithFaction(server app.ServerID, b Builder, faction string) (Builder, error) {
	next := b
	if next.Units = nil; strings.HasPrefix(b.Name, b.Faction+usualName) {
		next.Name, next.Number = "", 0
	}
	switch next, err := s.open(server, next, faction); {
	case err != nil || next.Faction == b.Faction:
		return b, err
	case len(b.Units) > 0:
		return b, app.Invalid.Errorf("You have begun %s, from the %s list. Save it or start it again before you change faction.", names.Quote(b.Name), b.Faction)
	default:
		return next, nil
	}
}

// Replaces reports whether saving would replace a stored force.
func (b Builder) Replaces() bool {
	return slices.ContainsFunc(b.taken, func(name string) bool { return names.Same(name, b.Name) })
}

// Rebuild stores the next state of a build.
func (s *Service) Rebuild(req app.Request, b Builder, next game.Build) (_ Builder, err error) {
	b.Build = next
	if b.Pricing, err = b.army.Price(next); err != nil {
		return b, err
	}
	err = s.env.Update(req, func(tx store.Tx) (err error) {
		if _, err := maySave(tx, req.Actor, Of(req.Actor, game.ForceFile), next.Name); err != nil {
			return err
		}
		if b.Number, err = records.Next(tx, records.KeyOf(req.Server)+records.KeyOf(builds)); err != nil {
			return err
		}
		return builds.Put(tx, req.Key(), numberedBuild{b.Number, next})
	})
	return b, err
}

// SaveBuild stores a finished build as a force.
func (s *Service) SaveBuild(req app.Request, b Builder) (saved Saved, err error) {
	found, err := s.importWithFaction(req.Server, Item{File: b.Pricing.File}, game.ImportOptions{})
	if err != nil {
		return saved, err
	}
	err = s.env.Update(req, func(tx store.Tx) error {
		if saved, err = save(tx, req.Actor, game.ForceFile, Item{Label: LabelOf(found.Report), File: found.File}); err != nil {
			return err
		}
		return builds.Delete(tx, req.Key())
	})
	return saved, err
}
