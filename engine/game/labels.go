package game

import "fmt"

// Sides lists the two that play.
func Sides() []Side { return []Side{Red, Blue} }

// Label gives a unit's number and name, unless the name is only its number.
func (u Unit) Label() string {
	if u.Name == fmt.Sprint("Unit ", u.ID) {
		return u.Name
	}
	return fmt.Sprintf("%d %s", u.ID, u.Name)
}

// Spots gives where a unit's models stand, if it is on the table.
func (u Unit) Spots() (points []Point) {
	if u.Where != OnTable {
		return nil
	}
	for _, model := range u.Models {
		points = append(points, model.At)
	}
	return points
}

// Line gives an event's text, marked if it is working or a warning.
func (e Event) Line() string {
	switch {
	case e.Text != "" && e.Kind == Detailed:
		return "› " + e.Text
	case e.Text != "" && e.Kind == Warned:
		return "⚠ " + e.Text
	}
	return e.Text
}
