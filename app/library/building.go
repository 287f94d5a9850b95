package library

import (
	"cmp"
	"fmt"
	"slices"

	"umpire/app"
	"umpire/app/records"
	"umpire/engine"
	"umpire/engine/game"
	"umpire/internal/names"
	"umpire/store"
)

// builds holds the force being built, by PersonKey.
const builds records.Table[numberedBuild] = "build"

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

	values game.Values
	// taken are the names of the person's forces.
	taken []string
}

// Builder gives the force that the actor has begun, or an empty one.
func (s *Service) Builder(actor app.Actor) (Builder, error) {
	armies, err := engine.ArmyLists(s.env.Values)
	if err != nil {
		return Builder{}, err
	}
	labels, err := s.List(Of(actor, game.ForceFile))
	if err != nil {
		return Builder{}, err
	}
	begun, err := records.Read(s.env.Store, func(tx store.Reader) (numberedBuild, error) { return builds.OrZero(tx, actor.Key()) })
	if err != nil {
		return Builder{}, err
	}
	b := Builder{Build: begun.Build, Number: begun.Number, values: s.env.Values, taken: labelNames(labels)}
	b.List = armies[max(0, slices.IndexFunc(armies, func(l game.ArmyList) bool { return l.Rules == b.Rules }))]
	b.Rules, b.Size = b.List.Rules, cmp.Or(b.Size, game.Quick)
	for n := 1; b.Name == "" || b.Number == 0 && b.Replaces(); n++ {
		b.Name = fmt.Sprint(b.List.Faction, " force ", n)
	}
	b.Pricing, err = engine.Price(b.Build, b.values)
	return b, err
}

// Replaces reports whether saving would replace a stored force.
func (b Builder) Replaces() bool {
	return slices.ContainsFunc(b.taken, func(name string) bool { return names.Same(name, b.Name) })
}

// Rebuild stores the next state of a build.
func (s *Service) Rebuild(req app.Request, b Builder, next game.Build) (_ Builder, err error) {
	b.Build = next
	if b.Pricing, err = engine.Price(next, b.values); err != nil {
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
	found, err := engine.Import(b.Pricing.File, game.ImportOptions{Values: b.values})
	if err != nil {
		return saved, app.AsRefusal(err)
	}
	err = s.env.Update(req, func(tx store.Tx) error {
		if saved, err = save(tx, req.Actor, game.ForceFile, Item{LabelOf(found.Report), found.File}); err != nil {
			return err
		}
		return builds.Delete(tx, req.Key())
	})
	return saved, err
}
