package roster

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"umpire/engine/game"
	"umpire/internal/names"
)

var (
	unitKeys  = []string{"name", "type", "scoring", "points", "abilities", "vehicle", "models", "joined", "in"}
	groupKeys = []string{"name", "type", "profile", "abilities", "weapons", "count", "base", "kind", "role", "large", "cost", "injuries"}
	// Only a position has places for its models.
	placedGroupKeys = append([]string{"at", "casualty"}, groupKeys...)
)

// readUnit reads what forces and positions share. A force has no table.
func readUnit(v value, table *game.Map) Unit {
	unit := Unit{
		Source:    v.Source,
		Name:      v.Get("name").Name().Text,
		Type:      v.Get("type").Word(),
		Points:    v.Get("points").Int(0, maxPoints),
		Abilities: v.Get("abilities").Words(maxListed),
		Vehicle:   readVehicle(v.Get("vehicle")),
	}
	if scoring := v.Get("scoring"); scoring.Given() {
		unit.Scoring = new(scoring.Bool())
	}
	described := unit.Type.Text != "" || unit.Vehicle != nil
	for _, item := range v.Get("models").List(MaxModels) {
		group := readGroup(item, table)
		if item.IsMapping() && !described && group.Type.Text == "" && group.Profile == nil {
			item.Failf("A group of models needs a type or a profile.")
		}
		unit.Groups = append(unit.Groups, group)
	}
	switch {
	case unit.Vehicle != nil && unit.models() > 1:
		v.Failf("A vehicle is one model, and this unit has %d. Give each its own unit.", unit.models())
	case unit.Vehicle != nil && unit.Groups == nil:
		unit.Groups = []Group{{Source: v.Source, Count: 1}}
	case v.IsMapping() && !described && unit.Groups == nil:
		v.Failf("A unit needs models or a type.")
	}
	return unit
}

func (u Unit) models() int {
	n := 0
	for _, group := range u.Groups {
		n += group.Count
	}
	return n
}

func readGroup(v value, table *game.Map) Group {
	group := Group{
		Source:    v.Source,
		Name:      v.Get("name").Name().Text,
		Type:      v.Get("type").Word(),
		Profile:   readStats(v.Get("profile")),
		Abilities: v.Get("abilities").Words(maxListed),
		Count:     v.Get("count").Int(1, MaxModels),
		Radius:    readRadius(v.Get("base")),
		Kind:      v.Get("kind").Word(),
		Role:      v.Get("role").Word(),
		Large:     v.Get("large").Bool(),
		Injuries:  v.Get("injuries").Int(0, maxNumber),
	}
	if cost := v.Get("cost"); cost.Given() {
		group.Cost = new(cost.Int(0, maxPoints))
	}
	for _, item := range v.Get("weapons").Phrases(maxListed) {
		group.Weapons = append(group.Weapons, readWeapon(item))
	}
	if table == nil {
		v.Only(groupKeys...)
	} else {
		group.Casualty = v.Get("casualty").Int(1, maxNumber)
		for _, item := range pointList(v.Only(placedGroupKeys...).Get("at"), MaxModels) {
			group.At = append(group.At, readPointOn(table, item))
		}
	}
	if group.Count > 0 && group.At != nil && group.Count != len(group.At) {
		v.Get("count").Failf("The count is %d, but at lists %d. Leave count out to have a model at each point.", group.Count, len(group.At))
	}
	group.Count = max(group.Count, len(group.At), 1)
	return group
}

func readWeapon(v value) Weapon {
	if !v.IsMapping() {
		return Weapon{Name: v.Word()}
	}
	return Weapon{
		Name:      v.Get("name").Required().Name(),
		Stats:     readStats(v, "name", "abilities"),
		Abilities: v.Get("abilities").Words(maxListed),
	}
}

// readStats reads every key but the others as a figure. It gives nil for none.
func readStats(v value, others ...string) Stats {
	var stats Stats
	for _, entry := range v.Entries() {
		key := entry.Key.Text
		if slices.Contains(others, names.Fold(key)) {
			continue
		}
		switch {
		case !entry.Value.Required().Given():
		case entry.Value.IsList():
			entry.Value.Failf("Give %s one value, not a list.%s", names.Quote(key), names.DidYouMean(key, others))
		default:
			if stats == nil {
				stats = Stats{}
			}
			stats[strings.ToUpper(names.Fold(key))] = entry.Value.Word()
		}
	}
	return stats
}

const smallestHull, largestHull = game.Inch / 2, 24 * game.Inch

var armourPattern = regexp.MustCompile(`^(\d{1,2})[/ ,]+(\d{1,2})[/ ,]+(\d{1,2})$`)

func readVehicle(v value) *Vehicle {
	if !v.Given() {
		return nil
	}
	if !v.IsMapping() {
		v.Failf(`Write vehicle as in {length: 4.5, width: 3, armour: "11/11/10", capacity: 10}. A passenger names its transport with in.`)
		return nil
	}
	v.Only("length", "width", "armour", "capacity")
	vehicle := &Vehicle{
		Hull:     game.Hull{Length: readHullSide(v.Get("length")), Width: readHullSide(v.Get("width"))},
		Capacity: v.Get("capacity").Int(0, MaxModels),
	}
	var faces []string
	for _, face := range v.Get("armour").Words(maxListed) {
		faces = append(faces, face.Text)
	}
	m := armourPattern.FindStringSubmatch(strings.Join(faces, "/"))
	if m == nil {
		v.Get("armour").Failf(`Give armour for the front, side and rear, as in "11/11/10".`)
		return vehicle
	}
	for i, face := range []*int{&vehicle.Front, &vehicle.Side, &vehicle.Rear} {
		*face, _ = strconv.Atoi(m[i+1])
	}
	return vehicle
}

func readHullSide(v value) game.Length {
	length, ok := readLength(v)
	if ok && (length < smallestHull || length > largestHull) {
		v.Failf("A hull measures from %v to %v each way, not %v.", smallestHull, largestHull, length)
	}
	return length
}

// checkNumbers holds each side to the limits.
func checkNumbers(list value, all []Unit) {
	var units, models game.PerSide[int]
	for _, unit := range all {
		*units.Of(unit.Side)++
		*models.Of(unit.Side) += unit.models()
	}
	if n := max(units.Red, units.Blue); n > MaxUnits {
		list.Failf("A side has %d units; the limit is %d.", n, MaxUnits)
	}
	if n := max(models.Red, models.Blue); n > MaxModels {
		list.Failf("A side has %d models; the limit is %d.", n, MaxModels)
	}
}
