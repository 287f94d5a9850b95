package web

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"io/fs"
	"maps"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"umpire/engine/game"
	"umpire/engine/notation"
	"umpire/web/internal/bundle"
)

func TestTheBundleIsFresh(t *testing.T) {
	const mend = "is stale: run go generate ./web"
	if types, err := os.ReadFile(bundle.TypesFile); err != nil || !bytes.Equal(types, bundle.Types()) {
		t.Error(bundle.TypesFile, mend, err)
	}
	built, err := bundle.Build(".")
	if err != nil {
		t.Fatal(err)
	}
	embedded := map[string][]byte{}
	names, _ := fs.Glob(dist, "dist/*")
	for _, name := range names {
		embedded[strings.TrimPrefix(name, "dist/")], _ = dist.ReadFile(name)
	}
	if !maps.EqualFunc(built, embedded, bytes.Equal) {
		t.Error("dist", mend)
	}
}

// The first load is counted with every icon, though a game shows only some.
func TestTheFirstLoadIsSmall(t *testing.T) {
	r := newRig(t, "")
	r.begin(game.Setup{Size: game.Standard})
	red := r.visit("Ann")
	paths := []string{"/", "/api/site", "/api/home", "/api/games/1", "/api/games/1/scenery", "/api/" + framesUpTo(0)}
	assets, _ := fs.Glob(dist, "dist/*-*")
	icons, _ := filepath.Glob("../render/icons/*.png")
	for _, name := range slices.Concat(assets, icons) {
		if name = strings.TrimPrefix(strings.TrimPrefix(filepath.ToSlash(name), "dist"), "../render"); !strings.HasPrefix(name, "/activity") {
			paths = append(paths, name)
		}
	}
	total := 0
	for _, path := range paths {
		request := red.request(path, nil)
		request.Header.Set("Accept-Encoding", "gzip")
		got := r.do(request)
		if _, err := gzip.NewReader(strings.NewReader(got.body)); got.status != http.StatusOK || err != nil && len(got.body) > 2000 {
			t.Errorf("%s: status %d, %d bytes, %v", path, got.status, len(got.body), err)
		}
		total += len(got.body)
	}
	if t.Logf("%d bytes in %d requests", total, len(paths)); total > 150_000 {
		t.Error("that is over 150 kB")
	}
}

// The page builds an order's controls from controls.json, and its verbs from the engine's choices, but for two.
func TestEveryOrderCanBeGiven(t *testing.T) {
	source := func(name string) string {
		words, err := os.ReadFile("page/src/" + name)
		if err != nil {
			t.Fatal(err)
		}
		return string(words)
	}
	var controls map[string]struct{ Kind string }
	if err := json.Unmarshal([]byte(source("order/controls.json")), &controls); err != nil {
		t.Fatal(err)
	}
	ownForms := map[game.Verb]string{game.SetStanding: "game/StandingOrders.tsx", game.MakeRuling: "game/GameMenu.tsx"}
	offered, widgets := offeredVerbs(t), source("order/Options.tsx")
	for _, verb := range notation.Verbs() {
		if form := ownForms[verb]; form != "" && strings.Contains(source(form), "verb: '"+string(verb)+"'") {
			continue
		}
		if !offered[verb] {
			t.Errorf("the page is never offered %s", verb)
		}
		for _, option := range notation.OrderOptions(verb) {
			if kind := controls[option].Kind; kind != "tool" && !strings.Contains(widgets, "case '"+kind+"'") {
				t.Errorf("the option %s of %s has no control", option, verb)
			}
		}
	}
}
