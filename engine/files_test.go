package engine_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"umpire/engine"
	"umpire/engine/game"
)

func TestAUnitMayBeGivenByItsTypeAlone(t *testing.T) {
	for kind, want := range map[string]int{
		"Broken Rabble": 4, "Rabble Fire Support": 4, "rabble assault": 4, "Forsaken Chieftain": 1, "Revolutionary Captain": 1, "Gnolti": 1, "Scrap Walker": 1,
	} {
		for _, form := range []string{
			"{faction: Broken, units: [{type: %s}, {type: Broken Rabble}]}",
			"{faction: Broken, units: [{type: %s, models: []}, {type: Broken Rabble}]}",
			"{mission: none, units: [{side: red, type: %s}, {side: blue, type: Gnolti, where: destroyed}]}",
		} {
			file := fmt.Sprintf(form, kind)
			if report, err := engine.Check([]byte(file)); err != nil || report.Units[0].Models != want {
				t.Errorf("%s gives %+v, %v", file, report.Units, err)
			}
		}
	}
}

func TestAFileThatWouldBeMisreadSaysWhy(t *testing.T) {
	const units = "\nunits: [{type: Broken Rabble}]"
	for file, want := range map[string]string{
		"units: [{type: Gnolty}]":                        "Did you mean Gnolti?",
		"rules: classic\nunits: [{type: Regular}]":       "a classic unit has no type",
		"faction: Brokn" + units:                         "line 1, column 10: there is no faction called “Brokn”. Did you mean Broken?",
		"faction: The Broken" + units:                    "Did you mean Broken?",
		"faction: borken faction" + units:                "Did you mean Broken?",
		"name: Squad #2" + units:                         "“#2” is not read",
		"name: Squad  # 2" + units:                       "“# 2” is not read",
		"name: Team #rocket" + units:                     "“#rocket” is not read",
		"name: #1 Squad" + units:                         "“#1 Squad” is not read",
		"units:\n- {name: Squad #2, type: Gnolti}":       "The # begins a comment",
		"terrain:\n- name: Hill #3\n  polygon: [[1, 1]]": "“#3” is not read",
	} {
		if _, err := engine.Check([]byte(file)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s gives %v, want %q", file, err, want)
		}
	}
	for line, want := range map[string]string{
		`name: "Squad #2" #1`: "Squad #2", "name: Squad#2": "Squad#2", "name: Squad # 2 of them": "Squad", "name: Squad   #mine": "Squad", "name: Squad\n#2": "Squad",
		"name: S\nsize: quick #20 points": "S", "\u200Ename: \"S\\u202E\"": "S",
	} {
		if report, err := engine.Check([]byte(line + units)); err != nil || report.Name != want || len(report.Ignored) > 0 {
			t.Errorf("%s gives %+v, %v", line, report, err)
		}
	}
	for faction, want := range map[string]string{
		"Pirates": "“Pirates” is unknown", "Karist": "No unit has a type from the Karist Enclave list", "Epirian Foundation": "taken as written",
	} {
		if report, err := engine.Check([]byte("faction: " + faction + units)); err != nil || report.Priced || !strings.Contains(strings.Join(report.Ignored, ""), want) {
			t.Errorf("got %+v, %v", report, err)
		}
	}
}

func TestAnotherToolsFileIsToldWhatToExport(t *testing.T) {
	for file, want := range map[string]string{
		"++ Main (Fen Guard) [160pts] ++\r\n\r\n+ HQ +\r\nReeve [60pts]: Eel Spear": ".ros",
		"Fen Guard (160 Points)\n\nReeve (60 points)\n  • 1x Eel Spear":             ".ros",
		"Reeve - 60 pts\nDyke Watch - 100 pts":                                      ".ros",
		"Points: 160\nUnits: 2\n## HQ [60pts]\nReeve [60]: Spear\nWatch [100]":      ".ros",
		"%PDF-1.7": ".ros",
		`{"name": "Inn", "grid": {"size": 100, "units": "ft"}, "walls": [{"c": [0, 0, 9, 9]}]}`: "Universal VTT",
		`{"header": {"creation_build": "1.0"}, "world": {"levels": {"0": {"terrain": {}}}}}`:    "Dungeondraft",
		`{"name" : "Inn", "walls" : []}`:  "Universal VTT",
		`{"tilewidth": 32, "layers": []}`: "Tiled",
		"<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<map version=\"1.10\" width=\"9\" tilewidth=\"32\">\n <layer id=\"1\" name=\"Floor\"/>\n</map>\n": "Tiled",
		`<!-- Inn --><!DOCTYPE map SYSTEM "map.dtd"><map tilewidth="32"/>`:                                                                             "Tiled",
	} {
		_, err := engine.Check([]byte(file))
		if advice, is := errors.AsType[game.ForeignFileError](err); !is || !strings.Contains(string(advice), want) {
			t.Errorf("%s gives %v, want %q", file, err, want)
		}
	}
	if _, err := engine.Check([]byte("units:\n- name: A (5 pts)\n - name: B (5 pts): x")); err == nil || !strings.Contains(err.Error(), "not valid YAML") {
		t.Errorf("a force with a slip gives %v", err)
	}
}
