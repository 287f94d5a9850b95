package roster

import (
	"fmt"
	"strconv"

	"umpire/engine/game"
	"umpire/engine/notation"
	"umpire/internal/yamlfile"
)

// WriteMission gives a file that ReadMission reads back.
func WriteMission(m Mission) []byte { return writeMission(m).bytes() }

func writeMission(m Mission) block {
	var file block
	file.text("name", m.Name)
	file.text("about", m.About)
	if m.QuickTurns == m.StandardTurns {
		file.raw("turns", writeTurns(m.QuickTurns))
	} else {
		file.raw("turns", fmt.Sprintf("{quick: %s, standard: %s}", writeTurns(m.QuickTurns), writeTurns(m.StandardTurns)))
	}
	if d := m.Deployment; d.Layout == "" {
		file.nest("deployment", block{"red: " + inlineList(each(d.Polygons.Red, writeSpot)), "blue: " + inlineList(each(d.Polygons.Blue, writeSpot))})
	} else if file.text("deployment", string(d.Layout)); d.Depth != usualZoneDepth {
		file.raw("zone_depth", notation.FormatLength(d.Depth))
	}
	if m.ControlRange != usualControlRange {
		file.raw("control_range", notation.FormatLength(m.ControlRange))
	}
	file.list("markers", each(m.Markers, writeMarker))
	file.list("scoring", each(m.Scoring, writeScoreLine))
	return file
}

func writeTurns(t Turns) string {
	if t.Least == t.Most {
		return strconv.Itoa(t.Most)
	}
	return fmt.Sprintf("[%d, %d]", t.Least, t.Most)
}

func writeSpot(s Spot) string {
	return inlineList(each([]Coordinate{s.X, s.Y}, func(c Coordinate) string {
		if c.Share {
			return notation.FormatLength(c.Value) + "%"
		}
		return notation.FormatLength(c.Value)
	}))
}

func writeMarker(k Marker) block {
	var b block
	b.text("id", string(k.ID))
	b.raw("at", writeSpot(k.At))
	if k.Carried {
		b.raw("carried", "true")
	}
	return block{b.inline()}
}

func writeScoreLine(line ScoreLine) block {
	var b block
	b.text("for", string(line.For))
	b.raw("id", inlineList(each(line.Markers, func(id game.ObjectiveID) string { return yamlfile.Scalar(string(id)) })))
	b.number("points", line.Points)
	if line.For != UnitDestroyed || line.When == AtEnd {
		b.text("when", string(line.When))
	}
	b.number("from", line.From)
	b.text("side", string(line.Side))
	return block{b.inline()}
}
