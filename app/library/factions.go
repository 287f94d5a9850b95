package library

import (
	"bytes"
	"fmt"
	"slices"

	"umpire/app"
	"umpire/app/records"
	"umpire/engine"
	"umpire/engine/game"
	"umpire/internal/lists"
	"umpire/internal/names"
	"umpire/store"
)

// BuiltInFactions names Umpire's own, the default first.
func BuiltInFactions() (all []string) {
	for _, ruleset := range engine.Catalogue().Rulesets {
		all = append(all, ruleset.Factions...)
	}
	return all
}

// FactionCopy is one of a server's factions, as it was when it was copied.
type FactionCopy struct {
	Label
	File []byte `json:"faction_file"`
}

// Factions are those that may be named beside the built-in ones.
type Factions struct {
	Labels []Label
	file   func(i int) ([]byte, error)
}

// ServerFactions gives a server's own, for as long as the transaction lasts.
func ServerFactions(tx store.Reader, server app.ServerID) (Factions, error) {
	return Of(app.Actor{Server: server}, game.FactionFile).factions(tx)
}

func (c Collection) factions(tx store.Reader) (Factions, error) {
	labels, err := c.labels.All(tx, c.owner)
	return Factions{labels, func(i int) ([]byte, error) { return c.files.Get(tx, c.owner+NameKey(labels[i].Name)) }}, err
}

// CopiedFactions gives those of some copies.
func CopiedFactions(copies []FactionCopy) Factions {
	return Factions{lists.Map(copies, func(c FactionCopy) Label { return c.Label }), func(i int) ([]byte, error) { return copies[i].File, nil }}
}

// Find gives the one that a name means. That has no file if it is built in, and no name either if there is none.
func (f Factions) Find(name string) (FactionCopy, error) {
	known := append(labelNames(f.Labels), BuiltInFactions()...)
	// A built-in faction keeps its short names, whatever a server imports.
	if i, found := names.Find(name, BuiltInFactions()); found && name != "" {
		return FactionCopy{Label: Label{Name: BuiltInFactions()[i]}}, nil
	}
	i, found := names.Find(name, known)
	if !found || name == "" || i >= len(f.Labels) {
		return FactionCopy{}, nil
	}
	file, err := f.file(i)
	return FactionCopy{f.Labels[i], file}, err
}

// of gives the one that a force names. Its own copy stands in while there is none of that name.
func (f Factions) of(force Item) (FactionCopy, error) {
	if force.kept.File != nil {
		if !slices.ContainsFunc(f.Labels, func(l Label) bool { return names.Same(l.Name, force.kept.Name) }) {
			return force.kept, nil
		}
		return f.Find(force.kept.Name)
	}
	return f.Find(engine.FactionOf(force.File))
}

// Get is Find, but refuses a name that means none.
func (f Factions) Get(name string) (FactionCopy, error) {
	faction, err := f.Find(name)
	if err == nil && faction.Name == "" {
		err = app.NotFound.Errorf("There is no faction called %s.%s", names.Quote(name), names.DidYouMean(name, append(labelNames(f.Labels), BuiltInFactions()...))).
			With(app.SeeLibrary, string(game.FactionFile))
	}
	return faction, err
}

// ReadyMade lists the factions' forces, each under a name that says whose it is.
func (f Factions) ReadyMade() (forces []game.ForceEntry) {
	for _, label := range f.Labels {
		for _, force := range label.Forces {
			force.Name = fmt.Sprintf("%s (%s)", force.Name, label.Name)
			forces = append(forces, force)
		}
	}
	return forces
}

// Seat gives one the files of the force that it names, which is one of ReadyMade.
func (f Factions) Seat(seat game.Seat, force game.ForceEntry) (game.Seat, Label, error) {
	faction, err := f.Get(force.Faction)
	if err != nil {
		return seat, Label{}, err
	}
	army, err := engine.OpenArmy("", faction.File, nil)
	if err != nil {
		return seat, Label{}, app.AsRefusal(err)
	}
	seat.Force = force.Name[:len(force.Name)-len(" ()")-len(faction.Name)]
	seat.ForceFile, seat.FactionFile = army.ReadyMade(seat.Force), faction.File
	return seat, Label{Name: seat.Force, Rules: faction.Rules, Size: force.Size}, nil
}

// IsReadyMade reports whether a seat's force is built in, or comes with its faction.
func IsReadyMade(seat game.Seat) bool {
	if seat.ForceFile == nil || seat.FactionFile == nil {
		return seat.ForceFile == nil
	}
	army, err := engine.OpenArmy("", seat.FactionFile, nil)
	return err == nil && bytes.Equal(army.ReadyMade(seat.Force), seat.ForceFile)
}

// withFactions asks something of a server's own.
func withFactions[T any](s *Service, server app.ServerID, ask func(Factions) (T, error)) (T, error) {
	return records.Read(s.env.Store, func(tx store.Reader) (none T, _ error) {
		factions, err := ServerFactions(tx, server)
		if err != nil {
			return none, err
		}
		return ask(factions)
	})
}

// FindFaction is Factions.Find, among a server's own.
func (s *Service) FindFaction(server app.ServerID, name string) (FactionCopy, error) {
	return withFactions(s, server, func(f Factions) (FactionCopy, error) { return f.Find(name) })
}

// FactionForces is Factions.ReadyMade, for a server's own.
func (s *Service) FactionForces(server app.ServerID) ([]game.ForceEntry, error) {
	return withFactions(s, server, func(f Factions) ([]game.ForceEntry, error) { return f.ReadyMade(), nil })
}

// army opens the stored or built-in faction that a name means.
func (s *Service) army(server app.ServerID, name string) (engine.Army, error) {
	faction, err := withFactions(s, server, func(f Factions) (FactionCopy, error) { return f.Get(name) })
	if err != nil {
		return engine.Army{}, err
	}
	army, err := engine.OpenArmy(faction.Name, faction.File, s.env.Values)
	return army, app.AsRefusal(err)
}

// Faction describes the stored or built-in one that a name means. A ready-made force that the house values rule out is a warning.
func (s *Service) Faction(server app.ServerID, name string) (game.Import, error) {
	army, err := s.army(server, name)
	if err != nil {
		return game.Import{}, err
	}
	found, faults := army.Describe()
	if faults != nil {
		found.Warnings = append(found.Warnings, fmt.Sprintf("Under this server's house values, not every ready-made force can be fielded:\n%v", faults))
	}
	return found, nil
}

// importWithFaction reads a file with the server's faction that it names, if it is a force that names one.
func (s *Service) importWithFaction(server app.ServerID, item Item, options game.ImportOptions) (game.Import, error) {
	faction, err := withFactions(s, server, func(f Factions) (FactionCopy, error) { return f.of(item) })
	if err != nil {
		return game.Import{}, err
	}
	options.Values, options.FactionFile = s.env.Values, faction.File
	found, err := engine.Import(item.File, options)
	return found, app.AsRefusal(err)
}
