package engine_test

import (
	"encoding/json"
	"fmt"
	"go/scanner"
	"go/token"
	"io/fs"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"umpire/engine/game"
)

var slashCommand = regexp.MustCompile("(^|[\\s\"`(])/([a-z]{2}|%[sv])")

func TestNoTextNamesASlashCommand(t *testing.T) {
	tree, read := os.DirFS("."), 0
	err := fs.WalkDir(tree, ".", func(path string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(path, ".go") || strings.HasSuffix(path, "_test.go") || strings.HasPrefix(path, "notation/") {
			return err
		}
		source, err := fs.ReadFile(tree, path)
		var words scanner.Scanner
		words.Init(token.NewFileSet().AddFile(path, -1, len(source)), source, nil, 0)
		for _, kind, text := words.Scan(); kind != token.EOF; _, kind, text = words.Scan() {
			if read++; kind == token.STRING && slashCommand.MatchString(text) {
				t.Errorf("%s names a command in %s: pass a game.Verb or a game.Action", path, text)
			}
		}
		return err
	})
	if err != nil || read == 0 {
		t.Fatalf("read %d tokens: %v", read, err)
	}
}

func TestAnEventStoredWithoutFactsReadsAsItWas(t *testing.T) {
	const stored = `{"kind":"detail","side":"red","unit":1,"text":"To hit: 4.","rolls":[{"side":"red","need":4,"faces":[4]}]}`
	var event game.Event
	if err := json.Unmarshal([]byte(stored), &event); err != nil {
		t.Fatal(err)
	}
	if again, err := json.Marshal(event); err != nil || string(again) != stored || event.Line() != "› To hit: 4." {
		t.Errorf("it reads as %q, and is written as %s: %v", event.Line(), again, err)
	}
}

// checkFacts holds that an order's events give as data what they say, and account for every model lost.
func checkFacts(before, after game.View, events []game.Event) error {
	lost, restored := 0, 0
	for i, u := range before.Units {
		lost += len(u.Models) - len(after.Units[i].Models)
	}
	for _, e := range events {
		if lost -= e.Casualties; e.Act == game.ActRestoreModel {
			restored++
		}
		if fault := factsFault(e, after); fault != "" {
			return fmt.Errorf("%s: %+v", fault, e)
		}
	}
	return want(lost+restored == 0, fmt.Sprintf("the events leave out %d casualties", lost+restored))
}

func factsFault(e game.Event, after game.View) string {
	says := func(format string, args ...any) bool { return strings.Contains(e.Text, fmt.Sprintf(format, args...)) }
	_, targeted := after.Unit(e.Target)
	switch {
	case e.Act == "" || e.Act.Kind() != e.Kind:
		return "its act is not of its kind"
	case slashCommand.MatchString(e.Text):
		return "it names a command"
	case !targeted && (e.Kind == game.Attacked || e.Kind == game.Harmed || e.Suppression != 0):
		return "it has no target"
	case says(" gains ") && !says(" gains no ") && !says(" gains %d ST", e.Suppression):
		return "its suppression is not the text's"
	case says("is destroyed") && e.Kind == game.Harmed && !e.Destroyed:
		return "it does not mark the unit destroyed"
	}
	return figuresFault(e, says)
}

func figuresFault(e game.Event, says func(string, ...any) bool) string {
	switch {
	case e.Act == game.ActMove && !says(" stays ") && !says(" %v", e.Distance) && !says(" %s", e.Distance.Against(6*game.Inch)):
		return "its distance is not the text's"
	case slices.Contains([]game.Act{game.ActMove, game.ActDeploy, game.ActEscort, game.ActRescue}, e.Act) && !says(" %s", e.At.Square()):
		return "its place is not the text's"
	case (e.Kind == game.Escorted || e.Kind == game.FellBack || e.Kind == game.Rescued) && (len(e.Objectives) != 1 || !says("risoner %s ", e.Objectives[0]) && !says("Marker %s ", e.Objectives[0])):
		return "its prisoner or marker is not the text's"
	case e.Kind == game.Scored && !says("scores %d VP", e.Points):
		return "its points are not the text's"
	}
	return ""
}

// checkRefusalFacts holds that a refusal gives as data the unit and the figures that it states.
func checkRefusalFacts(r *game.Refusal, order game.Order) error {
	switch d := r.Distance; {
	case slashCommand.MatchString(r.Error()):
		return fmt.Errorf("%q names a command", r.Error())
	case r.Unit != order.Unit() || order.To.Given() && !r.Place.Given():
		return fmt.Errorf("%q is about unit %d at %+v", r.Error(), r.Unit, r.Place)
	case d == nil:
		return want(strings.Count(r.Why, `"`) < 2 || r.Place.Kind == game.AtPoint, fmt.Sprintf("%q gives no distance", r))
	case d.Limit != 0 && !strings.Contains(r.Why, d.Limit.String()):
		return fmt.Errorf("%q has the limit %v", r.Error(), d.Limit)
	case d.Measured != nil && !strings.Contains(r.Why, d.Measured.Against(d.Limit)) && !strings.Contains(r.Why, d.Measured.String()):
		return fmt.Errorf("%q has the measure %v", r.Error(), *d.Measured)
	}
	return nil
}
