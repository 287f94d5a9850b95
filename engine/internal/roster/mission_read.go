package roster

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"umpire/engine/game"
	"umpire/internal/names"
	"umpire/internal/yamlfile"
)

// The limits on a mission.
const (
	maxMissionName, maxMissionAbout = 60, 300 // characters

	maxMissionTurns = 20
	maxMarkers      = 12
	maxScoreLines   = 12
	maxLinePoints   = 50
	maxZoneCorners  = 24

	leastZoneDepth, mostZoneDepth       = 6 * game.Inch, 24 * game.Inch
	leastControlRange, mostControlRange = game.Inch, 12 * game.Inch
)

// What a mission has where it does not say.
const (
	usualTurns        = 5
	usualZoneDepth    = 12 * game.Inch
	usualControlRange = 3 * game.Inch
)

var (
	missionKeys   = []string{"name", "about", "turns", "deployment", "zone_depth", "control_range", "markers", "scoring"}
	markerKeys    = []string{"id", "at", "carried"}
	scoreLineKeys = []string{"for", "points", "when", "from", "side", "id"}
)

// ReadMission reads a mission file. The error names every problem, with its line.
func ReadMission(file []byte) (Mission, error) { return read(file, game.MissionFile, readMission) }

func readMission(root value) Mission {
	root.Only(missionKeys...)
	m := Mission{
		Name:         withinLimit(root.Get("name"), root.Get("name").Name().Text, maxMissionName),
		About:        withinLimit(root.Get("about"), names.Clean(root.Get("about").Text()), maxMissionAbout),
		Deployment:   readDeployment(root),
		ControlRange: readLengthBetween(root, "control_range", leastControlRange, mostControlRange, usualControlRange),
		Markers:      readMarkers(root.Get("markers")),
	}
	if turns := root.Get("turns"); turns.IsMapping() {
		turns.Only(string(game.Quick), string(game.Standard))
		m.QuickTurns, m.StandardTurns = readTurns(turns.Get(string(game.Quick)).Required()), readTurns(turns.Get(string(game.Standard)).Required())
	} else {
		m.QuickTurns = readTurns(turns)
		m.StandardTurns = m.QuickTurns
	}
	scoring := root.Get("scoring")
	lines := scoring.List(maxScoreLines)
	for _, line := range lines {
		m.Scoring = append(m.Scoring, readScoreLine(line, &m))
	}
	if len(lines) == 0 && root.Err() == nil {
		scoring.Failf("A mission needs at least one line of scoring, such as “scoring: [{for: unit-destroyed, points: 1}]”.")
	}
	return m
}

func withinLimit(v value, text string, limit int) string {
	if n := utf8.RuneCountInString(text); n > limit {
		v.Failf("This is %d characters long, and the limit is %d. Shorten it.", n, limit)
	}
	return text
}

func readLengthBetween(root value, key string, least, most, usual game.Length) game.Length {
	v := root.Get(key)
	if !v.Given() {
		return usual
	}
	length, ok := readLength(v)
	if ok && (length < least || length > most) {
		v.Failf("Give %s from %v to %v, not %v.", names.Quote(key), least, most, length.Against(least))
	}
	return length
}

var turnRangePattern = regexp.MustCompile(`^(\d+) ?(?:-|–|to) ?(\d+)$`)

// readTurns gives the longest game for a length that is wrong, so that one slip is one problem.
func readTurns(v value) Turns {
	if !v.Given() {
		return Turns{usualTurns, usualTurns}
	}
	wrong := Turns{maxMissionTurns, maxMissionTurns}
	if !v.IsList() && !v.IsMapping() {
		if m := turnRangePattern.FindStringSubmatch(v.Text()); m != nil {
			v.Failf("Write a range of turns as a list: [%s, %s].", m[1], m[2])
			return wrong
		}
	}
	figures := v.List(maxListed)
	if v.IsList() && len(figures) != 2 {
		v.Failf("Give “turns” one number, or the fewest and the most, as in [5, 7].")
		return wrong
	}
	turns := Turns{figures[0].Int(1, maxMissionTurns), figures[len(figures)-1].Int(1, maxMissionTurns)}
	switch {
	case turns.Least == 0 || turns.Most == 0:
		return wrong
	case turns.Least > turns.Most:
		v.Failf("Give the fewest turns first, as in [%d, %d].", turns.Most, turns.Least)
		return wrong
	}
	return turns
}

func readDeployment(root value) Deployment {
	v := root.Get("deployment")
	d := Deployment{Source: v.Source}
	if !v.IsMapping() {
		d.Layout = cmp.Or(yamlfile.OneOf(v, LongEdges, ShortEdges, Quarters), LongEdges)
		d.Depth = readLengthBetween(root, "zone_depth", leastZoneDepth, mostZoneDepth, usualZoneDepth)
		if depth := root.Get("zone_depth"); depth.Given() {
			d.Source = depth.Source
		}
		return d
	}
	if depth := root.Get("zone_depth"); depth.Given() {
		depth.Failf("Zones that are drawn as polygons have no use for zone_depth. Remove it.")
	}
	v.Only("red", "blue")
	d.Polygons = game.PerSide[[]Spot]{Red: readZone(v.Get("red").Required()), Blue: readZone(v.Get("blue").Required())}
	return d
}

func readZone(v value) []Spot {
	corners := v.List(maxZoneCorners + 1)
	if v.Given() && (len(corners) < 3 || !v.IsList()) {
		v.Failf("A zone is a list of 3 to %d corners, as in [[0, 0], [100%%, 0], [100%%, 12], [0, 12]].", maxZoneCorners)
		return nil
	}
	polygon := slices.Compact(each(corners, readSpot))
	refuseFractions(v, polygon...)
	if n := len(polygon); n > 1 && polygon[0] == polygon[n-1] {
		polygon = polygon[:n-1]
	}
	if len(polygon) > maxZoneCorners {
		v.Failf("This zone has more than the limit of %d corners. Draw it more simply.", maxZoneCorners)
	}
	return polygon
}

// readSpot reads [x, y] or {x: …, y: …}, each in inches or as a share of the table.
func readSpot(v value) Spot {
	figures := []value{v.Get("x"), v.Get("y")}
	if v.IsMapping() {
		v.Only("x", "y")
	} else if figures = v.Required().Phrases(maxListed); len(figures) != 2 {
		if v.Given() {
			v.Failf("A point has two figures, in inches or as shares of the table, as in [24, 18] or [50%%, 25%%].")
		}
		return Spot{}
	}
	return Spot{readCoordinate(figures[0]), readCoordinate(figures[1])}
}

// refuseFractions refuses spots that all lie within an inch of the origin, since they were more likely meant as shares.
func refuseFractions(v value, spots ...Spot) {
	var last Spot
	for _, s := range spots {
		if s.X.Share || s.Y.Share || max(s.X.Value, s.Y.Value) > game.Inch || min(s.X.Value, s.Y.Value) < 0 {
			return
		}
		last = cmp.Or(s, last)
	}
	if last != (Spot{}) {
		share := func(c Coordinate) Coordinate { return Coordinate{c.Value * wholeTable / game.Inch, true} }
		v.Failf("%s could be inches or shares of the table. For shares, write %s. For inches, give a point further from the corner.",
			writeSpot(last), writeSpot(Spot{share(last.X), share(last.Y)}))
	}
}

func readCoordinate(v value) Coordinate {
	text := v.Required().Word().Text
	figure, share := strings.CutSuffix(text, "%")
	length, err := parseLength(strings.TrimSpace(figure))
	switch {
	case text == "":
	case err != nil:
		v.Failf("%s is neither inches, such as 24, nor a share of the table, such as 50%%.", names.Quote(text))
	case length < 0 || length > MaxTable || share && length > wholeTable:
		v.Failf("%s is off the table. Give from 0 to %v, or from 0%% to 100%%.", names.Quote(text), MaxTable)
	}
	return Coordinate{length, share}
}

func readMarkers(v value) []Marker {
	var markers []Marker
	taken := map[game.ObjectiveID]bool{}
	for _, item := range v.List(maxMarkers) {
		marker, at := Marker{Source: item.Source}, item
		if item.IsMapping() && !item.Get("x").Given() {
			id := item.Only(markerKeys...).Get("id")
			at, marker.ID, marker.Carried = item.Get("at"), readMarkerID(id), item.Get("carried").Bool()
			if marker.ID != "" && taken[marker.ID] {
				id.Failf("The id %s is given twice. Give each marker a letter of its own.", marker.ID)
			}
		}
		marker.At, taken[marker.ID] = readSpot(at), true
		refuseFractions(at, marker.At)
		markers = append(markers, marker)
	}
	letter := 'A'
	for i := range markers {
		for ; markers[i].ID == ""; letter++ {
			if id := game.ObjectiveID(letter); !taken[id] {
				markers[i].ID = id
			}
		}
	}
	return markers
}

func readMarkerID(v value) game.ObjectiveID {
	text := strings.ToUpper(v.Word().Text)
	if text != "" && !tokenIDPattern.MatchString(text) {
		v.Failf("Give “id” a letter, such as A, not %s.", names.Quote(v.Text()))
	}
	return game.ObjectiveID(text)
}

func readScoreLine(v value, m *Mission) ScoreLine {
	if !v.IsMapping() {
		v.Failf("A line of scoring has keys, as in “{for: marker, points: 1}”.")
		return ScoreLine{}
	}
	for _, entry := range v.Entries() {
		// Between braces, the comma in “id: A, B” makes a key of B.
		if id := v.Get("id"); id.Given() && !entry.Value.Given() && tokenIDPattern.MatchString(strings.ToUpper(entry.Key.Text)) {
			id.Failf("Write several markers as a list, as in “id: [A, B]”.")
			return ScoreLine{}
		}
	}
	if feat := v.Only(scoreLineKeys...).Get("for"); !feat.Given() {
		feat.Failf("Say what this line scores for, as in “for: marker” or “for: unit-destroyed”.")
	}
	line := ScoreLine{
		For:    yamlfile.OneOf(v.Get("for"), MarkerControlled, MarkerInOwnZone, UnitDestroyed, UnitInEnemyZone),
		Points: cmp.Or(v.Get("points").Int(1, maxLinePoints), 1),
		When:   yamlfile.OneOf(v.Get("when"), EachTurn, AtEnd),
		From:   v.Get("from").Int(1, maxMissionTurns),
		Side:   readSide(v.Get("side")),
	}
	if line.When == "" {
		if line.When = AtEnd; line.For == MarkerControlled || line.For == UnitDestroyed || line.From > 0 {
			line.When = EachTurn
		}
	}
	switch last := max(m.QuickTurns.Most, m.StandardTurns.Most); {
	case line.From > 0 && line.When == AtEnd:
		v.Get("from").Failf("A line that scores at the end has no use for “from”. Remove it, or give “when: each-turn”.")
	case line.From > last:
		v.Get("from").Failf("The game ends by turn %d, so a line from turn %d would never score. Lower “from”, or raise “turns”.", last, line.From)
	}
	line.Markers = readScoredMarkers(v, line.For, m.Markers)
	return line
}

// readScoredMarkers reads the markers that a line names, and checks that it has some to score for.
func readScoredMarkers(line value, feat Feat, markers []Marker) (named []game.ObjectiveID) {
	known := each(markers, func(k Marker) game.ObjectiveID { return k.ID })
	switch {
	case feat == "":
		return nil
	case !feat.OfMarkers():
		if id := line.Get("id"); id.Given() {
			id.Failf("The key “id” names markers, and this line is for units. Remove it.")
		}
		return nil
	case len(slices.Compact(slices.Sorted(slices.Values(known)))) < len(known):
		return nil // The id that is given twice may be a slip for any that the line names.
	case len(markers) == 0:
		line.Get("for").Failf("This line scores for markers, and the mission has none. Add some, as in “markers: [{id: A, at: [50%%, 50%%]}]”.")
		return nil
	}
	for _, item := range line.Get("id").Phrases(maxMarkers) {
		if id := game.ObjectiveID(strings.ToUpper(item.Word().Text)); !slices.Contains(known, id) {
			item.Failf("There is no marker %s. Give %s, or add it to markers.", names.Quote(item.Text()), names.Or(known))
		} else if !slices.Contains(named, id) {
			named = append(named, id)
		}
	}
	carried := func(k Marker) bool { return k.Carried && (named == nil || slices.Contains(named, k.ID)) }
	if feat == MarkerInOwnZone && !slices.ContainsFunc(markers, carried) {
		line.Get("for").Failf("None of this line's markers can be moved into a zone. Give one “carried: true”.")
	}
	return named
}
