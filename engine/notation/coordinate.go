package notation

import (
	"cmp"
	"regexp"
	"strconv"

	"umpire/engine/game"
	"umpire/internal/names"
)

const (
	coordinate      = `(-?` + decimal + `)` + inchMark
	commaCoordinate = `(-?\d+,\d+)` + inchMark
)

var (
	// One figure may have a decimal comma. With two, "20,12 30,12" might as well be two points.
	pointPatterns = []*regexp.Regexp{
		bracketed(coordinate + `(?: ?, ?| )` + coordinate),
		bracketed(commaCoordinate + ` ` + coordinate),
		bracketed(coordinate + ` ` + commaCoordinate),
	}
	squarePattern       = regexp.MustCompile(`^([a-z]{1,2})[ -]?(\d{1,3})$`)
	stepPattern         = regexp.MustCompile(`^` + distance + ` ?(?:to the |to |at |@ ?)?(\pL.*|\d.*)$`)
	reversedStepPattern = regexp.MustCompile(`^([a-z][a-z -]*[a-z]) ` + distance + `$`)
)

func bracketed(pattern string) *regexp.Regexp {
	return regexp.MustCompile(`^[(\[]? ?` + pattern + ` ?[)\]]?$`)
}

// Point reads inches east and north, as in 30,18 or (30.5 18).
func Point(text string) (game.Point, error) {
	place, err := point(tidy(text))
	if err == nil && !place.Given() {
		err = refuse("%s is not a point, such as 30,18.", names.Quote(text))
	}
	return place.Point, err
}

// point, step and square read tidied text, and give no place if it has another shape.
func point(text string) (game.Place, error) {
	for _, pattern := range pointPatterns {
		if m := pattern.FindStringSubmatch(text); m != nil {
			x, xErr := inches(m[1])
			y, yErr := inches(m[2])
			return game.Point{X: x, Y: y}.Place(), cmp.Or(xErr, yErr)
		}
	}
	return game.Place{}, nil
}

func step(text string) (game.Place, error) {
	var figure, direction string
	if m := stepPattern.FindStringSubmatch(text); m != nil && !degreesPattern.MatchString(text) {
		figure, direction = m[1], m[2]
	} else if m := reversedStepPattern.FindStringSubmatch(text); m != nil {
		figure, direction = m[2], m[1]
	}
	bearing, ok := Bearing(direction)
	if !ok {
		return game.Place{}, nil
	}
	length, err := inches(figure)
	return game.Place{Kind: game.AtStep, Distance: length, Bearing: bearing}, err
}

func square(table game.Map, text string) (game.Place, error) {
	m := squarePattern.FindStringSubmatch(text)
	if m == nil {
		return game.Place{}, nil
	}
	const letters = 26
	column := 0
	for _, letter := range m[1] {
		column = column*letters + int(letter-'a') + 1
	}
	row, _ := strconv.Atoi(m[2])
	west, south := game.Length(column-1)*game.SquareSize, game.Length(row-1)*game.SquareSize
	if west >= table.Width || south >= table.Depth || south < 0 {
		return game.Place{}, refuse("There is no square %s: they run from A1 to %s.",
			names.Quote(game.ColumnName(column-1)+m[2]), game.Point{X: table.Width, Y: table.Depth}.Square())
	}
	// The table's edge may cut its last squares short.
	centre := game.Point{X: min(west+game.SquareSize/2, table.Width), Y: min(south+game.SquareSize/2, table.Depth)}
	return game.Place{Kind: game.AtSquare, Point: centre}, nil
}
