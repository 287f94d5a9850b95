package roster

import (
	"regexp"
	"strconv"
	"strings"

	"umpire/engine/game"
	"umpire/engine/notation"
	"umpire/internal/names"
)

// A program that writes JSON may give a figure near 0 as 6.1e-16.
var exponentPattern = regexp.MustCompile(`^-?[\d.]+[eE][-+]?\d{1,2}$`)

func parseLength(text string) (game.Length, error) {
	if exponentPattern.MatchString(text) {
		if figure, err := strconv.ParseFloat(text, 64); err == nil {
			text = strconv.FormatFloat(figure, 'f', -1, 64)
		}
	}
	return notation.Length(text)
}

func readLength(v value) (game.Length, bool) {
	text := v.Required().Word().Text
	length, err := parseLength(text)
	if err != nil && text != "" {
		v.Failf("%v", err)
	}
	return length, err == nil
}

// readPoint reads [x, y], {x: …, y: …} or the text "x,y".
func readPoint(v value) (game.Point, bool) {
	var figures []value
	switch {
	case v.IsMapping():
		figures = []value{v.Only("x", "y").Get("x"), v.Get("y")}
	case v.IsList():
		if figures = v.List(MaxCorners); len(figures) != 2 {
			v.Failf("A point has two figures, as in [30, 18.5], and this has %d.", len(figures))
			return game.Point{}, false
		}
	case !v.Required().Given():
		return game.Point{}, false
	default:
		point, err := notation.Point(v.Word().Text)
		if err != nil {
			v.Failf("%s is not a point, such as [30, 18.5].", names.Quote(v.Text()))
		}
		return point, err == nil
	}
	x, xOK := readLength(figures[0])
	y, yOK := readLength(figures[1])
	return game.Point{X: x, Y: y}, xOK && yOK
}

// pointList gives the points of a list, or a lone point as a list of one.
func pointList(v value, limit int) []value {
	items := v.List(limit)
	if len(items) > 0 && !items[0].IsList() && !items[0].IsMapping() {
		if _, err := notation.Point(items[0].Text()); err != nil {
			return []value{v}
		}
	}
	return items
}

func readPointOn(table *game.Map, v value) game.Point {
	point, ok := readPoint(v)
	if ok && !near(table, point, 0) {
		v.Failf("The point %v is off the %v by %v table.", point, table.Width, table.Depth)
	}
	return point
}

func near(table *game.Map, p game.Point, margin game.Length) bool {
	return p.X >= -margin && p.Y >= -margin && p.X <= table.Width+margin && p.Y <= table.Depth+margin
}

const (
	smallestBase, largestBase = 5, 300 // mm
	// A base this many tenths of a millimetre across has a radius of an inch.
	tenthsPerInchOfRadius = 508
)

var basePattern = regexp.MustCompile(`^([\d.,]+) ?(?:mm)?$`)

// readRadius reads the width of a base in millimetres.
func readRadius(v value) game.Length {
	text := v.Word().Text
	if text == "" {
		return 0
	}
	if m := basePattern.FindStringSubmatch(strings.ToLower(text)); m != nil {
		if microns, err := notation.Length(m[1]); err == nil && microns >= smallestBase*1000 && microns <= largestBase*1000 {
			return radiusOf(microns)
		}
	}
	v.Failf("Give “base” in millimetres, from %d to %d, not %s.", smallestBase, largestBase, names.Quote(text))
	return 0
}

func radiusOf(microns game.Length) game.Length {
	return (microns*10 + tenthsPerInchOfRadius/2) / tenthsPerInchOfRadius
}

// formatBase gives the roundest width in millimetres that has the radius.
func formatBase(radius game.Length) string {
	exact := radius * tenthsPerInchOfRadius / 10
	for step := game.Length(1000); ; step /= 10 {
		if microns := (exact + step/2) / step * step; radiusOf(microns) == radius || step == 1 {
			return notation.FormatLength(microns)
		}
	}
}

func readBearing(v value) game.Bearing {
	text := v.Word().Text
	for _, spelling := range []string{text, strings.TrimSuffix(text, ".0") + "°"} {
		if bearing, ok := notation.Bearing(spelling); ok {
			return bearing
		}
	}
	v.Failf("Give “facing” a compass point such as north-east, or degrees clockwise from north, not %s.", names.Quote(text))
	return game.North
}
