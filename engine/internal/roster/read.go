package roster

import (
	"cmp"
	"slices"

	"umpire/engine/game"
	"umpire/internal/names"
	"umpire/internal/yamlfile"
)

// The limits on a file. Units and models are counted for each side.
const (
	MaxUnits   = 60
	MaxModels  = 400
	MaxTerrain = 4000
	// MaxCorners is for one piece of terrain, and MaxMapCorners for all.
	MaxCorners    = 500
	MaxMapCorners = 40_000
	MaxTable      = 240 * game.Inch

	maxListed  = 50 // abilities, weapons, statuses or figures of one thing
	maxIgnored = 2000
	maxNumber  = 999
	maxPoints  = 99_999
)

type value = yamlfile.Value

var (
	forceKeys    = []string{"name", "rules", "size", "faction", "objective", "units", "ignored"}
	mapKeys      = []string{"name", "table", "terrain", "picture"}
	gameKeys     = []string{"mission", "turn", "to_act", "first", "phase", "score", "factions", "objectives", "prisoners", "markers", underWayKey}
	positionKeys = append(append([]string{"rules", "units"}, mapKeys...), gameKeys...)
)

// Kind tells a force, a faction, a map, a mission and a position apart by their keys.
func Kind(file []byte) (game.FileKind, error) {
	_, kind, _, err := parse(file)
	return kind, err
}

// parse reads a file as far as its kind, and the sign of that.
func parse(file []byte) (root value, kind game.FileKind, sign string, err error) {
	if root, err = yamlfile.Parse(file); err == nil {
		kind, sign, err = kindOf(root)
	}
	if err != nil {
		err = cmp.Or(foreign(file), err)
	}
	return root, kind, sign, err
}

// kindOf also says what gave the kind away.
func kindOf(root value) (kind game.FileKind, sign string, err error) {
	if sign, is := factionSign(root); is {
		return game.FactionFile, sign, nil
	}
	if sign, is := missionSign(root); is {
		return game.MissionFile, sign, nil
	}
	for _, key := range gameKeys {
		if root.Get(key).Given() {
			return game.PositionFile, "the key " + key, nil
		}
	}
	units := root.Get("units")
	hasTable := root.Get("table").Given() || root.Get("terrain").Given()
	switch {
	case hasTable && units.Given():
		return game.PositionFile, "both units and a table or terrain", nil
	case hasTable && root.Get("rules").Given():
		return game.PositionFile, "both rules and a table or terrain", nil
	case hasTable:
		return game.MapFile, "a table or terrain, and no units", nil
	case units.Given():
		for _, unit := range units.List(yamlfile.MaxBytes) {
			if unit.Get("side").Given() {
				return game.PositionFile, "units with a side", nil
			}
		}
		return game.ForceFile, "units with no side", nil
	}
	hint := ""
	if root.IsMapping() {
		for _, entry := range root.Entries() {
			hint = cmp.Or(hint, names.DidYouMean(entry.Key.Text, []string{"units", "terrain", "table", "scoring", "unit_types"}))
		}
	}
	return "", "", root.Problemf("This is not a force, a faction, a map, a mission or a position: it has no units, unit_types, table, terrain or scoring.%s", hint)
}

// missionSign also knows a mission that lacks its scoring, so that it can be told so.
func missionSign(root value) (string, bool) {
	has := func(key string) bool { return root.Get(key).Given() }
	if slices.ContainsFunc([]string{"units", "mission"}, has) {
		return "", false
	}
	if has("scoring") {
		return "the key scoring", true
	}
	for _, key := range []string{"deployment", "turns"} {
		if has(key) && !slices.ContainsFunc([]string{"rules", "table", "terrain"}, has) {
			return "the key " + key, true
		}
	}
	return "", false
}

// read parses a file of one kind, and gives nothing but its problems if it has any.
func read[T any](file []byte, want game.FileKind, from func(root value) T) (T, error) {
	var nothing T
	root, kind, sign, err := parse(file)
	if err != nil {
		return nothing, err
	}
	if kind != want {
		return nothing, root.Problemf("This is a %s, not a %s: it has %s.", kind, want, sign)
	}
	result := from(root)
	if err := root.Err(); err != nil {
		return nothing, err
	}
	return result, nil
}

// ReadForce reads a force file. The error names every problem, with its line.
func ReadForce(file []byte) (Force, error) {
	return read(file, game.ForceFile, func(root value) Force { return readForce(root.Only(forceKeys...)) })
}

func readForce(root value) Force {
	force := Force{
		Name:      root.Get("name").Name().Text,
		Rules:     root.Get("rules").Word(),
		Size:      yamlfile.OneOf(root.Get("size"), game.Quick, game.Standard),
		Faction:   root.Get("faction").Word(),
		Objective: root.Get("objective").Word(),
	}
	items := root.Get("units").List(MaxUnits)
	for i, item := range items {
		unit := readUnit(item.Only(unitKeys...), nil)
		unit.ID = game.UnitID(i + 1)
		force.Units = append(force.Units, unit)
	}
	if len(items) == 0 && root.Err() == nil {
		root.Get("units").Failf("A force needs at least one unit.")
	}
	link(force.Units, items)
	checkNumbers(root.Get("units"), force.Units)
	for _, line := range root.Get("ignored").List(maxIgnored) {
		force.Ignored = append(force.Ignored, line.Text())
	}
	return force
}

// ReadMap reads a map file. The error names every problem, with its line.
func ReadMap(file []byte) (game.Map, error) {
	return read(file, game.MapFile, func(root value) game.Map { return readMap(root.Only(mapKeys...)) })
}

// ReadPosition reads a position file. The error names every problem, with its line.
func ReadPosition(file []byte) (Position, error) {
	return read(file, game.PositionFile, readPosition)
}
