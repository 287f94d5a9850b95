package library

import (
	"errors"
	"slices"
	"strings"

	"umpire/app"
	"umpire/app/accounts"
	"umpire/app/records"
	"umpire/engine/game"
	"umpire/internal/names"
	"umpire/store"
)

// Saved is an item that has been stored, or is ready to be.
type Saved struct {
	Kind     game.FileKind
	Name     string
	Replaces bool
	// Unsuited marks a map that suits none of the usual missions, or a mission that suits none of the usual maps.
	Unsuited bool
	// Size is as in its Label.
	Size game.Size
}

// whyReserved says why nothing in the collection may have a name, if that is so.
func (c Collection) whyReserved(name string) string {
	same := func(taken string) bool { return names.Same(taken, name) }
	switch {
	case names.Fold(name) == "":
		return "that is no name"
	case slices.ContainsFunc(c.BuiltIn(), same):
		return "a built-in " + string(c.Kind) + " has that name"
	case c.Kind != game.FactionFile:
		return ""
	case slices.ContainsFunc(Of(app.Actor{}, game.ForceFile).BuiltIn(), same):
		return "a built-in force has that name"
	}
	// A force could not name a faction by a word that already means another, or none.
	if i, found := names.Find(name, BuiltInFactions()); found {
		return "that is short for the built-in faction " + BuiltInFactions()[i]
	}
	if _, found := names.Find(name, []string{"none", "built-in"}); found {
		return "that word has a meaning of its own where factions are named"
	}
	return ""
}

// maySave refuses a name that the actor may not store under, and reports whether it would replace something.
func maySave(tx store.Reader, actor app.Actor, c Collection, name string) (Saved, error) {
	saved, same := Saved{Kind: c.Kind, Name: name}, func(taken string) bool { return names.Same(taken, name) }
	if why := c.whyReserved(name); why != "" {
		return saved, app.Invalid.Errorf("Your %s cannot be called %s, because %s.", c.Kind, names.Quote(name), why).With(app.Rename)
	}
	labels, err := c.labels.All(tx, c.owner)
	switch saved.Replaces = slices.ContainsFunc(labelNames(labels), same); {
	case err != nil:
		return saved, err
	case saved.Replaces:
		return saved, mayChange(tx, actor, c, name)
	case len(labels) >= c.Limit:
		return saved, app.Limit.Errorf("There is room for %d of %s %ss, and it is all taken.", c.Limit, c.Whose, c.Kind).With(app.DeleteOne, string(c.Kind))
	case !c.shared():
		return saved, nil
	}
	own, err := c.imported.All(tx, actor.Key())
	if err != nil || len(own) < maxSharedEach {
		return saved, err
	}
	return saved, accounts.UnlessOrganiser(tx, actor,
		app.Limit.Errorf("You have imported %d %ss, which is the limit for anyone but an organiser.", len(own), c.Kind).With(app.DeleteOne, string(c.Kind)))
}

// mayChange keeps what a server shares from anyone but an organiser and whoever imported it.
func mayChange(tx store.Reader, actor app.Actor, c Collection, name string) error {
	if !c.shared() {
		return nil
	}
	_, own, err := c.imported.Find(tx, actor.Key()+NameKey(name))
	if err != nil || own {
		return err
	}
	return accounts.UnlessOrganiser(tx, actor,
		app.Forbidden.Errorf("Someone else imported the %s %s, so only they or an organiser can replace or delete it.", c.Kind, names.Quote(name)))
}

func save(tx store.Tx, actor app.Actor, kind game.FileKind, item Item) (Saved, error) {
	c, key := Of(actor, kind), NameKey(item.Name)
	saved, err := maySave(tx, actor, c, item.Name)
	if err == nil && c.shared() && !saved.Replaces {
		err = c.imported.Put(tx, actor.Key()+key, item.Name)
	}
	if err != nil {
		return saved, err
	}
	if !c.shared() {
		err = keptFactions.Delete(tx, c.owner+key)
	}
	saved.Unsuited, saved.Size = item.Unsuited, item.Size
	return saved, errors.Join(err, c.labels.Put(tx, c.owner+key, item.Label), c.files.Put(tx, c.owner+key, item.File))
}

// MayDelete says beforehand whether Delete would refuse the actor.
func (s *Service) MayDelete(actor app.Actor, kind game.FileKind, name string) error {
	return s.env.Store.View(func(tx store.Reader) error { return mayChange(tx, actor, Of(actor, kind), name) })
}

// Delete removes the item whose name passes a test, and gives that name. Games keep their own copies.
func (s *Service) Delete(req app.Request, kind game.FileKind, meant func(name string) bool) (name string, err error) {
	c := Of(req.Actor, kind)
	err = s.env.Update(req, func(tx store.Tx) error {
		labels, err := c.labels.All(tx, c.owner)
		if err != nil {
			return err
		}
		i := slices.IndexFunc(labelNames(labels), meant)
		if i < 0 {
			return app.Stale.Errorf("That %s has already been deleted.", c.Kind)
		}
		name = labels[i].Name
		if err := mayChange(tx, req.Actor, c, name); err != nil {
			return err
		}
		if !c.shared() {
			return c.remove(tx, name)
		}
		for key := range c.imported.Keys(tx, records.KeyOf(req.Server)) {
			if strings.HasSuffix(string(key), "/"+string(NameKey(name))) {
				err = errors.Join(err, c.imported.Delete(tx, key))
			}
		}
		return errors.Join(err, c.remove(tx, name))
	})
	return name, err
}

func (c Collection) remove(tx store.Tx, name string) (err error) {
	if c.Kind == game.FactionFile {
		err = c.leaveCopies(tx, name)
	} else if !c.shared() {
		err = keptFactions.Delete(tx, c.owner+NameKey(name))
	}
	return errors.Join(err, c.labels.Delete(tx, c.owner+NameKey(name)), c.files.Delete(tx, c.owner+NameKey(name)))
}

// leaveCopies gives every saved force that is picked from a server's faction its own copy of that.
func (c Collection) leaveCopies(tx store.Tx, name string) error {
	factions, err := c.factions(tx)
	if err != nil {
		return err
	}
	for _, key := range slices.Collect(forceFiles.Keys(tx, c.owner)) {
		// A record that cannot be read must not stop a deletion.
		file, _ := forceFiles.OrZero(tx, key)
		kept, _ := keptFactions.OrZero(tx, key)
		if faction, _ := factions.of(Item{File: file, kept: kept}); faction.File != nil && names.Same(faction.Name, name) {
			err = errors.Join(err, keptFactions.Put(tx, key, faction))
		}
	}
	return err
}
