// Package missionfile plays the missions that are written as files, and holds those that are built in.
package missionfile

import (
	"cmp"
	"embed"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"umpire/engine/game"
	"umpire/engine/internal/roster"
	"umpire/engine/internal/rules"
	"umpire/engine/internal/tuning"
	"umpire/internal/names"
)

var (
	//go:embed builtin/*.yaml
	builtIn embed.FS
	//go:embed contested-ground.values.yaml
	valuesFile []byte
)

const (
	unnamed = "Unnamed mission"
	// tunable is the one mission that house values change.
	tunable game.MissionID = "contested-ground"
)

// BuiltIn lists Umpire's own, Contested Ground first.
func BuiltIn() []rules.MissionDefinition {
	entries, _ := builtIn.ReadDir("builtin") // The folder is embedded, and so are its files.
	var all []rules.MissionDefinition
	for _, entry := range entries {
		data, _ := builtIn.ReadFile("builtin/" + entry.Name())
		file, err := roster.ReadMission(data)
		if err != nil {
			panic(fmt.Sprintf("the mission %s: %v", entry.Name(), err))
		}
		if definition := Definition(file); definition.ID == tunable {
			all = slices.Insert(all, 0, withValues(definition))
		} else {
			all = append(all, definition)
		}
	}
	return all
}

// Definition lists a mission under an id made from its name.
func Definition(file roster.Mission) rules.MissionDefinition {
	file.Name = cmp.Or(file.Name, unnamed)
	words := strings.FieldsFunc(names.Fold(file.Name), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	return rules.MissionDefinition{
		ID: game.MissionID(cmp.Or(strings.Join(words, "-"), "mission")), Title: file.Name, About: file.About, File: &file,
		New: func(game.Values) (rules.Mission, error) { return &mission{file: &file}, nil },
	}
}

// values take the place of parts of a file.
type values struct {
	Zone          game.Length `json:"zone"`
	ControlRange  game.Length `json:"control-range"`
	MarkerPoints  int         `json:"marker-points"`
	QuickTurns    int         `json:"quick-turns"`
	StandardTurns int         `json:"standard-turns"`
}

func withValues(d rules.MissionDefinition) rules.MissionDefinition {
	d.Settings = tuning.MustLoad(string(d.ID), valuesFile)
	d.New = func(overrides game.Values) (rules.Mission, error) {
		v, err := tuning.Set[values](d.Settings, overrides)
		return &mission{file: v.over(*d.File), Values: &v}, err
	}
	return d
}

func (v values) over(file roster.Mission) *roster.Mission {
	file.Deployment.Depth, file.ControlRange = v.Zone, v.ControlRange
	file.QuickTurns = roster.Turns{Least: v.QuickTurns, Most: v.QuickTurns}
	file.StandardTurns = roster.Turns{Least: v.StandardTurns, Most: v.StandardTurns}
	file.Scoring = slices.Clone(file.Scoring)
	for i := range file.Scoring {
		file.Scoring[i].Points = v.MarkerPoints
	}
	return &file
}

// UnmarshalJSON reads a stored game's pieces, and applies the values that it began with.
func (m *mission) UnmarshalJSON(data []byte) error {
	type stored mission
	err := json.Unmarshal(data, (*stored)(m))
	if m.Values != nil {
		m.file = m.Values.over(*m.file)
	}
	return err
}
