package roster

import (
	"cmp"
	"encoding/base64"
	"fmt"
	"strconv"

	"umpire/engine/game"
	"umpire/engine/notation"
	"umpire/internal/yamlfile"
)

// WriteForce gives a file that ReadForce reads back.
func WriteForce(force Force) []byte { return writeForce(force).bytes() }

func writeForce(force Force) block {
	var file block
	file.text("name", force.Name)
	file.text("rules", force.Rules.Text)
	file.text("size", string(force.Size))
	file.text("faction", force.Faction.Text)
	file.text("objective", force.Objective.Text)
	file.list("units", each(force.Units, func(unit Unit) block { return writeUnit(block{}, unit) }))
	file.list("ignored", each(force.Ignored, func(line string) block { return block{yamlfile.Scalar(line)} }))
	return file
}

// WriteMap gives a file that ReadMap reads back.
func WriteMap(table game.Map) []byte {
	file := writeMap(nil, table)
	file.text("picture", base64.StdEncoding.EncodeToString(table.Picture))
	return file.bytes()
}

// WritePosition gives a file that ReadPosition reads back.
func WritePosition(p Position) []byte {
	var file, factions, objectives block
	file.text("rules", p.Rules.Text)
	if p.MissionFile != nil {
		file.nest("mission", writeMission(*p.MissionFile))
	} else {
		file.text("mission", p.Mission.Text)
	}
	file.number("turn", max(p.Turn, 1))
	file.text("to_act", string(p.ToAct))
	file.text("first", string(p.First))
	file.text("phase", p.Phase.Text)
	if p.Score != (game.Score{}) {
		file.raw("score", fmt.Sprintf("{red: %d, blue: %d}", p.Score.Red, p.Score.Blue))
	}
	factions.text("red", p.Factions.Red.Text)
	factions.text("blue", p.Factions.Blue.Text)
	file.raw("factions", factions.inline())
	objectives.text("red", p.Objectives.Red.Text)
	objectives.text("blue", p.Objectives.Blue.Text)
	file.raw("objectives", objectives.inline())
	if p.UnderWay {
		file.raw(underWayKey, cmp.Or(writeNotes(p.Notes), "true"))
	}
	file = writeMap(file, p.Map)
	file.list("units", each(p.Units, writePlacedUnit))
	file.list("prisoners", each(p.Prisoners, writeToken))
	file.list("markers", each(p.Markers, writeToken))
	file.text("picture", base64.StdEncoding.EncodeToString(p.Map.Picture))
	return file.bytes()
}

// writeMap leaves out the picture, which belongs at the end of a file.
func writeMap(file block, table game.Map) block {
	file.text("name", table.Name)
	file.raw("table", writePoint(game.Point{X: table.Width, Y: table.Depth}))
	file.list("terrain", each(table.Terrain, writeTerrain))
	return file
}

func writeTerrain(piece game.Terrain) block {
	var traits []string
	for _, t := range []struct {
		name trait
		has  bool
	}{{cover, piece.Cover > 0}, {difficult, piece.Difficult}, {blocksSight, piece.BlocksSight}, {impassable, piece.Impassable}} {
		if t.has {
			traits = append(traits, string(t.name))
		}
	}
	var b block
	b.text("name", piece.Name)
	b.raw("polygon", inlineList(each(piece.Polygon, writePoint)))
	b.raw("traits", inlineList(traits))
	if piece.Cover > lightCover {
		b.number("cover", piece.Cover)
	}
	return b
}

func writePlacedUnit(unit Unit) block {
	var b block
	b.number("id", int(unit.ID))
	b.text("side", string(unit.Side))
	if unit.Where != game.OnTable {
		b.text("where", string(unit.Where))
	}
	if unit.Facing != defaultFacing(unit.Side) {
		b.raw("facing", notation.FormatBearing(unit.Facing))
	}
	b.number("suppression", unit.Suppression)
	b.number("command_points", unit.CommandPoints)
	b.words("status", unit.Status)
	b.raw(underWayKey, writeNotes(unit.Notes))
	return writeUnit(b, unit)
}

func writeUnit(b block, unit Unit) block {
	b.text("name", unit.Name)
	b.text("type", unit.Type.Text)
	if unit.Scoring != nil {
		b.raw("scoring", strconv.FormatBool(*unit.Scoring))
	}
	b.number("points", unit.Points)
	b.words("abilities", unit.Abilities)
	b.number("joined", int(unit.Joined))
	b.number("in", int(unit.In))
	if v := unit.Vehicle; v != nil {
		var vehicle block
		vehicle.raw("length", notation.FormatLength(v.Hull.Length))
		vehicle.raw("width", notation.FormatLength(v.Hull.Width))
		vehicle.raw("armour", fmt.Sprintf(`"%d/%d/%d"`, v.Front, v.Side, v.Rear))
		vehicle.number("capacity", v.Capacity)
		b.raw("vehicle", vehicle.inline())
	}
	b.list("models", each(unit.Groups, writeGroup))
	return b
}

func writeGroup(group Group) block {
	var b block
	b.text("name", group.Name)
	b.text("type", group.Type.Text)
	if len(group.At) == 0 {
		b.number("count", group.Count)
	}
	b.raw("profile", writeStats(nil, group.Profile).inline())
	if group.Radius != 0 {
		b.raw("base", formatBase(group.Radius))
	}
	b.text("kind", group.Kind.Text)
	b.text("role", group.Role.Text)
	if group.Large {
		b.raw("large", "true")
	}
	if group.Cost != nil {
		b.raw("cost", strconv.Itoa(*group.Cost))
	}
	b.number("injuries", group.Injuries)
	b.number("casualty", group.Casualty)
	b.words("abilities", group.Abilities)
	b.list("weapons", each(group.Weapons, writeWeapon))
	b.raw("at", inlineList(each(group.At, writePoint)))
	return b
}

func writeWeapon(weapon Weapon) block {
	if len(weapon.Stats) == 0 && len(weapon.Abilities) == 0 {
		return block{yamlfile.Scalar(weapon.Name.Text)}
	}
	var b block
	b.text("name", weapon.Name.Text)
	b = writeStats(b, weapon.Stats)
	b.words("abilities", weapon.Abilities)
	return block{b.inline()}
}

func writeToken(token Token) block {
	var b block
	b.text("id", token.ID.Text)
	b.raw("at", writePoint(token.At))
	b.raw(underWayKey, writeNotes(token.Notes))
	return block{b.inline()}
}

func writePoint(p game.Point) string {
	return inlineList([]string{notation.FormatLength(p.X), notation.FormatLength(p.Y)})
}
