package notation

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"umpire/engine/game"
	"umpire/internal/lists"
	"umpire/internal/names"
)

// Place reads a square, point, step, unit, prisoner, marker or piece of terrain,
// or "auto". Empty text is no place. A name that fits two things may follow
// "square", "unit", "prisoner", "marker" or "terrain".
func Place(view game.View, text string) (game.Place, error) { return placeOf(&view, text) }

// facingOf reads a direction, as a step of an inch, or a place to turn toward.
func facingOf(view *game.View, text string) (game.Place, error) {
	if bearing, ok := Bearing(text); ok {
		return game.Place{Kind: game.AtStep, Distance: game.Inch, Bearing: bearing}, nil
	}
	if tidy(text) == stay {
		return game.Place{}, refuse("A facing is a direction, such as north or 37°, or a place to turn toward.")
	}
	place, err := placeOf(view, text)
	if _, isDegrees := Bearing(text + "°"); err != nil && isDegrees {
		return place, refuse("There is no unit %[1]s. For degrees, write %[1]s° or %[1]s deg.", tidy(text))
	}
	return place, err
}

const (
	stay = "stay"
	auto = "auto"
)

func placeOf(view *game.View, typed string) (game.Place, error) {
	if err := within(typed, maxItem); err != nil {
		return game.Place{}, err
	}
	text := tidy(typed)
	switch {
	case text == "":
		return game.Place{}, nil
	case text == auto:
		return game.Place{Kind: game.AtAuto}, nil
	case text == stay:
		return game.Place{Kind: game.AtStep}, nil
	case unitNumberPattern.MatchString(text):
		return unitPlace(view, text)
	}
	for _, read := range []func(string) (game.Place, error){point, step} {
		if place, err := read(text); place.Given() {
			return place, err
		}
	}
	found, err := readings(view, text)
	switch {
	case len(found) == 1:
		return found[0], nil
	case len(found) > 1:
		return game.Place{}, ambiguousPlace(view, typed, found)
	case err != nil:
		return game.Place{}, err
	}
	return game.Place{}, unknownPlace(view, typed)
}

func unitPlace(view *game.View, text string) (game.Place, error) {
	id, err := unitOf(view, game.Nobody, text)
	return game.Place{Kind: game.AtUnit, Unit: id}, err
}

// readings lists all that text could name, and may say why there is nothing.
func readings(view *game.View, text string) ([]game.Place, error) {
	switch kind, name, _ := strings.Cut(text, " "); kind {
	case "square":
		if place, _ := square(view.Map, name); place.Given() {
			return []game.Place{place}, nil
		}
	case "prisoner", "marker":
		if found := objectivesNamed(view, name); found != nil {
			return found, nil
		}
	case "terrain":
		if found := named(nil, view.Map.Terrain, name, true); found != nil {
			return found, nil
		}
	case "unit":
		if found := named(view.Units, nil, name, true); found != nil {
			return found, nil
		}
	}
	found := objectivesNamed(view, text)
	place, err := square(view.Map, text)
	if place.Given() {
		found = append(found, place)
	}
	// A letter or a direction is too likely a slip to stand for a longer name.
	_, isDirection := Bearing(text)
	abbreviated := found == nil && err == nil && !isDirection && len(text) > 1
	return append(found, named(view.Units, view.Map.Terrain, text, abbreviated)...), err
}

func objectivesNamed(view *game.View, text string) []game.Place {
	for _, o := range view.Objectives {
		if names.Same(string(o.ID), text) {
			return []game.Place{{Kind: game.AtObjective, Objective: o.ID}}
		}
	}
	return nil
}

// named lists the units and terrain with that name, or else with a name that it may be short for.
func named(units []game.Unit, terrain []game.Terrain, text string, abbreviated bool) []game.Place {
	var whole, partial []game.Place
	add := func(name string, place game.Place) {
		if names.Same(tidy(name), text) {
			whole = append(whole, place)
		} else if abbreviated {
			partial = append(partial, place)
		}
	}
	standing := lists.Filter(units, func(u game.Unit) bool { return u.Where != game.Destroyed })
	for _, u := range unitsNamed(standing, text) {
		add(u.Name, game.Place{Kind: game.AtUnit, Unit: u.ID})
	}
	for _, i := range matches(text, terrainNames(terrain)) {
		add(terrain[i].Name, game.Place{Kind: game.AtTerrain, Terrain: terrain[i].Name})
	}
	if whole != nil {
		return whole
	}
	return partial
}

func terrainNames(terrain []game.Terrain) []string {
	known := make([]string, len(terrain))
	for i, piece := range terrain {
		known[i] = piece.Name
	}
	return known
}

func ambiguousPlace(view *game.View, typed string, found []game.Place) error {
	described := make([]string, len(found))
	for i, place := range found {
		described[i] = qualified(view, place)
		if u, ok := view.Unit(place.Unit); ok {
			described[i] = describeUnit(u)
		}
	}
	if len(slices.Compact(slices.Clone(described))) == 1 {
		return refuse("%d pieces of terrain are called %s. Give a square instead.", len(found), names.Quote(found[0].Terrain))
	}
	return ambiguous(typed, described)
}

var (
	backwardSquarePattern = regexp.MustCompile(`^(\d{1,3}) ?([a-z]{1,2})$`)
	misspeltStepPattern   = regexp.MustCompile(`^` + distance + ` ?(\pL[\pL -]+)$`)
	metricPattern         = regexp.MustCompile(`\d ?[cm]m\b`)
	screenWayPattern      = regexp.MustCompile(`^` + distance + ` ?(up|down|left|right|forwards?|back|backwards?)$`)
	severalPattern        = regexp.MustCompile(`\d[,; ]+[a-z]*\d|;`)
)

func unknownPlace(view *game.View, typed string) error {
	text, quoted := tidy(typed), names.Quote(typed)
	if bearing, ok := Bearing(text); ok {
		return refuse("%s is only a direction. Say how far, as in 6 %v.", quoted, bearing)
	}
	if _, err := Length(text); err == nil {
		return refuse("%s is only a distance. Say which way, as in 6 north.", quoted)
	}
	if metricPattern.MatchString(text) {
		return refuse("%s is not in inches, as every distance must be. An inch is 2.54 cm.", quoted)
	}
	if screenWayPattern.MatchString(text) {
		return refuse("%s needs a compass direction, as in 6 north. North is the top of the board.", quoted)
	}
	if severalPattern.MatchString(text) {
		return refuse("%s is not one place. Write decimals with a dot, as in 30.5,18, and put ; between places where several are allowed.", quoted)
	}
	known := slices.Concat(unitNames(view.Units), terrainNames(view.Map.Terrain), []string{stay, auto})
	hint := ""
	if m := backwardSquarePattern.FindStringSubmatch(text); m != nil {
		hint = " Did you mean " + strings.ToUpper(m[2]) + m[1] + "?"
	} else if m := misspeltStepPattern.FindStringSubmatch(text); m != nil {
		var steps []string
		for i := range compassInitials {
			steps = append(steps, m[1]+" "+(game.Bearing(i)*compassPoint).String())
		}
		hint = names.DidYouMean(m[1]+" "+m[2], steps)
	} else if len(text) > 1 {
		hint = names.DidYouMean(text, known)
	}
	return refuse("%s is no place on this table.%s", quoted,
		cmp.Or(hint, " Give a square (F7), a point (30,18), a step (6 north), a unit's number or a name on the board."))
}

// FormatPlace writes a place so that Place reads it back.
func FormatPlace(view game.View, place game.Place) string { return formatPlace(&view, place) }

func formatPlace(view *game.View, place game.Place) string {
	text := bare(place)
	if found, err := placeOf(view, text); err != nil || found.Kind != place.Kind {
		return qualified(view, place)
	}
	return text
}

func formatFacing(view *game.View, place game.Place) string {
	switch {
	case place.Kind == game.AtStep && place.Distance == game.Inch:
		return FormatBearing(place.Bearing)
	case place.Kind == game.AtStep:
		return formatStep(place)
	}
	text := formatPlace(view, place)
	if _, isDirection := Bearing(text); isDirection {
		return qualified(view, place)
	}
	return text
}

func bare(place game.Place) string {
	switch place.Kind {
	case game.AtPoint:
		return FormatLength(place.Point.X) + "," + FormatLength(place.Point.Y)
	case game.AtSquare:
		return place.Point.Square()
	case game.AtStep:
		if place.Distance == 0 && place.Bearing == game.North {
			return stay
		}
		return formatStep(place)
	case game.AtUnit:
		return formatUnit(place.Unit)
	case game.AtObjective:
		return string(place.Objective)
	case game.AtTerrain:
		return place.Terrain
	case game.AtAuto:
		return auto
	default:
		return ""
	}
}

func formatStep(place game.Place) string {
	if place.Bearing%compassPoint == 0 {
		return FormatLength(place.Distance) + " " + FormatBearing(place.Bearing)
	}
	return FormatLength(place.Distance) + " at " + FormatBearing(place.Bearing)
}

// qualified puts a place's kind before a name that could mean something else.
func qualified(view *game.View, place game.Place) string {
	switch place.Kind {
	case game.AtSquare, game.AtTerrain:
		return string(place.Kind) + " " + bare(place)
	case game.AtObjective:
		if slices.ContainsFunc(view.Objectives, func(o game.Objective) bool { return o.Owner != game.Nobody }) {
			return "prisoner " + bare(place)
		}
		return "marker " + bare(place)
	default:
		return bare(place)
	}
}
