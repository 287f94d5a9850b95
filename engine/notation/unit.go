package notation

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"umpire/engine/game"
	"umpire/internal/lists"
	"umpire/internal/names"
)

var (
	unitNumberPattern = regexp.MustCompile(`^(?:unit ?)?#?(\d+)$`)
	// A label is a number and then a name, as menus show a unit.
	unitLabelPattern = regexp.MustCompile(`^#?(\d+)[ .:·–—-]+(.+)$`)
	numbersPattern   = regexp.MustCompile(`^[\d ]+$`)
)

// Unit reads a unit's number or name. Of two with one name, it takes the viewer's own.
func Unit(view game.View, text string) (game.UnitID, error) {
	return unitOf(&view, ownSide(&view), text)
}

// Enemy is Unit, but of two with one name it takes the other side's.
func Enemy(view game.View, text string) (game.UnitID, error) {
	return unitOf(&view, ownSide(&view).Other(), text)
}

func ownSide(view *game.View) game.Side { return cmp.Or(view.Viewer, view.ToAct) }

func unitOf(view *game.View, likely game.Side, text string) (game.UnitID, error) {
	if err := within(text, maxItem); err != nil {
		return 0, err
	}
	if m := unitNumberPattern.FindStringSubmatch(tidy(text)); m != nil {
		return numberedUnit(view, m[1])
	}
	fits := unitsNamed(view.Units, text)
	fits = narrow(fits, func(u game.Unit) bool { return u.Side == likely })
	fits = narrow(fits, func(u game.Unit) bool { return u.Where != game.Destroyed })
	switch len(fits) {
	case 0:
		return 0, refuse("There is no unit %s.%s", names.Quote(text),
			cmp.Or(names.DidYouMean(text, unitNames(view.Units)), " Give the number on its badge."))
	case 1:
		return fits[0].ID, nil
	}
	readings := make([]string, len(fits))
	for i, u := range fits {
		readings[i] = describeUnit(u)
	}
	return 0, ambiguous(text, readings)
}

func numberedUnit(view *game.View, digits string) (game.UnitID, error) {
	n, _ := strconv.Atoi(digits)
	if _, ok := view.Unit(game.UnitID(n)); !ok {
		return 0, refuse("There is no unit %s. Give the number on its badge.", digits)
	}
	return game.UnitID(n), nil
}

// unitsNamed finds units by name, which may follow a side or the unit's number.
func unitsNamed(units []game.Unit, text string) []game.Unit {
	var fits []game.Unit
	for _, i := range matches(text, unitNames(units)) {
		fits = append(fits, units[i])
	}
	if fits != nil {
		return fits
	}
	if m := unitLabelPattern.FindStringSubmatch(tidy(text)); m != nil {
		return lists.Filter(unitsNamed(units, m[2]), func(u game.Unit) bool { return formatUnit(u.ID) == m[1] })
	}
	side, name, _ := strings.Cut(tidy(text), " ")
	if ofSide := lists.Filter(units, func(u game.Unit) bool { return string(u.Side) == side }); ofSide != nil {
		return unitsNamed(ofSide, name)
	}
	return nil
}

// unitsOf reads a list of units, none of them twice.
func unitsOf(view *game.View, likely game.Side, text string) ([]game.UnitID, error) {
	separators := ";,"
	switch {
	case numbersPattern.MatchString(tidy(text)):
		separators = " "
	case slices.ContainsFunc(view.Units, func(u game.Unit) bool { return names.Same(u.Name, text) }):
		separators = ""
	}
	units, err := list(text, separators, func(item string) (game.UnitID, error) { return unitOf(view, likely, item) })
	for i, id := range units {
		if slices.Contains(units[:i], id) {
			return nil, refuse("Unit %d is listed twice.", id)
		}
	}
	return units, err
}

// narrow keeps the preferred units, if there are any.
func narrow(units []game.Unit, preferred func(game.Unit) bool) []game.Unit {
	if kept := lists.Filter(units, preferred); kept != nil {
		return kept
	}
	return units
}

func unitNames(units []game.Unit) []string {
	known := make([]string, len(units))
	for i, u := range units {
		known[i] = u.Name
	}
	return known
}

func describeUnit(u game.Unit) string {
	return fmt.Sprintf("unit %d (%s's %s)", u.ID, u.Side.Title(), u.Name)
}

func formatUnit(id game.UnitID) string {
	if id == 0 {
		return ""
	}
	return strconv.Itoa(int(id))
}

// ambiguous refuses text, and lists the first few things that it could mean.
func ambiguous(text string, readings []string) error {
	const shown = 6
	if len(readings) > shown {
		readings = append(readings[:shown-1], fmt.Sprintf("%d others", len(readings)-shown+1))
	}
	return refuse("%s could mean %s. Say which.", names.Quote(text), names.Or(readings))
}
