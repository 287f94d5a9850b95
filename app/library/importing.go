package library

import (
	"context"
	"fmt"
	"path"
	"strings"

	"umpire/app"
	"umpire/app/records"
	"umpire/engine"
	"umpire/engine/game"
	"umpire/internal/names"
	"umpire/internal/text"
	"umpire/store"
)

// MaxImport is the limit of the largest kind of file. The engine holds each kind to its own.
const MaxImport = 50 << 20

// importing lets few files be in memory at once, whatever their size.
var importing = make(chan struct{}, 2)

// pending holds the import that awaits saving, by PersonKey and then its kind.
const pending records.Table[pendingImport] = "unsaved"

// pendingImport has been shown. Number ties it to the confirmation that was offered with it.
type pendingImport struct {
	Number int    `json:"number"`
	Label  Label  `json:"label"`
	File   []byte `json:"file"`
}

// Upload is a file that someone brings.
type Upload struct {
	Kind     game.FileKind
	FileName string
	// Read is called once there is room for the file in memory.
	Read    func() ([]byte, error)
	Options game.ImportOptions
	// SaveNow stores it without waiting for Confirm.
	SaveNow bool
}

// Imported is what was understood of an upload.
type Imported struct {
	Found game.Import
	Saved
	// Number is what Confirm takes.
	Number int
}

// Import reads a force, map, mission or faction, and keeps it aside until it is confirmed.
func (s *Service) Import(ctx context.Context, req app.Request, upload Upload) (done Imported, err error) {
	if done.Found, err = s.convert(ctx, req.Server, upload); err != nil {
		return done, err
	}
	item := Item{Label: LabelOf(done.Found.Report), File: done.Found.File}
	err = s.env.Update(req, func(tx store.Tx) (err error) {
		if upload.SaveNow {
			done.Saved, err = save(tx, req.Actor, upload.Kind, item)
			return err
		}
		if done.Saved, err = maySave(tx, req.Actor, Of(req.Actor, upload.Kind), item.Name); err != nil {
			return err
		}
		if done.Number, err = records.Next(tx, records.KeyOf(req.Server)+records.KeyOf(pending)); err != nil {
			return err
		}
		return pending.Put(tx, req.Key()+records.KeyOf(upload.Kind), pendingImport{done.Number, item.Label, item.File})
	})
	return done, err
}

func (s *Service) convert(ctx context.Context, server app.ServerID, upload Upload) (game.Import, error) {
	select {
	case importing <- struct{}{}:
		defer func() { <-importing }()
	case <-ctx.Done():
		return game.Import{}, app.Limit.Errorf("Umpire is busy with other imports. Try again in a minute.")
	}
	file, err := upload.Read()
	if err != nil {
		return game.Import{}, err
	}
	fileName, options := path.Base(upload.FileName), upload.Options
	options.Name = TidyName(options.Name)
	options.FallbackName = TidyName(strings.ReplaceAll(strings.TrimSuffix(fileName, path.Ext(fileName)), "_", " "))
	read := func() (game.Import, error) { return s.importWithFaction(server, Item{File: file}, options) }
	if upload.Kind != game.ForceFile {
		options.Values = s.env.Values
		read = func() (game.Import, error) {
			found, err := engine.Import(file, options)
			return found, app.AsRefusal(err)
		}
	}
	found, err := read()
	if err == nil && found.Name != TidyName(found.Name) {
		options.Name = TidyName(found.Name)
		found, err = read()
	}
	switch {
	case err != nil && !app.IsRefusal(err):
		return found, err
	case err != nil:
		return found, app.Invalid.Errorf("%s was not imported.\n%v", names.Quote(fileName), err)
	case found.Kind == game.PositionFile:
		return found, app.Invalid.Errorf("%s is a position, not a %s.", names.Quote(fileName), upload.Kind).With(app.PlayPosition)
	case found.Kind != upload.Kind:
		return found, app.Invalid.Errorf("%s is a %s, not a %s.", names.Quote(fileName), found.Kind, upload.Kind).With(app.ImportAs, string(found.Kind))
	}
	return found, nil
}

// Confirm saves the actor's latest import of a kind, if it is the one of that number.
func (s *Service) Confirm(req app.Request, kind game.FileKind, number int) (saved Saved, err error) {
	key := req.Key() + records.KeyOf(kind)
	err = s.env.Update(req, func(tx store.Tx) error {
		latest, err := pending.OrZero(tx, key)
		if err != nil {
			return err
		}
		if latest.Number != number || latest.File == nil {
			return app.Stale.Errorf("That import has been saved already, or a later one has taken its place.").With(app.SeeSaved, string(kind))
		}
		if saved, err = save(tx, req.Actor, kind, Item{Label: latest.Label, File: latest.File}); err != nil {
			return err
		}
		return pending.Delete(tx, key)
	})
	return saved, err
}

// LabelOf describes what a file holds.
func LabelOf(r game.Report) Label {
	if d := r.Diagram; d != nil {
		label := Label{Name: r.Name, About: "no markers", Size: r.Size, Unsuited: r.Unsuited}
		if len(d.Objectives) > 0 {
			label.About = text.Count(len(d.Objectives), "marker")
		}
		return label
	}
	if r.Kind == game.FactionFile {
		return Label{Name: r.Name, About: text.Dotted(string(r.Rules), text.Count(len(r.Units), "unit type")), Rules: r.Rules, Forces: r.Forces}
	}
	if r.Map != nil {
		return Label{Name: r.Name, About: fmt.Sprintf("%v by %v", r.Map.Width, r.Map.Depth), Unsuited: r.Unsuited}
	}
	return Label{Name: r.Name, About: text.Dotted(string(r.Rules), string(r.Size), Points(r.Points)), Rules: r.Rules, Size: r.Size}
}
