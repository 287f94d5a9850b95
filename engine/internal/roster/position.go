package roster

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"umpire/engine/game"
	"umpire/internal/names"
	"umpire/internal/yamlfile"
)

const (
	maxTurn   = 99
	maxTokens = 26
	// maxScore is more than any mission can give.
	maxScore = 999_999
)

var placedUnitKeys = append([]string{"id", "side", "where", "facing", "suppression", "command_points", "status", underWayKey}, unitKeys...)

func readPosition(root value) Position {
	root.Only(positionKeys...)
	score, objectives := root.Get("score").Only("red", "blue"), root.Get("objectives").Only("red", "blue")
	factions := root.Get("factions").Only("red", "blue")
	p := Position{
		Rules:      root.Get("rules").Word(),
		Phase:      root.Get("phase").Word(),
		Map:        readMap(root),
		Turn:       cmp.Or(root.Get("turn").Int(1, maxTurn), 1),
		ToAct:      cmp.Or(readSide(root.Get("to_act")), game.Red),
		First:      cmp.Or(readSide(root.Get("first")), game.Red),
		Score:      game.Score{Red: score.Get("red").Int(-maxNumber, maxScore), Blue: score.Get("blue").Int(-maxNumber, maxScore)},
		Factions:   game.PerSide[Word]{Red: factions.Get("red").Word(), Blue: factions.Get("blue").Word()},
		Objectives: game.PerSide[Word]{Red: objectives.Get("red").Word(), Blue: objectives.Get("blue").Word()},
	}
	if mission := root.Get("mission"); mission.IsMapping() {
		p.MissionFile = new(readMission(mission))
	} else {
		p.Mission = mission.Word()
	}
	if turn := root.Get(underWayKey); turn.IsMapping() {
		p.UnderWay, p.Notes = true, readNotes(turn)
	} else {
		p.UnderWay = turn.Bool()
	}
	items := root.Get("units").List(2 * MaxUnits)
	for _, item := range items {
		p.Units = append(p.Units, readPlacedUnit(item, &p.Map))
	}
	number(p.Units, items)
	link(p.Units, items)
	locate(p.Units, items)
	checkNumbers(root.Get("units"), p.Units)
	p.Prisoners = readTokens(root.Get("prisoners"), &p.Map, true)
	p.Markers = readTokens(root.Get("markers"), &p.Map, false)
	return p
}

func readSide(v value) game.Side { return yamlfile.OneOf(v, game.Red, game.Blue) }

func readPlacedUnit(v value, table *game.Map) Unit {
	unit := readUnit(v.Only(placedUnitKeys...), table)
	if !v.IsMapping() {
		return unit
	}
	unit.ID = game.UnitID(v.Get("id").Int(1, maxNumber))
	unit.Side = readSide(v.Get("side").Required())
	unit.Where = yamlfile.OneOf(v.Get("where"), game.OnTable, game.InReserve, game.Embarked, game.Destroyed)
	unit.Suppression = v.Get("suppression").Int(0, maxNumber)
	unit.CommandPoints = v.Get("command_points").Int(0, maxNumber)
	unit.Status = v.Get("status").Words(maxListed)
	unit.Notes = readNotes(v.Get(underWayKey))
	unit.Facing = defaultFacing(unit.Side)
	if facing := v.Get("facing"); facing.Given() {
		unit.Facing = readBearing(facing)
	}
	return unit
}

func defaultFacing(side game.Side) game.Bearing {
	if side == game.Blue {
		return game.South
	}
	return game.North
}

// number gives each unit with no id the lowest that is free: from 1 for red, and
// for blue from 11, or from the next ten up if red has more.
func number(units []Unit, items []value) {
	taken, reds := map[game.UnitID]bool{0: true}, 0
	for i, unit := range units {
		if unit.ID != 0 && taken[unit.ID] {
			items[i].Get("id").Failf("Two units have the id %d.", unit.ID)
		}
		taken[unit.ID] = true
		if unit.Side == game.Red {
			reds++
		}
	}
	next := game.PerSide[game.UnitID]{Red: 1, Blue: game.UnitID(max(reds-1, 0)/10*10 + 11)}
	for i := range units {
		if units[i].ID != 0 {
			continue
		}
		id := next.Of(units[i].Side)
		for taken[*id] {
			*id++
		}
		units[i].ID, taken[*id] = *id, true
	}
}

// locate settles where each unit is. A character with no place of its own is with its unit.
func locate(units []Unit, items []value) {
	for i := range units {
		if unit := &units[i]; unit.Joined == 0 || unit.In != 0 || placed(*unit) {
			unit.Where = cmp.Or(unit.Where, defaultWhere(*unit))
		}
	}
	for i := range units {
		unit := &units[i]
		if host, ok := byID(units, unit.Joined); ok {
			unit.Where = cmp.Or(unit.Where, host.Where)
			if unit.Where == game.Embarked {
				unit.In = cmp.Or(unit.In, host.In)
			}
		}
		switch {
		case unit.Where == game.Embarked && unit.In == 0 && !items[i].Get("in").Given():
			items[i].Failf("Say which vehicle this embarked unit is in, as in “in: 3”.")
		case unit.Where != game.Destroyed && unit.Groups != nil && !slices.ContainsFunc(unit.Groups, func(g Group) bool { return g.Casualty == 0 }):
			items[i].Failf("Every model of this unit is a casualty, so it needs “where: destroyed”.")
		case unit.Where == game.OnTable && unit.In != 0:
			items[i].Get("in").Failf("A unit on the table is not in a vehicle. Remove in or where.")
		case unit.Where == game.OnTable && (unit.Groups == nil || slices.ContainsFunc(unit.Groups, func(g Group) bool { return g.At == nil && g.Casualty == 0 })):
			items[i].Failf("This unit is on the table, so each group of its models needs at, as in “at: [[10, 10]]”.")
		}
	}
}

func placed(unit Unit) bool {
	return slices.ContainsFunc(unit.Groups, func(g Group) bool { return g.At != nil })
}

func defaultWhere(unit Unit) game.Where {
	switch {
	case unit.In != 0:
		return game.Embarked
	case placed(unit):
		return game.OnTable
	default:
		return game.InReserve
	}
}

var tokenIDPattern = regexp.MustCompile(`^[A-Z\d]{1,3}$`)

// readTokens reads {id, at}, or unless ids are required a bare point, which takes the first free letter.
func readTokens(v value, table *game.Map, idRequired bool) []Token {
	var tokens []Token
	taken := map[string]bool{}
	for _, item := range pointList(v, maxTokens) {
		id, at := item.Get("id"), item
		var notes []Note
		if item.IsMapping() && !item.Get("x").Given() {
			at, notes = item.Only("id", "at", underWayKey).Get("at"), readNotes(item.Get(underWayKey))
		}
		if idRequired {
			id.Required()
		}
		token := Token{ID: Word{Text: strings.ToUpper(id.Word().Text), Source: id.Source}, At: readPointOn(table, at), Notes: notes}
		switch text := token.ID.Text; {
		case text == "":
		case !tokenIDPattern.MatchString(text):
			id.Failf("Give “id” a letter, such as A, not %s.", names.Quote(text))
		case taken[text]:
			id.Failf("The id %s is given twice.", text)
		}
		tokens, taken[token.ID.Text] = append(tokens, token), true
	}
	letter := 'A'
	for i := range tokens {
		for ; tokens[i].ID.Text == ""; letter++ {
			if !taken[string(letter)] {
				tokens[i].ID.Text = string(letter)
			}
		}
	}
	return tokens
}
