package services_test

import (
	"os"
	"testing"

	"umpire/app"
	"umpire/app/apptest"
	"umpire/app/library"
	"umpire/engine/game"
)

func upload(kind game.FileKind, saveNow bool) library.Upload {
	path := map[game.FileKind]string{game.MapFile: "maps/tables/millbrook.yaml", game.ForceFile: "ruleset/classic/forces/3-warden-patrol.yaml"}[kind]
	return library.Upload{
		Kind: kind, FileName: "mine.yaml", Options: game.ImportOptions{Name: "Zanzibar"}, SaveNow: saveNow,
		Read: func() ([]byte, error) { return os.ReadFile("../../engine/internal/" + path) },
	}
}

func anyName(string) bool { return true }

func TestAForceIsItsOwnersOnOneServer(t *testing.T) {
	h := apptest.New(t)
	find := func(who app.Actor) error { return errOf(h.Library.Find(library.Of(who, game.ForceFile), "Zanzibar")) }
	others := []app.Actor{cat, olga, apptest.Abroad(ann)}
	shown, err := h.Library.Import(t.Context(), h.From(ann), upload(game.ForceFile, false))
	h.Must(err)
	refused(t, find(ann), app.NotFound)
	for _, who := range others {
		refused(t, errOf(h.Library.Confirm(h.From(who), game.ForceFile, shown.Number)), app.Stale)
	}
	h.Must(errOf(h.Library.Confirm(h.From(ann), game.ForceFile, shown.Number)))
	for _, who := range others {
		refused(t, find(who), app.NotFound)
		refused(t, errOf(h.Library.Delete(h.From(who), game.ForceFile, anyName)), app.Stale)
	}
	h.Must(find(ann))
}

func TestAMapIsChangedByItsImporterOrAnOrganiser(t *testing.T) {
	h := apptest.New(t)
	find := func(who app.Actor) error { return errOf(h.Library.Find(library.Of(who, game.MapFile), "Zanzibar")) }
	save := func(r app.Request) error { return errOf(h.Library.Import(t.Context(), r, upload(game.MapFile, true))) }
	remove := func(r app.Request) error { return errOf(h.Library.Delete(r, game.MapFile, anyName)) }
	for _, remover := range []app.Actor{ann, olga} {
		h.Must(save(h.From(ann)))
		h.Must(find(cat))
		refused(t, find(apptest.Abroad(ann)), app.NotFound)
		useCases{"Import": save}.refuse(t, h, cat)
		useCases{"Delete": remove}.refuse(t, h, cat, apptest.Abroad(ann))
		h.Must(remove(h.From(remover)))
		refused(t, find(ann), app.NotFound)
	}
}
