package commands

import (
	"cmp"
	"slices"
	"strings"

	"umpire/bot/internal/chat"
	"umpire/bot/internal/league"
	"umpire/bot/internal/records"
	"umpire/engine"
	"umpire/engine/game"
	"umpire/internal/names"
)

// leagueMaps reads a list of maps, and spells out the names that it knows.
func (c *call) leagueMaps(list string) ([]string, error) {
	own, err := c.labels(mapsOf(c.Server))
	if err != nil {
		return nil, err
	}
	var maps []string
	known := labelNames(own)
	for _, m := range engine.Catalogue().Maps {
		known = append(known, m.Name)
	}
	for typed := range strings.FieldsFuncSeq(list, func(r rune) bool { return r == ';' || r == ',' }) {
		if i, found := names.Find(typed, known); found {
			typed = known[i]
		}
		if typed = strings.TrimSpace(typed); typed != "" {
			maps = append(maps, typed)
		}
	}
	if len(maps) > league.MaxRounds {
		return nil, refusef("That is %d maps, and the limit is %d.", len(maps), league.MaxRounds)
	}
	return maps, nil
}

// builtInMaps picks out the maps that have a size. A server's own map, or a random one, suits either.
func builtInMaps(maps []string) (sized []game.MapEntry) {
	for _, name := range maps {
		sized = append(sized, filter(engine.Catalogue().Maps, func(m game.MapEntry) bool { return m.Name == name })...)
	}
	return sized
}

// leagueSize gives the one size of all a league's games, since a player brings one force to them all.
func leagueSize(l records.League) (game.Size, error) {
	maps := builtInMaps(l.Maps)
	for _, m := range maps {
		switch {
		case l.Setup.Size != "" && m.Size != l.Setup.Size:
			return "", refusef("%s is a %s map, but you gave size:%s. Change the size or the map.", m.Name, m.Size, l.Setup.Size)
		case m.Size != maps[0].Size:
			return "", refusef("%s is a %s map and %s is a %s one. A league has one size, so pick maps that share it.",
				maps[0].Name, maps[0].Size, m.Name, m.Size)
		}
	}
	if len(maps) > 0 {
		return maps[0].Size, nil
	}
	return cmp.Or(l.Setup.Size, game.Quick), nil
}

// checkRounds checks now that every round's game can be set up.
func (c *call) checkRounds(l records.League) error {
	for _, l.Setup.Map = range append(slices.Clone(l.Maps), "") {
		round, err := c.resolveSetup(l.Setup)
		if err != nil {
			return err
		}
		if err := engine.CheckSetup(round); err != nil {
			return asRefusal(err)
		}
	}
	return nil
}

// suggestMapList completes the last map of a list, with those of the same size as the others.
func suggestMapList(c *call) ([]chat.Suggestion, error) {
	typed := c.option(c.Focused)
	before := typed[:strings.LastIndexAny(typed, ";,")+1]
	if last := typed[len(before):]; before != "" && (last == "" || last[0] == ' ') {
		before += " "
	}
	named, err := c.withoutMapLabels(before)
	if err != nil {
		return nil, err
	}
	earlier, err := c.leagueMaps(named)
	if err != nil {
		return nil, err
	}
	size := c.typedSetup().Size
	for _, m := range builtInMaps(earlier) {
		size = cmp.Or(size, m.Size)
	}
	list, err := c.suggestMaps(size)
	for i, s := range list {
		list[i] = chat.Suggestion{Label: before + s.Label, Value: named + s.Value}
	}
	return list, err
}

// withoutMapLabels puts names in place of labels in the start of a list, which ends with its separator.
func (c *call) withoutMapLabels(start string) (string, error) {
	if !strings.Contains(start, labelDot) {
		return start, nil
	}
	all, err := c.suggestMaps("")
	separator := ","
	if strings.Contains(start, ";") {
		separator = ";" // A label may hold a comma.
	}
	items := strings.Split(strings.TrimRight(start, ";, "), separator)
	for i, item := range items {
		items[i] = valueOfOutdated(strings.TrimSpace(item), all)
	}
	return strings.Join(items, ";") + ";", err
}
